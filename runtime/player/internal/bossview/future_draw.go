package bossview

import (
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

// shownFuture is nil unless trails are to be drawn.
func (v *view) shownFuture(c *draw.Canvas) *future {
	if !c.Paused || v.screen != playScreen || v.controls.NoTrails {
		return nil
	}
	switch {
	case v.future == nil && c.Editing && v.beforeEdit != nil && len(v.beforeEdit.trails) > crowded:
		v.future = v.playFuture(v.beforeEdit.inputs)
	case v.future == nil, v.future.borrowed && !c.Editing:
		v.future = v.playFuture(nil)
	}
	return v.future
}

// strength is the opacity of what lies so far ahead.
func strength(tick content.Ticks) float64 { return 0.9 - 0.55*fraction(tick, futureTicks) }

// drawTrails draws the ways and the regions, which lie under the figures.
func (f *future) drawTrails(c *draw.Canvas) {
	for _, s := range f.strikes {
		outlineRegion(c, s.shape, s.color.Fade(0.7*strength(s.tick)))
	}
	for i := range f.trails {
		t := &f.trails[i]
		thickness, opacity := 1.5, 1.0
		if t.body {
			thickness = 2.5
		} else if t.plain {
			thickness, opacity = 1, 0.6
		}
		for j, to := range t.corners[1:] {
			color := t.color.Fade(opacity * strength(to.tick))
			c.Line(t.corners[j].at, to.at, thickness, color)
			if to.tick%beadEvery == 0 && !t.plain {
				c.Fill(draw.Around(to.at, thickness+2.5, thickness+2.5), color)
			}
		}
	}
}

// drawHits marks where the hero will be hit, and how hard.
func (f *future) drawHits(c *draw.Canvas) {
	const arm = 7
	for _, h := range f.hits {
		for _, side := range [...]float64{-arm, arm} {
			c.Line(h.at.Add(-side, -arm), h.at.Add(side, arm), 6, draw.Night)
		}
		for _, side := range [...]float64{-arm, arm} {
			c.Line(h.at.Add(-side, -arm), h.at.Add(side, arm), 3, draw.Red)
		}
		c.Text("-"+strconv.FormatInt(h.damage, 10), h.at.Add(0, 3*arm), small(draw.Red, draw.Center))
	}
}

// legend says whose inputs the trails come from, and what they cost the hero.
func (f *future) legend() locale.Message {
	player := locale.M(f.bot.Label())
	if f.recorded == f.ticks {
		player = locale.M("boss.trails.recorded")
	} else if f.recorded > 0 {
		player = locale.M("boss.trails.both", locale.Nested("Bot", player))
	}
	if f.damage() == 0 {
		return locale.M("boss.trails.unhurt", locale.Nested("Player", player))
	}
	return locale.M("boss.trails.hurt", locale.Nested("Player", player), locale.Int("Damage", f.damage()))
}
