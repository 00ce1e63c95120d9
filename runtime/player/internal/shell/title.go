package shell

import (
	"math"
	"slices"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
)

// choice is a button of the shell's, and what it does.
type choice struct {
	draw.Button
	choose func()
}

func buttonsOf(choices []choice) []draw.Button {
	buttons := make([]draw.Button, len(choices))
	for i, c := range choices {
		buttons[i] = c.Button
	}
	return buttons
}

// offered lists the modes that the author has put in the game.
func (s *Shell) offered() []mode.Name {
	return slices.DeleteFunc(slices.Clone(s.config.Modes), func(name mode.Name) bool {
		chosen, _ := content.Get[bool](s.config.Project, content.GamePath.Join(string(name)))
		return !chosen
	})
}

func (s *Shell) titleChoices() []choice {
	var choices []choice
	offer := func(label locale.ID, choose func()) {
		place := draw.R(210, 236+46*float64(len(choices)), 220, 40)
		choices = append(choices, choice{draw.Button{Rect: place, Label: s.tr.T(label)}, choose})
	}
	for _, name := range s.offered() {
		offer(locale.ID("game.mode."+name), func() { s.begin(name) })
	}
	offer("game.settings", s.toggleSettings)
	if s.config.CanQuit {
		offer("game.quit", func() { s.quit = true })
	}
	return choices
}

func (s *Shell) operateTitle(in *input.Snapshot) {
	choices := s.titleChoices()
	if i, ok := s.title.Update(in, buttonsOf(choices)); ok {
		choices[i].choose()
	}
}

func (s *Shell) drawTitle(c *draw.Canvas) {
	step := int(s.age / (time.Second / 4))
	project := s.config.Project
	if !c.Background(project.Backgrounds.Title, draw.Screen()) {
		drawNight(c, step)
	}
	c.Paragraph(c.Tr.Text(project.Title), draw.R(30, 22, draw.Width-60, 110),
		draw.TextStyle{Size: draw.Title, Color: draw.Gold, Align: draw.Center, Bold: true, Shadow: true})
	if s.failure != nil {
		c.Paragraph(c.Tr.Cause(s.failure), draw.R(60, 140, draw.Width-120, 90),
			draw.TextStyle{Color: draw.Orange, Align: draw.Center})
	} else {
		c.Sprite(project.Game.Icon, draw.Around(draw.Pt(draw.Width/2, 176), 96, 96), draw.SpriteStyle{Frame: step})
	}
	c.Menu(s.title, buttonsOf(s.titleChoices()))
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
