package contest

import (
	"context"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/arena/worker"
	"playbench/runtime/locale"
)

// Status sums up how a submission fared.
type Status string

// The statuses.
const (
	Sound        Status = "ok"
	Warned       Status = "warning"      // it played, but a Reason is worth a look
	Erred        Status = "error"        // it played, with an uncaught error
	Disqualified Status = "disqualified" // it earns 0
	Unreadable   Status = "unreadable"   // it earns 0
)

// Label is the status's name in the catalogue.
func (s Status) Label() locale.ID { return locale.ID("arena.status." + string(s)) }

// Mark is what one robot earned in an exam.
type Mark struct {
	robotfile.Submission
	Marks float64
	// Total is its own score, and Best the best opponent's.
	Total, Best float64
	RoundsWon   int
	// Own and Rival are those two totals item by item, and RivalName is that opponent's.
	Own, Rival arena.Score
	RivalName  string
	Status     Status
	// Reason explains a Status other than Sound, with file and line.
	Reason *locale.Message
	// Trouble is the note behind the Reason, if that is about the robot's own code.
	Trouble *arena.Note
}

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
			reason := locale.M("arena.grade.unreadable", locale.Cause("Cause", unreadable))
			return Mark{Submission: submissions[i], Status: Unreadable, Reason: &reason}, nil
		}
		report, err := one.battle(ctx, exam.Match(student), Options{Limits: options.Limits})
		if err != nil {
			return Mark{}, err
		}
		return markOf(exam, submissions[i], report), nil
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
	report, err := Battle(ctx, exam.Match(student), options)
	if err != nil {
		return Mark{}, err
	}
	return markOf(exam, robotfile.Submission{File: student.File, Name: student.Name}, report), nil
}

// checkExam also refuses an opponent that cannot run, which would spoil every mark.
func checkExam(ctx context.Context, exam arena.Exam) error {
	var w worker.Worker
	defer w.Close()
	for _, opponent := range exam.Opponents {
		if mistake := w.Check(ctx, opponent.Source); mistake != nil {
			return opponentTrouble(opponent, &arena.Note{Line: mistake.Line, Message: mistake.Message})
		}
	}
	return exam.Check()
}

func opponentTrouble(opponent arena.Entrant, trouble *arena.Note) locale.Message {
	return locale.M("arena.grade.opponent", locale.Nested("Cause", trouble.In(opponent.File)))
}

func markOf(exam arena.Exam, submission robotfile.Submission, report Report) Mark {
	scores := report.Result.Scores
	mark := Mark{Submission: submission, Total: scores[0].Total(), RoundsWon: scores[0].RoundsWon, Own: scores[0], Status: Sound}
	for seat, opponent := range report.Match.Entrants[1:] {
		if score := scores[seat+1]; seat == 0 || score.Total() > mark.Best {
			mark.Best, mark.Rival, mark.RivalName = score.Total(), score, opponent.Name
		}
		if opponent.Fault != nil {
			mark.Status, mark.Reason = Warned, new(opponentTrouble(opponent, opponent.Fault))
		}
	}
	mark.Marks = arena.Grade(exam.Marks, mark.Total, mark.Best)
	if trouble := report.Troubles[0]; trouble != nil && (mark.Reason == nil || trouble.Disqualifies()) {
		mark.Reason, mark.Trouble = new(trouble.In(submission.File)), trouble
		mark.Status = map[arena.NoteKind]Status{arena.NoteWarning: Warned, arena.NoteError: Erred, arena.NoteDisqualified: Disqualified}[trouble.Kind]
	}
	return mark
}
