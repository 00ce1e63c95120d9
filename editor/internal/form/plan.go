package form

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/widgets/paint"
)

// line is a label, the cells beside it and what is wrong with them.
type line struct {
	path    content.Path
	depth   int
	label   *caption // nil lets the cells start at the left
	cells   []cell
	problem string
	warning bool
	// fixes are the buttons that put the problem right.
	fixes []cell
	// box is where it was last laid out.
	box paint.Box
	// heading marks the start of a group, which gets room above it.
	heading bool
}

// cell is one widget of a line.
type cell struct {
	object fyne.CanvasObject // nil leaves a gap
	path   content.Path
	width  float32 // the least that it needs
	grows  bool
}

// shortFields is the most fields that a struct may have to be shown on one line.
const shortFields = 4

func isLeaf(t *content.Type) bool {
	return t.Kind != content.KindStruct && t.Kind != content.KindList && t.Kind != content.KindOpaque
}

// isShort reports whether a struct fits on one line, under a heading for each field.
func isShort(t *content.Type, most int) bool {
	return t.Kind == content.KindStruct && len(t.Fields) <= most && !slices.ContainsFunc(t.Fields, func(f *content.Field) bool {
		return !isLeaf(f.Type) || f.Hidden || f.Type.Kind == content.KindText || f.Type.Kind == content.KindScalable
	})
}

func (f *Form) add(n *content.Node, depth int, label *caption) *line {
	l := &line{path: n.Path(), depth: depth, label: label}
	f.lines = append(f.lines, l)
	return l
}

func (f *Form) planRoot(n *content.Node) {
	switch {
	case n.Type.Kind == content.KindStruct && n.Present():
		f.add(n, 0, nil) // It takes no room unless the struct itself has a problem.
		f.planFields(n, f.chosenFields(n), 0)
	case f.bare && isLeaf(n.Type):
		l := f.add(n, 0, nil)
		f.planEditor(l, n)
		l.cells[0].grows, l.cells[0].width = true, min(l.cells[0].width, narrowestField)
	default:
		f.planField(n, 0)
	}
}

func visibleFields(n *content.Node) []*content.Node {
	return slices.DeleteFunc(slices.Collect(n.Children()), func(child *content.Node) bool { return child.Field.Hidden })
}

func (f *Form) chosenFields(n *content.Node) []*content.Node {
	fields := visibleFields(n)
	if n.Type.IsEntry() {
		fields[0], fields[1] = fields[1], fields[0] // The name matters more than the id.
	}
	if f.options.Only != nil {
		fields = nil
		for _, name := range f.options.Only {
			if child := n.Child(name); child != nil {
				fields = append(fields, child)
			}
		}
	}
	return slices.DeleteFunc(fields, func(child *content.Node) bool {
		return slices.Contains(f.options.Without, child.Field.Name)
	})
}

func (f *Form) planFields(owner *content.Node, fields []*content.Node, depth int) {
	var previous *content.Type
	offered := false
	for _, n := range fields {
		switch {
		case !n.Matters():
			continue
		case n.Field.OneOf:
			if !offered {
				offered = true
				f.planOneOf(owner, depth)
			}
			if n.Present() {
				f.planFields(n, visibleFields(n), depth)
			}
		case !n.Field.Optional && isShort(n.Type, 2):
			if n.Type != previous {
				f.planHeadings(n, depth).label = f.caption(n, "blank", "", "", plain)
			}
			f.planShort(f.add(n, depth, f.label(n, plain)), n)
		default:
			f.planField(n, depth)
		}
		previous = n.Type
	}
}

func (f *Form) planField(n *content.Node, depth int) {
	switch {
	case isLeaf(n.Type):
		f.planEditor(f.add(n, depth, f.label(n, plain)), n)
	case n.Type.Kind == content.KindList:
		f.planList(n, depth)
	case n.Type.Kind == content.KindStruct:
		l := f.add(n, depth, f.label(n, strong))
		l.heading = true
		if n.Field.Optional {
			f.planSwitch(l, n, n.Present(), include)
		}
		f.planFields(n, visibleFields(n), depth+1)
	}
}

func include(c *content.Change, part content.Path, on bool) {
	if on {
		c.Include(part)
	} else {
		c.Set(part, nil)
	}
}

// planOneOf offers the choice between a struct's oneof parts.
func (f *Form) planOneOf(owner *content.Node, depth int) {
	tr := f.env.Tr
	var options []Option
	chosen, help := Option{Label: tr.T("form.choose")}, tr.T("form.kind.help")
	for n := range owner.Children() {
		if n.Field.OneOf {
			options = append(options, Option{Value: n.Field.Name, Label: tr.T(n.Field.Label)})
			if n.Present() {
				chosen, help = options[len(options)-1], tr.T(n.Field.Help)
			}
		}
	}
	l := f.add(owner, depth, f.caption(owner, "kind-label", tr.T("form.kind"), help, strong))
	button := keep(f, owner, "kind", NewChooser)
	button.Display(chosen.Label, nil, func() {
		Choose(f.env, Below(button), options, chosen.Value, func(name string) {
			edit(f.env, owner.Child(name), func(c *content.Change) { c.Include(l.path.Join(name)) })
		})
	})
	l.heading, l.cells = true, []cell{{button, l.path.Join(chosen.Value), choiceWidth, true}}
}

// planShort puts a short struct's editors on one line.
func (f *Form) planShort(l *line, n *content.Node) {
	for child := range n.Children() {
		if child.Matters() {
			f.planEditor(l, child)
		} else {
			l.cells = append(l.cells, cell{})
		}
		last := &l.cells[len(l.cells)-1]
		last.width, last.grows = f.columnWidth(child)
	}
}

// planHeadings names the columns of the lines that [Form.planShort] makes.
func (f *Form) planHeadings(n *content.Node, depth int) *line {
	l := &line{depth: depth}
	for child := range n.Children() {
		width, grows := f.columnWidth(child)
		l.cells = append(l.cells, cell{object: f.label(child, faint), width: width, grows: grows})
	}
	f.lines = append(f.lines, l)
	return l
}

func (f *Form) columnWidth(n *content.Node) (width float32, grows bool) {
	width, grows = f.editorWidth(n)
	return max(width, faint.measure(f.env.Tr.T(n.Field.Label)).Width+gap), grows
}

// label is a field's name, which shows its help under the pointer.
func (f *Form) label(n *content.Node, style style) *caption {
	return f.caption(n, "label", f.env.Tr.T(n.Field.Label), Help(f.env.Tr, n.Field), style)
}

func (f *Form) caption(n *content.Node, role, text, help string, style style) *caption {
	c := keep(f, n, role, func() *caption { return &caption{} })
	c.ExtendBaseWidget(c)
	c.text, c.help, c.style, c.explain = text, help, style, f.explain
	c.Refresh()
	return c
}

// remark adds a faint text to the end of a line.
func (f *Form) remark(l *line, n *content.Node, text string, least float32) {
	if text != "" {
		width := max(least, faint.measure(text).Width+1)
		l.cells = append(l.cells, cell{object: f.caption(n, "remark", text, "", faint), width: width})
	}
}
