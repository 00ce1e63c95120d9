package script

import (
	"reflect"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// eachChild visits the nodes directly under a node. The engine has no walk of its own.
func eachChild(node ast.Node, visit func(ast.Node)) {
	eachNodeIn(reflect.ValueOf(node).Elem(), visit)
}

func eachNodeIn(value reflect.Value, visit func(ast.Node)) {
	switch value.Kind() {
	case reflect.Interface:
		eachNodeIn(value.Elem(), visit)
	case reflect.Pointer:
		if node, ok := reflect.TypeAssert[ast.Node](value); ok && !value.IsNil() {
			visit(node)
		} else {
			eachNodeIn(value.Elem(), visit)
		}
	case reflect.Slice:
		for i := range value.Len() {
			eachNodeIn(value.Index(i), visit)
		}
	case reflect.Struct:
		for field, inner := range value.Fields() {
			// A function lists its declarations a second time.
			if field.IsExported() && field.Name != "DeclarationList" {
				eachNodeIn(inner, visit)
			}
		}
	default:
	}
}

// eachBoundName visits the names that a declaration, a parameter list or a pattern binds.
func eachBoundName(node ast.Node, visit func(unistring.String)) {
	switch node := node.(type) {
	case *ast.Identifier:
		visit(node.Name)
	case *ast.PropertyShort:
		visit(node.Name.Name)
	case *ast.PropertyKeyed:
		eachBoundName(node.Value, visit)
	case *ast.AssignExpression:
		eachBoundName(node.Left, visit)
	case *ast.Binding:
		eachBoundName(node.Target, visit)
	case *ast.ClassDeclaration:
		visit(node.Class.Name.Name)
	case *ast.FunctionDeclaration:
		visit(node.Function.Name.Name)
	case *ast.LexicalDeclaration, *ast.ForLoopInitializerLexicalDecl, *ast.ForDeclaration,
		*ast.ParameterList, *ast.ObjectPattern, *ast.ArrayPattern:
		eachChild(node, func(child ast.Node) { eachBoundName(child, visit) })
	}
}
