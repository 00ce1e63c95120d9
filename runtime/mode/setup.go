package mode

import (
	"maps"
	"reflect"

	"playbench/runtime/content"
)

// Setup is how a run starts.
type Setup struct {
	Mode Name   `json:"mode"`
	Seed uint64 `json:"seed"`
	// Title starts at the title screen, which a play-test otherwise skips.
	Title bool `json:"title,omitzero"`
	// Start, if set, is the saved moment to begin from, in place of the mode's own part.
	Start content.ID[content.NamedStart] `json:"start,omitzero"`
	// Parts has each mode's own part, so that an author who comes back to a mode finds it as it was.
	// One that is missing or zero is the game as a player would start it.
	Parts Payload `json:",embed"`
}

// PartOf returns a mode's own part of a set-up.
func PartOf[T Own](s Setup) (part T) {
	part, _ = Read[T](s.Parts[part.Mode()]) // A part from a file has been checked by [Mode.Restore].
	return part
}

// With returns the set-up with a new part for one mode, whichever is being played.
func (s Setup) With(part Own) Setup {
	parts := Payload{}
	maps.Copy(parts, s.Parts)
	parts[part.Mode()] = ValueOf(part)
	if reflect.ValueOf(part).IsZero() {
		delete(parts, part.Mode())
	}
	s.Parts = nil
	if len(parts) > 0 {
		s.Parts = parts
	}
	return s
}

// Playing returns the set-up that plays the mode of a part, with that part.
func (s Setup) Playing(part Own) Setup {
	s.Mode = part.Mode()
	return s.With(part)
}

// Changed returns a set-up with a change to one mode's part, or the very same if that changes nothing.
func Changed[T Own](s Setup, change func(part *T)) Setup {
	old := PartOf[T](s)
	part := old
	change(&part)
	if reflect.DeepEqual(part, old) {
		return s
	}
	return s.With(part)
}

// Replayed is the set-up for playing a run of the mode from its log. It has no part of another mode.
func (s Setup) Replayed(m *Mode, tester Setup) Setup {
	if m.Replayed != nil {
		s = m.Replayed(s, tester)
	}
	s.Title, s.Parts = false, maps.Clone(s.Parts)
	maps.DeleteFunc(s.Parts, func(name Name, _ Value) bool { return name != m.Name })
	return s
}

// Restored is a [Mode.Restore] for a part that needs no more than to be readable.
func Restored[T Own](stored Setup, _ int) (Setup, error) {
	var part T
	part, err := Read[T](stored.Parts[part.Mode()])
	return stored.With(part), err
}
