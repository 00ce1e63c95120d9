// Package picturepane is the pane for an author's pictures: how each is cut
// up, a sprite sheet's animations and a tileset's terrains.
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

// bench is the picture in hand and its sheet, which the markers share with the pane.
type bench struct {
	env       *pane.Env
	selection *formpane.Selection
	sheet     *SheetView
}

func (b *bench) path() content.Path { return b.selection.Path() }

// picture is nil while the project has none.
func (b *bench) picture() *content.Picture {
	return b.env.Doc.Project().Pictures.Find(content.ID[content.Picture](b.path().Last()))
}

func (b *bench) do(label locale.ID, build func(*content.Change)) {
	b.env.Doc.Commit()
	b.env.Report(b.env.Doc.Do(locale.M(label), build))
}

type picturePane struct {
	bench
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
		bench:   bench{env: env, selection: formpane.NewSelection(env, content.PicturesPath), sheet: NewSheetView()},
		chooser: form.NewChooser(), facts: note(""),
		whole: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels},
	}
	p.form = form.New(env, p.path(), form.Options{})
	p.markers = map[content.PictureUse]marker{content.PictureSprite: newPoses(&p.bench), content.PictureTileset: newTerrains(&p.bench)}
	p.locate = widget.NewButton("", func() { importing.PickImageOrTileset(env, p.replace) })
	p.reload = widget.NewButtonWithIcon(tr.T("link.reload"), theme.ViewRefreshIcon(), func() { env.Report(importing.Reload(env, p.path())) })
	use := widget.NewButton(tr.T("picture.use-for"), nil)
	use.OnTapped = func() { p.offerUses(form.Below(use)) }
	remove := &widget.Button{Icon: theme.DeleteIcon(), Importance: widget.LowImportance, OnTapped: p.selection.Delete}
	zoom := func(icon fyne.Resource, steps int) fyne.CanvasObject {
		return &widget.Button{Icon: icon, Importance: widget.LowImportance, OnTapped: func() { p.sheet.Zoom(steps) }}
	}
	p.zoom = container.NewHBox(zoom(theme.ZoomOutIcon(), -1), zoom(theme.ZoomInIcon(), +1))
	bar := container.NewBorder(nil, nil, p.importButton(widget.MediumImportance), container.NewHBox(use, p.locate, remove, p.zoom), p.chooser)

	strut := canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(formWidth, 0))
	below := container.NewStack(p.markers[content.PictureSprite].content(), p.markers[content.PictureTileset].content())
	preview := container.NewBorder(nil, below, nil, nil, container.NewStack(p.sheet.Canvas, p.whole))
	p.editor = container.NewBorder(bar, nil, container.NewBorder(nil, container.NewVBox(p.facts, container.NewHBox(p.reload)), nil, nil, container.NewStack(strut, form.NewScroll(p.form))), nil, preview)
	p.empty = container.NewVBox(&widget.Label{Text: tr.T("picture.intro"), Wrapping: fyne.TextWrapWord}, container.NewHBox(p.importButton(widget.HighImportance)))
	p.root = container.NewStack(p.editor, p.empty)
	return p
}

func note(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText}
}

func (p *picturePane) importButton(importance widget.Importance) *widget.Button {
	return &widget.Button{Text: p.env.Tr.T("import.menu"), Icon: theme.FolderOpenIcon(), Importance: importance, OnTapped: func() {
		importing.PickImage(p.env, func(path string) { importing.File(p.env, path) })
	}}
}

// Content implements [pane.Pane].
func (p *picturePane) Content() fyne.CanvasObject { return p.root }

// Show implements [pane.Pane].
func (p *picturePane) Show(path content.Path) {
	p.selection.Choose(path)
	if p.refresh(); path != p.path() && p.path().Contains(path) {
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
	p.chooser.Display(tr.Text(picture.Name), nil, p.choose)
	p.facts.Text, p.reload.Hidden = p.describe(picture), !filepath.IsAbs(picture.Link)
	if p.locate.Text, p.locate.Importance = tr.T("picture.replace"), widget.MediumImportance; picture.Image.File == nil {
		p.locate.Text, p.locate.Importance = tr.T("picture.locate"), widget.HighImportance
	}
	for _, other := range p.markers {
		if other.content().Hide(); other == m {
			other.content().Show()
		}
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

func (p *picturePane) choose() {
	var options []form.Option
	for entry := range p.selection.List().Children() {
		options = append(options, form.EntryOption(p.env, entry))
	}
	form.Choose(p.env, form.Below(p.chooser), options, p.path().Last(), func(id string) { p.env.Reveal(content.PicturesPath.Join(id)) })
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
			p.do("picture.use", func(c *content.Change) { c.SetBossSprite(boss, sprite) })
		}))
	}
	for _, place := range []content.Path{
		"/hero/sprite", content.BossHeroPath.Join("sprite"), content.GamePath.Join("icon"),
		content.BackgroundsPath.Join("title"), content.BackgroundsPath.Join("battle"), content.BackgroundsPath.Join("boss"),
	} {
		if present, ok := content.Get[content.SpriteID](project, place); ok {
			items = append(items, &fyne.MenuItem{Label: project.Place(place, p.env.Tr), Checked: present == sprite, Action: func() {
				p.do("picture.use", func(c *content.Change) { c.Set(place, sprite) })
			}})
		}
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), p.env.Window.Canvas(), at)
}
