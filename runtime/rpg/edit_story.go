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
// steps. If the step that waits is gone, they end, and the battle or the walk goes on.
func (g *Game) followStory(old *Game, renames content.Renames) error {
	s := &g.state
	s.flags = s.flags.followed(renames, "/flags")
	found := g.followFrames(renames)
	waitsAsBefore := func(height int) bool {
		return height <= found && old.stepAt(height).Summary().Waits == g.stepAt(height).Summary().Waits
	}
	// The step that began a battle waits under the monsters' own events.
	staged := g.InBattle() && s.battle.kind == stagedBattle
	switch {
	case staged && !waitsAsBefore(s.battle.base):
		return locale.M("rpg.restart.event")
	case waitsAsBefore(len(s.frames)):
		return nil
	case s.screen == FightScreen:
		return locale.M("rpg.restart.event")
	case !staged:
		s.battle.base = 0
	}
	g.stopEvents()
	if s.screen == TalkScreen || s.screen == SceneScreen {
		g.resume()
	}
	return nil
}

// followFrames returns how many of the frames, from the bottom, the project still has.
func (g *Game) followFrames(renames content.Renames) int {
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
			return i
		}
	}
	return len(frames)
}
