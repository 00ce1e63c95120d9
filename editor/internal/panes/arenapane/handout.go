package arenapane

import (
	"context"
	"math"
	"slices"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// handOut saves the project that the class is given.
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
	name := env.Tr.T("exam.hand-out.name", locale.Wording("Exam", exam.Name))
	env.PickToSave("exam.hand-out.title", name, content.Extension, func(file string) {
		s.handingOut.start(func(ctx context.Context, _ contest.Options) error {
			return gradeOpponents(ctx, sat, given.Exams[0].Handout)
		}, func(err error) {
			s.root.Refresh()
			if err == nil {
				err = writeHandout(env, given, file)
			}
			env.Report(err)
			if err == nil {
				saved := locale.M("exam.hand-out.saved", locale.String("File", file), locale.String("Robots", namesOf(open)))
				tell(env, "exam.hand-out.done", saved)
			}
		})
		s.root.Refresh()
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
