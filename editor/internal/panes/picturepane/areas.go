package picturepane

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

// areaKind is a list of a tileset whose entries each cover a rectangle of it.
type areaKind struct {
	field string
	// cells lists the entries' columns and rows.
	cells func(p *content.Picture, columns int) []image.Rectangle
	// fit has a new entry cover what was dragged over, besides its first tile.
	fit func(c *content.Change, entry content.Path, size image.Point)
}

func areaKinds() []areaKind {
	return []areaKind{
		{"stamps", stampCells, func(c *content.Change, entry content.Path, size image.Point) {
			c.Set(entry.Join("width"), size.X)
			c.Set(entry.Join("height"), size.Y)
		}},
		{"animations", animationCells, func(c *content.Change, entry content.Path, size image.Point) {
			c.Set(entry.Join("frames"), max(size.X, 2))
			c.Set(entry.Join("height"), size.Y)
		}},
		{"lights", lightCells, func(*content.Change, content.Path, image.Point) {}},
	}
}

func stampCells(p *content.Picture, columns int) (cells []image.Rectangle) {
	for _, stamp := range p.Stamps {
		cells = append(cells, stamp.Cells(columns))
	}
	return cells
}

func animationCells(p *content.Picture, columns int) (cells []image.Rectangle) {
	for _, animation := range p.Animations {
		animation.Width *= animation.Frames
		cells = append(cells, animation.Cells(columns))
	}
	return cells
}

func lightCells(p *content.Picture, columns int) (cells []image.Rectangle) {
	for _, light := range p.Lights {
		cells = append(cells, content.TileArea{Tile: light.Tile, Width: 1, Height: 1}.Cells(columns))
	}
	return cells
}

// areas makes an entry of what is dragged over, and shows the form of the one that is clicked.
type areas struct {
	*openPicture
	kind areaKind
	// chosen is a position in the list, or -1.
	chosen       int
	object, card *fyne.Container
	form         *form.Form
}

func newAreas(b *openPicture, kind areaKind) *areas {
	a := &areas{openPicture: b, kind: kind, chosen: -1}
	a.form = form.New(b.env, a.entryPath(), form.Options{Without: []string{"id"}})
	remove := &widget.Button{Icon: theme.DeleteIcon(), Importance: widget.LowImportance, OnTapped: func() {
		entry := a.entryPath()
		a.chosen = -1
		a.env.Do(a.label(), func(c *content.Change) { c.Remove(entry) })
	}}
	a.card = container.NewBorder(nil, nil, nil, container.NewVBox(remove), a.form)
	a.object = container.NewVBox(controls.Note(b.env.Tr.T(a.label()+".help")), a.card)
	return a
}

func (a *areas) label() locale.ID { return locale.ID("field.Picture." + a.kind.field) }

func (a *areas) content() fyne.CanvasObject { return a.object }

func (a *areas) cells() []image.Rectangle {
	return a.kind.cells(a.picture(), a.picture().Sheet().Grid().X)
}

// entryPath leads nowhere while no entry is chosen.
func (a *areas) entryPath() content.Path {
	path := a.path().Join(a.kind.field)
	if list, ok := a.env.Doc.Project().At(path); ok {
		if entries := slices.Collect(list.Children()); a.chosen >= 0 && a.chosen < len(entries) {
			return entries[a.chosen].Path()
		}
	}
	return path.Join("")
}

func (a *areas) refresh(*content.Picture) {
	a.sheet.Divisions = 1
	a.form.SetPath(a.entryPath())
	controls.SetVisibleIn(a.object, a.card, a.chosen >= 0 && a.chosen < len(a.cells()))
	a.mark(image.Rectangle{})
}

func (a *areas) mark(dragged image.Rectangle) {
	var marks []gridcanvas.Mark
	for i, cells := range a.cells() {
		marks = append(marks, gridcanvas.Mark{Cells: cells, Color: color.NRGBA{R: 0x5c, G: 0xd6, B: 0xff, A: 0xff}})
		if i == a.chosen && dragged.Empty() {
			dragged = cells
		}
	}
	a.sheet.SetMarks(append(marks, chosenTiles(dragged)))
}

func (a *areas) drag(from, at image.Point) { a.mark(span(from, at)) }

func (a *areas) drop(from, at image.Point) {
	dragged := span(from, at)
	a.chosen = slices.IndexFunc(a.cells(), dragged.In)
	if a.chosen < 0 {
		a.chosen = len(a.cells())
		a.env.Do(a.label(), func(c *content.Change) {
			entry := c.Add(a.path().Join(a.kind.field))
			c.Set(entry.Join("tile"), a.sheet.Number(dragged.Min))
			a.kind.fit(c, entry, dragged.Size())
		})
	}
	a.refresh(a.picture())
}

func (a *areas) decorate(gridcanvas.Surface, image.Point, int) {}
