package rpgview

import (
	"fmt"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

const (
	margin = 6
	// hudTop is where the strip with the party begins, on the map, in the menu and in a shop.
	hudTop    = 418
	goldWidth = 92
)

const (
	healthy draw.Color = 0x58d068ff
	hurt    draw.Color = 0xf05a48ff
	magic   draw.Color = 0x4fb0ffff
	growth  draw.Color = 0xb583f0ff
	// heading is the colour of the names of stats.
	heading draw.Color = 0xa8c8ffff
)

func small(color draw.Color, align draw.Align) draw.TextStyle {
	return draw.TextStyle{Size: draw.Small, Color: color, Align: align, Shadow: true}
}

func statLabel(stat content.HeroStat) locale.ID { return locale.ID("choice.HeroStat." + stat) }

func hudRect() draw.Rect { return draw.R(margin, hudTop, draw.Width-2*margin, draw.Height-hudTop-4) }

// chipRect is the place in the strip of a hero who fights.
func (v *view) chipRect(place int) draw.Rect {
	r := hudRect()
	width := min((r.W-goldWidth)/float64(len(v.shown.fighting())), 200)
	return draw.R(r.X+float64(place)*width, r.Y, width-4, r.H)
}

func (v *view) drawHUD(c *draw.Canvas) {
	if v.shown.alone() {
		v.drawLoneHUD(c)
		return
	}
	for place, h := range v.shown.fighting() {
		c.Panel(v.chipRect(place))
		v.drawChip(c, h, v.chipRect(place).Inset(6))
	}
	r := hudRect()
	r = draw.R(r.X+r.W-goldWidth, r.Y, goldWidth, r.H)
	c.Panel(r)
	c.Label(c.Tr.T(statLabel(content.StatGold)), draw.R(r.X+9, r.Y+6, r.W-14, 18), small(heading, draw.Left))
	drawBadge(c, "coin", strconv.Itoa(v.shown.gold), draw.R(r.X+7, r.Y+26, r.W-12, 22))
}

// drawLoneHUD has room for every stat.
func (v *view) drawLoneHUD(c *draw.Canvas) {
	h, r := v.shown.party[0], hudRect()
	c.Panel(r)
	c.Source(r, content.MemberPath(h.ID))
	v.drawFace(c, h.member.Sprite, draw.R(r.X+7, r.Y+7, 44, 44), h.Down)
	c.Label(c.Tr.Text(*h.member.Name), draw.R(r.X+58, r.Y+6, 96, 24), draw.TextStyle{Bold: true})
	c.Label(levelTag(c, h), draw.R(r.X+58, r.Y+30, 96, 20), small(draw.Gold, draw.Left))
	gauges := draw.R(r.X+158, r.Y+15, 330, 27).Grid(3, 3, 9)
	drawVitals(c, h, gauges[0], gauges[1])
	drawGauge(c, content.StatExp, h.Exp, h.MaxExp, growth, gauges[2])
	drawBadge(c, "sword", strconv.Itoa(h.Attack), draw.R(r.X+498, r.Y+7, 62, 21))
	drawBadge(c, "shield", strconv.Itoa(h.Defense), draw.R(r.X+562, r.Y+7, 62, 21))
	drawBadge(c, "coin", strconv.Itoa(v.shown.gold), draw.R(r.X+498, r.Y+30, 110, 21))
}

func levelTag(c *draw.Canvas, h shownHero) string {
	return c.Tr.T("rpg.level-tag", locale.Int("Level", h.Level))
}

func nameStyle(h shownHero) draw.TextStyle {
	style := small(draw.Ink, draw.Left)
	style.Bold = true
	if h.Down {
		style.Color = draw.Red
	}
	return style
}

// drawChip is a hero in little room: a face, a name, HP, and a line for MP.
func (v *view) drawChip(c *draw.Canvas, h shownHero, r draw.Rect) {
	c.Source(r, content.MemberPath(h.ID))
	side := min(r.H, r.W/3)
	v.drawFace(c, h.member.Sprite, draw.R(r.X, r.Y+(r.H-side)/2, side, side), h.Down)
	r = draw.R(r.X+side+5, r.Middle().Y-23, r.W-side-6, 46)
	c.Label(c.Tr.Text(*h.member.Name), draw.R(r.X, r.Y, r.W, 17), nameStyle(h))
	drawGauge(c, content.StatHP, h.HP, h.MaxHP, healthColor(h.HP, h.MaxHP), draw.R(r.X, r.Y+16, r.W, 24))
	drawBar(c, draw.R(r.X, r.Y+40, r.W, 6), h.MP, h.MaxMP, magic)
}

// drawHeroRow is a hero with room for a large face and every gauge.
func (v *view) drawHeroRow(c *draw.Canvas, h shownHero, r draw.Rect) {
	c.Source(r, content.MemberPath(h.ID))
	v.drawFace(c, h.member.Sprite, draw.R(r.X, r.Y, r.H, r.H), h.Down)
	r = draw.R(r.X+r.H+12, r.Middle().Y-30, r.W-r.H-18, 60)
	c.Label(c.Tr.Text(*h.member.Name), draw.R(r.X, r.Y, r.W-70, 26), draw.TextStyle{Bold: true})
	c.Label(levelTag(c, h), draw.R(r.X, r.Y, r.W, 26), draw.TextStyle{Color: draw.Gold, Align: draw.Right, Bold: true})
	gauges := draw.R(r.X, r.Y+30, r.W, 27).Grid(3, 3, 10)
	drawVitals(c, h, gauges[0], gauges[1])
	drawGauge(c, content.StatExp, h.Exp, h.MaxExp, growth, gauges[2])
}

// drawHeroCard is a panel of 150 in height, with every stat of a hero.
func (v *view) drawHeroCard(c *draw.Canvas, h shownHero, r draw.Rect) {
	c.Panel(r)
	c.Source(r, content.MemberPath(h.ID))
	rows := draw.R(r.X+12, r.Y+8, r.W-24, r.H-16).Grid(5, 1, 2)
	c.Label(levelTag(c, h), rows[0], draw.TextStyle{Color: draw.Gold, Align: draw.Right, Bold: true})
	rows[0].W -= 70
	c.Label(c.Tr.Text(*h.member.Name), rows[0], draw.TextStyle{Bold: true})
	drawVitals(c, h, rows[1], rows[2])
	drawGauge(c, content.StatExp, h.Exp, h.MaxExp, growth, rows[3])
	last := draw.R(rows[4].X, rows[4].Y+3, rows[4].W*0.28, 22)
	drawBadge(c, "sword", strconv.Itoa(h.Attack), last)
	drawBadge(c, "shield", strconv.Itoa(h.Defense), draw.R(last.X+last.W, last.Y, last.W, last.H))
	drawBadge(c, "coin", strconv.Itoa(v.shown.gold), draw.R(last.X+2*last.W, last.Y, rows[4].W-2*last.W, last.H))
}

func healthColor(hp, most int) draw.Color {
	if hp*4 <= most {
		return hurt
	}
	return healthy
}

func drawVitals(c *draw.Canvas, h shownHero, hp, mp draw.Rect) {
	drawGauge(c, content.StatHP, h.HP, h.MaxHP, healthColor(h.HP, h.MaxHP), hp)
	drawGauge(c, content.StatMP, h.MP, h.MaxMP, magic, mp)
}

// drawGauge writes a stat over its bar. It leaves out the maximum if there is no room for it.
func drawGauge(c *draw.Canvas, stat content.HeroStat, now, most int, color draw.Color, r draw.Rect) {
	const barHeight = 7
	drawBar(c, draw.R(r.X, r.Y+r.H-barHeight, r.W, barHeight), now, most, color)
	r.H -= barHeight - 1
	label, value, style := c.Tr.T(statLabel(stat)), fmt.Sprintf("%d/%d", max(now, 0), most), small(draw.Ink, draw.Right)
	if c.Measure(label+value, style)+3 > r.W {
		value = strconv.Itoa(max(now, 0))
	}
	c.Label(label, r, small(heading, draw.Left))
	c.Label(value, r, style)
}

func drawBar(c *draw.Canvas, r draw.Rect, now, most int, color draw.Color) {
	c.Fill(r, draw.Black.Fade(0.75))
	full := r.Inset(1)
	full.W *= min(float64(now)/float64(max(most, 1)), 1)
	c.Shade(full, color.Fade(0.6), color, color.Fade(0.45), color.Fade(0.8))
}

// drawBadge is a picture with a value beside it.
func drawBadge(c *draw.Canvas, sprite content.SpriteID, text string, r draw.Rect) {
	c.Sprite(sprite, draw.R(r.X, r.Y, r.H, r.H), draw.SpriteStyle{})
	c.Label(text, draw.R(r.X+r.H+3, r.Y, r.W-r.H-3, r.H), small(draw.Ink, draw.Left))
}
