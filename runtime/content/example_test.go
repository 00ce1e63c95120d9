package content_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

var update = flag.Bool("update", false, "rewrite the examples as the program saves them")

func encode(t interface{ Fatal(...any) }, p *content.Project) []byte {
	data, err := p.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestExamplesHaveNoProblemsAndSaveAsTheyOpened(t *testing.T) {
	tr := locale.New(locale.English)
	for _, id := range examples.All() {
		p, err := content.Example(id)
		if err != nil {
			t.Fatalf("%s: %v", id, err)
		}
		for _, problem := range p.Check() {
			t.Errorf("%s: %s: %v", id, problem.Path, problem.Message)
		}
		if label := locale.ID("example." + id); !tr.Has(label) || !tr.Has(label+".help") {
			t.Errorf("the catalogue lacks %s or its help", label)
		}
		saved := encode(t, p)
		if *update {
			if err := os.WriteFile("../../assets/examples/"+string(id)+content.Extension, saved, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if opened, _ := examples.Bundle(id); !bytes.Equal(opened, saved) {
			t.Errorf("%s changes on saving; run make generate", id)
		}
	}
}

// The files in testdata are never rewritten: each is what a release saved.
func TestProjectsOfEveryFormatOpenWhole(t *testing.T) {
	for format := 1; format <= content.Format; format++ {
		names, _ := filepath.Glob(fmt.Sprintf("testdata/format-%d/*", format))
		if len(names) == 0 {
			t.Errorf("no project of format %d is kept", format)
		}
		for _, name := range names {
			p, _, err := disk.ReadProject(name)
			if err != nil {
				t.Fatal(err)
			}
			for _, problem := range p.Check() { // A field that is no longer read is one.
				// Its author renamed a phase in English, and the release kept the stock Korean name.
				if filepath.Base(name) == "starved-skills.playbench.json" && problem.Message.ID == "content.stale.ko" {
					continue
				}
				t.Errorf("%s: %s: %v", name, problem.Path, problem.Message)
			}
		}
	}
}

func TestEveryTypeFieldUnitAndChoiceIsWorded(t *testing.T) {
	tr, seen := locale.New(locale.English), map[*content.Type]bool{}
	need := func(id locale.ID) {
		if id != "" && !tr.Has(id) {
			t.Errorf("the catalogue lacks %s", id)
		}
	}
	var visit func(*content.Type)
	visit = func(typ *content.Type) {
		if typ == nil || seen[typ] {
			return
		}
		seen[typ] = true
		if typ.Kind == content.KindStruct {
			need(typ.Label())
		}
		for _, option := range typ.Options {
			need(typ.OptionLabel(option))
		}
		for _, f := range typ.Fields {
			need(f.Label)
			need(f.Help)
			need(f.Unit)
			visit(f.Type)
		}
		visit(typ.Element)
	}
	visit(content.TypeOf[content.Project]())
}
