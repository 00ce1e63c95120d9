package rpgview

import (
	"cmp"
	"slices"

	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// scene is the part of the game that is animated, as far as the animation has got.
type scene struct {
	screen              rpg.Screen
	hero                rpg.Hero
	status, enemyStatus []rpg.Status
	enemy               rpg.Enemy
	talk                rpg.Talk
	// fallen is set once the monster has been seen to die.
	fallen bool
}

// animating returns the event being animated and how far it has got, from 0 to 1, if it is of a kind.
func (v *view) animating(kind rpg.EventKind) (rpg.Event, float64, bool) {
	if len(v.pending) == 0 || v.pending[0].Kind != kind {
		return rpg.Event{}, 0, false
	}
	return v.pending[0], float64(v.animationAge) / float64(eventStyles[kind].ticks), true
}

// animate starts animating what an input brought about.
func (v *view) animate(events []rpg.Event) {
	// The map that the hero walked on before a teleport is no longer there to show.
	teleported := slices.ContainsFunc(events, func(e rpg.Event) bool { return e.Kind == rpg.Teleported })
	v.pending, v.idle = v.pending[:0], 0
	for _, e := range events {
		switch {
		case e.Kind == rpg.Said && v.shown.screen == rpg.TalkScreen:
			v.reading, v.menu = reading{}, menu{}
		case e.Kind == rpg.Said || e.Kind == rpg.Answered || e.Kind == rpg.Moved && teleported:
		default:
			v.pending = append(v.pending, e)
		}
	}
	if len(v.pending) > 0 && v.shown.screen == rpg.TalkScreen {
		v.showMap()
	}
	v.beginAnimation()
}

// showMap has the pending events animated on the map.
func (v *view) showMap() {
	v.shown.screen, v.menu, v.fresh = rpg.MapScreen, menu{}, true
	v.offerBag()
}

func (v *view) advanceAnimation() {
	if len(v.pending) == 0 {
		return
	}
	v.animationAge++
	if v.animationAge >= eventStyles[v.pending[0].Kind].ticks {
		v.nextAnimation()
	}
}

func (v *view) finishAnimations() {
	for len(v.pending) > 0 {
		v.nextAnimation()
	}
}

func (v *view) nextAnimation() {
	v.pending = v.pending[1:]
	v.beginAnimation()
}

// beginAnimation shows what the first pending event changes.
func (v *view) beginAnimation() {
	v.animationAge = 0
	if len(v.pending) == 0 {
		v.catchUp()
		return
	}
	e := v.pending[0]
	if e.Kind == rpg.BattleBegan {
		v.log = nil
		v.catchUp()
	}
	v.record(e)
	v.report(e)
	style := eventStyles[e.Kind]
	if style.cue != "" {
		v.host.Sound(style.cue)
	}
	if style.show != nil {
		style.show(v, e)
	}
}

// report tells the editor of a fault of the project that the run has met.
func (v *view) report(e rpg.Event) {
	if message, _ := e.Message(); e.Path != "" {
		v.host.Log(wire.Line{Message: message, Error: true, Path: e.Path})
	}
}

// catchUp shows the game as it is.
func (v *view) catchUp() {
	if v.stage != nil && len(v.afterFight) > 0 {
		return // The end of the fight is still on the stage.
	}
	if v.game.Screen() != rpg.MapScreen && (v.overlay == gearScreen || v.overlay == saveScreen) {
		v.overlay = ""
	}
	screen := cmp.Or(v.overlay, v.game.Screen())
	if screen != v.shown.screen {
		v.menu, v.floaters, v.screenAge, v.fresh = menu{}, draw.Floaters{}, 0, true
		if v.shown.screen != "" {
			v.reading = reading{}
		}
	}
	v.shown = scene{screen: screen, hero: v.game.Hero()}
	if v.game.InBattle() {
		v.shown.status, v.shown.enemyStatus = v.game.Statuses(rpg.Fighter{}), v.game.Statuses(rpg.Fighter{Monster: true})
	}
	v.shown.enemy, _ = v.game.Enemy()
	v.shown.talk, _ = v.game.Talk()
	if screen != rpg.FightScreen {
		v.stage = nil
	}
	v.screen().offer(v)
}
