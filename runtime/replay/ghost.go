package replay

import (
	"reflect"
	"slices"

	"playbench/runtime/boss/bot"
	"playbench/runtime/locale"
)

// comparison is what a tape is held against.
type comparison struct {
	ghost *Tape
	// judged is set until the author takes over, after which the two runs no
	// longer differ by their content alone.
	judged  bool
	verdict *locale.Message
	// ending is the ghost's, once it has been needed.
	ending Game
	// expected is the checksums of the recording that the tape was opened from.
	expected []Sum
}

// Haunt gives the tape a ghost, which it then owns, or takes it away for nil.
func (t *Tape) Haunt(ghost *Tape) {
	if t.compare.ghost != nil {
		t.compare.ghost.Close()
	}
	t.compare = comparison{ghost: ghost, judged: ghost != nil}
}

// Ghost is the earlier run at the moment in view, or at its end if that came
// sooner. It is nil if there is none.
func (t *Tape) Ghost() Game {
	ghost := t.compare.ghost
	if ghost == nil {
		return nil
	}
	moment := t.head.at
	// Rounds differ in length, so the ghost of a match keeps pace round by round.
	if now, ok := t.head.game.(*Arena); ok {
		if ghost.Scouting() {
			return nil
		}
		moment = t.compare.ghostEnding().(*Arena).momentOf(now)
	}
	ghost.Seek(moment)
	return ghost.Game()
}

func (c *comparison) ghostEnding() Game {
	if c.ending == nil {
		c.ending = c.ghost.ending()
	}
	return c.ending
}

// fork returns the run as it now stands, on a tape of its own.
func (t *Tape) fork() *Tape {
	twin := *t
	twin.head, twin.scout, twin.compare = t.head.clone(), cursor{}, comparison{}
	twin.inputs, twin.changes = slices.Clip(t.inputs), slices.Clip(t.changes)
	twin.survey.forgetAfter(t.survey.known())
	return &twin
}

// Copy returns the run with its ghost, on a tape that must be closed too.
func (t *Tape) Copy() *Tape {
	twin := t.fork()
	twin.compare = t.compare
	if ghost := t.compare.ghost; ghost != nil {
		twin.compare.ghost = ghost.fork()
	}
	return twin
}

// Redo plays the same seed and inputs under the present content from the
// beginning, and goes to a little before they first make a difference. The run
// as it was played becomes the ghost. After an error the tape is unchanged.
func (t *Tape) Redo() error {
	if t.unaided() {
		return t.rematch()
	}
	next, err := Start(t.present, t.setup)
	if err != nil {
		return err
	}
	ghost := t.compare.ghost
	if !t.compare.judged {
		t.Haunt(nil)
		ghost = t.fork()
	}
	next.load(t.inputs, slices.DeleteFunc(slices.Clone(t.changes), func(c change) bool { return c.aids == nil }))
	next.Haunt(ghost)
	*t = *next

	const stride, leadIn = 1000, 50
	for t.Scouting() && t.difference() == 0 {
		t.Scout(stride)
	}
	t.Seek(t.difference() - max(2, t.end/leadIn))
	return nil
}

// rematch is Redo for the arena, where an edit restarts the round. Its ghost is
// the match under the content that it began with, and both are played out.
func (t *Tape) rematch() error {
	if t.ownRobots() {
		return locale.M("replay.own-robots")
	}
	next, err := Perform(t.present, t.setup, bot.Player{})
	if err != nil {
		return err
	}
	ghost, err := Perform(t.origin, t.setup, bot.Player{})
	if err != nil {
		next.Close()
		return err
	}
	t.Close()
	*t = *next
	t.Haunt(ghost)
	return nil
}

// ownRobots reports that the run is a match that brought its robots with it, so that no edit reaches it.
func (t *Tape) ownRobots() bool {
	match, ok := t.head.game.(*Arena)
	return ok && match.setup.Arena.Given != nil
}

// load gives an empty tape a log.
func (t *Tape) load(inputs []Input, changes []change) {
	t.inputs, t.changes, t.end, t.recorded = slices.Clip(inputs), changes, len(inputs), true
	t.settle(&t.head)
}

// difference is the first step known to differ from the ghost's or the recording's, or 0.
func (t *Tape) difference() int {
	if t.compare.judged {
		return firstDifference(t.survey.sums, t.compare.ghost.survey.sums)
	}
	return t.Mismatch()
}

// Mismatch is the first step known not to be as it was recorded, or 0.
func (t *Tape) Mismatch() int { return firstDifference(t.survey.sums, t.compare.expected) }

// Verdict says how the run differs from its ghost. It is nil without one, and
// once the author has taken over.
func (t *Tape) Verdict() *locale.Message {
	c := &t.compare
	switch {
	case !c.judged:
		return nil
	case t.Scouting():
		return new(locale.M("replay.verdict.working"))
	case c.verdict == nil:
		now, before := t.ending().Standing(), c.ghostEnding().Standing()
		if t.misfit != nil {
			now = locale.M("replay.standing.misfit", locale.Nested("Clock", t.ending().Clock()))
		}
		c.verdict = new(locale.M("replay.verdict.differs", locale.Nested("Now", now), locale.Nested("Before", before)))
		if t.difference() == 0 && reflect.DeepEqual(now, before) {
			c.verdict = new(locale.M("replay.verdict.same", locale.Nested("Now", now)))
		}
	}
	return c.verdict
}
