package form

import (
	"regexp"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// rangeSign parts the two ends of a range that is typed.
var rangeSign = regexp.MustCompile(`~|\.\.|–`)

type parser = func(typed string) (float64, error)

// withRanges has a parser also read a range, if the number may be one. It returns the near end and notes the far one.
func (e *numberEditor) withRanges(parse parser) parser {
	return func(typed string) (float64, error) {
		ends := rangeSign.Split(typed, 2)
		if len(ends) < 2 || !e.node.MayVary() {
			return parse(typed)
		}
		low, err := parse(ends[0])
		if err != nil || strings.TrimSpace(ends[1]) == "" {
			return low, err
		}
		top, err := parseAbove(parse, ends[1], Decimal(low))
		if err == nil {
			e.top = new(Decimal(top))
		}
		return low, err
	}
}

// dropFarEnd leaves only the near end of a typed range in the field. The far end has a field of its own by now.
func (e *numberEditor) dropFarEnd() {
	if e.problem == nil && rangeSign.MatchString(e.Text) {
		e.Revert()
	}
}

func parseAbove(parse parser, typed string, low content.Decimal) (float64, error) {
	top, err := parse(typed)
	if err == nil && Decimal(top) <= low {
		err = locale.M("form.random.backward", locale.String("From", low.String()))
	}
	return top, err
}

// setLowEnd sets a number. A range keeps its far end unless another is given, and is one number once that is reached.
func setLowEnd(c *content.Change, path content.Path, low content.Decimal, top *content.Decimal) {
	was, _ := content.Get[content.Scalable](c.Project(), path)
	if top == nil && was.Above == 0 {
		c.SetNumber(path, low)
		return
	}
	if top == nil {
		top = new(was.Top().Value)
	}
	c.Set(path, content.Scalable{Value: low, Above: max(*top-low, 0), Scaled: was.Scaled})
}

// planRange adds the far end of a random range, and the switch between a range and one number.
func (f *Form) planRange(l *line, n *content.Node, number content.Scalable) {
	isRange, sign := number.Above != 0, "±"
	if isRange {
		sign = f.env.Tr.T("form.random.to")
	}
	f.planChip(l, n, "random", sign, f.env.Tr.T("form.random.help"), isRange, func() {
		edit(f.env, n, func(c *content.Change) { c.Set(n.Path(), toggledRange(number, n.Field)) })
	})
	if isRange {
		f.showNumber(l, n, keep(f, n, "top", func() *numberEditor { return f.newTopEditor(n) }), number.Top().Value)
	}
}

// toggledRange is a range's near end, or a range of a useful width from a number.
func toggledRange(number content.Scalable, field *content.Field) content.Scalable {
	if number.Above != 0 {
		number.Above = 0
		return number
	}
	least := content.One
	switch field.Unit {
	case "unit.seconds":
		least = content.One / 2
	case "unit.degrees", "unit.degrees-per-second", "unit.pixels":
		least = 20 * content.One
	}
	number.Above = min(max(least, number.Value/2/least*least), field.Max-field.Min)
	number.Value = min(number.Value, field.Max-number.Above)
	return number
}

func (f *Form) newTopEditor(n *content.Node) *numberEditor {
	e, options := &numberEditor{}, NumberOptions(n.Field, f.unit(n))
	parse := options.Parse
	options.Parse = func(typed string) (float64, error) { return parseAbove(parse, typed, e.node.Number()) }
	e.NumberField = controls.NewNumberField(options)
	e.OnValue = func(top float64) {
		low := e.node.Number()
		if Decimal(top) <= low {
			f.Refresh() // A step or a drag stops short of the near end.
			return
		}
		f.setFrom(e, func(c *content.Change) { setLowEnd(c, e.node.Path(), low, new(Decimal(top))) })
	}
	e.OnDragEnd = f.env.Doc.Seal
	e.OnSubmitted = func(string) { f.env.Doc.Seal() }
	e.OnFocus = func(focused bool) { f.focusChanged(e.NumberField, focused) }
	return e
}
