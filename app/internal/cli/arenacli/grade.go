package arenacli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"playbench/app/internal/cli"
	"playbench/runtime/arena"
	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
)

type gradeFlags struct {
	*matchFlags
	against           []string
	marks             float64
	project, exam, to string
	roster            string
}

// gradedTask is an exam, with its id and its starter's code if it is a project's.
type gradedTask struct {
	exam    arena.Exam
	id      content.ID[content.Exam]
	starter string
}

func gradeCommand(e *cli.Env) *cobra.Command {
	command := &cobra.Command{
		Use:   "grade DIR (--against ROBOT.js... --marks N | --project FILE [--exam ID])",
		Short: e.Tr.T("arena.command.grade"), Args: cobra.MinimumNArgs(1),
	}
	f := gradeFlags{matchFlags: addMatchFlags(e, command, 10)}
	rounds := command.Flags().Lookup("rounds")
	rounds.Usage, rounds.DefValue = e.Tr.T("arena.flag.exam-rounds"), "0" // The help then names no default.
	command.Flags().StringArrayVar(&f.against, "against", nil, e.Tr.T("arena.flag.against"))
	command.Flags().Float64Var(&f.marks, "marks", 0, e.Tr.T("arena.flag.marks"))
	command.Flags().StringVar(&f.project, "project", "", e.Tr.T("arena.flag.project"))
	command.Flags().StringVar(&f.exam, "exam", "", e.Tr.T("arena.flag.exam"))
	command.Flags().StringVar(&f.to, "to", "", e.Tr.T("arena.flag.to"))
	command.Flags().StringVar(&f.roster, "roster", "", e.Tr.T("arena.flag.roster"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		// A flag takes one word, so "--against a.js b.js" leaves b.js among the arguments.
		dir := max(0, slices.IndexFunc(args, func(arg string) bool { return !robotfile.Is(arg) }))
		task, err := examOf(e, f, slices.Concat(args[:dir], args[dir+1:]))
		if err != nil {
			return err
		}
		if err := cli.CheckTableFile(f.to, exporter.Marks()); err != nil {
			return err
		}
		return runContest(e, f.matchFlags, func(ctx context.Context, options contest.Options) error {
			return grade(ctx, e, args[dir], task, f, options)
		})
	}
	return command
}

// examOf takes the exam from a project if one is named, and lets flags override it.
func examOf(e *cli.Env, f gradeFlags, moreOpponents []string) (task gradedTask, err error) {
	given := f.command.Flags().Changed
	task.exam = arena.Exam{Setup: f.setup(), PlayOn: true}
	exam := &task.exam
	switch {
	case f.project != "" && len(f.against)+len(moreOpponents) == 0:
		task, err = projectExam(e, f.project, f.exam)
	case f.project == "" && f.exam == "" && len(f.against) > 0 && given("marks"):
		exam.Opponents, err = robotfile.Entrants(append(f.against, moreOpponents...))
	default:
		err = cli.Usage("arena.flag.exam-source")
	}
	if err != nil {
		return task, err
	}
	for flag, override := range map[string]func(){
		"marks":       func() { exam.Marks = f.marks },
		"rounds":      func() { exam.Setup.Rounds, exam.PlayOn = f.given.Rounds, false },
		"seed":        func() { exam.Setup.Seed = f.given.Seed },
		"refund":      func() { exam.Setup.Rules.Refund = f.given.Rules.Refund },
		"fire-assist": func() { exam.Setup.Rules.FireAssist = f.given.Rules.FireAssist },
		"turns":       func() { exam.Setup.Rules.Turns = f.given.Rules.Turns },
	} {
		if given(flag) {
			override()
		}
	}
	if err := exam.Check(); err != nil {
		return task, cli.UsageError{Cause: err}
	}
	return task, nil
}

// projectExam refuses an exam with a number out of range: marks must not rest on a guess.
func projectExam(e *cli.Env, file, id string) (gradedTask, error) {
	p, problems, err := e.Open(file)
	if err != nil {
		return gradedTask{}, err
	}
	if id == "" && len(p.Exams) == 1 {
		id = string(p.Exams[0].ID)
	}
	found, err := cli.FindEntry[content.Exam](p, file, content.Root.Join("exams"), id)
	if err != nil {
		return gradedTask{}, err
	}
	for _, problem := range problems {
		if problem.Severity == content.Error && content.Root.Join("exams", id).Contains(problem.Path) {
			return gradedTask{}, cli.ProblemLine(file, problem)
		}
	}
	if found.Handout != nil && found.Handout.Hidden > 0 {
		e.Warn(locale.At(file, locale.M("exam.hidden", locale.Int("Hidden", found.Handout.Hidden))))
	}
	exam, err := arena.ExamOf(p, found, e.Language)
	return gradedTask{exam, found.ID, string(p.StarterOf(found).Code())}, locale.ErrorAt(file, err)
}

func grade(ctx context.Context, e *cli.Env, dir string, task gradedTask, f gradeFlags, options contest.Options) error {
	var list classlist.List
	var err error
	if f.roster != "" {
		if list, err = classlist.ReadFile(f.roster); err != nil {
			return err
		}
	}
	folder, err := robotfile.Scan(dir)
	if err != nil {
		return err
	}
	for i, submission := range folder.Submissions {
		folder.Submissions[i] = submission.ForExam(task.id)
	}
	var marks []contest.Mark
	take := func(m contest.Mark) { marks = append(marks, m) }
	if err := contest.Grade(ctx, task.exam, folder.Submissions, options, take); err != nil {
		return err
	}
	result := gradeJSON{FullMarks: task.exam.Marks}
	for _, skipped := range folder.Skipped {
		e.Warn(locale.M("arena.grade.skipped", locale.String("File", skipped.File), locale.Nested("Cause", skipped.Reason)))
		result.Skipped = append(result.Skipped, skippedJSON{skipped.File, e.Tr.Message(skipped.Reason)})
	}
	result.addMarks(e, task, list, marks)
	// The marks are printed first, so that they are not lost if the file cannot be written.
	if err := result.print(e, f.asJSON); err != nil {
		return err
	}
	return cli.WriteTableFile(f.to, exporter.Marks(), result.table())
}
