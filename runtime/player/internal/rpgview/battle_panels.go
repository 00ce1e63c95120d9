package rpgview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const topPanelHeight = 90

func commandPanel() draw.Rect { return draw.R(margin, stageHeight, 386, draw.Height-stageHeight-4) }
func partyPanel() draw.Rect   { return draw.R(396, stageHeight, 238, draw.Height-stageHeight-4) }
func partyRows() []draw.Rect  { return partyPanel().Inset(6).Grid(content.PartySize, 1, 2) }

// choosing reports whether the battle in view waits for a command.
func (v *view) choosing() bool { return v.shown.screen == rpg.BattleScreen && len(v.pending) == 0 }

// commandsHidden is set while a party's round plays out. A lone hero's commands stay, for a player in a hurry.
func (v *view) commandsHidden() bool {
	return v.shown.screen == rpg.BattleScreen && len(v.pending) > 0 && (!v.shown.alone() || v.shown.won)
}

func (v *view) drawBattlePanels(c *draw.Canvas) {
	v.drawLog(c, draw.R(margin, margin, 330, topPanelHeight))
	addToCaption(c, v.log, 3)
	if f, ok := v.focused(); ok {
		v.drawMonsterCard(c, v.shown.foes[f.Index], draw.R(340, margin, 294, topPanelHeight))
	}
	if v.shown.screen != rpg.BattleScreen {
		return
	}
	v.drawTurnOrder(c)
	v.drawPartyPanel(c)
	if !v.commandsHidden() {
		c.Panel(commandPanel())
		v.drawPage(c)
	}
	if e, _, ok := v.animating(rpg.Cast, rpg.HeroStruck); ok && (e.Kind == rpg.Cast || e.Element != "") {
		drawCaption(c, c.Tr.Text(e.Name), draw.Pt(draw.Width/2, 120))
	}
	if v.shown.won {
		v.drawRewards(c)
	}
}

// focused is the monster whose card is up: the last one aimed at, or else the first. It is false if all have gone.
func (v *view) focused() (rpg.Fighter, bool) {
	foes, last := v.shown.side(true), rpg.Fighter{Monster: true, Index: v.focus}
	if len(foes) == 0 || slices.Contains(foes, last) {
		return last, len(foes) > 0
	}
	return foes[0], true
}

func (v *view) drawMonsterCard(c *draw.Canvas, e shownFoe, r draw.Rect) {
	c.Panel(r)
	c.Source(r, content.MonsterPath(e.Monster.ID))
	row := draw.R(r.X+12, r.Y+7, r.W-24, 24)
	health, style := fmt.Sprintf("%d/%d", max(e.HP, 0), e.MaxHP), small(draw.Ink, draw.Right)
	c.Label(health, row, style)
	name := draw.R(row.X, row.Y, row.W-c.Measure(health, style)-8, row.H)
	c.Label(c.Tr.Text(e.Monster.ShownName()), name, draw.TextStyle{Bold: true})
	v.drawMonsterHealth(c, e, draw.R(row.X, row.Y+29, row.W, 16))

	y, p := row.Y+53, v.game.Project()
	drawBadge(c, "sword", strconv.Itoa(e.Attack), draw.R(row.X, y, 62, 22))
	drawBadge(c, "shield", strconv.Itoa(e.Defense), draw.R(row.X+62, y, 62, 22))
	rest := draw.R(row.X+124, y, row.W-124, 22)
	switch element := p.Elements.Find(e.Element); {
	case element != nil:
		drawBadge(c, element.Sprite, c.Tr.T("rpg.element", locale.Wording("Name", element.ShownName())), rest)
	case len(p.Elements) == 0:
	case p.Rules.ShowElement:
		c.Label(c.Tr.T("rpg.element.none"), rest, small(draw.Muted, draw.Left))
	default:
		c.Label(c.Tr.T("rpg.element", locale.String("Name", "?")), rest, small(draw.Muted, draw.Left))
	}
}

// drawMonsterHealth cuts the bar at each share of HP where the monster changes.
func (v *view) drawMonsterHealth(c *draw.Canvas, e shownFoe, bar draw.Rect) {
	p := v.game.Project()
	phases, left := p.PhasesOf(cmp.Or(p.Monsters.Find(e.First), e.Monster)), 100*float64(e.HP)/float64(max(e.MaxHP, 1))
	live := slices.IndexFunc(phases, func(phase content.MonsterPhase) bool { return phase.Monster == e.Monster })
	if len(phases) == 1 || live < 0 {
		c.Bar(bar, left/100, 0xd8443cff)
		return
	}
	colors := [...]draw.Color{0xe8a030ff, 0xd8443cff, 0xa050d8ff, 0x4080e0ff}
	segments, fraction := make([]draw.Phase, len(phases)), 0.0
	for i, phase := range phases {
		from, to := float64(phase.From), 0.0
		if i+1 < len(phases) {
			to = float64(phases[i+1].From)
		}
		segments[i] = draw.Phase{Share: (from - to) / 100, Color: colors[i%len(colors)]}
		if i == live {
			fraction = (left - to) / (from - to)
		}
	}
	for i, segment := range c.PhaseBar(bar, segments, live, fraction) {
		c.Source(segment, content.MonsterPath(phases[i].Monster.ID))
	}
}

// drawTurnOrder lines up who acts next, unless just two take turns.
func (v *view) drawTurnOrder(c *draw.Canvas) {
	if len(v.shown.order) <= 2 || !v.choosing() {
		return
	}
	const side = 28
	for i, f := range v.shown.order {
		r, color := draw.R(margin+float64(i*(side+2)), topPanelHeight+margin+4, side, side), magic
		if f.Monster {
			color = hurt
		}
		if i == 0 {
			color = draw.Gold
		}
		c.Fill(r, draw.Night.Fade(0.8))
		v.drawFace(c, v.shown.sprite(f), r.Inset(2), false)
		c.Outline(r, 2, color)
	}
}

func (v *view) drawPartyPanel(c *draw.Canvas) {
	if v.shown.alone() {
		v.drawHeroCard(c, v.shown.party[0], partyPanel())
		return
	}
	c.Panel(partyPanel())
	for place, h := range v.shown.fighting() {
		r := partyRows()[place]
		c.ButtonFace(r, v.choosing() && place == v.shown.actor)
		c.Source(r, content.MemberPath(h.ID))
		c.Label(c.Tr.Text(*h.member.Name), draw.R(r.X+7, r.Y, 68, r.H), nameStyle(h))
		drawVitals(c, h, draw.R(r.X+77, r.Y+4, 84, r.H-9), draw.R(r.X+167, r.Y+4, 53, r.H-9))
	}
}

func (v *view) drawRewards(c *draw.Canvas) {
	r := draw.R(340, 104, 294, 208)
	c.Panel(r)
	c.Label(c.Tr.T("rpg.victory"), draw.R(r.X, r.Y+8, r.W, 36), draw.Headline(draw.Gold))
	const most = 7
	c.TouchCaption(c.Tr.T("rpg.victory"))
	addToCaption(c, v.shown.rewards, most)
	for i, line := range v.shown.rewards[max(0, len(v.shown.rewards)-most):] {
		c.Label(c.Tr.Message(line.message), draw.R(r.X+18, r.Y+46+22*float64(i), r.W-36, 22), draw.TextStyle{Color: line.color})
	}
}

// drawBattleHelp writes a line just over the commands.
func (v *view) drawBattleHelp(c *draw.Canvas, text string) {
	if text == "" {
		return
	}
	c.TouchCaption(text)
	addToCaption(c, v.log, 2)
	r, style := draw.R(margin, stageHeight-25, draw.Width-2*margin, 22), small(draw.Ink, draw.Left)
	r.W = min(r.W, c.Measure(text, style)+20)
	c.Fill(r, draw.Black.Fade(0.7))
	c.Label(text, draw.R(r.X+8, r.Y, r.W-12, r.H), style)
}
