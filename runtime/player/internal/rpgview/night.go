package rpgview

import (
	"image"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
)

const (
	darkness draw.Color = 0x080a28ff
	// lanternRadius is how far the party sees in the dark, in cells.
	lanternRadius = 3.5
)

type light struct {
	at     draw.Point
	radius float64
}

// darknessOf is from 0 to 1, and 0 for no map.
func darknessOf(m *content.Map) float64 {
	if m == nil {
		return 0
	}
	return float64(m.Darkness) / 100
}

// drawNight darkens an area of the map but for the tiles that shine and the party's lantern.
func (v *view) drawNight(c *draw.Canvas, area image.Rectangle) {
	strength := darknessOf(v.game.Map())
	if strength == 0 {
		return
	}
	v.lights = mapart.AppendLights(v.lights[:0], v.game.Project(), v.game.Map(), area)
	lights := []light{{v.crowd.leader().at.Add(0.5, 0.5), lanternRadius}}
	for _, l := range v.lights {
		lights = append(lights, light{cellRect(l.Cell).Middle(), float64(l.Radius) + 0.5})
	}
	// The dark is a mesh, with two squares to the side of a cell.
	const side = 0.5
	corner, columns := pointOf(area.Min), 2*area.Dx()+1
	above, below := make([]draw.Color, columns), make([]draw.Color, columns)
	for y := range 2*area.Dy() + 1 {
		for x := range columns {
			at := corner.Add(side*float64(x), side*float64(y))
			below[x] = darkness.Fade(strength * unlit(at, lights))
			if x > 0 && y > 0 {
				c.Shade(draw.R(at.X-side, at.Y-side, side, side), above[x-1], above[x], below[x-1], below[x])
			}
		}
		above, below = below, above
	}
	for _, l := range v.lights {
		c.Glow(cellRect(l.Cell).Middle(), float64(l.Radius), draw.ColorOf(content.ColorOf(l.Color)).Fade(0.25*strength))
	}
}

// unlit is how much of the dark some lights leave at a point, from 0 to 1.
func unlit(at draw.Point, lights []light) float64 {
	left := 1.0
	for _, l := range lights {
		if d := at.Distance(l.at) / l.radius; d < 1 {
			left *= 0.1 + 0.9*d*d*(3-2*d)
		}
	}
	return left
}
