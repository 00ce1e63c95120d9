package bossview

import (
	"fmt"
	"slices"
	"strconv"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/wire"
)

const (
	// stripHeight is that of the strips at the top and the bottom.
	stripHeight = 40
	// adviceTicks is how long the opening advice stays.
	adviceTicks = 12 * content.Second
	shade       = draw.Color(0x12141fd0)
)

func small(color draw.Color, align draw.Align) draw.TextStyle {
	return draw.TextStyle{Size: draw.Small, Color: color, Align: align, Shadow: true}
}

func percent(f content.Factor) string { return strconv.Itoa(f.Percent().Round()) + "%" }

// drawDisplay draws everything that stands over the arena during play.
func (v *view) drawDisplay(c *draw.Canvas) {
	v.drawScreenFlash(c)
	standing := v.standing
	strip := draw.R(0, 0, draw.Width, stripHeight)
	c.Fill(strip, shade)
	c.Source(strip, "/bosses", string(v.game.Fight().Boss.ID))
	if standing.Place < 0 {
		v.drawFactors(c, draw.R(4, 1, draw.Width-8, stripHeight-2))
		v.drawCountdown(c, standing)
	} else {
		v.drawBossBar(c, standing)
		v.drawPhase(c, standing)
	}
	v.drawHeroStrip(c)
	v.drawGrowth(c)
	y := float64(draw.Height - stripHeight - 24)
	if future := v.shownFuture(c); future != nil {
		c.Text(c.Tr.Message(future.legend()), draw.Pt(draw.Width/2, y), small(draw.Gold, draw.Center))
		y -= 20
	} else if v.bot != nil {
		playing := c.Tr.T("boss.view.bot", locale.Nested("Bot", locale.M(v.controls.Bot.Name.Label())))
		c.Text(playing, draw.Pt(draw.Width/2, y), small(draw.Gold, draw.Center))
		y -= 20
	} else if v.scene.Tick < adviceTicks {
		hint := locale.ID("boss.view.keys")
		if len(v.scene.Skills) == 0 {
			hint = "boss.view.keys-no-skills"
		}
		text := c.KeyHint(hint)
		if v.scene.CanFocus {
			text = c.KeyHint("boss.view.keys-focus") + " · " + text
		}
		c.Text(text, draw.Pt(draw.Width/2, y), small(draw.Ink, draw.Center))
		y -= 20
	}
	for _, notice := range v.notified.Messages() {
		c.Label(c.Tr.Message(notice), draw.R(8, y, draw.Width-16, 20), small(draw.Orange, draw.Center))
		y -= 20
	}
}

// mayWeaken reports whether a player can weaken a phase: whether its minion comes before the boss does.
func (v *view) mayWeaken(phase *content.Phase) bool {
	b := v.game.Fight().Boss
	inTime := func(w content.Wave) bool { return w.Unit == phase.Minion && w.From < b.AppearsAfter }
	return v.minionSprite(phase) != "" && b.Floor < content.Whole(100) && slices.ContainsFunc(b.Waves, inTime)
}

// weakened lists the phases that a player can weaken.
func (v *view) weakened() []*content.Phase {
	return slices.DeleteFunc(slices.Clone(v.standing.Order), func(phase *content.Phase) bool { return !v.mayWeaken(phase) })
}

// strength words a phase's factor, or is empty for a phase at a strength that nothing could have changed.
func (v *view) strength(phase *content.Phase) string {
	if factor := v.game.Factor(phase); factor < content.Unscaled || v.mayWeaken(phase) {
		return percent(factor)
	}
	return ""
}

// drawFactors shows each phase that has a minion by that minion, over its factor as it stands.
func (v *view) drawFactors(c *draw.Canvas, area draw.Rect) {
	const widest = 64
	phases := v.weakened()
	if len(phases) == 0 {
		return
	}
	area = draw.Around(area.Middle(), min(area.W, float64(widest*len(phases))), area.H)
	for i, cell := range area.Grid(len(phases), len(phases), 0) {
		phase, top := phases[i], draw.Pt(cell.Middle().X, cell.Y+10)
		c.Sprite(v.minionSprite(phase), draw.Around(top, min(20, cell.W), min(20, cell.W)), draw.SpriteStyle{})
		factor, style := v.game.Factor(phase), small(draw.Muted, draw.Center)
		if factor < content.Unscaled {
			style.Color = draw.Green
		}
		if style.Width("100%") > cell.W {
			c.Bar(draw.R(cell.X, cell.Y+24, cell.W, 8), fraction(factor, content.Unscaled), style.Color)
		} else {
			c.Text(percent(factor), top.Add(0, 9), style)
		}
	}
}

func (v *view) drawCountdown(c *draw.Canvas, standing boss.Standing) {
	style := draw.TextStyle{Bold: true, Shadow: true, Color: draw.Gold}
	if standing.Countdown < 10*content.Second && standing.Countdown/20%2 == 0 {
		style.Color = draw.Red
	}
	left := boss.Clock(standing.Countdown + content.Second - 1)
	c.Text(c.Tr.T("boss.view.countdown", locale.String("Time", left)), draw.Pt(26, stripHeight+2), style)
	if v.scene.Tick < adviceTicks && len(v.weakened()) > 0 {
		c.Paragraph(c.Tr.T("boss.view.lesson"), draw.R(26, stripHeight+26, draw.Width-52, 60), small(draw.Ink, draw.Left))
	}
}

func (v *view) drawBossBar(c *draw.Canvas, standing boss.Standing) {
	bar, hero := draw.R(6, 3, draw.Width-12, 16), v.game.Fight().Project.BossHero
	var total int64
	for _, phase := range standing.Order {
		total += phase.Share(v.game.Factor(phase), hero)
	}
	phases := make([]draw.Phase, len(standing.Order))
	for i, phase := range standing.Order {
		phases[i] = draw.Phase{Share: fraction(phase.Share(v.game.Factor(phase), hero), total), Color: draw.ColorOf(phase.Color)}
	}
	for i, segment := range c.PhaseBar(bar, phases, standing.Place, fraction(standing.Health, standing.MaxHealth)) {
		phase, style := standing.Order[i], small(draw.White, draw.Center)
		c.Source(segment, "/bosses", string(v.game.Fight().Boss.ID), "phases", string(phase.ID))
		// Without its sign the number would be taken for health. The pause screen has them all.
		if text := v.strength(phase); i > standing.Place && text != "" && style.Width(text)+10 < segment.W {
			c.Label(text, segment, style)
		}
	}
}

// caption keeps a phase's description, which takes reflection to word.
type caption struct {
	of   captionKey
	text string
}

type captionKey struct {
	phase    *content.Phase
	factor   content.Factor
	language locale.Language
}

func (v *view) drawPhase(c *draw.Canvas, standing boss.Standing) {
	fight, phase := v.game.Fight(), standing.Order[standing.Place]
	key := captionKey{phase, v.game.Factor(phase), c.Tr.Language()}
	if v.caption.of != key {
		v.caption = caption{key, bosstable.Describe(fight.Project, content.PhasePath(fight.Boss.ID, phase.ID), key.factor, c.Tr)}
	}
	tint, name, row := draw.ColorOf(phase.Color), c.Tr.Text(phase.Name), draw.R(8, 20, draw.Width-16, 20)
	c.Label(name+"  "+v.strength(phase), draw.R(row.X, row.Y, 420, row.H), draw.TextStyle{Bold: true, Color: tint, Shadow: true})
	progress := fmt.Sprintf("%d / %d   ·   %d/%d", standing.Health, standing.MaxHealth, standing.Place+1, len(standing.Order))
	c.Label(progress, row, small(draw.Muted, draw.Right))
	room := draw.R(26, stripHeight+2, draw.Width-52, 62)
	if len(v.gauges()) > 0 {
		room.W -= gaugeWidth + 8
	}
	used := c.Paragraph(v.caption.text, room, small(draw.Ink, draw.Left))
	v.drawBanner(c, room.Y+used)
}

func (v *view) drawHeroStrip(c *draw.Canvas) {
	const top = draw.Height - stripHeight
	scene, hero := &v.scene, v.game.Fight().Project.BossHero
	strip := draw.R(0, top, draw.Width, stripHeight)
	c.Fill(strip, shade)
	c.Source(strip, content.BossHeroPath)
	c.Sprite("heart", draw.R(6, top+9, 22, 22), draw.SpriteStyle{})
	bar, share, tint := draw.R(32, top+9, 150, 22), fraction(scene.Hero.Health, scene.Hero.MaxHealth), draw.Green
	if share < 0.3 {
		tint = draw.Red
	}
	c.Bar(bar, share, tint.Fade(0.8))
	health := fmt.Sprintf("%d / %d", scene.Hero.Health, scene.Hero.MaxHealth)
	if v.controls.InForce().Invincible {
		health = c.Tr.T("boss.control.invincible")
	}
	c.Label(health, bar, small(draw.White, draw.Center))

	count := 1 + len(scene.Skills)
	slots := draw.R(190, top+6, min(draw.Width-196, 150*float64(count)), 28).Grid(count, count, 5)
	drawSlot(c, slots[0], c.KeyName(wire.KeySpace), c.Tr.T("boss.view.dash"), scene.Dash)
	for i, cooldown := range scene.Skills {
		drawSlot(c, slots[i+1], c.KeyName(skillKeys()[i][0]), c.Tr.Text(hero.Skills.Find(cooldown.Skill).Name), cooldown)
		c.Source(slots[i+1], content.BossHeroPath, "skills", string(cooldown.Skill))
	}
}

func drawSlot(c *draw.Canvas, r draw.Rect, key, name string, cooldown boss.Cooldown) {
	border, ink := draw.Gold, draw.Ink
	if cooldown.Left > 0 {
		border, ink = draw.Edge, draw.Muted
	}
	c.Fill(r, draw.Slate)
	c.Fill(draw.R(r.X, r.Y, r.W*(1-fraction(cooldown.Left, cooldown.Total)), r.H), draw.Blue.Fade(0.35))
	c.Outline(r, 1.5, border)
	keyStyle, room := small(draw.Gold, draw.Left), draw.R(r.X+6, r.Y, r.W-10, r.H)
	c.Label(key, room, keyStyle)
	used := keyStyle.Width(key) + 12
	c.Label(name, draw.R(room.X+used, room.Y, room.W-used, room.H), small(ink, draw.Left))
}
