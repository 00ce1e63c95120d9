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
	// deepest is how far labels are indented at most.
	deepest = 6
)

// lanes is the part of a timeline that scrolls under the ruler. Its bars are one
// raster, so that a repaint of the window costs the same however many marks they have.
type lanes struct {
	track
	t         *Timeline
	raster    *canvas.Raster
	painter   paint.Painter
	playheads []*canvas.Rectangle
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

// partAt is the grip of a bar at a place, or else the lane that heads the row. A bar's inside goes before another's edge.
func (l *lanes) partAt(at fyne.Position) part {
	found, row := part{bar: -1}, int(at.Y/l.t.rowHeight())
	for i, lane := range l.t.lanes {
		if at.Y < 0 || l.t.rows[i] != row {
			continue
		}
		left, right := l.t.extent(lane)
		near := lane.Color != nil && at.X >= left-gripReach && at.X <= right+gripReach
		switch {
		case near && at.X >= left && at.X <= right:
			return part{i, gripAt(lane, at.X, left, right)}
		case near:
			found = part{i, gripAt(lane, at.X, left, right)}
		case lane.Joins == 0:
			found = part{bar: i}
		}
	}
	return found
}

func gripAt(lane Lane, x, left, right float32) Grip {
	// A short bar keeps its inside for moving it, and has its ends just outside.
	inward := min(gripReach, (right-left-narrowestBar)/2)
	switch {
	case lane.Grips&End != 0 && (x >= right-inward || lane.Grips == End):
		return End
	case lane.Grips&Start != 0 && x < left+inward:
		return Start
	default:
		return lane.Grips & Middle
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

func (l *lanes) minSize() fyne.Size { return fyne.NewSize(0, l.t.rowHeight()*float32(l.t.rowCount)) }

func (l *lanes) draw(s *controls.Scene, size fyne.Size) {
	s.Place(l.raster, paint.Rect(0, 0, size.Width, l.minSize().Height))
	for i, lane := range l.t.lanes {
		if lane.Joins == 0 {
			left := 6 + indent*float32(min(lane.Depth, deepest))
			box := paint.Rect(left, l.t.top(i), labelWidth-6-left, l.t.rowHeight())
			s.Text(box, lane.Label, controls.TextStyle{Size: textSize})
		}
		l.drawNote(s, i, size.Width)
	}
	for _, playhead := range l.playheads {
		s.Add(playhead)
	}
}

// drawNote writes after a bar, or else before it or in it. A lane with no bar writes after all those of its row.
func (l *lanes) drawNote(s *controls.Scene, i int, edge float32) {
	t, lane, style := l.t, l.t.lanes[i], controls.TextStyle{Size: textSize}
	left, right := t.extent(lane)
	if lane.Color == nil {
		right = labelWidth - gripReach
	}
	for j, other := range t.lanes {
		if j == i || t.rows[j] != t.rows[i] {
			continue
		}
		from, to := t.extent(other)
		switch {
		case lane.Color == nil && textWidth(other.words()) > to-from-2*gripReach:
			right = max(right, to+textWidth(other.words())+3*gripReach)
		case lane.Color == nil:
			right = max(right, to)
		case j > i && other.Color != nil:
			edge = min(edge, from)
		}
	}
	words := lane.words()
	width, note := textWidth(words), paint.Rect(right+gripReach, t.top(i), edge-right-gripReach-2, t.rowHeight())
	inside := paint.Rect(left+gripReach, note.Y, right-left-2*gripReach, note.H)
	switch {
	case lane.Color == nil:
	case lane.Joins > 0 && (width <= inside.W || note.W < inside.W):
		note, style.Color = inside, controls.TextColorOn(lane.Color)
	case width <= note.W || lane.Joins > 0:
	case width <= left-labelWidth-gripReach:
		note.X, note.W = left-gripReach-width, width
	default:
		note, style.Color = inside, controls.TextColorOn(lane.Color)
	}
	s.Text(note, words, style)
}

func (lane Lane) words() string {
	if lane.Joins > 0 {
		return lane.Label + "  " + lane.Note
	}
	return lane.Note
}

func textWidth(words string) float32 {
	return fyne.MeasureText(words, textSize, fyne.TextStyle{}).Width
}

func (l *lanes) paint(width, height int) image.Image {
	t, p, size := l.t, &l.painter, l.raster.Size()
	named := func(name fyne.ThemeColorName) color.Color { return theme.ColorForWidget(name, t) }
	picture := p.Begin(width, height, float32(width)/max(size.Width, 1), fyne.Position{}, named(theme.ColorNameInputBackground))
	laneHeight := t.rowHeight()
	if t.selected >= 0 {
		p.Fill(paint.Rect(0, t.top(t.selected), size.Width, laneHeight), named(theme.ColorNameSelection))
	}
	for _, time := range t.ticks() {
		p.Fill(paint.Rect(t.x(time), 0, 1, size.Height), named(theme.ColorNameHover))
	}
	for i, lane := range t.lanes {
		top := t.top(i)
		p.Fill(paint.Rect(0, top+laneHeight-1, size.Width, 1), named(theme.ColorNameBackground))
		if lane.Color == nil {
			continue
		}
		left, right := t.extent(lane)
		if lane.Joins > 0 {
			right-- // A gap parts it from the next.
		}
		if lane.Joins > 0 && i == t.selected {
			p.Fill(paint.Rect(left-1, top, right-left+2, laneHeight-1), named(theme.ColorNameForeground))
		}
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
