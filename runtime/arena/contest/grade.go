package contest

import (
	"context"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/arena/worker"
	"playbench/runtime/locale"
)

// Grade has each submission sit the exam alone, with the same seed. It passes
// the marks to take in the order of the submissions, and keeps none itself.
func Grade(ctx context.Context, exam arena.Exam, submissions []robotfile.Submission, options Options, take func(Mark)) error {
	if err := checkExam(ctx, exam); err != nil {
		return err
	}
	c := options.hire()
	defer c.dismiss()
	done := 0
	return inOrder(ctx, c, len(submissions), func(ctx context.Context, one crew, i int) (Mark, error) {
		student, unreadable := submissions[i].Entrant()
		if unreadable != nil {
			return unplayed(submissions[i].Origin, unreadable), nil
		}
		report, err := one.battle(ctx, exam.Match(student), Options{Limits: options.Limits})
		if err != nil {
			return Mark{}, err
		}
		return noteCopy(exam, markOf(exam, student, submissions[i].Origin, report)), nil
	}, func(mark Mark) bool {
		take(mark)
		done++
		options.progress(done, len(submissions))
		return true
	})
}

// noteCopy warns of an opponent that was handed in, by design or from a project that has lost its exam.
func noteCopy(exam arena.Exam, mark Mark) Mark {
	for _, opponent := range exam.Opponents {
		if opponent.Source == mark.Robot.Source && mark.Status.Scored() && mark.Reason == nil {
			mark.Status, mark.Reason = Warned, new(locale.M("arena.grade.copy", locale.String("Name", opponent.Name)))
		}
	}
	return mark
}

// Sit returns the mark that Grade would give a robot.
func Sit(ctx context.Context, exam arena.Exam, student arena.Entrant, options Options) (Mark, error) {
	if err := checkExam(ctx, exam); err != nil {
		return Mark{}, err
	}
	report, err := Battle(ctx, exam.Match(student), options)
	if err != nil {
		return Mark{}, err
	}
	return markOf(exam, student, robotfile.Origin{File: student.File, Name: student.Name}, report), nil
}

// checkExam also refuses an opponent that cannot run, which would spoil every mark.
func checkExam(ctx context.Context, exam arena.Exam) error {
	var w worker.Worker
	defer w.Close()
	for _, opponent := range exam.Opponents {
		// One that cannot be checked is played, and any trouble then shows beside each mark.
		if mistake, _ := w.Check(ctx, opponent.Source); mistake != nil {
			return opponentTrouble(opponent, &arena.Note{Line: mistake.Line, Message: mistake.Message})
		}
	}
	return exam.Check()
}
