package timeline

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/paint"
)

var (
	_ fyne.Tappable      = (*Scrubber)(nil)
	_ fyne.Draggable     = (*Scrubber)(nil)
	_ desktop.Hoverable  = (*Scrubber)(nil)
	_ desktop.Cursorable = (*Scrubber)(nil)
)

const (
	scrubberHeight = 26
	leastWidth     = 80
	// margin keeps the handle and the marks whole at either end.
	margin = 7
	// The marks stand above the track.
	markY, markRadius   = 8, 5
	trackY, trackHeight = 19, 4
	handleRadius        = 6
)

// Mark is something that happened at a step.
type Mark struct {
	Step  int
	Shape Shape
	Color fyne.ThemeColorName
}

// Scrubber is a slim track of whole steps, with a handle to drag along it and marks
// that differ by shape as well as by colour. It does not take the keyboard.
type Scrubber struct {
	widget.BaseWidget
	// OnSeek is given each step that the handle is moved to. A click on a mark goes exactly there.
	OnSeek func(step int)
	// OnHover is given the index of the mark under the pointer, or -1.
	OnHover func(mark int)
	// OnMark is given the index of a mark that is clicked, after OnSeek.
	OnMark func(mark int)

	at, steps int
	marks     []Mark
	dragging  bool
	picture   *canvas.Raster
	painter   paint.Painter
}

// NewScrubber returns an empty track.
func NewScrubber() *Scrubber {
	s := &Scrubber{}
	s.picture = canvas.NewRaster(s.paint)
	s.ExtendBaseWidget(s)
	return s
}

// Set shows the handle at one of so many steps. A handle that is being dragged
// stays under the pointer, however late the news is.
func (s *Scrubber) Set(at, steps int, marks []Mark) {
	if !s.dragging {
		s.at = at
	}
	s.steps, s.marks = steps, marks
	s.Refresh()
}

func (s *Scrubber) xOf(step int) float32 {
	return margin + (s.Size().Width-2*margin)*float32(min(step, s.steps))/float32(max(s.steps, 1))
}

func (s *Scrubber) stepAt(x float32) int {
	share := float64((x - margin) / (s.Size().Width - 2*margin))
	return int(math.Round(min(max(share, 0), 1) * float64(s.steps)))
}

// markAt is the nearest of the topmost marks under a point, or -1.
func (s *Scrubber) markAt(at fyne.Position) int {
	found, nearest := -1, float32(0)
	for i, mark := range s.marks {
		gap := max(s.xOf(mark.Step)-at.X, at.X-s.xOf(mark.Step))
		if gap > markRadius || at.Y > trackY-trackHeight {
			continue
		}
		if found < 0 || mark.Shape > s.marks[found].Shape || mark.Shape == s.marks[found].Shape && gap < nearest {
			found, nearest = i, gap
		}
	}
	return found
}

func (s *Scrubber) seek(step int) {
	s.at = step
	s.Refresh()
	s.OnSeek(step)
}

func (s *Scrubber) Tapped(event *fyne.PointEvent) {
	if i := s.markAt(event.Position); i >= 0 {
		s.seek(s.marks[i].Step)
		s.OnMark(i)
	} else {
		s.seek(s.stepAt(event.Position.X))
	}
}

func (s *Scrubber) Dragged(event *fyne.DragEvent) {
	step := s.stepAt(event.Position.X)
	if !s.dragging || step != s.at {
		s.dragging = true
		s.seek(step)
	}
}

func (s *Scrubber) DragEnd()                             { s.dragging = false }
func (s *Scrubber) MouseIn(event *desktop.MouseEvent)    { s.MouseMoved(event) }
func (s *Scrubber) MouseMoved(event *desktop.MouseEvent) { s.OnHover(s.markAt(event.Position)) }
func (s *Scrubber) MouseOut()                            { s.OnHover(-1) }
func (s *Scrubber) Cursor() desktop.Cursor               { return desktop.PointerCursor }
func (s *Scrubber) MinSize() fyne.Size                   { return fyne.NewSize(leastWidth, scrubberHeight) }
func (s *Scrubber) CreateRenderer() fyne.WidgetRenderer  { return widget.NewSimpleRenderer(s.picture) }
