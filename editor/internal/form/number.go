package form

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// NewNumber returns an entry for numbers in the range of a field. It is bound to nothing.
func NewNumber(field *content.Field, unit string) *controls.NumberField {
	return controls.NewNumberField(NumberOptions(field, unit))
}

// NumberOptions is the range of a field, its step, and how it is read.
func NumberOptions(field *content.Field, unit string) controls.NumberOptions {
	options := controls.NumberOptions{Min: field.Min.Float(), Max: field.Max.Float(), Unit: unit}
	// Ranges of hundreds of degrees, per cent or pixels are tuned by ones, times and rates by tenths.
	timeOrRate := field.Unit == "unit.seconds" || field.Unit == "unit.times" || field.Unit == "unit.per-cell"
	if !field.Whole && (timeOrRate || field.Max <= content.Whole(50)) {
		options.Step = 0.1
	}
	options.Parse = func(typed string) (float64, error) {
		if strings.TrimSpace(typed) == "" {
			return 0, locale.M("form.number-needed")
		}
		number, err := field.ParseNumber(typed)
		return number.Float(), err
	}
	return options
}

// Kept words why what is typed will not do, and the value that stands meanwhile.
func Kept(tr *locale.Translator, problem error, value string) string {
	return tr.T("form.kept", locale.Cause("Cause", problem), locale.String("Value", value))
}

// Decimal is the value of an entry made by [NewNumber].
func Decimal(value float64) content.Decimal {
	return content.Decimal(math.Round(value * float64(content.One)))
}

type numberEditor struct {
	*controls.NumberField
	node    *content.Node
	problem error
	// top is the far end of a range that has just been typed, or nil.
	top *content.Decimal
}

func (f *Form) unit(n *content.Node) string {
	if n.Field.Unit == "" {
		return ""
	}
	return f.env.Tr.T(n.Field.Unit)
}

func (f *Form) newNumberEditor(n *content.Node) *numberEditor {
	e, options := &numberEditor{}, NumberOptions(n.Field, f.unit(n))
	options.Parse = e.withRanges(options.Parse)
	e.NumberField = controls.NewNumberField(options)
	e.OnValue = func(value float64) {
		top := e.top
		e.top = nil
		f.setFrom(e, func(c *content.Change) { setLowEnd(c, e.node.Path(), Decimal(value), top) })
	}
	e.OnDragEnd = f.env.Doc.Seal
	if f.env.Modes.Tunable(n) {
		e.OnMenu = func(at fyne.Position) { f.env.ShowMenu(at, LabItems(f.env, e.node)...) }
	}
	e.OnSubmitted = func(string) {
		f.env.Doc.Seal()
		e.dropFarEnd()
	}
	e.OnFocus = func(focused bool) {
		if !focused {
			e.dropFarEnd()
		}
		f.focusChanged(e.NumberField, focused)
	}
	return e
}

// setFrom makes an edit that joins the others of the same drag or burst of typing.
func (f *Form) setFrom(e *numberEditor, set func(*content.Change)) {
	if path := e.node.Path(); e.Scrubbing() {
		f.env.Report(f.env.Doc.DoMerged("scrubbing "+string(path), editLabel(e.node), set))
	} else {
		f.env.Report(f.env.Doc.DoTyped(path, editLabel(e.node), set))
	}
}

// LabItems is the short way from a number to what it does to the game, or nil for a value that the lab cannot vary.
func LabItems(env *pane.Env, n *content.Node) (items []*fyne.MenuItem) {
	if !env.Modes.Tunable(n) {
		return nil
	}
	for _, tool := range []string{pane.SweepTool, pane.TuneTool} {
		open := func() { env.Reveal(pane.LabToolPath(tool, n.Path())) }
		items = append(items, fyne.NewMenuItem(env.Tr.T(locale.ID("lab.offer."+tool)), open))
	}
	return items
}

func (f *Form) focusChanged(o fyne.CanvasObject, focused bool) {
	if focused {
		f.bringIntoView(o)
	} else {
		f.env.Doc.Seal()
	}
	f.BaseWidget.Refresh() // A problem floats under the field that has the keyboard.
}

func (f *Form) planNumber(l *line, n *content.Node) {
	e := keep(f, n, "editor", func() *numberEditor { return f.newNumberEditor(n) })
	f.bindLabels(l, n, e.NumberField)
	f.showNumber(l, n, e, n.Number())
	scalable, _ := content.As[content.Scalable](n)
	if n.MayVary() {
		f.planRange(l, n, scalable)
	}
	if n.Type.Kind == content.KindScalable && n.CanWeaken() {
		f.planScaling(l, n, scalable)
	}
}

// showNumber adds an editor to a line.
func (f *Form) showNumber(l *line, n *content.Node, e *numberEditor, value content.Decimal) {
	e.node, e.OnProblem = n, func(err error) { e.problem = err }
	e.SetValue(value.Float())
	if f.stale {
		e.Revert()
	}
	e.OnProblem = func(err error) {
		e.problem = err
		f.Refresh()
	}
	if e.problem != nil {
		l.problem = Kept(f.env.Tr, e.problem, value.String())
	}
	width, _ := f.editorWidth(n)
	l.cells = append(l.cells, cell{object: e.NumberField, path: n.Path(), width: width})
}

// planScaling adds the mark of a number that weakens with the boss, and what it weakens to.
func (f *Form) planScaling(l *line, n *content.Node, scalable content.Scalable) {
	tr := f.env.Tr
	mark := "○ "
	if scalable.Scaled {
		mark = "✓ "
	}
	f.planChip(l, n, "scaled", mark+tr.T("form.scaled"), tr.T("form.scaled.help"), scalable.Scaled, func() {
		scalable.Scaled = !scalable.Scaled
		edit(f.env, n, func(c *content.Change) { c.Set(n.Path(), scalable) })
	})
	if !scalable.Scaled {
		return
	}
	var samples []string
	for _, factor := range f.bossOf(n).Samples() {
		samples = append(samples, factor.Percent().String()+"%: "+n.Weakened(factor).String())
	}
	f.remark(l, n, strings.Join(samples, "  ·  "), 0)
}

// bossOf is the boss whose floor weakens a number: the one that it is in, or else the first.
func (f *Form) bossOf(n *content.Node) *content.Boss {
	p := f.env.Doc.Project()
	owner, _ := p.At(n.Path().Head(2))
	boss, ok := content.As[content.Boss](owner)
	if !ok && len(p.Bosses) > 0 {
		return p.Bosses[0]
	}
	if !ok {
		bosses, _ := p.At(content.Root.Join("bosses"))
		boss, _ = content.As[content.Boss](bosses.NewElement())
	}
	return &boss
}
