package codeeditor

import (
	"image"
	"slices"
	"strconv"

	"playbench/widgets/codeeditor/internal/grid"
	"playbench/widgets/codeeditor/internal/text"
)

// paint is called by Fyne after a redraw, and not for other repaints of the window.
func (v *view) paint(width, height int) image.Image {
	e, p, size, colours := v.editor, &v.painter, v.Size(), v.palette()
	picture := p.Begin(width, height, float32(width)/max(1, size.Width), v.cell)
	gutter := v.gutterWidth()
	whole := grid.Box{Width: size.Width + 1, Height: size.Height + 1}
	first, end := v.visibleLines()

	p.Fill(whole, colours.background)
	p.Fill(grid.Box{Width: gutter, Height: whole.Height}, colours.gutter)
	for line := first; line < end; line++ {
		v.paintBand(line, colours)
		v.paintGutter(line, colours)
	}
	p.Clip(grid.Box{X: gutter, Width: whole.Width, Height: whole.Height})
	v.paintMatches(first, end, colours)
	for line := first; line < end; line++ {
		v.paintSelection(line, colours)
		v.paintCode(line, colours)
	}
	if e.focused {
		v.paintCaret(colours)
	}
	if e.suggestions.open() {
		p.Clip(whole)
		v.paintSuggestions(colours)
	}
	return picture
}

// paintBand tints the whole width of a line that is special.
func (v *view) paintBand(line int, colours *palette) {
	e := v.editor
	_, y := v.origin(line)
	band := grid.Box{Y: y, Width: v.Size().Width, Height: v.cell.Height}
	_, marked := e.markOn(line + 1)
	switch {
	case line+1 == e.waiting.Line:
		v.painter.Fill(band, colours.waitingLine)
	case line+1 == e.waiting.Suspended:
		v.painter.Fill(band, colours.suspendedLine)
	case marked:
		v.painter.Fill(band, colours.errorLine)
	case line == e.caret.Line && e.anchor == e.caret && e.focused:
		v.painter.Fill(band, colours.caretLine)
	}
}

func (v *view) paintGutter(line int, colours *palette) {
	e, p := v.editor, &v.painter
	_, y := v.origin(line)
	number, colour := strconv.Itoa(line+1), colours.faint
	if _, marked := e.markOn(line + 1); marked {
		colour = colours.alarm
	} else if line == e.caret.Line {
		colour = colours.text
	}
	column := p.Text(0, y, 2+v.digits()-len(number), number, colour)
	if slices.Contains(e.breakpoints, line+1) {
		p.Disc(v.cell.Width*1.1, y+v.cell.Height/2, v.cell.Width*0.7, colours.alarm)
	}
	arrowX := (float32(column) + 0.5) * v.cell.Width
	switch line + 1 {
	case e.waiting.Line:
		p.Arrow(arrowX, y+v.cell.Height/2, v.cell.Width*1.2, colours.waiting)
	case e.waiting.Suspended:
		p.Arrow(arrowX, y+v.cell.Height/2, v.cell.Width, colours.faint)
	}
}

func (v *view) paintMatches(first, end int, colours *palette) {
	f := v.editor.finder
	from, _ := f.firstFrom(text.Place{Line: first})
	for _, match := range f.matches[from:] {
		if match.From.Line >= end {
			return
		}
		if match != v.editor.selection() {
			v.painter.Fill(v.box(match), colours.match)
		}
	}
}

func (v *view) paintSelection(line int, colours *palette) {
	span := v.editor.selection()
	if span.Empty() || line < span.From.Line || line > span.To.Line {
		return
	}
	var lineEnd float32
	if line > span.From.Line {
		span.From = text.Place{Line: line}
	}
	if line < span.To.Line {
		span.To, lineEnd = v.editor.buffer.LineEnd(line), v.cell.Width
	}
	box := v.box(span)
	box.Width += lineEnd
	v.painter.Fill(box, colours.selection)
}

func (v *view) paintCode(line int, colours *palette) {
	e, p := v.editor, &v.painter
	x, y := v.origin(line)
	code, column := e.buffer.Line(line), 0
	for _, token := range e.syntax.Tokens(line) {
		column = p.Text(x, y, column, code[token.From:token.To], colours.tokens[token.Kind])
	}
	if mark, ok := e.markOn(line + 1); ok {
		box := v.box(e.marked(mark))
		box.Width = min(max(box.Width, v.cell.Width), v.Size().Width-box.X)
		p.Squiggle(box, colours.alarm)
		p.Text(x, y, column+spareColumns, mark.Message, colours.alarm)
	}
}

// marked is what a mark underlines: the word at its column, or else the code of its line.
func (e *Editor) marked(mark Mark) text.Span {
	start, end := text.Place{Line: mark.Line - 1}, e.buffer.LineEnd(mark.Line-1)
	if mark.Column == 0 {
		return text.Between(e.buffer.Home(start), end)
	}
	for column := 1; column < mark.Column && start != end; column++ {
		start = e.buffer.Right(start)
	}
	return text.Between(start, e.buffer.Word(start).To)
}

// paintCaret draws a caret that does not blink, because each blink would repaint the window.
func (v *view) paintCaret(colours *palette) {
	e := v.editor
	for _, bracket := range e.bracketPair() {
		v.painter.Outline(v.box(text.Between(bracket, e.buffer.Right(bracket))), colours.faint)
	}
	caret := v.box(text.Between(e.caret, e.caret))
	caret.X, caret.Width = caret.X-1, 2
	v.painter.Fill(caret, colours.text)
}

// bracketPair is the bracket beside the caret and its partner, if it has one.
func (e *Editor) bracketPair() []text.Place {
	for _, bracket := range []text.Place{e.buffer.Left(e.caret), e.caret} {
		if partner, ok := e.syntax.Partner(bracket); ok {
			return []text.Place{bracket, partner}
		}
	}
	return nil
}
