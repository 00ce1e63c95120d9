package replay

import (
	"reflect"
	"slices"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// comparison is what a tape is held against.
type comparison struct {
	ghost *Tape
	// compared is set until the author takes over, after which the two runs no
	// longer differ by their content alone.
	compared bool
	verdict  *locale.Message
	// ending is the ghost's, once it has been needed.
	ending mode.Game
	// expected is the checksums of the recording that the tape was opened from.
	expected []Sum
}

// SetGhost gives the tape a ghost, which it then owns, or takes it away for nil.
func (t *Tape) SetGhost(ghost *Tape) {
	if t.compare.ghost != nil {
		t.compare.ghost.Close()
	}
	t.compare = comparison{ghost: ghost, compared: ghost != nil}
}

// Ghost is the earlier run at the moment in view, or at its end if that came
// sooner. It is nil if there is none, and while its scripts are on their way there.
func (t *Tape) Ghost() mode.Game {
	ghost := t.compare.ghost
	if ghost == nil {
		return nil
	}
	moment := t.head.at
	if !t.TakesInput() {
		if ghost.Indexing() {
			return nil
		}
		moment = t.compare.ghostEnding().(mode.Scripted).MomentOf(t.head.game)
	}
	if !ghost.Approach(moment) {
		return nil
	}
	return ghost.Game()
}

func (c *comparison) ghostEnding() mode.Game {
	if c.ending == nil {
		c.ending = c.ghost.ending()
	}
	return c.ending
}

// fork returns the run as it now stands, on a tape of its own.
func (t *Tape) fork() *Tape {
	twin := *t
	twin.head, twin.indexer, twin.compare = t.head.clone(), cursor{}, comparison{}
	twin.inputs, twin.changes = t.inputs.First(t.inputs.Len()), slices.Clip(t.changes)
	twin.index.forgetAfter(t.index.known())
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
	if !t.TakesInput() {
		return t.redoScripted()
	}
	next, err := Start(t.mode, t.present, t.setup)
	if err != nil {
		return err
	}
	ghost := t.compare.ghost
	if !t.compare.compared {
		t.SetGhost(nil)
		ghost = t.fork()
	}
	next.load(t.inputs, slices.DeleteFunc(slices.Clone(t.changes), change.isEdit))
	next.SetGhost(ghost)
	*t = *next

	const stride, leadIn = 1000, 50
	for t.Indexing() && t.difference() == 0 {
		t.Index(stride)
	}
	t.Seek(t.difference() - max(2, t.end/leadIn))
	return nil
}

// redoScripted is Redo for a scripted game, which has no inputs to keep. Its ghost is
// the game under the content that it began with, and both are played out.
func (t *Tape) redoScripted() error {
	if t.ownScripts() {
		return locale.M("replay.own-robots")
	}
	next, err := Perform(t.mode, t.present, t.setup, mode.Bot{})
	if err != nil {
		return err
	}
	ghost, err := Perform(t.mode, t.origin, t.setup, mode.Bot{})
	if err != nil {
		next.Close()
		return err
	}
	t.Close()
	*t = *next
	t.SetGhost(ghost)
	return nil
}

// ownScripts reports that the run brought its scripts with it, so that no edit reaches it.
func (t *Tape) ownScripts() bool {
	game, ok := t.head.game.(mode.Scripted)
	return ok && game.OwnScripts()
}

// load gives an empty tape a log.
func (t *Tape) load(inputs mode.Inputs, changes []change) {
	t.inputs, t.changes, t.end, t.recorded = inputs.First(inputs.Len()), changes, inputs.Len(), true
	t.applyChanges(&t.head)
}

// difference is the first step known to differ from the ghost's or the recording's, or 0.
func (t *Tape) difference() int {
	if t.compare.compared {
		return firstDifference(t.index.sums, t.compare.ghost.index.sums)
	}
	return t.Mismatch()
}

// Mismatch is the first step known not to be as it was recorded, or 0.
func (t *Tape) Mismatch() int { return firstDifference(t.index.sums, t.compare.expected) }

// Verdict says how the run differs from its ghost. It is nil without one, and
// once the author has taken over.
func (t *Tape) Verdict() *locale.Message {
	c := &t.compare
	switch {
	case !c.compared:
		return nil
	case t.Indexing():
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
