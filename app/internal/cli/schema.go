package cli

import (
	"encoding/json"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func (e *Env) schemaCommand() *cobra.Command {
	run := func(*cobra.Command, []string) error {
		data, err := bundleSchema()
		if err == nil {
			_, err = e.Out.Write(data)
		}
		return err
	}
	return &cobra.Command{Use: "schema", Short: e.Tr.T("cli.schema"), Args: cobra.NoArgs, RunE: run}
}

// schemaBuilder derives the bundle's JSON Schema from the field descriptions.
type schemaBuilder struct {
	tr   *locale.Translator
	defs map[string]*jsonschema.Schema
	err  error
}

// bundleSchema returns the schema. It takes no unknown field, which the program keeps but reports.
func bundleSchema() ([]byte, error) {
	b := &schemaBuilder{tr: locale.New(locale.English), defs: map[string]*jsonschema.Schema{
		"Text": {AnyOf: []*jsonschema.Schema{{Type: "string"}, {
			Type:                 "object",
			Properties:           map[string]*jsonschema.Schema{"stale": {Type: "string"}, "own": {Type: "boolean"}},
			AdditionalProperties: &jsonschema.Schema{Type: "string"},
		}}},
	}}
	root := b.object(content.TypeOf[content.Project]())
	root.Schema, root.Title, root.Defs = "https://json-schema.org/draft/2020-12/schema", "Playbench project", b.defs
	root.Required = []string{"format"}
	root.Properties["format"].Minimum, root.Properties["format"].Maximum = new(1.0), new(float64(content.Format))
	if b.err != nil {
		return nil, b.err
	}
	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}

func matchNothing() *jsonschema.Schema { return &jsonschema.Schema{Not: &jsonschema.Schema{}} }

func (b *schemaBuilder) object(t *content.Type) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: matchNothing()}
	for _, f := range t.Fields {
		property := b.value(f.Type, f)
		property.Title, property.Description = b.tr.T(f.Label), b.tr.T(f.Help)
		s.Properties[f.Name], s.PropertyOrder = property, append(s.PropertyOrder, f.Name)
		if f.Type.Kind == content.KindID {
			s.Required = append(s.Required, f.Name)
		}
		if f.OneOf {
			s.OneOf = append(s.OneOf, &jsonschema.Schema{Required: []string{f.Name}})
		}
	}
	return s
}

func (b *schemaBuilder) value(t *content.Type, f *content.Field) *jsonschema.Schema {
	switch t.Kind {
	case content.KindInt, content.KindDecimal:
		return numberSchema(f)
	case content.KindScalable:
		long := &jsonschema.Schema{
			Type: "object", AdditionalProperties: matchNothing(),
			Properties: map[string]*jsonschema.Schema{"from": numberSchema(f), "scaled": numberSchema(f), "to": numberSchema(f)},
			OneOf:      []*jsonschema.Schema{{Required: []string{"from"}}, {Required: []string{"scaled"}}},
		}
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{numberSchema(f), long}}
	case content.KindBool:
		return &jsonschema.Schema{Type: "boolean"}
	case content.KindText:
		return &jsonschema.Schema{Ref: "#/$defs/Text"}
	case content.KindColor:
		return &jsonschema.Schema{Type: "string", Pattern: "^(#[0-9a-fA-F]{6})?$"}
	case content.KindChoice:
		s := &jsonschema.Schema{}
		for _, option := range t.Options {
			s.Enum = append(s.Enum, option)
		}
		return s
	case content.KindList:
		return &jsonschema.Schema{Type: "array", Items: b.value(t.Element, f), MaxItems: new(content.MaxListEntries)}
	case content.KindStruct:
		if _, begun := b.defs[t.Name]; !begun {
			b.defs[t.Name] = nil // A type may hold itself.
			b.defs[t.Name] = b.object(t)
		}
		return &jsonschema.Schema{Ref: "#/$defs/" + t.Name}
	case content.KindOpaque:
		s := &jsonschema.Schema{}
		if err := json.Unmarshal([]byte(t.Schema), s); err != nil {
			b.err = err
		}
		return s
	case content.KindString, content.KindID, content.KindReference, content.KindSprite:
	}
	return &jsonschema.Schema{Type: "string"}
}

func numberSchema(f *content.Field) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "number", Minimum: new(f.Min.Float()), Maximum: new(f.Max.Float())}
	if f.Whole {
		s.Type = "integer"
	}
	return s
}
