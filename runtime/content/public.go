package content

import (
	"cmp"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Public is the project as it may be given to others, in a replay, a hand-out or
// an exported game. It lacks every field that is tagged private, and so every
// path of the author's computer. It also lacks the members that this version
// does not know, which could be anything. It plays as the project does.
func (p *Project) Public() *Project {
	public := *p
	TypeOf[Project]().clearPrivate(reflect.ValueOf(&public).Elem())
	return &public
}

// PublicEdits is the edits as they apply to a project that is [Project.Public].
func PublicEdits(edits []Edit) ([]Edit, error) {
	var public []Edit
	for _, e := range edits {
		t, private := typeAt(e.Path)
		if private {
			continue
		}
		var errOld, errNew error
		e.Old, errOld = t.publicValue(e.Old)
		e.New, errNew = t.publicValue(e.New)
		if err := cmp.Or(errOld, errNew); err != nil {
			return nil, err
		}
		public = append(public, e)
	}
	return public, nil
}

// typeAt describes the value at a path, or the opaque value that the path leads into.
func typeAt(path Path) (t *Type, private bool) {
	t = TypeOf[Project]()
	for _, segment := range path.Segments() {
		f := t.Field(segment)
		switch {
		case t.Kind == KindList:
			t = t.Element
		case f == nil:
			return t, segment == unknownKey
		case f.Private:
			return f.Type, true
		default:
			t = f.Type
		}
	}
	return t, false
}

func (t *Type) hasParts() bool { return t.Kind == KindStruct || t.Kind == KindList }

func (t *Type) publicValue(value jsontext.Value) (jsontext.Value, error) {
	if !t.hasParts() || len(value) == 0 || value.Kind() == 'n' {
		return value, nil
	}
	v := reflect.New(t.goType)
	if err := decodeInto(v.Elem(), value); err != nil {
		return nil, err
	}
	t.clearPrivate(v.Elem())
	return json.Marshal(v.Interface(), json.Deterministic(true))
}

// clearPrivate changes v, which is a copy, and copies whatever shared part it descends into.
func (t *Type) clearPrivate(v reflect.Value) {
	if !t.hasParts() || v.IsZero() {
		return
	}
	if v.Kind() == reflect.Pointer {
		v = unshare(v)
	}
	if t.Kind == KindList {
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for _, element := range v.Seq2() {
			t.Element.clearPrivate(element)
		}
		return
	}
	if extra := v.FieldByName("Extra"); extra.IsValid() {
		extra.SetZero()
	}
	for _, f := range t.Fields {
		if f.Private {
			v.FieldByIndex(f.index).SetZero()
		} else {
			f.Type.clearPrivate(v.FieldByIndex(f.index))
		}
	}
}
