package fromscript

import (
	"maps"
	"strconv"

	"github.com/dop251/goja/ast"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// meaning is what an identifier stands for: the block that reads it, or one of those below.
type meaning struct {
	op   blocks.Op
	name string
	// unused marks a local variable that has no name yet, since it may be only a loop's counter.
	unused bool
}

const (
	theEvent blocks.Op = "the event"
	// No block can read the counter of a loop that is being read, or anything unusable.
	counting blocks.Op = "counting"
	unusable blocks.Op = "unusable"
)

// shadowed keeps what some identifiers meant before an inner scope took them.
type shadowed map[string]meaning

func (s shadowed) bind(r *reader, id string, to meaning) {
	if _, kept := s[id]; !kept {
		s[id] = r.scope[id]
	}
	r.scope[id] = to
}

func (s shadowed) leave(r *reader) { maps.Copy(r.scope, s) }

// hoist declares local variables, which become variables of the whole robot with names of their own.
func (r *reader) hoist(scope shadowed, list []*ast.Binding) {
	for _, binding := range list {
		id, ok := binding.Target.(*ast.Identifier)
		if !ok {
			r.refuse(binding.Idx0())
		} else if _, declared := scope[id.Name.String()]; !declared {
			scope.bind(r, id.Name.String(), meaning{op: blocks.Get, unused: true})
		}
	}
}

func (r *reader) addVariable(key, name, start string) string {
	for n, stem := 2, name; r.named[name] && len(r.program.Variables) <= blocks.MaxBlocks; n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	r.named[name], r.scope[key] = true, meaning{op: blocks.Get, name: name}
	r.program.Variables = append(r.program.Variables, blocks.Variable{Name: name, Start: start})
	return name
}

// variable returns the name of the variable that a term is, if it is one.
func (r *reader) variable(t *term) (string, bool) {
	key := t.text
	if t.isField() {
		key = t.fieldKey()
	}
	switch known := r.scope[key]; {
	case t.isField() && (r.methods[t.text] != nil || robotapi.IsMethod(t.text)),
		!t.isField() && (t.head != declared || known.op != blocks.Get):
		return "", false
	case known.op == blocks.Get && !known.unused:
		return known.name, true
	case t.isField():
		r.warn(t, "blocks.read.field")
	case r.hat.Op == blocks.Define:
		r.warn(t, "blocks.read.local")
	}
	return r.addVariable(key, t.text, "0"), true
}

// mostWarnings keeps a long script from flooding the console.
const mostWarnings = 20

func (r *reader) warn(t *term, id locale.ID) {
	if len(r.warnings) < mostWarnings {
		r.warnings = append(r.warnings, locale.M(id, r.line(t.at), locale.String("Name", t.text)))
	}
}
