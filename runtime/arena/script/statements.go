package script

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

const (
	// reportName is the global function that a traced script calls before each statement. No script can spell it.
	reportName = "before statement"
	// mostStatements is how many are kept of one turn. Past it, only those on a line that has not come yet are.
	mostStatements = 200
)

// site is a statement of a traced script, with the local variables whose values it reports.
type site struct {
	line   int
	locals []unistring.String
}

// tracer rewrites a script so that each statement reports itself:
//
//	let b = a + 1; f(b);   becomes   report(0, a); let b = a + 1; report(1, a, b); f(b);
//
// It names only variables that were declared earlier in the same function, so that reading them cannot throw.
type tracer struct {
	file  *file.File
	sites []site
	// variables is the parameters and the vars so far, and lexical the names of the open blocks, the innermost last.
	variables  []unistring.String
	lexical    []lexicalName
	inFunction bool
}

type lexicalName struct {
	name   unistring.String
	passed bool
}

func traceStatements(tree *ast.Program) []site {
	t := &tracer{file: tree.File}
	tree.Body = t.list(tree.Body, true)
	return t.sites
}

// list rewrites a list of statements. What the top level declares is no local.
func (t *tracer) list(statements []ast.Statement, topLevel bool) (traced []ast.Statement) {
	defer t.leaveScope(len(t.lexical))
	for _, statement := range statements {
		if runs(statement) {
			traced = append(traced, t.report(statement.Idx0()))
		}
		t.visit(statement)
		traced = append(traced, statement)
		if _, declares := statement.(*ast.LexicalDeclaration); declares && !topLevel {
			t.declare(statement)
		}
	}
	return traced
}

func (t *tracer) leaveScope(declared int) { t.lexical = t.lexical[:declared] }

func (t *tracer) declare(declaration ast.Node) {
	eachBoundName(declaration, func(name unistring.String) { t.lexical = append(t.lexical, lexicalName{name, true}) })
}

// runs is false for a statement that only holds others or defines a function, and for one such as "use strict".
func runs(statement ast.Statement) bool {
	switch statement := statement.(type) {
	case *ast.FunctionDeclaration, *ast.ClassDeclaration, *ast.BlockStatement, *ast.EmptyStatement:
		return false
	case *ast.ExpressionStatement:
		_, directive := statement.Expression.(*ast.StringLiteral)
		if assignment, ok := statement.Expression.(*ast.AssignExpression); ok {
			_, defines := assignment.Right.(*ast.FunctionLiteral)
			return !defines
		}
		return !directive
	default:
		return true
	}
}

func (t *tracer) report(at file.Idx) ast.Statement {
	call := &ast.CallExpression{Callee: hiddenIdentifier(reportName, at), LeftParenthesis: at, RightParenthesis: at}
	call.ArgumentList = []ast.Expression{&ast.NumberLiteral{Idx: at, Value: int64(len(t.sites))}}
	here := site{line: t.file.Position(int(at) - t.file.Base()).Line}
	names := slices.Clone(t.variables)
	for _, declared := range t.lexical {
		names = append(names, declared.name)
	}
	for _, name := range names {
		if len(here.locals) < mostFields && t.readable(name) && !slices.Contains(here.locals, name) {
			here.locals = append(here.locals, name)
			call.ArgumentList = append(call.ArgumentList, &ast.Identifier{Name: name, Idx: at})
		}
	}
	t.sites = append(t.sites, here)
	return &ast.ExpressionStatement{Expression: call}
}

// inBlock gives a branch or a loop's body a list to report in.
func inBlock(body ast.Statement) ast.Statement {
	if body == nil || !runs(body) {
		return body
	}
	return &ast.BlockStatement{LeftBrace: body.Idx0(), List: []ast.Statement{body}, RightBrace: body.Idx0()}
}

func (t *tracer) visit(node ast.Node) {
	defer t.leaveScope(len(t.lexical))
	switch node := node.(type) {
	case *ast.WithStatement: // Reading a name in it could run a getter.
	case *ast.FunctionLiteral:
		t.function(node.ParameterList, node.Body)
	case *ast.ArrowFunctionLiteral:
		t.function(node.ParameterList, node.Body)
	case *ast.ClassStaticBlock:
		t.function(nil, node.Block)
	case *ast.BlockStatement:
		t.hide(node.List)
		node.List = t.list(node.List, false)
	case *ast.SwitchStatement:
		for _, clause := range node.Body {
			t.hide(clause.Consequent)
		}
		for _, clause := range node.Body {
			clause.Consequent = t.list(clause.Consequent, false)
		}
	case *ast.CatchStatement:
		t.declare(node.Parameter)
		t.visit(node.Body)
	default:
		t.visitOther(node)
	}
}

// hide marks the names that a block is about to declare, which cannot be read until it has.
func (t *tracer) hide(statements []ast.Statement) {
	for _, statement := range statements {
		eachBoundName(statement, func(name unistring.String) { t.lexical = append(t.lexical, lexicalName{name: name}) })
	}
}

// readable reports whether the innermost declaration of a name has been passed.
func (t *tracer) readable(name unistring.String) bool {
	for _, declared := range slices.Backward(t.lexical) {
		if declared.name == name {
			return declared.passed
		}
	}
	return true
}

func (t *tracer) visitOther(node ast.Node) {
	switch node := node.(type) {
	case *ast.IfStatement:
		node.Consequent, node.Alternate = inBlock(node.Consequent), inBlock(node.Alternate)
	case *ast.WhileStatement:
		node.Body = inBlock(node.Body)
	case *ast.DoWhileStatement:
		node.Body = inBlock(node.Body)
	case *ast.ForStatement:
		node.Body = inBlock(node.Body)
		t.declare(node.Initializer)
	case *ast.ForInStatement:
		node.Body = inBlock(node.Body)
		t.declare(node.Into)
	case *ast.ForOfStatement:
		node.Body = inBlock(node.Body)
		t.declare(node.Into)
	case *ast.VariableStatement, *ast.ForLoopInitializerVarDeclList, *ast.ForIntoVar:
		if t.inFunction {
			eachChild(node, t.declareVariable)
		}
	}
	eachChild(node, t.visit)
}

func (t *tracer) declareVariable(binding ast.Node) {
	eachBoundName(binding, func(name unistring.String) { t.variables = append(t.variables, name) })
}

func (t *tracer) function(parameters *ast.ParameterList, body ast.Node) {
	variables, lexical, inFunction := t.variables, t.lexical, t.inFunction
	t.variables, t.lexical, t.inFunction = nil, nil, true
	if parameters != nil {
		t.declareVariable(parameters)
	}
	t.visit(body)
	t.variables, t.lexical, t.inFunction = variables, lexical, inFunction
}

// reportStatement is what a traced script calls.
func (r *robot) reportStatement(call goja.FunctionCall) goja.Value {
	at := r.program.sites[call.Argument(0).ToInteger()]
	wanted := r.round.Turn() >= r.round.options.TraceFrom && !r.unwinding()
	if !wanted || len(r.statements) >= mostStatements && r.linesRun[at.line] {
		return goja.Undefined()
	}
	statement := arena.Statement{Line: at.line, Running: r.running, Fields: r.fields()}
	for i, name := range at.locals {
		if _, isFunction := goja.AssertFunction(call.Argument(i + 1)); !isFunction {
			shown := locale.Abridge(r.preview(call.Argument(i+1)), longestValue)
			statement.Locals = append(statement.Locals, arena.Field{Name: name.String(), Value: shown})
		}
	}
	r.statements, r.linesRun[at.line] = append(r.statements, statement), true
	return goja.Undefined()
}
