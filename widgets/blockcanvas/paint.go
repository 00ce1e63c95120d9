package blockcanvas

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/blockcanvas/internal/stencil"
)

// Mark is a set of things to show about a block. Each has a sign as well as a colour.
type Mark uint8

// The marks.
const (
	Running    Mark = 1 << iota // glows, with an arrow
	Suspended                   // has a hollow arrow: it waits for the running block
	Faulty                      // is ringed, with an exclamation mark
	Breakpoint                  // has a dot
	Chosen                      // is ringed, having been selected or gone to
)

var (
	white   = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	darkInk = color.NRGBA{0x24, 0x28, 0x38, 0xff}
	glow    = color.NRGBA{0xff, 0xe6, 0x1f, 0xff}
	alarm   = color.NRGBA{0xe5, 0x1f, 0x35, 0xff}
	// deepGlow shows on a light sheet.
	deepGlow = color.NRGBA{0xff, 0xb0, 0x00, 0xff}
	shadow   = color.NRGBA{0x80, 0x84, 0x90, 0x70}
	faint    = color.NRGBA{0x80, 0x84, 0x90, 0x40}
)

func darker(c color.NRGBA, percent int) color.NRGBA {
	dim := func(v uint8) uint8 { return uint8(int(v) * (100 - percent) / 100) }
	return color.NRGBA{dim(c.R), dim(c.G), dim(c.B), c.A}
}

// inkOn is a colour of writing that can be read on another.
func inkOn(c color.NRGBA) color.NRGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 155_000 {
		return darkInk
	}
	return white
}

// brush draws blocks.
type brush struct {
	stencil.Painter
	ruler *stencil.Ruler
	// view is what the picture shows.
	view box
}

func (b *brush) begin(width, height int, corner fyne.Position, scale float32, background color.Color) *image.RGBA {
	b.view = box{corner.X, corner.Y, float32(width) / scale, float32(height) / scale}
	return b.Begin(width, height, corner.X, corner.Y, scale, background)
}

func (b *brush) stack(s *Stack) {
	view := b.view.grow(notchDepth)
	if s.bounds.overlaps(view) {
		s.visit(func(p place) {
			if p.block.box().overlaps(view) {
				b.block(p.block)
			}
		})
	}
}

func (b *brush) block(block *Block) {
	if block.ghost {
		b.Figure(block.at.X, block.at.Y, block.outline, shadow, shadow)
		return
	}
	b.Figure(block.at.X, block.at.Y, block.outline, block.Color, darker(block.Color, 22))
	for i := range block.Parts {
		if block.Parts[i].Block == nil {
			b.part(&block.Parts[i], block.Color)
		}
	}
	for i, mouth := range block.Mouths {
		if i > 0 {
			b.Words(block.at.X+rowPadding, block.mouth(i).Y-elseHeight/2+1, mouth.Label, inkOn(block.Color))
		}
	}
}

func (p *Part) outline() outline {
	switch {
	case p.Block != nil:
		return p.Block.outline
	case p.Kind == NumberSlot:
		return outline{shape: Round, w: p.box.w, h: p.box.h}
	case p.Kind == PointedSlot:
		return outline{shape: Pointed, w: p.box.w, h: p.box.h}
	}
	return outline{shape: boxy, w: p.box.w, h: p.box.h}
}

func (b *brush) part(p *Part, on color.NRGBA) {
	at, middle, edge := p.box, p.box.y+p.box.h/2, darker(on, 22)
	switch p.Kind {
	case Label:
		b.Words(at.x, middle, p.shown(), inkOn(on))
	case PointedSlot:
		b.Figure(at.x, at.y, p.outline(), edge, edge)
	case Menu:
		b.Figure(at.x, at.y, p.outline(), darker(on, 8), edge)
		b.Words(at.x+6, middle, p.shown(), inkOn(on))
		b.Figure(at.right()-arrowRoom-1, middle-2, outline{shape: arrowDown, w: 6, h: 4}, inkOn(on), inkOn(on))
	default:
		b.Figure(at.x, at.y, p.outline(), white, edge)
		b.Words(at.x+(at.w-b.ruler.Width(p.shown()))/2, middle, p.shown(), darkInk)
	}
}

func (b *brush) marks(block *Block, marks Mark, paper color.NRGBA) {
	row, glow := block.row(), glow
	if inkOn(paper) == darkInk {
		glow = deepGlow
	}
	middle, arrow := row.y+row.h/2, outline{shape: arrowRight, w: 9, h: 12}
	switch {
	case marks&Chosen != 0:
		b.Halo(block.at.X, block.at.Y, block.outline, inkOn(paper))
	case marks&Faulty != 0:
		b.Halo(block.at.X, block.at.Y, block.outline, alarm)
	case marks&Running != 0:
		b.Halo(block.at.X, block.at.Y, block.outline, glow)
	}
	if marks&Breakpoint != 0 {
		b.Figure(row.right()+4, middle-6, outline{shape: Round, w: 12, h: 12}, alarm, white)
	}
	if marks&Running != 0 {
		b.Figure(row.x-14, middle-6, arrow, glow, darkInk)
	} else if marks&Suspended != 0 {
		b.Figure(row.x-14, middle-6, arrow, white, darkInk)
	}
	if marks&Faulty != 0 {
		b.Figure(row.right()-7, row.y-7, outline{shape: Round, w: 15, h: 15}, alarm, white)
		b.Words(row.right()-1.5, row.y+0.5, "!", white)
	}
}

// scrollBars shows how much lies beyond the view.
func (b *brush) scrollBars(all box, thickness float32) {
	v := b.view
	all = all.union(v)
	if all.h > v.h+1 {
		b.Fill(v.right()-1.5*thickness, v.y+(v.y-all.y)/all.h*v.h, thickness, v.h*v.h/all.h, shadow)
	}
	if all.w > v.w+1 {
		b.Fill(v.x+(v.x-all.x)/all.w*v.w, v.bottom()-1.5*thickness, v.w*v.w/all.w, thickness, shadow)
	}
}

// densityOf is the pixels to a unit of a raster. Sizes in pixels are rounded up, which must not look like a new scale.
func densityOf(pixels int, units float32) float32 {
	return max(0.05, round(20*float32(pixels)/max(1, units))/20)
}

func (c *Canvas) color(name fyne.ThemeColorName) color.NRGBA {
	return color.NRGBAModel.Convert(theme.ColorForWidget(name, c)).(color.NRGBA)
}

func (c *Canvas) paintSheet(width, height int) image.Image {
	const dotGap = 32
	c.density = densityOf(height, c.Size().Height)
	b, paper := &c.brush, c.color(theme.ColorNameBackground)
	picture := b.begin(width, height, c.corner, c.zoom*c.density, paper)
	firstDot := func(from float32) float32 { return float32(math.Floor(float64(from/dotGap))) * dotGap }
	for row := range int(b.view.h/dotGap) + 2 {
		for column := range int(b.view.w/dotGap) + 2 {
			b.Fill(firstDot(b.view.x)+float32(column*dotGap), firstDot(b.view.y)+float32(row*dotGap), 2, 2, faint)
		}
	}
	for _, s := range c.stacks {
		b.stack(s)
	}
	for _, s := range c.stacks {
		s.visit(func(p place) {
			marks := c.marks[p.block.ID]
			if p.block == c.selected {
				marks |= Chosen
			}
			if marks != 0 && !p.block.ghost {
				b.marks(p.block, marks, paper)
			}
		})
	}
	if c.drag != nil && c.drag.target != nil && c.drag.target.slot != nil {
		slot := c.drag.target.slot
		b.Halo(slot.box.x, slot.box.y, slot.outline(), inkOn(paper))
	}
	if len(c.stacks) > 0 {
		b.scrollBars(c.extent(), 4/c.zoom)
	}
	return picture
}

func (c *Canvas) paintHeld(width, height int) image.Image {
	if c.drag == nil {
		return image.Transparent
	}
	picture := c.heldBrush.begin(width, height, c.drag.shown.corner(), c.zoom*c.density, color.Transparent)
	c.heldBrush.stack(c.drag.held)
	return picture
}
