package content

import (
	"reflect"
	"strings"
	"sync"

	"playbench/runtime/locale"
)

// Kind is how a value is edited, checked and written.
type Kind int

// The kinds of value.
const (
	KindInt Kind = iota
	KindDecimal
	KindScalable
	KindBool
	KindString
	KindText
	KindChoice
	KindID // an entry's own id
	KindReference
	KindSprite
	KindColor
	KindStruct
	KindList
	KindOpaque // edited by a pane of its own, like a grid or a script
)

// IsNumber reports whether values of the kind have a range.
func (k Kind) IsNumber() bool { return k == KindInt || k == KindDecimal || k == KindScalable }

// Type describes one Go type of the content. It must not be changed.
type Type struct {
	Kind    Kind
	Name    string
	Fields  []*Field // of a struct
	Element *Type    // of a list
	Options []string // of a choice
	Schema  string   // of an opaque value, as JSON Schema

	goType reflect.Type
}

// Label is a struct's name in the catalogue, in the singular.
func (t *Type) Label() locale.ID { return locale.ID("type." + t.Name) }

// OptionLabel is the name of one option of a choice.
func (t *Type) OptionLabel(option string) locale.ID {
	return locale.ID("choice." + t.Name + "." + option)
}

// Field returns the field with a JSON name, or nil.
func (t *Type) Field(name string) *Field {
	for _, f := range t.Fields {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// IsEntry reports whether t is a struct with an id and a name.
func (t *Type) IsEntry() bool { return len(t.Fields) > 0 && t.Fields[0].Type.Kind == KindID }

// Target is the type of entry that a reference names.
func (t *Type) Target() *Type { return reflect.Zero(t.goType).Interface().(reference).target() }

// BuiltIn reports whether an id names one of the program's own entries of type
// t, which a reference may name although no list holds it.
func (t *Type) BuiltIn(id string) bool {
	own, ok := reflect.TypeAssert[interface{ builtIn(id string) bool }](reflect.Zero(reflect.PointerTo(t.goType)))
	return ok && own.builtIn(id)
}

type (
	reference interface{ target() *Type }
	opaque    interface{ JSONSchema() string }
)

// types describes everything that a project can hold.
var types func() map[reflect.Type]*Type

func init() { // An initialiser would refer to itself through ID.target.
	types = sync.OnceValue(func() map[reflect.Type]*Type {
		all := map[reflect.Type]*Type{}
		describe(reflect.TypeFor[Project](), all)
		return all
	})
}

// TypeOf describes T, or returns nil if a project cannot hold one.
func TypeOf[T any]() *Type { return types()[reflect.TypeFor[T]()] }

func describe(goType reflect.Type, all map[reflect.Type]*Type) *Type {
	if goType.Kind() == reflect.Pointer {
		goType = goType.Elem()
	}
	if t, ok := all[goType]; ok {
		return t
	}
	t := &Type{Kind: kindOf(goType), Name: plainName(goType), goType: goType}
	all[goType] = t
	switch t.Kind {
	case KindStruct:
		t.Fields = describeFields(goType, all)
	case KindList:
		t.Element = describe(goType.Elem(), all)
	case KindChoice:
		for _, option := range reflect.Zero(goType).MethodByName("Options").Call(nil)[0].Seq2() {
			t.Options = append(t.Options, option.String())
		}
	case KindOpaque:
		t.Schema = reflect.Zero(goType).Interface().(opaque).JSONSchema()
	case KindInt, KindDecimal, KindScalable, KindBool, KindString, KindText, KindID, KindReference, KindSprite, KindColor:
	}
	return t
}

// plainName drops a generic type's arguments.
func plainName(goType reflect.Type) string {
	name, _, _ := strings.Cut(goType.Name(), "[")
	return name
}

func kindOf(goType reflect.Type) Kind {
	switch reflect.Zero(goType).Interface().(type) {
	case Decimal:
		return KindDecimal
	case Scalable:
		return KindScalable
	case Text:
		return KindText
	case SpriteID:
		return KindSprite
	case Color:
		return KindColor
	case reference:
		return KindReference
	case opaque:
		return KindOpaque
	}
	switch goType.Kind() {
	case reflect.Int, reflect.Int64:
		return KindInt
	case reflect.Bool:
		return KindBool
	case reflect.Struct:
		return KindStruct
	case reflect.Slice:
		return KindList
	case reflect.String:
		if _, ok := goType.MethodByName("Options"); ok {
			return KindChoice
		}
		return KindString
	default:
		panic("content: cannot describe " + goType.String())
	}
}
