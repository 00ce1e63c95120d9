package boss

import (
	"cmp"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// usualGap is how far away the target stands if nothing limits it.
	usualGap = 110 * content.One
	// mostMarks keeps a skill of thousands of shots quick to draw.
	mostMarks = 1200

	healColor = "#6ce08a"
	// NeutralColor is that of the marks that belong to no action.
	NeutralColor content.Color = "#c9cdd8"
)

// Diagram shows a caster, its target and what an attack reaches at full
// strength, with the aims and the regions that a fight would use.
type Diagram struct {
	Marks    []Mark
	Bodies   []Body // the caster, the target, then any summons
	Measures []Measure
	// Low and High are the corners of all that must be in view.
	Low, High plane.Point
	// ActionColors has the colour of each action that a fight would release.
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
	s, c := newSketch(p, boss, owner, reach.Value)
	s.color = c.kind.Color
	s.aroundCaster(reach)
	return s.Diagram
}

// SkillDiagram shows a skill's conditions on distance and all its actions. One action
// stands out from the rest and is measured, unless chosen is -1.
func SkillDiagram(p *content.Project, boss *content.Boss, owner content.Path, from *content.Skill, chosen int) *Diagram {
	var within, beyond content.Scalable
	if from.Trigger == content.TriggerReady {
		within, beyond = from.Within, from.Beyond
	}
	s, c := newSketch(p, boss, owner, cmp.Or(within.Value, max(usualGap, beyond.Value+20*content.One)))
	for _, limit := range [...]content.Scalable{within, beyond} {
		if gap := lengthOf(limit.Value); gap > 0 {
			s.outline(plane.Around(s.caster, gap))
			s.measure(plane.Vec{Y: s.caster.Half.Y + gap}, limit)
		}
	}
	skill := c.skill(from)
	for i, action := range skill.Actions {
		s.color, s.faint = action.Color, chosen >= 0 && i != chosen
		if action.Heals {
			s.color = healColor
		}
		s.ActionColors = append(s.ActionColors, s.color)
		repeats := 1 // The rest would lie on top of it.
		if action.Turn != 0 || action.DrawsRepeats {
			repeats = action.Repeats
		}
		for s.repeat = 0; s.repeat < repeats && len(s.Marks) < mostMarks; s.repeat++ {
			s.aim = skill.aim(action, action.Turn*plane.Angle(s.repeat), s.caster, s.target, plane.Vec{})
			action.does.draw(s)
		}
	}
	return s.Diagram
}

// sketch adds one release of an action to a diagram.
type sketch struct {
	*Diagram
	aim
	target plane.Box
	repeat int
	color  content.Color
	faint  bool
}

// newSketch stands the target a gap to the caster's right, and returns a compiler of the caster's skills.
func newSketch(p *content.Project, boss *content.Boss, owner content.Path, gap content.Decimal) (sketch, *compiler) {
	rules := &ruleSet{project: p, boss: boss, kinds: map[kindKey]*actorKind{}}
	rules.factor = func(*content.Phase) content.Factor { return content.Unscaled }
	c := rules.compiler(kindKey{})
	box := func(width, height content.Decimal) plane.Box {
		return plane.Box{Half: c.half(content.Fixed(width), content.Fixed(height))}
	}
	caster := Body{Sprite: "professor", Box: box(boss.Width, boss.Height)}
	target := Body{Sprite: "student", Color: "#6cb8ff", Box: box(15*content.One, 30*content.One)}
	if hero := p.BossHero; hero != nil {
		target.Sprite, target.Box = hero.Sprite, box(hero.Width, hero.Height)
	}
	if phase, ok := content.Get[content.Phase](p, owner); ok {
		caster.Sprite, caster.Color = phase.Sprite, phase.Color
	} else if unit, ok := content.Get[content.Unit](p, owner); ok {
		caster = Body{Sprite: unit.Sprite, Color: unit.Color, Box: box(unit.Width.Value, unit.Height.Value)}
	} else {
		if len(boss.Phases) > 0 {
			caster.Sprite = boss.Phases[0].Sprite
		}
		caster, target = target, caster
	}
	c.kind.Color = caster.Color
	target.Box.Centre.X = caster.Box.Half.X + lengthOf(gap) + target.Box.Half.X
	s := sketch{Diagram: &Diagram{}, aim: aim{caster: caster.Box}, target: target.Box, color: NeutralColor}
	s.body(caster)
	s.body(target)
	return s, c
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
	if s.repeat == 0 && !s.faint {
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
