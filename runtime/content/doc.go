// Package content is the project bundle: its types, reading and writing, edits,
// references and validation.
//
// A [Project] is immutable, so any goroutine may read one. A [Change] makes a
// new project that shares all that it did not touch, and a list of [Edit]s that
// undo, the player and replays can apply.
//
// # Describing a field
//
// Forms, validation, references and the JSON Schema are all derived from the
// structs here (see [Type]). Every struct embeds [Extra], and one with an id of
// its own also embeds [Entry] and is kept in a [List]. A field's Go type picks
// its [Kind], and its `field` tag says the rest, comma-separated:
//
//	min=N, max=N   the range of a number; 0 to 1,000,000 unless given
//	whole          a Decimal or Scalable that takes whole numbers only
//	unit=U         the unit, whose label is the message unit.U
//	default=V      the value in a newly added entry, and in a file that leaves it out
//	optional       a reference or a sprite that may be empty
//	oneof          of the pointer fields so marked in a struct, exactly one is set
//	when=F:A|B     applies only while the sibling field F is A or B
//	needs=N        left out of forms while the project lacks what it needs to have an effect (see needs.go)
//	hidden         left out of forms, because a pane edits it in its own way
//	private        left out of what is given to others (see [Project.Public]), as a path must be
//	multiline      a long text
//	music          a reference to a sound that is looped
//
// A pointer to a struct is a part that may be left out, and is tagged omitzero.
// Numbers are never omitzero, so that editing one changes one line of the file.
// A string type with an Options method is a choice. A type that writes its own
// JSON is opaque, and has a JSONSchema method. A rule that tags cannot say goes
// in a check method on the struct (see [checker]).
//
// The catalogue words type.T for a struct T, field.T.F and field.T.F.help for
// its field F, and choice.T.V for the option V of a choice type T.
package content
