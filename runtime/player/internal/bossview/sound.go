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
		v.host.Music(content.CueBoss, "")
	}
}

// sound plays the effects of a tick.
func (v *view) sound(events []boss.Event) {
	for i := range events {
		if cue := cueOf(&events[i]); cue != "" {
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

func cueOf(event *boss.Event) content.Cue {
	switch event.Kind {
	case boss.EventDamage:
		if event.Friendly {
			return content.CueHurt
		}
		return content.CueHit
	case boss.EventHeal:
		return content.CueHeal
	case boss.EventPhase:
		return content.CueAlarm
	case boss.EventCast:
		return content.CueShot
	case boss.EventDeath:
		return content.CueKill
	case boss.EventDash:
		return content.CueDash
	case boss.EventBlast:
		return content.CueBlast
	case boss.EventRoot, boss.EventPull, boss.EventSpawn, boss.EventSummon, boss.EventMad,
		boss.EventLevel, boss.EventUpgrade, boss.EventVanish, boss.EventPunch, boss.EventSwing:
	}
	return ""
}
