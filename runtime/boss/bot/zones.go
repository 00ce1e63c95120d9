package bot

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
)

const (
	// zoneRoom is how far from a zone's edge a bot stays, and zoneChange how much of its resizing it allows for.
	zoneRoom, zoneChange = 10 * plane.P, 30 * plane.P
	// zoneCost is for each p on the wrong side of that.
	zoneCost = 16
)

// zone is a disc to stay out of or, if it is safe, to stay in.
// It is no threat, since a walk that cannot get clear in time must still lead the right way.
type zone struct {
	centre plane.Vec
	radius plane.Length
	safe   bool
}

func (m *belief) readZone(w *boss.Warning, velocity plane.Vec) {
	z := zone{centre: w.Shape.Origin.Centre.Add(velocity.Times(int64(m.lag + 2*soon))), safe: w.Sign == boss.SignSafeZone}
	change := min(max(w.Front-w.Shape.Reach, -zoneChange), zoneChange)
	if w.Left > 0 { // It has yet to begin.
		change = 0
	}
	if z.safe {
		z.radius = max(0, w.Shape.Reach+min(change, 0)-zoneRoom)
	} else {
		z.radius = w.Shape.Reach + max(change, 0) + zoneRoom + max(m.hitHalf.X, m.hitHalf.Y)
	}
	if z.safe || m.hero.Within(plane.Box{Centre: z.centre}, z.radius+m.stride*plane.Length(soon)) {
		m.zones = append(m.zones, z)
	}
}

func (z *zone) cost(at plane.Vec) int64 {
	outside := at.Sub(z.centre).Len() - z.radius
	if z.safe {
		return zoneCost * int64(max(outside, 0))
	}
	return zoneCost * int64(max(-outside, 0))
}
