package boss

import (
	"cmp"
	"math"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// spreadRadius is the furthest from its corner that the handle of an angle lies.
const spreadRadius = 110 * plane.P

// Handles is what an author can drag of the part of a phase, a unit or the hero that is being edited.
type Handles struct {
	List   []Handle
	Places []PlaceHandle
	// Regions is what that part would cover if it were used now, and Lines the ways of routes and of shots that bend.
	Regions []plane.Shape
	Lines   [][]plane.Vec
	// StandIn, unless nil, takes the place of a caster that is not in the arena.
	StandIn *Body
}

// Handle is the end of a line that shows a number of the content.
type Handle struct {
	Path     content.Path
	From, At plane.Vec
	// Measure grows in proportion to the number, as the run has it, if the line ends at another point.
	Measure func(plane.Vec) float64
}

// adjustable is a behaviour that has handles.
type adjustable interface {
	handles(h handleMaker, at aim)
}

// Handles returns those of a selected action, pattern, skill, part, step of a sequence or caster. It changes nothing.
func (g *Game) Handles(selected content.Path) (all Handles) {
	skill := g.skillOf(selected)
	caster, live := g.casterOf(cmp.Or(skill, selected))
	if caster == nil {
		return all
	}
	if !live {
		all.StandIn = &Body{Path: caster.kind.Path, Box: caster.box, Sprite: caster.kind.Sprite}
	}
	h := handleMaker{&all, caster.kind.Path, g.fight.Size()}
	i := slices.IndexFunc(caster.kind.Skills, func(s skillRule) bool { return s.Path.Contains(cmp.Or(skill, selected)) })
	switch {
	case i >= 0:
		g.skillHandles(h, *caster, i, selected)
	case caster.kind.Path == content.BossHeroPath:
		h.around("punchRange", caster.box, caster.kind.Basic.Range)
	case h.owner.Join("sequence").Contains(selected):
		g.sequenceHandles(h, caster, selected)
	case h.owner.Join("parts").Contains(selected):
		g.partHandles(h, caster)
	default:
		g.partHandles(h, caster)
		if basic := caster.kind.Basic; basic != nil {
			h.of(basic.Path).around("range", caster.box, basic.Range)
		}
	}
	return all
}

// skillOf returns a skill that plays the selected pattern, one of a caster in the arena if it can. It is empty for anything else.
func (g *Game) skillOf(selected content.Path) content.Path {
	if !content.PatternsPath.Contains(selected) {
		return ""
	}
	var kinds []*actorKind
	for i := range g.actors {
		if kind := g.actors[i].kind; !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	kinds = append(kinds, g.rules.Phases...)
	for _, wave := range g.rules.Waves {
		kinds = append(kinds, wave.Kind)
	}
	for _, kind := range kinds {
		for i := range kind.Skills {
			if skill := &kind.Skills[i]; skill.actionAt(selected.Head(2)+"/actions/0") != nil {
				return skill.Path
			}
		}
	}
	return ""
}

// casterOf returns the actor whose content holds a path, or else one that is no part of the run, or nil.
func (g *Game) casterOf(selected content.Path) (caster *actor, live bool) {
	for i := range g.actors {
		a := &g.actors[i]
		if a.kind.Path.Contains(selected) && !a.gone() && (caster == nil || a.casting() && !caster.casting()) {
			caster = a
		}
	}
	if caster == &g.actors[0] {
		return g.heroWith(selected), true
	}
	if caster != nil {
		return caster, true
	}
	var key kindKey
	if unit, ok := content.Get[content.Unit](g.fight.Project, selected.Head(2)); ok {
		key.Unit = unit.ID
	} else if i := slices.IndexFunc(g.rules.Phases, func(k *actorKind) bool { return k.Path.Contains(selected) }); i >= 0 {
		key = g.rules.Phases[i].kindKey
	} else {
		return nil, false
	}
	caster = &actor{box: plane.Box{Centre: g.fight.entrance}}
	if boss := g.find(g.boss); boss != nil && key.Unit == "" {
		caster.box = boss.box
	}
	caster.begin(newRuleSet(g.fight, g.ranks, Aids{}, g.Factor).kind(key), g.tick) // The run's own set must not grow.
	return caster, false
}

// heroWith returns a copy of the hero that has the selected skill, even if it has yet to learn it.
func (g *Game) heroWith(selected content.Path) *actor {
	hero, kind := g.actors[0], *g.actors[0].kind
	skill, ok := content.Get[content.Skill](g.fight.Project, selected.Head(3))
	if ok && kind.skillIndex(skill.ID) < 0 {
		kind.Skills = []skillRule{newRuleSet(g.fight, g.ranks, Aids{}, g.Factor).compiler(kindKey{}).heroSkill(&skill)}
		hero.kind, hero.casts = &kind, [content.MaxSkills]cast{}
	}
	return &hero
}

// handleMaker adds handles for the numbers below a path, which each method takes as a relative path.
type handleMaker struct {
	*Handles
	owner content.Path
	arena plane.Vec
}

func (h handleMaker) of(owner content.Path) handleMaker {
	h.owner = owner
	return h
}

func (h handleMaker) add(number content.Path, from, at plane.Vec, measure func(plane.Vec) float64) {
	h.List = append(h.List, Handle{h.owner + "/" + number, from, at, measure})
}

// along is a length in one direction.
func (h handleMaker) along(number content.Path, from plane.Vec, heading plane.Direction, length plane.Length) {
	h.add(number, from, from.Add(heading.Times(length)), func(to plane.Vec) float64 {
		return heading.Along(to.Sub(from)).Pixels()
	})
}

// across is the width of a strip.
func (h handleMaker) across(number content.Path, strip plane.Shape) {
	from := strip.Origin.Centre.Add(strip.Heading.Times(min(strip.Reach/2, spreadRadius)))
	h.along(number, from, strip.Heading.Turned((90 * plane.Degree).Direction()), strip.HalfWidth)
}

// around is a gap on every side of a box. Its handle is on the side where the arena has more room.
func (h handleMaker) around(number content.Path, box plane.Box, gap plane.Length) {
	side := plane.Direction{X: plane.Unit}
	if box.Centre.X > h.arena.X/2 {
		side.X = -side.X
	}
	h.Regions = append(h.Regions, plane.Around(box, gap))
	h.add(number, box.Edge(side), box.Edge(side).Add(side.Times(gap)), func(to plane.Vec) float64 {
		return max(plane.P, box.Gap(plane.Box{Centre: to})).Pixels()
	})
}

// limit is a gap for which 0 means that there is none.
func (h handleMaker) limit(number content.Path, box plane.Box, gap plane.Length) {
	if gap > 0 {
		h.around(number, box, gap)
	}
}

// spread is an angle that opens evenly about a heading.
func (h handleMaker) spread(number content.Path, from plane.Vec, heading plane.Direction, reach plane.Length, angle plane.Angle) {
	side := heading.Turned((angle / 2).Direction())
	h.add(number, from, from.Add(side.Times(min(reach*2/3, spreadRadius))), func(to plane.Vec) float64 {
		way := to.Sub(from)
		return 2 * math.Abs(math.Atan2(float64(heading.Across(way)), float64(heading.Along(way)))) * 180 / math.Pi
	})
}

// angle is one that is written so in the content, and makes a line from a point have a heading.
func (h handleMaker) angle(number content.Path, from plane.Vec, heading plane.Direction, written plane.Angle) {
	h.add(number, from, from.Add(heading.Times(spreadRadius/2)), func(to plane.Vec) float64 {
		turn := (to.Sub(from).Direction().Angle() - heading.Angle()).Shortest()
		return float64(written+turn) / float64(plane.Degree)
	})
}
