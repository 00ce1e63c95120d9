package boss

import (
	"math"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

const (
	// placeStep is what a dragged place is rounded to.
	placeStep = 5 * content.One
	// mergeGap is how near to its neighbour a point of a route is dropped to remove it.
	mergeGap = 10 * plane.P
)

// PlaceHandle is a point of the arena that the content names.
type PlaceHandle struct {
	// Path holds all that a move changes, and Opens is what the editor goes to.
	Path, Opens content.Path
	Label       locale.ID
	At          plane.Vec
	// Adds is set for one in the middle of a route's piece, which becomes a point when it is dragged.
	Adds bool
	// Move puts it at another point, in a change to the content as it was when the handle was made.
	Move func(c *content.Change, to plane.Vec)
}

// movedBy is a coordinate after a drag, as an author would type it.
func movedBy(written content.Decimal, by plane.Length, field *content.Field) content.Decimal {
	steps := math.Round((written.Float() + by.Pixels()) / placeStep.Float())
	return min(max(content.Decimal(steps)*placeStep, field.Min), field.Max)
}

// place is a point that two fields give.
func (h handleMaker) place(p *content.Project, label locale.ID, xField, yField string, at plane.Vec) {
	owner, ok := p.At(h.owner)
	if !ok {
		return
	}
	x, y := owner.Child(xField), owner.Child(yField)
	move := func(c *content.Change, to plane.Vec) {
		c.SetNumber(x.Path(), movedBy(x.Number(), to.X-at.X, x.Field))
		c.SetNumber(y.Path(), movedBy(y.Number(), to.Y-at.Y, y.Field))
	}
	h.Places = append(h.Places, PlaceHandle{Path: h.owner, Opens: x.Path(), Label: label, At: at, Move: move})
}

func (g *Game) partHandles(h handleMaker, boss *actor) {
	for _, part := range boss.kind.Parts {
		box := plane.Box{Centre: boss.box.Centre.Add(part.Offset)}
		if part.Kind != nil {
			box.Half = part.Kind.Half
		}
		h.Regions = append(h.Regions, plane.Around(box, 0))
		h.of(part.Path).place(g.fight.Project, "type.Part", "x", "y", box.Centre)
	}
}

// sequenceHandles adds those of the innermost step that holds the selection, and of the steps within it.
// It reads the content, since a boss that loops one skill has no sequence.
func (g *Game) sequenceHandles(h handleMaker, boss *actor, selected content.Path) {
	p := g.fight.Project
	within, ok := p.At(h.owner.Join("sequence"))
	if !ok {
		return
	}
	for path := selected; within.Path().Contains(path); path = path.Parent() {
		if n, ok := p.At(path); ok && n.Type == content.TypeOf[content.SequenceStep]() {
			within = n
			break
		}
	}
	c := compiler{factor: g.Factor(g.fight.Boss.Phases.Find(boss.kind.Phase))}
	within.Walk(func(n *content.Node) bool {
		step, _ := content.As[content.SequenceStep](n)
		switch hero := g.actors[0].box; {
		case step.Route != nil:
			h.of(n.Path()+"/route/points").route(step.Route, g.fight.Centre())
		case step.KeepAway != nil:
			h.of(n.Path()).around("keepAway/distance", hero, c.length(step.KeepAway.Distance))
		case step.Teleport != nil:
			from, jump := g.fight.Centre(), step.Teleport
			if jump.FromHero {
				from = hero.Centre
			}
			low := from.Add(plane.Vec{X: c.length(jump.X), Y: c.length(jump.Y)})
			high := from.Add(plane.Vec{X: c.length(jump.X.Top()), Y: c.length(jump.Y.Top())})
			half := plane.Vec{X: (high.X - low.X) / 2, Y: (high.Y - low.Y) / 2}
			h.Regions = append(h.Regions, plane.Around(plane.Box{Centre: low.Add(half), Half: half.Add(boss.box.Half)}, 0))
			h.of(n.Path()+"/teleport").place(p, "field.SequenceStep.teleport", "x", "y", low.Add(half))
		}
		return true
	})
}

// route is a line with a handle at each point, and one in the middle of each piece.
func (h handleMaker) route(route *content.Route, centre plane.Vec) {
	points := route.Points[:min(len(route.Points), content.MaxRoutePoints)]
	if len(points) == 0 {
		return
	}
	line := RouteLine(route, centre)
	h.Lines = append(h.Lines, line.Points)
	spotAt := func(to plane.Vec) content.Spot {
		field := content.TypeOf[content.Spot]().Field("x")
		return content.Spot{X: movedBy(0, to.X-centre.X, field), Y: movedBy(0, to.Y-centre.Y, field)}
	}
	add := func(at plane.Vec, adds bool, moved func(to plane.Vec) []content.Spot) {
		move := func(c *content.Change, to plane.Vec) { c.Set(h.owner, moved(to)) }
		h.Places = append(h.Places, PlaceHandle{Path: h.owner, Label: "type.Spot", At: at, Adds: adds, Move: move})
	}
	pieces := len(points) - 1
	if route.Closed && pieces > 0 {
		pieces++
	}
	// The middles come first, so that a point wins where they lie together.
	for i := 0; i < pieces && len(points) < content.MaxRoutePoints; i++ {
		add(line.Middle(i, pieces), true, func(to plane.Vec) []content.Spot {
			return slices.Insert(slices.Clone(route.Points), i+1, spotAt(to))
		})
	}
	for i, spot := range points {
		add(placeOf(spot, centre), false, func(to plane.Vec) []content.Spot {
			moved := slices.Clone(route.Points)
			if onNeighbour(route, i, to.Sub(centre)) {
				return slices.Delete(moved, i, i+1)
			}
			moved[i].X, moved[i].Y = spotAt(to).X, spotAt(to).Y
			return moved
		})
	}
	if len(points) == 1 { // With no piece, there would be no way to add a point.
		add(placeOf(points[0], centre).Add(plane.Vec{X: 3 * mergeGap}), true, func(to plane.Vec) []content.Spot {
			return []content.Spot{points[0], spotAt(to)}
		})
	}
}

// onNeighbour reports whether a place, counted from the middle of the arena, is that of the point before or after one.
func onNeighbour(route *content.Route, i int, at plane.Vec) bool {
	count := len(route.Points)
	return slices.ContainsFunc([]int{i - 1, i + 1}, func(j int) bool {
		if route.Closed {
			j = (j + count) % count
		}
		return j >= 0 && j < count && j != i && placeOf(route.Points[j], plane.Vec{}).Sub(at).Len() <= mergeGap
	})
}
