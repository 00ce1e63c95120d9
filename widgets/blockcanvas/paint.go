package blockcanvas

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/paint"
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
	white    = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	darkText = color.NRGBA{0x24, 0x28, 0x38, 0xff}
	glow     = color.NRGBA{0xff, 0xe6, 0x1f, 0xff}
	red      = color.NRGBA{0xe5, 0x1f, 0x35, 0xff}
	// deepGlow shows on a light workspace.
	deepGlow = color.NRGBA{0xff, 0xb0, 0x00, 0xff}
	shadow   = color.NRGBA{0x80, 0x84, 0x90, 0x70}
	faint    = color.NRGBA{0x80, 0x84, 0x90, 0x40}
)

func darker(c color.NRGBA, percent int) color.NRGBA {
	dim := func(v uint8) uint8 { return uint8(int(v) * (100 - percent) / 100) }
	return color.NRGBA{dim(c.R), dim(c.G), dim(c.B), c.A}
}

// textOn is a colour of writing that can be read on another.
func textOn(c color.NRGBA) color.NRGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 155_000 {
		return darkText
	}
	return white
}

func (b *painter) stack(s *Stack) {
	view := b.view.Grow(notchDepth)
	if s.bounds.Overlaps(view) {
		s.visit(func(p place) {
			if p.block.box().Overlaps(view) {
				b.block(p.block)
			}
		})
	}
}

func (b *painter) block(block *Block) {
	if block.preview {
		b.shape(block.at.X, block.at.Y, block.outline, shadow, color.NRGBA{})
		return
	}
	b.shape(block.at.X, block.at.Y, block.outline, block.Color, darker(block.Color, 22))
	for i := range block.Parts {
		if block.Parts[i].Block == nil {
			b.part(&block.Parts[i], block.Color)
		}
	}
	for i, mouth := range block.Mouths {
		if i > 0 {
			b.text(block.at.X+rowPadding, block.mouth(i).Y-elseHeight/2+1, mouth.Label, textOn(block.Color))
		}
	}
}

func (p *Part) outline() outline {
	switch {
	case p.Block != nil:
		return p.Block.outline
	case p.Kind == NumberSlot:
		return outline{shape: Round, w: p.box.W, h: p.box.H}
	case p.Kind == PointedSlot:
		return outline{shape: Pointed, w: p.box.W, h: p.box.H}
	}
	return outline{shape: square, w: p.box.W, h: p.box.H}
}

func (b *painter) part(p *Part, on color.NRGBA) {
	at, middle, edge := p.box, p.box.Y+p.box.H/2, darker(on, 22)
	switch p.Kind {
	case Label:
		b.text(at.X, middle, p.shown(), textOn(on))
	case PointedSlot:
		b.shape(at.X, at.Y, p.outline(), edge, edge)
	case Menu:
		b.shape(at.X, at.Y, p.outline(), darker(on, 8), edge)
		b.text(at.X+6, middle, p.shown(), textOn(on))
		b.shape(at.Right()-arrowWidth-1, middle-2, outline{shape: arrowDown, w: 6, h: 4}, textOn(on), textOn(on))
	case NumberSlot, TextSlot, Source:
		b.shape(at.X, at.Y, p.outline(), white, edge)
		b.text(at.X+(at.W-b.font.Width(p.shown()))/2, middle, p.shown(), darkText)
	}
}

func (b *painter) marks(block *Block, marks Mark, background color.NRGBA) {
	row, glow := block.row(), glow
	if textOn(background) == darkText {
		glow = deepGlow
	}
	middle, arrow := row.Y+row.H/2, outline{shape: arrowRight, w: 9, h: 12}
	switch {
	case marks&Chosen != 0:
		b.halo(block.at.X, block.at.Y, block.outline, textOn(background))
	case marks&Faulty != 0:
		b.halo(block.at.X, block.at.Y, block.outline, red)
	case marks&Running != 0:
		b.halo(block.at.X, block.at.Y, block.outline, glow)
	}
	if marks&Breakpoint != 0 {
		b.shape(row.Right()+4, middle-6, outline{shape: Round, w: 12, h: 12}, red, white)
	}
	if marks&Running != 0 {
		b.shape(row.X-14, middle-6, arrow, glow, darkText)
	} else if marks&Suspended != 0 {
		b.shape(row.X-14, middle-6, arrow, white, darkText)
	}
	if marks&Faulty != 0 {
		b.shape(row.Right()-7, row.Y-7, outline{shape: Round, w: 15, h: 15}, red, white)
		b.text(row.Right()-1.5, row.Y+0.5, "!", white)
	}
}

// scrollBars shows how much lies beyond the view.
func (b *painter) scrollBars(all paint.Box, thickness float32) {
	v := b.view
	all = all.Union(v)
	if all.H > v.H+1 {
		b.Fill(paint.Rect(v.Right()-1.5*thickness, v.Y+(v.Y-all.Y)/all.H*v.H, thickness, v.H*v.H/all.H), shadow)
	}
	if all.W > v.W+1 {
		b.Fill(paint.Rect(v.X+(v.X-all.X)/all.W*v.W, v.Bottom()-1.5*thickness, v.W*v.W/all.W, thickness), shadow)
	}
}

// densityOf is the pixels to a unit of a raster. Sizes in pixels are rounded up, which must not look like a new scale.
func densityOf(pixels int, units float32) float32 {
	return max(0.05, round(20*float32(pixels)/max(1, units))/20)
}

func (c *Canvas) color(name fyne.ThemeColorName) color.NRGBA {
	return color.NRGBAModel.Convert(theme.ColorForWidget(name, c)).(color.NRGBA)
}

func (c *Canvas) paintWorkspace(width, height int) image.Image {
	const dotGap = 32
	c.density = densityOf(height, c.Size().Height)
	b, background := &c.painter, c.color(theme.ColorNameBackground)
	picture := b.begin(width, height, c.corner, c.zoom*c.density, background)
	dot := b.wholePixels(2)
	firstDot := func(from float32) float32 { return float32(math.Floor(float64(from/dotGap))) * dotGap }
	for row := range int(b.view.H/dotGap) + 2 {
		for column := range int(b.view.W/dotGap) + 2 {
			b.Fill(paint.Rect(firstDot(b.view.X)+float32(column*dotGap), firstDot(b.view.Y)+float32(row*dotGap), dot, dot), faint)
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
			if marks != 0 && !p.block.preview {
				b.marks(p.block, marks, background)
			}
		})
	}
	if c.drag != nil && c.drag.target != nil && c.drag.target.slot != nil {
		slot := c.drag.target.slot
		b.halo(slot.box.X, slot.box.Y, slot.outline(), textOn(background))
	}
	if len(c.stacks) > 0 {
		b.scrollBars(c.extent(), 4/c.zoom)
	}
	return picture
}

func (c *Canvas) paintDragged(width, height int) image.Image {
	if c.drag == nil {
		return image.Transparent
	}
	picture := c.dragPainter.begin(width, height, c.drag.shown.Corner(), c.zoom*c.density, color.Transparent)
	c.dragPainter.stack(c.drag.held)
	return picture
}
