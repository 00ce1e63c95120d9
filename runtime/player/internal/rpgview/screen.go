package rpgview

import (
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

// The screens that the simulation does not know, which lie over its own.
const (
	titleScreen rpg.Screen = "title"
	gearScreen  rpg.Screen = "gear"
	saveScreen  rpg.Screen = "save"
	loadScreen  rpg.Screen = "load"
)

// screen is how one screen sets up its buttons, takes input and is drawn.
type screen struct {
	offer   func(*view)
	control func(*view, *input.Snapshot)
	draw    func(*view, *draw.Canvas)
}

func (v *view) screen() screen {
	switch v.shown.screen {
	case rpg.MapScreen:
		return screen{(*view).offerBag, (*view).controlMap, (*view).drawMap}
	case rpg.BattleScreen:
		return screen{(*view).offerBattle, (*view).controlByNumber, (*view).drawBattle}
	case rpg.ShopScreen:
		return screen{(*view).offerShop, (*view).controlByNumber, (*view).drawShop}
	case rpg.TalkScreen:
		return screen{(*view).offerReplies, (*view).controlTalk, (*view).drawTalk}
	case rpg.FightScreen: // The boss mode's stage has the keys from the next tick.
		return screen{(*view).showFight, func(*view, *input.Snapshot) {}, (*view).drawFight}
	case rpg.EndScreen:
		return screen{(*view).offerEnd, (*view).controlEnd, (*view).drawEnd}
	case gearScreen:
		return screen{(*view).offerGear, (*view).controlGear, (*view).drawGear}
	case saveScreen, loadScreen:
		return screen{(*view).offerSaves, (*view).controlMenu, (*view).drawSaves}
	}
	return screen{(*view).offerTitle, (*view).controlMenu, (*view).drawTitle}
}

func (v *view) playMusic() {
	switch screen := v.shown.screen; {
	case screen == titleScreen || screen == loadScreen || screen == rpg.EndScreen && v.game.Outcome() == rpg.Won:
		v.host.Music(content.CueTitle, "")
	case screen == rpg.EndScreen:
		v.host.Music(content.CueExplore, "silence")
	case screen == rpg.FightScreen && v.stage != nil:
		v.host.Music(content.CueBoss, v.stage.Music())
	case screen == rpg.FightScreen || screen == rpg.BattleScreen && v.shown.enemy.Boss:
		v.host.Music(content.CueBoss, "")
	case screen == rpg.BattleScreen:
		v.host.Music(content.CueBattle, "")
	default:
		v.host.Music(content.CueExplore, v.game.Music())
	}
}

func (v *view) controlMenu(in *input.Snapshot) { v.menu.update(in) }

func (v *view) controlByNumber(in *input.Snapshot) {
	if !v.menu.shortcut(in) {
		v.menu.update(in)
	}
}
