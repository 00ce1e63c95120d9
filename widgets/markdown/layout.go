package markdown

import (
	"image/color"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	margin = 20
	// longestLine keeps words easy to read in a wide window. Pictures may be wider.
	longestLine = 780
	blockGap    = 12
	itemGap     = 5
	listIndent  = 26
	boxPadding  = 8
	textSize    = 14
	buttonSide  = 28
)

var headingSizes = [...]float32{24, 18, 15}

// link is a place that can be clicked.
type link struct {
	box paint.Box
	to  string
}

// layout is a page at one width.
type layout struct {
	page  Page
	width float32
	// objects go from the back to the front.
	objects []fyne.CanvasObject
	links   []link
	// tops has where each block begins, and marks where each marked word is.
	tops, marks []float32
	height      float32
}

func layOut(page Page, width float32) *layout {
	l := &layout{page: page, width: width, height: margin}
	for i, block := range page.Blocks {
		if i > 0 {
			l.height += gapBetween(page.Blocks[i-1], block)
		}
		l.tops = append(l.tops, l.height)
		l.height += l.block(block)
	}
	l.height += 2 * margin
	return l
}

func gapBetween(before, after Block) float32 {
	switch {
	case after.Kind == Heading:
		return 2 * blockGap
	case before.Kind == Heading, before.Kind == Paragraph && before.Depth > 0 && after.Marker != "":
		return itemGap
	}
	return blockGap
}

// block adds a block under the others, and returns its height.
func (l *layout) block(b Block) float32 {
	indent, body := float32(b.Depth*listIndent), face{size: textSize}
	in := paint.Rect(margin+indent, l.height, min(l.width-2*margin, longestLine)-indent, 0)
	if b.Marker != "" {
		marker := Span{Text: b.Marker, Bold: true}
		l.span(marker, body, in.X-body.width(marker)-boxPadding, in.Y)
	}
	switch b.Kind {
	case Heading:
		return l.text(b.Words, face{size: headingSizes[min(b.Level, len(headingSizes))-1], bold: true}, in)
	case Code:
		return l.code(b.Words.String(), in)
	case Table:
		return l.table(b.Rows, in)
	case Picture:
		return l.picture(b, in)
	case Paragraph:
	}
	return l.text(b.Words, body, in)
}

func (l *layout) place(object fyne.CanvasObject, in paint.Box) {
	controls.Place(object, in)
	l.objects = append(l.objects, object)
}

func (l *layout) fill(in paint.Box, c color.Color, radius float32) *canvas.Rectangle {
	r := &canvas.Rectangle{FillColor: c, CornerRadius: radius}
	l.place(r, in)
	return r
}

func (l *layout) text(spans Spans, f face, in paint.Box) (height float32) {
	for _, line := range f.wrap(spans, in.W) {
		x := in.X
		for _, span := range line {
			l.span(span, f, x, in.Y+height)
			x += f.width(span)
		}
		height += f.lineHeight()
	}
	return height
}

func (l *layout) span(span Span, f face, x, y float32) {
	box := paint.Rect(x, y, f.width(span), f.lineHeight())
	ink := theme.Color(theme.ColorNameForeground)
	if span.Link != "" && l.page.Leads(span.Link) {
		ink = linkColor()
		l.links = append(l.links, link{box, span.Link})
	}
	if span.Code {
		l.fill(paint.Rect(x, y+2, box.W, box.H-4), theme.Color(theme.ColorNameButton), 3)
		x += codePadding
	}
	l.write(&canvas.Text{Text: span.Text, Color: ink, TextSize: f.size, TextStyle: f.style(span)}, x, y, box.H)
}

// linkColor is lighter than the theme's own on a dark page, where that is hard to read.
func linkColor() color.Color {
	if controls.IsDark(theme.Color(theme.ColorNameBackground)) {
		return paint.RGB(0x7fb0ff)
	}
	return theme.Color(theme.ColorNamePrimary)
}

// write adds a line of one style, over a yellow patch for each marked word in it.
func (l *layout) write(text *canvas.Text, x, y, height float32) {
	width := func(words string) float32 { return fyne.MeasureText(words, text.TextSize, text.TextStyle).Width }
	for _, found := range findAll(l.page.Marked, text.Text) {
		left, right := width(text.Text[:found[0]]), width(text.Text[:found[1]])
		l.fill(paint.Rect(x+left, y+2, right-left, height-4), paint.Faded(paint.RGB(0xffc800), 0x60), 2)
		l.marks = append(l.marks, y)
	}
	l.place(text, paint.Rect(x, y, width(text.Text), height))
}

func findAll(pattern *regexp.Regexp, text string) [][]int {
	if pattern == nil {
		return nil
	}
	return pattern.FindAllStringIndex(text, -1)
}

func (l *layout) code(code string, in paint.Box) float32 {
	f, ink := face{size: textSize - 1}, theme.Color(theme.ColorNameForeground)
	back, height := l.fill(in, theme.Color(theme.ColorNameInputBackground), 5), float32(boxPadding)
	for written := range strings.Lines(code) {
		whole := Spans{{Text: strings.TrimRight(written, "\r\n"), Code: true}}
		for _, line := range f.wrap(whole, in.W-2*boxPadding-buttonSide) {
			text := &canvas.Text{Text: line.String(), Color: ink, TextSize: f.size, TextStyle: fyne.TextStyle{Monospace: true}}
			l.write(text, in.X+boxPadding, in.Y+height, f.lineHeight())
			height += f.lineHeight()
		}
	}
	height += boxPadding
	back.Resize(fyne.NewSize(in.W, height))
	l.place(copyButton(code), paint.Rect(in.Right()-buttonSide-4, in.Y+4, buttonSide, buttonSide))
	return height
}

func copyButton(code string) *widget.Button {
	button := &widget.Button{Icon: theme.ContentCopyIcon(), Importance: widget.LowImportance}
	button.OnTapped = func() {
		fyne.CurrentApp().Clipboard().SetContent(code)
		button.SetIcon(theme.ConfirmIcon())
	}
	return button
}

// picture shows the description in place of a picture that is missing.
func (l *layout) picture(b Block, in paint.Box) float32 {
	picture := l.page.Picture(b.Source)
	if picture == nil {
		return l.text(b.Words, face{size: textSize}, in)
	}
	size := picture.Bounds().Size()
	in.W = min(l.width-margin-in.X, float32(size.X))
	in.H = in.W * float32(size.Y) / float32(size.X)
	l.fill(in.Grow(1), theme.Color(theme.ColorNameInputBorder), 0)
	l.place(canvas.NewImageFromImage(picture), in)
	return in.H
}
