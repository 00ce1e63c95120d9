package boss

import (
	"slices"

	"playbench/runtime/content"
)

// follow gives everything in the run the ids that its content has after some renames. The kinds
// and actions that it makes are only for [Game.reloadRules] to find the real ones by.
func (g *Game) follow(renames content.Renames) {
	g.opening = g.renamedPhase(renames, g.opening)
	g.trial = content.FollowID(renames, "/units", g.trial)
	g.growth.build = content.FollowID(renames, content.BuildsPath, g.growth.build)
	for i, pick := range g.growth.picks {
		g.growth.picks[i] = content.FollowID(renames, content.UpgradesPath, pick)
	}
	for i, t := range g.tallies {
		g.tallies[i].unit = content.FollowID(renames, "/units", t.unit)
	}
	for i := range g.actors {
		a := &g.actors[i]
		a.kind = g.renamedKind(renames, a.kind)
		a.rush.action, a.motion.curve = g.renamedAction(renames, a.rush.action), g.renamedAction(renames, a.motion.curve)
	}
	for i := range g.hazards {
		h := &g.hazards[i]
		h.action, h.motion.curve = g.renamedAction(renames, h.action), g.renamedAction(renames, h.motion.curve)
	}
	g.aids.Solo, g.aids.Muted = renames.Follow(g.aids.Solo), slices.Clone(g.aids.Muted)
	for i, skill := range g.aids.Muted {
		g.aids.Muted[i] = renames.Follow(skill)
	}
}

func (g *Game) renamedPhase(renames content.Renames, id content.ID[content.Phase]) content.ID[content.Phase] {
	return content.FollowID(renames, content.BossPath(g.fight.Boss.ID).Join("phases"), id)
}

func (g *Game) renamedKind(renames content.Renames, old *actorKind) *actorKind {
	kind := *old
	kind.Phase, kind.Unit = g.renamedPhase(renames, old.Phase), content.FollowID(renames, "/units", old.Unit)
	kind.Skills = slices.Clone(old.Skills)
	for i, skill := range old.Skills {
		kind.Skills[i].ID = content.FollowID(renames, old.Path.Join("skills"), skill.ID)
	}
	kind.Parts = slices.Clone(old.Parts)
	for i, part := range old.Parts {
		kind.Parts[i].ID = content.FollowID(renames, old.Path.Join("parts"), part.ID)
	}
	return &kind
}

func (g *Game) renamedAction(renames content.Renames, old *actionRule) *actionRule {
	if old == nil || old.Kind == nil { // The hero's dash has no kind.
		return old
	}
	action := *old
	action.place.pattern = content.FollowID(renames, content.PatternsPath, old.place.pattern)
	action.Kind = g.renamedKind(renames, old.Kind)
	action.Skill = content.FollowID(renames, old.Kind.Path.Join("skills"), old.Skill)
	return &action
}
