package rpgview

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/rpg"
)

const (
	// keptLines is more than any screen shows.
	keptLines = 12
	// noticeTicks is how long a line stays over the map.
	noticeTicks = 5 * session.TicksPerSecond
)

type logLine struct {
	message locale.Message
	color   draw.Color
	// joined continues the line before, as a gain does its cause.
	joined bool
	// at is the clock when it was said.
	at int
}

func (v *view) record(e rpg.Event) {
	message, ok := e.Message()
	if !ok || e.Kind == rpg.Said || e.Kind == rpg.Answered || e.Kind == rewardsRead {
		return
	}
	if g := v.game; e.Kind == rpg.HitWall && g.Project().Obstacles(g.Map()).Tile(g.Position().Add(g.Facing().Offset())) {
		return // A tree or a house needs no words.
	}
	line := logLine{message, cmp.Or(eventStyles[e.Kind].color, draw.Ink), e.Kind == rpg.StatChanged && v.logged, v.clock}
	v.logged = true
	last := len(v.log) - 1
	if (e.Kind == rpg.HitWall || e.Kind == rpg.HitEdge) && last >= 0 && reflect.DeepEqual(v.log[last].message, message) {
		v.log = v.log[:last]
	}
	v.addLine(line)
	if v.shown.won {
		v.shown.rewards = append(v.shown.rewards, line)
	}
}

func (v *view) addLine(line logLine) { v.log = append(v.log[max(0, len(v.log)-keptLines):], line) }

// say logs a line that is no event of the game.
func (v *view) say(message locale.Message, color draw.Color) {
	v.addLine(logLine{message: message, color: color, at: v.clock})
}

// recentLines is the end of the log that was said within some ticks.
func (v *view) recentLines(ticks int) []logLine {
	first := len(v.log)
	for first > 0 && v.clock-v.log[first-1].at <= ticks {
		first--
	}
	return v.log[first:]
}

type logRow struct {
	text  string
	color draw.Color
}

// wrapLog returns the newest rows of some lines, up to a most, the older ones fainter.
func wrapLog(c *draw.Canvas, lines []logLine, width float64, most int) (rows []logRow) {
	style, tail, opacity := c.Styled(small(0, draw.Left)), "", 1.0
	for i := len(lines) - 1; i >= 0 && len(rows) < most; i-- {
		text := c.Tr.Message(lines[i].message) + tail
		if lines[i].joined && i > 0 {
			tail = " · " + text
			continue
		}
		for _, part := range slices.Backward(style.Wrap(text, width)) {
			rows = append(rows, logRow{part, lines[i].color.Fade(opacity)})
		}
		tail, opacity = "", max(0.7, opacity-0.1)
	}
	rows = rows[:min(len(rows), most)]
	slices.Reverse(rows)
	return rows
}

// drawLines draws the newest of some lines that fit a rectangle.
func drawLines(c *draw.Canvas, lines []logLine, r draw.Rect) {
	step := small(0, draw.Left).LineHeight()
	for i, row := range wrapLog(c, lines, r.W, int(r.H/step)) {
		c.Text(row.text, draw.Pt(r.X, r.Y+float64(i)*step), small(row.color, draw.Left))
	}
}

// addToCaption puts the newest of some lines under what a touch screen already shows in large letters.
func addToCaption(c *draw.Canvas, lines []logLine, most int) {
	if !c.Touch {
		return
	}
	const unwrapped = 1e6
	caption := []string{c.Controls.Caption}
	for _, row := range wrapLog(c, lines, unwrapped, most) {
		caption = append(caption, row.text)
	}
	c.TouchCaption(strings.TrimSpace(strings.Join(caption, "\n")))
}

func (v *view) drawLog(c *draw.Canvas, r draw.Rect) {
	c.Panel(r)
	drawLines(c, v.log, draw.R(r.X+10, r.Y+6, r.W-20, r.H-11))
}

// drawNotices lays the newest lines over the map for a while, where they cover neither the leader nor any words.
func (v *view) drawNotices(c *draw.Canvas) {
	const width, pitch, most = 500, 23, 3
	rows := wrapLog(c, v.recentLines(noticeTicks), width, most)
	addToCaption(c, v.recentLines(noticeTicks), most)
	if hint := c.KeyHint("rpg.hint.map"); !v.hinted && hint != "" && v.game.Screen() == rpg.MapScreen {
		rows = append(rows, logRow{hint, draw.Ink})
	}
	height := float64(pitch * len(rows))
	y := hudTop - 3 - height
	if v.shown.screen == rpg.TalkScreen && v.talkBox().Y > draw.Height/2 {
		y = 52
	} else if v.shown.screen != rpg.TalkScreen && v.camera().ToScreen(v.crowd.leader().at.Add(0, 1)).Y > y {
		y = 52
	}
	for i, row := range rows {
		style, shade := small(row.color, draw.Left), draw.Black.Fade(0.72)
		r := draw.R(0, y+float64(i*pitch), c.Measure(row.text, style)+2*margin+6, pitch-1)
		c.Fill(r, shade)
		c.Shade(draw.R(r.W, r.Y, 36, r.H), shade, 0, shade, 0)
		c.Text(row.text, draw.Pt(2*margin, r.Y+1), style)
	}
}
