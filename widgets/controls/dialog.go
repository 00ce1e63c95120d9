package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	dialogMargin = 10
	buttonWidth  = 80 // at least, so that OK is no smaller a target than Cancel
)

// Dialog is the frame of every dialog: a title, a body, and buttons at the
// right. Use it directly where a button may leave it open, and otherwise [Ask].
type Dialog struct {
	widget.BaseWidget
	// OnClosed, unless nil, is called once however the dialog closes.
	OnClosed func()

	popUp    *widget.PopUp
	content  *fyne.Container
	foot     *fyne.Container
	onEscape func()
}

// NewDialog returns a dialog that is not yet open.
func NewDialog(window fyne.Window, title string, body fyne.CanvasObject) *Dialog {
	d := &Dialog{foot: container.New(layout.NewCustomPaddedHBoxLayout(2 * theme.Padding()))}
	heading := widget.NewLabelWithStyle(title, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
	heading.SizeName, heading.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	d.content = container.New(layout.NewCustomPaddedLayout(dialogMargin/2, dialogMargin, dialogMargin, dialogMargin),
		container.NewBorder(heading, container.New(layout.NewCustomPaddedLayout(dialogMargin, 0, 0, 0), d.foot), nil, nil, body))
	d.ExtendBaseWidget(d)
	d.popUp = widget.NewModalPopUp(d, window.Canvas())
	return d
}

// SetButtons puts the answers at the right, the expected one last. An aside, unless nil, stands at the left.
func (d *Dialog) SetButtons(aside fyne.CanvasObject, answers ...fyne.CanvasObject) {
	d.foot.Objects = nil
	if aside != nil {
		d.foot.Add(aside)
	}
	d.foot.Add(layout.NewSpacer())
	for _, answer := range answers {
		leastWidth := canvas.NewRectangle(color.Transparent)
		leastWidth.SetMinSize(fyne.NewSize(buttonWidth, 0))
		d.foot.Add(container.NewStack(leastWidth, answer))
	}
}

// Open shows the dialog. Escape closes it, also while nothing has the keyboard,
// as after a click on its margin.
func (d *Dialog) Open() {
	d.popUp.Canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		if top, ok := d.popUp.Canvas.Overlays().Top().(*widget.PopUp); ok && event.Name == fyne.KeyEscape {
			if front, ok := top.Content.(*Dialog); ok {
				front.escape()
			}
		}
	})
	d.popUp.Show()
}

// OpenAtSize is [Dialog.Open] for a body that takes what room it is given.
func (d *Dialog) OpenAtSize(size fyne.Size) {
	d.popUp.Resize(size.Min(d.popUp.Canvas.Size()))
	d.Open()
}

// Close closes the dialog, if it is open.
func (d *Dialog) Close() {
	d.popUp.Hide()
	if closed := d.OnClosed; closed != nil {
		d.OnClosed = nil
		closed()
	}
}

func (d *Dialog) escape() {
	d.Close()
	if d.onEscape != nil {
		d.onEscape()
	}
}

// CreateRenderer implements [fyne.Widget].
func (d *Dialog) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(d.content) }
