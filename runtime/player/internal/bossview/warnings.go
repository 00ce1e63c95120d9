package bossview

import (
	"math"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

// drawWarnings draws what lies on the floor: where things will land, and the zones.
func (v *view) drawWarnings(c *draw.Canvas) {
	many := len(v.scene.Warnings) > crowded/5
	for i := range v.scene.Warnings {
		w := &v.scene.Warnings[i]
		tint := draw.ColorOf(w.Color)
		if w.Sign != boss.SignSafeZone {
			sourceWarning(c, w)
		}
		v.drawSweep(c, w)
		switch w.Sign {
		case boss.SignCharge:
			fillRegion(c, grown(w.Shape, 1.6), tint.Fade(0.35))
		case boss.SignCone:
			v.drawCone(c, w)
		case boss.SignZone:
			v.drawZone(c, w)
		case boss.SignBeam, boss.SignSafeZone: // One is drawn over the figures, and the other under the dialogue.
		case boss.SignSwing, boss.SignStrike, boss.SignPath, boss.SignPlace, boss.SignArea:
			drawWindUp(c, w, many)
		}
	}
}

// drawWindUp marks where something will land, and fills the mark as its time runs out.
func drawWindUp(c *draw.Canvas, w *boss.Warning, many bool) {
	tint, edge, done := draw.ColorOf(w.Color), draw.Red, 1-fraction(w.Left, w.Total)
	if w.Sign == boss.SignSwing {
		tint = draw.Red
	}
	if w.Friendly || w.Sign == boss.SignPlace || w.Sign == boss.SignPath {
		edge = tint
	}
	switch {
	case len(w.Way) > 0:
		drawWay(c, w, w.Way, many)
	case w.Outline:
		outlineRegion(c, w.Shape, edge.Fade(0.4+0.6*done))
	case many && w.Sign == boss.SignSwing:
	case many: // Hundreds of see-through layers would be slow to paint, and solid.
		fillRegion(c, w.Shape, tint.Fade(0.1+0.2*done))
	case w.Sign == boss.SignPath && w.Shape.Form == plane.Line:
		drawWay(c, w, []plane.Vec{w.Shape.Origin.Centre, w.Shape.End()}, false)
	default:
		fillRegion(c, w.Shape, tint.Fade(0.14))
		fillRegion(c, grown(w.Shape, done), tint.Fade(0.26))
		outlineRegion(c, w.Shape, edge.Fade(0.5+0.5*done))
	}
}

// drawWay draws the line that a shot will take, as wide as the shot. An arrow runs along it as the time runs out.
func drawWay(c *draw.Canvas, w *boss.Warning, way []plane.Vec, many bool) {
	tint, done, width := draw.ColorOf(w.Color), 1-fraction(w.Left, w.Total), 2*w.Shape.HalfWidth.Pixels()
	toArrow := 0.0
	for i, to := range way[1:] {
		toArrow += done * to.Sub(way[i]).Len().Pixels()
	}
	for i, to := range way[1:] {
		piece := to.Sub(way[i])
		if !w.Outline && !many {
			c.Line(point(way[i]), point(to), width, tint.Fade(0.08+0.1*done))
		}
		c.Line(point(way[i]), point(to), 1, tint.Fade(0.25+0.35*done))
		length, angle := piece.Len().Pixels(), piece.Direction().Radians()
		if toArrow >= 0 && toArrow < length {
			drawArrow(c, away(point(way[i]), angle, toArrow), angle, min(max(width/2, 5), 10), tint)
		}
		toArrow -= length
	}
}

// sourceWarning says which content a warning came from, along all of its way if it has one.
func sourceWarning(c *draw.Canvas, w *boss.Warning) {
	sourceRegion(c, w.Shape, w.Path)
	for i := 2; i < len(w.Way) && c.Probe != nil; i++ {
		piece := w.Way[i].Sub(w.Way[i-1])
		sourceRegion(c, plane.Strip(w.Way[i-1], piece.Direction(), piece.Len(), w.Shape.HalfWidth), w.Path)
	}
}

// drawArrow draws an arrowhead that points at an angle in radians.
func drawArrow(c *draw.Canvas, at draw.Point, angle, size float64, color draw.Color) {
	c.Polygon(color, at, away(at, angle+2.2, size), away(at, angle, size), away(at, angle-2.2, size))
}

// drawSweep shows the way that a beam will turn, and the floor that it has yet to cross.
func (v *view) drawSweep(c *draw.Canvas, w *boss.Warning) {
	if w.Sweep == 0 {
		return
	}
	pivot := w.Shape.Origin.Centre
	if i := slices.IndexFunc(v.scene.Bodies, func(b boss.Body) bool { return b.Serial == w.Source }); i >= 0 {
		if caster := v.scene.Bodies[i].Box; caster.Within(w.Shape.Origin, plane.P) {
			pivot = caster.Centre
		}
	}
	middle, reach, tint := point(pivot), w.Shape.End().Sub(pivot).Len().Pixels(), draw.ColorOf(w.Color)
	start, sweep := degrees(w.Shape.Heading), float64(w.Sweep)/float64(plane.Degree)
	if !w.Outline && w.Sign != boss.SignBeam {
		c.Sector(middle, reach, start, sweep, tint.Fade(0.1))
	}
	for radius := min(90, reach*0.7); radius < min(reach, 500); radius += 80 {
		clear := w.Shape.HalfWidth.Pixels() + 6 + float64(v.scene.Tick%16)
		for n := range 3 {
			turn := (clear + 16*float64(n)) / radius
			if turn > math.Abs(sweep)*math.Pi/180 {
				break
			}
			angle := w.Shape.Heading.Radians() + math.Copysign(turn, sweep)
			drawArrow(c, away(middle, angle, radius), angle+math.Copysign(math.Pi/2, sweep), 8, tint.Fade(0.95-0.25*float64(n)))
		}
	}
}

// drawLob draws what an area is made by: in an arc through the air, then blinking on the floor.
func (v *view) drawLob(c *draw.Canvas, w *boss.Warning) {
	if w.Sign != boss.SignArea || w.Sprite == "" {
		return
	}
	at, style := point(w.Shape.Origin.Centre), draw.SpriteStyle{}
	if age := w.Total - w.Left; age < w.Flight {
		t, from := fraction(age, w.Flight), point(w.From)
		at = draw.Pt(from.X+(at.X-from.X)*t, from.Y+(at.Y-from.Y)*t-200*t*(1-t))
		style.Degrees = 720 * t
	} else if w.Left < content.Second && w.Left/5%2 == 0 {
		style.Flash = 0.8 * v.host.Impact.Flash.Share()
	}
	r := draw.Around(at, 18, 18)
	if w.Sprite.IsShape() {
		look := v.lookOf(&boss.Shot{Sprite: w.Sprite, Color: w.Color, Friendly: w.Friendly})
		size := look.picture.Rect.Size()
		c.NamedPicture(w.Sprite, look.picture, draw.Around(at, 0.6*float64(size.X), 0.6*float64(size.Y)), style)
	} else {
		c.Sprite(w.Sprite, r, style)
	}
	c.Source(r, w.Path)
}
