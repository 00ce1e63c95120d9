package mappane

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/editor/internal/panes/picturepane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// The entries of the tileset picker that are not the project's. No id can be written so.
const (
	importTileset = "+import"
	builtInPrefix = "+built-in:"
)

// artPanel is the art tab: the layers, and below them the tiles to paint with.
type artPanel struct {
	board          *board
	object         *fyne.Container
	working, empty *fyne.Container
	layers         *layerList
	chooser        *form.Chooser
	sheet          *picturepane.SheetView
	gallery        *stampGallery
	tileset        *content.Picture
	// allTiles is whether the sheet is shown although the tileset has stamps.
	allTiles   bool
	zoom, swap fyne.CanvasObject

	settings *widget.PopUp
	forms    []*form.Form
}

func newArtPanel(b *board) *artPanel {
	a, tr := &artPanel{board: b, chooser: form.NewChooser(), sheet: picturepane.NewSheetView()}, b.env.Tr
	a.layers, a.gallery = newLayerList(b, a.showSettings), newStampGallery(b)
	a.sheet.OnKey = b.Key
	a.sheet.OnDrag = func(from, at image.Point) { a.sheet.Select(mapedit.Span(from, at)) }
	a.sheet.OnDrop = func(from, at image.Point) {
		b.focus()
		b.takeTiles(mapedit.Span(from, at))
	}
	a.sheet.OnHover = func(number int) {
		name := ""
		if number >= 0 {
			name = tr.T("art.tile", locale.Int("Number", number))
		}
		b.status.showName(name)
	}
	a.zoom = container.New(layout.NewCustomPaddedHBoxLayout(0),
		b.iconButton(theme.ZoomOutIcon(), "art.smaller-tiles", func() { a.sheet.Zoom(-1) }),
		b.iconButton(theme.ZoomInIcon(), "art.larger-tiles", func() { a.sheet.Zoom(+1) }))
	a.swap = b.toggle(b.iconButton(theme.GridIcon(), "art.all-tiles", func() {
		a.allTiles = !a.allTiles
		b.changed()
	}), func() bool { return a.allTiles })
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0), a.zoom, a.swap,
		b.iconButton(theme.DocumentCreateIcon(), "art.edit-tileset", func() { b.env.Reveal(content.PicturePath(b.art.tileset)) }))
	tilesetRow := container.NewBorder(nil, nil, nil, buttons, a.chooser)
	top := container.New(layout.NewCustomPaddedVBoxLayout(0), a.layers.object, tilesetRow)
	a.working = container.NewBorder(top, nil, nil, nil, container.NewStack(a.sheet.Canvas, a.gallery.object))
	intro := controls.Note(tr.T("art.intro"))
	a.empty = container.NewVBox(intro, controls.NewPrimaryButton(tr.T("art.add-layer"), theme.ContentAddIcon(), b.addLayer))
	a.object = container.NewStack(a.working, a.empty)
	a.showTileset(nil)
	return a
}

func (a *artPanel) refresh() {
	b := a.board
	controls.SetVisible(a.working, b.layer() != nil)
	controls.SetVisible(a.empty, b.layer() == nil)
	if b.layer() == nil {
		return
	}
	if a.layers.refresh() {
		a.object.Refresh()
	}
	if b.tileset() != a.tileset {
		a.showTileset(b.tileset())
	}
	a.gallery.refresh()
	showsSheet := a.allTiles || !hasGallery(a.tileset)
	controls.SetVisibleIn(a.object, a.swap, hasGallery(a.tileset))
	controls.SetVisibleIn(a.object, a.gallery.object, !showsSheet)
	controls.SetVisibleIn(a.object, a.sheet.Canvas, showsSheet)
	controls.SetVisibleIn(a.object, a.zoom, showsSheet)
	if b.terrain() != nil {
		a.sheet.Select(image.Rectangle{})
	} else {
		a.sheet.Select(b.art.chosen)
	}
}

func (a *artPanel) showTileset(tileset *content.Picture) {
	tr, art := a.board.env.Tr, &a.board.art
	if tileset != nil && a.tileset != nil && tileset.ID == a.tileset.ID && tileset.Sheet().Grid() != a.tileset.Sheet().Grid() {
		// It has been cut anew, so the stamp's numbers mean other tiles.
		art.chosen = image.Rect(0, 0, 1, 1)
		art.stamp = mapedit.StampOf(tileset, art.chosen)
	}
	a.tileset = tileset
	if tileset == nil {
		a.chooser.Display(tr.T("form.choose"), nil, a.chooseTileset)
		a.sheet.SetSheet(nil)
		return
	}
	a.chooser.Display(tr.Text(tileset.Name), nil, a.chooseTileset)
	a.sheet.SetSheet(tileset.Sheet())
}

func (a *artPanel) chooseTileset() {
	b, env := a.board, a.board.env
	var options []form.Option
	for _, picture := range env.Doc.Project().Pictures {
		if entry, ok := env.Doc.Project().At(content.PicturePath(picture.ID)); ok && picture.Use != content.PictureSprite {
			options = append(options, form.EntryOption(env, entry))
		}
	}
	builtIn := map[string]*content.Picture{}
	for _, tileset := range mapedit.BuiltInTilesets() {
		isCopy := func(p *content.Picture) bool {
			return len(p.Stamps) > 0 && strings.HasPrefix(string(p.ID), string(tileset.ID))
		}
		if value := builtInPrefix + string(tileset.ID); !slices.ContainsFunc(env.Doc.Project().Pictures, isCopy) {
			builtIn[value] = tileset
			picture := stampPicture(tileset, tileset.Stamps[0])
			options = append(options, form.Option{Value: value, Label: env.Tr.Text(tileset.Name), Picture: picture})
		}
	}
	options = append(options, form.Option{Value: importTileset, Label: env.Tr.T("art.import-tileset")})
	take := func(id content.ID[content.Picture]) {
		if picture := env.Doc.Project().Pictures.Find(id); picture != nil {
			b.selectTileset(picture)
			b.art.keepsLayer = false
			b.usePaintingTool()
		}
	}
	form.Choose(env, form.Below(a.chooser), options, string(b.art.tileset), func(value string) {
		id := content.ID[content.Picture](value)
		b.focus()
		if value == importTileset {
			importing.AskForPicture(env, content.PictureTileset, nil, take)
		} else if builtIn[value] != nil {
			b.do("art.add-built-in", func(c *content.Change) { id = addTileset(c, builtIn[value]) })
		}
		take(id)
	})
}

// showSettings opens the fields of the selected layer, and those of the map's art as a whole.
func (a *artPanel) showSettings(at fyne.Position) {
	b, env := a.board, a.board.env
	heading := func(id locale.ID) fyne.CanvasObject {
		return &widget.Label{Text: env.Tr.T(id), TextStyle: fyne.TextStyle{Bold: true}}
	}
	a.forms = []*form.Form{
		form.New(env, b.layerPath(), form.Options{Without: []string{"id"}}),
		form.New(env, content.ArtPath(b.id), form.Options{}),
	}
	column := container.NewVBox(
		heading("type.Layer"), a.forms[0], heading("art.every-layer"), a.forms[1], heading("field.Art.tilesets"))
	// Each has a picker of its own, since the list's buttons would renumber the tiles.
	const mostTilesets = 32
	for i := range min(len(b.current().Art.Tilesets), mostTilesets) {
		a.forms = append(a.forms, form.NewField(env, content.ArtPath(b.id).Join("tilesets").Index(i)))
		column.Add(a.forms[len(a.forms)-1])
	}
	a.settings = widget.NewPopUp(container.NewGridWrap(fyne.NewSize(340, 460), container.NewVScroll(column)), env.Window.Canvas())
	a.settings.ShowAtPosition(at)
}

// refreshSettings is apart from refresh, because painting cannot change them.
func (a *artPanel) refreshSettings() {
	if a.settings != nil && a.settings.Visible() {
		for _, f := range a.forms {
			f.Refresh()
		}
	}
}
