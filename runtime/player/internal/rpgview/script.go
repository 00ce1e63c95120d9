package rpgview

import (
	"cmp"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

// scene is the part of the game that is acted out, as far as the acting has got.
type scene struct {
	screen rpg.Screen
	hero   rpg.Hero
	status rpg.Status
	enemy  rpg.Enemy
	talk   rpg.Talk
	// fallen is set once the monster has been seen to die.
	fallen bool
}

// beatTicks is how long an event is acted for.
func beatTicks(kind rpg.EventKind) int {
	switch kind {
	case rpg.Moved, rpg.HitEdge, rpg.HitWall:
		return 7 // Less than a held key takes to repeat.
	case rpg.BattleBegan, rpg.HeroStruck, rpg.MonsterStruck, rpg.LackedMP, rpg.Teleported,
		rpg.PoisonHurt, rpg.Poisoned, rpg.Stunned, rpg.Strengthened, rpg.MonsterHealed, rpg.Fled, rpg.Caught:
		return 20
	case rpg.MonsterFell, rpg.LevelledUp, rpg.GameLost, rpg.HeroFell, rpg.Cast, rpg.LostTurn, rpg.GotItem, rpg.Learned:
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

// enact starts acting out what an input brought about.
func (v *view) enact(events []rpg.Event) {
	// The map that the hero walked on before a teleport is no longer there to show.
	teleported := slices.ContainsFunc(events, func(e rpg.Event) bool { return e.Kind == rpg.Teleported })
	v.script, v.idle = v.script[:0], 0
	for _, e := range events {
		switch {
		case e.Kind == rpg.Said && v.shown.screen == rpg.TalkScreen:
			v.reading, v.menu = reading{}, menu{}
		case e.Kind == rpg.Said || e.Kind == rpg.Answered || e.Kind == rpg.Moved && teleported:
		default:
			v.script = append(v.script, e)
		}
	}
	if len(v.script) > 0 && v.shown.screen == rpg.TalkScreen {
		v.showMap()
	}
	v.beginBeat()
}

// showMap has what is left of the script acted out on the map.
func (v *view) showMap() {
	v.shown.screen, v.menu, v.fresh = rpg.MapScreen, menu{}, true
	v.offerBag()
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
	v.report(e)
	if cue := cueOf(e); cue != "" {
		v.host.Sound(cue)
	}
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
	case rpg.Teleported:
		v.namedUntil = v.clock + arrivalTicks
		v.showMap()
	case rpg.Cast:
		s.hero.MP = min(s.hero.MP, v.game.Hero().MP)
	case rpg.PoisonHurt, rpg.MonsterHealed, rpg.Poisoned, rpg.Stunned, rpg.Strengthened, rpg.Cured:
		v.showStatus(e)
	default:
	}
}

// report tells the editor of a fault of the project that the run has met.
func (v *view) report(e rpg.Event) {
	if message, _ := e.Message(); e.Path != "" {
		v.host.Log(wire.Line{Message: message, Error: true, Path: e.Path})
	}
}

func (v *view) showStatus(e rpg.Event) {
	s := &v.shown
	hp, status, at := &s.enemy.HP, &s.enemy.Status, monsterFoot().Add(0, -56)
	now, _ := v.game.Enemy()
	if e.OnHero || e.Kind == rpg.Cured {
		hp, status, at, now.Status = &s.hero.HP, &s.status, v.overHero(), v.game.HeroStatus()
	}
	// The round has been played out, and may have used up what this event began.
	switch e.Kind {
	case rpg.PoisonHurt:
		*hp, status.PoisonTurns = *hp-e.Amount, now.Status.PoisonTurns
		v.floaters.Add(strconv.Itoa(e.Amount), at, draw.TextStyle{Size: 32, Color: draw.Purple})
	case rpg.MonsterHealed:
		*hp += e.Amount
		v.floaters.Add(signed(e.Amount), at, draw.TextStyle{Size: 32, Color: draw.Green})
	case rpg.Poisoned:
		status.PoisonTurns = max(1, now.Status.PoisonTurns)
	case rpg.Stunned:
		status.StunTurns = now.Status.StunTurns + 1
	case rpg.Strengthened:
		status.StrengthTurns, status.StrengthPercent = max(1, now.Status.StrengthTurns), e.Amount
	default:
		status.PoisonTurns = 0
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
	case rpg.ShopScreen, gearScreen:
		return shopperFoot().Add(0, -24)
	default:
		return heroFoot().Add(0, -50)
	}
}

// catchUp shows the game as it is.
func (v *view) catchUp() {
	if v.stage != nil && len(v.sequel) > 0 {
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
	v.shown = scene{screen: screen, hero: v.game.Hero(), status: v.game.HeroStatus()}
	v.shown.enemy, _ = v.game.Enemy()
	v.shown.talk, _ = v.game.Talk()
	if screen != rpg.FightScreen {
		v.stage = nil
	} else if v.stage == nil {
		v.stage = bossview.NewStage(v.game.Fight(), fightHost{v.host, v})
	}
	switch screen {
	case rpg.MapScreen:
		v.offerBag()
	case rpg.BattleScreen:
		v.offerBattle()
	case rpg.ShopScreen:
		v.offerShop()
	case rpg.EndScreen:
		v.offerEnd()
	case rpg.TalkScreen:
		v.offerReplies()
	case rpg.FightScreen:
		v.script = nil
		v.stage.Show(v.game.Fight())
	case gearScreen:
		v.offerGear()
	case saveScreen, loadScreen:
		v.offerShelf()
	default:
		v.offerTitle()
	}
}
