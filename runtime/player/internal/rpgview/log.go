package rpgview

import (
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
	if !ok || e.Kind == rpg.Said || e.Kind == rpg.Answered {
		return
	}
	line := logLine{message: message, color: draw.Ink, joined: e.Kind == rpg.StatChanged}
	switch e.Kind {
	case rpg.MonsterStruck, rpg.Dangling, rpg.GameLost, rpg.HeroFell, rpg.Looped, rpg.TeleportBlocked, rpg.NoFight:
		line.color = 0xff9d94ff
	case rpg.HitEdge, rpg.HitWall, rpg.LackedMP, rpg.LackedItem, rpg.LackedGold, rpg.SoldOut, rpg.Caught, rpg.Useless,
		rpg.NoEffect, rpg.Relocated:
		line.color = draw.Orange
	case rpg.BattleBegan, rpg.MonsterFell, rpg.LevelledUp, rpg.GameWon, rpg.GotItem, rpg.Learned:
		line.color = draw.Gold
	case rpg.Poisoned, rpg.PoisonHurt:
		line.color = draw.Purple
	default:
	}
	v.addLine(line)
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
