package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

type vanish struct {
	duration content.Ticks // 0 is until the caster attacks
}

func (c actionCompiler) Vanish(from *content.Vanish) {
	c.Ends = true
	c.does = &vanish{c.ticks(from.Duration)}
}

func (v *vanish) release(g *Game, by origin, _ aim) {
	caster := by.body
	if caster == nil {
		by.shot.ended = true
		return
	}
	caster.hiddenUntil = g.tick + v.duration
	if v.duration == 0 {
		caster.hiddenUntil = never
	}
	g.report(Event{Kind: EventVanish, Color: caster.kind.Color, At: caster.box.Centre})
}

func (*vanish) warn(to []Warning, w Warning, at aim) []Warning {
	return append(to, w.of(SignPlace, plane.Around(at.caster, 0)))
}

func (*vanish) draw(s sketch) { s.outline(plane.Around(s.caster, 5*plane.P)) }
