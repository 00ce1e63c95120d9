package locale_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playbench/assets/translations"
	"playbench/runtime/locale"
)

// entries reads one language's catalogue, each entry as its JSON text.
func entries(t *testing.T, language locale.Language) map[string]string {
	t.Helper()
	names, err := fs.Glob(translations.Files, "*."+string(language)+".json")
	if err != nil || len(names) == 0 {
		t.Fatalf("no catalogue for %s: %v", language, err)
	}
	all := map[string]string{}
	for _, name := range names {
		data, err := translations.Files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var file map[string]json.RawMessage
		if err := json.Unmarshal(data, &file); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for id, entry := range file {
			if _, twice := all[id]; twice {
				t.Errorf("%s: %s is also in another file", name, id)
			}
			all[id] = string(entry)
		}
	}
	return all
}

func placeholders(entry string) []string {
	found := regexp.MustCompile(`\{\{\.\w+\}\}`).FindAllString(entry, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryEntryIsInBothLanguagesWithTheSameArguments(t *testing.T) {
	english, korean := entries(t, locale.English), entries(t, locale.Korean)
	for id, entry := range english {
		translated, ok := korean[id]
		if !ok {
			t.Errorf("%s has no Korean", id)
		} else if !slices.Equal(placeholders(entry), placeholders(translated)) {
			t.Errorf("%s takes %v in English and %v in Korean", id, placeholders(entry), placeholders(translated))
		}
	}
	for id := range korean {
		if _, ok := english[id]; !ok {
			t.Errorf("%s has no English", id)
		}
	}
}

// A string in the source counts as an id if it is passed to T or M, or if it
// is dotted and starts as the catalogue's ids do.
func TestEveryIDInTheSourceIsInTheCatalogue(t *testing.T) {
	english := entries(t, locale.English)
	areas := map[string]bool{}
	for id := range english {
		area, _, _ := strings.Cut(id, ".")
		areas[area] = true
	}
	literal := regexp.MustCompile(`(\.[TM]\()?"([a-z]\w*)((?:\.[\w-]+)+)"(\s*\+)?`)
	fileName := regexp.MustCompile(`\.(json|txt|csv|png|js|tmx|tmj|tsx|exe|app|` +
		`html|wasm|zip|md|go|wav|ogg|ttf|otf|lock|desktop|icns|plist)$`)
	source := os.DirFS("../..")
	checked := 0
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(source, name)
		for _, m := range literal.FindAllStringSubmatch(string(code), -1) {
			id, passed, prefix := m[2]+m[3], m[1] != "", m[4] != ""
			if prefix || !passed && (!areas[m[2]] || fileName.MatchString(id)) {
				continue
			}
			checked++
			if _, ok := english[id]; !ok {
				t.Errorf("%s: %s is not in the catalogue", name, id)
			}
		}
		return err
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d ids: %v", checked, err)
	}
}
