package boss

import "playbench/runtime/content"

// A group is not released itself: [Game.playAction] plays its timeline.

func (c actionCompiler) Group(from *content.Group) {
	c.Plays = c.timeline(c.place.within("/group/actions"), from.Actions)
}

// Play does nothing for a pattern that is gone, or that plays itself with no shot between.
func (c actionCompiler) Play(from *content.Play) {
	if pattern := c.rules.project.Patterns.Find(from.Pattern); pattern != nil {
		if line := c.timeline(place{pattern.ID, "/actions"}, pattern.Actions); !line.open {
			c.Plays = line
		}
	}
}
