package content

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// File is the bytes of an author's file that the bundle keeps a copy of. It is
// a string so that it cannot change and can be compared, and is written as base64.
type File string

// JSONSchema describes the base64 string.
func (File) JSONSchema() string { return `{"type": "string", "contentEncoding": "base64"}` }

// MarshalJSONTo writes the base64 string.
func (f File) MarshalJSONTo(out *jsontext.Encoder) error { return json.MarshalEncode(out, []byte(f)) }

// UnmarshalJSONFrom reads the base64 string.
func (f *File) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var data []byte
	err := json.UnmarshalDecode(in, &data)
	*f = File(data)
	return err
}
