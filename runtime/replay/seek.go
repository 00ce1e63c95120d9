package replay

import (
	"iter"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// scriptWait is the longest that Approach and Index wait for scripts, so that they hold up no frame.
const scriptWait = 5 * time.Millisecond

// cursor is a game at a moment of a tape.
type cursor struct {
	game    mode.Game
	project *content.Project
	at      int
	// changes counts those of the tape's that the game has had.
	changes int
}

func (c cursor) clone() cursor {
	c.game = c.game.Clone()
	return c
}

func (c *cursor) apply(made change) error {
	err := made.apply(c.game, c.project)
	if err == nil && made.project != nil {
		c.project = made.project
	}
	return err
}

// Seek goes to a moment, or as near to it as the run reaches.
func (t *Tape) Seek(moment int) {
	for arrived := false; !arrived; {
		arrived = t.Approach(moment)
	}
}

// Approach is Seek, but stops on the way where scripts would keep it waiting. It reports whether it has arrived.
func (t *Tape) Approach(moment int) bool {
	t.recorded = t.recorded || moment < t.head.at
	if t.overrun {
		t.head, t.overrun = cursor{}, false
	}
	return t.approach(&t.head, max(0, moment))
}

// Future gives a copy of the game after each of the next recorded steps, up to so many. The tape stays as it is.
func (t *Tape) Future(steps int) iter.Seq[mode.Game] {
	return func(yield func(mode.Game) bool) {
		twin := t.fork()
		for range steps {
			if !twin.advance(&twin.head) || !yield(twin.head.game) {
				return
			}
		}
	}
}

// Forward plays the next recorded step, if there is one that fits, and returns its input.
func (t *Tape) Forward() (mode.Input, bool) {
	if !t.advance(&t.head) {
		return nil, false
	}
	return t.inputs.At(t.head.at - 1), true
}

// Indexing reports that some recorded steps have never been played, so that
// their marks and their outcome are not known yet.
func (t *Tape) Indexing() bool {
	return t.index.known() < t.end || t.compare.ghost != nil && t.compare.ghost.Indexing()
}

// Index plays up to so many of those steps, out of sight.
func (t *Tape) Index(steps int) {
	if ghost := t.compare.ghost; ghost != nil && ghost.Indexing() {
		ghost.Index(steps)
	} else {
		t.approach(&t.indexer, t.index.known()+steps)
	}
}

// move brings a cursor to a moment, however long that takes.
func (t *Tape) move(c *cursor, moment int) {
	for arrived := false; !arrived; {
		arrived = t.approach(c, moment)
	}
}

// approach takes a cursor towards a moment, from where it is or from a nearer checkpoint.
func (t *Tape) approach(c *cursor, moment int) (arrived bool) {
	from := t.index.before(moment)
	if c.game == nil || c.at > moment || c.at < from.at {
		*c = from.clone()
		t.applyChanges(c)
	}
	deadline := time.Now().Add(scriptWait)
	scripts, scripted := c.game.(mode.Scripted)
	for c.at < min(moment, t.end) {
		if scripted && !scripts.Ready(time.Until(deadline)) {
			return false
		}
		t.advance(c)
	}
	return true
}

// advance plays the next input, or finds that the run ends here.
func (t *Tape) advance(c *cursor) bool {
	if c.at >= t.end {
		return false
	}
	if c.game.Over() {
		t.end = c.at
		return false
	}
	if err := c.game.Step(t.inputs.At(c.at)); err != nil {
		t.end, t.misfit = c.at, err
		return false
	}
	c.at++
	if c.at > t.index.known() {
		t.index.add(c)
	}
	t.applyChanges(c)
	if c.game.Over() {
		t.end = c.at
	} else if t.playOut && c.at == t.inputs.Len() && c.at < mode.MaxSteps {
		t.inputs.Append(nil)
		t.end = c.at + 1
	}
	return true
}

// applyChanges makes the changes of the cursor's moment.
func (t *Tape) applyChanges(c *cursor) {
	for ; c.changes < len(t.changes) && t.changes[c.changes].at == c.at; c.changes++ {
		if err := c.apply(t.changes[c.changes]); err != nil {
			t.end, t.misfit = c.at, err
		}
	}
}

// ending is the game right after its last step. It plays all that is still unknown.
func (t *Tape) ending() mode.Game {
	var c cursor
	t.move(&c, mode.MaxSteps)
	if t.end == 0 {
		return t.index.checkpoints[0].game
	}
	// Edits after the last step are no part of how the run went.
	t.move(&c, t.end-1)
	_ = c.game.Step(t.inputs.At(c.at)) // It has just been seen to fit.
	return c.game
}
