package mode

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Own is a type that belongs to one mode: its set-up, its command or its live values.
// It is a struct with JSON tags, and is never changed once it has been packed.
type Own interface{ Mode() Name }

// Payload carries modes' own values, at most one of each mode, through code that does not know their types.
type Payload map[Name]Value

// Pack returns the payload of one value.
func Pack(own Own) Payload { return Payload{own.Mode(): ValueOf(own)} }

// In returns a copy of the payload's value of a type, or nil if it has none.
func In[T Own](p Payload) *T {
	var own T
	value, ok := p[own.Mode()]
	if !ok {
		return nil
	}
	own, err := Read[T](value)
	if err != nil {
		return nil // Both ends of a pipe come from one build, and a file's values are checked when it is read.
	}
	return &own
}

// Value is a mode's value or, after a pipe or a file, its JSON. The zero value is none.
type Value struct {
	typed   any
	encoded jsontext.Value
}

// ValueOf wraps a value that can be written as JSON.
func ValueOf[T any](value T) Value { return Value{typed: value} }

// Read returns what a value holds, or for none the zero value.
func Read[T any](v Value) (T, error) {
	if value, ok := v.typed.(T); ok || v.encoded == nil {
		return value, nil
	}
	var value T
	err := json.Unmarshal(v.encoded, &value, json.RejectUnknownMembers(true))
	return value, err
}

// IsZero reports that there is no value.
func (v Value) IsZero() bool { return v.typed == nil && v.encoded == nil }

// MarshalJSONTo writes what the value holds.
func (v Value) MarshalJSONTo(out *jsontext.Encoder) error {
	if v.encoded != nil {
		return out.WriteValue(v.encoded)
	}
	return json.MarshalEncode(out, v.typed)
}

// UnmarshalJSONFrom keeps the JSON for [Read].
func (v *Value) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	encoded, err := in.ReadValue()
	*v = Value{}
	if encoded.Kind() != 'n' {
		v.encoded = encoded.Clone()
	}
	return err
}
