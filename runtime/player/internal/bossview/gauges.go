package bossview

import (
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

const (
	gaugeWidth = 136
	// urgentTicks is the time left from which a clock turns red.
	urgentTicks = 10 * content.Second
)

// gauge is one of the bars at the top right.
type gauge struct {
	label locale.ID
	value string
	full  float64
	color draw.Color
	field string // of the phase
}

func clockGauge(label locale.ID, left, total content.Ticks, color draw.Color, field string) gauge {
	if left < min(urgentTicks, total/2) {
		color = draw.Red
	}
	return gauge{label, boss.Clock(left + content.Second - 1), fraction(left, total), color, field}
}

// gauges lists the live phase's time left, its enrage clock and its stagger, of those that it has.
func (v *view) gauges() (all []gauge) {
	s := &v.standing
	if s.TimeLeft > 0 {
		all = append(all, clockGauge("boss.view.time-left", s.TimeLeft, s.Lasts, draw.Blue, "lasts"))
	}
	if s.Mad {
		all = append(all, gauge{"boss.view.enraged", "", 1, draw.Red, "mad"})
	} else if s.CalmFor > 0 {
		all = append(all, clockGauge("boss.view.enrage", s.CalmLeft, s.CalmFor, draw.Orange, "mad"))
	}
	if s.Staggered {
		all = append(all, gauge{"boss.view.staggered", "", 1, draw.Gold, "stagger"})
	} else if s.StaggerAfter > 0 {
		all = append(all, gauge{"boss.view.stagger", "", fraction(s.Strain, s.StaggerAfter), draw.Gold, "stagger"})
	}
	return all
}

func (v *view) drawGauges(c *draw.Canvas) {
	for i, g := range v.gauges() {
		r := draw.R(draw.Width-gaugeWidth-24, stripHeight+4+28*float64(i), gaugeWidth, 25)
		c.Fill(r, shade)
		c.Fill(draw.R(r.X, r.Y+r.H-4, r.W, 4), draw.Edge)
		c.Fill(draw.R(r.X, r.Y+r.H-4, r.W*g.full, 4), g.color)
		row := draw.R(r.X+6, r.Y, r.W-12, r.H-4)
		c.Label(c.Tr.T(g.label), row, draw.TextStyle{Size: draw.Small, Color: g.color, Bold: true})
		c.Label(g.value, row, draw.TextStyle{Align: draw.Right, Bold: true})
		c.Source(r, content.PhasePath(v.game.Fight().Boss.ID, v.phase().ID), g.field)
	}
}
