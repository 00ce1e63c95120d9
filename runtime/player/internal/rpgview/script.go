package rpgview

import (
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// scene is the part of the game that is acted out, as far as the acting has got.
type scene struct {
	screen rpg.Screen
	hero   rpg.Hero
	enemy  rpg.Enemy
	// fallen is set once the monster has been seen to die.
	fallen bool
}

// beatTicks is how long an event is acted for.
func beatTicks(kind rpg.EventKind) int {
	switch kind {
	case rpg.Moved, rpg.HitEdge, rpg.HitWall:
		return 8
	case rpg.BattleBegan, rpg.HeroStruck, rpg.MonsterStruck, rpg.LackedMP:
		return 20
	case rpg.MonsterFell, rpg.LevelledUp, rpg.GameLost:
		return 30
	case rpg.UsedItem, rpg.StatChanged:
		return 16
	default:
		return 1
	}
}

// beat returns the event being acted and how far it has got, from 0 to 1, if it is of a kind.
func (v *view) beat(kind rpg.EventKind) (rpg.Event, float64, bool) {
	if len(v.script) == 0 || v.script[0].Kind != kind {
		return rpg.Event{}, 0, false
	}
	return v.script[0], float64(v.beatAge) / float64(beatTicks(kind)), true
}

func (v *view) act() {
	if len(v.script) == 0 {
		return
	}
	if v.beatAge++; v.beatAge >= beatTicks(v.script[0].Kind) {
		v.nextBeat()
	}
}

func (v *view) finishActing() {
	for len(v.script) > 0 {
		v.nextBeat()
	}
}

func (v *view) nextBeat() {
	v.script = v.script[1:]
	v.beginBeat()
}

// beginBeat shows what the first event of the script changes.
func (v *view) beginBeat() {
	if v.beatAge = 0; len(v.script) == 0 {
		v.catchUp()
		return
	}
	e, s := v.script[0], &v.shown
	if e.Kind == rpg.BattleBegan {
		v.log = nil
		v.catchUp()
	}
	v.record(e)
	switch e.Kind {
	case rpg.HeroStruck:
		s.enemy.HP -= e.Amount
		s.hero.MP = min(s.hero.MP, v.game.Hero().MP)
		style := draw.TextStyle{Size: 32}
		if e.Effective {
			style = draw.TextStyle{Size: draw.Title, Color: draw.Gold}
		}
		v.floaters.Add(strconv.Itoa(e.Amount), monsterFoot().Add(0, -56), style)
	case rpg.MonsterStruck:
		s.hero.HP -= e.Amount
		v.floaters.Add(strconv.Itoa(e.Amount), v.overHero(), draw.TextStyle{Size: 32, Color: draw.Red})
	case rpg.MonsterFell:
		s.fallen = true
	case rpg.StatChanged:
		v.showChange(e)
	case rpg.LevelledUp:
		s.hero = v.game.Hero()
	case rpg.Dangling:
		message, _ := e.Message()
		v.host.Log(wire.Line{Message: message, Error: true, Path: content.CellPath(v.game.Map().ID, v.game.Position())})
	default:
	}
}

func (v *view) showChange(e rpg.Event) {
	hero, color := &v.shown.hero, draw.Purple
	switch e.Stat {
	case content.StatHP:
		hero.HP, color = hero.HP+e.Amount, draw.Green
	case content.StatMP:
		hero.MP, color = hero.MP+e.Amount, draw.Blue
	case content.StatGold:
		hero.Gold, color = hero.Gold+e.Amount, draw.Gold
	case content.StatExp:
		hero.Exp += e.Amount
	default:
		color = draw.Orange
	}
	if e.Amount < 0 {
		color = draw.Red
	}
	v.floaters.Add(signed(e.Amount), v.overHero(), draw.TextStyle{Size: draw.Heading, Color: color})
}

func signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// overHero is where a number that concerns the hero starts to rise.
func (v *view) overHero() draw.Point {
	switch v.shown.screen {
	case rpg.MapScreen:
		at := v.camera().ToScreen(v.heroOnMap().Add(0.5, 0.3))
		return draw.Pt(max(at.X, 44), max(at.Y, 66))
	case rpg.ShopScreen:
		return shopperFoot().Add(0, -24)
	default:
		return heroFoot().Add(0, -50)
	}
}

// catchUp shows the game as it is.
func (v *view) catchUp() {
	screen := v.shown.screen
	if screen != titleScreen {
		screen = v.game.Screen()
	}
	if screen != v.shown.screen {
		v.menu, v.floaters, v.screenAge, v.fresh = menu{}, draw.Floaters{}, 0, true
	}
	v.shown = scene{screen: screen, hero: v.game.Hero()}
	v.shown.enemy, _ = v.game.Enemy()
	switch screen {
	case rpg.MapScreen:
		v.offerBag()
	case rpg.BattleScreen:
		v.offerBattle()
	case rpg.ShopScreen:
		v.offerShop()
	case rpg.EndScreen:
		v.offerEnd()
	default:
		v.offerTitle()
	}
}
