package bosscli

import (
	"bufio"
	"math"

	"playbench/app/internal/cli"
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// shotsJSON is one tick, counted from 0, as it has ended. Boss is null while none can be seen.
type shotsJSON struct {
	Tick  content.Ticks `json:"tick"`
	Boss  *centreJSON   `json:"boss"`
	Hero  centreJSON    `json:"hero"`
	Shots []centreJSON  `json:"shots"`
}

// centreJSON is in px, to a hundredth.
type centreJSON [2]float64

func centreOf(box plane.Box) centreJSON {
	at := box.Centre.Pixels()
	return centreJSON{math.Round(at.X*100) / 100, math.Round(at.Y*100) / 100}
}

func printShots(e *cli.Env, game *boss.Game, play func(each func())) error {
	out := bufio.NewWriter(e.Out) // It keeps its first error for Flush.
	buffered := &cli.Env{Out: out}
	var scene boss.Scene
	var line shotsJSON
	play(func() {
		game.Look(&scene)
		line = shotsJSON{Tick: scene.Tick - 1, Hero: centreOf(scene.Hero.Box), Shots: line.Shots[:0]}
		for _, body := range scene.Bodies {
			if body.Boss {
				line.Boss = new(centreOf(body.Box))
			}
		}
		for i := range scene.Shots {
			line.Shots = append(line.Shots, centreOf(scene.Shots[i].Box))
		}
		_ = cli.PrintJSON(buffered, line)
	})
	return out.Flush()
}
