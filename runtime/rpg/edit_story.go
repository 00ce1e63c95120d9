package rpg

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// followed is the set after some renames in its list.
func (s idSet[T]) followed(renames content.Renames, list content.Path) idSet[T] {
	followed := slices.Clone(s)
	for i, id := range s {
		followed[i] = content.FollowID(renames, list, id)
	}
	return setOf(followed)
}

// followStory keeps the flags through a rename, and the running events at their
// steps. If the step that waits is gone, they end and the hero is on the map.
func (g *Game) followStory(old *Game, renames content.Renames) error {
	s := &g.state
	s.flags = s.flags.followed(renames, "/flags")
	if len(s.frames) == 0 || g.followFrames(renames) && old.step().Summary().Waits == g.step().Summary().Waits {
		return nil
	}
	if s.screen == FightScreen || g.InBattle() && s.battle.kind == stagedBattle {
		return locale.M("rpg.restart.event")
	}
	s.battle.base = 0
	g.stopEvents()
	if s.screen == TalkScreen || s.screen == SceneScreen {
		g.resume()
	}
	return nil
}

func (g *Game) followFrames(renames content.Renames) bool {
	frames := g.state.frames
	for i := range frames {
		f, found := &frames[i], true
		switch f.kind {
		case runningEvent:
			f.source = f.source.followed(renames)
			f.steps, found = f.source.find(g.project)
		case runningBranch:
			parent := &frames[i-1]
			found = parent.index < len(parent.steps)
			if found {
				f.steps = parent.steps[parent.index].Branch(f.branch)
			}
		case queuedEvent, queuedCell:
		}
		if !found {
			return false
		}
	}
	return true
}
