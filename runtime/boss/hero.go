package boss

import (
	"image"
	"math"
	"slices"

	"playbench/runtime/boss/internal/terrain"
	"playbench/runtime/boss/plane"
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
func (g *Game) HeroStruck() bool {
	for i := range g.events {
		e := &g.events[i]
		if (e.Kind == EventDamage || e.Kind == EventRoot || e.Kind == EventPull) && e.Target == "hero" {
			return true
		}
	}
	return false
}

// UnderAttack reports whether an enemy is in the midst of an attack, or something that one has thrown is left.
func (g *Game) UnderAttack() bool {
	for i := range g.actors {
		if a := &g.actors[i]; !a.friendly && (a.swinging && !a.landed || a.casting()) {
			return true
		}
	}
	return slices.ContainsFunc(g.hazards, func(h hazard) bool { return !h.from.friendly })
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
