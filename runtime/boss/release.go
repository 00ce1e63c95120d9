package boss

import (
	"playbench/runtime/boss/internal/rules"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// release does one repeat of an action.
func (g *Game) release(a *actor, skill int, action *rules.Action) {
	point, heading := g.aimOf(a, skill, action)
	a.standsUntil = max(a.standsUntil, g.tick+action.Stand)
	if !a.friendly {
		a.facing = heading
	}
	switch action.Verb {
	case rules.Projectile:
		for n := range action.Count {
			way := shotHeading(action, heading, n)
			if !g.launch(a, hazard{action: action, at: a.box.Edge(way), heading: way}) {
				break
			}
		}
	case rules.Area:
		g.launch(a, hazard{action: action, at: point})
	case rules.Cone:
		g.launch(a, hazard{action: action, at: cover(a.box, action, point, heading).Origin.Centre, heading: heading})
	case rules.Beam, rules.SelfDestruct:
		g.blast(action, cover(a.box, action, point, heading), g.blowOf(a))
		a.dead = a.dead || action.Verb == rules.SelfDestruct && !a.remains
	case rules.Touch:
		g.touch(a, action)
	case rules.Charge, rules.Dash:
		if !g.pinned(a) {
			a.rush = rush{action: action, heading: heading, skill: skill}
		}
	case rules.Summon:
		g.summon(a, action, point, heading)
	case rules.Vanish:
		if a.hiddenUntil = g.tick + action.Duration; action.Duration == 0 {
			a.hiddenUntil = never
		}
		g.report(Event{Kind: EventVanish, Color: a.kind.Color, At: a.box.Centre})
	case rules.Nothing:
	}
}

// shotHeading spreads shots evenly about the aim. A full ring starts at the aim.
func shotHeading(action *rules.Action, aim plane.Direction, n int) plane.Direction {
	switch count := plane.Angle(action.Count); {
	case count == 1:
		return aim
	case action.Spread >= plane.FullTurn:
		return aim.Turned((plane.FullTurn * plane.Angle(n) / count).Direction())
	default:
		return aim.Turned((action.Spread*plane.Angle(n)/(count-1) - action.Spread/2).Direction())
	}
}

// cover is the region that an action will reach. Warnings show the same region that hits use.
func cover(caster plane.Box, action *rules.Action, point plane.Vec, heading plane.Direction) plane.Shape {
	edge := plane.Box{Centre: caster.Edge(heading)}
	switch action.Verb {
	case rules.Projectile:
		return plane.Shape{Form: plane.Line, Origin: edge, Heading: heading, Reach: action.Reach, HalfWidth: max(action.Half.X, action.Half.Y)}
	case rules.Beam:
		return plane.Shape{Form: plane.Line, Origin: edge, Heading: heading, Reach: action.Reach, HalfWidth: action.Half.Y}
	case rules.Cone:
		if action.Spread >= plane.FullTurn {
			edge.Centre = caster.Centre
		}
		return plane.Shape{Form: plane.Fan, Origin: edge, Heading: heading, Reach: action.Reach, Opening: (action.Spread / 2).Direction()}
	case rules.Area:
		return plane.Shape{Origin: plane.Box{Centre: point}, Reach: action.Reach}
	case rules.Charge:
		return plane.Shape{
			Form: plane.Line, Origin: plane.Box{Centre: caster.Centre}, Heading: heading,
			Reach: min(action.Stride*plane.Length(action.Duration), 5000*plane.P), HalfWidth: action.Reach,
		}
	case rules.Dash:
		return plane.Shape{Origin: plane.Box{Centre: caster.Centre.Add(heading.Times(action.Reach)), Half: caster.Half}}
	case rules.Summon:
		return plane.Shape{Origin: plane.Box{Centre: summonPlace(caster, action, point, heading, 0), Half: action.Unit.Half}}
	default:
		return plane.Shape{Origin: caster, Reach: action.Reach}
	}
}

// shownShots is the most shots of one release that each get a line. More are shown as a fan.
const shownShots = 24

// foretell appends the warnings of an action that has yet to be released.
func foretell(to []Warning, w Warning, caster plane.Box, action *rules.Action, point plane.Vec, heading plane.Direction) []Warning {
	w.Sign, w.Shape = SignStrike, cover(caster, action, point, heading)
	switch action.Verb {
	case rules.Nothing:
		return to
	case rules.Projectile:
		if w.Sign = SignPath; action.Count > shownShots {
			w.Shape.Form, w.Shape.Origin.Centre, w.Shape.Opening = plane.Fan, caster.Centre, (action.Spread / 2).Direction()
			break
		}
		for n := range action.Count {
			w.Shape = cover(caster, action, point, shotHeading(action, heading, n))
			to = append(to, w)
		}
		return to
	case rules.Cone, rules.Charge, rules.Area:
		w.Sign = SignPath
	case rules.Dash, rules.Summon, rules.Vanish:
		w.Sign = SignPlace
	case rules.Touch:
		if action.Whom != content.WhomFoes {
			w.Sign, w.Shape.Reach = SignPlace, 0
		} else if action.Reach == 0 { // It reaches anywhere, so mark its victim.
			w.Sign, w.Shape = SignPlace, plane.Shape{Origin: plane.Box{Centre: point}, Reach: 20 * plane.P}
		}
	default:
	}
	return append(to, w)
}

// blast hits every foe in a region at once.
func (g *Game) blast(action *rules.Action, region plane.Shape, from blow) {
	g.report(Event{Kind: EventBlast, Color: action.Color, Shape: region})
	foes := g.foes(from.friendly)
	for i := range foes {
		if foe := &foes[i]; foe.friendly != from.friendly && g.exposed(foe) && region.Touches(foe.box) {
			g.strike(foe, &action.Strike, from)
		}
	}
}

func (g *Game) touch(a *actor, action *rules.Action) {
	reaches := func(b *actor) bool { return action.Reach == 0 || a.box.Within(b.box, action.Reach) }
	switch action.Whom {
	case content.WhomSelf:
		g.heal(a, action.Heal)
	case content.WhomLeader:
		if a.friendly {
			g.heal(&g.actors[0], action.Heal)
		} else if boss := g.find(g.boss); boss != nil {
			g.heal(boss, action.Heal)
		}
	case content.WhomAllies:
		for i := range g.actors {
			if ally := &g.actors[i]; ally != a && ally.friendly == a.friendly && reaches(ally) {
				g.heal(ally, action.Heal)
			}
		}
	default:
		foes := g.foes(a.friendly)
		for i := range foes {
			if foe := &foes[i]; foe.friendly != a.friendly && g.targetable(foe) && reaches(foe) {
				g.strike(foe, &action.Strike, g.blowOf(a))
			}
		}
	}
}

// summonPlace puts several summons in a ring, about the aim or the caster.
func summonPlace(caster plane.Box, action *rules.Action, point plane.Vec, heading plane.Direction, n int) plane.Vec {
	about := plane.Box{Centre: caster.Centre, Half: caster.Half.Add(action.Unit.Half)}
	if action.AtAim {
		if action.Count == 1 {
			return point
		}
		about = plane.Box{Centre: point, Half: action.Unit.Half.Times(3)}
	}
	return about.Edge(heading.Turned((plane.FullTurn * plane.Angle(n) / plane.Angle(action.Count)).Direction()))
}

func (g *Game) summon(a *actor, action *rules.Action, point plane.Vec, heading plane.Direction) {
	for n := range action.Count {
		unit := g.bear(action.Unit, summonPlace(a.box, action, point, heading, n), a.friendly)
		if unit == nil {
			return
		}
		unit.summoner = a.serial
		g.report(Event{Kind: EventSummon, Unit: action.Unit.Unit, Color: action.Unit.Color, At: unit.box.Centre})
	}
}
