package foreignmap

import (
	"fmt"
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// removeWall takes a wall out of the record of the import too, so that the next import does not see the gap as the author's.
func removeWall(merged *content.Map, cell image.Point) {
	merged.Cells, merged.Source.Cells = merged.Cells.Opened(cell), merged.Source.Cells.Opened(cell)
}

// keepOpen leaves out the file's walls where the author has put an event, an arrival or the start.
func (m *merging) keepOpen(merged *content.Map) {
	used := m.used
	if m.startMoved() && !m.old.Cells.At(m.old.Start.Point()).Solid() {
		used = append(slices.Clip(used), m.old.Start.Point())
	}
	for _, old := range used {
		if cell := m.fromOld(old); merged.Cells.At(cell).Solid() {
			removeWall(merged, cell)
			m.notes.AddLost("foreign.lost.walls", fmt.Sprintf("%s %d,%d", m.id, cell.X, cell.Y))
		}
	}
}

// placeStart takes the author's start, or else the file's, and never leaves it in a wall.
func (m *merging) placeStart(merged *content.Map) {
	start, chosen := m.bounds.Size().Div(2), m.start != nil || m.old != nil
	if m.start != nil && !m.startMoved() {
		start = m.start.Add(m.level.Bounds.Min).Sub(m.bounds.Min)
	} else if m.old != nil {
		start = m.fromOld(m.old.Start.Point())
	}
	switch {
	case !start.In(merged.Cells.Bounds()):
		start = content.NearestCell(merged.Cells.Bounds(), start)
		start = m.freeStart(merged, start, "foreign.start-blocked")
	case !chosen:
		start = m.freeStart(merged, start, "foreign.no-start")
	case merged.Cells.At(start).Solid():
		start = m.freeStart(merged, start, "foreign.start-blocked")
	}
	merged.Start.X, merged.Start.Y = start.X, start.Y
	merged.Source.StartX, merged.Source.StartY = start.X+m.bounds.Min.X, start.Y+m.bounds.Min.Y
	if m.startMoved() {
		merged.Source.StartX, merged.Source.StartY = m.base.StartX, m.base.StartY
	}
}

// freeStart finds a start near a cell of the map and says why. If there are only walls, it opens that cell.
func (m *merging) freeStart(merged *content.Map, near image.Point, why locale.ID) image.Point {
	start, found := freeCell(merged, near)
	if !found {
		start, why = near, "foreign.all-walls"
		removeWall(merged, start)
	}
	m.notes.Add(locale.M(why, locale.String("Map", string(m.id)), locale.Int("X", start.X), locale.Int("Y", start.Y)))
	return start
}

// freeCell is the empty cell that is nearest to a point, of those that lead to the boss if there is one.
// It prefers a cell that has art, since outside a room there is often none.
func freeCell(m *content.Map, near image.Point) (best image.Point, found bool) {
	const bare, taken = 1 << 12, 1 << 13
	free := func(cell image.Point) bool { return !m.Cells.At(cell).Solid() }
	if bosses := m.Find(content.CellBoss); len(bosses) > 0 {
		free = new(content.Project).Obstacles(m).Reachable(bosses[0])
	}
	least := 0
	for cell := range CellsWhere(m.Cells.Bounds(), free) {
		d := cell.Sub(near)
		cost := max(d.X, -d.X) + max(d.Y, -d.Y)
		if found && cost >= least {
			continue
		}
		if m.Cells.At(cell) != content.CellEmpty {
			cost += taken
		}
		if !hasTile(m.Art.Layers, cell) {
			cost += bare
		}
		if !found || cost < least {
			best, least, found = cell, cost, true
		}
	}
	return best, found
}
