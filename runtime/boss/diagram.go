package boss

import (
	"image"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	healColor = "#6ce08a"
	// NeutralColor is that of the marks that belong to no action.
	NeutralColor content.Color = "#c9cdd8"
)

// Diagram shows a caster, its target and what an attack reaches at full
// strength, with the aims, the regions and the ways of shots that a fight would have.
type Diagram struct {
	Marks    []Mark
	Bodies   []Body // the caster, the target, then any summons
	Measures []Measure
	// Low and High are the corners of all that must be in view.
	Low, High plane.Point
	// ActionColors has the colour of each of the skill's or the pattern's own actions that a fight would release.
	ActionColors []content.Color
}

// Mark is a line through some points, and the area inside it.
type Mark struct {
	Points       []plane.Point
	Color        content.Color
	Fill, Stroke float64 // opacities
	Dashed       bool
}

// Measure is a distance to write at the place that it measures.
type Measure struct {
	At     plane.Point
	Length content.Scalable
}

// ReachDiagram shows a basic attack or a punch, with the target at the limit of its range.
// The owner is a phase, a unit or the hero. The boss gives phases their size and speeds their unit.
func ReachDiagram(p *content.Project, boss *content.Boss, owner content.Path, reach content.Scalable) *Diagram {
	r := newStage(p, boss, owner).rehearse(image.Point{}, plane.Direction{X: plane.Unit}, min(reach.Value, 2000*content.One))
	s := newSketch(r)
	s.color = r.caster.kind.Color
	s.aroundCaster(reach)
	return s.Diagram
}

// drawable is a behaviour that shows in a diagram by more than the ways that shots and bodies take.
type drawable interface {
	// draw adds one release.
	draw(s sketch)
}

// sketch adds one release of an action to a diagram.
type sketch struct {
	*Diagram
	aim
	target          plane.Box
	color           content.Color
	faint, measures bool
}

// newSketch begins a diagram with the two bodies of a rehearsal.
func newSketch(r *Rehearsal) sketch {
	middle := r.caster.box.Centre.Pixels()
	s := sketch{
		Diagram: &Diagram{Low: middle, High: middle}, aim: aim{caster: r.caster.box}, target: r.target.box,
		color: NeutralColor, measures: true,
	}
	for _, a := range [...]*actor{&r.caster, &r.target} {
		s.body(Body{Sprite: a.kind.Sprite, Color: a.kind.Color, Box: a.box})
	}
	return s
}

// include keeps a point in view.
func (s sketch) include(p plane.Point) {
	s.Low = plane.Point{X: min(s.Low.X, p.X), Y: min(s.Low.Y, p.Y)}
	s.High = plane.Point{X: max(s.High.X, p.X), Y: max(s.High.Y, p.Y)}
}

func (s sketch) add(m Mark) {
	m.Color = s.color
	if s.faint {
		m.Fill, m.Stroke = 0.35*m.Fill, 0.35*m.Stroke
	}
	s.Marks = append(s.Marks, m)
	for _, p := range m.Points {
		s.include(p)
	}
}

func pixels(through ...plane.Vec) (points []plane.Point) {
	for _, v := range through {
		points = append(points, v.Pixels())
	}
	return points
}

func border(shape plane.Shape) []plane.Point {
	const quarterSteps = 12
	corners := plane.AppendOutline(make([]plane.Point, 0, 4*(quarterSteps+1)+2), shape, quarterSteps)
	return append(corners, corners[0])
}

// A region is an area that is hit, an outline one that is not, and a solid a thing.
func (s sketch) region(shape plane.Shape) { s.add(Mark{Points: border(shape), Fill: 0.3, Stroke: 1}) }
func (s sketch) outline(shape plane.Shape) {
	s.add(Mark{Points: border(shape), Stroke: 1, Dashed: true})
}
func (s sketch) solid(shape plane.Shape) { s.add(Mark{Points: border(shape), Fill: 1, Stroke: 1}) }
func (s sketch) dashes(through ...plane.Vec) {
	s.add(Mark{Points: pixels(through...), Stroke: 1, Dashed: true})
}

func (s sketch) arrow(from plane.Vec, heading plane.Direction, length plane.Length) {
	tip, head := from.Add(heading.Times(length)), min(max(length*4/10, -8*plane.P), 8*plane.P)
	barb := func(turn plane.Angle) plane.Vec { return tip.Sub(heading.Turned(turn.Direction()).Times(head)) }
	s.add(Mark{Points: pixels(from, tip, barb(30*plane.Degree), tip, barb(-30*plane.Degree)), Stroke: 1})
}

func (s sketch) body(b Body) {
	s.add(Mark{Points: border(plane.Around(b.Box, 0)), Stroke: 0.6})
	s.Bodies = append(s.Bodies, b)
}

func (s sketch) measure(at plane.Vec, length content.Scalable) {
	if s.measures {
		s.Measures = append(s.Measures, Measure{at.Pixels(), length})
	}
}

func (s sketch) aroundCaster(reach content.Scalable) {
	s.region(plane.Around(s.caster, lengthOf(reach.Value)))
	s.measure(s.caster.Above(lengthOf(reach.Value)), reach)
}

func (s sketch) moveCaster(distance content.Scalable) {
	end := s.caster.Moved(s.heading.Times(lengthOf(distance.Value)))
	s.arrow(s.caster.Centre, s.heading, lengthOf(distance.Value))
	s.outline(plane.Around(end, 0))
	s.measure(end.Above(10*plane.P), distance)
}
