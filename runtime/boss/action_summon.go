package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type summon struct {
	unit  *actorKind
	count int
	atAim bool
}

func (c actionCompiler) Summon(from *content.Summon) {
	if from.Unit == "" {
		return
	}
	unit := c.rules.kind(kindKey{Phase: c.kind.Phase, Unit: from.Unit})
	if unit == nil {
		return
	}
	c.Clearance = unit.Half
	c.does = &summon{unit, max(1, from.Count.Whole(c.factor)), from.AtAim}
}

// place puts several summons in a ring, about the aim or the caster.
func (s *summon) place(at aim, n int) plane.Box {
	ring := plane.Box{Centre: at.caster.Centre, Half: at.caster.Half.Add(s.unit.Half)}
	if s.atAim {
		if s.count == 1 {
			return plane.Box{Centre: at.point, Half: s.unit.Half}
		}
		ring = plane.Box{Centre: at.point, Half: s.unit.Half.Times(3)}
	}
	turn := plane.FullTurn * plane.Angle(n) / plane.Angle(s.count)
	return plane.Box{Centre: ring.Edge(at.heading.Turned(turn.Direction())), Half: s.unit.Half}
}

func (s *summon) release(g *Game, by origin, at aim) {
	from := by.source()
	for n := range s.count {
		unit := g.spawn(s.unit, s.place(at, n).Centre, from.friendly)
		if unit == nil {
			return
		}
		unit.summoner = from.caster
		g.reportUnit(EventSummon, unit)
	}
}

func (s *summon) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignPlace, plane.Around(s.place(at, 0), 0)))
}

func (s *summon) draw(in sketch) {
	for n := range s.count {
		in.body(Body{Sprite: s.unit.Sprite, Box: s.place(in.aim, n)})
	}
}
