// Package blocks is a robot's program as a tree of blocks: what the blocks are,
// and the JavaScript that they become. Package fromscript goes the other way.
//
// A Program that has been handed to anything else is never changed.
package blocks

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// The limits on one program.
const (
	MaxBlocks = 5000
	// MaxDepth is how many blocks may lie one inside another.
	MaxDepth = 64
)

// Program is all that lies on a robot's canvas. Here and below, Unknown keeps the
// members that this version does not know, so that saving gives them back.
type Program struct {
	Variables []Variable     `json:"variables,omitempty"`
	Stacks    []Stack        `json:"stacks"`
	Unknown   jsontext.Value `json:",embed"`
}

// Variable is a value that lasts for a round.
type Variable struct {
	Name string `json:"name"`
	// Start is its value when a round starts: a number, true, false or any other text.
	Start   string         `json:"start"`
	Unknown jsontext.Value `json:",embed"`
}

// Stack is blocks that are joined from top to bottom. It runs only if the first is a hat.
type Stack struct {
	// X and Y are both 0 for a stack that is to go below the others.
	X       int            `json:"x,omitzero"`
	Y       int            `json:"y,omitzero"`
	Blocks  []*Block       `json:"blocks"`
	Unknown jsontext.Value `json:",embed"`
}

// Block is one block and all that is inside it.
type Block struct {
	Op Op `json:"op"`
	// Name is the variable, the parameter or the author's own block that it is about.
	Name string `json:"name,omitzero"`
	// Parameters are those of a definition.
	Parameters []string       `json:"parameters,omitempty"`
	Inputs     []Input        `json:"inputs,omitempty"`
	Body       []*Block       `json:"body,omitempty"`
	Else       []*Block       `json:"else,omitempty"`
	Unknown    jsontext.Value `json:",embed"`
}

// Input is what a slot holds: a block, or else what was typed.
type Input struct {
	Text  string
	Block *Block
}

// Input is what a slot holds, which is nothing if the block has too few inputs.
func (b *Block) Input(slot int) Input {
	if slot < len(b.Inputs) {
		return b.Inputs[slot]
	}
	return Input{}
}

// MarshalJSONTo writes a block, a number or a string.
func (in Input) MarshalJSONTo(out *jsontext.Encoder) error {
	if in.Block != nil {
		return json.MarshalEncode(out, in.Block)
	}
	if number, ok := Number(in.Text); ok && number == in.Text {
		return out.WriteValue(jsontext.Value(number))
	}
	return out.WriteToken(jsontext.String(in.Text))
}

// UnmarshalJSONFrom reads any of the three.
func (in *Input) UnmarshalJSONFrom(from *jsontext.Decoder) error {
	switch from.PeekKind() {
	case '{':
		return json.UnmarshalDecode(from, &in.Block)
	case '0':
		number, err := from.ReadValue()
		in.Text = string(number)
		return err
	default:
		return json.UnmarshalDecode(from, &in.Text)
	}
}

// walk visits blocks, each before those inside it.
func walk(list []*Block, depth int, visit func(b *Block, depth int)) {
	for _, b := range list {
		visit(b, depth)
		for _, in := range b.Inputs {
			if in.Block != nil {
				walk([]*Block{in.Block}, depth+1, visit)
			}
		}
		walk(b.Body, depth+1, visit)
		walk(b.Else, depth+1, visit)
	}
}

// All lists the blocks of a stack in the order of the file.
func (s Stack) All() (all []*Block) {
	walk(s.Blocks, 1, func(b *Block, _ int) { all = append(all, b) })
	return all
}

// All lists every block in the order of the file.
func (p *Program) All() (all []*Block) {
	for _, stack := range p.Stacks {
		all = append(all, stack.All()...)
	}
	return all
}

// Numbers gives each block its place in [Program.All], counted from 1.
func (p *Program) Numbers() map[*Block]int {
	numbers := map[*Block]int{}
	for i, b := range p.All() {
		numbers[b] = i + 1
	}
	return numbers
}

// CheckSize says which limit the program is past, or returns nil.
func (p *Program) CheckSize() error {
	count, deepest := len(p.Variables), 0
	for _, stack := range p.Stacks {
		walk(stack.Blocks, 1, func(b *Block, depth int) { count, deepest = count+1+len(b.Parameters), max(deepest, depth) })
	}
	switch {
	case count > MaxBlocks:
		return locale.M("blocks.too-many", locale.Int("Limit", MaxBlocks))
	case deepest > MaxDepth:
		return ErrTooDeep()
	}
	return nil
}

// ErrTooDeep is the refusal of blocks that nest past MaxDepth.
func ErrTooDeep() error { return locale.M("blocks.too-deep", locale.Int("Limit", MaxDepth)) }

// Definitions lists the hats that define the author's own blocks, the first of each name.
func (p *Program) Definitions() (hats []*Block) {
	seen := map[string]bool{}
	for _, stack := range p.Stacks {
		if len(stack.Blocks) > 0 && stack.Blocks[0].Op == Define && !seen[stack.Blocks[0].Name] {
			hats, seen[stack.Blocks[0].Name] = append(hats, stack.Blocks[0]), true
		}
	}
	return hats
}

// Starter is the program of a new robot: two hats to build on.
func Starter() *Program {
	return &Program{Stacks: []Stack{{Blocks: []*Block{{Op: "onIdle"}}}, {Blocks: []*Block{{Op: SpotHat}}}}}
}
