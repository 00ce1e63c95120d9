package bulletml

import (
	"bytes"
	"encoding/xml"
	"errors"
	"go/ast"
	"io"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// element is one of the file, with its type and label attributes.
type element struct {
	name, kind, label string
	line              int
	children          []*element
	text              []byte
	formula           ast.Expr
}

// child returns the first child with one of some names, or nil.
func (e *element) child(names ...string) *element {
	for _, child := range e.children {
		if slices.Contains(names, child.name) {
			return child
		}
	}
	return nil
}

// document is a file whose elements are all in their places, and whose references all lead somewhere.
type document struct {
	horizontal bool
	tops       []*element
	labelled   map[label]*element
}

type label struct{ element, text string }

// target returns what a reference names, or nil.
func (d *document) target(ref *element) *element {
	return d.labelled[label{strings.TrimSuffix(ref.name, "Ref"), ref.label}]
}

// grammar is what one kind of element may have. One with no children holds a formula, unless it is empty.
type grammar struct {
	children, kinds []string
	// needs lists the children that it must have, each as its alternatives.
	needs [][]string
	empty bool
}

func grammars() map[string]grammar {
	words := strings.Fields
	ref, amount := grammar{children: words("param")}, grammar{kinds: words("absolute relative sequence")}
	return map[string]grammar{
		"bulletml": {children: words("bullet action fire"), kinds: words("none vertical horizontal")},
		"bullet":   {children: words("direction speed action actionRef")},
		"action":   {children: words("repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef")},
		"fire":     {children: words("direction speed bullet bulletRef"), needs: [][]string{words("bullet bulletRef")}},
		"repeat":   {children: words("times action actionRef"), needs: [][]string{{"times"}, words("action actionRef")}},

		"changeDirection": {children: words("direction term"), needs: [][]string{{"direction"}, {"term"}}},
		"changeSpeed":     {children: words("speed term"), needs: [][]string{{"speed"}, {"term"}}},
		"accel":           {children: words("horizontal vertical term"), needs: [][]string{{"term"}}},
		"vanish":          {empty: true},

		"bulletRef": ref, "actionRef": ref, "fireRef": ref,
		"direction": {kinds: words("aim absolute relative sequence")},
		"speed":     amount, "horizontal": amount, "vertical": amount,
		"wait": {}, "term": {}, "times": {}, "param": {},
	}
}

type reader struct {
	document
	decoder  *xml.Decoder
	grammars map[string]grammar
	refs     []*element
}

func parse(data []byte) (*document, error) {
	if len(data) > maxBytes {
		return nil, locale.M("bulletml.too-large", limit(maxBytes>>20))
	}
	text, err := locale.DecodeText(data)
	if err != nil {
		return nil, err
	}
	r := &reader{decoder: xml.NewDecoder(bytes.NewReader(text)), grammars: grammars()}
	r.labelled = map[label]*element{}
	// It is UTF-8 by now, whatever its declaration says.
	r.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	whole := &element{}
	if err := r.fill(whole, 0); err != nil {
		return nil, err
	}
	for _, ref := range r.refs {
		if r.target(ref) == nil {
			return nil, atLine(ref.line, "bulletml.no-label", tag(strings.TrimSuffix(ref.name, "Ref")), got(ref.label))
		}
	}
	switch {
	case len(whole.children) == 0:
		return nil, locale.M("bulletml.not-bulletml")
	case len(r.tops) == 0:
		return nil, locale.M("bulletml.no-top")
	case len(r.tops) > content.MaxSkills:
		return nil, atLine(r.tops[content.MaxSkills].line, "bulletml.too-many-tops", limit(content.MaxSkills))
	}
	r.horizontal = whole.children[0].kind == "horizontal"
	return &r.document, nil
}

// fill reads what is within an element, or within the file for a depth of 0.
func (r *reader) fill(e *element, depth int) error {
	for {
		line, _ := r.decoder.InputPos()
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if wrong, ok := errors.AsType[*xml.SyntaxError](err); ok {
			line, err = wrong.Line, errors.New(wrong.Msg)
		}
		if err != nil {
			return atLine(line, "foreign.damaged", locale.Cause("Cause", err))
		}
		switch token := token.(type) {
		case xml.CharData:
			e.text = append(e.text, token...)
		case xml.EndElement:
			return nil
		case xml.StartElement:
			if err := r.readChild(e, newElement(token, line), depth+1); err != nil {
				return err
			}
		}
	}
}

func newElement(start xml.StartElement, line int) *element {
	e := &element{name: start.Name.Local, line: line}
	for _, attribute := range start.Attr {
		switch attribute.Name.Local {
		case "type":
			e.kind = attribute.Value
		case "label":
			e.label = attribute.Value
		}
	}
	return e
}

func (r *reader) readChild(parent, e *element, depth int) error {
	rule := r.grammars[e.name]
	switch {
	case depth == 1 && e.name != "bulletml":
		return locale.M("bulletml.not-bulletml")
	case depth > 1 && !slices.Contains(r.grammars[parent.name].children, e.name):
		return atLine(e.line, "bulletml.misplaced", tag(parent.name), got(e.name))
	case depth > maxDepth:
		return atLine(e.line, "bulletml.too-deep", limit(maxDepth))
	case e.kind != "" && rule.kinds != nil && !slices.Contains(rule.kinds, e.kind):
		want := locale.String("Want", strings.Join(rule.kinds, ", "))
		return atLine(e.line, "bulletml.bad-type", tag(e.name), got(e.kind), want)
	}
	parent.children = append(parent.children, e)
	if strings.HasSuffix(e.name, "Ref") {
		r.refs = append(r.refs, e)
	} else if e.label != "" {
		r.labelled[label{e.name, e.label}] = e
	}
	if e.name == "action" && strings.HasPrefix(e.label, "top") {
		r.tops = append(r.tops, e)
	}
	if err := r.fill(e, depth); err != nil {
		return err
	}
	return e.finish(rule)
}

// finish checks that an element is whole, and reads its formula.
func (e *element) finish(rule grammar) error {
	for _, names := range rule.needs {
		if e.child(names...) == nil {
			return atLine(e.line, "bulletml.missing", tag(e.name), locale.String("Want", names[0]))
		}
	}
	if rule.children != nil || rule.empty {
		return nil
	}
	text := strings.TrimSpace(string(e.text))
	if len(text) > maxFormula {
		return atLine(e.line, "bulletml.long-formula", limit(maxFormula))
	}
	if e.formula = parseFormula(text); e.formula == nil {
		return atLine(e.line, "bulletml.bad-formula", tag(e.name), got(text))
	}
	return nil
}

func tag(name string) locale.Arg { return locale.String("Tag", name) }
