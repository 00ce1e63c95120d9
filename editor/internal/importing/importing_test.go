package importing_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/widgettest"
)

func TestTheAuthorsAnswerMakesCellsAndIsOfferedAgain(t *testing.T) {
	text := contenttest.TMX(contenttest.Tileset,
		`<objectgroup><object type="Rock" x="8" y="0" width="16" height="8"/></objectgroup>`)
	path := filepath.Join(contenttest.Folder(t, map[string]string{"room.tmx": text}), "room.tmx")
	bench := panetest.New(t, content.Starter())
	screen := bench.Env.Window.Canvas()
	says := func(words string) bool { return strings.Contains(widgettest.Text(widgettest.Front(screen)), words) }
	choice := func() *widget.Select {
		all := widgettest.All[*widget.Select](widgettest.Front(screen))
		return all[slices.IndexFunc(all, func(s *widget.Select) bool { return slices.Contains(s.Options, "Wall") })]
	}

	importing.File(bench.Env, path)
	if !says("Reading the file") {
		t.Error("the window waited for the file")
	}
	bench.Await(t, func() bool { return says("objects (Rock)") })
	choice().SetSelected("Wall")
	bench.Await(t, func() bool { return !says("objects (Rock)") })
	if bench.Env.Doc.Project().Maps.Find("room") != nil {
		t.Fatal("the preview changed the project")
	}
	screen.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if m := bench.Env.Doc.Project().Maps.Find("room"); m == nil || m.Cells.Rows()[0] != "E##" {
		t.Fatalf("got %+v, %v", m, bench.Errors)
	}

	importing.File(bench.Env, path)
	bench.Await(t, func() bool { return says("Everything is carried over") })
	if got := choice().Selected; got != "Wall" {
		t.Errorf("the second import offers %s", got)
	}
}

func TestEscapeCancelsAnImportThatIsBeingRead(t *testing.T) {
	path := filepath.Join(contenttest.Folder(t, map[string]string{"room.tmx": contenttest.TMX(contenttest.Tileset,
		contenttest.Layer("Land", "1,2,1,1,1,1"))}), "room.tmx")
	bench := panetest.New(t, content.Starter())
	screen, posted := bench.Env.Window.Canvas(), make(chan func(), 1)
	bench.Env.Post = func(f func()) { posted <- f }
	importing.File(bench.Env, path)
	read := <-posted
	screen.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
	read()
	if top := screen.Overlays().Top(); top != nil {
		t.Errorf("the import went on to: %s", widgettest.Text(top))
	}
}

func TestOneTileOfALayerBecomesWalls(t *testing.T) {
	path := filepath.Join(contenttest.Folder(t, map[string]string{"room.tmx": contenttest.TMX(contenttest.Tileset,
		contenttest.Layer("Land", "1,2,1,1,1,2147483650"))}), "room.tmx")
	bench := panetest.New(t, content.Starter())
	screen := bench.Env.Window.Canvas()
	bench.Env.Window.Resize(fyne.NewSize(1280, 720))
	importing.File(bench.Env, path)
	bench.Await(t, func() bool { return strings.Contains(widgettest.Text(widgettest.Front(screen)), "Land/tiles #1") })
	choices := slices.DeleteFunc(widgettest.All[*widget.Select](widgettest.Front(screen)), func(s *widget.Select) bool {
		return !slices.Contains(s.Options, "Wall")
	})
	choices[2].SetSelected("Wall")
	screen.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	m := bench.Env.Doc.Project().Maps.Find("room")
	if m == nil || !slices.Equal(m.Cells.Rows(), []string{"E#E", "EE#"}) || len(m.Source.Rules) != 1 {
		t.Fatalf("got %+v, %v", m, bench.Errors)
	}
}
