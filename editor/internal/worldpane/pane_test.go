package worldpane

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2/canvas"

	"playbench/editor/internal/pane/panetest"
	"playbench/internal/runtime/contenttest"
	"playbench/internal/widgets/widgettest"
	"playbench/runtime/content"
)

func TestAMapStandsOnTheSideOfItsPortalAndOpensOnAClick(t *testing.T) {
	b := panetest.New(t, contenttest.Story("EEEEB", "EEE", func(c *content.Change) {
		c.AddEvent("classic", content.NewPortal(image.Pt(0, 0), "cave", nil))
	}))
	p, window := New(b.Env), b.Env.Window.Canvas()
	b.Host(p, Path)
	if cave, start := widgettest.Locate(t, window, "cave"), widgettest.Locate(t, window, "Starts here"); cave.X >= start.X {
		t.Errorf("the cave is at %v and the start at %v", cave, start)
	}
	if lines := len(widgettest.All[*canvas.Line](p.Content())); lines != 3 {
		t.Errorf("got %d lines, want the 3 of one arrow", lines)
	}
	if widgettest.Tap(t, window, "cave"); !slices.Equal(b.Revealed, []content.Path{"/maps/cave"}) {
		t.Errorf("revealed %v", b.Revealed)
	}
}

func TestAHundredMapsEachHaveASlotWithinTheColumns(t *testing.T) {
	project := contenttest.World()
	slots, size := arrange(project.Maps, project.Links())
	taken := map[image.Point]bool{}
	for _, slot := range slots {
		taken[slot] = true
	}
	if len(taken) != len(project.Maps) || size.X > columns {
		t.Errorf("%d maps have %d slots in %v", len(project.Maps), len(taken), size)
	}
}
