package rpgview

import (
	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

// cueOf is the sound of an event, or empty.
func cueOf(e rpg.Event) content.Cue {
	switch e.Kind {
	case rpg.Moved:
		return content.CueStep
	case rpg.HitEdge, rpg.HitWall, rpg.LackedMP, rpg.LackedGold, rpg.SoldOut, rpg.Caught, rpg.Useless:
		return content.CueBump
	case rpg.BattleBegan:
		return content.CueAlarm
	case rpg.HeroStruck:
		return content.CueHit
	case rpg.MonsterStruck, rpg.PoisonHurt, rpg.HeroFell:
		return content.CueHurt
	case rpg.MonsterFell:
		return content.CueKill
	case rpg.Bought, rpg.GotItem, rpg.GaveItem, rpg.PutOn:
		return content.CueCoin
	case rpg.LevelledUp, rpg.Strengthened:
		return content.CueGrowth
	case rpg.Teleported, rpg.Fled:
		return content.CueDash
	case rpg.MonsterHealed, rpg.Cured:
		return content.CueHeal
	case rpg.GameWon:
		return content.CueVictory
	case rpg.GameLost:
		return content.CueDefeat
	case rpg.StatChanged:
		return changeCue(e)
	default:
		return ""
	}
}

func changeCue(e rpg.Event) content.Cue {
	switch {
	case e.Stat == content.StatGold:
		return content.CueCoin
	case e.Stat == content.StatExp:
		return ""
	case e.Amount < 0:
		return content.CueHurt
	default:
		return content.CueHeal
	}
}

func (v *view) playMusic() {
	switch screen := v.shown.screen; {
	case screen == titleScreen || screen == loadScreen || screen == rpg.EndScreen && v.game.Outcome() == rpg.Won:
		v.host.Music(content.CueTitle, "")
	case screen == rpg.EndScreen:
		v.host.Music(content.CueExplore, "silence")
	case screen == rpg.FightScreen || screen == rpg.BattleScreen && v.shown.enemy.Boss:
		v.host.Music(content.CueBoss, "")
	case screen == rpg.BattleScreen:
		v.host.Music(content.CueBattle, "")
	default:
		v.host.Music(content.CueExplore, v.game.Music())
	}
}
