package blockcanvas

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/blockcanvas/internal/stencil"
)

// The palette is a strip of categories beside one long shelf of blocks. Its lengths are at paletteZoom.
const (
	paletteZoom  = 0.875
	stripWidth   = 66
	shelfWidth   = 198
	shelfMargin  = 7
	titleHeight  = 26
	buttonHeight = 26
	tallestTab   = 46
	// PaletteWidth is in Fyne's units.
	PaletteWidth = (stripWidth + shelfWidth) * paletteZoom
	// On a canvas that is narrower than roomy, only the strip stays, and the shelf comes out when that is pointed at.
	foldedWidth = 58
	roomy       = PaletteWidth + 300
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

func (s *Section) button() box {
	return box{stripWidth + shelfMargin, s.top + titleHeight, shelfWidth - 3*shelfMargin, buttonHeight}
}

type palette struct {
	sections []Section
	stacks   []*Stack
	// height is that of the view, length that of the shelf, and scroll how much of it lies above the view.
	height, length, scroll float32
	unfolded               bool
	brush                  brush
}

func (p *palette) set(sections []Section, ruler *stencil.Ruler) {
	p.sections, p.stacks, p.length = sections, nil, 0
	for i := range sections {
		section := &sections[i]
		section.top = p.length
		if p.length += titleHeight; section.Button != "" {
			p.length += buttonHeight + shelfMargin
		}
		for _, b := range section.Blocks {
			stack := &Stack{At: fyne.NewPos(stripWidth+shelfMargin, p.length), Blocks: []*Block{b}}
			stack.arrange(ruler)
			p.stacks, p.length = append(p.stacks, stack), stack.bounds.bottom()+shelfMargin+1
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

// point is the place on the shelf under a position of the widget.
func (p *palette) point(at fyne.Position) fyne.Position {
	return fyne.NewPos(at.X/paletteZoom, at.Y/paletteZoom+p.scroll)
}

func (p *palette) tabHeight() float32 { return min(tallestTab, p.height/float32(len(p.sections))) }

// tap reports whether the shelf has moved.
func (p *palette) tap(at fyne.Position) bool {
	point := p.point(at)
	for i := range p.sections {
		section := &p.sections[i]
		if (box{0, p.scroll + float32(i)*p.tabHeight(), stripWidth, p.tabHeight()}).contains(point) {
			p.scrollTo(section.top)
			return true
		}
		if section.Button != "" && section.button().contains(point) {
			section.OnButton()
			break
		}
	}
	return false
}

func (c *Canvas) paintPalette(width, height int) image.Image {
	p, b := &c.palette, &c.palette.brush
	ink, paper := c.color(theme.ColorNameForeground), c.color(theme.ColorNameInputBackground)
	picture := b.begin(width, height, fyne.NewPos(0, p.scroll), paletteZoom*densityOf(height, c.Size().Height), paper)
	centred := func(in box, words string, ink color.Color) {
		b.Words(in.x+(in.w-b.ruler.Width(words))/2, in.y+in.h/2, words, ink)
	}
	for _, s := range p.stacks {
		b.stack(s)
	}
	for i, section := range p.sections {
		b.Words(stripWidth+shelfMargin, section.top+titleHeight/2+1, section.Title, ink)
		if button := section.button(); section.Button != "" {
			b.Figure(button.x, button.y, outline{shape: boxy, w: button.w, h: button.h}, paper, section.Color)
			centred(button, section.Button, ink)
		}
		tab := box{0, p.scroll + float32(i)*p.tabHeight(), stripWidth, p.tabHeight()}
		if p.scroll >= section.top-1 && (i == len(p.sections)-1 || p.scroll < p.sections[i+1].top-1) {
			b.Fill(tab.x, tab.y, tab.w, tab.h, faint)
		}
		dot := round(max(6, min(18, tab.h-20)))
		top := tab.y + (tab.h-dot-14)/2
		b.Figure((tab.w-dot)/2, top, outline{shape: Round, w: dot, h: dot}, section.Color, darker(section.Color, 22))
		centred(box{0, top + dot + 1, tab.w, 14}, section.Title, ink)
	}
	b.Fill(stripWidth, p.scroll, 1, p.height, faint)
	b.Fill(b.view.right()-1, p.scroll, 1, p.height, shadow)
	b.scrollBars(box{h: p.length}, 4)
	if c.drag != nil && c.drag.discarding && !c.drag.fresh {
		paper.A = 0xd8
		b.Fill(0, p.scroll, b.view.w, b.view.h, paper)
		centred(box{0, p.scroll, b.view.w, 2 * titleHeight}, c.DiscardHint, ink)
	}
	return picture
}
