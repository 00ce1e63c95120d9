package arenapane

import (
	"context"
	"slices"
	"time"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
)

// gradebook is one finished grading. It has the code that was graded, so
// that a match is seen as it was marked, whatever has become of the files.
type gradebook struct {
	ExamID  content.ID[content.Exam] `json:"examId"`
	Folder  string                   `json:"folder"`
	When    time.Time                `json:"when"`
	Exam    arena.Exam               `json:"exam"`
	Marks   []contest.Mark           `json:"marks"`
	Skipped []robotfile.Skipped      `json:"skipped"`
}

func (b *gradebook) fill(ctx context.Context, options contest.Options) error {
	folder, err := robotfile.Scan(b.Folder)
	if err != nil {
		return err
	}
	b.When, b.Skipped = time.Now(), folder.Skipped
	return contest.Grade(ctx, b.Exam, folder.Submissions, options, func(mark contest.Mark) { b.Marks = append(b.Marks, mark) })
}

// validFor reports whether an exam would give the same marks. Names and colours decide nothing.
func (b *gradebook) validFor(exam arena.Exam) bool {
	kept := b.Exam
	sameRounds := exam.Setup.Rounds == kept.Setup.Rounds && exam.PlayOn == kept.PlayOn && exam.Setup.Seed == kept.Setup.Seed
	return sameRounds && exam.Marks == kept.Marks && exam.Setup.Rules == kept.Setup.Rules &&
		slices.EqualFunc(exam.Opponents, kept.Opponents, func(a, b arena.Entrant) bool { return a.Source == b.Source })
}
