package changespane

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/content/merge"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const (
	valueHeight = 120
	// longestValue keeps a rewritten script from being laid out whole.
	longestValue = 4000
)

// sides shows the two versions of the selected difference next to each other.
type sides struct {
	env         *pane.Env
	root        *fyne.Container
	place       *widget.Label
	trying      *widget.Label
	left, right *side
	difference  merge.Difference
}

// side is one version: mine or theirs, before or now.
type side struct {
	root         *fyne.Container
	title, value *widget.Label
	play, keep   *widget.Button
	// other marks the version that the project does not have.
	other bool
}

func newSides(env *pane.Env) *sides {
	s := &sides{env: env, place: controls.Heading("")}
	s.trying = &widget.Label{Importance: widget.WarningImportance, Truncation: fyne.TextTruncateEllipsis}
	s.left, s.right = s.newSide(), s.newSide()
	show := widget.NewButtonWithIcon(env.Tr.T("changes.show"), theme.NavigateNextIcon(), s.reveal)
	s.root = container.NewVBox(widget.NewSeparator(), container.NewBorder(nil, nil, nil, show, s.place),
		container.NewGridWithColumns(2, s.left.root, s.right.root), s.trying)
	s.root.Hide()
	return s
}

func (s *sides) newSide() *side {
	one := &side{title: controls.Heading(""), value: &widget.Label{Wrapping: fyne.TextWrapWord, Selectable: true}}
	one.play = widget.NewButtonWithIcon("", theme.MediaPlayIcon(), func() { s.play(one) })
	one.keep = widget.NewButton("", func() { choose(s.env, s.difference, one.other) })
	room := canvas.NewRectangle(color.Transparent)
	room.SetMinSize(fyne.NewSize(0, valueHeight))
	room.StrokeColor, room.StrokeWidth, room.CornerRadius = color.NRGBA{R: 0x80, G: 0x80, B: 0x80, A: 0x60}, 1, 4
	one.root = container.NewBorder(one.title, container.NewGridWithColumns(2, one.play, one.keep), nil, nil,
		container.NewStack(room, container.NewVScroll(one.value)))
	return one
}

// show takes nil for no difference.
func (s *sides) show(d *merge.Difference) {
	s.root.Hidden = d == nil
	if d == nil {
		return
	}
	s.difference = *d
	words := d.Words(s.env.Tr)
	s.place.SetText(words.Place)
	if d.IsClash() {
		s.fill(s.left, "changes.mine", d.OtherIsOurs, words)
		s.fill(s.right, "changes.theirs", !d.OtherIsOurs, words)
	} else {
		s.fill(s.left, "changes.before", true, words)
		s.fill(s.right, "changes.now", false, words)
	}
	s.showTrial()
}

func (s *sides) fill(one *side, name locale.ID, other bool, words merge.Wording) {
	tr, text := s.env.Tr, words.Present
	if other {
		text = words.Other
	}
	if letters := []rune(text); len(letters) > longestValue {
		text = string(letters[:longestValue]) + "…"
	}
	one.other, one.value.TextStyle.Monospace = other, words.Drawn
	one.title.SetText(tr.T(name))
	one.value.SetText(text)
	one.play.SetText(tr.T(name + ".play"))
	one.keep.Hidden = !other && !s.difference.IsClash()
	if !one.keep.Hidden {
		one.keep.SetText(tr.T(name + ".keep"))
	}
}

func (s *sides) reveal() {
	path := s.difference.Path
	if s.difference.Kind == merge.Removed {
		path = path.Parent()
	}
	s.env.Reveal(path)
}

// play starts the game with one version, and changes nothing in the project.
func (s *sides) play(one *side) {
	s.reveal() // That turns to the kind of game that the place belongs to.
	s.env.Reveal(pane.ChangesPath)
	s.env.Play.EndTrial()
	if one.other {
		s.env.Report(s.env.Play.Try(s.difference.TakeOther))
	}
	s.env.Play.Start(s.env.Play.Setup())
	s.showTrial()
}

func (s *sides) showTrial() {
	note := ""
	if s.env.Play.Trying() {
		note = s.env.Tr.T("changes.trying")
	}
	controls.SetText(s.trying, note)
}
