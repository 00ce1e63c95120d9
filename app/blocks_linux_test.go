package app

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"playbench/runtime/arena/blocks"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/widgettest"
)

// BenchmarkDraggingBlocks counts the frames that the window paints while a block
// is dragged to and fro over a program of 300, with the robot fighting beside it.
func BenchmarkDraggingBlocks(b *testing.B) {
	b.Run("usual-size", func(b *testing.B) { report(b, 1, "drag", "--play", "arena") })
	b.Run("all-in-view", func(b *testing.B) { report(b, 1, "drag-far", "--play", "arena") })
}

// longProgram is five stacks of 60 blocks, side by side.
func longProgram() *content.Blocks {
	var program content.Blocks
	for i, hat := range []blocks.Op{"onIdle", "onEnemySpot", "onHit", "onWallCollide", "onRobotCollide"} {
		stack := blocks.Stack{X: 20 + 230*i, Y: 20, Blocks: []*blocks.Block{{Op: hat}}}
		for n := range contenttest.Times(11) {
			number := blocks.Input{Text: strconv.Itoa(10 + n)}
			test := &blocks.Block{Op: "greater", Inputs: []blocks.Input{{Block: &blocks.Block{Op: "getHp"}}, number}}
			move := &blocks.Block{Op: "moveForwards", Inputs: []blocks.Input{number}}
			stack.Blocks = append(stack.Blocks, &blocks.Block{Op: blocks.If, Inputs: []blocks.Input{{Block: test}},
				Body: []*blocks.Block{move}}, blocks.Find("turnLeft").New())
		}
		for range contenttest.Times(4) {
			stack.Blocks = append(stack.Blocks, blocks.Find("shoot").New())
		}
		program.Stacks = append(program.Stacks, stack)
	}
	return &program
}

func dragBlocks(p *probe, zoom float32) {
	const span, mousePeriod = 5 * time.Second, 8 * time.Millisecond
	var sheet *blockcanvas.Canvas
	var at fyne.Position
	frames := 0
	// The counter is made stale with each move, so it is drawn once in every frame that shows a new one.
	counter := canvas.NewRaster(func(int, int) image.Image { frames++; return image.Transparent })
	fyne.DoAndWait(func() {
		env := p.Env()
		robot := content.Root.Join("robots", string(env.Doc.Project().Robots[0].ID))
		if err := env.Doc.Do(locale.Message{}, func(c *content.Change) { c.SetProgram(robot, "", longProgram()) }); err != nil {
			panic(err)
		}
		p.Reveal(robot)
		sheet = widgettest.All[*blockcanvas.Canvas](env.Window.Content())[0]
		sheet.Zoom(zoom)
		spots, _ := sheet.Locate(2 + 4) // The first turn, with the 54 blocks below it.
		at = spots.Grip
		counter.Resize(fyne.NewSquareSize(1))
		env.Window.Canvas().Overlays().Add(container.NewWithoutLayout(counter))
	})
	time.Sleep(time.Second)
	fyne.DoAndWait(func() { frames = 0 })
	began, before := time.Now(), processorTime()
	for time.Since(began) < span {
		t := time.Since(began).Seconds()
		// A mouse does not wait for the window, so neither does this.
		fyne.Do(func() {
			to := fyne.NewPos(blockcanvas.PaletteWidth+70+50*float32(math.Sin(3*t)),
				sheet.Size().Height*float32(0.5+0.4*math.Sin(2*t)))
			sheet.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to},
				Dragged: fyne.NewDelta(to.X-at.X, to.Y-at.Y)})
			at = to
			counter.Refresh()
		})
		time.Sleep(mousePeriod)
	}
	fyne.DoAndWait(func() {
		fmt.Println(float64(frames)/time.Since(began).Seconds(), "window-frames/s")
		fmt.Println(milliseconds(processorTime()-before)/float64(frames), "editor-processor-ms/frame")
	})
}

func processorTime() time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		panic(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
