package blockcanvas

import (
	"image"
	"image/color"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

var blue = color.NRGBA{0x3f, 0x83, 0xf0, 0xff}

// crowded is a canvas with 300 blocks in five loops, each far taller than the view.
func crowded(tb testing.TB) *Canvas {
	test.NewTempApp(tb)
	var stacks []*Stack
	for column := range 5 {
		loop := &Block{ID: 1 + column, Color: blue, Parts: []Part{{Text: "forever"}}, Mouths: make([]Mouth, 1)}
		for row := range 59 {
			parts := []Part{{Text: "move forwards"}, {Kind: NumberSlot, Text: strconv.Itoa(row)}}
			loop.Mouths[0].Blocks = append(loop.Mouths[0].Blocks, &Block{ID: 10 + 59*column + row, Color: blue, Parts: parts})
		}
		stacks = append(stacks, &Stack{At: fyne.NewPos(float32(20+200*column), 20), Blocks: []*Block{loop}})
	}
	c := New()
	c.OnHover = func(int) {}
	c.Resize(fyne.NewSize(640, 400))
	c.SetStacks(stacks)
	return c
}

func (c *Canvas) picture() image.Image {
	return c.paintWorkspace(int(c.workspace.Size().Width), int(c.workspace.Size().Height))
}

func TestTheArmOfATallLoopIsDrawnWhereverTheViewIs(t *testing.T) {
	c := crowded(t)
	for _, y := range []float32{0, 700, 1400} {
		c.panTo(fyne.NewPos(0, y))
		if got := color.NRGBAModel.Convert(c.picture().At(20+armWidth/2, 100)); got != blue {
			t.Errorf("panned to %v, the arm is %v", y, got)
		}
	}
}

func TestZoomingKeepsThePointUnderThePointerAndPanningKeepsBlocksInSight(t *testing.T) {
	c, pointer := crowded(t), fyne.NewPos(400, 200)
	before := c.point(pointer)
	c.zoomAbout(pointer, 2)
	if after := c.point(pointer); after != before || c.zoom != 2 {
		t.Errorf("%v went to %v at zoom %v", before, after, c.zoom)
	}
	for _, far := range []float32{-1e5, 1e5} {
		if c.pan(fyne.NewDelta(far, far)); !c.view().Overlaps(c.extent()) {
			t.Errorf("the view %v has left the blocks", c.view())
		}
	}
}

func TestBlocksHeldAtTheEdgeScrollTheSheet(t *testing.T) {
	c := crowded(t)
	spots, _ := c.Locate(10)
	hold := func(at fyne.Position) float32 {
		moved := fyne.NewDelta(at.X-spots.Grip.X, at.Y-spots.Grip.Y)
		c.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}, Dragged: moved})
		before := c.corner.Y
		c.slide(time.Second)
		return c.corner.Y - before
	}
	if moved := hold(fyne.NewPos(400, 395)); moved < edgeSpeed-1 || c.drag.scrolling == nil {
		t.Errorf("at the bottom the view moved by %v", moved)
	}
	if moved := hold(fyne.NewPos(400, 200)); moved != 0 || c.drag.scrolling != nil {
		t.Errorf("in the middle the view moved by %v", moved)
	}
}

// BenchmarkPreviewMoves is the most that a frame of a drag costs the canvas: a new landing place,
// and the workspace painted again.
func BenchmarkPreviewMoves(b *testing.B) {
	for _, zoom := range []float32{1, leastZoom} {
		b.Run(strconv.FormatFloat(float64(zoom), 'f', 1, 32), func(b *testing.B) {
			c := crowded(b)
			c.Zoom(zoom)
			from, _ := find(c.stacks, byID(10+58))
			c.pickUp(from, from.block.at, false)
			for i := 0; b.Loop(); i++ {
				c.dragTo(c.position(c.stacks[0].Blocks[0].Mouths[0].Blocks[i%10].at))
				c.picture()
			}
		})
	}
}

func TestACopyPushesTheNextStackDown(t *testing.T) {
	c := crowded(t)
	c.OnChanged = func(Edit, []*Stack) {}
	c.SetStacks([]*Stack{{Blocks: []*Block{{ID: 1}}}, {Blocks: []*Block{{ID: 2}}}})
	if c.Duplicate(1); c.stacks[2].bounds.Overlaps(c.stacks[1].bounds) {
		t.Errorf("the copy is at %v, on %v", c.stacks[2].bounds, c.stacks[1].bounds)
	}
}
