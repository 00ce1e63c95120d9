package script

import (
	"reflect"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// placeEndlessLoops rewrites the condition of each while (true) and for (;;)
// under a node. The engine records no position for a constant, so a script
// stopped in an empty loop would be reported on some earlier line.
func placeEndlessLoops(node reflect.Value) {
	switch node.Kind() {
	case reflect.Interface:
		placeEndlessLoops(node.Elem())
	case reflect.Pointer:
		switch loop := node.Interface().(type) {
		case *ast.WhileStatement:
			loop.Test = placed(loop.Test, loop.While)
		case *ast.DoWhileStatement:
			loop.Test = placed(loop.Test, loop.Do)
		case *ast.ForStatement:
			loop.Test = placed(loop.Test, loop.For)
		}
		placeEndlessLoops(node.Elem())
	case reflect.Slice:
		for i := range node.Len() {
			placeEndlessLoops(node.Index(i))
		}
	case reflect.Struct:
		for field, value := range node.Fields() {
			// A function lists its declarations a second time.
			if field.IsExported() && field.Name != "DeclarationList" {
				placeEndlessLoops(value)
			}
		}
	default:
	}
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
