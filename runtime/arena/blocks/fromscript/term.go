package fromscript

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"

	"playbench/runtime/arena/blocks"
)

// term is an expression in one shape for every kind, so that it can be matched against a pattern.
type term struct {
	// head is an operator, a keyword or one of the constants below.
	head string
	// text is the name or the value.
	text string
	args []*term
	at   file.Idx
}

const (
	number      = "number"
	text        = "text"
	global      = "global"   // an identifier that the script does not declare
	declared    = "declared" // one that it does
	dot         = "."
	call        = "()"
	unsupported = "unsupported" // anything that no block stands for
	tooDeep     = "too deep"
)

// deepestTerm allows for the blocks that are several operators each.
const deepestTerm = 4 * blocks.MaxDepth

func (t *term) isField() bool    { return t.head == dot && t.args[0].head == "this" }
func (t *term) fieldKey() string { return "this." + t.text }

func (r *reader) term(e ast.Expression) *term { return r.termAt(e, 0) }

func (r *reader) termAt(e ast.Expression, depth int) *term {
	if e == nil {
		return &term{head: unsupported}
	}
	if depth > deepestTerm {
		return &term{head: tooDeep, at: e.Idx0()}
	}
	node := func(head, text string, args ...ast.Expression) *term {
		t := &term{head: head, text: text}
		for _, arg := range args {
			t.args = append(t.args, r.termAt(arg, depth+1))
		}
		if len(args) > 0 {
			t.at = t.args[0].at
		} else {
			t.at = e.Idx0()
		}
		return t
	}
	switch e := e.(type) {
	case *ast.NumberLiteral:
		if value, finite := blocks.Number(fmt.Sprint(e.Value)); finite && !strings.HasSuffix(e.Literal, "n") {
			return node(number, value)
		}
	case *ast.StringLiteral:
		return node(text, e.Value.String())
	case *ast.BooleanLiteral:
		return node(fmt.Sprint(e.Value), "")
	case *ast.ThisExpression:
		return node("this", "")
	case *ast.Identifier:
		if r.scope[e.Name.String()].op != "" {
			return node(declared, e.Name.String())
		}
		return node(global, e.Name.String())
	case *ast.DotExpression:
		return node(dot, e.Identifier.Name.String(), e.Left)
	case *ast.CallExpression:
		return node(call, "", append([]ast.Expression{e.Callee}, e.ArgumentList...)...)
	case *ast.ConditionalExpression:
		return node("?", "", e.Test, e.Consequent, e.Alternate)
	case *ast.BinaryExpression:
		return node(strict(e.Operator).String(), "", e.Left, e.Right)
	case *ast.AssignExpression:
		return node(strings.TrimSuffix(e.Operator.String(), "=")+"=", "", e.Left, e.Right)
	case *ast.UnaryExpression:
		return signed(node(e.Operator.String(), "", e.Operand))
	}
	return node(unsupported, "")
}

// strict takes == for ===, from which it differs only between values of different kinds.
func strict(operator token.Token) token.Token {
	switch operator {
	case token.EQUAL:
		return token.STRICT_EQUAL
	case token.NOT_EQUAL:
		return token.STRICT_NOT_EQUAL
	default:
		return operator
	}
}

// signed turns a minus sign into a negative number, or else into a product.
func signed(t *term) *term {
	switch operand := t.args[0]; {
	case t.head != "-":
		return t
	case operand.head == number && operand.text[0] != '-':
		return &term{head: number, text: "-" + operand.text, at: t.at}
	default:
		return &term{head: "*", args: []*term{{head: number, text: "-1", at: t.at}, operand}, at: t.at}
	}
}

func (r *reader) statementTerm(s ast.Statement) *term {
	if expression, ok := s.(*ast.ExpressionStatement); ok {
		return r.term(expression.Expression)
	}
	return &term{head: unsupported, at: startOf(s)}
}

// startOf makes up for the parser, which gives an if statement no place.
func startOf(s ast.Statement) file.Idx {
	if branch, ok := s.(*ast.IfStatement); ok {
		return branch.Test.Idx0()
	}
	return s.Idx0()
}

// pattern parses the program's own code, in which $1, $2 and $3 match anything.
func pattern(code string) *term {
	tree, err := parse(code)
	if err != nil {
		panic(err)
	}
	return new(reader).statementTerm(tree.Body[0])
}

// bindings is what $1, $2 and $3 matched.
type bindings [3]*term

func (r *reader) match(pattern, t *term, found *bindings) bool {
	switch {
	case pattern.head == global && pattern.text[0] == '$':
		found[pattern.text[1]-'1'] = t
		return true
	case pattern.head == global && pattern.text == blocks.EventName:
		return t.head == declared && r.scope[t.text].op == theEvent
	}
	return pattern.head == t.head && pattern.text == t.text &&
		slices.EqualFunc(pattern.args, t.args, func(p, arg *term) bool { return r.match(p, arg, found) })
}

// is reports whether a term is just some code.
func (r *reader) is(code string, t *term) bool { return r.match(pattern(code), t, &bindings{}) }

// specPattern is a block that is written as one expression.
type specPattern struct {
	spec    *blocks.Spec
	pattern *term
}

// specPatterns has the longest first, so that an angle in degrees is not taken for a division.
var specPatterns = sync.OnceValue(func() (all []specPattern) {
	for _, spec := range blocks.Vocabulary() {
		if spec.Code != "" {
			all = append(all, specPattern{spec, pattern(spec.Code)})
		}
	}
	slices.SortStableFunc(all, func(a, b specPattern) int { return cmp.Compare(len(b.spec.Code), len(a.spec.Code)) })
	return all
})
