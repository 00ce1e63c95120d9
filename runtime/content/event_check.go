package content

import (
	"image"
	"slices"

	"playbench/runtime/locale"
)

// story is what one check has worked out about the project's events.
type story struct {
	*reach
	// set holds the flags that some step turns on, whether it can be reached or not.
	set  map[ID[Flag]]bool
	keys map[ID[Item]]keyDemand
	// early holds the maps that come before the last one with a boss that ends the game.
	early  map[*Map]bool
	finale *Map
}

// HasEvents reports whether the RPG is more than the walls and cells of one map.
func (p *Project) HasEvents() bool {
	return len(p.Flags) > 0 || slices.ContainsFunc(p.Maps, func(m *Map) bool { return len(m.Events) > 0 })
}

// world returns the story, which is nil for a project without events.
func (c *checking) world() *story {
	if c.story != nil || !c.project.HasEvents() {
		return c.story
	}
	c.story = &story{reach: newReach(c.project), set: map[ID[Flag]]bool{}}
	for s := range c.project.everyStep() {
		if s.SetFlag != nil && s.SetFlag.On {
			c.story.set[s.SetFlag.Flag] = true
		}
	}
	c.story.tallyKeys()
	c.story.findFinale()
	return c.story
}

// testedFlag reports a reference that tests a flag, if nothing ever turns the flag on.
func (c *checking) testedFlag(n *Node) {
	id := ID[Flag](n.String())
	if n.Type.Target() != TypeOf[Flag]() || n.parent.Type == TypeOf[FlagStep]() || c.world().set[id] {
		return
	}
	c.warn(n.Path(), "event.flag-never-set", locale.Wording("Name", c.project.Flags.Find(id).ShownName()))
}

// Solid reports whether a cell is off the map, or a wall that no flag hides.
func (m *Map) Solid(cell image.Point) bool {
	if !m.Cells.At(cell).Solid() {
		return !cell.In(m.Cells.Bounds())
	}
	o := m.Objects.At(cell)
	return o == nil || o.Visibility == Visibility{}
}

func (s *TeleportStep) check(c *checking, at Path) {
	if m := c.project.Maps.Find(s.Map); m != nil && m.Solid(s.Arrival(m)) {
		cell := s.Arrival(m)
		c.error(at, "event.no-footing", locale.Int("X", cell.X), locale.Int("Y", cell.Y), locale.Wording("Name", m.ShownName()))
	}
}

// checkEvents reports the events that nothing can set off where they are.
func (m *Map) checkEvents(c *checking) {
	for _, e := range m.Events {
		cell := e.At.Point()
		switch kind := m.Cells.At(cell); {
		case !e.Placed():
		case !cell.In(m.Cells.Bounds()) || e.Trigger == OnStep && m.Solid(cell):
			c.warn(EventPath(m.ID, e.ID), "event.misplaced", locale.Int("X", cell.X), locale.Int("Y", cell.Y))
		case e.Trigger == OnVictory && kind != CellMonster && kind != CellBoss:
			c.warn(EventPath(m.ID, e.ID), "event.no-monster", locale.Int("X", cell.X), locale.Int("Y", cell.Y))
		}
	}
}
