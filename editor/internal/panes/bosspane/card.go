package bosspane

import (
	"image"
	"image/color"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/widgets/paint"
)

const (
	// cardScale is how many of Fyne's units a pixel of the arena takes.
	cardScale = 0.3
	// blastShows is how long a beam or a burst stays in view.
	blastShows = content.Second / 4
)

// card shows a rehearsal in small, with its shots as dots.
type card struct {
	name      string
	project   *content.Project
	rehearsal *boss.Rehearsal
	scene     boss.Scene
	blasts    []boss.Event
	pictures  map[bodyPicture]*image.RGBA
	corners   []plane.Point
}

type bodyPicture struct {
	sprite content.SpriteID
	side   int
}

func (c *card) advance(ticks content.Ticks) {
	for range ticks {
		c.rehearsal.Step()
		for _, event := range c.rehearsal.Events() {
			if event.Kind == boss.EventBlast {
				c.blasts = append(c.blasts, event)
			}
		}
	}
	now := c.rehearsal.Elapsed()
	c.blasts = slices.DeleteFunc(c.blasts, func(blast boss.Event) bool { return now < blast.Tick || now > blast.Tick+blastShows })
	c.rehearsal.Look(&c.scene)
}

// place has the caster a little above the middle, and the target near the foot.
func (c *card) place(p plane.Point) (x, y float32) {
	const lift = 30
	size := c.rehearsal.Size().Pixels()
	return float32(cardWidth/2 + (p.X-size.X/2)*cardScale), float32(cardHeight/2 + (p.Y-size.Y/2+lift)*cardScale)
}

func (c *card) paint(p *paint.Painter) {
	for _, w := range c.scene.Warnings {
		switch outline := c.outline(w.Shape); w.Sign { //nolint:exhaustive // The rest only warn.
		case boss.SignSafeZone:
			p.Border(outline, 1.5, faded(w.Color, 1))
		case boss.SignBeam, boss.SignCone, boss.SignZone, boss.SignArea:
			p.Polygon(outline, faded(w.Color, 0.65))
		default:
			p.Polygon(outline, faded(w.Color, 0.16))
		}
	}
	for _, blast := range c.blasts {
		p.Polygon(c.outline(blast.Shape), faded(blast.Color, 0.9))
	}
	c.paintBody(p, &c.scene.Hero)
	for i := range c.scene.Bodies {
		c.paintBody(p, &c.scene.Bodies[i])
	}
	var tint color.Color
	for i, shot := range c.scene.Shots {
		if i == 0 || shot.Color != c.scene.Shots[i-1].Color {
			tint = faded(shot.Color, 1)
		}
		x, y := c.place(shot.Box.Centre.Pixels())
		half := shot.Box.Half.Pixels()
		r := float32(max(1.5, min(half.X, half.Y)*cardScale))
		p.Fill(paint.Rect(x-r, y-r/2, 2*r, r), tint)
		p.Fill(paint.Rect(x-r/2, y-r, r, 2*r), tint)
	}
}

func (c *card) outline(shape plane.Shape) (path paint.Path) {
	const quarterSteps = 6
	c.corners = plane.AppendOutline(c.corners[:0], shape, quarterSteps)
	for _, corner := range c.corners {
		path = path.To(c.place(corner))
	}
	return path
}

func (c *card) paintBody(p *paint.Painter, body *boss.Body) {
	half := body.Box.Half.Pixels()
	side := float32(max(10, 2.6*max(half.X, half.Y)*cardScale))
	key := bodyPicture{body.Sprite, p.Pixels(side)}
	if c.pictures[key] == nil {
		c.pictures[key] = mapart.Fit(mapart.Sprite(c.project, body.Sprite).Frame(0), key.side)
	}
	x, y := c.place(body.Box.Centre.Pixels())
	p.Image(x-side/2, y-side/2, c.pictures[key])
}
