package bosspane

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type diagram = boss.Diagram

const (
	routeColor  content.Color = "#4c9be0"
	chosenColor content.Color = "#ffffff"
)

func vec(x, y content.Decimal) plane.Vec {
	length := func(pixels content.Decimal) plane.Length {
		return plane.Length(pixels) * plane.P / plane.Length(content.One)
	}
	return plane.Vec{X: length(x), Y: length(y)}
}

func boxAt(centre plane.Vec, width, height content.Decimal) plane.Box {
	return plane.Box{Centre: centre, Half: vec(width/2, height/2)}
}

// addFrame outlines a box, and keeps it in view.
func addFrame(d *diagram, box plane.Box, color content.Color, opacity float64) {
	low, high := box.Centre.Sub(box.Half).Pixels(), box.Centre.Add(box.Half).Pixels()
	corners := []plane.Point{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}, low}
	d.Marks = append(d.Marks, boss.Mark{Points: corners, Color: color, Stroke: opacity})
	d.Low = plane.Point{X: min(d.Low.X, low.X), Y: min(d.Low.Y, low.Y)}
	d.High = plane.Point{X: max(d.High.X, high.X), Y: max(d.High.Y, high.Y)}
}

// partsDiagram shows a phase's body with its parts, of which the chosen one stands out.
func partsDiagram(p *content.Project, b *content.Boss, owner, chosen content.Path) *diagram {
	phase, _ := content.Get[content.Phase](p, owner)
	d := &diagram{Bodies: []boss.Body{{Sprite: phase.Sprite, Box: boxAt(plane.Vec{}, b.Width, b.Height)}}}
	addFrame(d, d.Bodies[0].Box, boss.NeutralColor, 0.3)
	for _, fixed := range phase.Parts {
		unit := p.Units.Find(fixed.Unit)
		if unit == nil {
			continue
		}
		body := boss.Body{Sprite: unit.Sprite, Box: boxAt(vec(fixed.X, fixed.Y), unit.Width.Value, unit.Height.Value)}
		d.Bodies = append(d.Bodies, body)
		if owner.Join("parts", string(fixed.ID)) == chosen {
			addFrame(d, body.Box, chosenColor, 1)
		} else {
			addFrame(d, body.Box, boss.NeutralColor, 0.3)
		}
	}
	return d
}

// routesDiagram shows the arena with a phase's paths, of which the chosen step's stands out. It is nil if there is none.
func routesDiagram(p *content.Project, b *content.Boss, owner, chosen content.Path) *diagram {
	const pieces = 96
	phase, _ := content.Get[content.Phase](p, owner)
	sequence, _ := p.At(owner.Join("sequence"))
	d := &diagram{}
	sequence.Walk(func(n *content.Node) bool {
		route, ok := content.As[content.Route](n)
		if !ok || len(route.Points) == 0 {
			return true
		}
		line, mark := boss.RouteLine(&route, plane.Vec{}), boss.Mark{Color: routeColor, Stroke: 0.6}
		if n.Parent().Path() == chosen {
			mark.Color, mark.Stroke = chosenColor, 1
		}
		for i := range plane.Length(pieces + 1) {
			mark.Points = append(mark.Points, line.At(line.Len()*i/pieces).Pixels())
		}
		d.Marks = append(d.Marks, mark)
		d.Bodies = append(d.Bodies, boss.Body{Sprite: phase.Sprite, Box: boxAt(line.At(0), b.Width, b.Height)})
		return false
	})
	arena := p.Maps.Find(b.Arena)
	if arena == nil || len(d.Marks) == 0 {
		return nil
	}
	size := arena.Cells.Size().Mul(content.ArenaCell)
	addFrame(d, boxAt(plane.Vec{}, content.Whole(size.X), content.Whole(size.Y)), boss.NeutralColor, 0.4)
	return d
}
