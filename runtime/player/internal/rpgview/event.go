package rpgview

import (
	"slices"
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
	// show brings what it changed into view.
	show func(*view, rpg.Event)
}

const paleRed draw.Color = 0xff9d94ff

const flinchTicks = 16

var eventStyles map[rpg.EventKind]eventStyle

func init() { // An initialiser would refer to itself through the view.
	eventStyles = map[rpg.EventKind]eventStyle{
		rpg.Moved:           {ticks: 7, cue: content.CueStep}, // Less than a held key takes to repeat.
		rpg.HitEdge:         {ticks: 7, cue: content.CueBump, color: draw.Orange},
		rpg.HitWall:         {ticks: 7, cue: content.CueBump, color: draw.Orange},
		rpg.Dangling:        {color: paleRed},
		rpg.BattleBegan:     {ticks: 24, cue: content.CueAlarm, color: draw.Gold, show: (*view).showBattle},
		rpg.HeroStruck:      {ticks: 24, cue: content.CueHit, show: (*view).showBlow},
		rpg.MonsterStruck:   {ticks: 24, cue: content.CueHurt, color: paleRed, show: (*view).showBlow},
		rpg.Missed:          {ticks: 24, cue: content.CueDash, show: (*view).showCost},
		rpg.LackedMP:        {ticks: 20, cue: content.CueBump, color: draw.Orange},
		rpg.Cast:            {ticks: 30, show: (*view).showCost},
		rpg.Guarded:         {ticks: 16, show: (*view).showGuard},
		rpg.StateBegan:      {ticks: 20, color: draw.Purple, show: (*view).showState},
		rpg.StateEnded:      {show: (*view).showState},
		rpg.StateHurt:       {ticks: 20, cue: content.CueHurt, color: draw.Purple, show: (*view).showStateDamage},
		rpg.LostTurn:        {ticks: 30},
		rpg.MonsterHealed:   {ticks: 20, cue: content.CueHeal, show: (*view).showHealing},
		rpg.Revived:         {ticks: 30, cue: content.CueGrowth, color: draw.Green, show: (*view).showRevival},
		rpg.MemberFell:      {ticks: 30, cue: content.CueKill, color: paleRed, show: (*view).showFall},
		rpg.MonsterFell:     {ticks: 30, cue: content.CueKill, color: draw.Gold, show: (*view).showFall},
		rpg.Summoned:        {ticks: 24, cue: content.CueAlarm, color: draw.Orange, show: (*view).showNewFoe},
		rpg.Transformed:     {ticks: 50, cue: content.CueBlast, color: draw.Orange, show: (*view).showNewFoe},
		rpg.BattleWon:       {ticks: 8, show: (*view).showWin},
		rewardsRead:         {ticks: 45},
		rpg.Fled:            {ticks: 20, cue: content.CueDash},
		rpg.Caught:          {ticks: 20, cue: content.CueBump, color: draw.Orange},
		rpg.HeroFell:        {ticks: 30, cue: content.CueHurt, color: paleRed},
		rpg.UsedItem:        {ticks: 16},
		rpg.LackedItem:      {color: draw.Orange},
		rpg.StatChanged:     {ticks: 16, show: (*view).showChange},
		rpg.LevelledUp:      {ticks: 30, cue: content.CueGrowth, color: draw.Gold, show: (*view).showLevel},
		rpg.Learned:         {ticks: 30, color: draw.Gold},
		rpg.Bought:          {cue: content.CueCoin},
		rpg.Sold:            {cue: content.CueCoin},
		rpg.SoldOut:         {cue: content.CueBump, color: draw.Orange},
		rpg.LackedGold:      {cue: content.CueBump, color: draw.Orange},
		rpg.GameWon:         {cue: content.CueVictory, color: draw.Gold},
		rpg.GameLost:        {ticks: 30, cue: content.CueDefeat, color: paleRed},
		rpg.PutOn:           {cue: content.CueCoin},
		rpg.Useless:         {cue: content.CueBump, color: draw.Orange},
		rpg.NoEffect:        {cue: content.CueBump, color: draw.Orange},
		rpg.GotItem:         {ticks: 30, cue: content.CueCoin, color: draw.Gold},
		rpg.GaveItem:        {cue: content.CueCoin},
		rpg.Joined:          {ticks: 30, cue: content.CueGrowth, color: draw.Gold, show: (*view).showNewParty},
		rpg.JoinedReserve:   {ticks: 30, cue: content.CueGrowth, color: draw.Gold, show: (*view).showNewParty},
		rpg.Departed:        {show: (*view).showNewParty},
		rpg.QuestBegan:      {cue: content.CueCoin, color: draw.Cyan},
		rpg.QuestDone:       {cue: content.CueGrowth, color: draw.Cyan},
		rpg.Sounded:         {show: (*view).playSound},
		rpg.Teleported:      {ticks: 20, cue: content.CueDash, show: (*view).showArrival},
		rpg.Relocated:       {color: draw.Orange},
		rpg.TeleportBlocked: {color: paleRed},
		rpg.NoFight:         {color: paleRed},
		rpg.Looped:          {color: paleRed},
		rpg.NeedsBattle:     {color: paleRed},
		rpg.NeedsMap:        {color: paleRed},
	}
}

func (v *view) playSound(e rpg.Event)  { v.host.Sound(content.CueOf(e.Sound)) }
func (v *view) showNewParty(rpg.Event) { v.showParty() }
func (v *view) showGuard(e rpg.Event)  { v.shown.condition(e.To).guarding = true }
func (v *view) showWin(rpg.Event)      { v.shown.won = true }

// showBattle shows the monsters as they came, since the fastest may have acted already.
func (v *view) showBattle(e rpg.Event) {
	if len(e.Enemies) == 0 { // It is an action fight.
		v.catchUp()
		return
	}
	s := &v.shown
	s.foes, s.troop, s.order, s.won, s.rewards = nil, v.game.Troop(), nil, false, nil
	for _, enemy := range e.Enemies {
		s.foes = append(s.foes, shownFoe{enemy, &condition{}})
	}
	v.log, v.floaters, v.bursts, v.focus = nil, draw.Floaters{}, nil, 0
	v.enter(rpg.BattleScreen)
}

func (v *view) showNewFoe(e rpg.Event) {
	foe := shownFoe{e.Enemies[e.To.Index], &condition{}}
	if e.Kind == rpg.Transformed {
		foe.condition = v.shown.condition(e.To)
	}
	if v.shown.has(e.To) {
		v.shown.foes[e.To.Index] = foe
	} else {
		v.shown.foes = append(v.shown.foes, foe)
	}
	v.addBurst(drawDark, e.To)
}

func (v *view) showArrival(rpg.Event) {
	v.namedUntil, v.shown.foes = v.clock+arrivalTicks, nil
	v.enter(rpg.MapScreen)
}

// heroNow is a hero as the game has it after all pending events.
func (v *view) heroNow(f rpg.Fighter) rpg.Hero {
	if party := v.game.Party(); !f.Monster && f.Index >= 0 && f.Index < len(party) {
		return party[f.Index]
	}
	return *v.shown.hero(f)
}

func (v *view) showLevel(e rpg.Event) { *v.shown.hero(e.To) = v.heroNow(e.To) }

func (v *view) showCost(e rpg.Event) {
	user := v.shown.hero(e.By)
	user.MP = min(user.MP, v.heroNow(e.By).MP)
	v.shown.condition(e.By).guarding = false
	if e.To.Monster {
		v.focus = e.To.Index
	}
}

func (v *view) showFall(e rpg.Event) {
	v.shown.hero(e.To).Down = true
	v.shown.condition(e.To).statuses = nil
	if e.To.Monster && v.shown.has(e.To) {
		v.shown.foes[e.To.Index].Gone = true
	}
}

func (v *view) showBlow(e rpg.Event) {
	style := draw.TextStyle{Size: 30}
	switch {
	case e.Effective || e.Critical:
		style = draw.TextStyle{Size: 40, Color: draw.Gold}
	case !e.To.Monster:
		style.Color = paleRed
	}
	v.showCost(e)
	v.showDamage(e, style)
	v.addBurst(v.effectOf(e), e.To)
}

func (v *view) showStateDamage(e rpg.Event) {
	v.showDamage(e, draw.TextStyle{Size: 30, Color: draw.Purple})
}

func (v *view) showDamage(e rpg.Event, style draw.TextStyle) {
	v.shown.addHP(e.To, -e.Amount)
	v.floaters.Add(strconv.Itoa(e.Amount), v.middleOf(e.To), style)
	if e.Amount > 0 {
		v.shown.condition(e.To).flinchUntil = v.clock + flinchTicks
	}
}

func (v *view) showHealing(e rpg.Event) {
	v.shown.addHP(e.To, e.Amount)
	v.floaters.Add(signed(e.Amount), v.middleOf(e.To), draw.TextStyle{Size: 30, Color: draw.Green})
	v.addBurst(drawHealing, e.To)
}

func (v *view) showRevival(e rpg.Event) {
	hero := v.shown.hero(e.To)
	hero.Down, hero.HP = false, e.Amount
	v.addBurst(drawLight, e.To)
}

func (v *view) showState(e rpg.Event) {
	own := v.shown.condition(e.To)
	own.statuses = slices.DeleteFunc(own.statuses, func(s rpg.Status) bool { return s.State == e.State })
	if e.Kind == rpg.StateBegan {
		own.statuses = append(own.statuses, rpg.Status{State: e.State, Turns: e.Amount})
	}
}

func (v *view) showChange(e rpg.Event) {
	hero, color, cue := v.shown.hero(e.To), draw.Orange, content.CueHeal
	if e.Amount < 0 {
		cue = content.CueHurt
	}
	switch e.Stat {
	case content.StatHP:
		hero.HP, color = hero.HP+e.Amount, draw.Green
	case content.StatMP:
		hero.MP, color = hero.MP+e.Amount, draw.Blue
	case content.StatGold:
		v.shown.gold, color, cue = v.shown.gold+e.Amount, draw.Gold, content.CueCoin
	case content.StatExp:
		color, cue = draw.Purple, ""
	case content.StatAttack, content.StatDefense, content.StatMagic, content.StatSpeed, content.StatMaxHP, content.StatMaxMP:
	}
	if e.Amount < 0 {
		color = draw.Red
	} else if cue == content.CueHeal {
		v.addBurst(drawHealing, e.To)
	}
	if cue != "" {
		v.host.Sound(cue)
	}
	if !v.shown.won { // The rewards have a window of their own.
		v.floaters.Add(signed(e.Amount), v.middleOf(e.To), draw.TextStyle{Size: draw.Heading, Color: color})
	}
}

func signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// middleOf is where a fighter is on the screen. For the whole party it is the leader's place.
func (v *view) middleOf(f rpg.Fighter) draw.Point {
	if !v.shown.has(f) || !f.Monster && f.Index >= content.PartySize {
		f = rpg.Fighter{}
	}
	switch {
	case v.shown.inBattle():
		return v.placeOf(f).Middle()
	case v.shown.screen == rpg.MapScreen && v.game.Map() != nil:
		at := v.camera().ToScreen(v.crowd.party[min(f.Index, len(v.crowd.party)-1)].at.Add(0.5, 0.5))
		return draw.Pt(max(at.X, 44), max(at.Y, 66))
	default:
		return v.chipRect(f.Index).Middle()
	}
}
