package fromscript

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"

	"playbench/runtime/arena/blocks"
)

// statements reads the inside of a pair of braces.
func (r *reader) statements(list []ast.Statement) (read []*blocks.Block) {
	scope := shadowed{}
	defer scope.leave(r)
	for _, s := range list {
		if lexical, ok := s.(*ast.LexicalDeclaration); ok {
			r.hoist(scope, lexical.List)
		}
	}
	for _, s := range list {
		more := r.statement(s)
		if len(more) > 0 && len(read) > 0 && blocks.Find(read[len(read)-1].Op).Shape == blocks.Cap {
			r.refuse(startOf(s)) // Nothing joins on below that block.
		}
		read = append(read, more...)
	}
	return read
}

func (r *reader) statement(statement ast.Statement) []*blocks.Block {
	r.depth++
	defer func() { r.depth-- }()
	if r.depth > deepestTerm {
		r.refuseFor(startOf(statement), blocks.ErrTooDeep())
		return nil
	}
	var b *blocks.Block
	switch s := statement.(type) {
	case *ast.EmptyStatement:
		return nil
	case *ast.BlockStatement:
		return r.statements(s.List)
	case *ast.VariableStatement:
		return r.locals(s.List)
	case *ast.LexicalDeclaration:
		return r.locals(s.List)
	case *ast.ExpressionStatement:
		b = r.action(r.term(s.Expression))
	case *ast.IfStatement:
		b = &blocks.Block{Op: blocks.If, Inputs: []blocks.Input{{Block: r.test(r.term(s.Test))}}, Body: r.statement(s.Consequent)}
		if s.Alternate != nil {
			b.Op, b.Else = blocks.IfElse, r.statement(s.Alternate)
		}
	case *ast.WhileStatement:
		b = r.while(r.term(s.Test), s.Body)
	case *ast.ForStatement:
		b = r.counted(s)
	case *ast.ReturnStatement:
		if s.Argument == nil {
			b = &blocks.Block{Op: blocks.Stop}
		}
	}
	if b == nil {
		r.refuse(startOf(statement))
		return nil
	}
	return []*blocks.Block{b}
}

// locals sets variables that have been hoisted.
func (r *reader) locals(list []*ast.Binding) (sets []*blocks.Block) {
	for _, binding := range list {
		target := r.term(binding.Target)
		// Declaring it again leaves its value.
		if binding.Initializer != nil || r.scope[target.text].unused {
			sets = append(sets, r.assignment(target, "", r.initializer(binding)))
		}
	}
	return sets
}

// action reads a call or an assignment.
func (r *reader) action(t *term) *blocks.Block {
	switch {
	case t.head == "++":
		return r.assignment(t.args[0], "+", &term{head: number, text: "1"})
	case t.head == "--":
		return r.assignment(t.args[0], "+", &term{head: number, text: "-1"})
	case slices.Contains([]string{"=", "+=", "-=", "*=", "/=", "%="}, t.head):
		return r.assignment(t.args[0], strings.TrimSuffix(t.head, "="), t.args[1])
	case t.head == call && t.args[0].isField() && r.methods[t.args[0].text] != nil:
		hat := r.methods[t.args[0].text]
		if hat.Op != blocks.Define || len(t.args)-1 != len(hat.Parameters) {
			return nil
		}
		b := &blocks.Block{Op: blocks.Call, Name: hat.Name}
		for _, argument := range t.args[1:] {
			b.Inputs = append(b.Inputs, r.input(argument, blocks.AnySlot))
		}
		return b
	}
	return r.byPattern(t, false)
}

func (r *reader) assignment(target *term, operator string, value *term) *blocks.Block {
	name, ok := r.variable(target)
	if !ok {
		r.refuse(target.at)
	}
	if operator == "+" && !isText(value) {
		return &blocks.Block{Op: blocks.Change, Name: name, Inputs: []blocks.Input{r.input(value, blocks.NumberSlot)}}
	}
	if operator != "" {
		value = &term{head: operator, args: []*term{target, value}, at: target.at}
	}
	return &blocks.Block{Op: blocks.Set, Name: name, Inputs: []blocks.Input{r.input(value, blocks.AnySlot)}}
}

func (r *reader) while(test *term, body ast.Statement) *blocks.Block {
	loop := &blocks.Block{Op: blocks.RepeatUntil}
	switch test.head {
	case "true":
		loop.Op = blocks.Forever
	case "!":
		loop.Inputs = []blocks.Input{{Block: r.test(test.args[0])}}
	default:
		loop.Inputs = []blocks.Input{{Block: &blocks.Block{Op: blocks.Not, Inputs: []blocks.Input{{Block: r.test(test)}}}}}
	}
	if braces, ok := body.(*ast.BlockStatement); ok && r.passesATurn(braces.List) {
		loop.Body = r.statements(braces.List[1 : len(braces.List)-1])
		return loop
	}
	loop.Body = r.statement(body)
	if !blocks.AlwaysCommands(loop.Body) {
		r.warn(test, "blocks.read.loop")
	}
	return loop
}

// passesATurn reports whether a loop's body has the lines with which blocks make each iteration take a turn.
func (r *reader) passesATurn(body []ast.Statement) bool {
	last := len(body) - 1
	return last > 0 && r.isWrittenAs(body[0], blocks.IterationStart) && r.isWrittenAs(body[last], blocks.IterationEnd)
}

// isWrittenAs reports whether a statement is one that blocks write, letter for letter.
func (r *reader) isWrittenAs(s ast.Statement, code string) bool {
	start := int(startOf(s)) - 1
	if branch, ok := s.(*ast.IfStatement); ok {
		if branch.Alternate != nil {
			return false
		}
		code = strings.TrimPrefix(code, "if (")
	}
	return start >= 0 && start < len(r.source) && strings.HasPrefix(r.source[start:], code)
}

// counted reads a for loop that is endless, or that only counts.
func (r *reader) counted(loop *ast.ForStatement) *blocks.Block {
	var counters []*ast.Binding
	switch first := loop.Initializer.(type) {
	case nil:
		if loop.Test == nil && loop.Update == nil {
			return r.while(&term{head: "true", at: loop.For}, loop.Body)
		}
	case *ast.ForLoopInitializerVarDeclList:
		counters = first.List
	case *ast.ForLoopInitializerLexicalDecl:
		if first.LexicalDeclaration.Token == token.LET {
			counters = first.LexicalDeclaration.List
		}
	}
	if len(counters) != 1 || counters[0].Initializer == nil {
		return nil
	}
	counter, ok := counters[0].Target.(*ast.Identifier)
	if !ok {
		return nil
	}
	id, scope := counter.Name.String(), shadowed{}
	if _, shared := loop.Initializer.(*ast.ForLoopInitializerVarDeclList); !shared {
		defer scope.leave(r)
	} else if known := r.scope[id]; !known.unused && known.op != unusable {
		return nil // The counter is also a variable, or that of a loop around this one.
	} else {
		defer scope.bind(r, id, meaning{op: unusable})
	}
	scope.bind(r, id, meaning{op: counting})
	count := r.count(id, r.term(counters[0].Initializer), r.term(loop.Test), r.term(loop.Update))
	if count == nil {
		return nil
	}
	b := &blocks.Block{Op: blocks.Wait, Inputs: []blocks.Input{r.input(count, blocks.NumberSlot)}}
	if !r.isWrittenAs(loop.Body, blocks.PassTurn) {
		b.Op, b.Body = blocks.Repeat, r.statement(loop.Body)
	}
	return b
}

// count is how often a loop runs that counts down to 0, or up to something that cannot change meanwhile.
func (r *reader) count(counter string, from, test, step *term) *term {
	ofCounter := func(t *term) bool { return len(t.args) > 0 && t.args[0].head == declared && t.args[0].text == counter }
	is := func(t *term, value string) bool { return t.head == number && t.text == value }
	if !ofCounter(test) || !ofCounter(step) || len(test.args) != 2 {
		return nil
	}
	limit, up := test.args[1], step.head == "++" || step.head == "+=" && is(step.args[1], "1")
	fixed := limit.head == number || limit.head == declared && r.scope[limit.text].op == blocks.Parameter
	switch {
	case step.head == "--" && test.head == ">" && is(limit, "0"):
		return from
	case up && test.head == "<" && is(from, "0") && fixed:
		return limit
	case up && test.head == "<=" && is(from, "1") && limit.head == number && !strings.Contains(limit.text, "."):
		return limit
	}
	return nil
}
