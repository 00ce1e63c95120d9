package codeeditor

import (
	"image"
	"slices"
	"strconv"

	"playbench/widgets/paint"
)

// paint is called by Fyne after a redraw, and not for other repaints of the window.
func (v *view) paint(width, height int) image.Image {
	e, p, size, colors := v.editor, &v.painter, v.Size(), v.palette()
	picture := p.begin(width, height, size, v.cell, colors.background)
	gutter := v.gutterWidth()
	whole := paint.Box{W: size.Width + 1, H: size.Height + 1}
	first, end := v.visibleLines()

	p.Fill(paint.Box{W: gutter, H: whole.H}, colors.gutter)
	for line := first; line < end; line++ {
		v.paintBand(line, colors)
		v.paintGutter(line, colors)
	}
	p.Clip(paint.Box{X: gutter, W: whole.W, H: whole.H})
	v.paintMatches(first, end, colors)
	for line := first; line < end; line++ {
		v.paintSelection(line, colors)
		v.paintCode(line, colors)
	}
	if e.focused {
		v.paintCaret(colors)
	}
	if e.suggestions.open() {
		p.Clip(whole)
		v.paintSuggestions(colors)
	}
	return picture
}

// paintBand tints the whole width of a line that is special.
func (v *view) paintBand(line int, colors *palette) {
	e := v.editor
	_, y := v.origin(line)
	band := paint.Box{Y: y, W: v.Size().Width, H: v.cell.Height}
	_, marked := e.markOn(line + 1)
	switch {
	case line+1 == e.waiting.Line:
		v.painter.Fill(band, colors.waitingLine)
	case line+1 == e.waiting.Suspended:
		v.painter.Fill(band, colors.suspendedLine)
	case marked:
		v.painter.Fill(band, colors.errorLine)
	case line == e.caret.Line && e.anchor == e.caret && e.focused:
		v.painter.Fill(band, colors.caretLine)
	}
}

func (v *view) paintGutter(line int, colors *palette) {
	e, p := v.editor, &v.painter
	_, y := v.origin(line)
	number, c := strconv.Itoa(line+1), colors.faint
	if _, marked := e.markOn(line + 1); marked {
		c = colors.fault
	} else if line == e.caret.Line {
		c = colors.text
	}
	column := p.text(0, y, 2+v.digits()-len(number), number, c)
	if slices.Contains(e.breakpoints, line+1) {
		p.Polygon(paint.Radial(24, 0, 0.7).Placed(v.cell.Width*1.1, y+v.cell.Height/2, v.cell.Width), colors.fault)
	}
	arrow := paint.Path{}.To(0, -0.6).To(1, 0).To(0, 0.6)
	arrowX := (float32(column) + 0.5) * v.cell.Width
	switch line + 1 {
	case e.waiting.Line:
		p.Polygon(arrow.Placed(arrowX, y+v.cell.Height/2, v.cell.Width*1.2), colors.waiting)
	case e.waiting.Suspended:
		p.Polygon(arrow.Placed(arrowX, y+v.cell.Height/2, v.cell.Width), colors.faint)
	}
}

func (v *view) paintMatches(first, end int, colors *palette) {
	f := v.editor.finder
	from, _ := f.firstFrom(position{Line: first})
	for _, match := range f.matches[from:] {
		if match.From.Line >= end {
			return
		}
		if match != v.editor.selection() {
			v.painter.Fill(v.box(match), colors.match)
		}
	}
}

func (v *view) paintSelection(line int, colors *palette) {
	span := v.editor.selection()
	if span.Empty() || line < span.From.Line || line > span.To.Line {
		return
	}
	var lineEnd float32
	if line > span.From.Line {
		span.From = position{Line: line}
	}
	if line < span.To.Line {
		span.To, lineEnd = v.editor.buffer.LineEnd(line), v.cell.Width
	}
	box := v.box(span)
	box.W += lineEnd
	v.painter.Fill(box, colors.selection)
}

func (v *view) paintCode(line int, colors *palette) {
	e, p := v.editor, &v.painter
	x, y := v.origin(line)
	code, column := e.buffer.lines[line], 0
	for _, token := range e.syntax.Tokens(line) {
		column = p.text(x, y, column, code[token.From:token.To], colors.tokens[token.Kind])
	}
	if mark, ok := e.markOn(line + 1); ok {
		box := v.box(e.marked(mark))
		box.W = min(max(box.W, v.cell.Width), v.Size().Width-box.X)
		for i := range int(box.W) { // A wavy underline.
			rise := max(i%4-2, 2-i%4)
			p.Fill(paint.Rect(box.X+float32(i), box.Bottom()-2-float32(rise), 1, 1.5), colors.fault)
		}
		p.text(x, y, column+spareColumns, mark.Message, colors.fault)
	}
}

// marked is what a mark underlines: the word at its column, or else the code of its line.
func (e *Editor) marked(mark Mark) textRange {
	start, end := position{Line: mark.Line - 1}, e.buffer.LineEnd(mark.Line-1)
	if mark.Column == 0 {
		return between(e.buffer.Home(start), end)
	}
	for column := 1; column < mark.Column && start != end; column++ {
		start = e.buffer.Right(start)
	}
	return between(start, e.buffer.Word(start).To)
}

// paintCaret draws a caret that does not blink, because each blink would repaint the window.
func (v *view) paintCaret(colors *palette) {
	e := v.editor
	for _, bracket := range e.bracketPair() {
		v.painter.Outline(v.box(between(bracket, e.buffer.Right(bracket))), colors.faint)
	}
	caret := v.box(between(e.caret, e.caret))
	caret.X, caret.W = caret.X-1, 2
	v.painter.Fill(caret, colors.text)
}

// bracketPair is the bracket beside the caret and its partner, if it has one.
func (e *Editor) bracketPair() []position {
	for _, bracket := range []position{e.buffer.Left(e.caret), e.caret} {
		if partner, ok := e.syntax.Partner(bracket); ok {
			return []position{bracket, partner}
		}
	}
	return nil
}
