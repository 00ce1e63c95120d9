package content

import (
	"reflect"
	"strings"

	"playbench/runtime/locale"
)

// Field describes one field of a struct, from its tags. It must not be changed.
// The range and unit of a list's field apply to its elements.
type Field struct {
	Name        string // as in JSON and in paths
	Type        *Type
	Label, Help locale.ID
	Unit        locale.ID // empty if there is none
	Min, Max    Decimal
	Whole       bool
	Optional    bool // a reference or sprite that may be empty, or a part that may be left out
	OneOf       bool
	Hidden      bool
	Multiline   bool
	Music       bool // a sound that is looped
	Private     bool // left out of what is given to others

	index      []int
	initial    string
	whenField  string
	whenValues []string
	needs      need
}

// ParseNumber reads what an author typed into a number field.
func (f *Field) ParseNumber(typed string) (Decimal, error) {
	n, err := ParseDecimal(typed)
	if err != nil {
		return 0, err
	}
	return n, f.CheckNumber(n)
}

// CheckNumber says why the field cannot hold a number, or returns nil.
func (f *Field) CheckNumber(n Decimal) error {
	if n < f.Min || n > f.Max {
		return locale.M("content.out-of-range", locale.String("Got", n.String()),
			locale.String("Min", f.Min.String()), locale.String("Max", f.Max.String()))
	}
	if f.Whole && n%One != 0 {
		return locale.M("content.not-whole", locale.String("Got", n.String()))
	}
	return nil
}

// describeFields lists a struct's fields, and in their place those of the structs that it embeds.
func describeFields(owner reflect.Type, all map[reflect.Type]*Type) []*Field {
	var fields []*Field
	for goField := range owner.Fields() {
		name, _, _ := strings.Cut(goField.Tag.Get("json"), ",")
		if goField.Anonymous && name == "" {
			for _, f := range describeFields(goField.Type, all) {
				f.index = append([]int{goField.Index[0]}, f.index...)
				fields = append(fields, f)
			}
		} else if name != "" && name != "-" {
			fields = append(fields, describeField(plainName(owner), name, goField, all))
		}
	}
	return fields
}

func describeField(owner, name string, goField reflect.StructField, all map[reflect.Type]*Type) *Field {
	label := locale.ID("field." + owner + "." + name)
	f := &Field{
		Name: name, Type: describe(goField.Type, all), Label: label, Help: label + ".help",
		Max: Whole(1_000_000), Optional: goField.Type.Kind() == reflect.Pointer, index: goField.Index,
	}
	f.Whole = f.Type.Kind == KindInt
	if owner == "Entry" && name == "id" {
		f.Type = &Type{Kind: KindID, Name: f.Type.Name, goType: goField.Type}
	}
	for setting := range strings.SplitSeq(goField.Tag.Get("field"), ",") {
		if !f.set(setting) {
			panic("content: bad tag " + setting + " on " + string(label))
		}
	}
	return f
}

func (f *Field) set(setting string) bool {
	switches := map[string]*bool{
		"whole": &f.Whole, "optional": &f.Optional, "oneof": &f.OneOf, "hidden": &f.Hidden,
		"private": &f.Private, "multiline": &f.Multiline, "music": &f.Music,
	}
	if on := switches[setting]; on != nil {
		*on = true
		return true
	}
	var err error
	switch key, value, _ := strings.Cut(setting, "="); key {
	case "":
	case "min":
		f.Min, err = ParseDecimal(value)
	case "max":
		f.Max, err = ParseDecimal(value)
	case "unit":
		f.Unit = locale.ID("unit." + value)
	case "default":
		f.initial = value
	case "needs":
		f.needs = needNamed(value)
		return f.needs != nil
	case "when":
		sibling, values, _ := strings.Cut(value, ":")
		f.whenField, f.whenValues = sibling, strings.Split(values, "|")
	default:
		return false
	}
	return err == nil
}

// When returns the sibling field and those of its values under which f
// applies. The sibling is empty for a field that always applies.
func (f *Field) When() (sibling string, values []string) { return f.whenField, f.whenValues }

// chosenPart returns the oneof part of a struct that is set, or nil. Every such part must be a K.
func chosenPart[K, T any](owner *T) (none K) {
	value := reflect.ValueOf(owner).Elem()
	for _, f := range TypeOf[T]().Fields {
		if part := value.FieldByIndex(f.index); f.OneOf && !part.IsNil() {
			return part.Interface().(K)
		}
	}
	return none
}
