package content

import (
	"image"
	"slices"

	"playbench/runtime/locale"
)

// Journey lists the maps that teleports lead to from the first, in stages: the
// first map, then those one teleport away, and so on.
func (p *Project) Journey() (stages [][]*Map) {
	first := p.Maps.Find(p.Defaults.Map)
	if first == nil {
		return nil
	}
	onward, met := map[*Map][]*Map{}, map[*Map]bool{first: true}
	for _, link := range p.Links() {
		onward[link.From] = append(onward[link.From], link.To)
	}
	for stage := []*Map{first}; len(stage) > 0; {
		stages, stage = append(stages, stage), nil
		for _, from := range stages[len(stages)-1] {
			for _, to := range onward[from] {
				if !met[to] {
					met[to], stage = true, append(stage, to)
				}
			}
		}
	}
	return stages
}

// BossCells lists the map's boss cells in reading order.
func (m *Map) BossCells() (cells []image.Point) {
	for y := range m.Cells.size.Y {
		for x := range m.Cells.size.X {
			if cell := image.Pt(x, y); m.Cells.At(cell) == CellBoss {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// EndsGame reports whether a cell has a boss that is always there, and no event to run in place of winning.
func (m *Map) EndsGame(cell image.Point) bool {
	if o := m.Objects.At(cell); m.Cells.At(cell) != CellBoss || o != nil && o.Visibility != (Visibility{}) {
		return false
	}
	return !slices.ContainsFunc(m.EventsAt(cell), func(e *Event) bool { return e.Trigger == OnVictory })
}

// FinalBoss returns the first cell that ends the game, if the map has one.
func (m *Map) FinalBoss() (image.Point, bool) {
	for _, cell := range m.BossCells() {
		if m.EndsGame(cell) {
			return cell, true
		}
	}
	return image.Point{}, false
}

func (s *story) findFinale() {
	s.early = map[*Map]bool{}
	stages := s.project.Journey()
	for i := len(stages) - 1; i > 0 && s.finale == nil; i-- {
		for _, m := range stages[i] {
			if _, ok := m.FinalBoss(); ok {
				s.finale = m
				for _, before := range slices.Concat(stages[:i]...) {
					s.early[before] = true
				}
				break
			}
		}
	}
}

// checkEarlyEnd reports a boss that wins the game on the way to another that should.
func (m *Map) checkEarlyEnd(c *checking) {
	if w := c.world(); w != nil && w.early[m] {
		if cell, ok := m.FinalBoss(); ok {
			c.warn(CellPath(m.ID, cell), "event.early-end", locale.Wording("Name", w.finale.ShownName()))
		}
	}
}
