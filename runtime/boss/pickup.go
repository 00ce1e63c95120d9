package boss

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// pickupReach is how near the hero must come to a pickup.
	pickupReach = 8 * plane.P
	// drawnStride is how far experience flies toward the hero in a tick.
	drawnStride = 4 * plane.P
)

// drop leaves a slain unit's healing and experience.
func (g *Game) drop(unit *actor) {
	kind, at := unit.kind, unit.box.Centre
	draw := forDrop.Draws(g.seed).With(int64(unit.serial))
	if draw.Below(int64(100*content.One)) < int64(kind.Drop.Chance) && len(g.pickups) < maxPickups {
		g.pickups = append(g.pickups, Pickup{At: at, Sprite: kind.Drop.Sprite, Left: kind.Drop.Lasts, heal: kind.Drop.Heal})
	}
	switch growth := g.fight.Boss.Growth; {
	case growth == nil || kind.Experience == 0:
	case len(g.pickups) < maxPickups/2: // It never fades, so it must leave room for healing.
		g.pickups = append(g.pickups, Pickup{At: at, Sprite: growth.Sprite, Left: never, Experience: kind.Experience})
	default:
		g.gain(kind.Experience)
	}
}

// collectPickups gives the hero the experience underfoot, and the healing if it is hurt.
func (g *Game) collectPickups() {
	hero, kept := &g.actors[0], 0
	for i := range g.pickups {
		p := &g.pickups[i]
		p.Left--
		switch place := (plane.Box{Centre: p.At}); {
		case p.Experience > 0 && hero.box.Within(place, pickupReach):
			g.gain(p.Experience)
		case p.Experience == 0 && hero.damage > 0 && hero.box.Within(place, pickupReach):
			g.heal(hero, p.heal)
		case p.Left > 0:
			growth := g.fight.Boss.Growth
			if p.Experience > 0 && growth != nil && hero.box.Within(place, lengthOf(growth.Reach)) {
				p.At = p.At.Add(hero.box.Centre.Sub(p.At).Direction().Times(drawnStride))
			}
			if kept != i {
				g.pickups[kept] = *p
			}
			kept++
		}
	}
	g.pickups = g.pickups[:kept]
}
