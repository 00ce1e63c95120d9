package script

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// hoistBlockFunctions makes a function that is declared in a block visible after the block, as
// browsers do outside strict mode (ECMAScript, Annex B.3) and the engine does not. It rewrites
//
//	{ function f() {} }
//
// as this, in which set has a name that no script can spell:
//
//	var f; const set = value => f = value; { function f() {} set(f) }
func hoistBlockFunctions(tree *ast.Program) {
	hoistInBody(&tree.Body, &tree.DeclarationList, nil)
}

// scope is a block, or the body of a function or of the script.
type scope struct {
	outer *scope
	// taken is the names declared here, with which a variable of the same name would clash.
	taken map[unistring.String]bool
	body  *hoisted
}

// hoisted is the variables that one body gains, each with its setter.
type hoisted struct {
	known              map[unistring.String]bool
	variables, setters []*ast.Binding
}

func hoistInBody(body *[]ast.Statement, variables *[]*ast.VariableDeclaration, parameters ast.Node) {
	if isStrict(*body) {
		return
	}
	gained := &hoisted{known: map[unistring.String]bool{}}
	top := (&scope{body: gained}).inner(parameters)
	top.taken["arguments"] = true
	for _, statement := range *body {
		// At the top of a body, a function is a variable already.
		if _, isFunction := statement.(*ast.FunctionDeclaration); !isFunction {
			top.declare(statement)
		}
	}
	for _, statement := range *body {
		top.visit(statement)
	}
	if len(gained.variables) > 0 {
		at := gained.variables[0].Idx0()
		*variables = append(*variables, &ast.VariableDeclaration{Var: at, List: gained.variables})
		*body = append([]ast.Statement{&ast.LexicalDeclaration{Idx: at, Token: token.CONST, List: gained.setters}}, *body...)
	}
}

func isStrict(body []ast.Statement) bool {
	for _, statement := range body {
		expression, ok := statement.(*ast.ExpressionStatement)
		if !ok {
			return false
		}
		directive, ok := expression.Expression.(*ast.StringLiteral)
		if !ok {
			return false
		}
		if directive.Literal == `"use strict"` || directive.Literal == `'use strict'` {
			return true
		}
	}
	return false
}

// inner opens a scope with the names that a declaration binds. It may be nil.
func (s *scope) inner(declaration ast.Node) *scope {
	inner := &scope{outer: s, taken: map[unistring.String]bool{}, body: s.body}
	inner.declare(declaration)
	return inner
}

func (s *scope) declare(declaration ast.Node) {
	eachBoundName(declaration, func(name unistring.String) { s.taken[name] = true })
}

func (s *scope) clashes(name unistring.String) bool {
	return s != nil && (s.taken[name] || s.outer.clashes(name))
}

func (s *scope) visit(node ast.Node) {
	within := s
	switch node := node.(type) {
	case *ast.ClassLiteral: // All of a class is strict.
		return
	case *ast.FunctionLiteral:
		s.visit(node.ParameterList)
		hoistInBody(&node.Body.List, &node.DeclarationList, node.ParameterList)
		return
	case *ast.ArrowFunctionLiteral:
		if block, ok := node.Body.(*ast.BlockStatement); ok {
			s.visit(node.ParameterList)
			hoistInBody(&block.List, &node.DeclarationList, node.ParameterList)
			return
		}
	case *ast.BlockStatement:
		within = s.inner(nil)
		node.List = within.hoistFrom(node.List)
	case *ast.SwitchStatement:
		within = s.inner(nil)
		for _, clause := range node.Body {
			clause.Consequent = within.hoistFrom(clause.Consequent)
		}
	case *ast.IfStatement:
		node.Consequent, node.Alternate = braced(node.Consequent), braced(node.Alternate)
	case *ast.ForStatement:
		within = s.inner(node.Initializer)
	case *ast.ForInStatement:
		within = s.inner(node.Into)
	case *ast.ForOfStatement:
		within = s.inner(node.Into)
	case *ast.CatchStatement:
		// A variable may share the name of a plain parameter.
		if _, plain := node.Parameter.(*ast.Identifier); !plain {
			within = s.inner(node.Parameter)
		}
	}
	eachChild(node, within.visit)
}

// plainFunction is the name that a statement declares, unless it is no function, or an async one or a generator.
func plainFunction(statement ast.Statement) *ast.Identifier {
	declaration, ok := statement.(*ast.FunctionDeclaration)
	if !ok || declaration.Function.Async || declaration.Function.Generator {
		return nil
	}
	return declaration.Function.Name
}

// braced gives a function that is a whole branch of an if a block of its own.
func braced(branch ast.Statement) ast.Statement {
	if plainFunction(branch) == nil {
		return branch
	}
	return &ast.BlockStatement{LeftBrace: branch.Idx0(), List: []ast.Statement{branch}, RightBrace: branch.Idx1()}
}

// hoistFrom declares a block's names, and follows each of its functions with a call of its setter.
func (s *scope) hoistFrom(statements []ast.Statement) (rewritten []ast.Statement) {
	for _, statement := range statements {
		s.declare(statement)
		rewritten = append(rewritten, statement)
		if name := plainFunction(statement); name != nil && !s.outer.clashes(name.Name) {
			call := &ast.CallExpression{Callee: s.body.setter(name), ArgumentList: []ast.Expression{name}}
			call.LeftParenthesis, call.RightParenthesis = name.Idx, name.Idx
			rewritten = append(rewritten, &ast.ExpressionStatement{Expression: call})
		}
	}
	return rewritten
}

// setter names the function that sets a variable, and adds both if they are new.
func (h *hoisted) setter(variable *ast.Identifier) *ast.Identifier {
	setter := hiddenIdentifier("set "+variable.Name.String(), variable.Idx)
	if h.known[variable.Name] {
		return setter
	}
	h.known[variable.Name] = true
	value := hiddenIdentifier("the value", variable.Idx)
	assignment := &ast.AssignExpression{Operator: token.ASSIGN, Left: variable, Right: value}
	h.variables = append(h.variables, &ast.Binding{Target: variable})
	h.setters = append(h.setters, &ast.Binding{Target: setter, Initializer: &ast.ArrowFunctionLiteral{
		Start:         variable.Idx,
		ParameterList: &ast.ParameterList{List: []*ast.Binding{{Target: value}}},
		Body:          &ast.ExpressionBody{Expression: assignment},
	}})
	return setter
}

// hiddenIdentifier is an identifier whose name has a space in it.
func hiddenIdentifier(name string, at file.Idx) *ast.Identifier {
	return &ast.Identifier{Name: unistring.NewFromString(name), Idx: at}
}
