package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// longestWay is how much of a shot's flight a warning shows, and shortestWay how much once mostForeseen is used up.
	longestWay, shortestWay = 3 * content.Second, content.Second / 6
	// mostForeseen is how many ticks of flight one look plays ahead, for all its warnings together.
	mostForeseen = 8192
	// mostWays is how many shots of a volley show their ways. Those of a larger one are picked evenly.
	mostWays = 48
)

// foresight flies a shot ahead of its release by the rules of the run, while all else stands still.
type foresight struct {
	// on is set meanwhile. Nothing is then hit, and nothing released but what steers or ends the shot.
	on    bool
	left  int // of mostForeseen
	shot  hazard
	trail plane.Trail
}

// foresee flies a hazard that is no part of the run for some ticks, and returns its way. That is good until the next call.
func (g *Game) foresee(h *hazard, ticks content.Ticks) []plane.Vec {
	f, notices := &g.foresight, g.notices
	f.on, f.trail.Corners = true, f.trail.Corners[:0]
	g.releases = maxReleases - int(ticks)*content.MaxActions // A timeline that is busier than that is cut short.
	f.trail.Add(h.at)
	for lasts := true; lasts && h.age <= ticks; h.age++ {
		lasts = h.action.lingers.advance(g, h)
		f.trail.Add(h.at)
	}
	f.on, f.left, g.notices = false, f.left-int(h.age), notices
	return f.trail.Corners
}

// releaseForeseen is what is left of a release while a shot is foreseen.
func (g *Game) releaseForeseen(by origin, action *actionRule) {
	if action.Steers {
		action.does.release(g, by, g.aimOf(by, action))
	}
	by.shot.ended = by.shot.ended || action.Ends
}

// appendWarnings appends those of one release. All of w is set but its Sign and Shape.
func (g *Game) appendWarnings(s *Scene, w Warning, by origin, action *actionRule, at aim) {
	p, isShot := action.does.(*projectile)
	if !isShot || !p.bends() {
		s.Warnings = action.does.warn(s.Warnings, w, at)
		return
	}
	f, ways := &g.foresight, min(p.count, mostWays)
	ticks := min(max(content.Ticks(f.left/2/ways), shortestWay), longestWay)
	bearing, added := at.bearing(), p.addedSpeed(by)
	for i := range ways {
		n := i * (p.count - 1) / max(1, ways-1)
		f.shot = by.newHazard(p.shot(at, n))
		p.setOut(&f.shot, at, n, bearing, added)
		way := g.foresee(&f.shot, ticks)
		first := way[min(1, len(way)-1)].Sub(way[0])
		w.Way = nil
		if len(way) > 2 {
			s.corners = append(s.corners, way...)
			w.Way = s.corners[len(s.corners)-len(way):]
		}
		s.Warnings = append(s.Warnings, w.of(SignPath, plane.Strip(way[0], first.Direction(), first.Len(), p.shape.halfWidth())))
	}
}
