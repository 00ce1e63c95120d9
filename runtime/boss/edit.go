package boss

import (
	"slices"

	"playbench/runtime/boss/internal/rules"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// SetFight carries the run on with edited content. Bodies keep the damage that
// they have taken, though an edit never kills one, and whatever has lost its
// content disappears. If the phase being fought is gone, it returns a
// locale.Message and changes nothing.
func (g *Game) SetFight(f *Fight) error {
	if boss := g.find(g.boss); boss != nil && f.phases().Find(boss.kind.Phase) == nil {
		return locale.M("boss.phase-gone", locale.String("ID", string(boss.kind.Phase)))
	}
	g.useFight(f)
	g.notices = 0
	g.reread()
	return nil
}

// SetAids changes the aids from the next tick on.
func (g *Game) SetAids(aids Aids) {
	if g.aids = aids; aids.NoMinions {
		g.actors = slices.DeleteFunc(g.actors, func(a actor) bool { return a.fromWave })
	}
	g.reread()
}

// Reseed makes the draws still to come those of another seed. The phases keep
// their order once the boss has appeared.
func (g *Game) Reseed(seed uint64) {
	if g.seed = seed; g.boss == 0 {
		g.shuffle = seed
		g.reread()
	}
}

// reread opens a new book, and finds every live thing's content in it by id.
func (g *Game) reread() {
	g.openBook()
	for i := range g.actors {
		g.rebind(&g.actors[i])
	}
	g.actors = slices.DeleteFunc(g.actors, func(a actor) bool { return a.kind == nil })
	for i := range g.hazards {
		g.hazards[i].action = g.book.Action(g.hazards[i].action)
	}
	g.hazards = slices.DeleteFunc(g.hazards, func(h hazard) bool { return h.action == nil })
	g.quarry.stale = true
}

func (g *Game) rebind(a *actor) {
	old, casts := a.kind, a.casts
	if a.kind = g.book.Kind(old.Key); a.kind == nil {
		return
	}
	if !a.gone() {
		a.wounds = min(a.wounds, a.kind.Health-1)
	}
	a.box.Half, a.swinging = a.kind.Half, a.swinging && a.kind.Basic != nil
	g.fight.walls.Settle(&a.box)
	a.casts = [content.MaxSkills]cast{}
	for i := range a.kind.Skills {
		if was := old.SkillIndex(a.kind.Skills[i].ID); was >= 0 {
			a.casts[i] = casts[was]
		}
	}
	if !slices.ContainsFunc(a.kind.Skills, func(s rules.Skill) bool { return s.Hides }) {
		a.hiddenUntil = 0
	}
	if r := &a.rush; r.action != nil && r.skill < 0 {
		r.action = &g.book.Dash
	} else if r.action != nil {
		if r.skill, r.action = a.kind.SkillIndex(r.action.Skill), g.book.Action(r.action); r.action == nil || r.skill < 0 {
			*r = rush{}
		}
	}
}
