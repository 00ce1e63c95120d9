package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type zone struct {
	*actionRule
	from     *content.Zone
	interval content.Ticks
	// It has the radius finalReach after resizing.
	finalReach plane.Length
	resizing   content.Ticks
}

func (c actionCompiler) Zone(from *content.Zone) {
	c.hit(&c.hitRule, &from.Hit)
	c.Color, c.Reach = from.Color, c.length(from.Radius)
	z := &zone{actionRule: c.actionRule, from: from, interval: max(1, c.ticks(from.Interval))}
	c.Lasts, c.Placed = c.ticks(from.Duration), true
	if from.Resize != nil {
		z.finalReach, z.resizing = c.length(from.Resize.Radius), max(1, c.ticks(from.Resize.Over))
	}
	c.shotTimeline(&c.Carries, c.place.within("/zone/actions"), from.Actions)
	c.does = z
}

func (z *zone) disc(centre plane.Vec, age content.Ticks) plane.Shape {
	radius := z.Reach
	if z.resizing > 0 {
		radius += (z.finalReach - z.Reach) * plane.Length(min(age, z.resizing)) / plane.Length(z.resizing)
	}
	return plane.Disc(centre, radius)
}

func (z *zone) release(g *Game, by origin, at aim) {
	if h := g.launch(by, z, at.point, at.heading); h != nil {
		h.motion.face(at.bearing())
	}
}

func (z *zone) warn(to []Warning, w Warning, at aim) []Warning {
	if z.from.Safe {
		return append(to, w.of(SignSafeZone, z.disc(at.point, 0)))
	}
	return append(to, w.of(SignStrike, z.disc(at.point, 0)))
}

// advance keeps the zone's centre in the arena. One of a phase ends with that.
func (z *zone) advance(g *Game, h *hazard) bool {
	needsCaster := z.Lasts == 0 || h.from.caster == g.boss
	if z.Lasts > 0 && h.age >= z.Lasts || needsCaster && g.casterOfHazard(h) == nil {
		return false
	}
	if h.age > 0 && z.Carries != nil {
		way := g.steerHazard(h)
		h.at = g.fight.bounds().Nearest(h.at.Add(way))
	}
	disc := z.disc(h.at, h.age)
	h.from.origin = disc.Origin
	g.strikeLasting(h, z.interval, func(foe plane.Box) bool { return disc.Touches(foe) != z.from.Safe })
	return !h.ended
}

func (z *zone) show(h *hazard, s *Scene) {
	w := h.warning(SignZone, z.disc(h.at, h.age))
	if z.from.Safe {
		w.Sign = SignSafeZone
	}
	w.Front = z.disc(h.at, never).Reach
	s.Warnings = append(s.Warnings, w)
}

func (z *zone) draw(s sketch) {
	if z.from.Safe {
		s.outline(z.disc(s.point, 0))
	} else {
		s.region(z.disc(s.point, 0))
	}
	s.measure(s.point.Add(plane.Vec{Y: z.Reach}), z.from.Radius)
	if z.resizing > 0 {
		s.outline(z.disc(s.point, never))
	}
}

func (z *zone) handles(h handleMaker, at aim) {
	h.around("zone/radius", plane.Box{Centre: at.point}, z.Reach)
	if z.resizing > 0 {
		h.around("zone/resize/radius", plane.Box{Centre: at.point}, z.finalReach)
	}
}
