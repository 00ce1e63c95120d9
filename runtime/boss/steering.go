package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// motion is what steering actions have done to a hazard or a body. Its zero value changes nothing.
type motion struct {
	angle ramp
	// speed adds to the speed that the content gives, so that an edit of that still shows.
	speed          ramp
	driftX, driftY ramp
	// curve is the action that keeps it turning, since so many ticks.
	curve  *actionRule
	curved content.Ticks
}

// ramp is a number on its way to another, in even steps.
type ramp struct {
	now, to int32
	left    content.Ticks
}

// fastest keeps speeds that add up in range.
const fastest = 100 * plane.P

func (r *ramp) begin(to int64, over content.Ticks) {
	r.to, r.left = int32(to), over
	if over == 0 {
		r.now = r.to
	}
}

// beginSpeed is begin for a speed.
func (r *ramp) beginSpeed(to plane.Length, over content.Ticks) {
	r.begin(int64(min(max(to, -fastest), fastest)), over)
}

func (r *ramp) advance() {
	if r.left > 0 {
		r.now += (r.to - r.now) / int32(r.left)
		r.left--
	}
}

func (r *ramp) length() plane.Length { return plane.Length(r.now) }

func (m *motion) heading() plane.Angle { return plane.Angle(m.angle.now) }

// face ends any turning towards an aim.
func (m *motion) face(angle plane.Angle) { m.angle.begin(int64(angle%plane.FullTurn), 0) }

// advance plays a tick of the changes under way. It returns the angle that an orbit goes on by.
func (m *motion) advance() (orbit plane.Angle) {
	m.angle.advance()
	m.speed.advance()
	m.driftX.advance()
	m.driftY.advance()
	curve := m.curve
	if curve == nil {
		return 0
	}
	turned := func() plane.Angle { return curve.Rate * plane.Angle(m.curved) / plane.Angle(content.Second) }
	before := turned()
	m.curved++
	turn := turned() - before
	m.face(m.heading() + turn)
	if curve.Duration > 0 && m.curved >= curve.Duration {
		m.curve = nil
	}
	if curve.Orbits {
		return turn
	}
	return 0
}

// way is how far it goes in a tick, along a heading at a speed of its own.
func (m *motion) way(heading plane.Direction, base plane.Length) plane.Vec {
	return heading.Times(base + m.speed.length()).Add(plane.Vec{X: m.driftX.length(), Y: m.driftY.length()})
}

// orbitStep is the move that takes a point round a centre by an angle.
func orbitStep(at, centre plane.Vec, by plane.Angle) plane.Vec {
	arm := at.Sub(centre)
	return arm.Turned(by.Direction()).Sub(arm)
}

// steerHazard plays a tick of a hazard's motion and timeline, and returns the move that it then wants to make.
func (g *Game) steerHazard(h *hazard) (way plane.Vec) {
	before := h.motion.heading()
	orbit := h.motion.advance()
	if line := h.action.Carries; line != nil {
		g.playShot(h, line)
	}
	if angle := h.motion.heading(); angle != before {
		h.heading = angle.Direction()
	}
	if orbit != 0 {
		centre := h.from.origin.Centre
		if caster := g.casterOfHazard(h); caster != nil && h.ofBody {
			centre, way = caster.box.Centre.Sub(caster.moved), caster.moved
			h.from.origin = caster.box
		}
		way = way.Add(orbitStep(h.at, centre, orbit))
	}
	return way.Add(h.motion.way(h.heading, h.action.Stride))
}

// steered returns the motion of what releases a steering action. A body begins to glide.
func (by origin) steered() *motion {
	if by.body != nil {
		by.body.gliding = true
	}
	return by.motion()
}

// glide moves a body as its skills have steered it.
func (g *Game) glide(a *actor) {
	way := a.motion.way(a.motion.heading().Direction(), 0)
	if target := g.target(a.friendly); target != nil && a.orbit != 0 {
		way = way.Add(orbitStep(a.box.Centre, target.box.Centre, plane.Angle(a.orbit)))
	}
	g.fight.walls.Move(&a.box, way)
}

// stopGliding leaves a body at rest, and facing down.
func (a *actor) stopGliding() {
	a.motion, a.gliding, a.orbit = motion{}, false, 0
	a.motion.face(plane.FullTurn / 4)
}

// unseen is the warning of an action that shows only in what it moves or plays.
type unseen struct{}

func (unseen) warn(to []Warning, _ Warning, _ aim) []Warning { return to }
