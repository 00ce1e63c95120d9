package panes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/standalone"
	"playbench/widgets/widgettest"
)

func TestAnAuthorPicksModesAndATargetAndExports(t *testing.T) {
	players := t.TempDir()
	for _, name := range []string{"LICENSES.txt", "linux-amd64"} {
		if err := os.WriteFile(filepath.Join(players, name), []byte(name), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	b := panetest.New(t, content.Starter())
	b.Host(newExportPane(b.Env, standalone.Players{Folder: players}), content.GamePath)
	b.Picked = t.TempDir()
	c := b.Env.Window.Canvas()
	test.Tap(widgettest.All[*widget.Check](c.Content())[2])
	if b.Env.Doc.Project().Game.Arena {
		t.Fatal("the arena is still among the modes")
	}

	widgettest.Tap(t, c, "Choose folder")
	b.Await(t, func() bool { return len(b.Errors) > 0 })
	if !strings.Contains(b.Errors[0].Error(), "windows-amd64.exe") {
		t.Errorf("the missing player is not named: %v", b.Errors)
	}

	widgettest.Tap(t, c, "Linux")
	widgettest.Tap(t, c, "Choose folder")
	b.Await(t, func() bool { return strings.Contains(widgettest.Text(c.Content()), "The game is ready") })
	if _, err := os.Stat(filepath.Join(b.Picked, "Playbench Starter")); err != nil {
		t.Error(err)
	}
	if name := b.Env.Doc.Project().Game.SaveName; !strings.HasPrefix(name, "playbench-starter-") {
		t.Errorf("a new title would lose the saves: they are kept under %q", name)
	}

	b.Picked = players // It holds other things.
	own := filepath.Join(players, "Playbench Starter", "Playbench Starter")
	for range 2 {
		widgettest.Tap(t, c, "Choose folder")
		b.Await(t, func() bool { return strings.Contains(widgettest.Text(c.Content()), own) })
	}
	if entries, _ := os.ReadDir(players); len(entries) != 3 {
		t.Errorf("the game's files lie among the others: %v", entries)
	}
}
