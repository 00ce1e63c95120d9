package script

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/unistring"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// sourceName is what the engine calls every script. It tells the script's own
// stack frames from those of eval and of built-in functions.
const sourceName = "robot"

// SyntaxError is the first mistake that keeps a script from running.
type SyntaxError struct {
	// Line and Column count from 1, the column in characters.
	Line, Column int
	Message      locale.Message
}

// Check parses a script without running any of it, and returns nil if it is sound.
func Check(source string) *SyntaxError {
	return script{source: source, asInBrowser: true}.compile().mistake
}

type program struct {
	code *goja.Program
	// variables is the names declared at the top level.
	variables []string
	// sites is the statements of a traced script.
	sites []site
	// missingCalls and misspelt are warnings, with only their lines and messages.
	missingCalls []arena.Note
	misspelt     *arena.Note
	mistake      *SyntaxError
}

// script is all that decides a program.
type script struct {
	source      string
	asInBrowser bool
	traced      bool
}

func (s script) compile() *program {
	// With source maps on, the parser would read files named in comments.
	tree, err := goja.Parse(sourceName, s.source, parser.WithDisableSourceMaps)
	if err != nil {
		return &program{mistake: locate(s.source, err)}
	}
	p := &program{variables: topLevelVariables(tree), missingCalls: findMissingCalls(tree)}
	if s.traced {
		p.sites = traceStatements(tree)
	}
	for _, statement := range tree.Body {
		placeEndlessLoops(statement)
	}
	if s.asInBrowser {
		hoistBlockFunctions(tree)
	}
	if p.code, err = goja.CompileAST(tree, false); err != nil {
		return &program{mistake: locate(s.source, err)}
	}
	p.misspelt = findMisspeltHandler(s.source)
	return p
}

func locate(source string, err error) *SyntaxError {
	place := goja.CompilerError{Message: err.Error()}
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		place = syntax.CompilerError
	} else if reference, ok := errors.AsType[*goja.CompilerReferenceError](err); ok {
		place = reference.CompilerError
	}
	before := source[:max(0, min(place.Offset, len(source)))]
	return &SyntaxError{
		Line:    strings.Count(before, "\n") + 1,
		Column:  utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
		Message: syntaxMessage(place.Message),
	}
}

// syntaxMessage translates the mistakes that beginners make most.
func syntaxMessage(english string) locale.Message {
	token, unexpected := strings.CutPrefix(english, "Unexpected token ")
	switch {
	case english == "Unexpected end of input":
		return locale.M("arena.syntax.end")
	case english == "Unexpected identifier":
		return locale.M("arena.syntax.name")
	case token == "ILLEGAL":
		return locale.M("arena.syntax.character")
	case unexpected:
		return locale.M("arena.syntax.token", locale.String("Token", locale.Abridge(token, longestValue)))
	default:
		return locale.M("arena.syntax.other", locale.String("Cause", locale.Abridge(english, longestOutput)))
	}
}

func topLevelVariables(tree *ast.Program) (names []string) {
	add := func(name unistring.String) { names = append(names, name.String()) }
	for _, statement := range tree.Body {
		switch statement.(type) {
		case *ast.VariableStatement, *ast.LexicalDeclaration:
			eachChild(statement, func(binding ast.Node) { eachBoundName(binding, add) })
		}
	}
	return names
}

// Cache keeps the scripts compiled last, so that the rounds of a match, and
// the opponents of an exam, share them. It is not safe for concurrent use.
type Cache map[script]*program

const cacheSize = 24

func (c Cache) program(s script) *program {
	if c[s] == nil {
		if len(c) == cacheSize {
			clear(c)
		}
		c[s] = s.compile()
	}
	return c[s]
}
