package arenaview

import (
	"math"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

const (
	barWidth, barHeight = 36, 6
	// healthWidth is the room for the number beside a bar.
	healthWidth = 30
)

// drawTags puts each tank's health under it and its name over it, all within some room.
func (r *run) drawTags(c *draw.Canvas, camera draw.Camera, room draw.Rect, style draw.TextStyle) {
	style.Align, style.Shadow = draw.Center, true
	reach, height := 26*camera.Zoom, style.LineHeight()
	taken := make([]draw.Rect, 0, 2*content.MaxRobots)
	for seat, tank := range r.game.Frame.Tanks {
		if tank.Alive {
			at := camera.ToScreen(point(tank.Point))
			bar := draw.R(at.X-barWidth/2, at.Y+reach+2, barWidth+healthWidth, barHeight)
			if bar.Y > room.Y+room.H-2*barHeight {
				bar.Y = at.Y - reach - 2*barHeight
			}
			bar = keptIn(bar, room.Inset(3))
			r.drawHealth(c, seat, bar)
			taken = append(taken, bar)
		}
	}
	for seat, tank := range r.game.Frame.Tanks {
		if tank.Alive {
			at, name := camera.ToScreen(point(tank.Point)), c.Tr.Text(r.game.Name(seat))
			width := min(style.Width(name), style.MaxWidth) + 8
			tag := placeTag(draw.R(at.X-width/2, at.Y-reach-height, width, height), at.Y+reach+2*barHeight, room, taken)
			c.Text(name, draw.Pt(tag.Middle().X, tag.Y), style)
			taken = append(taken, tag)
		}
	}
}

// placeTag moves a name up until it is clear of what is taken, or else down from a height below its tank.
func placeTag(tag draw.Rect, below float64, room draw.Rect, taken []draw.Rect) draw.Rect {
	const step = 2
	tag.X = keptIn(tag, room).X
	blocked := func() bool {
		return slices.ContainsFunc(taken, func(other draw.Rect) bool {
			return other.X < tag.X+tag.W && tag.X < other.X+other.W && other.Y < tag.Y+tag.H && tag.Y < other.Y+other.H
		})
	}
	for blocked() {
		tag.Y -= step
	}
	if tag.Y < room.Y {
		for tag.Y = below; blocked(); {
			tag.Y += step
		}
	}
	return tag
}

func keptIn(r, room draw.Rect) draw.Rect {
	return draw.R(max(room.X, min(r.X, room.X+room.W-r.W)), max(room.Y, min(r.Y, room.Y+room.H-r.H)), r.W, r.H)
}

func (r *run) drawHealth(c *draw.Canvas, seat int, at draw.Rect) {
	health := r.game.Frame.Tanks[seat].Health
	share := health / r.game.Match.Setup.Rules.Health
	style := draw.TextStyle{Size: draw.Small, Color: draw.Green, Shadow: true}
	if share < 0.25 {
		style.Color = draw.Red
	} else if share < 0.5 {
		style.Color = draw.Gold
	}
	c.Bar(draw.R(at.X, at.Y, barWidth, barHeight), min(share, 1), style.Color)
	c.Text(strconv.Itoa(int(math.Ceil(health))), draw.Pt(at.X+barWidth+3, at.Middle().Y-style.LineHeight()/2), style)
}
