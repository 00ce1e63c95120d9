package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// task compiles a step that is no sequence. One with no part chosen waits no time.
func (c *compiler) task(from *content.SequenceStep) task {
	switch {
	case from.Cast != nil:
		return castTask{c.kind.skillIndex(from.Cast.Skill)}
	case from.Wait != nil:
		return waitTask{c.ticks(from.Wait.Time)}
	case from.Route != nil:
		return c.route(from.Route)
	case from.KeepAway != nil:
		away := from.KeepAway
		return &keepAwayTask{c.length(away.Distance), c.stride(away.Speed), away.Circles, c.ticks(away.Time)}
	case from.Teleport != nil:
		jump := from.Teleport
		return &teleportTask{plane.Vec{X: c.length(jump.X), Y: c.length(jump.Y)}, jump.FromHero, c.ticks(jump.Delay)}
	default:
		return waitTask{}
	}
}

type castTask struct{ skill int }

// perform waits for an earlier cast of the same skill to end.
func (t castTask) perform(g *Game, boss *actor, s *stepState) bool {
	if t.skill < 0 {
		return true
	}
	c := &boss.casts[t.skill]
	if !s.casting && !c.running && boss.allows(boss.skill(t.skill)) {
		s.casting = true
		g.startCast(boss, t.skill)
	}
	return !c.running
}

type waitTask struct{ time content.Ticks }

func (t waitTask) perform(_ *Game, _ *actor, s *stepState) bool { return s.elapsed >= t.time }

// lead moves the boss for a step, in place of its own walking.
func (g *Game) lead(boss *actor, way plane.Vec, most plane.Length) {
	boss.standsUntil = max(boss.standsUntil, g.tick+1)
	if g.pinned(boss) || boss.rush.action != nil {
		return
	}
	if way.Len() > most {
		way = way.Direction().Times(most)
	}
	g.fight.walls.Move(&boss.box, way)
}

type routeTask struct {
	line plane.Polyline
	time content.Ticks
}

func (c *compiler) route(from *content.Route) task {
	if len(from.Points) == 0 {
		return waitTask{c.ticks(from.Time)}
	}
	return &routeTask{RouteLine(from, c.rules.centre), max(1, c.ticks(from.Time))}
}

// RouteLine is the line that a route with at least one point takes, in an arena with a centre.
func RouteLine(route *content.Route, centre plane.Vec) plane.Polyline {
	var points []plane.Vec
	for _, spot := range route.Points[:min(len(route.Points), content.MaxRoutePoints)] {
		points = append(points, placeOf(spot, centre))
	}
	return plane.Through(points, route.Smooth, route.Closed)
}

func placeOf(spot content.Spot, centre plane.Vec) plane.Vec {
	return centre.Add(plane.Vec{X: lengthOf(spot.X), Y: lengthOf(spot.Y)})
}

func (t *routeTask) perform(g *Game, boss *actor, s *stepState) bool {
	if s.elapsed >= t.time {
		return true
	}
	way := t.line.At(t.line.Len() * plane.Length(s.elapsed+1) / plane.Length(t.time)).Sub(boss.box.Centre)
	// On a short route that would be too slow to arrive in time.
	inTime := way.Len() / plane.Length(t.time-s.elapsed)
	g.lead(boss, way, max(2*t.line.Len()/plane.Length(t.time), inTime))
	return false
}

type keepAwayTask struct {
	gap, stride plane.Length
	circles     content.Circling
	time        content.Ticks
}

func (t *keepAwayTask) perform(g *Game, boss *actor, s *stepState) bool {
	if s.elapsed >= t.time {
		return true
	}
	hero := g.actors[0].box
	outward := boss.box.Centre.Sub(hero.Centre).Direction()
	out := min(max(t.gap-boss.box.Gap(hero), -t.stride), t.stride)
	way, round := outward.Times(out), outward.Turned(plane.Direction{Y: plane.Unit}).Times(t.stride)
	switch t.circles {
	case content.Clockwise:
		way = way.Add(round)
	case content.Anticlockwise:
		way = way.Sub(round)
	case content.NoCircling:
	}
	g.lead(boss, way, t.stride)
	return false
}

type teleportTask struct {
	offset   plane.Vec
	fromHero bool
	delay    content.Ticks
}

func (t *teleportTask) perform(g *Game, boss *actor, s *stepState) bool {
	if s.elapsed == 0 {
		place := plane.Box{Centre: g.rules.centre.Add(t.offset), Half: boss.box.Half}
		if t.fromHero {
			place.Centre = g.actors[0].box.Centre.Add(t.offset)
		}
		g.fight.walls.Settle(&place)
		s.place = place.Centre
	}
	if s.elapsed < t.delay {
		g.lead(boss, plane.Vec{}, 0)
		return false
	}
	g.report(Event{Kind: EventTeleport, Color: boss.kind.Color, At: boss.box.Centre})
	boss.box.Centre, boss.teleported = s.place, true
	return true
}

// warnOfTeleports marks where the boss is about to appear.
func (g *Game) warnOfTeleports(boss *actor, scene *Scene) {
	if len(g.steps) != len(boss.kind.Sequence) {
		return
	}
	for i := range g.steps {
		s, rule := &g.steps[i], &boss.kind.Sequence[i]
		if t, ok := rule.variants.pick(s.draw, rule).task.(*teleportTask); ok && s.running {
			w := Warning{Source: boss.serial, Path: rule.Path, Color: boss.kind.Color, Left: t.delay - s.elapsed, Total: t.delay}
			place := plane.Box{Centre: s.place, Half: boss.box.Half}
			scene.Warnings = append(scene.Warnings, w.of(SignPlace, plane.Around(place, 0)))
		}
	}
}
