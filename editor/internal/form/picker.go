package form

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/rowlist"
	"playbench/widgets/textfield"
)

const (
	// pickerRows is how many options show at once. With more there is a search.
	pickerRows  = 12
	pickerWidth = 260
)

// Option is something to choose.
type Option struct {
	Value, Label string
	// Note and Picture may be left out.
	Note    string
	Picture image.Image
}

// Below is where a picker for an object opens.
func Below(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o).AddXY(0, o.Size().Height)
}

// Describe words a single value for reading, with its picture if it has one.
func Describe(env *pane.Env, n *content.Node) (string, image.Image) {
	tr, value := env.Tr, n.String()
	switch kind := n.Type.Kind; {
	case kind == content.KindText:
		text, _ := content.As[content.Text](n)
		return tr.Text(text), nil
	case kind == content.KindBool:
		return tr.T(locale.ID("form.switch." + value)), nil
	case namesSound(n) && (value != "" || n.Field.Optional):
		return soundName(env, n), nil
	case value == "" && n.Field.Optional:
		return tr.T("form.none"), nil
	case value == "" && kind != content.KindString:
		return tr.T("form.choose"), nil
	case kind == content.KindChoice && slices.Contains(n.Type.Options, value):
		return tr.T(n.Type.OptionLabel(value)), nil
	case kind == content.KindSprite:
		return spriteName(env, value), spritePicture(env, n)
	case kind == content.KindColor:
		return value, swatch(content.Color(value))
	case kind == content.KindReference:
		if targets := n.Targets(); targets != nil && targets.Child(value) != nil {
			option := EntryOption(env, targets.Child(value))
			return option.Label, option.Picture
		}
		return tr.T("form.missing", locale.String("ID", value)), nil
	default:
		return value, nil
	}
}

func spritePicture(env *pane.Env, sprite *content.Node) image.Image {
	return mapart.Sprite(env.Doc.Project(), content.SpriteID(sprite.String())).Frame(0)
}

// EntryOption describes an entry by its name, id and picture.
func EntryOption(env *pane.Env, entry *content.Node) Option {
	option := Option{Value: entry.Key(), Label: entry.Title(env.Tr), Note: entry.Key()}
	if sprite := entry.Child("sprite"); sprite != nil {
		option.Picture = spritePicture(env, sprite)
	} else if picture, ok := content.As[content.Picture](entry); ok {
		option.Picture = mapart.Sprite(env.Doc.Project(), content.SpriteOf(picture.ID)).Frame(0)
	} else if color := entry.Child("color"); color != nil {
		option.Picture = swatch(content.Color(color.String()))
	}
	return option
}

// OptionsOf lists what a choice or a reference can be.
func OptionsOf(env *pane.Env, n *content.Node) []Option {
	var options []Option
	for _, option := range n.Type.Options {
		options = append(options, Option{Value: option, Label: env.Tr.T(n.Type.OptionLabel(option))})
	}
	if n.Type.Kind != content.KindReference {
		return options
	}
	if n.Field.Optional {
		options = append(options, Option{Label: env.Tr.T("form.none")})
	}
	if targets := n.Targets(); targets != nil {
		for entry := range targets.Children() {
			options = append(options, EntryOption(env, entry))
		}
	}
	return options
}

// Pick opens the picker of the choice, reference, sprite or colour at a path.
func Pick(env *pane.Env, at fyne.Position, path content.Path) {
	n, ok := env.Doc.Project().At(path)
	if !ok {
		return
	}
	set := func(value string) { edit(env, n, func(c *content.Change) { c.Set(path, value) }) }
	switch {
	case namesSound(n):
		pickSound(env, at, n, set)
	case n.Type.Kind == content.KindSprite:
		pickSprite(env, at, n, set)
	case n.Type.Kind == content.KindColor:
		pickColor(env, at, n, set)
	default:
		Choose(env, at, OptionsOf(env, n), n.String(), set)
	}
}

// popUp is a picker's frame. It takes the keyboard unless something in it does.
type popUp struct {
	widget.BaseWidget
	frame *widget.PopUp
	body  fyne.CanvasObject
	// onKey, unless nil, gets the keys other than Escape.
	onKey func(key fyne.KeyName) bool
}

func newPopUp(env *pane.Env) *popUp {
	p := &popUp{}
	p.ExtendBaseWidget(p)
	p.frame = widget.NewPopUp(p, env.Window.Canvas())
	return p
}

func (p *popUp) open(body fyne.CanvasObject, at fyne.Position) {
	p.body = body
	p.frame.ShowAtPosition(at)
	p.frame.Canvas.Focus(p)
}

func (p *popUp) key(key fyne.KeyName) bool {
	if key == fyne.KeyEscape {
		p.frame.Hide()
		return true
	}
	return p.onKey != nil && p.onKey(key)
}

func (p *popUp) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.body) }
func (p *popUp) FocusGained()                        {}
func (p *popUp) FocusLost()                          {}
func (p *popUp) TypedRune(rune)                      {}
func (p *popUp) TypedKey(event *fyne.KeyEvent)       { p.key(event.Name) }

// Choose offers options at a place in the window, with a search if there are
// many, and calls chosen unless the author clicks elsewhere.
func Choose(env *pane.Env, at fyne.Position, options []Option, current string, chosen func(value string)) {
	shown := options
	cursor := max(0, slices.IndexFunc(options, func(o Option) bool { return o.Value == current }))
	list := rowlist.New(func() int { return len(shown) }, func(i int) rowlist.Row {
		return rowlist.Row{Text: shown[i].Label, Note: shown[i].Note, Picture: shown[i].Picture, Selected: i == cursor}
	})
	p := newPopUp(env)
	list.OnTapped = func(i int, _ rowlist.Part) {
		p.frame.Hide()
		chosen(shown[i].Value)
	}
	moveTo := func(i int) {
		cursor = max(0, min(i, len(shown)-1))
		list.ScrollTo(cursor)
		list.Refresh()
	}
	p.onKey = func(key fyne.KeyName) bool {
		switch {
		case key == fyne.KeyUp:
			moveTo(cursor - 1)
		case key == fyne.KeyDown:
			moveTo(cursor + 1)
		case (key == fyne.KeyReturn || key == fyne.KeyEnter) && len(shown) > 0:
			list.OnTapped(cursor, rowlist.Body)
		default:
			return false
		}
		return true
	}
	body := container.NewVBox(container.NewGridWrap(fyne.NewSize(widthFor(options), rowlist.Pitch()*float32(min(len(options), pickerRows))), list))
	if len(options) == 0 {
		body.Objects[0] = widget.NewLabel(env.Tr.T("form.nothing-to-choose"))
	}
	if len(options) > pickerRows {
		search := textfield.New()
		search.PlaceHolder, search.OnKey = env.Tr.T("form.search"), p.key
		search.OnChanged = func(typed string) {
			shown = matching(options, typed)
			moveTo(0)
		}
		body.Objects = append([]fyne.CanvasObject{search}, body.Objects...)
		defer env.Window.Canvas().Focus(search)
	}
	p.open(body, at)
	list.ScrollTo(cursor)
}

// widthFor widens a picker for its longest option, up to twice.
func widthFor(options []Option) float32 {
	const beside = 50 // a picture and the margins
	longest := ""
	for _, o := range options {
		if len(o.Label)+len(o.Note) > len(longest) {
			longest = o.Label + o.Note
		}
	}
	return min(max(plain.measure(longest).Width+beside, pickerWidth), 2*pickerWidth)
}

// matching keeps the options that have every word typed.
func matching(options []Option, typed string) []Option {
	words := strings.Fields(strings.ToLower(typed))
	return slices.DeleteFunc(slices.Clone(options), func(o Option) bool {
		text := strings.ToLower(o.Label + " " + o.Note)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}
