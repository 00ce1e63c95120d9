package contest

import (
	"context"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/arena/worker"
)

// Grade has each submission sit the exam alone, with the same seed. It passes
// the marks to take in the order of the submissions, and keeps none itself.
func Grade(ctx context.Context, exam arena.Exam, submissions []robotfile.Submission, options Options, take func(Mark)) error {
	if err := checkExam(ctx, exam); err != nil {
		return err
	}
	w := options.newWorkers()
	defer w.close()
	done := 0
	return inOrder(ctx, w, len(submissions), func(ctx context.Context, one workers, i int) (Mark, error) {
		student, unreadable := submissions[i].Entrant()
		if unreadable != nil {
			return UnreadMark(submissions[i].Origin, unreadable), nil
		}
		mark, err := one.sit(ctx, exam, student, submissions[i].Origin, Options{Limits: options.Limits})
		if err != nil {
			return Mark{}, err
		}
		return noteCopy(exam, mark), nil
	}, func(mark Mark) bool {
		take(mark)
		done++
		options.progress(done, len(submissions))
		return true
	})
}

// Sit returns the mark that Grade would give a robot.
func Sit(ctx context.Context, exam arena.Exam, student arena.Entrant, options Options) (Mark, error) {
	if err := checkExam(ctx, exam); err != nil {
		return Mark{}, err
	}
	w := options.newWorkers()
	defer w.close()
	return w.sit(ctx, exam, student, robotfile.Origin{File: student.File, Name: student.Name}, options)
}

// sit plays an exam's rounds, and on from there if the exam does. Where it stops
// depends only on the results so far, in the order of the rounds.
func (w workers) sit(
	ctx context.Context, exam arena.Exam, student arena.Entrant, from robotfile.Origin, options Options,
) (Mark, error) {
	s := sitting{exam: exam, student: student, from: from, copied: copiesHiddenChampion(exam, student)}
	match, playing := exam.Match(student), options
	if exam.PlayOn {
		match.Setup.Rounds = arena.MaxRounds
		playing.Progress = nil
		playing.enough = func(report Report) bool { return s.sure(report, options) }
	}
	report, err := w.battle(ctx, match, playing)
	if err != nil {
		return Mark{}, err
	}
	return s.mark(report), nil
}

// sitting is one robot in an exam.
type sitting struct {
	exam    arena.Exam
	student arena.Entrant
	from    robotfile.Origin
	copied  bool
}

// sure reports whether more rounds would hardly change the mark. Until then it tells the options how things stand.
func (s sitting) sure(report Report, options Options) bool {
	played, size := len(report.rounds), groupSize(report.Match)
	if played%size != 0 || !checkpoint(played/size) {
		return false
	}
	report.Result = arena.Decide(report.Match.Setup.Win, report.Match.Entrants, report.rounds)
	mark, needed := s.mark(report), s.exam.Setup.Rounds
	if mark.Status.Scored() && report.Result.Turns < mostTurns {
		needed = max(needed, leastRounds, estimateOf(report).roundsNeeded(played))
	}
	if played >= needed {
		return true
	}
	options.progress(played, needed)
	if options.Estimate != nil && played >= s.exam.Setup.Rounds {
		options.Estimate(mark)
	}
	return false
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
