// Package formpane is the pane for content that needs no editor of its own: the
// derived form of a struct, or a list of entries with the form of the chosen one.
package formpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Options adjusts a pane. The zero value suits any struct or list of entries.
type Options struct {
	// Form adjusts the form. Unless it has a Remark, each weight shows its share.
	Form form.Options
	// Intro says what the content is for. By default it is the help of its field.
	Intro locale.ID
	// Above and Below, unless nil, make something to stand beside the form.
	Above, Below func(*pane.Env) Part
}

// Part is an addition to a form, such as a preview or a button that tries the entry out.
type Part struct {
	Content fyne.CanvasObject
	// Show is given the form's path, whenever that or the project changes. The part
	// is hidden, and not told, while a list is empty.
	Show func(path content.Path)
}

// For returns what opens the pane of a struct or of a list of entries.
func For(path content.Path, options Options) func(*pane.Env) pane.Pane {
	return func(env *pane.Env) pane.Pane { return newPane(env, path, options) }
}

type formPane struct {
	env     *pane.Env
	entries *entryList // nil for a struct
	form    *form.Form
	parts   []Part
	root    *fyne.Container
}

func newPane(env *pane.Env, path content.Path, options Options) *formPane {
	if options.Form.Remark == nil {
		options.Form.Remark = Share
	}
	p := &formPane{env: env, form: form.New(env, path, options.Form)}
	scroll := form.NewScroll(p.form)
	if options.Above != nil || options.Below != nil {
		body := container.NewVBox()
		p.addPart(body, options.Above)
		body.Add(p.form)
		p.addPart(body, options.Below)
		scroll.Content = body
	}

	top := container.NewVBox()
	n, ok := env.Doc.Project().At(path)
	if options.Intro == "" && ok && n.Field != nil {
		options.Intro = n.Field.Help
	}
	if options.Intro != "" {
		top.Add(controls.Paragraph(env.Tr.T(options.Intro)))
	}
	if ok && n.Type.Kind == content.KindList {
		p.entries = newEntryList(env, path)
		top.Add(p.entries.root)
	}
	top.Add(widget.NewSeparator())
	p.root = container.NewBorder(top, nil, nil, nil, scroll)
	return p
}

func (p *formPane) addPart(body *fyne.Container, open func(*pane.Env) Part) {
	if open != nil {
		part := open(p.env)
		p.parts = append(p.parts, part)
		body.Add(part.Content)
	}
}

func (p *formPane) Content() fyne.CanvasObject { return p.root }

func (p *formPane) Show(path content.Path) {
	if p.entries != nil {
		p.entries.Choose(path)
	}
	p.refresh()
	if path != p.form.Path() && p.form.Path().Contains(path) {
		p.form.Focus(path)
	}
}

func (p *formPane) Changed(event document.Event) {
	if p.entries != nil {
		p.entries.Follow(event)
	}
	p.refresh()
}

func (p *formPane) refresh() {
	path := p.form.Path()
	if p.entries != nil {
		path = p.entries.Path()
		if path != p.form.Path() {
			p.form.Scroll.ScrollToTop()
		}
		if p.entries.refresh() {
			defer p.root.Refresh()
		}
		controls.SetVisible(p.form.Scroll, p.entries.Entry() != nil)
	}
	p.form.SetPath(path)
	if p.form.Scroll.Visible() {
		for _, part := range p.parts {
			part.Show(path)
		}
	}
}

// Share words how often an element of a weighted list is drawn. It says nothing
// if conditions make that differ from turn to turn.
func Share(element *content.Node) string {
	weight := element.Child("weight")
	if weight == nil {
		return ""
	}
	var total content.Decimal
	for sibling := range element.Parent().Children() {
		if attack, ok := content.As[content.MonsterAttack](sibling); ok && attack.When != content.Always {
			return ""
		}
		total += sibling.Child("weight").Number()
	}
	if total <= 0 {
		return "0%"
	}
	const tenth = content.One / 10
	tenths := (weight.Number()*1000 + total/2) / total
	if tenths == 0 && weight.Number() > 0 {
		return "<0.1%"
	}
	return (tenths * tenth).String() + "%"
}
