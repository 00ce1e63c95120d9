package replay

import (
	"slices"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
)

// markSlots is how many marks of one kind a timeline has room for.
const markSlots = 80

// EndClock is the game's time at the last moment.
func (t *Tape) EndClock() locale.Message {
	if t.Ahead() {
		return t.ending().Clock()
	}
	return t.head.game.Clock()
}

// Timeline describes the tape for the editor. It shares no memory that will change.
func (t *Tape) Timeline() wire.Timeline {
	line := wire.Timeline{At: t.head.at, Steps: t.end, Clock: t.head.game.Clock(), Ghost: t.compare.ghost != nil}
	line.Edited = t.present != t.origin && !t.ownScripts()
	line.Recorded, line.Verdict = t.Recorded(), t.Verdict()

	var taken [mode.MarkWin + 1][markSlots + 1]bool
	add := func(mark mode.Mark) {
		if mark.Step > t.end {
			return
		}
		if slot := &taken[mark.Kind][mark.Step*markSlots/max(t.end, 1)]; !*slot {
			*slot, line.Marks = true, append(line.Marks, mark)
		}
	}
	for _, mark := range t.index.marks {
		add(mark)
	}
	for _, c := range t.changes {
		add(mode.Mark{Step: c.at, Kind: mode.MarkEdit, Label: locale.M("replay.mark.edit")})
	}
	if step := t.difference(); step > 0 {
		add(mode.Mark{Step: step, Kind: mode.MarkDifference, Label: locale.M("replay.mark.difference")})
	}
	slices.SortStableFunc(line.Marks, func(a, b mode.Mark) int { return a.Step - b.Step })
	return line
}
