package draw

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Sizes of text. The editor's viewport shows the screen at about two thirds of
// its size, so nothing below Small can be read there.
const (
	Small   = 15
	Normal  = 18
	Heading = 26
	Title   = 44
)

// Align says which part of a line of text is at the point given.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// TextStyle is how text is drawn. The zero value is Normal, Ink and Left.
type TextStyle struct {
	Size  float64
	Color Color
	Align Align
	Bold  bool
	// Shadow keeps the text legible over a picture.
	Shadow bool
	// MaxWidth, unless zero, cuts a longer line short with an ellipsis.
	MaxWidth float64
	// Font is nil for that of the canvas's theme, or away from a canvas for the built-in one.
	Font *Font
}

// Banner is the style of a screen's title, over a picture.
func Banner(color Color) TextStyle {
	return TextStyle{Size: Title, Color: color, Align: Center, Bold: true, Shadow: true}
}

// Headline is the style of a panel's heading.
func Headline(color Color) TextStyle {
	return TextStyle{Size: Heading, Color: color, Align: Center, Bold: true}
}

// place gives the whole size at which a text is painted on a screen of some scale, and its top left corner there.
// Letters of a fractional size would be spaced as for the next whole one, and overrun their room.
func (m *mark) place(scale float64) (size float64, at Point) {
	exact := m.rect.H * scale
	size = max(1, math.Floor(exact+0.01))
	spare := m.rect.W * scale * (1 - size/exact)
	// The font's own line is 1.2 of its size, and sits in the middle of ours.
	return size, Point{math.Round(m.rect.X*scale + spare*float64(m.align)/2), math.Round(m.rect.Y*scale + 0.65*exact - 0.6*size)}
}

func (s TextStyle) size() float64 {
	if s.Size > 0 {
		return s.Size
	}
	return Normal
}

// LineHeight is the distance from one line of text to the next.
func (s TextStyle) LineHeight() float64 { return s.size() * 1.3 }

// Width is how wide a line of text is.
func (s TextStyle) Width(line string) float64 {
	return text.AdvanceAt(line, len(line), s.Font.face(s.size(), s.Bold))
}

// Styled is a style as the canvas draws it.
func (c *Canvas) Styled(style TextStyle) TextStyle {
	if c.Theme != nil {
		style.Font = cmp.Or(style.Font, c.Theme.Font)
	}
	return style
}

// Measure is how wide the canvas draws a line of text.
func (c *Canvas) Measure(line string, style TextStyle) float64 { return c.Styled(style).Width(line) }

// Wrap breaks a text into lines no wider than width: at line ends, at spaces,
// as Korean is also set, and inside a word only if it is longer than a line.
func (s TextStyle) Wrap(paragraphs string, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(paragraphs, "\n") {
		for {
			cut := s.fitting(rest, width)
			if cut == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:cut+1], ' '); space > 0 {
				cut = space
			}
			lines, rest = append(lines, rest[:cut]), strings.TrimLeft(rest[cut:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// fitting is the length in bytes of the start of line that fits a width. It is
// at least one letter, so that wrapping ends.
func (s TextStyle) fitting(line string, width float64) int {
	used := 0.0
	for i := 0; i < len(line); {
		_, n := utf8.DecodeRuneInString(line[i:])
		used += s.Width(line[i : i+n])
		if used > width && i > 0 {
			return i
		}
		i += n
	}
	return len(line)
}

// Text draws one line, with the top of the line at a point.
func (c *Canvas) Text(line string, at Point, style TextStyle) {
	if line == "" {
		return
	}
	style = c.Styled(style)
	width := style.Width(line)
	if style.MaxWidth > 0 && width > style.MaxWidth {
		line = line[:style.fitting(line, style.MaxWidth-style.Width("…"))] + "…"
		width = style.Width(line)
	}
	at = c.camera.ToScreen(at).Add(-width*float64(style.Align)/2, 0)
	m := mark{
		kind: textMark, name: line, bold: style.Bold, align: style.Align, color: style.Color.or(Ink),
		rect: Rect{at.X, at.Y, width, style.size()}, font: style.Font,
	}
	if style.Shadow {
		shadow, offset := m, max(1.5, style.size()/14)
		shadow.color = m.color & Black
		shadow.rect.X += offset
		shadow.rect.Y += offset
		c.marks = append(c.marks, shadow)
	}
	c.marks = append(c.marks, m)
}

// Label draws one line in a rectangle: aligned, midway up, and cut to fit.
func (c *Canvas) Label(line string, r Rect, style TextStyle) {
	style.MaxWidth = r.W * c.camera.Zoom
	top := r.Y + (r.H-style.LineHeight()/c.camera.Zoom)/2
	c.Text(line, Point{r.X + r.W*float64(style.Align)/2, top}, style)
}

// Paragraph draws wrapped text from the top of a rectangle, as many lines as
// fit, and returns the height that it used.
func (c *Canvas) Paragraph(paragraphs string, r Rect, style TextStyle) float64 {
	used, step := 0.0, style.LineHeight()/c.camera.Zoom
	for _, line := range c.Styled(style).Wrap(paragraphs, r.W*c.camera.Zoom) {
		if used > 0 && used+step > r.H {
			break
		}
		c.Text(line, Point{r.X + r.W*float64(style.Align)/2, r.Y + used}, style)
		used += step
	}
	return used
}
