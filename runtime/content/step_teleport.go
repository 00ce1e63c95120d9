package content

import (
	"image"

	"playbench/runtime/locale"
)

// TeleportStep moves the hero to a cell of a map, or with none to its start.
type TeleportStep struct {
	Map ID[Map]   `json:"map"`
	To  *Position `json:"to,omitzero"`
	Extra
}

// Arrival is the cell that the step leads to, on its map.
func (s *TeleportStep) Arrival(m *Map) image.Point {
	if s.To != nil {
		return s.To.Point()
	}
	return m.Start.Point()
}

// namesCellOf is false for nil.
func (s *TeleportStep) namesCellOf(m ID[Map]) bool { return s != nil && s.Map == m && s.To != nil }

func (s *TeleportStep) perform(g StepRunner) { g.Teleport(s) }

func (s *TeleportStep) summary() StepSummary { return StepSummary{Teleport: s, NeedsMap: true} }

func (s *TeleportStep) line(w stepWords) StepLine {
	if s.To == nil {
		return w.line("portal", "story.step.teleport.start")
	}
	return w.line("portal", "story.step.teleport", locale.Int("X", s.To.X), locale.Int("Y", s.To.Y))
}

func (s *TeleportStep) check(c *checking, at Path) {
	if m := c.project.Maps.Find(s.Map); m != nil && c.project.Obstacles(m).Always(s.Arrival(m)) {
		cell := s.Arrival(m)
		c.error(at, "event.no-footing", locale.Int("X", cell.X), locale.Int("Y", cell.Y), locale.Wording("Name", m.ShownName()))
	}
}
