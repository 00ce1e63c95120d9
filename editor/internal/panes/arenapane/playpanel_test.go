package arenapane_test

import (
	"path/filepath"
	"testing"

	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/arenapane"
	"playbench/editor/internal/panes/rpgpane"
	"playbench/editor/internal/playpanel"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/widgets/widgettest"
)

func TestAStudentsReplayAddsItsCodeOnceForTheDebugger(t *testing.T) {
	b := panetest.New(t, content.Starter())
	panel := playpanel.New(b.Env, []playpanel.Part{rpgpane.PlayPanel(), arenapane.PlayPanel()})
	match := &arena.Match{Setup: arena.SetupOf(content.Starter().Matches[0], 1), Entrants: []arena.Entrant{
		{Name: "kim", Source: "// handed in"}, {Name: "rival", Moves: &arena.Moves{}},
	}}
	recording, err := arenamode.Record(t.Context(), *match)
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "kim.replay")
	if err := recording.Write(file); err != nil {
		t.Fatal(err)
	}
	panel.OpenReplay(file)
	widgettest.Tap(t, b.Env.Window.Canvas(), "Add the robot")
	robot := b.Env.Doc.Project().Robots.Find("kim")
	if robot == nil || robot.Source != "// handed in" || b.Env.Play.Setup().Mode != arenamode.Name {
		t.Errorf("got %+v in %s", robot, b.Env.Play.Setup().Mode)
	}
	panel.OpenReplay(file)
	if b.Env.Window.Canvas().Overlays().Top() != nil {
		t.Error("it asks again")
	}
}
