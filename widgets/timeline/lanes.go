package timeline

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	// gripReach is how far from a bar's end the pointer still takes hold of it.
	gripReach = 6
	// narrowestBar keeps a bar that takes no time large enough to see and drag.
	narrowestBar = 10
)

// lanes is the part of a timeline that scrolls under the ruler. Its bars are one
// raster, so that a repaint of the window costs the same however many marks they have.
type lanes struct {
	track
	t       *Timeline
	raster  *canvas.Raster
	painter paint.Painter
	// from and last are the dragged grip's time at first and as last reported.
	from, last float64
}

func newLanes(t *Timeline) *lanes {
	l := &lanes{t: t}
	l.bars, l.raster = l, paint.NewRaster(l.paint)
	l.ExtendBaseWidget(l)
	return l
}

// extent is where a lane's bar is drawn.
func (t *Timeline) extent(lane Lane) (left, right float32) {
	left = t.x(min(lane.From, t.span))
	return left, max(min(t.x(lane.To), t.Size().Width), left+narrowestBar)
}

func (l *lanes) partAt(at fyne.Position) part {
	i := int(at.Y / laneHeight)
	if at.Y < 0 || i >= len(l.t.lanes) {
		return part{bar: -1}
	}
	lane := l.t.lanes[i]
	left, right := l.t.extent(lane)
	// A short bar keeps its inside for moving it, and has its ends just outside.
	inward := min(gripReach, (right-left-narrowestBar)/2)
	switch {
	case at.X < left-gripReach || at.X > right+gripReach:
		return part{bar: i}
	case lane.Grips&End != 0 && (at.X >= right-inward || lane.Grips == End):
		return part{i, End}
	case lane.Grips&Start != 0 && at.X < left+inward:
		return part{i, Start}
	default:
		return part{i, lane.Grips & Middle}
	}
}

func (l *lanes) choose(lane int) {
	if lane != l.t.selected {
		l.t.Select(lane)
		l.t.OnSelected(lane)
	}
}

func (l *lanes) menu(lane int, at fyne.Position) { l.t.OnMenu(lane, at) }
func (l *lanes) hover(int)                       {}

func (l *lanes) begin(d drag) {
	l.from = l.t.lanes[d.bar].From
	if d.grip == End {
		l.from = l.t.lanes[d.bar].To
	}
	l.last = l.from
}

func (l *lanes) move(d drag) {
	time := l.t.snap(l.from + float64(d.moved)/l.t.scale())
	controls.Change(&l.last, time, func() { l.t.OnDragged(d.bar, d.grip, time) })
}

func (l *lanes) drop(drag) {
	l.t.SetLanes(l.t.lanes, l.t.wantedSpan)
	l.t.OnDropped()
}

func (l *lanes) CreateRenderer() fyne.WidgetRenderer { return controls.NewScene(l, l.minSize, l.draw) }
func (l *lanes) minSize() fyne.Size                  { return fyne.NewSize(0, laneHeight*float32(len(l.t.lanes))) }

func (l *lanes) draw(s *controls.Scene, size fyne.Size) {
	s.Place(l.raster, paint.Rect(0, 0, size.Width, l.minSize().Height))
	for i, lane := range l.t.lanes {
		top, style := float32(i)*laneHeight, controls.TextStyle{Size: textSize}
		s.Text(paint.Rect(6, top, labelWidth-12, laneHeight), lane.Label, style)
		left, right := l.t.extent(lane)
		if lane.Color == nil {
			right = labelWidth - gripReach
		}
		width := fyne.MeasureText(lane.Note, textSize, fyne.TextStyle{}).Width
		note := paint.Rect(right+gripReach, top, size.Width-right-gripReach-2, laneHeight)
		switch {
		case width <= note.W || lane.Color == nil:
		case width <= left-labelWidth-gripReach:
			note.X, note.W = left-gripReach-width, width
		default:
			note.X, note.W, style.Color = left+2*gripReach, right-left-4*gripReach, controls.TextColorOn(lane.Color)
		}
		s.Text(note, lane.Note, style)
	}
}

func (l *lanes) paint(width, height int) image.Image {
	t, p, size := l.t, &l.painter, l.raster.Size()
	named := func(name fyne.ThemeColorName) color.Color { return theme.ColorForWidget(name, t) }
	picture := p.Begin(width, height, float32(width)/max(size.Width, 1), fyne.Position{}, named(theme.ColorNameInputBackground))
	p.Fill(paint.Rect(0, float32(t.selected)*laneHeight, size.Width, laneHeight), named(theme.ColorNameSelection))
	for _, time := range t.ticks() {
		p.Fill(paint.Rect(t.x(time), 0, 1, size.Height), named(theme.ColorNameHover))
	}
	for i, lane := range t.lanes {
		top := float32(i) * laneHeight
		p.Fill(paint.Rect(0, top+laneHeight-1, size.Width, 1), named(theme.ColorNameBackground))
		if lane.Color == nil {
			continue
		}
		left, right := t.extent(lane)
		p.Fill(paint.Rect(left, top+2, right-left, laneHeight-5), lane.Color)
		marks := controls.TextColorOn(lane.Color)
		if lane.Beats > 1 && lane.Every*t.scale() >= 3 {
			for beat := 0; beat < lane.Beats && t.x(lane.From+float64(beat)*lane.Every) <= right; beat++ {
				p.Fill(paint.Rect(min(t.x(lane.From+float64(beat)*lane.Every), right-1), top+laneHeight-6, 1, 3), marks)
			}
		}
		if lane.Grips&Start != 0 {
			p.Fill(paint.Rect(left+2, top+5, 2, laneHeight-12), marks)
		}
		if lane.Grips&End != 0 {
			p.Fill(paint.Rect(right-4, top+5, 2, laneHeight-12), marks)
		}
	}
	return picture
}
