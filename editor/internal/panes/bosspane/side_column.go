package bosspane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// link is the one next thing to do with a part, such as adding to its own timeline. Open is given the place for a menu.
type link struct {
	label locale.ID
	icon  fyne.Resource
	open  func(at fyne.Position)
}

func (e *skillEditor) linkTo(label locale.ID, path content.Path) *link {
	return &link{label, theme.NavigateNextIcon(), func(fyne.Position) { e.env.Reveal(path) }}
}

// sideColumn stands beside the form: the selected part's link, the diagram and a hint.
type sideColumn struct {
	env    *pane.Env
	root   *fyne.Container
	link   *link
	button *widget.Button
	view   *diagramView
	hint   *widget.Label
}

func newSideColumn(env *pane.Env, word func(content.Scalable) string) *sideColumn {
	s := &sideColumn{env: env, view: newDiagramView(word)}
	s.button = form.NewMenuButton("", nil, func(at fyne.Position) { s.link.open(at) })
	s.hint = &widget.Label{Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText}
	s.root = container.New(s, s.button, s.view.root, s.hint)
	return s
}

// show reports whether there is anything to show. The diagram may be nil.
func (s *sideColumn) show(d *diagram, p *part) bool {
	s.link = p.link
	if p.link != nil {
		s.button.Text, s.button.Icon = s.env.Tr.T(p.link.label), p.link.icon
	}
	if p.hint != "" {
		s.hint.Text = controls.OwnKeys(s.env.Tr.T(p.hint))
	}
	s.view.set(s.env.Doc.Project(), d)
	s.button.Hidden, s.view.root.Hidden, s.hint.Hidden = p.link == nil, d == nil, p.hint == ""
	s.root.Refresh()
	return p.link != nil || d != nil || p.hint != ""
}

func (*sideColumn) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s *sideColumn) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	var y float32
	place := func(o fyne.CanvasObject, height float32) {
		if o.Visible() {
			o.Resize(fyne.NewSize(size.Width, max(min(height, size.Height-y), 0)))
			o.Move(fyne.NewPos(0, y))
			y += height + theme.Padding()
		}
	}
	place(s.button, s.button.MinSize().Height)
	if s.hint.Visible() {
		place(s.view.root, 0.8*size.Width)
	} else {
		place(s.view.root, 1.5*size.Width)
	}
	place(s.hint, size.Height)
}

// besideForm puts the side column, if it shows, to the right of the form, or in its place if that is hidden.
type besideForm struct{}

func (besideForm) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[1].MinSize() }

func (besideForm) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const formWidth, leastSide, sideShare = 310, 120, 0.5
	var side float32
	if !objects[1].Visible() {
		controls.Place(objects[0], paint.Rect(0, 0, size.Width, size.Height))
	} else if objects[0].Visible() {
		side = min(max(size.Width-formWidth, leastSide), size.Width*sideShare)
		controls.Place(objects[0], paint.Rect(size.Width-side, theme.Padding(), side, size.Height-2*theme.Padding()))
	}
	objects[1].Resize(size.SubtractWidthHeight(side, 0))
}
