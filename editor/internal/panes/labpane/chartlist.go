package labpane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/runtime/lab"
	"playbench/widgets/chart"
)

// panel is a chart of a result, with what a click on it does.
type panel struct {
	chart.Figure
	height float32
	// narrow lets it share its row with the next, unless that asks for a newRow.
	narrow, newRow bool
	// tap, unless nil, is told where in the window the click was.
	tap  func(spot chart.Spot, at fyne.Position)
	hint string
}

// chartList shows the panels of a result, one below the other.
type chartList struct {
	root   *fyne.Container
	panels []panel
	charts []*chart.Chart
	// The panels were made from these.
	results []*lab.Result
}

func newChartList() *chartList {
	b := &chartList{}
	b.root = container.New(b)
	return b
}

// show draws again only for other results, since it is called after every edit.
func (b *chartList) show(shown []series, panels func([]series) []panel) {
	var results []*lab.Result
	for _, s := range shown {
		results = append(results, s.result)
	}
	if slices.Equal(results, b.results) {
		return
	}
	b.results, b.panels, b.root.Objects = results, nil, nil
	if shown != nil {
		b.panels = panels(shown)
	}
	for i, p := range b.panels {
		if i == len(b.charts) {
			b.charts = append(b.charts, chart.New(0))
		}
		c := b.charts[i]
		c.OnTapped, c.TapHint = nil, p.hint
		if p.tap != nil {
			c.OnTapped = func(spot chart.Spot) {
				within, _ := c.Locate(spot)
				p.tap(spot, fyne.CurrentApp().Driver().AbsolutePositionForObject(c).Add(within))
			}
		}
		c.Set(p.Figure)
		b.root.Objects = append(b.root.Objects, c)
	}
	b.Layout(b.root.Objects, b.root.Size())
}

// rows calls visit with the first panel, the number of panels and the height of each row.
func (b *chartList) rows(visit func(first, count int, height float32)) {
	for i := 0; i < len(b.panels); i++ {
		if i+1 < len(b.panels) && b.panels[i].narrow && b.panels[i+1].narrow && !b.panels[i+1].newRow {
			visit(i, 2, max(b.panels[i].height, b.panels[i+1].height))
			i++
		} else {
			visit(i, 1, b.panels[i].height)
		}
	}
}

func (b *chartList) MinSize([]fyne.CanvasObject) (size fyne.Size) {
	b.rows(func(_, _ int, height float32) { size.Height += height })
	return size
}

func (b *chartList) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y := float32(0)
	b.rows(func(first, count int, height float32) {
		width := float32(int(size.Width) / count)
		for i, o := range objects[first : first+count] {
			o.Move(fyne.NewPos(float32(i)*width, y))
			o.Resize(fyne.NewSize(width, height))
		}
		y += height
	})
}
