package blocks

import (
	"cmp"
	"slices"

	"playbench/runtime/locale"
)

// Name is a block as a sentence names it, with dots for its slots.
func (s *Spec) Name() locale.Message {
	var dots []locale.Arg
	for _, slot := range []string{"A", "B", "C", "Name"} {
		dots = append(dots, locale.String(slot, "…"))
	}
	return locale.M(s.Label(), dots...)
}

// Reworded is a note on a robot's script as it reads to somebody who sees only blocks.
func Reworded(note locale.Message) locale.Message {
	if note.ID == "arena.note.no-handler" {
		return locale.M("blocks.note.no-hat")
	}
	note.Args = slices.Clone(note.Args)
	for i, arg := range note.Args {
		spec := Find(Op(arg.Text.In(locale.English)))
		if spec != nil && slices.Contains([]string{"Method", "Event", "Other"}, arg.Name) {
			note.Args[i] = locale.Nested(arg.Name, locale.M("blocks.quoted", locale.Nested("Block", spec.Name())))
		}
	}
	return note
}

// Wording is a block of a known kind as it reads on the canvas, with dots for the blocks in its slots.
func (b *Block) Wording() locale.Message {
	args := []locale.Arg{locale.String("Name", b.Name)}
	for i, slot := range []string{"A", "B", "C"} {
		args = append(args, locale.String(slot, cmp.Or(b.Input(i).Text, "…")))
	}
	return locale.M(Find(b.Op).Label(), args...)
}
