package bot

import (
	"cmp"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// burstRoom is the gap that a bot keeps from a kind of shot that it has seen split.
const burstRoom = 45 * plane.P

// threatKind says how a threat changes with time.
type threatKind uint8

const (
	landing  threatKind = iota // hurts once, at a time from now
	moving                     // hurts all the while as it goes straight on
	bending                    // the same, as it turns or changes speed
	sweeping                   // a beam that hurts until a time
)

// threat is a region that hurts.
type threat struct {
	kind   threatKind
	shape  plane.Shape
	weight int64
	// toBody is set if it need only reach the hero's body, and not its hit box.
	toBody bool
	// lands is when it does so or, for a beam, when that goes off.
	lands    content.Ticks
	velocity plane.Vec
	bend     bend
	sweep    plane.Angle // in a tick
	// remote orders threats when there are too many to heed.
	remote plane.Length
}

// listThreats keeps those that are near enough to matter and, if they are too many, the nearest of them.
func (m *belief) listThreats(scene *boss.Scene, seen *watcher, bossSerial boss.Serial) {
	for i := range scene.Warnings {
		if w := &scene.Warnings[i]; !w.Friendly {
			m.readWarning(w, scene, seen, w.Source == bossSerial)
		}
	}
	for i := range scene.Shots {
		if shot := &scene.Shots[i]; !shot.Friendly {
			m.readShot(shot, seen)
		}
	}
	if len(m.threats) > mostTracked {
		for i := range m.threats {
			m.threats[i].remote = m.remoteness(&m.threats[i])
		}
		slices.SortFunc(m.threats, func(a, b threat) int { return cmp.Compare(a.remote, b.remote) })
		m.threats = m.threats[:mostTracked]
	}
}

// remoteness is by how much a threat would miss a hero who stood still, and more the later it comes.
func (m *belief) remoteness(t *threat) plane.Length {
	when := t.lands
	if t.kind != landing {
		when = closest(t.shape.Origin.Centre.Sub(m.hero.Centre), t.velocity)
	}
	return m.hero.Gap(t.shape.Bounds().Moved(t.velocity.Times(int64(when)))) + m.stride*plane.Length(when)/2
}

func (m *belief) readWarning(w *boss.Warning, scene *boss.Scene, seen *watcher, ofBoss bool) {
	t := threat{shape: w.Shape, lands: w.Left - m.lag, weight: 1, toBody: w.Sign == boss.SignSwing}
	if ofBoss {
		t.weight = 3
	}
	switch w.Sign {
	case boss.SignPath, boss.SignCone:
		t.lands = max(t.lands, 0) + 2*soon
		if w.Way != nil {
			t.shape = nearestPiece(w, m.hero.Centre)
		}
	case boss.SignCharge:
		t.kind, t.velocity = moving, movedOf(scene, w.Source)
		t.shape.Origin = t.shape.Origin.Moved(t.velocity.Times(int64(m.lag)))
	case boss.SignSwing, boss.SignStrike, boss.SignArea:
	case boss.SignBeam:
		t.kind, t.sweep = sweeping, w.Sweep/plane.Angle(max(1, w.Left))
		t.shape.Heading = t.shape.Heading.Turned((t.sweep * plane.Angle(m.lag)).Direction())
	case boss.SignZone, boss.SignSafeZone:
		m.readZone(w, seen.zoneVelocity(w))
		return
	case boss.SignPlace:
		return
	}
	m.addThreat(&t)
}

// nearestPiece is the strip of a warning's way that passes nearest to a point, lengthened for what comes before and after.
func nearestPiece(w *boss.Warning, to plane.Vec) (nearest plane.Shape) {
	least := plane.Length(-1)
	for i := 1; i < len(w.Way); i++ {
		from, piece := w.Way[i-1], w.Way[i].Sub(w.Way[i-1])
		heading := piece.Direction()
		along := min(max(heading.Along(to.Sub(from)), 0), piece.Len())
		if gap := from.Add(heading.Times(along)).Sub(to).Len(); least < 0 || gap < least {
			least, nearest = gap, plane.Strip(from.Sub(heading.Times(4*margin)), heading, piece.Len()+8*margin, w.Shape.HalfWidth)
		}
	}
	return nearest
}

func movedOf(scene *boss.Scene, serial boss.Serial) plane.Vec {
	for i := range scene.Bodies {
		if scene.Bodies[i].Serial == serial {
			return scene.Bodies[i].Moved
		}
	}
	return plane.Vec{}
}

func (m *belief) readShot(shot *boss.Shot, seen *watcher) {
	// Most shots of a crowd are too far away to matter, however they bend.
	lag, v := plane.Length(m.lag), shot.Velocity
	speed := max(v.X, -v.X) + max(v.Y, -v.Y) + suddenGain*lag/2
	if !m.hero.Within(shot.Box, m.stride*plane.Length(horizon)+margin+burstRoom*3/2+speed*lag) {
		return
	}
	t := threat{kind: moving, shape: plane.Shape{Origin: shot.Box}, velocity: shot.Velocity, weight: 1}
	if t.bend = seen.bendOf(shot); t.bend == (bend{}) {
		t.shape.Origin = shot.Box.Moved(shot.Velocity.Times(int64(m.lag)))
	} else {
		t.kind = bending
		t.shape.Origin.Centre, t.velocity = t.bend.fly(shot.Box.Centre, shot.Velocity, m.lag)
	}
	m.addThreat(&t)
	if seen.splits(shot) {
		t.shape.Reach = burstRoom
		m.addThreat(&t)
	}
}

func (m *belief) addThreat(t *threat) {
	reach, bounds := m.stride*plane.Length(horizon)+margin, t.shape.Bounds()
	switch t.kind {
	case landing:
		if t.lands < 0 || t.lands > horizon {
			return
		}
		reach = m.stride*plane.Length(t.lands) + 2*margin
	case sweeping:
		bounds, reach = t.shape.Origin, reach+t.shape.Reach
	case moving, bending:
	}
	if m.hero.Within(bounds, reach) {
		m.threats = append(m.threats, *t)
	}
}

// walk is a plan: to keep to a velocity until a wall stops the hero.
type walk struct {
	from     plane.Vec
	velocity plane.Vec
	room     plane.Box // for its way from there
}

func (w *walk) at(t content.Ticks) plane.Vec {
	return w.from.Add(w.room.Nearest(w.velocity.Times(int64(t))))
}

// nearest returns the time at which a threat that moves is most likely to catch a walk, and moves its shape on to then.
func (m *belief) nearest(t *threat, w *walk, shape *plane.Shape) (when content.Ticks) {
	switch t.kind {
	case moving:
		when = max(m.safeFor, closest(shape.Origin.Centre.Sub(m.hero.Centre), t.velocity.Sub(w.velocity)))
		shape.Origin.Centre = shape.Origin.Centre.Add(t.velocity.Times(int64(when)))
	case bending:
		when, *shape = t.nearestOnBend(w, m.safeFor)
	case sweeping:
		when, *shape = t.nearestOnSweep(w, m.safeFor)
	case landing:
	}
	return when
}

func (t *threat) nearestOnBend(w *walk, from content.Ticks) (when content.Ticks, shape plane.Shape) {
	at, velocity, least := t.shape.Origin.Centre, t.velocity, int64(-1)
	shape = t.shape
	for now := content.Ticks(0); now < horizon; now += t.bend.every {
		if gap := at.Sub(w.at(now)).Square(); now >= from && (least < 0 || gap < least) {
			least, when, shape.Origin.Centre = gap, now, at
		}
		at, velocity = t.bend.fly(at, velocity, t.bend.every)
	}
	return when, shape
}

func (t *threat) nearestOnSweep(w *walk, from content.Ticks) (when content.Ticks, shape plane.Shape) {
	const step = 3
	beam, turn, least := t.shape, (t.sweep * step).Direction(), plane.Length(-1)
	when = -1
	for now := content.Ticks(0); now <= min(t.lands, horizon); now += step {
		to := w.at(now).Sub(beam.Origin.Centre)
		along := min(max(beam.Heading.Along(to), 0), beam.Reach)
		// Of the moments at which it is well within the beam, the first counts.
		gap := max(to.Sub(beam.Heading.Times(along)).Len(), beam.HalfWidth)
		if now >= from && (least < 0 || gap < least) {
			least, when, shape = gap, now, beam
		}
		beam.Heading = beam.Heading.Turned(turn)
	}
	return when, shape
}

// closest is when something at an offset, moving at a velocity, passes nearest.
func closest(offset, velocity plane.Vec) content.Ticks {
	if velocity == (plane.Vec{}) {
		return 0
	}
	t := -int64(offset.X*velocity.X+offset.Y*velocity.Y) / velocity.Square()
	return content.Ticks(min(max(t, 0), int64(horizon)))
}
