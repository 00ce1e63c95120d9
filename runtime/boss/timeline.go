package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
)

const (
	// maxReleases is how many releases of actions within actions one tick may look at.
	maxReleases = 200_000
	// bodiesPerRelease is how many bodies take as long to test for a hit as one release takes.
	bodiesPerRelease = 8
)

// timeline is the actions of a group, a pattern, a shot or a zone. It has no state: what
// is due follows from the time alone, so any number of shots can share one.
type timeline struct {
	actions []*actionRule
	// open is set while it is being compiled.
	open bool
}

// origin is what releases an action, a body or a hazard, with all that the enclosing groups hand down.
type origin struct {
	body  *actor
	skill int // of the body
	shot  *hazard

	// from is empty for the skill's own aim, or the way that the shot flies.
	from        content.Bearing
	angle, turn plane.Angle
	draw        chance.Hash
}

// lastShot is what a timeline remembers of the shot that it fired last.
type lastShot struct {
	angle, speed int32
	fired        bool
}

// of returns the origin of one repeat of an action.
func (by origin) of(action *actionRule, repeat int) origin {
	by.draw = by.draw.With(int64(action.Index), int64(repeat))
	by.turn += action.Turn * plane.Angle(repeat)
	if own := &action.Aim; own.From != "" {
		by.from, by.angle = own.From, own.Angle
		if own.Above > 0 {
			by.angle += plane.Angle(by.draw.With(-1).Below(int64(own.Above) + 1))
		}
	}
	return by
}

// box is that of a body, or the centre of a hazard.
func (by origin) box() plane.Box {
	if by.body != nil {
		return by.body.box
	}
	return plane.Box{Centre: by.shot.at}
}

func (by origin) source() hitSource {
	if by.body != nil {
		return by.body.source()
	}
	source := by.shot.from
	source.origin = by.box()
	return source
}

func (by origin) motion() *motion {
	if by.body != nil {
		return &by.body.motion
	}
	return &by.shot.motion
}

// baseSpeed is the speed to which its motion adds.
func (by origin) baseSpeed() plane.Length {
	if by.body != nil {
		return 0
	}
	return by.shot.action.Stride
}

func (by origin) last() *lastShot {
	if by.body != nil {
		return &by.body.casts[by.skill].last
	}
	return &by.shot.last
}

// playTimeline releases what is due at a time, and returns how long it is until more will be.
func (g *Game) playTimeline(line *timeline, now content.Ticks, by origin) content.Ticks {
	wait := never
	for _, action := range line.actions {
		wait = min(wait, g.playAction(action.timed(by.draw), now, by))
	}
	return wait
}

// playAction is playTimeline for one action. The repeats of a group may overlap.
func (g *Game) playAction(action *actionRule, now content.Ticks, by origin) content.Ticks {
	g.releases++
	first, next := action.underWay(now)
	wait := never
	if next < action.Repeats {
		wait = action.start(next) - now
	}
	for repeat := first; repeat < next; repeat++ {
		g.releases++
		if g.releases > maxReleases {
			g.notices |= HazardsCapped
			return never
		}
		if action.Plays == nil {
			g.release(by.of(action, repeat), action)
			if action.lingers == nil && !action.Steers { // It may have gone through all the bodies.
				g.releases += len(g.actors) / bodiesPerRelease
			}
		} else {
			wait = min(wait, g.playTimeline(action.Plays, now-action.start(repeat), by.of(action, repeat)))
		}
	}
	return wait
}

// start is when a repeat is released.
func (a *actionRule) start(repeat int) content.Ticks { return a.At + content.Ticks(repeat)*a.Every }

// underWay gives the repeats that are released at a time or, of a group, are still playing then. Those from next on are to come.
func (a *actionRule) underWay(now content.Ticks) (first, next int) {
	since, lasts := now-a.At, content.Ticks(0)
	if a.Plays != nil {
		lasts = a.Own
	}
	switch {
	case since < 0:
		return 0, 0
	case a.Every == 0 && since <= lasts:
		return 0, a.Repeats
	case a.Every == 0:
		return a.Repeats, a.Repeats
	}
	return int(max(0, since-lasts+a.Every-1) / a.Every), min(int(since/a.Every)+1, a.Repeats)
}

// release does one repeat of an action.
func (g *Game) release(by origin, action *actionRule) {
	action = action.variants.pick(by.draw, action)
	if g.foresight.on {
		g.releaseForeseen(by, action)
		return
	}
	at := g.aimOf(by, action)
	if a := by.body; a != nil {
		a.standsUntil = max(a.standsUntil, g.tick+action.Stand)
		if !a.friendly {
			a.facing = at.heading
		}
	}
	if g.onRelease != nil {
		g.onRelease(by, action, at)
	}
	action.does.release(g, by, at)
}

// playShot plays a tick of the timeline of a shot or a zone. That begins in the tick after its launch.
func (g *Game) playShot(h *hazard, line *timeline) {
	if now := h.age - 1; now >= h.wakes {
		by := origin{shot: h, draw: forRange.Draws(g.seed).With(int64(h.draw))}
		h.wakes = now + g.playTimeline(line, now, by)
	}
}
