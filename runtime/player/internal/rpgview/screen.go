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
	menuScreen  rpg.Screen = "menu"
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
		return screen{(*view).offerMap, (*view).controlMap, (*view).drawMap}
	case rpg.BattleScreen:
		return screen{(*view).offerCommands, (*view).controlBattle, (*view).drawBattle}
	case rpg.ShopScreen:
		return screen{(*view).offerShop, (*view).controlByNumber, (*view).drawShop}
	case rpg.SceneScreen:
		return screen{func(*view) {}, func(*view, *input.Snapshot) {}, (*view).drawBelow}
	case rpg.TalkScreen:
		return screen{(*view).offerReplies, (*view).controlTalk, (*view).drawTalk}
	case rpg.FightScreen: // The boss mode's stage has the keys from the next tick.
		return screen{(*view).showFight, func(*view, *input.Snapshot) {}, (*view).drawFight}
	case rpg.EndScreen:
		return screen{(*view).offerEnd, (*view).controlEnd, (*view).drawEnd}
	case menuScreen:
		return screen{(*view).offerMenu, (*view).controlPartyMenu, (*view).drawMenu}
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
	case screen == rpg.FightScreen || v.shown.inBattle() && v.shown.foes[0].Boss:
		v.host.Music(content.CueBoss, "")
	case v.shown.inBattle():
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
