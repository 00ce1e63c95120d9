package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type area struct {
	*actionRule
	from   *content.Area
	flight content.Ticks
}

func (c actionCompiler) Area(from *content.Area) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Reach = from.Color, c.length(from.Radius)
	c.Lands, c.Throw = true, c.length(from.Reach)
	c.Duration = c.ticks(from.Flight) + c.ticks(from.Fuse)
	c.does = &area{c.actionRule, from, c.ticks(from.Flight)}
}

func (a *area) release(g *Game, by origin, at aim) {
	g.launch(by, a, at.point, plane.Direction{})
}

func (a *area) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignPath, plane.Disc(at.point, a.Reach)))
}

func (a *area) advance(g *Game, h *hazard) bool {
	if h.age < a.Duration {
		return true
	}
	h.from.origin = plane.Box{Centre: h.at}
	g.blast(a.actionRule, plane.Disc(h.at, a.Reach), h.from)
	return false
}

func (a *area) show(h *hazard, s *Scene) {
	w := h.warning(SignArea, plane.Disc(h.at, a.Reach))
	w.Left, w.Total = a.Duration-h.age, a.Duration
	w.Sprite, w.From, w.Flight = a.from.Sprite, h.from.origin.Centre, a.flight
	s.Warnings = append(s.Warnings, w)
}

func (a *area) draw(s sketch) {
	s.region(plane.Disc(s.point, a.Reach))
	s.measure(s.point.Add(plane.Vec{Y: a.Reach}), a.from.Radius)
	if a.from.Flight.Value == 0 {
		return
	}
	const steps = 16
	var arc []plane.Vec
	distance := s.point.Sub(s.caster.Centre).Len()
	for i := range plane.Length(steps + 1) {
		ground := s.caster.Centre.Add(s.heading.Times(distance * i / steps))
		height := distance * i * (steps - i) * 14 / (10 * steps * steps)
		arc = append(arc, ground.Sub(plane.Vec{Y: height}))
	}
	s.dashes(arc...)
}

func (a *area) handles(h handleMaker, at aim) {
	h.around("area/radius", plane.Box{Centre: at.point}, a.Reach)
	h.limit("area/reach", plane.Box{Centre: at.caster.Centre}, a.Throw)
}
