// Package picturepane is the pane for an author's pictures: how each is cut
// up, a sprite sheet's animations and what a tileset's tiles are.
package picturepane

import (
	"image"
	"image/color"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

const formWidth = 250

// marker is what a click on the sheet sets up, which depends on the picture's use.
type marker interface {
	// content stands under the sheet.
	content() fyne.CanvasObject
	refresh(picture *content.Picture)
	drag(from, at image.Point)
	drop(from, at image.Point)
	decorate(surface gridcanvas.Surface, cell image.Point, number int)
}

// openPicture is the picture being edited and its sheet, which the markers share with the pane.
type openPicture struct {
	env       *pane.Env
	selection *formpane.Selection
	sheet     *SheetView
}

func (b *openPicture) path() content.Path { return b.selection.Path() }

// picture is nil while the project has none.
func (b *openPicture) picture() *content.Picture {
	return b.env.Doc.Project().Pictures.Find(content.ID[content.Picture](b.path().Last()))
}

type picturePane struct {
	openPicture
	form    *form.Form
	chooser *form.Chooser
	locate  *widget.Button
	reload  *widget.Button
	facts   *widget.Label
	whole   *canvas.Image
	markers map[content.PictureUse]marker
	// shown is the picture as it was last displayed.
	shown *content.Picture

	root, editor, empty, zoom *fyne.Container
}

// New returns the pane for everything under /pictures.
func New(env *pane.Env) pane.Pane {
	tr := env.Tr
	p := &picturePane{
		openPicture: openPicture{env: env, selection: formpane.NewSelection(env, content.PicturesPath), sheet: NewSheetView()},
		chooser:     form.NewChooser(), facts: controls.Note(""),
		whole: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels},
	}
	p.form = form.New(env, p.path(), form.Options{})
	poses, tiles := newPoses(&p.openPicture), newTilesetPages(&p.openPicture)
	p.markers = map[content.PictureUse]marker{content.PictureSprite: poses, content.PictureTileset: tiles}
	// One of Tiled's tilesets may be what a picture is missing.
	p.locate = widget.NewButton("", func() { importing.PickImage(env, p.replace, importer.TilesetExtensions()...) })
	reload := func() { env.Report(importing.Reload(env, p.path())) }
	p.reload = widget.NewButtonWithIcon(tr.T("link.reload"), theme.ViewRefreshIcon(), reload)
	use := form.NewMenuButton(tr.T("picture.use-for"), nil, p.offerUses)
	remove := &widget.Button{Icon: theme.DeleteIcon(), Importance: widget.LowImportance, OnTapped: p.selection.Delete}
	zoom := func(icon fyne.Resource, steps int) fyne.CanvasObject {
		return &widget.Button{Icon: icon, Importance: widget.LowImportance, OnTapped: func() { p.sheet.Zoom(steps) }}
	}
	p.zoom = container.NewHBox(zoom(theme.ZoomOutIcon(), -1), zoom(theme.ZoomInIcon(), +1))
	actions := container.NewHBox(use, p.locate, remove, p.zoom)
	bar := container.NewBorder(nil, nil, p.importButton(widget.MediumImportance), actions, p.chooser)

	spacer := canvas.NewRectangle(color.Transparent)
	spacer.SetMinSize(fyne.NewSize(formWidth, 0))
	facts := container.NewVBox(p.facts, container.NewHBox(p.reload))
	left := container.NewBorder(nil, facts, nil, nil, container.NewStack(spacer, form.NewScroll(p.form)))
	below := container.NewStack(poses.content(), tiles.content())
	preview := container.NewBorder(nil, below, nil, nil, container.NewStack(p.sheet.Canvas, p.whole))
	p.editor = container.NewBorder(bar, nil, left, nil, preview)
	intro := controls.Paragraph(tr.T("picture.intro"))
	p.empty = container.NewVBox(intro, container.NewHBox(p.importButton(widget.HighImportance)))
	p.root = container.NewStack(p.editor, p.empty)
	return p
}

func (p *picturePane) importButton(importance widget.Importance) *widget.Button {
	pick := func() { importing.PickImage(p.env, func(path string) { importing.File(p.env, path) }) }
	return &widget.Button{Text: p.env.Tr.T("import.menu"), Icon: theme.FolderOpenIcon(), Importance: importance, OnTapped: pick}
}

// Content implements [pane.Pane].
func (p *picturePane) Content() fyne.CanvasObject { return p.root }

// Show implements [pane.Pane].
func (p *picturePane) Show(path content.Path) {
	p.selection.Choose(path)
	p.refresh()
	if path != p.path() && p.path().Contains(path) {
		p.form.Focus(path)
	}
}

// Changed implements [pane.Pane].
func (p *picturePane) Changed(event document.Event) {
	p.selection.Follow(event)
	p.refresh()
}

func (p *picturePane) refresh() {
	picture := p.picture()
	p.editor.Hidden, p.empty.Hidden = picture == nil, picture != nil
	p.form.SetPath(p.path())
	if picture != nil && picture != p.shown {
		p.display(picture)
	}
	if picture != p.shown || picture == nil {
		p.root.Refresh()
	}
	p.shown = picture
}

func (p *picturePane) display(picture *content.Picture) {
	tr, m := p.env.Tr, p.markers[picture.Use]
	p.chooser.Offer(p.env, form.Option{Value: string(picture.ID), Label: tr.Text(picture.Name)},
		func() []form.Option { return form.EntryOptions(p.env, p.selection.List()) },
		func(id string) { p.env.Reveal(content.PicturesPath.Join(id)) })
	p.facts.Text, p.reload.Hidden = p.describe(picture), !filepath.IsAbs(picture.Link)
	p.locate.Text, p.locate.Importance = tr.T("picture.replace"), widget.MediumImportance
	if picture.Image.File == nil {
		p.locate.Text, p.locate.Importance = tr.T("picture.locate"), widget.HighImportance
	}
	for _, other := range p.markers {
		controls.SetVisible(other.content(), other == m)
	}
	p.sheet.Hidden, p.zoom.Hidden, p.whole.Hidden, p.whole.Image = m == nil, m == nil, m != nil, nil
	if m == nil {
		if pixels := picture.Sheet().Texture(0); pixels != nil {
			p.whole.Image = pixels
		}
		return
	}
	p.sheet.OnDrag, p.sheet.OnDrop, p.sheet.Decorate = m.drag, m.drop, m.decorate
	p.sheet.SetSheet(picture.Sheet())
	m.refresh(picture)
	p.sheet.InvalidateDetail()
}

// describe says what the slicing gives, and what it leaves over, which is how a wrong size shows.
func (p *picturePane) describe(picture *content.Picture) string {
	tr, sheet := p.env.Tr, picture.Sheet()
	switch {
	case picture.Image.File == nil && picture.Link == "":
		return tr.T("picture.none")
	case picture.Image.File == nil:
		return tr.T("picture.to-locate", locale.String("File", filepath.Base(picture.Link)))
	}
	size := picture.Image.File.Size()
	facts := tr.T("picture.size", locale.Int("Width", size.X), locale.Int("Height", size.Y))
	if sheet.Len() > 0 && picture.Use != content.PictureWhole {
		facts += " " + tr.T("picture.grid", locale.Int("Columns", sheet.Grid().X), locale.Int("Rows", sheet.Grid().Y))
		if rest := size.Sub(sheet.Bounds(sheet.Len() - 1).Max); max(rest.X, rest.Y) > max(picture.Margin, picture.Spacing) {
			facts += " " + tr.T("picture.left-over", locale.Int("Right", rest.X), locale.Int("Below", rest.Y))
		}
	}
	if picture.Link != "" {
		facts += "\n" + tr.T("picture.linked", locale.String("File", filepath.Base(picture.Link)))
	}
	return facts
}

// replace gives the picture another file, and keeps its slicing and its tiles on the maps.
func (p *picturePane) replace(path string) {
	importing.FileWith(p.env, path, importer.Options{ID: p.path().Last()})
}

// offerUses puts the picture in the places where one is most often wanted.
func (p *picturePane) offerUses(at fyne.Position) {
	project, sprite := p.env.Doc.Project(), content.SpriteOf(p.picture().ID)
	var items []*fyne.MenuItem
	for _, boss := range project.Bosses {
		items = append(items, fyne.NewMenuItem(project.Place(content.BossPath(boss.ID), p.env.Tr), func() {
			p.env.Do("picture.use", func(c *content.Change) { c.SetBossSprite(boss, sprite) })
		}))
	}
	for _, place := range []content.Path{
		"/hero/sprite", content.BossHeroPath.Join("sprite"), content.GamePath.Join("icon"),
		content.BackgroundsPath.Join("title"), content.BackgroundsPath.Join("battle"), content.BackgroundsPath.Join("boss"),
	} {
		if present, ok := content.Get[content.SpriteID](project, place); ok {
			use := func() { p.env.Do("picture.use", func(c *content.Change) { c.Set(place, sprite) }) }
			items = append(items, &fyne.MenuItem{Label: project.Place(place, p.env.Tr), Checked: present == sprite, Action: use})
		}
	}
	p.env.ShowMenu(at, items...)
}
