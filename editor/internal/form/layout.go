package form

import (
	"slices"

	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	gap    = 4
	indent = 10
	// margin leaves room on the right for a scroll bar.
	margin = 8
	// widestCell keeps a name from stretching across a wide pane.
	widestCell = 340
	// labelShare is the most of the width that the labels take.
	labelShare = 0.4
	// narrowestForm is assumed until the form has been given a width.
	narrowestForm = 240
)

// CreateRenderer implements [fyne.Widget].
func (f *Form) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{form: f, stop: f.env.OnProblems(f.Refresh)}
	r.Scene = controls.NewScene(f, r.minSize, r.draw)
	r.Layout(f.Size())
	return r
}

// renderer flows the lines. A form's height depends on its width, which Fyne
// cannot ask about, so its least height is that of its last layout.
type renderer struct {
	*controls.Scene
	form   *Form
	stop   func()
	height float32
}

func (r *renderer) Destroy() { r.stop() }

func (r *renderer) minSize() fyne.Size {
	if r.form.bare || r.form.options.Stacked {
		return fyne.NewSize(choiceWidth, r.height)
	}
	return fyne.NewSize(narrowestForm, r.height)
}

func (r *renderer) draw(s *controls.Scene, size fyne.Size) {
	f := r.form
	width := max(size.Width, r.minSize().Width)
	left, right, y := float32(gap), width-margin, float32(gap)
	if f.bare {
		left, right, y = 0, width, 0
	}
	column := left + r.labelWidth(right-left)
	for _, l := range f.lines {
		x := left + float32(l.depth)*indent
		if l.heading && y > gap {
			y += gap
		}
		height := r.placeLine(l, fyne.NewPos(x, y), column, right)
		l.box = paint.Rect(x-gap/2, y, right-x+gap, max(0, height-gap/2))
		y += height
	}
	r.height = y + r.drawProblems(fyne.NewPos(left, y), right)
	f.drawNote(s)
}

func (r *renderer) labelWidth(room float32) (width float32) {
	for _, l := range r.form.lines {
		if l.label != nil && len(l.cells) > 0 {
			width = max(width, float32(l.depth)*indent+l.label.style.measure(l.label.text).Width+2*gap+1)
		}
	}
	// A form of switches has room for long labels.
	narrow := !slices.ContainsFunc(r.form.lines, func(l *line) bool {
		return slices.ContainsFunc(l.cells, func(c cell) bool { return c.width > switchWidth })
	})
	if narrow {
		return min(width, room-switchWidth)
	}
	return min(width, room*labelShare)
}

// placeLine lays a line out from a corner, and returns its height.
func (r *renderer) placeLine(l *line, at fyne.Position, column, right float32) (height float32) {
	x, labelHeight := at.X, float32(0)
	if l.label != nil && r.form.options.Stacked {
		height = l.label.style.heightOf(l.label.text, right-x) + gap
		r.Place(l.label, paint.Rect(x, at.Y, right-x, height))
	} else if l.label != nil {
		x = column
		if len(l.cells) == 0 {
			x = right
		}
		width := x - at.X - 2*gap
		labelHeight = l.label.style.heightOf(l.label.text, width)
		if l.label.text != "" {
			labelHeight = max(labelHeight, rowHeight())
		}
		r.Place(l.label, paint.Rect(at.X, at.Y, width, labelHeight))
	}
	for cells := l.cells; len(cells) > 0; {
		count, used := 1, cells[0].width
		for ; count < len(cells) && used+gap+cells[count].width <= right-x; count++ {
			used += gap + cells[count].width
		}
		least := float32(0)
		if height == 0 {
			least = min(labelHeight, rowHeight())
		}
		height += r.placeRow(cells[:count], fyne.NewPos(x, at.Y+height), right-x-used, least)
		cells = cells[count:]
	}
	height = max(height, labelHeight)
	if height > 0 && !r.form.bare {
		height += gap / 2
	}
	return height
}

// placeRow shares the spare width between the cells that grow, and returns the row's height.
func (r *renderer) placeRow(cells []cell, at fyne.Position, spare, height float32) float32 {
	growing := float32(0)
	for _, c := range cells {
		if c.grows {
			growing++
		}
		if text, ok := c.object.(*caption); ok {
			height = max(height, text.style.measure("M").Height+gap)
		} else if c.object != nil {
			height = max(height, c.object.MinSize().Height)
		}
	}
	for _, c := range cells {
		if c.grows {
			c.width = min(c.width+spare/growing, widestCell)
		}
		if c.object != nil {
			r.Place(c.object, paint.Rect(at.X, at.Y, c.width, height))
		}
		at.X += c.width + gap
	}
	return height
}
