package blocks

import (
	"fmt"
	"slices"
	"strings"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// The code with which blocks let time pass. The dialect has no command that
// does nothing, and turning the radar by 0 comes nearest. Its clock follows the turn.
const (
	PassTurn       = "this.turnRadarRight(0);"
	IterationStart = "const began = Date.now();"
	IterationEnd   = "if (Date.now() === began) " + PassTurn
)

// Code is a program as JavaScript. It always parses: a block with a problem is left out, or counts as 0.
type Code struct {
	Source string
	// Lines has the block that wrote each line of Source, or nil.
	Lines    []*Block
	Problems []Problem
}

// Problem is why a block under a hat does not work.
type Problem struct {
	Block   *Block
	Message locale.Message
}

// BlockAt returns the block that wrote a line, counted from 1, or nil.
func (c Code) BlockAt(line int) *Block {
	if line < 1 || line > len(c.Lines) {
		return nil
	}
	return c.Lines[line-1]
}

// LineOf returns the first line that a statement or a hat wrote, or 0.
func (c Code) LineOf(b *Block) int {
	if b == nil {
		return 0
	}
	return slices.Index(c.Lines, b) + 1
}

// procedure is one of the author's own blocks.
type procedure struct {
	hat    *Block
	method string
}

type compiler struct {
	Code
	text       strings.Builder
	indent     int
	globals    *identifiers
	variables  map[string]string
	procedures map[string]procedure
	// functions is those that the code has called so far.
	functions []string

	// These belong to the stack being written.
	hat        *Block
	locals     *identifiers
	parameters []string
	counters   []string
	loops      int
}

// Compile writes the program as JavaScript, and finds its problems.
func (p *Program) Compile() Code {
	c := &compiler{variables: map[string]string{}, procedures: map[string]procedure{}}
	c.globals = newIdentifiers(isReserved)
	methods := newIdentifiers(func(id string) bool { return isReserved(id) || robotapi.IsMethod(id) })
	for _, hat := range p.Definitions() {
		c.procedures[hat.Name] = procedure{hat, methods.take(hat.Name)}
	}
	for _, v := range p.Variables {
		c.declare(v)
	}
	handled := map[Op]bool{}
	for _, stack := range p.Stacks {
		if len(stack.Blocks) == 0 {
			continue
		}
		switch first, spec := stack.Blocks[0], Find(stack.Blocks[0].Op); {
		case spec == nil:
			c.unknown(first)
		case spec.Shape != Hat:
		case first.Op == Define && c.procedures[first.Name].hat != first:
			c.report(first, "blocks.problem.second-definition", locale.String("Name", first.Name))
		case first.Op != Define && handled[first.Op]:
			c.report(first, "blocks.problem.second-hat", locale.Nested("Event", locale.M(spec.Label())))
		default:
			handled[first.Op] = true
			c.function(first, stack.Blocks[1:])
		}
	}
	for _, function := range c.functions {
		c.gap()
		for line := range strings.SplitSeq(function, "\n") {
			c.line(nil, "%s", line)
		}
	}
	c.Source = c.text.String()
	return c.Code
}

func (c *compiler) report(b *Block, id locale.ID, args ...locale.Arg) {
	c.Problems = append(c.Problems, Problem{b, locale.M(id, args...)})
}

func (c *compiler) unknown(b *Block) {
	c.report(b, "blocks.problem.unknown", locale.String("Op", string(b.Op)))
}

func (c *compiler) line(b *Block, format string, args ...any) {
	c.text.WriteString(strings.Repeat("  ", c.indent))
	fmt.Fprintf(&c.text, format+"\n", args...)
	c.Lines = append(c.Lines, b)
}

func (c *compiler) gap() {
	if len(c.Lines) > 0 {
		c.line(nil, "")
	}
}

func (c *compiler) declare(v Variable) {
	if c.variables[v.Name] != "" {
		return
	}
	id := c.globals.take(v.Name)
	c.variables[v.Name] = id
	c.nameComment([]string{v.Name}, []string{id})
	c.line(nil, "var %s = %s;", id, v.startCode())
}

func (c *compiler) function(hat *Block, body []*Block) {
	c.hat, c.locals, c.parameters, c.counters = hat, newIdentifiers(c.globals.has), nil, nil
	c.gap()
	method := string(hat.Op)
	switch hat.Op { //nolint:exhaustive // No other hat has parameters.
	case SpotHat:
		c.parameters = []string{EventName}
	case Define:
		method = c.procedures[hat.Name].method
		for _, name := range hat.Parameters {
			c.parameters = append(c.parameters, c.locals.take(name))
		}
		c.nameComment(append([]string{hat.Name}, hat.Parameters...), append([]string{method}, c.parameters...))
	}
	c.line(hat, "prototype.%s = function (%s) {", method, strings.Join(c.parameters, ", "))
	c.body(body)
	c.line(hat, "};")
}

func (c *compiler) body(list []*Block) {
	c.indent++
	for _, b := range list {
		c.statement(b)
	}
	c.indent--
}

// fits reports whether a block can be written where a value, or else a statement, is wanted.
func (c *compiler) fits(b *Block, value bool) bool {
	spec := Find(b.Op)
	switch {
	case spec == nil:
		c.unknown(b)
	case spec.Shape == Hat || spec.Shape.IsValue() != value:
		c.report(b, "blocks.problem.misplaced")
	case b.Op != Call && len(b.Inputs) > len(spec.Slots), len(b.Body) > 0 && spec.Mouths < 1, len(b.Else) > 0 && spec.Mouths < 2:
		c.report(b, "blocks.problem.overfull")
	case spec.Category == Enemy && c.hat.Op != SpotHat:
		event := locale.Nested("Event", locale.M(Find(SpotHat).Label()))
		c.report(b, "blocks.problem.no-enemy", locale.Nested("Reading", locale.M(spec.Label())), event)
	case spec.Category == Variables && c.variables[b.Name] == "":
		c.report(b, "blocks.problem.no-variable", locale.String("Name", b.Name))
	case b.Op == Call && c.procedures[b.Name].hat == nil:
		c.report(b, "blocks.problem.no-definition", locale.String("Name", b.Name))
	case b.Op == Parameter && (c.hat.Op != Define || !slices.Contains(c.hat.Parameters, b.Name)):
		c.report(b, "blocks.problem.no-parameter", locale.String("Name", b.Name))
	default:
		return true
	}
	return false
}

func (c *compiler) statement(b *Block) {
	if !c.fits(b, false) {
		c.line(b, "// A block with a problem is left out here.")
		return
	}
	switch b.Op { //nolint:exhaustive // Most blocks have no constant, and are written from their Spec.
	case If, IfElse:
		c.branch(b, "")
		c.line(b, "}")
	case Wait:
		c.line(b, "%s %s // Wait.", c.counting(b), PassTurn)
	case Repeat:
		c.line(b, "%s {", c.counting(b))
		c.loops++
		c.body(b.Body)
		c.loops--
		c.line(b, "}")
	case Forever:
		c.line(b, "while (true) {")
		c.loopBody(b)
	case RepeatUntil:
		c.line(b, "while (!%s) {", c.value(b, 0, Slot{Kind: BooleanSlot, needs: bindsWhole}))
		c.loopBody(b)
	case Stop:
		c.line(b, "return;")
	case Set:
		c.line(b, "%s = %s;", c.variables[b.Name], c.slot(b, 0))
	case Change:
		c.line(b, "%s += %s;", c.variables[b.Name], c.slot(b, 0))
	case Call:
		called := c.procedures[b.Name]
		var arguments []string
		for i := range called.hat.Parameters {
			arguments = append(arguments, c.value(b, i, Slot{Kind: AnySlot}))
		}
		c.line(b, "this.%s(%s);", called.method, strings.Join(arguments, ", "))
	default:
		c.line(b, "%s;", c.fill(b))
	}
}

// branch writes an if without its last brace, so that one which is all of an else can continue the chain.
func (c *compiler) branch(b *Block, lead string) {
	c.line(b, "%sif (%s) {", lead, c.slot(b, 0))
	c.body(b.Body)
	if b.Op == If {
		return
	}
	if len(b.Else) != 1 || b.Else[0].Op != If && b.Else[0].Op != IfElse {
		c.line(b, "} else {")
		c.body(b.Else)
	} else if c.fits(b.Else[0], false) {
		c.branch(b.Else[0], "} else ")
	}
}

// counting is the head of a loop that works its count out once, as the block's wording promises.
func (c *compiler) counting(b *Block) string {
	if c.loops == len(c.counters) {
		c.counters = append(c.counters, c.locals.take(string("ijk"[c.loops%3])))
	}
	if b.Input(0).Block == nil {
		return fmt.Sprintf("for (let %[1]s = 0; %[1]s < %[2]s; %[1]s++)", c.counters[c.loops], c.slot(b, 0))
	}
	return fmt.Sprintf("for (let %[1]s = %[2]s; %[1]s > 0; %[1]s--)", c.counters[c.loops], c.slot(b, 0))
}

// loopBody writes the rest of a loop that may never end, so that each time round takes at least a turn.
func (c *compiler) loopBody(loop *Block) {
	guarded := !c.surelyTakesATurn(loop.Body)
	if guarded {
		c.line(loop, "  %s", IterationStart)
	}
	c.body(loop.Body)
	if guarded {
		c.line(loop, "  %s // No command ran, so let a turn pass.", IterationEnd)
	}
	c.line(loop, "}")
}

// surelyTakesATurn does not count on blocks that will be left out.
func (c *compiler) surelyTakesATurn(list []*Block) bool {
	trial := compiler{variables: c.variables, procedures: c.procedures, hat: c.hat}
	return alwaysCommands(list, func(b *Block) bool { return trial.fits(b, false) })
}

// AlwaysCommands reports whether some valid blocks plainly give a command each time that they run.
func AlwaysCommands(list []*Block) bool {
	return alwaysCommands(list, func(*Block) bool { return true })
}

func alwaysCommands(list []*Block, valid func(*Block) bool) bool {
	return slices.ContainsFunc(list, func(b *Block) bool {
		inBothBranches := b.Op == IfElse && alwaysCommands(b.Body, valid) && alwaysCommands(b.Else, valid)
		return valid(b) && (Find(b.Op).takesATurn || inBothBranches)
	})
}
