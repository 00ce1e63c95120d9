package player

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// Ebitengine runs once in a process, so each test serves from a copy of the
// test program, with modes made for testing.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "serve" {
		m.Run()
		return
	}
	err := serve([]session.Mode{
		{Mode: rpgmode.Mode(), Start: func(p *content.Project, _ mode.Setup, _ *session.Host) (session.View, error) {
			return &card{project: p}, nil
		}},
		{
			Mode:  bossmode.Mode(),
			Start: func(*content.Project, mode.Setup, *session.Host) (session.View, error) { return &swarm{}, nil },
		},
		{
			Mode:  arenamode.Mode(),
			Start: func(*content.Project, mode.Setup, *session.Host) (session.View, error) { return &scatter{}, nil },
		},
	}, os.Stdin, os.Stdout)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// card is a still picture of what the kit draws. Its top left corner turns
// green when D has been pressed, and Escape hangs it.
type card struct {
	project *content.Project
	pressed bool
}

func (c *card) Tick(in *input.Snapshot) {
	c.pressed = c.pressed || in.Pressed(wire.KeyD)
	if in.Cancelled() {
		select {}
	}
}

func (c *card) Draw(canvas *draw.Canvas) {
	corner := draw.Red
	if c.pressed {
		corner = draw.Green
	}
	canvas.Fill(draw.R(0, 0, 40, 40), corner)
	canvas.Disc(draw.Pt(100, 20), 20, draw.Blue)
	canvas.Ring(draw.Pt(160, 20), 20, 6, draw.Gold)
	canvas.Sprite("wall", draw.R(200, 0, 40, 40), draw.SpriteStyle{Flash: 1})
	canvas.World(draw.R(300, 0, 40, 40), draw.Camera{Origin: draw.Pt(300, 0), Zoom: 2}, func() {
		canvas.Fill(draw.R(10, 0, 100, 100), draw.Purple)
	})
	canvas.Panel(draw.R(20, 60, 600, 100))
	canvas.Paragraph(canvas.Tr.Text(c.project.Title), draw.R(30, 70, 580, 80), draw.TextStyle{})
}

func (c *card) Edit(p *content.Project, _ []content.Edit) error { c.project = p; return nil }
func (*card) Tape() *replay.Tape                                { return nil }
func (*card) Show(*replay.Tape)                                 {}
func (*card) Watch()                                            {}
func (*card) Resting() bool                                     { return true }
func (*card) Command(mode.Payload)                              {}
func (*card) Status() mode.Own                                  { return nil }
func (*card) Close()                                            {}

// swarm is the heaviest scene that a game should draw: a floor of tiles, 300
// enemies with health bars and 2,000 turning projectiles.
type swarm struct {
	card
	ticks int
}

func (s *swarm) Tick(*input.Snapshot) { s.ticks++ }
func (*swarm) Resting() bool          { return false }

func (s *swarm) Draw(c *draw.Canvas) {
	for _, tile := range draw.Screen().Grid(20*15, 20, 0) {
		c.Sprite("stone-floor", tile, draw.SpriteStyle{})
	}
	for i := range contenttest.Times(2300) {
		y, x := math.Sincos(float64(i) + float64(s.ticks)/100)
		at := draw.Screen().Middle().Add(x*float64(i*7%310), y*float64(i*7%230))
		if i < 300 {
			c.Sprite("slime", draw.Around(at, 24, 24), draw.SpriteStyle{Frame: s.ticks / 15, Flash: float64(i % 20 / 19)})
			c.Bar(draw.Around(at.Add(0, -15), 20, 4), 0.6, draw.Red)
		} else {
			c.Sprite("bolt", draw.Around(at, 10, 10), draw.SpriteStyle{Degrees: float64(i)})
		}
	}
	c.Text(fmt.Sprint("떼 지어 오는 적 ", s.ticks), draw.Pt(10, 10), draw.TextStyle{Shadow: true})
}

// scatter is marks of every kind at random, of which each step replaces one.
type scatter struct {
	card
	seeds [40]uint64
	steps uint64
}

func (s *scatter) Tick(*input.Snapshot) {
	s.steps++
	s.seeds[s.steps*7%uint64(len(s.seeds))] = s.steps
}

func (s *scatter) Draw(c *draw.Canvas) {
	for i, seed := range s.seeds {
		random := rand.New(rand.NewPCG(uint64(i), seed))
		between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
		at, tint := draw.Pt(between(-40, 680), between(-40, 520)), draw.Color(random.Uint32()|0x80)
		box := draw.Around(at, between(0, 120), between(0, 120))
		switch random.IntN(6) {
		case 0:
			c.Fill(box, tint)
		case 1:
			c.Ring(at, box.W, 5, tint)
		case 2:
			c.Sprite("wall", box, draw.SpriteStyle{Flip: true, Tint: tint})
		case 3:
			c.Sprite("wall", box, draw.SpriteStyle{Degrees: between(0, 360)})
		case 4:
			style := draw.TextStyle{Size: between(12, 60), Color: tint, Align: draw.Align(random.IntN(3)), Bold: i%2 == 0}
			c.Text("Åjfy| 떼 지어 오는 적 fW", at, style)
		case 5:
			c.World(box, draw.Camera{Zoom: 1}, func() { c.Disc(draw.Screen().Middle(), 300, draw.Gold.Fade(0.5)) })
		}
	}
}
