package blockcanvas

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/paint"
)

// The palette is a strip of categories beside one long list of blocks. Its lengths are at paletteZoom.
const (
	paletteZoom  = 0.875
	stripWidth   = 66
	listWidth    = 198
	listMargin   = 7
	titleHeight  = 26
	buttonHeight = 26
	tallestTab   = 46
	// PaletteWidth is in Fyne's units.
	PaletteWidth = (stripWidth + listWidth) * paletteZoom
)

// Section is one category of the palette.
type Section struct {
	Title string
	Color color.NRGBA
	// Button, unless empty, stands above the blocks and calls OnButton.
	Button   string
	OnButton func()
	Blocks   []*Block

	top float32
}

func (s *Section) button() paint.Box {
	return paint.Rect(stripWidth+listMargin, s.top+titleHeight, listWidth-3*listMargin, buttonHeight)
}

type palette struct {
	sections []Section
	stacks   []*Stack
	// height is that of the view, length that of the list, and scroll how much of it lies above the view.
	height, length, scroll float32
	painter                painter
}

func (p *palette) set(sections []Section, font *paint.Font) {
	p.sections, p.stacks, p.length = sections, nil, 0
	for i := range sections {
		section := &sections[i]
		section.top = p.length
		p.length += titleHeight
		if section.Button != "" {
			p.length += buttonHeight + listMargin
		}
		for _, b := range section.Blocks {
			stack := &Stack{At: fyne.NewPos(stripWidth+listMargin, p.length), Blocks: []*Block{b}}
			stack.arrange(font)
			p.stacks, p.length = append(p.stacks, stack), stack.bounds.Bottom()+listMargin+1
		}
	}
	p.scrollTo(p.scroll)
}

// scrollTo lets even the last section come to the top.
func (p *palette) scrollTo(y float32) {
	if len(p.sections) > 0 {
		p.scroll = max(0, min(y, max(p.length-p.height, p.sections[len(p.sections)-1].top)))
	}
}

// point is the place on the list under a position of the widget.
func (p *palette) point(at fyne.Position) fyne.Position {
	return fyne.NewPos(at.X/paletteZoom, at.Y/paletteZoom+p.scroll)
}

func (p *palette) tab(i int) paint.Box {
	height := min(tallestTab, p.height/float32(len(p.sections)))
	return paint.Rect(0, p.scroll+float32(i)*height, stripWidth, height)
}

func (p *palette) tap(at fyne.Position) {
	point := p.point(at)
	for i, section := range p.sections {
		if p.tab(i).Contains(point) {
			p.scrollTo(section.top)
			return
		}
		if section.Button != "" && section.button().Contains(point) {
			section.OnButton()
			return
		}
	}
}

func (c *Canvas) paintPalette(width, height int) image.Image {
	p, b := &c.palette, &c.palette.painter
	foreground, background := c.color(theme.ColorNameForeground), c.color(theme.ColorNameInputBackground)
	picture := b.begin(width, height, fyne.NewPos(0, p.scroll), paletteZoom*densityOf(height, c.Size().Height), background)
	centred := func(in paint.Box, words string, foreground color.Color) {
		b.text(in.X+(in.W-b.font.Width(words))/2, in.Y+in.H/2, words, foreground)
	}
	for _, s := range p.stacks {
		b.stack(s)
	}
	for i, section := range p.sections {
		b.text(stripWidth+listMargin, section.top+titleHeight/2+1, section.Title, foreground)
		if section.Button != "" {
			button := section.button()
			b.shape(button.X, button.Y, outline{shape: square, w: button.W, h: button.H}, background, section.Color)
			centred(button, section.Button, foreground)
		}
		tab := p.tab(i)
		if p.scroll >= section.top-1 && (i == len(p.sections)-1 || p.scroll < p.sections[i+1].top-1) {
			b.Fill(tab, faint)
		}
		dot := round(max(6, min(18, tab.H-20)))
		top := tab.Y + (tab.H-dot-14)/2
		b.shape((tab.W-dot)/2, top, outline{shape: Round, w: dot, h: dot}, section.Color, darker(section.Color, 22))
		centred(paint.Rect(0, top+dot+1, tab.W, 14), section.Title, foreground)
	}
	b.Fill(paint.Rect(stripWidth, p.scroll, 1, p.height), faint)
	b.Fill(paint.Rect(b.view.Right()-1, p.scroll, 1, p.height), shadow)
	b.scrollBars(paint.Rect(0, 0, 0, p.length), 4)
	if c.drag != nil && c.drag.discarding && !c.drag.fresh {
		b.Fill(paint.Rect(0, p.scroll, b.view.W, b.view.H), paint.Faded(background, 0xd8))
		centred(paint.Rect(0, p.scroll, b.view.W, 2*titleHeight), c.DiscardHint, foreground)
	}
	return picture
}
