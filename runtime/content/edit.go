package content

import (
	"reflect"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// unknownKey ends the path of an edit that replaces all the members of a struct that this version does not know.
const unknownKey = "*"

// Edit is one change to a project. With no Old it inserts a list element at
// Index, and with no New it removes the one there. A part that is left out is null.
type Edit struct {
	Path  Path           `json:"path"`
	Old   jsontext.Value `json:"old,omitzero"`
	New   jsontext.Value `json:"new,omitzero"`
	Index int            `json:"index,omitzero"`
	// NewID, unless empty, makes the edit a rename of the entry at Path, with no Old and no New.
	NewID string `json:"newId,omitzero"`
	// References are the places that a rename also changes, by the paths that they have before it.
	References []Path `json:"references,omitzero"`
}

// Touches reports whether the edit can change anything at or under a path.
func (e Edit) Touches(path Path) bool {
	return e.Path.Overlaps(path) || e.Follow(e.Path).Overlaps(path) || slices.ContainsFunc(e.References, path.Overlaps)
}

// Inverse returns the edits that undo a list of edits.
func Inverse(edits []Edit) (inverse []Edit) {
	for _, e := range slices.Backward(edits) {
		undo := Edit{Path: e.Follow(e.Path), Old: e.New, New: e.Old, Index: e.Index}
		if e.NewID != "" {
			undo.NewID = e.Path.Last()
		}
		for _, reference := range e.References {
			undo.References = append(undo.References, e.Follow(reference))
		}
		inverse = append(inverse, undo)
	}
	return inverse
}

// Apply returns the project after the edits. It does not compare Old with
// what is there, so an edit can be tried on another version of the project.
func (p *Project) Apply(edits ...Edit) (*Project, error) {
	edited := *p
	for _, e := range edits {
		for _, part := range e.parts() {
			if err := part.apply(reflect.ValueOf(&edited).Elem(), TypeOf[Project](), part.Path.Segments()); err != nil {
				return nil, err
			}
		}
	}
	return &edited, nil
}

// parts is the edit itself or, for a rename, an edit for each place where the id is written.
func (e Edit) parts() (parts []Edit) {
	if e.NewID == "" {
		return []Edit{e}
	}
	for _, path := range append(slices.Clip(e.References), e.Path.Join("id")) {
		id := e.NewID
		if t, _ := typeAt(path); t.Kind == KindSprite {
			id = string(SpriteOf(ID[Picture](id)))
		}
		written, _ := jsontext.AppendQuote(nil, id) // It writes a valid string whatever it is given.
		parts = append(parts, Edit{Path: path, Old: written, New: written})
	}
	return parts
}

func errNoSuchPlace(path Path) error {
	return locale.M("content.no-such-place", locale.String("Path", string(path)))
}

func errListTooLong() error {
	return locale.M("content.list-too-long", locale.Int("Limit", MaxListEntries))
}

// apply edits v, which is a private copy, and copies whatever shared part it descends into.
func (e Edit) apply(v reflect.Value, t *Type, segments []string) error {
	if len(segments) == 0 {
		return decodeInto(v, e.New)
	}
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return errNoSuchPlace(e.Path)
		}
		v = unshare(v)
	}
	if t.Kind == KindList {
		return e.applyToList(v, t, segments)
	}
	if f := t.Field(segments[0]); f != nil {
		return e.apply(v.FieldByIndex(f.index), f.Type, segments[1:])
	}
	if t.Kind == KindStruct && len(segments) == 1 && segments[0] == unknownKey {
		return decodeInto(v.FieldByName("Extra"), e.New)
	}
	if grid, ok := reflect.TypeAssert[patchable](v.Addr()); ok && len(segments) == 1 {
		if at, ok := parsePointKey(segments[0]); ok {
			return grid.paste(at, e.New)
		}
	}
	return errNoSuchPlace(e.Path)
}

func (e Edit) applyToList(list reflect.Value, t *Type, segments []string) error {
	old, last := reflect.ValueOf(list.Interface()), len(segments) == 1
	resize := func(by int) { list.Set(reflect.MakeSlice(list.Type(), old.Len()+by, old.Len()+by)) }
	if last && len(e.Old) == 0 {
		if old.Len() >= MaxListEntries {
			return errListTooLong()
		}
		i := min(max(e.Index, 0), old.Len())
		resize(+1)
		reflect.Copy(list, old.Slice(0, i))
		reflect.Copy(list.Slice(i+1, list.Len()), old.Slice(i, old.Len()))
		return decodeInto(list.Index(i), e.New)
	}
	i := indexOf(old, segments[0])
	if i < 0 {
		return errNoSuchPlace(e.Path)
	}
	if last && len(e.New) == 0 {
		resize(-1)
		reflect.Copy(list, old.Slice(0, i))
		reflect.Copy(list.Slice(i, list.Len()), old.Slice(i+1, old.Len()))
		return nil
	}
	resize(0)
	reflect.Copy(list, old)
	return e.apply(list.Index(i), t.Element, segments[1:])
}

// unshare points a pointer at a copy of its value, and returns the copy.
func unshare(pointer reflect.Value) reflect.Value {
	private := reflect.New(pointer.Type().Elem())
	private.Elem().Set(pointer.Elem())
	pointer.Set(private)
	return private.Elem()
}

func decodeInto(v reflect.Value, value jsontext.Value) error {
	v.SetZero() // Decoding would merge into parts that other projects share.
	if v.Kind() == reflect.Pointer && value.Kind() == 'n' {
		return nil
	}
	if err := decode(value, v.Addr().Interface()); err != nil {
		return causeOf(err)
	}
	return nil
}
