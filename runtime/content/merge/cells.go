package merge

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
)

// Cells returns the map that the difference is on, and its cells there, in runs along the rows. Most have none.
func (d Difference) Cells() (content.ID[content.Map], []image.Rectangle) {
	segments := d.Path.Segments()
	if len(segments) < 3 || segments[0] != "maps" {
		return "", nil
	}
	id := content.ID[content.Map](segments[1])
	if d.Kind == Painted {
		return id, d.paintedRuns()
	}
	if cell, ok := d.Path.Cell(); ok {
		return id, []image.Rectangle{content.CellArea(cell)}
	}
	present, other := d.nodes()
	n := cmp.Or(present, other)
	for n != nil && len(n.Path().Segments()) > content.EventDepth {
		n = n.Parent()
	}
	for _, place := range []*content.Node{n, n.Child("at")} {
		if at, ok := content.As[content.Position](place); ok && place.Applies() {
			return id, []image.Rectangle{content.CellArea(at.Point())}
		}
	}
	return id, nil
}

func (d Difference) paintedRuns() (runs []image.Rectangle) {
	_, present, other, err := d.patches(d.project)
	if err != nil || slices.Contains(d.Path.Segments(), "source") {
		return nil
	}
	for p := range content.CellsIn(present.bounds()) {
		if present.at(p) == other.at(p) {
			continue
		}
		cell := content.CellArea(p.Add(d.Area.rectangle().Min))
		if last := len(runs) - 1; last >= 0 && runs[last].Min.Y == cell.Min.Y && runs[last].Max.X == cell.Min.X {
			runs[last].Max.X++
		} else {
			runs = append(runs, cell)
		}
	}
	return runs
}
