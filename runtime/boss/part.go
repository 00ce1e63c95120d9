package boss

import (
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// partRule is a content.Part. Its Kind is nil if its unit is gone.
type partRule struct {
	ID            content.ID[content.Part]
	Path          content.Path
	Kind          *actorKind
	Offset        plane.Vec
	Role          content.PartRole
	Staggers      content.Ticks
	Damage        content.Decimal // per cent
	OnlyStaggered bool
}

// partSet has a bit for each part of a phase.
type partSet uint16

// bossState is what only the boss has. Each phase begins it anew.
type bossState struct {
	// fitted is the parts that have entered, and broken those of them that have died.
	fitted, broken partSet
	// strain is the damage taken since the last stagger.
	strain         int64
	staggeredUntil content.Ticks
	steps          []stepState
}

func (c *compiler) parts(phase *content.Phase) {
	for i, part := range phase.Parts[:min(len(phase.Parts), content.MaxParts)] {
		rule := partRule{
			ID: part.ID, Path: c.kind.Path.Join("parts", string(part.ID)),
			Offset: plane.Vec{X: lengthOf(part.X), Y: lengthOf(part.Y)},
			Role:   part.Role, Staggers: content.TicksOf(part.Staggers), Damage: part.Damage, OnlyStaggered: part.OnlyStaggered,
		}
		if part.Unit != "" {
			rule.Kind = c.rules.kind(kindKey{Phase: phase.ID, Unit: part.Unit})
		}
		if rule.Kind != nil && part.Role == content.PartShield {
			c.kind.Shields |= 1 << i
		}
		c.kind.Parts = append(c.kind.Parts, rule)
	}
	if s := phase.Stagger; s != nil {
		c.kind.StaggerAfter, c.kind.StaggerFor = max(1, c.whole(s.After)), c.ticks(s.Time)
	}
}

// renumberParts follows the parts, living or broken, to their places in an edited list. Those that it lacks leave.
func (g *Game) renumberParts(old, edited []partRule) {
	placeOf := func(i int) int {
		if i < len(edited) && edited[i].ID == old[i].ID { // A file may have an id twice.
			return i
		}
		return slices.IndexFunc(edited, func(part partRule) bool { return part.ID == old[i].ID })
	}
	var broken partSet
	for i := range old {
		if now := placeOf(i); now >= 0 && g.broken&(1<<i) != 0 {
			broken |= 1 << now
		}
	}
	g.broken = broken
	for i := range g.actors {
		if a := &g.actors[i]; a.part > 0 {
			a.part = uint8(placeOf(int(a.part)-1) + 1)
			if a.part == 0 {
				a.leave()
			}
		}
	}
}

// fitParts gives the boss the parts that it has yet to get, and takes away those whose unit an edit has changed.
func (g *Game) fitParts() {
	boss := g.find(g.boss)
	if boss == nil {
		return
	}
	parts := boss.kind.Parts
	for i := range g.actors {
		a := &g.actors[i]
		if n := int(a.part) - 1; n >= 0 && (parts[n].Kind == nil || parts[n].Kind.Unit != a.kind.Unit) {
			a.leave()
		} else if n >= 0 {
			a.box.Centre = boss.box.Centre.Add(parts[n].Offset)
		}
	}
	g.fitted = g.broken
	for i := range g.actors {
		if a := &g.actors[i]; a.part > 0 {
			g.fitted |= 1 << (a.part - 1)
		}
	}
	for i := range parts {
		if parts[i].Kind == nil || g.fitted&(1<<i) != 0 {
			continue
		}
		if a := g.spawn(parts[i].Kind, boss.box.Centre, false); a != nil {
			a.part, a.born, a.box.Centre = uint8(i+1), max(boss.born, g.tick), boss.box.Centre.Add(parts[i].Offset)
			g.fitted |= 1 << i
		}
	}
}

// leave takes an actor out of the fight without a death.
func (a *actor) leave() {
	a.part, a.dead, a.remains, a.swinging = 0, false, true, false
	a.casts = [content.MaxSkills]cast{}
}

// removeParts ends the parts of a phase that has ended.
func (g *Game) removeParts() {
	for i := range g.actors {
		if a := &g.actors[i]; a.part > 0 {
			g.endHolds(a)
			a.leave()
		}
	}
	g.bossState = bossState{}
}

// partOf returns the boss and the rule of one of its parts.
func (g *Game) partOf(a *actor) (*actor, *partRule) {
	boss := g.find(g.boss)
	return boss, &boss.kind.Parts[a.part-1]
}

// partID is empty unless a is a part.
func (g *Game) partID(a *actor) content.ID[content.Part] {
	if a.part == 0 {
		return ""
	}
	_, part := g.partOf(a)
	return part.ID
}

// followBoss puts a part in its place.
func (g *Game) followBoss(a *actor) {
	boss, part := g.partOf(a)
	a.box.Centre, a.rush, a.shove = boss.box.Centre.Add(part.Offset), rush{}, shove{}
}

func (g *Game) breakPart(a *actor) {
	boss, part := g.partOf(a)
	g.broken |= 1 << (a.part - 1)
	a.part = 0
	g.stagger(boss, part.Staggers)
	boss.trigger(content.TriggerPartBreaks)
}

// shielded reports whether a is the boss, and a part that shields it lives.
func (g *Game) shielded(a *actor) bool {
	return a.kind.Shields&g.fitted&^g.broken != 0 && a.serial == g.boss
}

// closed reports whether a is a weak point that cannot be hit now.
func (g *Game) closed(a *actor) bool {
	if a.part == 0 {
		return false
	}
	_, part := g.partOf(a)
	return part.Role == content.PartWeak && part.OnlyStaggered && !g.staggered(a)
}

// headsForWeakPoint reports whether a shot is on its way to an open weak point. It then flies over the boss's body.
func (g *Game) headsForWeakPoint(at plane.Vec, heading plane.Direction) bool {
	if g.fitted == 0 {
		return false
	}
	for i := range g.actors {
		a := &g.actors[i]
		if a.part == 0 || !g.exposed(a) {
			continue
		}
		_, part := g.partOf(a)
		to, radius := a.box.Centre.Sub(at), min(a.box.Half.X, a.box.Half.Y)
		if aside := heading.Across(to); part.Role == content.PartWeak && heading.Along(to) > 0 && max(aside, -aside) <= radius {
			return true
		}
	}
	return false
}

func (g *Game) staggered(a *actor) bool {
	return g.tick < g.staggeredUntil && (a.serial == g.boss || a.part > 0)
}

// strainBoss counts damage towards the next stagger.
func (g *Game) strainBoss(boss *actor, damage int64) {
	if boss.kind.StaggerAfter == 0 || g.staggered(boss) {
		return
	}
	g.strain += damage
	if g.strain >= boss.kind.StaggerAfter {
		g.stagger(boss, boss.kind.StaggerFor)
	}
}

// stagger breaks off all that the boss and its parts are doing.
func (g *Game) stagger(boss *actor, time content.Ticks) {
	if time == 0 {
		return
	}
	g.strain, g.staggeredUntil = 0, max(g.staggeredUntil, g.tick+1+time)
	g.report(Event{Kind: EventStagger, Time: time, Color: boss.kind.Color, At: boss.box.Centre})
	for i := range g.actors {
		a := &g.actors[i]
		if !g.staggered(a) {
			continue
		}
		a.swinging, a.rush, a.moved = false, rush{}, plane.Vec{}
		a.stopGliding()
		for j := range a.casts {
			a.casts[j].running = false
		}
	}
}

// isPart reports whether any phase has a unit as a part.
func (r *ruleSet) isPart(unit content.ID[content.Unit]) bool {
	return slices.ContainsFunc(r.boss.Phases, func(phase *content.Phase) bool {
		return slices.ContainsFunc(phase.Parts, func(part *content.Part) bool { return part.Unit == unit })
	})
}
