package boss

import (
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// mostMarks, mostWork and longestDrawn keep a skill of thousands of shots quick to draw.
	// Work is counted in hazards and releases, for each tick.
	mostMarks    = 1200
	mostWork     = 200_000
	longestDrawn = 20 * content.Second
	// An action with more than mostPaths shots has trails only for its first volley, and never more than mostTrails.
	mostPaths, mostTrails = 16, 64
)

// SkillDiagram shows the skill or the named pattern at a path: its conditions on distance, and what its actions
// do in a [Rehearsal]. The action at chosen, which may lie within others or in a pattern, stands out from the rest
// and is measured. If chosen leads to no action, all stand out. It returns nil if subject is neither.
func SkillDiagram(p *content.Project, boss *content.Boss, subject, chosen content.Path) *Diagram {
	stage := newStage(p, boss, subject)
	if stage.skill == nil {
		return nil
	}
	var bounces, homes bool
	for action := range stage.project.AllActions(stage.skill.Actions) {
		if shot := action.Projectile; shot != nil {
			bounces, homes = bounces || shot.AtWall == content.WallBounces, homes || shot.Homing.Top().Value > 0
		}
	}
	cells := arenaCells(p, boss)
	if !bounces {
		cells = cells.Mul(2) // From the middle, a shot then has all the room that it can ever have.
	}
	r := stage.rehearse(cells, plane.Direction{X: plane.Unit}, stage.gap())
	if !homes {
		r.target.born = never // Shots pass through it, and show their whole range.
		r.Restart()
	}
	t := &tracing{sketch: newSketch(r), rehearsal: r, drawn: map[drawnRelease]bool{}, launches: map[content.Path]*launches{}}
	t.drawLimits(stage.limits())
	t.choose(&r.caster.kind.Skills[0], chosen)
	for _, action := range r.caster.kind.Skills[0].Actions {
		t.ActionColors = append(t.ActionColors, action.drawnColor())
	}
	if subject.Parent() == content.PatternsPath {
		t.ActionColors = t.ActionColors[:0]
		for _, action := range r.caster.kind.Skills[0].Actions[0].Plays.actions {
			t.ActionColors = append(t.ActionColors, action.drawnColor())
		}
	}
	fullest := t.play()
	t.drawTrails()
	t.drawShots(fullest)
	return t.Diagram
}

func (a *actionRule) drawnColor() content.Color {
	if a.Heals {
		return healColor
	}
	return a.Color
}

// tracing draws what happens in a round of a rehearsal.
type tracing struct {
	sketch
	rehearsal *Rehearsal
	// chosen has the chosen action and those that it plays. It is nil if all stand out.
	chosen   map[content.Path]bool
	drawn    map[drawnRelease]bool
	measured []content.Path
	launches map[content.Path]*launches
	// trails are in the order of their hazards, and seen is the last hazard that has been considered for one.
	trails []*hazardTrail
	seen   Serial
	glide  plane.Trail
}

type drawnRelease struct {
	action *actionRule
	at     aim
}

// launches counts the hazards of one action.
type launches struct {
	count int
	first content.Ticks
}

type hazardTrail struct {
	plane.Trail
	action *actionRule
	serial Serial
	began  content.Ticks
	// spent is set if it flew its whole range, and steered if the chosen action has acted on it.
	spent, steered bool
}

func (t *tracing) drawLimits(limits ...content.Scalable) {
	for _, limit := range limits {
		if gap := lengthOf(limit.Value); gap > 0 {
			t.outline(plane.Around(t.caster, gap))
			t.measure(t.caster.Centre.Add(plane.Vec{Y: t.caster.Half.Y + gap}), limit)
		}
	}
}

func (t *tracing) choose(skill *skillRule, path content.Path) {
	if action := skill.actionAt(path); action != nil {
		t.chosen = map[content.Path]bool{}
		t.addChosen(action)
	}
}

func (t *tracing) addChosen(action *actionRule) {
	known := t.chosen[action.Path]
	t.chosen[action.Path] = true
	if action.Plays != nil && !known {
		for _, within := range action.Plays.actions {
			t.addChosen(within)
		}
	}
}

func (t *tracing) standsOut(action *actionRule) bool { return t.chosen == nil || t.chosen[action.Path] }

// sketchOf draws in an action's colour. It measures the first time that it is asked to, for a chosen action or a skill's own.
func (t *tracing) sketchOf(action *actionRule, measure bool) sketch {
	s := t.sketch
	s.color, s.faint = action.drawnColor(), !t.standsOut(action)
	skill := &t.rehearsal.caster.kind.Skills[0]
	own := slices.ContainsFunc(skill.Actions, func(a *actionRule) bool { return a.Path == action.Path })
	s.measures = measure && (t.chosen[action.Path] || t.chosen == nil && own) && !slices.Contains(t.measured, action.Path)
	if s.measures {
		t.measured = append(t.measured, action.Path)
	}
	return s
}

// ours tells the skill's actions from those of its summons.
func (t *tracing) ours(action *actionRule) bool { return action.Kind == t.rehearsal.caster.kind }

// play plays a round, and returns a time at which the most shots that stand out are well on their way.
func (t *tracing) play() (fullest content.Ticks) {
	r, g := t.rehearsal, &t.rehearsal.game
	g.onRelease = t.drawRelease
	var most int
	var from, until content.Ticks
	for work := 0; work < mostWork && g.tick < longestDrawn && !r.over(); work += len(g.actors) + len(g.hazards) + g.releases {
		before := r.caster.box.Centre
		if caster := g.find(r.caster.serial); caster != nil {
			before = caster.box.Centre
		}
		r.Step()
		if caster := g.find(r.caster.serial); caster != nil && caster.gliding {
			t.glide.Add(before)
			t.glide.Add(caster.box.Centre)
		}
		if shots := t.followHazards(); shots > most {
			most, from, until = shots, g.tick, g.tick
		} else if shots == most && until == g.tick-1 {
			until = g.tick
		}
	}
	g.onRelease = nil
	return from + (until-from)*4/10
}

func (t *tracing) drawRelease(by origin, action *actionRule, at aim) {
	if !t.ours(action) {
		return
	}
	if by.shot != nil && t.chosen[action.Path] && action.lingers == nil {
		if trail := t.trailOf(by.shot.serial); trail != nil {
			trail.steered = true
		}
	}
	drawn, ok := action.does.(drawable)
	at.draw = 0
	if key := (drawnRelease{action, at}); ok && !t.drawn[key] && len(t.Marks) < mostMarks/2 {
		t.drawn[key] = true
		s := t.sketchOf(action, true)
		s.aim = at
		drawn.draw(s)
	}
}

func (t *tracing) trailOf(serial Serial) *hazardTrail {
	i, found := slices.BinarySearchFunc(t.trails, serial, func(t *hazardTrail, s Serial) int { return int(t.serial) - int(s) })
	if !found {
		return nil
	}
	return t.trails[i]
}

// followHazards lengthens the trails of shots and zones, and returns how many shots stand out.
func (t *tracing) followHazards() (shots int) {
	g := &t.rehearsal.game
	for i := range g.hazards {
		h := &g.hazards[i]
		_, isShot := h.action.does.(*projectile)
		if !t.ours(h.action) || !isShot && !h.action.Placed {
			continue
		}
		if h.serial > t.seen {
			t.beginTrail(h)
		}
		trail := t.trailOf(h.serial)
		if trail != nil {
			trail.Add(h.at)
			trail.spent = isShot && h.flown+2*max(h.action.Stride+h.motion.speed.length(), plane.P) >= h.action.Reach
		}
		if isShot && (t.standsOut(h.action) || trail != nil && trail.steered) {
			shots++
		}
	}
	return shots
}

func (t *tracing) beginTrail(h *hazard) {
	now, of := t.rehearsal.game.tick, t.launches[h.action.Path]
	if of == nil {
		of = &launches{first: now}
		t.launches[h.action.Path] = of
	}
	t.seen = h.serial
	of.count++
	if of.count <= mostPaths || of.count <= mostTrails && now == of.first {
		t.trails = append(t.trails, &hazardTrail{action: h.action, serial: h.serial, began: now})
	}
}

func (t *tracing) drawTrails() {
	if len(t.glide.Corners) > 1 {
		s, end := t.sketch, t.glide.Corners[len(t.glide.Corners)-1]
		s.dashes(t.glide.Corners...)
		s.outline(plane.Around(plane.Box{Centre: end, Half: s.caster.Half}, 0))
	}
	for _, trail := range t.trails {
		of := t.launches[trail.action.Path]
		if len(trail.Corners) < 2 || of.count > mostPaths && trail.began != of.first {
			continue
		}
		if trail.steered {
			t.chosen[trail.action.Path] = true
		}
		s := t.sketchOf(trail.action, trail.spent)
		s.add(Mark{Points: pixels(trail.Corners...), Stroke: 0.45, Dashed: trail.action.Placed})
		if shot, ok := trail.action.does.(*projectile); ok {
			s.measure(trail.Corners[len(trail.Corners)-1], shot.from.Range)
		}
	}
}

// drawShots plays the round again up to a time, and draws the shots where they then are.
func (t *tracing) drawShots(at content.Ticks) {
	r, g := t.rehearsal, &t.rehearsal.game
	r.Restart()
	for g.tick < at {
		r.Step()
	}
	for i := range g.hazards[:min(len(g.hazards), mostMarks)] {
		h := &g.hazards[i]
		if shot, ok := h.action.does.(*projectile); ok && t.ours(h.action) {
			t.sketchOf(h.action, false).solid(plane.Disc(h.at, max(shot.half.X, shot.half.Y)))
		}
	}
}
