package script

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// placeEndlessLoops rewrites the condition of each while (true) and for (;;)
// under a node. The engine records no position for a constant, so a script
// stopped in an empty loop would be reported on some earlier line.
func placeEndlessLoops(node ast.Node) {
	switch loop := node.(type) {
	case *ast.WhileStatement:
		loop.Test = placed(loop.Test, loop.While)
	case *ast.DoWhileStatement:
		loop.Test = placed(loop.Test, loop.Do)
	case *ast.ForStatement:
		loop.Test = placed(loop.Test, loop.For)
	}
	eachChild(node, placeEndlessLoops)
}

// placed replaces a condition that always holds with "typeof NaN", which does too.
func placed(condition ast.Expression, at file.Idx) ast.Expression {
	always := condition == nil
	switch literal := condition.(type) {
	case *ast.BooleanLiteral:
		always = literal.Value
	case *ast.NumberLiteral:
		always = literal.Literal == "1"
	}
	if !always {
		return condition
	}
	return &ast.UnaryExpression{Operator: token.TYPEOF, Idx: at, Operand: &ast.Identifier{Name: "NaN", Idx: at}}
}
