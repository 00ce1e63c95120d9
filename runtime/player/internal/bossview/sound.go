package bossview

import (
	"playbench/assets/sounds"
	"playbench/runtime/boss"
	"playbench/runtime/content"
)

func (v *view) chooseMusic() {
	switch {
	case v.screen == titleScreen:
		v.host.Music(content.CueTitle, "")
	case v.screen == endScreen:
		v.host.Music("", sounds.Silence)
	case v.game.Clock() < v.game.Fight().Appears():
		v.host.Music(content.CueBattle, "")
	default:
		v.host.Music(content.CueBoss, v.phaseMusic())
	}
}

// eventCues has the events that make a sound.
var eventCues = map[boss.EventKind]content.Cue{
	boss.EventDamage:  content.CueHit,
	boss.EventHeal:    content.CueHeal,
	boss.EventPhase:   content.CueAlarm,
	boss.EventCast:    content.CueShot,
	boss.EventDeath:   content.CueKill,
	boss.EventDash:    content.CueDash,
	boss.EventStagger: content.CueBlast,
	boss.EventBlast:   content.CueBlast,
}

// sound plays the effects of a tick.
func (v *view) sound(events []boss.Event) {
	for i := range events {
		if event := &events[i]; event.Kind == boss.EventDamage && event.Friendly {
			v.host.Sound(content.CueHurt)
		} else if cue, ok := eventCues[event.Kind]; ok {
			v.host.Sound(cue)
		}
	}
	switch v.game.Outcome() {
	case boss.Won:
		v.host.Sound(content.CueVictory)
	case boss.Lost:
		v.host.Sound(content.CueDefeat)
	case boss.Playing:
	}
}
