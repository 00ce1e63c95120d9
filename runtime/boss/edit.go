package boss

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// SetFight carries the run on with edited content, under any new ids. Bodies keep the damage that
// they have taken, though an edit never kills one, and whatever has lost its
// content disappears. If the phase being fought is gone, it returns a
// locale.Message and changes nothing.
func (g *Game) SetFight(f *Fight, renames content.Renames) error {
	boss := g.find(g.boss)
	if boss != nil && f.phases().Find(g.renamedPhase(renames, boss.kind.Phase)) == nil {
		return locale.M("boss.phase-gone", locale.String("ID", string(boss.kind.Phase)))
	}
	if renames.Any() {
		g.follow(renames)
	}
	g.useFight(f)
	g.notices = 0
	g.reloadRules()
	return nil
}

// SetAids changes the aids from the next tick on.
func (g *Game) SetAids(aids Aids) {
	g.aids = aids
	if aids.NoMinions {
		g.actors = slices.DeleteFunc(g.actors, func(a actor) bool { return a.fromWave })
	}
	g.reloadRules()
}

// Reseed makes the draws still to come those of another seed. The phases keep
// their order once the boss has appeared.
func (g *Game) Reseed(seed uint64) {
	g.seed = seed
	if g.boss == 0 {
		g.shuffle = seed
		g.reloadRules()
	}
}

// reloadRules compiles the rules again, and finds every live thing's content in them by id.
func (g *Game) reloadRules() {
	g.compileRules()
	if boss := g.find(g.boss); boss != nil {
		edited := g.rules.kind(boss.kind.kindKey)
		g.renumberParts(boss.kind.Parts, edited.Parts)
		if !slices.EqualFunc(boss.kind.Sequence, edited.Sequence, sameKindOfStep) {
			g.steps = nil
		}
	}
	for i := range g.actors {
		g.rebind(&g.actors[i])
	}
	g.actors = slices.DeleteFunc(g.actors, func(a actor) bool { return a.kind == nil })
	for i := range g.hazards {
		h := &g.hazards[i]
		h.action, h.wakes = g.rules.sameAction(h.action), 0
		h.motion.curve = g.rules.sameAction(h.motion.curve)
	}
	g.hazards = slices.DeleteFunc(g.hazards, func(h hazard) bool { return h.action == nil })
	g.fitParts()
	g.addSpawned()
	g.nearestEnemy.known = false
}

func (g *Game) rebind(a *actor) {
	old, casts := a.kind, a.casts
	a.kind = g.rules.kind(old.kindKey)
	if a.kind == nil {
		return
	}
	if !a.gone() {
		a.damage = min(a.damage, a.kind.Health-1)
	}
	a.swinging = a.swinging && a.kind.Basic != nil
	a.box.Half, a.motion.curve = a.kind.Half, g.rules.sameAction(a.motion.curve)
	g.fight.walls.Settle(&a.box)
	a.casts = [content.MaxSkills]cast{}
	for i := range a.kind.Skills {
		if was := old.skillIndex(a.kind.Skills[i].ID); was >= 0 {
			a.casts[i] = casts[was]
		}
	}
	if !slices.ContainsFunc(a.kind.Skills, func(s skillRule) bool { return s.Hides }) {
		a.hiddenUntil = 0
	}
	if r := &a.rush; r.action != nil && r.skill < 0 {
		r.action = g.rules.Dash
	} else if r.action != nil {
		r.skill = a.kind.skillIndex(r.action.Skill)
		r.action = g.rules.sameAction(r.action)
		if r.action == nil || r.skill < 0 {
			*r = rush{}
		}
	}
}
