package rpg

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func followSet[T any](set idSet[T], before, after content.List[T], idOf func(*T) content.ID[T]) idSet[T] {
	if len(set) == 0 || len(before) != len(after) || len(before) == 0 || &before[0] == &after[0] {
		return set
	}
	followed := slices.Clone(set)
	for i, id := range set {
		if entry := follow(before, after, id, idOf); entry != nil {
			followed[i] = idOf(entry)
		}
	}
	return setOf(followed)
}

// followStory keeps the flags through a rename, and the running events at their
// steps. If the step that waits is gone, they end and the hero is on the map.
func (g *Game) followStory(old *Game) error {
	s := &g.state
	s.flags = followSet(s.flags, old.project.Flags, g.project.Flags, flagID)
	if len(s.frames) == 0 || g.followFrames(old) && old.step().Summary().Waits == g.step().Summary().Waits {
		return nil
	}
	g.stopEvents()
	switch {
	case s.screen == TalkScreen:
		s.screen = MapScreen
	case s.screen == FightScreen || s.screen == BattleScreen && s.battle.kind == stagedBattle:
		return locale.M("rpg.restart.event")
	}
	return nil
}

func (g *Game) followFrames(old *Game) bool {
	frames := g.state.frames
	for i := range frames {
		f, found := &frames[i], true
		switch f.kind {
		case runningEvent:
			f.source = g.followSource(old, f.source)
			f.steps, found = f.source.find(g.project)
		case runningBranch:
			parent := &frames[i-1]
			if found = parent.index < len(parent.steps); found {
				f.steps = parent.steps[parent.index].Branch(f.branch)
			}
		default:
		}
		if !found {
			return false
		}
	}
	return true
}

func (g *Game) followSource(old *Game, s source) source {
	if s.mapID == "" {
		if e := follow(old.project.SharedEvents, g.project.SharedEvents, s.shared, sharedID); e != nil {
			s.shared = e.ID
		}
	} else if m := follow(old.project.Maps, g.project.Maps, s.mapID, mapID); m != nil {
		if e := follow(old.project.Maps.Find(s.mapID).Events, m.Events, s.event, eventID); e != nil {
			s.mapID, s.event = m.ID, e.ID
		}
	}
	return s
}
