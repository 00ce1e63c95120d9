package rules

import (
	"cmp"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// Verb is which of the vocabulary's actions an Action is.
type Verb uint8

// The verbs. An action with no part chosen does Nothing.
const (
	Nothing Verb = iota
	Projectile
	Area
	Beam
	Cone
	Touch
	Charge
	Dash
	Summon
	Vanish
	SelfDestruct
)

// Action is a content.Action for one kind. Each verb uses the fields that it needs.
type Action struct {
	Strike
	content.Timing
	Index int // in its skill
	Verb  Verb
	Turn  plane.Angle
	Stand content.Ticks

	Sprite content.SpriteID
	Color  content.Color
	Count  int
	Spread plane.Angle  // of shots, or a cone's opening
	Stride plane.Length // each tick
	Reach  plane.Length // range, length, radius or distance
	Throw  plane.Length // the furthest that an area lands
	Half   plane.Vec    // of a shot; Y is half a beam's width
	Homing plane.Direction

	Flight, Duration content.Ticks // an area bursts at Duration
	HitRecovery      content.Ticks

	Piercing, Bounces, StopsOnHit, Evades, AtAim bool

	Whom content.Whom
	Unit *Kind
}

func (m *maker) action(skill content.ID[content.Skill], from *content.Action) Action {
	a := Action{
		Strike: m.strike(skill, from.Hit()), Timing: from.Timing(m.factor, m.book.boss.SpeedUnit),
		Turn: m.angle(from.Turn), Stand: m.ticks(from.Stand),
	}
	switch {
	case from.Projectile != nil:
		p := from.Projectile
		a.Verb, a.Sprite, a.Color, a.Piercing = Projectile, p.Sprite, p.Color, p.Piercing
		a.Count, a.Spread, a.Half = max(1, p.Count.Whole(m.factor)), m.angle(p.Spread), m.half(p.Width, p.Height)
		a.Stride, a.Reach = max(1, m.stride(p.Speed)), m.length(p.Range)
		a.Homing = (m.angle(p.Homing) / plane.Angle(content.Second)).Direction()
	case from.Area != nil:
		p := from.Area
		a.Verb, a.Sprite, a.Color, a.Reach, a.Throw = Area, p.Sprite, p.Color, m.length(p.Radius), m.length(p.Reach)
		a.Flight, a.Duration = m.ticks(p.Flight), m.ticks(p.Flight)+m.ticks(p.Fuse)
	case from.Beam != nil:
		p := from.Beam
		a.Verb, a.Color, a.Reach, a.Half.Y = Beam, p.Color, m.length(p.Length), m.length(p.Width)/2
	case from.Cone != nil:
		p := from.Cone
		a.Verb, a.Color, a.Spread, a.Reach, a.Stride = Cone, p.Color, m.angle(p.Opening), m.length(p.Range), max(1, m.stride(p.Speed))
	case from.Touch != nil:
		a.Verb, a.Whom, a.Reach, a.Holds = Touch, from.Touch.Whom, m.length(from.Touch.Range), true
	case from.Charge != nil:
		p := from.Charge
		a.Verb, a.Stride, a.Reach, a.Duration = Charge, m.stride(p.Speed), m.length(p.Radius), max(1, m.ticks(p.Duration))
		a.Bounces, a.StopsOnHit, a.HitRecovery = p.Bounces, p.StopsOnHit, m.ticks(p.HitRecovery)
	case from.Dash != nil:
		p := from.Dash
		a.Verb, a.Reach, a.Duration, a.Evades = Dash, m.length(p.Distance), max(1, m.ticks(p.Duration)), p.Evades
	case from.Summon != nil && from.Summon.Unit != "":
		if a.Unit = m.book.Kind(Key{Phase: m.kind.Phase, Unit: from.Summon.Unit}); a.Unit != nil {
			a.Verb, a.Count, a.AtAim = Summon, max(1, from.Summon.Count.Whole(m.factor)), from.Summon.AtAim
		}
	case from.Vanish != nil:
		a.Verb, a.Duration = Vanish, m.ticks(from.Vanish.Duration)
	case from.SelfDestruct != nil:
		a.Verb, a.Reach = SelfDestruct, m.length(from.SelfDestruct.Radius)
	}
	a.Color = cmp.Or(a.Color, m.kind.Color)
	return a
}
