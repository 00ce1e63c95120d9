package content

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"reflect"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// ErrTooLarge refuses a bundle past [MaxBundleBytes].
func ErrTooLarge() error {
	return locale.M("content.bundle-too-large", locale.Int("Limit", MaxBundleBytes>>20))
}

// Encode writes the bundle. The same project always gives the same bytes.
func (p *Project) Encode() ([]byte, error) {
	data, err := json.Marshal(p, jsontext.WithIndent("  "), json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	if len(data) >= MaxBundleBytes {
		return nil, ErrTooLarge()
	}
	return append(data, '\n'), nil
}

var conflictMarker = regexp.MustCompile(`(?m)^(<{7}|>{7}|={7})`)

// Decode reads a bundle of any format. Its error names the line, the field and the cause.
// What it can hold but is wrong, such as a dangling reference, is left to [Project.Check].
func Decode(data []byte) (*Project, error) {
	p, err := DecodeAsStored(data)
	if err != nil {
		return nil, err
	}
	migrated := p.Migrated(p.Format)
	if p.Format < 2 {
		// Its author could not choose the order of skills. A replay does not come this way, and keeps it.
		migrated = migrated.withFairTurns()
	}
	return migrated, nil
}

// DecodeAsStored is [Decode] without the migration, so the project's Format is the file's.
func DecodeAsStored(data []byte) (*Project, error) {
	if len(data) > MaxBundleBytes {
		return nil, ErrTooLarge()
	}
	data, err := locale.DecodeText(data)
	if err != nil {
		return nil, err
	}
	var p Project
	if err := decode(data, &p); err != nil {
		return nil, explain(data, err)
	}
	if err := checkFormat(p.Format); err != nil {
		return nil, err
	}
	for i, m := range p.Maps {
		if err := CheckMapSize(m.Cells.Size()); err != nil {
			return nil, locale.At(string(Root.Join("maps").Index(i).Join("cells")), err)
		}
	}
	return &p, nil
}

func checkFormat(format int) error {
	switch {
	case format < 1:
		return locale.M("content.not-a-project")
	case format > Format:
		return locale.M("content.newer-format", locale.Int("Got", format), locale.Int("Want", Format))
	}
	return nil
}

// decode refuses null, which would be read as zero, stops in a list that is too
// long, and gives defaults to the fields that are left out.
func decode(data []byte, into any) error {
	return json.Unmarshal(data, into, json.WithUnmarshalers(guards))
}

var guards = json.UnmarshalFromFunc(func(in *jsontext.Decoder, into any) error {
	if in.PeekKind() == 'n' {
		return locale.M("content.null")
	}
	if _, line := into.(*string); !line {
		if kind, length := in.StackIndex(in.StackDepth()); kind == '[' && length >= MaxListEntries {
			return errListTooLong()
		}
	}
	if blank, ok := defaultValues()[reflect.TypeOf(into)]; ok {
		reflect.ValueOf(into).Elem().Set(blank)
	}
	return errors.ErrUnsupported // The usual decoding goes on.
})

// explain turns the decoder's error into a place and a cause for an author.
func explain(data []byte, err error) error {
	at := func(offset int64, field jsontext.Pointer, cause error) error {
		// The decoder may stop before the separators that lead to the value.
		rest := bytes.TrimLeft(data[min(int(offset), len(data)):], " \t\r\n:")
		before := bytes.TrimRight(data[:len(data)-len(rest)+min(1, len(rest))], "\r\n")
		line := locale.Int("Line", 1+bytes.Count(before, []byte("\n")))
		if field == "" {
			return locale.M("content.at-line", line, locale.Cause("Cause", cause))
		}
		return locale.M("content.at-field", line, locale.String("Field", string(field)), locale.Cause("Cause", cause))
	}
	if marker := conflictMarker.FindIndex(data); marker != nil {
		return at(int64(marker[0]), "", locale.M("content.conflict"))
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return at(syntax.ByteOffset, syntax.JSONPointer, causeOf(err))
	}
	var head struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(data, &head) == nil && checkFormat(head.Format) != nil {
		return checkFormat(head.Format)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return at(semantic.ByteOffset, semantic.JSONPointer, causeOf(err))
	}
	return causeOf(err)
}

func causeOf(err error) error {
	if message, ok := errors.AsType[locale.Message](err); ok {
		return message
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return locale.M("content.truncated")
	}
	if errors.Is(err, jsontext.ErrDuplicateName) {
		return locale.M("content.field-twice")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return locale.M("content.syntax", locale.Cause("Cause", syntax.Err))
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok && semantic.GoType != nil {
		got := locale.Nested("Got", locale.M(cmp.Or(jsonKindLabels[semantic.JSONKind], "content.json.object")))
		if len(semantic.JSONValue) > 0 {
			got = locale.String("Got", string(semantic.JSONValue))
		}
		want := cmp.Or(goKindLabels[semantic.GoType.Kind()], "content.json.object")
		return locale.M("content.mistyped", got, locale.Nested("Want", locale.M(want)))
	}
	return err
}

var jsonKindLabels = map[jsontext.Kind]locale.ID{
	'0': "content.json.number", '"': "content.json.string", '[': "content.json.list",
	't': "content.json.boolean", 'f': "content.json.boolean",
}

var goKindLabels = map[reflect.Kind]locale.ID{
	reflect.Int: "content.json.whole", reflect.Int64: "content.json.whole", reflect.String: "content.json.string",
	reflect.Bool: "content.json.boolean", reflect.Slice: "content.json.list",
}
