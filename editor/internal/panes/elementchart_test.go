package panes

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/widgets/datagrid"
	"playbench/widgets/widgettest"
)

func TestACellSetsItsMatchupAndOneRemovesIt(t *testing.T) {
	b := panetest.New(t, content.Starter())
	b.Host(formpane.For(elementsPath, formpane.Options{Above: NewElementChart})(b.Env), elementsPath)
	canvas := b.Env.Window.Canvas()
	grid := widgettest.All[*datagrid.Grid](canvas.Content())[0]
	enter := func(typed string) *content.Element {
		test.TapCanvas(canvas, grid.Below(datagrid.Place{Row: 1, Column: 2}).AddXY(10, -10))
		for _, r := range typed {
			canvas.Focused().TypedRune(r)
		}
		canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		return b.Env.Doc.Project().Elements[1]
	}
	for _, typed := range []string{"3", "0.5"} {
		if e := enter(typed); len(e.Against) != 2 || e.Against[1].Element != e.ID || e.Against[1].Multiplier.String() != typed {
			t.Fatalf("typed %s, got %+v", typed, e.Against)
		}
	}
	if e := enter("1"); len(e.Against) != 1 {
		t.Errorf("got %+v, want only the starter's matchup", e.Against)
	}
}
