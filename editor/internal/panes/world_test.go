package panes

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/widgettest"
)

func TestAMapStandsOnTheSideOfItsPortalAndOpensOnAClick(t *testing.T) {
	b := panetest.New(t, contenttest.Story("EEEEB", "EEE", func(c *content.Change) {
		c.AddEvent("classic", content.NewPortal(image.Pt(0, 0), "cave", nil))
	}))
	p, window := NewWorld(b.Env), b.Env.Window.Canvas()
	b.Host(p, WorldPath)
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

func TestNoArrowRunsUnderACard(t *testing.T) {
	const side = 3
	slot := func(i int) image.Point { return image.Pt(i%side, i/side%side) }
	pixel := func(p fyne.Position) image.Point { return image.Pt(int(p.X), int(p.Y)) }
	for i := range side * side * side * side {
		from, to := slot(i), slot(i/side/side)
		if from == to {
			continue
		}
		points := route(from, to, i)
		for j := 1; j < len(points); j++ {
			stretch := image.Rectangle{Min: pixel(points[j-1]), Max: pixel(points[j])}.Canon().Inset(-1)
			for k := range side * side {
				if card := image.Rect(0, 0, cardWidth, cardHeight).Add(pixel(corner(slot(k)))); stretch.Overlaps(card.Inset(1)) {
					t.Errorf("from %v to %v it runs under %v", from, to, slot(k))
				}
			}
		}
	}
}
