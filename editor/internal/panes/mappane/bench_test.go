package mappane

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

// unchecked leaves out the check that the test bench makes at each edit, and the editor in the background.
type unchecked struct{ pane.Shell }

func (unchecked) Problems() []content.Problem { return nil }

// measure times a step together with drawing the board after it.
func (a *author) measure(b *testing.B, step func(i int)) {
	a.Env.Shell = unchecked{a.Bench}
	grid := a.pane.board.canvas
	raster := test.WidgetRenderer(grid).Objects()[0].(*canvas.Raster)
	draw := func() { raster.Generator(int(grid.Size().Width), int(grid.Size().Height)) }
	step(0)
	draw()
	b.ReportAllocs()
	for i := 1; b.Loop(); i++ {
		step(i)
		draw()
	}
	if len(a.Errors) > 0 {
		b.Fatal(a.Errors[0])
	}
}

// BenchmarkStroke drags the pencil over three cells, with a brush that changes them each time.
func BenchmarkStroke(b *testing.B) {
	for name, project := range map[string]*content.Project{"8x8": content.Starter(), "1024x1024": contenttest.Largest()} {
		b.Run(name, func(b *testing.B) {
			a := openProject(b, project)
			a.pane.board.canvas.Zoom(+99)
			a.pane.board.canvas.Zoom(-4)
			a.pane.board.canvas.Reveal(image.Pt(3, 3))
			a.key(fyne.KeyB)
			a.measure(b, func(i int) {
				a.pane.board.swatch.cell = []content.Cell{content.CellWall, content.CellEmpty}[i%2]
				a.drag(2, 3, 3, 3, 4, 3)
			})
		})
	}
}

// BenchmarkLargest works on the whole of the largest map, all of it in view. Edits take turns with their undo.
func BenchmarkLargest(b *testing.B) {
	undone := func(edit func(*author)) func(*author, int) {
		return func(a *author, i int) {
			if i%2 == 0 {
				edit(a)
			} else {
				a.undo()
			}
		}
	}
	for name, step := range map[string]func(*author, int){
		"fill":   undone(func(a *author) { a.key(fyne.KeyF); a.drag(500, 500) }),
		"resize": undone(func(a *author) { a.pane.board.resize(image.Rect(1, 1, 1024, 1024)) }),
		"paste": undone(func(a *author) {
			a.pane.board.canvas.TypedShortcut(&fyne.ShortcutSelectAll{})
			a.pane.board.copy()
			a.pane.board.pasteAt(a.pane.board.clipboard.clip, image.Pt(1, 1))
		}),
		"pan":    func(a *author, i int) { a.key([]fyne.KeyName{fyne.KeyLeft, fyne.KeyRight}[i%2]) },
		"redraw": func(a *author, _ int) { a.pane.Show(mapsPath) },
	} {
		b.Run(name, func(b *testing.B) {
			a := openProject(b, contenttest.Largest())
			a.measure(b, func(i int) { step(a, i) })
		})
	}
}

// BenchmarkFourLayers works on the largest map with four layers. The minimap is showing.
func BenchmarkFourLayers(b *testing.B) {
	pan := func(a *author, i int) { a.key([]fyne.KeyName{fyne.KeyLeft, fyne.KeyRight}[i%2]) }
	for name, step := range map[string]func(*author, int){
		"terrain": func(a *author, i int) {
			a.pane.board.setTerrain([]content.ID[content.Terrain]{"water", "hedge"}[i%2])
			a.drag(502, 503, 503, 503, 504, 503)
		},
		"pan":     pan,
		"opacity": func(a *author, i int) { a.pane.artPanel.layers.setOpacity(float64(50 + i%2)) },
		"pan-far": func(a *author, i int) {
			if pan(a, i); i == 0 {
				a.pane.board.canvas.Zoom(-4)
			}
		},
		"fill": func(a *author, i int) {
			a.pane.board.setTerrain([]content.ID[content.Terrain]{"water", "sand"}[i%2])
			a.pane.board.stroke(a.pane.board.target().Paint(mapedit.Box(a.pane.board.current().Cells.Bounds()), image.Point{},
				image.Point{}))
			a.Env.Doc.Seal()
		},
	} {
		b.Run(name, func(b *testing.B) {
			a := openProject(b, content.Starter())
			a.Env.Shell = unchecked{a.Bench}
			a.Env.Doc.Open(contenttest.LargestDecorated())
			a.pane.sidebar.turnTo(artTab)
			a.pane.board.canvas.Reveal(image.Pt(503, 503))
			a.measure(b, func(i int) { step(a, i) })
		})
	}
}
