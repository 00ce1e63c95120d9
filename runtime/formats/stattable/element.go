package stattable

import (
	"slices"
	"strings"
	"sync"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

const elementsPath content.Path = "/elements"

// mostNewElements is more than any game has. A column with more holds something else.
const mostNewElements = 32

// findNewElements finds the elements that only the table has. A project with none
// takes them. In any other they may be typing mistakes, so they are only reported.
func (m *merge) findNewElements() {
	column := slices.IndexFunc(m.columns, func(c Column) bool {
		return c.Detail != nil && c.Detail.Type.Target() == content.TypeOf[content.Element]()
	})
	if column < 0 {
		return
	}
	var unknown []string
	words := m.vocabularyOf(m.columns[column], m.columns[column].Node(m.template))
	for _, row := range m.table.Rows {
		if _, known := words.meaningOf(row.Cell(column)); !known && row.Cell(column) != "" {
			unknown = append(unknown, row.Cell(column))
			if len(unknown) > mostNewElements {
				return
			}
			words.add(meaning{}, row.Cell(column))
		}
	}
	if len(m.change.Project().Elements) > 0 || len(unknown) == 0 {
		m.report.UnknownElements = unknown
		return
	}
	AddElements(m.change, unknown)
	m.list, _ = m.change.Project().At(m.list.Path())
	m.template = m.list.NewElement()
	m.warn("stattable.elements-added", locale.String("Names", strings.Join(unknown, ", ")))
}

// AddElements adds an element for each name. One that the starter has too gets its picture.
func AddElements(c *content.Change, names []string) {
	usual := sync.OnceValue(content.Starter)
	for _, name := range names {
		elements := c.Project().Elements
		element := content.Element{Sprite: "star"}
		element.ID, element.Name = elements.FreeID(name), locale.Plain(name)
		for _, e := range usual().Elements {
			if fold(e.Name.In(locale.English)) == fold(name) || fold(e.Name.In(locale.Korean)) == fold(name) {
				element.Name, element.Sprite = e.Name, e.Sprite
			}
		}
		c.Insert(elementsPath, len(elements), element)
	}
}
