package arenapane

import (
	"cmp"
	"context"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// handOut saves the project that the class is given for one exam.
func (s *settings) handOut() {
	env := s.env
	env.Doc.Commit()
	exam := env.Doc.Project().Exams.Find(s.exam.ID)
	if exam == nil {
		return
	}
	sat, err := examOf(env, exam)
	if err != nil {
		env.Report(err)
		return
	}
	given, err := env.Doc.Project().HandOut(exam)
	if err != nil {
		env.Report(err)
		return
	}
	open := slices.DeleteFunc(slices.Clone(sat.Opponents), func(o arena.Entrant) bool { return o.Hidden })
	saveHandOut(s.handingOut, s.root, given, locale.M("exam.hand-out.saved", locale.String("Robots", namesOf(open))))
}

// CourseHandOut is the button that saves the class's copy of the course, and the progress that it then shows.
type CourseHandOut struct {
	Button, Progress fyne.CanvasObject
	job              *job
}

// NewCourseHandOut returns the button.
func NewCourseHandOut(env *pane.Env) *CourseHandOut {
	h := &CourseHandOut{job: newJob(env)}
	h.Progress = container.NewStack(h.job.root)
	h.Button = controls.NewPrimaryButton(env.Tr.T("exam.hand-out"), theme.UploadIcon(), func() {
		env.Doc.Commit()
		project := env.Doc.Project()
		given, err := project.HandOutCourse()
		if err = cmp.Or(err, firstError(env, "/tasks")); err != nil {
			env.Report(err)
			return
		}
		saveHandOut(h.job, h.Progress, given, locale.M("task.hand-out.saved", locale.Int("Tasks", len(given.Tasks))))
	})
	return h
}

// Stop gives up a hand-out that is being prepared.
func (h *CourseHandOut) Stop() { h.job.stop() }

// firstError is that under a path, or nil.
func firstError(env *pane.Env, under content.Path) error {
	project := env.Doc.Project()
	for _, problem := range project.Check() {
		if problem.Severity == content.Error && under.Contains(problem.Path) {
			return locale.At(project.Place(problem.Path, env.Tr), problem.Message)
		}
	}
	return nil
}

// saveHandOut asks for a file, and shows the job's progress in its holder. saved gets the argument File.
func saveHandOut(j *job, holder fyne.CanvasObject, given *content.Project, saved locale.Message) {
	env := j.env
	exams := make([]arena.Exam, len(given.Exams))
	for i, exam := range given.Exams {
		var err error
		if exams[i], err = examOf(env, env.Doc.Project().Exams.Find(exam.ID)); err != nil {
			env.Report(err)
			return
		}
	}
	name := env.Tr.T("exam.hand-out.name", locale.Wording("Exam", given.Title))
	env.PickToSave("exam.hand-out.title", name, content.Extension, func(file string) {
		j.start(func(ctx context.Context, _ contest.Options) error {
			for i, exam := range exams {
				if err := gradeOpponents(ctx, exam, given.Exams[i].Handout); err != nil {
					return err
				}
			}
			return nil
		}, func(err error) {
			holder.Refresh()
			if err == nil {
				err = writeHandout(env, given, file)
			}
			env.Report(err)
			if err == nil {
				tell(env, "exam.hand-out.done", locale.M(saved.ID, append(saved.Args, locale.String("File", file))...))
			}
		})
		holder.Refresh()
	})
}

// gradeOpponents notes what each practice opponent earns in the whole exam. Students
// cannot play the hidden opponents, and this tells them how much those matter.
func gradeOpponents(ctx context.Context, exam arena.Exam, handout *content.Handout) error {
	if handout.Hidden == 0 {
		return nil
	}
	for i, opponent := range handout.Opponents {
		marks, err := roughMarks(ctx, exam, opponent.Source)
		if err != nil {
			return err
		}
		handout.Opponents[i].Earns = content.Decimal(math.Round(marks * float64(content.One)))
	}
	return nil
}

func writeHandout(env *pane.Env, given *content.Project, file string) error {
	if file == env.ProjectFile() {
		return locale.M("exam.hand-out.own-file")
	}
	if _, err := disk.WriteProject(file, given); err != nil {
		return err
	}
	_, err := marksFileOf(file).setAside() // Any marks there are of the project that it replaced.
	return err
}
