package arenaview

import (
	"math"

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
	camera := r.drawField(c, draw.Screen())
	if r.choosing {
		r.drawTitle(c)
		return
	}
	r.drawHeader(c)
	r.drawTags(c, camera, draw.Screen(), draw.TextStyle{Size: draw.Small, MaxWidth: 130})
	if r.game.Stage != arenamode.Fighting && r.waited >= boardDelay {
		r.drawBoard(c)
	}
	r.drawButtons(c)
}

// drawField draws the arena as large as fits in some room.
func (r *run) drawField(c *draw.Canvas, room draw.Rect) draw.Camera {
	rules := r.game.Match.Setup.Rules
	zoom := min(room.W/rules.Width, room.H/rules.Height)
	window := draw.Around(room.Middle(), rules.Width*zoom, rules.Height*zoom)
	camera := draw.Camera{Origin: draw.Pt(window.X, window.Y), Zoom: zoom}
	c.World(window, camera, func() {
		drawFloor(c, rules)
		r.drawPlaces(c)
		r.effects.drawWrecks(c)
		r.drawGhost(c)
		r.drawFight(c)
		r.effects.draw(c)
		r.drawHandles(c)
	})
	c.Outline(window, 2, draw.Edge)
	return camera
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
