package bossview

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

// All of a phase's opening follows from the time since it began, so it is right at any moment that a run is shown at.

const (
	bannerTicks = 130
	// pageTicks is how long each two lines of dialogue stay.
	pageTicks  = 5 * content.Second
	pageLines  = 2
	quakeTicks = 22
	fadeTicks  = 20
)

// opening is nil if the live phase has none.
func (v *view) opening() *content.Opening {
	if phase := v.phase(); phase != nil {
		return phase.Opening
	}
	return nil
}

func (v *view) openingPath() content.Path {
	return content.PhasePath(v.game.Fight().Boss.ID, v.phase().ID).Join("opening")
}

// phaseMusic is that of the latest phase to have any, or empty.
func (v *view) phaseMusic() content.ID[content.Sound] {
	for _, phase := range slices.Backward(v.standing.Order[:v.standing.Place+1]) {
		if phase.Opening != nil && phase.Opening.Music != "" {
			return phase.Opening.Music
		}
	}
	return ""
}

// quake is how many ticks the start of the phase has yet to shake the screen.
func (v *view) quake() int {
	if opening := v.opening(); v.phase() == nil || opening != nil && !opening.Shakes {
		return 0
	}
	return max(0, quakeTicks-int(v.standing.Elapsed))
}

// drawPhaseFloor colours the floor of some cells in checks, and paints the phase's minion large in the middle.
func (v *view) drawPhaseFloor(c *draw.Canvas, cells image.Rectangle) {
	const side = content.ArenaCell
	opening, arena := v.opening(), v.game.Fight().Arena
	if opening == nil || opening.Floor == "" {
		return
	}
	cells, tint := cells.Intersect(arena.Cells.Bounds()), draw.ColorOf(opening.Floor).Fade(0.55)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		from := cells.Min.X
		for x := from; x <= cells.Max.X; x++ {
			if x == cells.Max.X || arena.Cells.At(image.Pt(x, y)).Solid() {
				c.Fill(draw.R(float64(from*side), float64(y*side), float64((x-from)*side), side), tint)
				from = x + 1
			}
		}
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if (x/2+y/2)%2 == 0 && !arena.Cells.At(image.Pt(x, y)).Solid() {
				c.Fill(draw.R(float64(x*side), float64(y*side), side, side), draw.Black.Fade(0.09))
			}
		}
	}
	if minion := v.minionSprite(v.phase()); minion != "" {
		size := point(v.game.Fight().Size())
		middle := draw.Pt(size.X/2, size.Y/2)
		c.Sprite(minion, draw.Around(middle, 160, 160), draw.SpriteStyle{Tint: draw.White.Fade(0.1)})
		c.Ring(middle, 128, 5, draw.White.Fade(0.06))
		c.Ring(middle, 118, 2, draw.White.Fade(0.06))
	}
}

// drawBanner names the phase as it begins.
func (v *view) drawBanner(c *draw.Canvas, top float64) {
	if left := bannerTicks - v.standing.Elapsed; left > 0 {
		style := draw.Headline(draw.ColorOf(v.phase().Color).Fade(fraction(left, fadeTicks)))
		style.Shadow = true
		c.Label(c.Tr.Text(v.phase().Name), draw.R(4, top, draw.Width-8, 34), style)
	}
}

// drawDialogue shows what the boss says, a page at a time. It stays while the author has the opening selected.
func (v *view) drawDialogue(c *draw.Canvas) {
	const widest, portrait, margin = 480, 56, 10
	opening, style := v.opening(), draw.TextStyle{}
	if opening == nil || c.Tr.Text(opening.Says) == "" {
		return
	}
	if says := c.Tr.Text(opening.Says); v.dialogue.text != says {
		v.dialogue = dialogue{says, style.Wrap(says, widest)}
	}
	first := int(v.standing.Elapsed/pageTicks) * pageLines
	opacity := fraction(pageTicks-v.standing.Elapsed%pageTicks, fadeTicks)
	if first >= len(v.dialogue.lines) {
		if c.Selected() == "" || !v.openingPath().Contains(c.Selected()) {
			return
		}
		first, opacity = 0, 1
	}
	lines, width := v.dialogue.lines[first:min(first+pageLines, len(v.dialogue.lines))], 0.0
	for _, line := range lines {
		width = max(width, style.Width(line))
	}
	panel := draw.Around(draw.Pt(draw.Width/2, draw.Height-stripHeight-60), width+portrait+3*margin, portrait)
	c.Fill(panel, shade.Fade(opacity))
	c.Outline(panel, 1.5, draw.ColorOf(v.phase().Color).Fade(opacity))
	c.Source(panel, v.openingPath(), "says")
	face := v.fitted(v.phase().Sprite, draw.R(panel.X+margin, panel.Y+4, portrait, portrait-8))
	c.Sprite(v.phase().Sprite, face, draw.SpriteStyle{Tint: draw.White.Fade(opacity)})
	style.Color = draw.Ink.Fade(opacity)
	for i, line := range lines {
		y := panel.Middle().Y + (float64(i)-float64(len(lines))/2)*style.LineHeight()
		c.Text(line, draw.Pt(panel.X+portrait+2*margin, y), style)
	}
}

// dialogue keeps a text's lines, which are slow to work out.
type dialogue struct {
	text  string
	lines []string
}
