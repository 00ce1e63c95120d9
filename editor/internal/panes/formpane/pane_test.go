package formpane_test

import (
	"strings"
	"testing"

	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

type author struct {
	*panetest.Bench
	t *testing.T
}

func open(t *testing.T, path content.Path) author {
	t.Helper()
	a := author{panetest.New(t, content.Starter()), t}
	a.Host(formpane.For(path, formpane.Options{})(a.Env), path)
	return a
}

func (a author) project() *content.Project { return a.Env.Doc.Project() }
func (a author) tap(words string)          { a.t.Helper(); widgettest.Tap(a.t, a.Env.Window.Canvas(), words) }

func (a author) press(name string) {
	a.t.Helper()
	for _, b := range widgettest.All[*controls.IconButton](a.Env.Window.Content()) {
		if strings.HasPrefix(b.Name, name) {
			b.OnTapped()
			return
		}
	}
	a.t.Fatalf("no button %q", name)
}

func (a author) sees(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.Env.Window.Canvas())); !strings.Contains(text, words) {
		a.t.Errorf("%q is not in %q", words, text)
	}
}

func TestEntriesAreAddedMovedDuplicatedAndDeleted(t *testing.T) {
	a := open(t, "/shops")
	for range a.project().Shops {
		a.press("Delete")
	}
	a.sees("nothing here yet")
	a.tap("Add ")
	a.press("Duplicate")
	a.press("Move up")
	if shops := a.project().Shops; len(shops) != 2 || shops[0].ID != "shop-2" {
		t.Fatalf("got %v, want the copy first", shops)
	}
	a.press("Delete")
	if shops := a.project().Shops; len(shops) != 1 || shops[0].ID != "shop" || len(a.Errors) > 0 {
		t.Errorf("got %v and errors %v, want the original alone", shops, a.Errors)
	}
}

func TestUsedByLeadsToTheUser(t *testing.T) {
	a := open(t, "/shops")
	a.Reveal(content.Path("/shops").Join(string(a.project().Defaults.Shop)))
	a.tap("Used by")
	a.tap(a.project().Place("/defaults/shop", a.Env.Tr))
	if last := a.Revealed[len(a.Revealed)-1]; last != "/defaults/shop" {
		t.Errorf("went to %s", last)
	}
}

func TestWeightsShowTheirShares(t *testing.T) {
	a := open(t, "/encounterTables")
	var table content.Path
	monster := a.project().Defaults.Monster
	a.Report(a.Env.Doc.Do(locale.Message{}, func(c *content.Change) {
		table = c.Add("/encounterTables")
		foes := content.Foes{Monster: monster}
		c.Set(table.Join("encounters"), []content.Encounter{{Foes: foes, Weight: 1}, {Foes: foes, Weight: 2}})
	}))
	a.Reveal(table)
	a.sees("33.3%")
	a.sees("66.7%")
}

func TestAClickOnASwitchsLabelTogglesIt(t *testing.T) {
	a := open(t, "/rules")
	was := a.project().Rules.Fog
	a.tap(a.Env.Tr.T("field.Rules.fog"))
	if a.project().Rules.Fog == was {
		t.Error("the switch stayed as it was")
	}
}
