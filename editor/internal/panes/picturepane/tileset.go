package picturepane

import (
	"image"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

// tilesetPages has a tab for each thing that can be said of a tileset's tiles, and is the marker of the open one.
type tilesetPages struct {
	*openPicture
	pages   *controls.Pages
	markers []marker
}

func newTilesetPages(b *openPicture) *tilesetPages {
	t := &tilesetPages{openPicture: b}
	var titles []string
	var objects []fyne.CanvasObject
	add := func(field locale.ID, m marker) {
		titles = append(titles, b.env.Tr.T("field.Picture."+field))
		objects, t.markers = append(objects, m.content()), append(t.markers, m)
	}
	add("passages", newPassages(b))
	add("terrains", newTerrains(b))
	for _, kind := range areaKinds() {
		add(locale.ID(kind.field), newAreas(b, kind))
	}
	t.pages = controls.NewPages(titles, t.turned, objects...)
	return t
}

func (t *tilesetPages) turned() {
	t.refresh(t.picture())
	t.sheet.InvalidateDetail()
}

func (t *tilesetPages) open() marker { return t.markers[t.pages.Strip.Selected()] }

func (t *tilesetPages) content() fyne.CanvasObject       { return t.pages.Root }
func (t *tilesetPages) refresh(picture *content.Picture) { t.open().refresh(picture) }
func (t *tilesetPages) drag(from, at image.Point)        { t.open().drag(from, at) }
func (t *tilesetPages) drop(from, at image.Point)        { t.open().drop(from, at) }

func (t *tilesetPages) decorate(surface gridcanvas.Surface, cell image.Point, number int) {
	t.open().decorate(surface, cell, number)
}

// span is the tiles between the two ends of a drag.
func span(from, at image.Point) image.Rectangle {
	return gridcanvas.Cell(from).Union(gridcanvas.Cell(at))
}
