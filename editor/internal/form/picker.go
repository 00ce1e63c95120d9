package form

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

// Option is something to choose.
type Option struct {
	Value, Label string
	// Note and Picture may be left out.
	Note    string
	Picture image.Image
	// Keys is the shortcut that does the same, and Aliases are more words that a search finds it by.
	Keys, Aliases string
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
		return noneLabel(tr, n), nil
	case kind == content.KindChoice && slices.Contains(n.Type.Options, value):
		return tr.T(n.Type.OptionLabel(value)), nil
	case value == "" && kind != content.KindString:
		return tr.T("form.choose"), nil
	case kind == content.KindSprite:
		return spriteName(env, value), pictureIn(env, n, content.SpriteID(value))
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

// noneLabel words an optional field that is left empty. The catalogue may say what that stands for.
func noneLabel(tr *locale.Translator, n *content.Node) string {
	if own := n.Field.Label + ".none"; tr.Has(own) {
		return tr.T(own)
	}
	return tr.T("form.none")
}

func spritePicture(env *pane.Env, sprite content.SpriteID) *image.NRGBA {
	return mapart.Sprite(env.Doc.Project(), sprite).Frame(0)
}

// EntryOption describes an entry by its name, id and picture.
func EntryOption(env *pane.Env, entry *content.Node) Option {
	option := Option{Value: entry.Key(), Label: entry.Title(env.Tr), Note: entry.Key()}
	if strings.EqualFold(option.Note, strings.ReplaceAll(option.Label, " ", "-")) {
		option.Note = ""
	}
	if sprite := entry.Child("sprite"); sprite != nil {
		option.Picture = spritePicture(env, content.SpriteID(sprite.String()))
	} else if picture, ok := content.As[content.Picture](entry); ok {
		option.Picture = spritePicture(env, content.SpriteOf(picture.ID))
	} else if color := entry.Child("color"); color != nil {
		option.Picture = swatch(content.Color(color.String()))
	}
	return option
}

// OptionsOf lists what a choice or a reference can be.
func OptionsOf(env *pane.Env, n *content.Node) (options []Option) {
	for _, option := range n.Type.Options {
		options = append(options, Option{Value: option, Label: env.Tr.T(n.Type.OptionLabel(option))})
	}
	if n.Type.Kind != content.KindReference {
		return options
	}
	if n.Field.Optional {
		options = append(options, Option{Label: noneLabel(env.Tr, n)})
	}
	if targets := n.Targets(); targets != nil {
		options = append(options, EntryOptions(env, targets)...)
	}
	return options
}

// EntryOptions describes each entry of a list.
func EntryOptions(env *pane.Env, list *content.Node) (options []Option) {
	for entry := range list.Children() {
		options = append(options, EntryOption(env, entry))
	}
	return options
}

// Pick opens the picker of the choice, reference, sprite or colour at a path.
func Pick(env *pane.Env, at fyne.Position, path content.Path) {
	n, ok := env.Doc.Project().At(path)
	if !ok {
		return
	}
	put := func(c *content.Change, value string) { c.Set(path, value) }
	set := func(value string) { edit(env, n, func(c *content.Change) { put(c, value) }) }
	switch {
	case namesSound(n):
		pickSound(env, at, n, set)
	case n.Type.Kind == content.KindSprite:
		PickSprite(env, at, n, func(c *content.Change, sprite content.SpriteID) { c.SetSprite(path, sprite) })
	case n.Type.Kind == content.KindColor:
		pickColor(env, at, n, set)
	case n.Type.Kind == content.KindReference:
		ChooseEntry(env, at, n.Targets(), OptionsOf(env, n), n.String(), editLabel(n), put)
	default:
		Choose(env, at, OptionsOf(env, n), n.String(), set)
	}
}
