package form

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/runtime/content"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// A problem takes no room among the lines, since one that came or went would move the fields under the pointer.
// Its line is outlined, and its words float under that line while the pointer is on the label or the field is typed in.
// Otherwise they stand at the form's foot, with any buttons that put it right.

// attachProblems gives each problem to the line that is nearest above its path.
func (f *Form) attachProblems() {
	nearest := map[content.Path]*line{}
	for _, l := range slices.Backward(f.lines) {
		nearest[l.path] = l
		for _, c := range l.cells {
			nearest[c.path] = l
		}
	}
	for _, problem := range f.env.Problems() {
		for path := problem.Path; f.path.Contains(path) && path != content.Root; path = path.Parent() {
			l := nearest[path]
			if l != nil && (path != f.path || path == problem.Path) {
				if l.problem == "" {
					l.problem, l.warning = f.env.Tr.Message(problem.Message), problem.Severity == content.Warning
				}
				break
			}
		}
	}
}

func (l *line) problemColor() fyne.ThemeColorName {
	if l.warning {
		return theme.ColorNameWarning
	}
	return theme.ColorNameError
}

func (l *line) holds(o fyne.Focusable) bool {
	return slices.ContainsFunc(l.cells, func(c cell) bool {
		field, ok := c.object.(fyne.Focusable)
		return ok && field == o
	})
}

// footNote is a problem's words where they stand apart from its line.
func (l *line) footNote() string {
	if l.label == nil || l.label.text == "" {
		return l.problem
	}
	return l.label.text + ": " + l.problem
}

// typedIn is the line whose problem floats because its field has the keyboard, or nil. One with buttons never floats.
func (f *Form) typedIn() *line {
	focused := f.env.Window.Canvas().Focused()
	if _, isChooser := focused.(*Chooser); isChooser || f.bare {
		return nil
	}
	for _, l := range f.lines {
		if l.problem != "" && l.fixes == nil && l.holds(focused) {
			return l
		}
	}
	return nil
}

// drawProblems outlines the lines that have one, and returns the height of the foot, which starts where the lines end.
// A short foot stays in view while the form scrolls.
func (r *renderer) drawProblems(end fyne.Position, right float32) (height float32) {
	f, width := r.form, right-end.X
	floating := f.typedIn()
	var listed []*line
	for _, l := range f.lines {
		if l.problem != "" && l.box.H > 0 && !f.bare {
			outline := r.Rectangle(l.box.Grow(1), color.Transparent)
			outline.StrokeColor, outline.StrokeWidth, outline.CornerRadius = r.Color(l.problemColor()), 1, gap
		}
		if l.problem != "" && l != floating && (f.hasRoomAtFoot() || f.unfolded[l.path]) {
			listed = append(listed, l)
			height += gap + faint.heightOf(l.footNote(), width) + float32(min(len(l.fixes), 1))*rowHeight()
		}
	}
	at := end
	if top, bottom := f.inView(); f.Scroll != nil && height > 0 && height < (bottom-top)/3 && at.Y+height > bottom {
		at.Y = bottom - height
		r.Rectangle(paint.Rect(0, at.Y, right+margin, height), r.Color(theme.ColorNameOverlayBackground))
	}
	for _, l := range listed {
		faint.draw(r.Scene, paint.Rect(at.X, at.Y+gap, width, 0), l.footNote(), l.problemColor())
		at.Y += gap + faint.heightOf(l.footNote(), width)
		if l.fixes != nil {
			at.Y += r.placeRow(l.fixes, at, 0, rowHeight())
		}
	}
	return height
}

// hasRoomAtFoot is false of a form with other things under it, which a foot would move.
func (f *Form) hasRoomAtFoot() bool {
	if f.Scroll == nil {
		return f.bare
	}
	column, ok := f.Scroll.Content.(*fyne.Container)
	return !ok || column.Objects[len(column.Objects)-1] == f
}

// inView is the part of the form's height that its scroller shows.
func (f *Form) inView() (top, bottom float32) {
	if f.Scroll == nil {
		return 0, f.Size().Height
	}
	top = f.Scroll.Offset.Y
	if f.Scroll.Content != f {
		top -= f.Position().Y
	}
	return top, top + f.Scroll.Size().Height
}

func (f *Form) followScroll(fyne.Position) {
	if slices.ContainsFunc(f.lines, func(l *line) bool { return l.problem != "" }) {
		f.BaseWidget.Refresh()
	}
}

// drawNote floats the problem or the help of what the pointer is on, or else the problem of the field being typed in.
func (f *Form) drawNote(s *controls.Scene) {
	if f.help == "" {
		if l := f.typedIn(); l != nil {
			f.float(s, l.box, l.problem, l.problemColor())
		}
		return
	}
	words, border := f.help, theme.ColorNamePrimary
	if i := slices.IndexFunc(f.lines, func(l *line) bool { return l.problem != "" && l.label == f.helpAbout }); i >= 0 {
		words, border = f.lines[i].problem, f.lines[i].problemColor()
	}
	at, size := f.helpAbout.Position(), f.helpAbout.Size()
	f.float(s, paint.Rect(at.X, at.Y, size.Width, size.Height), words, border)
}
