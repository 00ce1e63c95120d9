package codeeditor

import (
	"strings"

	"fyne.io/fyne/v2"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	suggestionRows    = 6
	suggestionColumns = 48
	// lettersToSuggest is how much of a name that follows no dot opens the list unasked.
	lettersToSuggest = 3
)

// Completion is one thing that can be typed.
type Completion struct {
	// Name is matched against what has been typed, and Label is shown in the list.
	Name, Label string
	Help        string
	Snippet     Snippet
}

// suggestions is the open list of completions. It is drawn in the editor's own
// raster, because a pop-up of Fyne's would take the keyboard.
type suggestions struct {
	items       []Completion
	chosen, top int
}

func (s *suggestions) open() bool { return len(s.items) > 0 }

func (s *suggestions) rows() int { return min(len(s.items), suggestionRows) }

func (s *suggestions) choose(i int) {
	s.chosen = (i%len(s.items) + len(s.items)) % len(s.items)
	s.top = max(min(s.top, s.chosen), s.chosen-suggestionRows+1)
}

// nameSoFar splits the line up to the caret at the start of the name being typed.
func (e *Editor) nameSoFar() (before, name string) {
	line, start := e.buffer.lines[e.caret.Line], e.buffer.Word(e.caret).From.Byte
	return line[:start], line[start:e.caret.Byte]
}

func (e *Editor) nameIsWorthCompleting() bool {
	before, name := e.nameSoFar()
	return strings.HasSuffix(before, ".") || len(name) >= lettersToSuggest
}

// suggest opens the list. Names that start with what was typed come first, and
// after a dot those that merely contain it follow.
func (e *Editor) suggest() {
	if e.Complete == nil || e.readOnly || e.syntax.InCommentOrString(e.caret) {
		return
	}
	before, typed := e.nameSoFar()
	var starting, containing []Completion
	for _, c := range e.Complete(before) {
		switch at := strings.Index(strings.ToLower(c.Name), strings.ToLower(typed)); {
		case at == 0:
			starting = append(starting, c)
		case at > 0 && strings.HasSuffix(before, "."):
			containing = append(containing, c)
		}
	}
	e.suggestions = suggestions{items: append(starting, containing...)}
	e.view.redraw()
}

// suggestionKey reports whether the open list took a key.
func (e *Editor) suggestionKey(key fyne.KeyName) bool {
	s := &e.suggestions
	if !s.open() {
		return false
	}
	switch key {
	case fyne.KeyUp:
		s.choose(s.chosen - 1)
	case fyne.KeyDown:
		s.choose(s.chosen + 1)
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyTab:
		e.accept(s.items[s.chosen])
	case fyne.KeyEscape:
		*s = suggestions{}
	default:
		return false
	}
	e.view.redraw()
	return true
}

func (e *Editor) accept(c Completion) {
	word, snippet := e.buffer.Word(e.caret), c.Snippet
	// A name that is being corrected has its arguments or its body already.
	rest := strings.TrimSpace(e.buffer.lines[word.To.Line][word.To.Byte:])
	if strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "= ") {
		if head, _, found := strings.Cut(snippet.Before, c.Name); found {
			snippet = Snippet{Before: head + c.Name}
		}
	}
	e.insert(word, snippet)
}

// suggestionBoxes places the list beside the caret, on the side with room, and the help beyond it.
func (v *view) suggestionBoxes() (list, help paint.Box, helpLines []string) {
	e, cell, size := v.editor, v.cell, v.Size()
	s := &e.suggestions
	helpLines = controls.Wrap(columnsOf, s.items[s.chosen].Help, suggestionColumns-2)
	word := v.box(e.buffer.Word(e.caret))
	list = paint.Box{Y: word.Y + cell.Height, W: suggestionColumns * cell.Width, H: float32(s.rows()) * cell.Height}
	list.X = max(0, min(word.X-cell.Width, size.Width-list.W))
	help = paint.Box{X: list.X, Y: list.Y + list.H, W: list.W, H: float32(len(helpLines)) * cell.Height}
	// The side must not depend on the help's length, or the list would jump as the choice moves.
	below := size.Height - list.Y
	if below < list.H+4*cell.Height && word.Y > below {
		list.Y = word.Y - list.H
		help.Y = list.Y - help.H
	}
	return list, help, helpLines
}

// suggestionAt is the completion at a point of the view.
func (v *view) suggestionAt(at fyne.Position) (int, bool) {
	if s := &v.editor.suggestions; s.open() {
		if list, _, _ := v.suggestionBoxes(); list.Contains(at) {
			return s.top + min(int((at.Y-list.Y)/v.cell.Height), s.rows()-1), true
		}
	}
	return 0, false
}

func (v *view) paintSuggestions(colors *palette) {
	s, p, cell := &v.editor.suggestions, &v.painter, v.cell
	list, help, helpLines := v.suggestionBoxes()
	p.Fill(help, colors.gutter)
	for i, line := range helpLines {
		p.text(help.X, help.Y+float32(i)*cell.Height, 1, line, colors.text)
	}
	p.Fill(list, colors.background)
	for row := range s.rows() {
		y := list.Y + float32(row)*cell.Height
		if s.top+row == s.chosen {
			p.Fill(paint.Box{X: list.X, Y: y, W: list.W, H: cell.Height}, colors.selection)
		}
		p.text(list.X, y, 1, s.items[s.top+row].Label, colors.text)
	}
	if len(s.items) > suggestionRows {
		share := list.H / float32(len(s.items))
		p.Fill(paint.Rect(list.Right()-5, list.Y+float32(s.top)*share, 3, suggestionRows*share), colors.faint)
	}
	p.Outline(list.Union(help), colors.faint)
}
