package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"playbench/assets/examples"
)

func fitsSchema(t *testing.T, bundle []byte) error {
	t.Helper()
	data, err := bundleSchema()
	if err != nil {
		t.Fatal(err)
	}
	var s jsonschema.Schema
	var instance map[string]any
	if err := errors.Join(json.Unmarshal(data, &s), json.Unmarshal(bundle, &instance)); err != nil {
		t.Fatal(err)
	}
	resolved, err := s.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return resolved.Validate(instance)
}

func TestEveryExampleFitsTheSchema(t *testing.T) {
	for _, id := range examples.All() {
		bundle, _ := examples.Bundle(id)
		if err := fitsSchema(t, bundle); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func TestThePublishedSchemaIsCurrent(t *testing.T) {
	current, err := bundleSchema()
	published, readErr := os.ReadFile("../../../docs/playbench.schema.json")
	if err := errors.Join(err, readErr); err != nil || !bytes.Equal(bytes.TrimSpace(current), bytes.TrimSpace(published)) {
		t.Errorf("run make generate (%v)", err)
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	starter, _ := examples.Bundle(examples.Starter)
	for right, wrong := range map[string]string{
		`"hp": 100`: `"hp": 0`, `"gold": 0`: `"gold": "none"`, `"fog"`: `"fgo"`,
		`"ERMMREMM"`: `"ERMXREMM"`, `"affinity": "random"`: `"affinity": "any"`,
	} {
		if fitsSchema(t, bytes.Replace(starter, []byte(right), []byte(wrong), 1)) == nil {
			t.Errorf("%s passes", wrong)
		}
	}
}
