// Package fromscript turns JavaScript into blocks, if the blocks have words for
// all of it. It only parses: nothing of a script is compiled or run.
package fromscript

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/token"
	"github.com/go-json-experiment/json"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// longestQuote is how much of a line a refusal shows, in characters.
const longestQuote = 70

// reader goes through a script once. After a refusal it goes on, with blocks
// that are thrown away, so that it can name the first line that has no block.
type reader struct {
	source  string
	program blocks.Program
	// refused is the earliest place that cannot be blocks, or 0, and cause is why, if there is more to say.
	refused  file.Idx
	cause    error
	warnings []locale.Message

	// scope has what each identifier stands for, and each field as "this.name".
	scope map[string]meaning
	// named is the names of the variables so far.
	named map[string]bool
	// methods has the hat of each function on the prototype.
	methods map[string]*blocks.Block
	// functions is the names of the vocabulary's functions that the script declares.
	functions map[string]bool

	hat   *blocks.Block
	depth int
}

// Read returns the blocks of a script, with warnings of where they may behave
// otherwise. Comments are not kept. An error names the first line that cannot be blocks.
func Read(source string) (*blocks.Program, []locale.Message, error) {
	tree, err := parse(source)
	if list, ok := errors.AsType[parser.ErrorList](err); ok && len(list) > 0 {
		line := list[0].File.Position(list[0].Offset).Line
		return nil, nil, locale.M("blocks.read.syntax", locale.Int("Line", line), locale.String("Cause", list[0].Message))
	} else if err != nil {
		return nil, nil, err
	}
	r := &reader{source: source, scope: map[string]meaning{}, named: map[string]bool{}}
	r.methods, r.functions = map[string]*blocks.Block{}, map[string]bool{}
	// A function may use what is declared below it, so the bodies come second.
	var bodies []func()
	for _, statement := range tree.Body {
		if hat, function := r.topLevel(statement); hat != nil {
			bodies = append(bodies, func() { r.function(hat, function) })
		}
	}
	for _, read := range bodies {
		read()
	}
	if r.refused != 0 {
		return nil, nil, r.refusal()
	}
	if err := r.program.CheckSize(); err != nil {
		return nil, nil, err
	}
	return &r.program, r.warnings, nil
}

// LineOf is the line that an error of [Read] names, or 0.
func LineOf(err error) int {
	message, _ := errors.AsType[locale.Message](err)
	for _, arg := range message.Args {
		if line, err := strconv.Atoi(arg.Text.In(locale.English)); err == nil && arg.Name == "Line" {
			return line
		}
	}
	return 0
}

func parse(source string) (*ast.Program, error) {
	// With source maps on, the parser would read files named in comments.
	return parser.ParseFile(nil, "", source, 0, parser.WithDisableSourceMaps)
}

func (r *reader) refuse(at file.Idx) { r.refuseFor(at, nil) }

func (r *reader) refuseFor(at file.Idx, cause error) {
	at = max(at, 1)
	if r.refused == 0 || at < r.refused {
		r.refused, r.cause = at, cause
	}
}

// lineStart is the offset of the line that holds a place. Places count from 1.
func (r *reader) lineStart(at file.Idx) int {
	return strings.LastIndexByte(r.source[:min(max(int(at)-1, 0), len(r.source))], '\n') + 1
}

func (r *reader) line(at file.Idx) locale.Arg {
	return locale.Int("Line", strings.Count(r.source[:r.lineStart(at)], "\n")+1)
}

func (r *reader) refusal() error {
	if r.cause != nil {
		return locale.M("content.at-line", r.line(r.refused), locale.Cause("Cause", r.cause))
	}
	text, _, _ := strings.Cut(r.source[r.lineStart(r.refused):], "\n")
	code := locale.Abridge(strings.TrimSpace(text), longestQuote)
	return locale.M("blocks.read.no-block", r.line(r.refused), locale.String("Code", code))
}

// names is the author's names for some identifiers that are declared at a place.
func (r *reader) names(at file.Idx, ids ...string) []string {
	start := r.lineStart(at)
	list, found := strings.CutPrefix(strings.TrimSpace(r.source[r.lineStart(file.Idx(start)):start]), blocks.NamedComment)
	var names []string
	if found && json.Unmarshal([]byte("["+list+"]"), &names) == nil && len(names) == len(ids) {
		return names
	}
	return ids
}

// topLevel notes what a statement declares, and returns it if it is a method.
func (r *reader) topLevel(statement ast.Statement) (*blocks.Block, *ast.FunctionLiteral) {
	switch s := statement.(type) {
	case *ast.EmptyStatement:
	case *ast.VariableStatement:
		r.globals(s.List)
	case *ast.LexicalDeclaration:
		r.globals(s.List)
	case *ast.FunctionDeclaration:
		r.declaration(s.Function)
	case *ast.ExpressionStatement:
		if text, ok := s.Expression.(*ast.StringLiteral); ok && text.Value == "use strict" {
			break
		}
		if assignment, ok := s.Expression.(*ast.AssignExpression); ok && assignment.Operator == token.ASSIGN {
			return r.method(assignment)
		}
		r.refuse(s.Idx0())
	default:
		r.refuse(startOf(statement))
	}
	return nil, nil
}

func (r *reader) globals(list []*ast.Binding) {
	for _, binding := range list {
		id, ok := binding.Target.(*ast.Identifier)
		if !ok || r.scope[id.Name.String()].op != "" || id.Name == "prototype" || id.Name == "Robot" {
			r.refuse(binding.Idx0())
			continue
		}
		r.addVariable(id.Name.String(), r.names(id.Idx, id.Name.String())[0], r.start(r.initializer(binding)))
	}
}

// initializer is what a declaration gives its variable, which is 0 if it gives nothing.
func (r *reader) initializer(binding *ast.Binding) *term {
	if binding.Initializer == nil {
		return &term{head: number, text: "0"}
	}
	return r.term(binding.Initializer)
}

// start reads the first value of a variable, which must be a plain one.
func (r *reader) start(t *term) string {
	switch {
	case t.head == number, t.head == text && blocks.Variable{Start: t.text}.StartsAsText():
		return t.text
	case t.head == "true", t.head == "false":
		return t.head
	}
	r.refuse(t.at)
	return ""
}

// declaration takes a function of the vocabulary, or a constructor that only sets fields.
func (r *reader) declaration(function *ast.FunctionLiteral) {
	name := function.Name.Name.String()
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), "") }
	code := squeeze(function.Source)
	declares := func(s *blocks.Spec) bool { return s.Function != "" && squeeze(s.Function) == code }
	if slices.ContainsFunc(blocks.Vocabulary(), declares) {
		r.functions[name] = true
		return
	}
	parameters, plain := parametersOf(function)
	if name != "Robot" || !plain || len(parameters) > 0 || r.functions[name] {
		r.refuse(function.Idx0())
		return
	}
	r.functions[name] = true
	for _, statement := range function.Body.List {
		var parts bindings
		assigns := r.match(pattern("$1 = $2"), r.statementTerm(statement), &parts)
		if !assigns || !parts[0].isField() || r.scope[parts[0].fieldKey()].op != "" {
			r.refuse(startOf(statement))
			continue
		}
		r.addVariable(parts[0].fieldKey(), parts[0].text, r.start(parts[1]))
	}
}

func parametersOf(function *ast.FunctionLiteral) (names []string, plain bool) {
	for _, binding := range function.ParameterList.List {
		id, ok := binding.Target.(*ast.Identifier)
		if !ok || binding.Initializer != nil {
			return nil, false
		}
		names = append(names, id.Name.String())
	}
	return names, !function.Async && !function.Generator && function.ParameterList.Rest == nil && distinct(names)
}

func distinct(names []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
}

// method takes prototype.name = function (…) {…}.
func (r *reader) method(assignment *ast.AssignExpression) (*blocks.Block, *ast.FunctionLiteral) {
	target, at := r.term(assignment.Left), assignment.Idx0()
	function, ok := assignment.Right.(*ast.FunctionLiteral)
	if !ok || target.head != dot || !r.is("prototype", target.args[0]) && !r.is("Robot.prototype", target.args[0]) {
		r.refuse(at)
		return nil, nil
	}
	parameters, plain := parametersOf(function)
	hat := &blocks.Block{Op: blocks.Op(target.text)}
	if spec := blocks.Find(hat.Op); spec == nil || spec.Category != blocks.Events {
		names := r.names(at, append([]string{target.text}, parameters...)...)
		hat = &blocks.Block{Op: blocks.Define, Name: names[0], Parameters: names[1:]}
		plain = plain && distinct(hat.Parameters) && !robotapi.IsMethod(target.text) && !r.named["this."+hat.Name]
		r.named["this."+hat.Name] = true
	}
	if !plain || r.methods[target.text] != nil {
		r.refuse(at)
		return nil, nil
	}
	r.methods[target.text] = hat
	return hat, function
}

func (r *reader) function(hat *blocks.Block, function *ast.FunctionLiteral) {
	parameters, _ := parametersOf(function)
	outer := shadowed{}
	for i, id := range parameters {
		switch {
		case hat.Op == blocks.Define:
			outer.bind(r, id, meaning{op: blocks.Parameter, name: hat.Parameters[i]})
		case hat.Op == blocks.SpotHat && i == 0:
			outer.bind(r, id, meaning{op: theEvent})
		default:
			outer.bind(r, id, meaning{op: unusable})
		}
	}
	r.hat = hat
	for _, declaration := range function.DeclarationList {
		r.hoist(outer, declaration.List)
	}
	body := r.statements(function.Body.List)
	outer.leave(r)
	r.program.Stacks = append(r.program.Stacks, blocks.Stack{Blocks: append([]*blocks.Block{hat}, body...)})
}
