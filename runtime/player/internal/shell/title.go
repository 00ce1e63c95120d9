package shell

import (
	"math"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
)

// offered lists the modes that the author has put in the game.
func (s *Shell) offered() (names []mode.Name) {
	for _, m := range s.config.Modes {
		if chosen, _ := content.Get[bool](s.config.Project, content.GamePath.Join(string(m.Name))); chosen {
			names = append(names, m.Name)
		}
	}
	return names
}

func (s *Shell) titleButtons() []draw.Button {
	var buttons []draw.Button
	offer := func(label locale.ID, choose func()) {
		place := draw.R(210, 236+46*float64(len(buttons)), 220, 40)
		buttons = append(buttons, draw.Button{Rect: place, Label: locale.M(label), Choose: choose})
	}
	for _, name := range s.offered() {
		offer(locale.ID("game.mode."+name), func() { s.begin(name) })
	}
	offer("game.settings", s.toggleSettings)
	if s.config.CanQuit {
		offer("game.quit", func() { s.quit = true })
	}
	return buttons
}

func (s *Shell) drawTitle(c *draw.Canvas) {
	step := int(s.age / (time.Second / 4))
	project := s.config.Project
	if !c.Background(project.Backgrounds.Title, draw.Screen()) {
		drawNight(c, step)
	}
	c.Paragraph(c.Tr.Text(project.Title), draw.R(30, 22, draw.Width-60, 110), draw.Banner(draw.Gold))
	if s.failure != nil {
		c.Paragraph(c.Tr.Cause(s.failure), draw.R(60, 140, draw.Width-120, 90),
			draw.TextStyle{Color: draw.Orange, Align: draw.Center})
	} else {
		c.Sprite(project.Game.Icon, draw.Around(draw.Pt(draw.Width/2, 176), 96, 96), draw.SpriteStyle{Frame: step})
	}
	c.Menu(s.title, s.titleButtons())
}

// drawNight draws twinkling stars over hills.
func drawNight(c *draw.Canvas, step int) {
	for i := range 60 {
		side := 2.0
		if (i+step)%13 == 0 {
			side = 4
		}
		c.Fill(draw.Around(draw.Pt(float64(i*i*37%draw.Width), float64(i*i*i*11%331)), side, side), draw.Ink.Fade(0.6))
	}
	const column = 8
	for x := 0.0; x < draw.Width; x += column {
		c.Fill(draw.R(x, 350+4*math.Round(7*math.Sin(x/70)), column, 200), 0x262a4aff)
		c.Fill(draw.R(x, 416+4*math.Round(5*math.Cos(x/95)), column, 200), 0x21403fff)
	}
}
