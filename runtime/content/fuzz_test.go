package content_test

import (
	"bytes"
	"math/big"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

func FuzzANumberIsReadExactlyOrRefused(f *testing.F) {
	for _, typed := range []string{"12", " -0.125 ", "1e3", ".5", "1,5", "999999999999.999", "1.00000000000000001"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, err := content.ParseDecimal(typed)
		if err != nil {
			return
		}
		exact, ok := new(big.Rat).SetString(strings.TrimSpace(typed))
		if !ok {
			t.Fatalf("%q is no number, but was read as %v", typed, got)
		}
		// Another program's rounding error, past a float's last digit, is not the author's meaning.
		if want, _ := exact.Float64(); got.Float() != want {
			t.Errorf("%q was read as %v", typed, got)
		}
		if again, err := content.ParseDecimal(got.String()); err != nil || again != got {
			t.Errorf("%v was read back as %v, %v", got, again, err)
		}
	})
}

func FuzzAnEditIsRefusedOrLeavesTheOldProjectAlone(f *testing.F) {
	starter := content.Starter()
	starter.Robots, starter.Matches, starter.Exams = nil, nil, nil
	before := encode(f, starter)
	first := string(content.MapPath(starter.Maps[0].ID))
	f.Add("/monsters/wild/hp/base", "1", "12")
	f.Add("/monsters/new", "", `{"id":"new"}`)
	f.Add("/monsters/wild", "{}", "")
	f.Add(first+"/cells/1,1", "1", `["#E","EB"]`)
	f.Add(first+"/art", "1", `{"cellWidth":8,"layers":[{"id":"a","tiles":["1 2"]}]}`)
	f.Add("/bosses/"+string(starter.Bosses[0].ID)+"/phases/0", "1", "null")
	f.Fuzz(func(t *testing.T, path, old, value string) {
		edited, err := starter.Apply(content.Edit{Path: content.Path(path), Old: jsontext.Value(old), New: jsontext.Value(value)})
		if err != nil {
			return
		}
		edited.Capped(content.Root).Check()
		if !bytes.Equal(encode(t, starter), before) {
			t.Fatal("the project that was edited has changed")
		}
	})
}
