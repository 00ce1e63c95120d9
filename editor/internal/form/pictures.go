package form

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/assets/sprites"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
)

const (
	gridColumns    = 9
	spriteSide     = 32
	spriteGridSize = 330
)

func spriteName(env *pane.Env, id string) string {
	tr := env.Tr
	if own, ok := content.SpriteID(id).Picture(); ok {
		if picture := env.Doc.Project().Pictures.Find(own); picture != nil {
			return tr.Text(picture.Name)
		}
		return tr.T("form.missing", locale.String("ID", string(own)))
	}
	if label := locale.ID("sprite." + id); tr.Has(label) {
		return tr.T(label)
	}
	return id
}

// pictureIn is a sprite as a field would show it. A shot has its own colour, and a shape without one its caster's.
func pictureIn(env *pane.Env, field *content.Node, id content.SpriteID) *image.NRGBA {
	sprite, builtIn := sprites.Find(string(id.ShotPicture()))
	if !builtIn || field.Parent().Type != content.TypeOf[content.Projectile]() {
		return spritePicture(env, id)
	}
	for owner := field.Parent(); owner != nil; owner = owner.Parent() {
		own := owner == field.Parent()
		caster := owner.Type.IsEntry() && id.ShotPicture().IsShape()
		if n := owner.Child("color"); n != nil && (own || caster) {
			if c, ok := content.Color(n.String()).NRGBA(); ok {
				return sprite.Dyed(0, sprites.Dye{Color: c})
			}
		}
	}
	return sprite.Frame(0)
}

func heading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}}
}

// pictureGrid is a pop-up of pictures, with the name of the one under the pointer.
type pictureGrid struct {
	*popUp
	name    *widget.Label
	offered []Option
	current string
	set     func(string)
}

func newPictureGrid(env *pane.Env, n *content.Node, set func(string)) (g *pictureGrid, footer *fyne.Container) {
	g = &pictureGrid{popUp: newPopUp(env), name: widget.NewLabel(""), current: n.String(), set: set}
	var none fyne.CanvasObject
	if n.Field.Optional {
		none = widget.NewButton(env.Tr.T("form.none"), func() { g.choose("") })
	}
	return g, container.NewBorder(nil, nil, g.name, none)
}

func (g *pictureGrid) choose(value string) {
	g.frame.Hide()
	g.set(value)
}

// offer returns the button of a picture, which a search then finds by its name or its value.
func (g *pictureGrid) offer(value, name string, picture image.Image) *controls.IconButton {
	option := Option{Value: value, Label: name, Picture: picture, Aliases: value}
	g.offered = append(g.offered, option)
	return g.button(option, value == g.current)
}

func (g *pictureGrid) button(o Option, selected bool) *controls.IconButton {
	b := controls.NewPixelArtButton()
	b.Name, b.OnHover, b.OnTapped = o.Label, g.name.SetText, func() { g.choose(o.Value) }
	b.SetPicture(o.Picture)
	b.SetSelected(selected)
	return b
}

// search returns a field that puts the pictures which match in place of all that the scroll holds. Enter takes the first.
func (g *pictureGrid) search(tr *locale.Translator, scroll *container.Scroll) *controls.TextField {
	all := scroll.Content
	var found []Option
	field := controls.NewTextField()
	field.PlaceHolder, field.OnKey = tr.T("form.search"), g.key
	field.OnChanged = func(typed string) {
		found = matching(g.offered, typed)
		switch {
		case strings.TrimSpace(typed) == "":
			found, scroll.Content = nil, all
			g.name.SetText("")
		case len(found) == 0:
			scroll.Content = widget.NewLabel(tr.T("form.nothing-matches"))
			g.name.SetText("")
		default:
			grid := container.NewGridWithColumns(gridColumns)
			for i, option := range found {
				grid.Add(g.button(option, i == 0))
			}
			scroll.Content = container.NewVBox(grid)
			g.name.SetText(found[0].Label)
		}
		scroll.Offset = fyne.Position{}
		scroll.Refresh()
	}
	field.OnSubmitted = func(string) {
		if len(found) > 0 {
			g.choose(found[0].Value)
		}
	}
	return field
}

// PickSprite opens the picker of a sprite field, and has use make the edit. It starts with the author's own pictures.
func PickSprite(env *pane.Env, at fyne.Position, n *content.Node, use func(*content.Change, content.SpriteID)) {
	set := func(id string) { edit(env, n, func(c *content.Change) { use(c, content.SpriteID(id)) }) }
	g, footer := newPictureGrid(env, n, set)
	groups := container.NewVBox()
	for _, group := range groupsFor(n) {
		grid := container.NewGridWithColumns(gridColumns)
		for _, s := range sprites.All() {
			if s.Group == group && !s.Turned() {
				picture := mapart.Fit(pictureIn(env, n, content.SpriteID(s.Name)), spriteSide)
				grid.Add(g.offer(s.Name, spriteName(env, s.Name), picture))
			}
		}
		groups.Objects = append(groups.Objects, heading(env.Tr.T(locale.ID("sprite-group."+group))), grid)
	}
	groups.Objects = append(ownSprites(env, g, n, use), groups.Objects...)
	scroll := container.NewVScroll(groups)
	scroll.SetMinSize(fyne.NewSquareSize(spriteGridSize))
	search := g.search(env.Tr, scroll)
	g.open(container.NewBorder(search, footer, nil, nil, scroll), at)
	env.Window.Canvas().Focus(search)
}

// groupsFor puts first the groups that a shot is drawn from, or else that of the present sprite, where its likes are.
func groupsFor(field *content.Node) (first []sprites.Group) {
	if field.Parent().Type == content.TypeOf[content.Projectile]() {
		first = []sprites.Group{sprites.Shots, sprites.Projectiles}
	} else if present, builtIn := sprites.Find(field.String()); builtIn {
		first = []sprites.Group{present.Group}
	}
	rest := slices.DeleteFunc(sprites.Groups(), func(group sprites.Group) bool { return slices.Contains(first, group) })
	return append(first, rest...)
}

// ownSprites is the section of the author's pictures, and the way to import another for this field.
func ownSprites(env *pane.Env, g *pictureGrid, n *content.Node, use func(*content.Change, content.SpriteID)) []fyne.CanvasObject {
	grid := container.NewGridWithColumns(gridColumns)
	for _, picture := range env.Doc.Project().Pictures {
		if id := content.SpriteOf(picture.ID); picture.Use != content.PictureTileset || string(id) == g.current {
			grid.Add(g.offer(string(id), env.Tr.Text(picture.Name), mapart.Fit(spritePicture(env, id), spriteSide)))
		}
	}
	kind := content.PictureSprite
	if n.Parent().Type == content.TypeOf[content.Backgrounds]() || n.Field.Name == "background" {
		kind = content.PictureWhole
	}
	add := widget.NewButton(env.Tr.T("import.menu"), func() {
		g.frame.Hide()
		apply := func(c *content.Change, id content.ID[content.Picture]) { use(c, content.SpriteOf(id)) }
		importing.AskForPicture(env, kind, apply, nil)
	})
	return []fyne.CanvasObject{container.NewHBox(heading(env.Tr.T("picture.own")), add), grid}
}

// swatch is comparable, so that showing the same colour again changes nothing.
type swatch content.Color

func (s swatch) ColorModel() color.Model { return color.NRGBAModel }
func (s swatch) Bounds() image.Rectangle { return image.Rect(0, 0, 1, 1) }

func (s swatch) At(int, int) color.Color {
	c, _ := content.Color(s).NRGBA()
	return c
}

// palette is light, full and dark rows of the same hues.
const palette = `
#ffb3a7 #ffd29d #fff3a3 #c5ed9c #9fe8d8 #a8d4ff #c9b8ff #ffb8e1 #ffffff
#e0604c #f29a38 #f2d43d #8fce5a #35bfa4 #4a9be8 #8d6fe0 #e868b0 #9aa0ab
#962f23 #a55d14 #9c8514 #467f26 #17756a #24599c #523a9c #99316d #30333b`

func pickColor(env *pane.Env, at fyne.Position, n *content.Node, set func(string)) {
	g, footer := newPictureGrid(env, n, set)
	grid := container.NewGridWithColumns(gridColumns)
	for value := range strings.FieldsSeq(palette) {
		grid.Add(g.offer(value, value, swatch(value)))
	}
	written := controls.NewTextField()
	written.Text, written.PlaceHolder, written.OnKey = g.current, "#rrggbb", g.key
	written.OnSubmitted = func(typed string) {
		value := "#" + strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "#")
		if _, ok := content.Color(value).NRGBA(); ok {
			g.choose(value)
		} else {
			g.name.SetText(env.Tr.T("content.bad-color", locale.String("Got", typed)))
		}
	}
	use := widget.NewButton(env.Tr.T("form.use-color"), func() { written.OnSubmitted(written.Text) })
	g.open(container.NewVBox(grid, container.NewBorder(nil, nil, nil, use, written), footer), at)
}
