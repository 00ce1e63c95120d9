package controls

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Row is what one row shows. All but Text may be left out.
type Row struct {
	Text string
	// Note follows the text, more faintly.
	Note string
	// Keys is a shortcut, at the row's right.
	Keys     string
	Bold     bool
	Selected bool
	Indent   int
	// InTree leaves room before the row for Toggle, the arrow that folds it.
	InTree bool
	Toggle fyne.Resource
	// Icon or Picture comes before the text.
	Icon    fyne.Resource
	Picture image.Image
	// Button is at the row's end.
	Button fyne.Resource
}

// RowPart is the part of a row that was clicked.
type RowPart int

// The parts of a row.
const (
	RowBody RowPart = iota
	RowToggle
	RowButton
)

// RowList is a dense list of one-line rows, for trees, logs and file lists. Its owner
// describes them on demand, so only the rows in view cost anything.
type RowList struct {
	widget.List
	// OnTapped and OnMenu are a left and a right click. Either may be nil.
	OnTapped func(row int, part RowPart)
	OnMenu   func(row int, at fyne.Position)
}

// NewRowList returns a list of count rows. Refresh it when they change.
func NewRowList(count func() int, describe func(row int) Row) *RowList {
	l := &RowList{}
	l.Length = count
	l.HideSeparators = true
	l.CreateItem = func() fyne.CanvasObject { return newRowWidget(l) }
	l.UpdateItem = func(i widget.ListItemID, o fyne.CanvasObject) {
		if i < count() {
			w := o.(*rowWidget)
			w.index = i
			Change(&w.row, describe(i), w.Refresh)
		}
	}
	// The keyboard selects; the owner, not the list, says which row is marked.
	l.OnSelected = func(i widget.ListItemID) {
		l.UnselectAll()
		l.tap(i, RowBody)
	}
	l.ExtendBaseWidget(l)
	return l
}

// TickIcon is the icon of a row that is ticked or not, as a check box shows it.
func TickIcon(on bool) fyne.Resource {
	if on {
		return theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())
	}
	return theme.CheckButtonIcon()
}

// RowPitch is the height that each row takes.
func RowPitch() float32 { return rowHeight + theme.Padding() }

func (l *RowList) tap(row int, part RowPart) {
	if l.OnTapped != nil && row < l.Length() {
		l.OnTapped(row, part)
	}
}

// ScrollToTop may be called before the list is shown, when Fyne's own would panic.
func (l *RowList) ScrollToTop() {
	l.MinSize() // This makes the scroller.
	l.List.ScrollToTop()
}

// ScrollToBottom may be called before the list is shown, like [RowList.ScrollToTop].
func (l *RowList) ScrollToBottom() {
	l.MinSize()
	l.List.ScrollToBottom()
}
