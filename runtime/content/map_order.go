package content

import (
	"image"
	"slices"

	"playbench/runtime/locale"
)

// MapsInOrder lists the maps that teleports lead to from the first, in stages: the
// first map, then those one teleport away, and so on.
func (p *Project) MapsInOrder() (stages [][]*Map) {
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

// FinalBoss returns the first cell with a boss that is always there, and no event to run in place of winning.
func (m *Map) FinalBoss() (image.Point, bool) {
	onVictory := func(e *Event) bool { return e.Trigger == OnVictory }
	for _, cell := range m.Find(CellBoss) {
		if !m.dependsOnFlags(cell) && !slices.ContainsFunc(m.EventsAt(cell), onVictory) {
			return cell, true
		}
	}
	return image.Point{}, false
}

func (s *story) findLastMap() {
	stages := s.project.MapsInOrder()
	for i := len(stages) - 1; i > 0 && s.lastMap == nil; i-- {
		for _, m := range stages[i] {
			if _, ok := m.FinalBoss(); ok {
				s.lastMap = m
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
	if w := c.exploredStory(); w != nil && w.early[m] {
		if cell, ok := m.FinalBoss(); ok {
			c.warn(CellPath(m.ID, cell), "event.early-end", locale.Wording("Name", w.lastMap.ShownName()))
		}
	}
}
