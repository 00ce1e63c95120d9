package content

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/arena/blocks"
)

// Blocks is a robot's program as blocks. A path into it ends in the number of a
// block, as [blocks.Program.Numbers] gives it.
type Blocks struct{ blocks.Program }

// JSONSchema describes the tree.
func (Blocks) JSONSchema() string {
	return `{"type": "object", "additionalProperties": false, "properties": {
		"variables": {"type": "array", "items": {"type": "object", "required": ["name"], "additionalProperties": false,
			"properties": {"name": {"type": "string"}, "start": {"type": "string"}}}},
		"stacks": {"type": "array", "items": {"type": "object", "additionalProperties": false,
			"properties": {"x": {"type": "integer"}, "y": {"type": "integer"},
				"blocks": {"type": "array", "items": {"$ref": "#Block"}}}}}},
		"$defs": {"Block": {"$anchor": "Block", "type": "object", "required": ["op"], "additionalProperties": false,
			"properties": {"op": {"type": "string"}, "name": {"type": "string"},
			"parameters": {"type": "array", "items": {"type": "string"}},
			"inputs": {"type": "array", "items": {"anyOf": [{"type": "number"}, {"type": "string"}, {"$ref": "#Block"}]}},
			"body": {"type": "array", "items": {"$ref": "#Block"}}, "else": {"type": "array", "items": {"$ref": "#Block"}}}}}}`
}

// UnmarshalJSONFrom reads the tree. Every edit passes through it, so it is also
// what refuses an edit past the limits.
func (b *Blocks) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if err := json.UnmarshalDecode(in, &b.Program); err != nil {
		return err
	}
	if err := b.CheckSize(); err != nil {
		return err
	}
	if len(b.Compile().Source) > MaxScriptBytes {
		return ErrScriptTooLarge()
	}
	return nil
}

func (b *Blocks) check(c *checking, at Path) {
	numbers := b.Numbers()
	for _, p := range b.Compile().Problems {
		c.error(at.Index(numbers[p.Block]), p.Message.ID, p.Message.Args...)
	}
	c.unknownMembers(at, b.Unknown, nil)
	for _, variable := range b.Variables {
		c.unknownMembers(at, variable.Unknown, nil)
	}
	for _, stack := range b.Stacks {
		c.unknownMembers(at, stack.Unknown, nil)
	}
	for i, block := range b.All() {
		if len(block.Unknown) > 0 {
			c.unknownMembers(at.Index(i+1), block.Unknown, nil)
		}
	}
}

func (r *Robot) check(c *checking, at Path) {
	if r.Blocks != nil && r.Source != "" {
		c.warn(at.Join("source"), "blocks.problem.both")
	}
}

// SetProgram gives a robot JavaScript, or else blocks, in place of whichever it had.
func (c *Change) SetProgram(robot Path, source Script, program *Blocks) {
	c.Set(robot.Join("source"), source)
	c.Set(robot.Join("blocks"), program)
	if program != nil {
		c.Set(robot.Join("link"), "")
	}
}
