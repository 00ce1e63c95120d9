package codeeditor

import "strings"

const indentUnit = "  "

// Snippet is code to insert. The part called Selected is left selected, to be
// typed over. Lines after the first are indented like the line that it goes in.
type Snippet struct{ Before, Selected, After string }

// TypedRune implements fyne.Focusable.
func (e *Editor) TypedRune(r rune) {
	typed, closers := string(r), e.closers
	if rest, ok := strings.CutPrefix(closers, typed); ok && e.stepsOver(closers) {
		e.moveTo(e.selection().To.After(typed), false)
		e.closers = rest
		return
	}
	suggesting := e.suggestions.open()
	if !e.edit(e.selection(), typed) {
		return
	}
	e.closers = closers
	switch {
	case r == '}' || r == ']' || r == ')':
		e.alignCloser()
	case r == '.' || inWord(r) && (suggesting || e.nameIsWorthCompleting()):
		e.suggest()
	}
}

// stepsOver reports whether the closers still follow the caret, with no bracket opened since.
func (e *Editor) stepsOver(closers string) bool {
	end := e.selection().To
	line := e.buffer.lines[end.Line]
	return line[end.Byte:] == closers && strings.Count(line, "(") == strings.Count(line, ")")
}

// alignCloser indents a closing bracket that starts its line like the line that opened it.
func (e *Editor) alignCloser() {
	bracket := e.buffer.Left(e.caret)
	if !isBlank(e.buffer.lines[bracket.Line][:bracket.Byte]) {
		return
	}
	if opener, ok := e.syntax.Partner(bracket); ok {
		e.edit(between(position{Line: bracket.Line}, bracket), indentation(e.buffer.lines[opener.Line]))
		e.moveTo(e.buffer.Right(e.caret), false)
	}
}

func (e *Editor) breakLine() {
	span := e.selection()
	head, tail := e.buffer.lines[span.From.Line][:span.From.Byte], e.buffer.lines[span.To.Line][span.To.Byte:]
	lineBreak := Snippet{Before: "\n"}
	if e.syntax.Opens(span.From) {
		lineBreak.Before += indentUnit
		if code := strings.TrimSpace(tail); code != "" && strings.ContainsAny(code[:1], ")]}") {
			lineBreak.After = "\n"
		}
	}
	if !isBlank(head) {
		span.To.Byte += len(indentation(tail))
	}
	e.insert(span, lineBreak)
}

func (e *Editor) insert(span textRange, s Snippet) {
	newline := "\n" + indentation(e.buffer.lines[span.From.Line][:span.From.Byte])
	before, after := strings.ReplaceAll(s.Before, "\n", newline), strings.ReplaceAll(s.After, "\n", newline)
	if e.edit(span, before+s.Selected+after) {
		start := span.From.After(before)
		e.selectFrom(start, start.After(s.Selected))
		e.closers = after
	}
}

// Insert puts a snippet in the place of the selection, as if the user had.
func (e *Editor) Insert(s Snippet) {
	e.insert(e.selection(), s)
	e.focus()
}

// InsertLine puts a snippet on a line of its own below the caret, or on the caret's line if that is blank.
func (e *Editor) InsertLine(s Snippet) {
	e.moveTo(e.buffer.LineEnd(e.caret.Line), false)
	if !isBlank(e.buffer.lines[e.caret.Line]) {
		e.breakLine()
	}
	e.Insert(s)
}

// erase deletes the selection, or if there is none the text between the caret and a place.
func (e *Editor) erase(to position) {
	if e.anchor != e.caret {
		to = e.anchor
	}
	e.edit(between(e.caret, to), "")
}

func (e *Editor) backspace() {
	to := e.buffer.Left(e.caret)
	if head := e.buffer.lines[e.caret.Line][:e.caret.Byte]; head != "" && strings.Trim(head, " ") == "" {
		to.Byte -= to.Byte % len(indentUnit)
	}
	suggesting, closers := e.suggestions.open(), e.closers
	e.erase(to)
	e.closers = closers
	if suggesting && e.nameIsWorthCompleting() {
		e.suggest()
	}
}

func (e *Editor) tab() {
	switch {
	case e.shift:
		e.rewriteLines(func(line string) string {
			if rest, ok := strings.CutPrefix(line, "\t"); ok {
				return rest
			}
			return line[min(len(indentUnit), len(line)-len(strings.TrimLeft(line, " "))):]
		})
	case e.anchor != e.caret:
		e.rewriteLines(func(line string) string {
			if line == "" {
				return line
			}
			return indentUnit + line
		})
	default:
		e.edit(e.selection(), indentUnit[e.buffer.Column(e.caret)%len(indentUnit):])
	}
}

// toggleComment comments the selected lines out, or back in if all of them are comments.
func (e *Editor) toggleComment() {
	commented := true
	for line := range strings.Lines(e.buffer.Slice(e.selectedLines())) {
		commented = commented && (isBlank(line) || strings.HasPrefix(strings.TrimSpace(line), "//"))
	}
	e.rewriteLines(func(line string) string {
		indent := indentation(line)
		switch code := line[len(indent):]; {
		case isBlank(code):
			return line
		case commented:
			return indent + strings.TrimPrefix(strings.TrimPrefix(code, "//"), " ")
		default:
			return indent + "// " + code
		}
	})
}

// selectedLines is the lines that the selection touches, without the last one's end.
func (e *Editor) selectedLines() textRange {
	span := e.selection()
	if span.To.Byte == 0 && span.To.Line > span.From.Line {
		span.To.Line--
	}
	return between(position{Line: span.From.Line}, e.buffer.LineEnd(span.To.Line))
}

// rewriteLines changes how each selected line starts, and keeps the same code selected.
func (e *Editor) rewriteLines(rewrite func(line string) string) {
	span := e.selectedLines()
	old := strings.Split(e.buffer.Slice(span), "\n")
	lines := make([]string, len(old))
	for i, line := range old {
		lines[i] = rewrite(line)
	}
	moved := func(p position) position {
		if i := p.Line - span.From.Line; i < len(old) && p.Byte > 0 {
			column := columnsOf(old[i][:p.Byte]) + columnsOf(lines[i]) - columnsOf(old[i])
			return e.buffer.Nearest(p.Line, float32(column))
		}
		return p
	}
	anchor, caret := e.anchor, e.caret
	if e.edit(span, strings.Join(lines, "\n")) {
		e.selectFrom(moved(anchor), moved(caret))
	}
}

// moveLines swaps the selected lines with the line below or above.
func (e *Editor) moveLines(down bool) {
	span := e.selectedLines()
	anchor, caret, moving := e.anchor, e.caret, e.buffer.Slice(span)
	var step int
	switch {
	case down && e.selection().To.Line+1 < len(e.buffer.lines):
		step, span.To = 1, e.buffer.LineEnd(span.To.Line+1)
		moving = e.buffer.lines[span.To.Line] + "\n" + moving
	case !down && span.From.Line > 0:
		step, span.From.Line = -1, span.From.Line-1
		moving += "\n" + e.buffer.lines[span.From.Line]
	default:
		return
	}
	if e.edit(span, moving) {
		anchor.Line, caret.Line = anchor.Line+step, caret.Line+step
		e.selectFrom(anchor, caret)
	}
}
