package rpgview

import (
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// eventStyle is how a kind of event is shown. With none, it is a plain line of the log that takes one tick.
type eventStyle struct {
	ticks int
	cue   content.Cue
	// color is that of its line in the log.
	color draw.Color
	// show brings what it changed into the scene.
	show func(*view, rpg.Event)
}

var eventStyles map[rpg.EventKind]eventStyle

func init() { // An initialiser would refer to itself through the view.
	const paleRed = 0xff9d94ff
	eventStyles = map[rpg.EventKind]eventStyle{
		rpg.Moved:           {ticks: 7, cue: content.CueStep}, // Less than a held key takes to repeat.
		rpg.HitEdge:         {ticks: 7, cue: content.CueBump, color: draw.Orange},
		rpg.HitWall:         {ticks: 7, cue: content.CueBump, color: draw.Orange},
		rpg.Dangling:        {color: paleRed},
		rpg.BattleBegan:     {ticks: 20, cue: content.CueAlarm, color: draw.Gold},
		rpg.HeroStruck:      {ticks: 20, cue: content.CueHit, show: (*view).showHeroBlow},
		rpg.LackedMP:        {ticks: 20, cue: content.CueBump, color: draw.Orange},
		rpg.MonsterStruck:   {ticks: 20, cue: content.CueHurt, color: paleRed, show: (*view).showMonsterBlow},
		rpg.MonsterFell:     {ticks: 30, cue: content.CueKill, color: draw.Gold, show: (*view).showFall},
		rpg.UsedItem:        {ticks: 16},
		rpg.LackedItem:      {color: draw.Orange},
		rpg.StatChanged:     {ticks: 16, show: (*view).showChange},
		rpg.LevelledUp:      {ticks: 30, cue: content.CueGrowth, color: draw.Gold, show: (*view).showLevel},
		rpg.Bought:          {cue: content.CueCoin},
		rpg.SoldOut:         {cue: content.CueBump, color: draw.Orange},
		rpg.LackedGold:      {cue: content.CueBump, color: draw.Orange},
		rpg.GameWon:         {cue: content.CueVictory, color: draw.Gold},
		rpg.GameLost:        {ticks: 30, cue: content.CueDefeat, color: paleRed},
		rpg.Cast:            {ticks: 30, show: (*view).showCast},
		rpg.StateBegan:      {ticks: 20, color: draw.Purple},
		rpg.StateHurt:       {ticks: 20, cue: content.CueHurt, color: draw.Purple, show: (*view).showStateDamage},
		rpg.LostTurn:        {ticks: 30},
		rpg.MonsterHealed:   {ticks: 20, cue: content.CueHeal, show: (*view).showHealing},
		rpg.StateEnded:      {cue: content.CueHeal},
		rpg.Fled:            {ticks: 20, cue: content.CueDash},
		rpg.Caught:          {ticks: 20, cue: content.CueBump, color: draw.Orange},
		rpg.HeroFell:        {ticks: 30, cue: content.CueHurt, color: paleRed},
		rpg.Learned:         {ticks: 30, color: draw.Gold},
		rpg.PutOn:           {cue: content.CueCoin},
		rpg.Useless:         {cue: content.CueBump, color: draw.Orange},
		rpg.GotItem:         {ticks: 30, cue: content.CueCoin, color: draw.Gold},
		rpg.GaveItem:        {cue: content.CueCoin},
		rpg.Teleported:      {ticks: 20, cue: content.CueDash, show: (*view).showArrival},
		rpg.Relocated:       {color: draw.Orange},
		rpg.TeleportBlocked: {color: paleRed},
		rpg.NoFight:         {color: paleRed},
		rpg.Looped:          {color: paleRed},
		rpg.NoEffect:        {color: draw.Orange},
	}
}

func (v *view) showCast(rpg.Event)  { v.shown.hero.MP = min(v.shown.hero.MP, v.game.Hero().MP) }
func (v *view) showFall(rpg.Event)  { v.shown.fallen = true }
func (v *view) showLevel(rpg.Event) { v.shown.hero = v.game.Hero() }

func (v *view) showArrival(rpg.Event) {
	v.namedUntil = v.clock + arrivalTicks
	v.showMap()
}

// showHP changes a fighter's HP, under a rising number.
func (v *view) showHP(onHero bool, change int, number string, style draw.TextStyle) {
	hp, at := &v.shown.enemy.HP, monsterFoot().Add(0, -56)
	if onHero {
		hp, at = &v.shown.hero.HP, v.overHero()
	}
	*hp += change
	v.floaters.Add(number, at, style)
}

func (v *view) showHeroBlow(e rpg.Event) {
	style := draw.TextStyle{Size: 32}
	if e.Effective {
		style = draw.TextStyle{Size: draw.Title, Color: draw.Gold}
	}
	v.showCast(e)
	v.showHP(false, -e.Amount, strconv.Itoa(e.Amount), style)
}

func (v *view) showMonsterBlow(e rpg.Event) {
	v.showHP(true, -e.Amount, strconv.Itoa(e.Amount), draw.TextStyle{Size: 32, Color: draw.Red})
}

func (v *view) showHealing(e rpg.Event) {
	v.showHP(false, e.Amount, signed(e.Amount), draw.TextStyle{Size: 32, Color: draw.Green})
}

func (v *view) showStateDamage(e rpg.Event) {
	v.showHP(!e.To.Monster, -e.Amount, strconv.Itoa(e.Amount), draw.TextStyle{Size: 32, Color: draw.Purple})
}

func (v *view) showChange(e rpg.Event) {
	hero, color, cue := &v.shown.hero, draw.Orange, content.CueHeal
	if e.Amount < 0 {
		cue = content.CueHurt
	}
	switch e.Stat {
	case content.StatHP:
		hero.HP, color = hero.HP+e.Amount, draw.Green
	case content.StatMP:
		hero.MP, color = hero.MP+e.Amount, draw.Blue
	case content.StatGold:
		hero.Gold, color, cue = hero.Gold+e.Amount, draw.Gold, content.CueCoin
	case content.StatExp:
		hero.Exp, color, cue = hero.Exp+e.Amount, draw.Purple, ""
	case content.StatAttack, content.StatDefense, content.StatMaxHP, content.StatMaxMP, content.StatMagic, content.StatSpeed:
	}
	if e.Amount < 0 {
		color = draw.Red
	}
	if cue != "" {
		v.host.Sound(cue)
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
	if v.shown.screen == rpg.MapScreen {
		at := v.camera().ToScreen(v.heroOnMap().Add(0.5, 0.3))
		return draw.Pt(max(at.X, 44), max(at.Y, 66))
	}
	if v.shown.screen == rpg.ShopScreen || v.shown.screen == gearScreen {
		return shopperFoot().Add(0, -24)
	}
	return heroFoot().Add(0, -50)
}
