package content_test

import (
	"bytes"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

func TestABadBundleGetsItsPlaceAndCauseNamed(t *testing.T) {
	bundle := func(body string) string { return "{\n\"format\": 1,\n" + body + "\n}" }
	for name, c := range map[string]struct{ file, want string }{
		"empty":             {"", "the file ends too early"},
		"truncated":         {"{\n\"format\": 1,\n\"hero\": {\n\"hp\": 1", "line 4, field /hero: the file ends too early"},
		"missing comma":     {bundle("\"hero\": {\"hp\": 1\n\"mp\": 2}"), "line 4, field /hero: not valid JSON"},
		"string for number": {bundle("\"hero\": {\n\"hp\": \"9\"}"), "line 4, field /hero/hp: got a string, want a whole number"},
		"fraction":          {bundle(`"hero": {"hp": 1.5}`), "line 3, field /hero/hp: got 1.5, want a whole number"},
		"null":              {bundle("\"hero\": {\"mp\": 1,\n\"hp\": null}"), "line 4, field /hero/hp: got null"},
		"null entry":        {bundle("\"monsters\": [{},\nnull]"), "line 4, field /monsters/1: got null"},
		"number for name":   {bundle(`"title": 5`), "line 3, field /title: got a number, want a string"},
		"too precise": {bundle(`"attacks": [{"multiplier": 0.0001}]`),
			"line 3, field /attacks/0/multiplier: 0.0001 has more than three"},
		"field twice": {bundle("\"hero\": {\"hp\": 1,\n\"hp\": 2}"), "line 4, field /hero/hp: the field is written twice"},
		"bad cell": {bundle(`"maps": [{"cells": ["EE", "EX"]}]`),
			`line 3, field /maps/0/cells: row 2, column 2: got "X"`},
		"ragged":   {bundle(`"maps": [{"cells": ["EE", "E"]}]`), "row 2 has 1 cells, want 2"},
		"no cells": {bundle(`"maps": [{"id": "a"}]`), "/maps/0/cells: a map of 0×0"},
		"wide map": {bundle(`"maps": [{"cells": ["` + strings.Repeat("E", 1025) + `"]}]`),
			"1025×1 is outside the limit"},
		"long list": {bundle(`"monsters": [{}` + strings.Repeat(",{}", 10_000) + `]`), "at most 10000 entries"},
		"conflict": {bundle("<<<<<<< HEAD\n\"title\": \"a\"\n=======\n\"title\": \"b\"\n>>>>>>> theirs"),
			"line 3: the file has git conflict markers"},
		"newer format":      {`{"hero": [], "format": 99}`, "format 99, which is newer"},
		"another program's": {`{"width": 8, "layers": []}`, "not a Playbench project"},
		"too large":         {strings.Repeat(" ", content.MaxBundleBytes+1), "at most 64 MiB"},
	} {
		if _, err := content.Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestABundleSavedByNotepadReadsTheSame(t *testing.T) {
	clean, _ := examples.Bundle(examples.Starter)
	p, err := content.Decode(append([]byte("\uFEFF"), bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))...))
	if err != nil || !bytes.Equal(encode(t, p), clean) {
		t.Errorf("the project differs: %v", err)
	}
}

func TestEditingOneNumberChangesOneLine(t *testing.T) {
	p := content.Starter()
	before := strings.Split(string(encode(t, p)), "\n")
	for path, number := range map[content.Path]content.Decimal{"/hero/gold": 5 * content.One, "/monsters/wild/hp/growth": 0,
		"/monsters/boss/hp/growth": 250} {
		after := strings.Split(string(encode(t, contenttest.Edited(p, func(c *content.Change) {
			c.SetNumber(path, number)
		}))), "\n")
		changed := len(after) - len(before)
		for i := range min(len(before), len(after)) {
			if before[i] != after[i] {
				changed++
			}
		}
		if changed != 1 {
			t.Errorf("%s changed %d lines", path, changed)
		}
	}
}

func TestAnUnknownFieldIsReportedAndOutlivesEditing(t *testing.T) {
	clean, _ := examples.Bundle(examples.Empty)
	p, err := content.Decode(bytes.Replace(clean, []byte(`"sprite": "slime",`),
		[]byte(`"sprite": "slime", "loot": {"odds": [1.50, null]},`), 1))
	if err != nil {
		t.Fatal(err)
	}
	p = contenttest.Edited(p, func(c *content.Change) {
		c.Set(c.Rename("/monsters/monster", "용").Join("name"), locale.Plain("<용>"))
	})
	if problems := p.Check(); len(problems) != 1 || problems[0].Path != "/monsters/용/loot" ||
		problems[0].Severity != content.Warning {
		t.Errorf("problems: %v", problems)
	}
	saved := strings.Join(strings.Fields(string(encode(t, p))), "")
	if !strings.Contains(saved, `"loot":{"odds":[1.50,null]}`) || !strings.Contains(saved, `"<용>"`) {
		t.Errorf("the field or the unescaped name is lost:\n%s", saved)
	}
}

func TestDecimalsReadExactly(t *testing.T) {
	for typed, want := range map[string]content.Decimal{"0.5": 500, " 1.001 ": 1001, "-.25": -250, "1e3": 1_000_000,
		"+7.": 7000} {
		if got, err := content.ParseDecimal(typed); got != want || err != nil {
			t.Errorf("%q: got %d, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "1,5", "NaN", "0x10", "1_0", "1e99", "0.0005"} {
		if got, err := content.ParseDecimal(typed); err == nil {
			t.Errorf("%q reads as %v", typed, got)
		}
	}
	if half := content.Decimal(-500); half.Floor() != -1 || half.Round() != 0 || (-half).Round() != 1 {
		t.Error("halves do not round up")
	}
}

func FuzzWhatOpensAlsoChecksAndSaves(f *testing.F) {
	empty, _ := examples.Bundle(examples.Empty)
	f.Add(empty)
	f.Add([]byte(`{"format":1,"maps":[{"cells":["E#B"],"use":"rpg","objects":[{"x":9}]}],"x":null}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		p, err := content.Decode(file)
		if err != nil {
			return
		}
		p.Capped(content.Root).Check()
		saved := encode(t, p)
		if again, err := content.Decode(saved); err != nil || !bytes.Equal(encode(t, again), saved) {
			t.Errorf("the saved file does not open as it was: %v", err)
		}
	})
}

func BenchmarkCheckTheLargestProject(b *testing.B) {
	p := contenttest.Largest()
	for b.Loop() {
		p.Check()
	}
}

func TestAFieldThatIsLeftOutHasItsDefault(t *testing.T) {
	p, err := content.Decode([]byte(`{"format": 1, "sounds": [{"id": "a"}, {"id": "b", "volume": 0}], "bosses": [{"id": "c"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	if p.Sounds[0].Volume != 100 || p.Sounds[1].Volume != 0 || p.Bosses[0].Floor != content.Whole(40) {
		t.Errorf("got volumes %d and %d, and a floor of %s", p.Sounds[0].Volume, p.Sounds[1].Volume, p.Bosses[0].Floor)
	}
}
