package arenaview

import (
	"math"
	"slices"
	"strconv"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

const (
	floorColor draw.Color = 0x2a3040ff
	plateColor draw.Color = 0x2e3547ff
	plateSide             = 100
)

func (r *run) Draw(c *draw.Canvas) {
	rules := r.game.Match.Setup.Rules
	zoom := min(draw.Width/rules.Width, draw.Height/rules.Height)
	window := draw.Around(draw.Screen().Middle(), rules.Width*zoom, rules.Height*zoom)
	camera := draw.Camera{Origin: draw.Pt(window.X, window.Y), Zoom: zoom}
	c.World(window, camera, func() {
		drawFloor(c, rules)
		r.effects.drawWrecks(c)
		r.drawGhost(c)
		r.drawFight(c)
		r.effects.draw(c)
		r.drawHandles(c)
	})
	c.Outline(window, 2, draw.Edge)
	if r.choosing {
		r.drawTitle(c)
		return
	}
	r.drawHeader(c)
	names := make([]draw.Rect, 0, content.MaxRobots)
	for seat, tank := range r.game.Frame.Tanks {
		if tank.Alive {
			names = append(names, r.drawTag(c, seat, camera.ToScreen(point(tank.Point)), zoom, names))
		}
	}
	if r.game.Stage != arenamode.Fighting && r.waited >= boardDelay {
		r.drawBoard(c)
	}
}

// drawFloor lays plates of 100 pixels, by which a student can judge distances.
func drawFloor(c *draw.Canvas, rules arena.Rules) {
	c.Fill(draw.R(0, 0, rules.Width, rules.Height), floorColor)
	side := plateSide * math.Ceil(max(rules.Width, rules.Height)/2000)
	for row := 0; float64(row)*side < rules.Height; row++ {
		for column := row % 2; float64(column)*side < rules.Width; column += 2 {
			c.Fill(draw.R(float64(column)*side, float64(row)*side, side, side), plateColor)
		}
	}
}

func (r *run) drawFight(c *draw.Canvas) {
	for seat, tank := range r.game.Frame.Tanks {
		if tank.Scanning && r.game.Stage == arenamode.Fighting {
			drawScan(c, tank, draw.ColorOf(r.game.Colors[seat]))
		}
	}
	for seat, tank := range r.game.Frame.Tanks {
		if tank.Alive {
			drawTank(c, tank, draw.ColorOf(r.game.Colors[seat]), r.effects.tanks[seat])
			r.source(c, tank.Point, content.TankSize+8, seat)
		}
	}
	if r.game.Stage != arenamode.Fighting {
		return
	}
	for _, bullet := range r.game.Frame.Bullets {
		at, radius := point(bullet.Point), 2+bullet.Power
		color := draw.ColorOf(r.game.Colors[bullet.Owner])
		c.Line(at.Add(-bullet.Step.X, -bullet.Step.Y), at, radius, color.Fade(0.45))
		c.Disc(at, radius+1.5, color)
		c.Disc(at, radius-0.5, draw.White)
		r.source(c, bullet.Point, 2*radius, bullet.Owner)
	}
}

func drawScan(c *draw.Canvas, tank arena.Readings, color draw.Color) {
	// The canvas counts angles from the right, and the arena from the top.
	if tank.Sweep != 0 {
		c.Sector(point(tank.Point), arena.RadarRange, tank.Radar-90, -tank.Sweep, color.Fade(0.09))
	}
	c.Line(point(tank.Point), facing(tank.Point, tank.Radar).at(0, arena.RadarRange), 1.5, color.Fade(0.3))
}

// drawTag puts a name over a tank and its health under it, kept on the screen.
// The name keeps clear of those drawn before, and its place is returned.
func (r *run) drawTag(c *draw.Canvas, seat int, at draw.Point, zoom float64, names []draw.Rect) draw.Rect {
	const barWidth, widest = 36, 130
	style := draw.TextStyle{Size: draw.Small, Align: draw.Center, Shadow: true, MaxWidth: widest}
	health, reach := r.game.Frame.Tanks[seat].Health, 26*zoom
	name := c.Tr.Text(r.game.Name(seat))
	half := min(style.Width(name), widest)/2 + 4
	nameY, barY := at.Y-reach-style.LineHeight(), at.Y+reach+2
	if nameY < 0 {
		nameY = barY + 8
	} else if barY > draw.Height-12 {
		barY = nameY - 10
	}
	tag := draw.R(max(0, min(at.X-half, draw.Width-2*half)), nameY, 2*half, style.LineHeight())
	away := math.Copysign(style.LineHeight(), nameY-at.Y)
	for slices.ContainsFunc(names, func(other draw.Rect) bool {
		return math.Abs(other.Y-tag.Y) < tag.H-1 && math.Abs(other.Middle().X-tag.Middle().X) < (other.W+tag.W)/2
	}) {
		tag.Y += away
	}
	c.Text(name, draw.Pt(tag.Middle().X, tag.Y), style)

	share, color := health/r.game.Match.Setup.Rules.Health, draw.Green
	if share < 0.25 {
		color = draw.Red
	} else if share < 0.5 {
		color = draw.Gold
	}
	bar := draw.R(max(3, min(at.X-barWidth/2, draw.Width-barWidth-30)), barY, barWidth, 6)
	c.Bar(bar, min(share, 1), color)
	c.Text(strconv.Itoa(int(math.Ceil(health))), draw.Pt(bar.X+barWidth+3, barY+3-style.LineHeight()/2),
		draw.TextStyle{Size: draw.Small, Color: color, Shadow: true})
	return tag
}

func (r *run) drawHeader(c *draw.Canvas) {
	style := draw.TextStyle{Size: draw.Small, Color: draw.Muted, Shadow: true}
	round, rounds := locale.Int("Round", r.game.Round+1), locale.Int("Rounds", r.game.Match.Setup.Rounds)
	c.Text(c.Tr.T("arena.view.clock", round, rounds, locale.Int("Turn", r.game.Frame.Turn)), draw.Pt(10, 6), style)
	if r.game.Stage == arenamode.Fighting && r.waited >= slowTurns {
		style.Color, style.Align = draw.Gold, draw.Right
		c.Text(c.Tr.T("arena.view.thinking"), draw.Pt(draw.Width-10, 6), style)
	}
}

func point(p arena.Point) draw.Point { return draw.Pt(p.X, p.Y) }
