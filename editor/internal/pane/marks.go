package pane

import (
	"image"

	"playbench/editor/document"
	"playbench/runtime/content"
)

// CellMarks is areas of maps that one pane points out for another to draw. The zero value has none.
type CellMarks struct {
	byMap   map[content.ID[content.Map]][]image.Rectangle
	changed document.Signal
}

// Set replaces all the marks.
func (m *CellMarks) Set(byMap map[content.ID[content.Map]][]image.Rectangle) {
	m.byMap = byMap
	m.changed.Tell()
}

// On lists the marks on one map.
func (m *CellMarks) On(id content.ID[content.Map]) []image.Rectangle { return m.byMap[id] }

// OnChange calls changed after each Set.
func (m *CellMarks) OnChange(changed func()) { m.changed.Add(changed) }
