package fromscript

import (
	"math"
	"strconv"

	"playbench/runtime/arena/blocks"
)

// input reads a term into a slot.
func (r *reader) input(t *term, kind blocks.SlotKind) blocks.Input {
	switch {
	case kind == blocks.BooleanSlot:
		return blocks.Input{Block: r.test(t)}
	case t.head == number, t.head == text && kind.IsText(t.text):
		return blocks.Input{Text: t.text}
	case t.head == dot && t.text == "PI" && t.args[0].head == global && t.args[0].text == "Math":
		return blocks.Input{Text: strconv.FormatFloat(math.Pi, 'f', -1, 64)}
	case kind == blocks.NumberSlot && t.isCallOf("Number") && isText(t.args[1]):
		return blocks.Input{Block: r.reporter(t.args[1])}
	case kind == blocks.NumberSlot && isText(t):
		r.refuse(t.at)
		return blocks.Input{}
	}
	return blocks.Input{Block: r.reporter(t)}
}

func (t *term) isCallOf(function string) bool {
	return t.head == call && len(t.args) == 2 && t.args[0].head == global && t.args[0].text == function
}

// isText reports whether a term is sure to give a text.
func isText(t *term) bool {
	return t.head == text || t.isCallOf("String") || t.head == "+" && len(t.args) == 2 && (isText(t.args[1]) || isText(t.args[0]))
}

// isTest reports whether a term is sure to give true or false.
func isTest(t *term) bool {
	switch t.head {
	case "<", ">", "<=", ">=", "===", "!==", "!", "true", "false":
		return true
	case "&&", "||":
		return isTest(t.args[0]) && isTest(t.args[1])
	}
	return t.isCallOf("Boolean")
}

// test reads a term of which only its truth matters.
func (r *reader) test(t *term) *blocks.Block {
	if t.head == "&&" || t.head == "||" || isTest(t) {
		return r.byPattern(t, true)
	}
	return &blocks.Block{Op: blocks.IsTrue, Inputs: []blocks.Input{r.input(t, blocks.AnySlot)}}
}

func (r *reader) reporter(t *term) *blocks.Block {
	if name, ok := r.variable(t); ok {
		return &blocks.Block{Op: blocks.Get, Name: name}
	}
	switch {
	case t.head == declared && r.scope[t.text].op == blocks.Parameter:
		return &blocks.Block{Op: blocks.Parameter, Name: r.scope[t.text].name}
	case isText(t):
		return r.join(t)
	case (t.head == "&&" || t.head == "||") && !isTest(t):
		r.refuse(t.at) // It gives one of its sides, which the block does not.
	}
	return r.byPattern(t, true)
}

// join reads a sum of texts. A text that would pass for a number when typed is joined to nothing.
func (r *reader) join(t *term) *blocks.Block {
	join := func(left, right blocks.Input) *blocks.Block {
		return &blocks.Block{Op: blocks.Join, Inputs: []blocks.Input{left, right}}
	}
	switch {
	case t.head == text:
		return join(blocks.Input{Text: t.text}, blocks.Input{})
	case t.head == call:
		return join(r.input(t.args[1], blocks.TextSlot), blocks.Input{})
	case t.args[0].isCallOf("String"):
		return join(r.input(t.args[0].args[1], blocks.TextSlot), r.input(t.args[1], blocks.TextSlot))
	}
	return join(r.input(t.args[0], blocks.TextSlot), r.input(t.args[1], blocks.TextSlot))
}

// byPattern reads a value, or else a statement, by the code in the vocabulary.
func (r *reader) byPattern(t *term, value bool) *blocks.Block {
	for _, p := range specPatterns() {
		var found bindings
		matches := p.spec.Shape.IsValue() == value && r.match(p.pattern, t, &found)
		if !matches || p.spec.Function != "" && !r.functions[t.args[0].text] {
			continue
		}
		b := &blocks.Block{Op: p.spec.Op}
		for i, slot := range p.spec.Slots {
			b.Inputs = append(b.Inputs, r.input(found[i], slot.Kind))
		}
		return b
	}
	if t.head == tooDeep {
		r.refuseFor(t.at, blocks.ErrTooDeep())
	}
	r.refuse(t.at)
	return &blocks.Block{Op: blocks.Stop}
}
