package rpgview

import (
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// autosaving says whether a run may replace the autosave, which may be all that is left of another run.
type autosaving int

const (
	autosaveUnasked autosaving = iota
	autosaveAllowed
	autosaveRefused
)

// lastAutosave is nil if there is none to lose. One that cannot be read is copied aside when it is replaced.
func (v *view) lastAutosave() *savedGame {
	saved, _ := readSave(v.host.Store(), autoSlot)
	return saved
}

// startAnew leaves the title screen for a new game, and asks first if that will replace an autosave.
func (v *view) startAnew() {
	start := func() {
		v.autosaves = autosaveAllowed
		v.open("")
	}
	if v.lastAutosave() == nil {
		start()
	} else {
		v.ask(locale.M("save.new-game.sure"), "rpg.back", "save.new-game.start", start)
	}
}

// continueAutosaving lets a continued run replace the autosave if that is of the same run, and no further on.
func (v *view) continueAutosaving(from *savedGame) {
	v.autosaves = autosaveUnasked
	last := v.lastAutosave()
	if last == nil || last.Run.Seed == from.Run.Seed && !last.Time.After(from.Time) {
		v.autosaves = autosaveAllowed
	}
}

// autosave saves once the hero is free to move after a teleport.
func (v *view) autosave() {
	if !v.travelled || v.game.Screen() != rpg.MapScreen {
		return
	}
	v.travelled = false
	switch {
	case v.autosaves == autosaveRefused:
	case v.autosaves == autosaveUnasked && v.lastAutosave() != nil:
		v.autosaves = autosaveRefused
		v.finishAnimations()
		v.ask(locale.M("save.auto.sure"), "save.keep", "save.overwrite", v.writeAutosave)
	default:
		v.writeAutosave()
	}
}

func (v *view) writeAutosave() {
	v.autosaves = autosaveAllowed
	if v.game.Screen() != rpg.MapScreen { // The editor has moved the run on under the question.
		return
	}
	if err := v.save(autoSlot); err != nil {
		v.say(locale.M("save.failed", locale.Cause("Cause", err)), draw.Orange)
	}
}
