package bossview

import (
	"math"

	"playbench/runtime/boss"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
)

const (
	// endPauseTicks pass before the last screen comes up, so that a player sees
	// how the run ended and does not dismiss it with a dash.
	endPauseTicks = 50
	// botRestartTicks is how long a bot's result stays before it plays again.
	botRestartTicks = 240
)

func (v *view) buttons() (buttons []draw.Button) {
	offer := func(label locale.ID, choose func()) {
		buttons = append(buttons, draw.Button{Label: locale.M(label), Choose: choose})
	}
	play := func() { v.show(playScreen) }
	switch {
	case v.screen == titleScreen:
		offer("boss.view.start", play)
	case v.staged:
		offer("boss.view.resume", play)
	case v.screen == pauseScreen:
		offer("boss.view.resume", play)
		offer("boss.view.restart", v.host.Restart)
	default:
		offer("boss.view.again", v.host.Restart)
	}
	if v.screen != titleScreen || !v.staged && !v.host.Confined {
		offer("boss.view.quit", v.quit)
	}
	return draw.Arrange(buttons, draw.Around(draw.Pt(draw.Width/2, 436), 180*float64(len(buttons)), 44), len(buttons), 12)
}

func (v *view) operateMenu(in *input.Snapshot) {
	if v.screen == endScreen && v.screenAge < endPauseTicks {
		v.effects.tick()
		return
	}
	chosen := v.menu.Update(in, v.buttons())
	switch {
	case chosen:
	case v.screen == pauseScreen && in.PauseToggled():
		v.show(playScreen)
	case v.screen == endScreen && v.bot != nil && v.screenAge == botRestartTicks:
		v.host.Restart()
	}
}

// drawCard dims the arena under a heading and the screen's buttons.
func (v *view) drawCard(c *draw.Canvas, heading string, color draw.Color) {
	c.Fill(draw.Screen(), draw.Night.Fade(0.78))
	c.Label(heading, draw.R(20, 24, draw.Width-40, 60), draw.Banner(color))
	c.Menu(v.menu, v.buttons())
}

// portrait draws a sprite large, in its own shape.
func (v *view) portrait(c *draw.Canvas, b boss.Body, at draw.Point, height float64, style draw.SpriteStyle) {
	shape := v.frame(&b, b.Sprite, 1)
	r := draw.Around(at, height*shape.W/shape.H, height)
	oval(c, foot(r), r.W, draw.ColorOf(b.Color).Fade(0.5))
	c.Sprite(b.Sprite, r, style)
}

func (v *view) drawTitle(c *draw.Canvas) {
	standing := v.standing
	heading := v.game.Fight().Boss.Name
	if p := v.game.Fight().Project; p.Game.Boss && !p.Game.RPG && !p.Game.Arena {
		heading = p.Title // No menu of modes has shown it.
	}
	v.drawCard(c, c.Tr.Text(heading), draw.Gold)
	first, middle := standing.Order[0], draw.Pt(430, 190)
	for i, phase := range standing.Order {
		y, x := math.Sincos(2 * math.Pi * float64(i) / float64(len(standing.Order)))
		if minionSprite := v.minionSprite(phase); minionSprite != "" {
			c.Sprite(minionSprite, draw.Around(middle.Add(135*x, 85*y), 32, 32), draw.SpriteStyle{})
		}
	}
	v.portrait(c, boss.Body{Sprite: first.Sprite, Color: first.Color}, middle, 96, draw.SpriteStyle{Flip: true})
	v.portrait(c, v.scene.Hero, draw.Pt(140, 195), 96, draw.SpriteStyle{})
	v.drawHelp(c, 298)
}

func (v *view) drawHelp(c *draw.Canvas, y float64) {
	if len(v.weakened()) > 0 {
		y += 8 + c.Paragraph(c.Tr.T("boss.view.lesson"), draw.R(30, y, draw.Width-60, 44), small(draw.Gold, draw.Center))
	}
	help := c.KeyHint("boss.view.help")
	if len(v.scene.Skills) > 0 {
		help += "\n" + c.KeyHint("boss.view.help-skills")
	}
	if v.scene.CanFocus {
		help += "\n" + c.KeyHint("boss.view.help-focus")
	}
	c.Paragraph(help, draw.R(16, y, draw.Width-32, 80), small(draw.Ink, draw.Center))
}

func (v *view) drawPause(c *draw.Canvas) {
	v.drawCard(c, c.Tr.T("boss.view.paused"), draw.Ink)
	if len(v.weakened()) > 0 {
		c.Label(c.Tr.T("boss.view.factors"), draw.R(20, 130, draw.Width-40, 24), draw.TextStyle{Align: draw.Center})
		v.drawFactors(c, draw.R(4, 166, draw.Width-8, stripHeight))
	}
	v.drawHelp(c, 260)
}

func (v *view) drawEnd(c *draw.Canvas) {
	if v.screenAge < endPauseTicks {
		v.drawDisplay(c)
		dimming := 0.7 * math.Pow(fraction(v.screenAge, endPauseTicks), 4) // Late, so that the fall is seen.
		c.Fill(draw.Screen(), draw.Night.Fade(dimming))
		return
	}
	at := draw.Pt(130, 240)
	if v.game.Outcome() == boss.Won {
		v.drawCard(c, c.Tr.T("boss.outcome.won"), draw.Gold)
		for i := range 7 {
			y, x := math.Sincos(math.Pi * (1 + float64(i)/6))
			c.Sprite("star", draw.Around(at.Add(88*x, 88*y), 28, 28), draw.SpriteStyle{})
		}
		v.portrait(c, v.scene.Hero, at, 112, draw.SpriteStyle{})
	} else {
		v.drawCard(c, c.Tr.T("boss.outcome.lost"), draw.Red)
		v.portrait(c, v.scene.Hero, at, 112, draw.SpriteStyle{Degrees: -90, Tint: draw.Muted})
	}
	panel, report := draw.R(260, 104, 350, 284), v.game.Report()
	c.Panel(panel)
	for i, row := range panel.Inset(14).Grid(len(report), 1, 0) {
		c.Label(c.Tr.T(report[i].Label), row, draw.TextStyle{Color: draw.Muted})
		c.Label(report[i].Value, row, draw.TextStyle{Align: draw.Right, Bold: true})
	}
}
