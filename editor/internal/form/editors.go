package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// The least widths of editors.
const (
	narrowestField = 60
	numberWidth    = 76
	choiceWidth    = 104
	switchWidth    = 28
)

// Help words what a field is for, and the range of a number.
func Help(tr *locale.Translator, field *content.Field) string {
	help := tr.T(field.Help)
	if more := field.Unit + ".help"; field.Unit != "" && tr.Has(more) {
		help += " " + tr.T(more)
	}
	if field.Type.Kind.IsNumber() {
		help += " " + tr.T("form.range", locale.String("Min", field.Min.String()), locale.String("Max", field.Max.String()))
	}
	return help
}

func (f *Form) editorWidth(n *content.Node) (width float32, grows bool) {
	switch kind := n.Type.Kind; {
	case kind.IsNumber():
		return numberWidth + max(faint.measure(f.unit(n)).Width, faint.measure("00").Width), false
	case kind == content.KindBool:
		return switchWidth, false
	default:
		return choiceWidth, true
	}
}

// planEditor adds the editor of a single value to a line.
func (f *Form) planEditor(l *line, n *content.Node) {
	switch n.Type.Kind {
	case content.KindInt, content.KindDecimal, content.KindScalable:
		f.planNumber(l, n)
	case content.KindBool:
		f.planSwitch(l, n, n.String() == "true", func(c *content.Change, path content.Path, on bool) { c.Set(path, on) })
	case content.KindString:
		f.planEntry(l, n, "editor", n.String(), func(c *content.Change, typed string) { c.Set(n.Path(), typed) })
	case content.KindText:
		f.planText(l, n)
	case content.KindID:
		f.planID(l, n)
	case content.KindStruct, content.KindList, content.KindOpaque: // These are no single values.
	case content.KindChoice, content.KindReference, content.KindSprite, content.KindColor:
		button := keep(f, n, "editor", NewChooser)
		label, picture := Describe(f.env, n)
		button.Display(label, picture, func() { f.pick(Below(button), n) })
		l.cells = append(l.cells, cell{button, n.Path(), choiceWidth, true})
	}
}

func (f *Form) pick(at fyne.Position, n *content.Node) {
	if f.options.Offers == nil || n.Type.Kind != content.KindChoice {
		Pick(f.env, at, n.Path())
		return
	}
	options := slices.DeleteFunc(OptionsOf(f.env, n), func(o Option) bool {
		return o.Value != n.String() && !f.options.Offers(n, o.Value)
	})
	Choose(f.env, at, options, n.String(), func(value string) {
		edit(f.env, n, func(c *content.Change) { c.Set(n.Path(), value) })
	})
}

func (f *Form) planSwitch(l *line, n *content.Node, on bool, set func(*content.Change, content.Path, bool)) {
	check := keep(f, n, "editor", func() *widget.Check { return widget.NewCheck("", nil) })
	check.OnChanged = nil
	check.SetChecked(on)
	check.OnChanged = func(on bool) {
		edit(f.env, n, func(c *content.Change) { set(c, n.Path(), on) })
		f.Refresh()
	}
	if l.label != nil && l.path == n.Path() {
		l.label.tapped = func() { check.SetChecked(!check.Checked) }
	}
	l.cells = append(l.cells, cell{object: check, path: n.Path(), width: switchWidth})
}

// planChip adds a small button with a word on it, which can show as switched on.
func (f *Form) planChip(l *line, n *content.Node, role, text, help string, on bool, tapped func()) {
	c := keep(f, n, role, func() *chip { return &chip{} })
	c.ExtendBaseWidget(c)
	c.text, c.help, c.on, c.tapped, c.explain = text, help, on, tapped, f.explain
	c.Refresh()
	l.cells = append(l.cells, cell{object: c, width: c.MinSize().Width})
}
