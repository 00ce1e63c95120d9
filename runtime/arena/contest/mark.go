package contest

import (
	"strings"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/locale"
)

// Status sums up how a submission fared.
type Status string

// The statuses. Those from Empty on earn 0.
const (
	OK           Status = "ok"
	Warned       Status = "warning" // it played, but the Reason is worth a look
	Erred        Status = "error"   // it played, with an uncaught error
	Empty        Status = "empty"   // it has no handler
	Copied       Status = "copy"    // it is the stock opponent that the exam hides
	Disqualified Status = "disqualified"
	Unreadable   Status = "unreadable"
	Missing      Status = "missing" // the student handed in no robot
)

var statusAfter = map[arena.NoteKind]Status{
	arena.NoteWarning: Warned, arena.NoteError: Erred, arena.NoteDisqualified: Disqualified,
}

// StatusAfter is that of a robot whose worst trouble was this, which may be nil.
func StatusAfter(trouble *arena.Note) Status {
	if trouble == nil {
		return OK
	}
	return statusAfter[trouble.Kind]
}

// Label is the status's name in the catalogue.
func (s Status) Label() locale.ID { return locale.ID("arena.status." + string(s)) }

// Scored reports whether a mark of this status comes from the robot's score.
func (s Status) Scored() bool { return s == OK || s == Warned || s == Erred }

// Performance is how one robot did in all the rounds of an exam.
type Performance struct {
	Name  string      `json:"name"`
	Score arena.Score `json:"score"`
	Tally arena.Tally `json:"tally"`
}

// Mark is what one robot earned in an exam.
type Mark struct {
	Submission robotfile.Origin `json:"submission"`
	Marks      float64          `json:"marks"`
	// Interval is nil, and Rounds 0, in marks that were kept in format 1.
	Interval *Interval `json:"interval,omitzero"`
	Rounds   int       `json:"rounds,omitzero"`
	// Robot is the code that played, or nil if there was none to read.
	Robot *arena.Entrant `json:"robot,omitzero"`
	// Own is the robot's performance, and Rival the best opponent's.
	Own    Performance `json:"own"`
	Rival  Performance `json:"rival"`
	Status Status      `json:"status"`
	// Reason explains a Status other than OK, with file and line.
	Reason *locale.Message `json:"reason,omitzero"`
	// Trouble is the note behind the Reason, if that is about the robot's own code.
	Trouble *arena.Note `json:"trouble,omitzero"`
}

// Explain words the mark's Reason, if it has one, and says if the student handed in other robots too.
func (m Mark) Explain(tr *locale.Translator) string {
	var parts []string
	if m.Reason != nil {
		parts = append(parts, tr.Message(*m.Reason))
	}
	if among := m.Submission.Among; among > 0 {
		parts = append(parts, tr.T("arena.grade.among", locale.Int("Robots", among)))
	}
	return strings.Join(parts, "; ")
}

// UnreadMark is the mark of a submission that has no code to read.
func UnreadMark(submission robotfile.Origin, why error) Mark {
	status, reason := Unreadable, locale.ID("arena.grade.unreadable")
	if submission.Missing {
		status, reason = Missing, "arena.grade.missing"
	}
	cause := locale.Cause("Cause", why)
	return Mark{Submission: submission, Interval: &Interval{}, Status: status, Reason: new(locale.M(reason, cause))}
}

func opponentTrouble(opponent arena.Entrant, trouble *arena.Note) locale.Message {
	return locale.M("arena.grade.opponent", locale.Nested("Cause", trouble.In(opponent.File)))
}

// bestOpponent is the seat, after the first, with the highest total.
func (r *Report) bestOpponent() int {
	best, scores := 1, r.Result.Scores
	for seat := 2; seat < len(scores); seat++ {
		if scores[seat].Total() > scores[best].Total() {
			best = seat
		}
	}
	return best
}

func (s sitting) mark(report Report) Mark {
	performance := func(seat int) Performance {
		return Performance{report.Match.Entrants[seat].Name, report.Result.Scores[seat], report.Result.Tallies[seat]}
	}
	mark := Mark{
		Submission: s.from, Robot: &s.student, Interval: &Interval{}, Rounds: len(report.rounds),
		Own: performance(0), Rival: performance(report.bestOpponent()), Status: OK,
	}
	for _, opponent := range report.Match.Entrants[1:] {
		if opponent.Fault != nil {
			mark.Status, mark.Reason = Warned, new(opponentTrouble(opponent, opponent.Fault))
		}
	}
	trouble := report.Troubles[0]
	if trouble != nil && (mark.Reason == nil || trouble.Disqualifies() || report.NoHandler[0]) {
		mark.Reason, mark.Trouble = new(trouble.In(s.from.File)), trouble
		mark.Status = statusAfter[trouble.Kind]
	}
	// A tank that only stands there outlives some opponents, which is no work of the student's.
	if report.NoHandler[0] {
		mark.Status = Empty
	}
	if s.copied {
		mark.Status, mark.Reason, mark.Trouble = Copied, new(locale.M("arena.grade.champion")), nil
	}
	if mark.Submission.Among > 0 && mark.Status == OK {
		mark.Status = Warned
	}
	if mark.Status.Scored() {
		mark.Marks = arena.Grade(s.exam.Marks, mark.Own.Score.Total(), mark.Rival.Score.Total())
		mark.Interval = estimateOf(report).interval(s.exam.Marks)
	}
	return mark
}
