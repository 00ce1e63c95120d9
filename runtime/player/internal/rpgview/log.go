package rpgview

import (
	"cmp"
	"slices"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

// keptLines is more than any screen shows.
const keptLines = 12

type logLine struct {
	message locale.Message
	color   draw.Color
	// joined continues the line before, as a gain does its cause.
	joined bool
}

func (v *view) record(e rpg.Event) {
	message, ok := e.Message()
	if ok && e.Kind != rpg.Said && e.Kind != rpg.Answered {
		v.addLine(logLine{message, cmp.Or(eventStyles[e.Kind].color, draw.Ink), e.Kind == rpg.StatChanged})
	}
}

func (v *view) addLine(line logLine) { v.log = append(v.log[max(0, len(v.log)-keptLines):], line) }

// say logs a line that is no event of the game.
func (v *view) say(message locale.Message, color draw.Color) {
	v.addLine(logLine{message: message, color: color})
}

// drawLog draws the newest lines that fit, the older ones fainter.
func (v *view) drawLog(c *draw.Canvas, r draw.Rect) {
	c.Panel(r)
	r = draw.R(r.X+10, r.Y+7, r.W-20, r.H-14)
	style := draw.TextStyle{Size: draw.Small}
	type row struct {
		text  string
		color draw.Color
	}
	var rows []row
	fit, tail, opacity := int(r.H/style.LineHeight()), "", 1.0
	for i := len(v.log) - 1; i >= 0 && len(rows) < fit; i-- {
		line := v.log[i]
		text := c.Tr.Message(line.message) + tail
		if line.joined && i > 0 {
			tail = " · " + text
			continue
		}
		for _, part := range slices.Backward(style.Wrap(text, r.W)) {
			rows = append(rows, row{part, line.color.Fade(opacity)})
		}
		tail, opacity = "", max(0.6, opacity-0.13)
	}
	rows = rows[:min(len(rows), fit)]
	for i, row := range rows {
		style.Color = row.color
		c.Text(row.text, draw.Pt(r.X, r.Y+float64(len(rows)-1-i)*style.LineHeight()), style)
	}
}
