package boss

import (
	"image"
	"math"
	"slices"

	"playbench/runtime/boss/internal/terrain"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// These tell a search how the hero stands, more cheaply than [Game.Look] does.

// HeroAt is the hero's centre.
func (g *Game) HeroAt() plane.Vec { return g.actors[0].box.Centre }

// HeroMayDash reports whether a dash would begin in the next tick.
func (g *Game) HeroMayDash() bool {
	hero := &g.actors[0]
	return g.dashCooldownLeft() == 0 && !g.pinned(hero) && hero.rush.action == nil
}

// HeroStruck reports whether the last tick hurt, held or pulled the hero.
func (g *Game) HeroStruck() bool { return g.HeroStruckBy() != "" }

// HeroStruckBy is the By of the first [Event] of the last tick that did so, or empty.
func (g *Game) HeroStruckBy() string {
	for i := range g.events {
		e := &g.events[i]
		if (e.Kind == EventDamage || e.Kind == EventRoot || e.Kind == EventPull) && e.Target == "hero" {
			return e.By
		}
	}
	return ""
}

// UnderAttack reports whether an enemy is in the midst of an attack, or something that one has thrown is left.
func (g *Game) UnderAttack() bool {
	for i := range g.actors {
		if a := &g.actors[i]; !a.friendly && g.attacking(a) {
			return true
		}
	}
	return slices.ContainsFunc(g.hazards, func(h hazard) bool { return !h.from.friendly })
}

// AttacksBegun lists the paths of the skills and basic attacks that enemies began in the last tick.
func (g *Game) AttacksBegun() (all []content.Path) {
	for i := range g.actors {
		a := &g.actors[i]
		if a.friendly {
			continue
		}
		for j := range a.kind.Skills {
			if c := &a.casts[j]; c.used && c.started == g.tick-1 {
				all = append(all, a.kind.Skills[j].Path)
			}
		}
		if a.kind.Basic != nil && a.swung == g.tick-1 {
			all = append(all, a.kind.Basic.Path)
		}
	}
	return all
}

// StandHero leaves a run that has not begun as if its [Setup] had stood the hero at a point. That saves compiling its rules.
func (g *Game) StandHero(at plane.Vec) {
	g.actors[0].box.Centre = g.fight.bounds().Nearest(at)
	g.fight.walls.Settle(&g.actors[0].box)
}

// ShieldHero leaves the run as if its [Setup] had kept the hero safe for so long from now, and no longer.
func (g *Game) ShieldHero(time content.Ticks) { g.safeUntil = g.tick + time }

// IsolateNextAttack clears away all that has been thrown, and lets only the attacks that begin in the next tick
// do anything. The others still take their time. No replay has it: it is for a clone, to learn whose a hit is.
func (g *Game) IsolateNextAttack() {
	g.isolated, g.hazards = g.tick+1, g.hazards[:0]
	for i := range g.actors {
		g.actors[i].rush = rush{}
	}
}

// counts reports whether an attack that began in a tick does anything.
func (g *Game) counts(began content.Ticks) bool { return g.isolated == 0 || began == g.isolated-1 }

func (g *Game) attacking(a *actor) bool {
	for i := range a.kind.Skills {
		if c := &a.casts[i]; (c.running || c.pending > 0) && g.counts(c.started) {
			return true
		}
	}
	return a.swinging && !a.landed && g.counts(a.swung)
}

// StandingPlaces spreads about so many points evenly over the cells that the hero can reach.
func (f *Fight) StandingPlaces(about int) (places []plane.Vec) {
	size, reachable := f.Arena.Cells.Size(), f.Project.Reachable(f.Arena)
	var cells []image.Point
	for y := range size.Y {
		for x := range size.X {
			if cell := image.Pt(x, y); reachable(cell) {
				cells = append(cells, cell)
			}
		}
	}
	apart := max(1, int(math.Round(math.Sqrt(float64(len(cells))/float64(about)))))
	for _, cell := range cells {
		if offset := cell.Sub(f.Arena.Start.Point()); offset.X%apart == 0 && offset.Y%apart == 0 {
			places = append(places, terrain.Centre(cell.X, cell.Y))
		}
	}
	return places
}
