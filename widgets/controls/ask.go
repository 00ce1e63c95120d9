package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// DialogWidth is the width of a question's text.
const DialogWidth = 460

// tallestDialog is the height past which a question's text scrolls.
const tallestDialog = 320

// Choice is a button. Every choice closes the question.
type Choice struct {
	Label string
	// Main marks the expected answer, and Danger one that loses something.
	Main, Danger bool
	// Cancel marks the answer that Escape gives. Without one, Escape leaves the question unanswered.
	Cancel bool
	// Run may be nil.
	Run func()
}

// DialogText is a question's wording, wrapped to [DialogWidth].
func DialogText(text string) fyne.CanvasObject {
	label := &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
	label.ExtendBaseWidget(label) // Until then, Resize would not wrap the text.
	label.Resize(fyne.NewSize(DialogWidth, 0))
	height := min(label.MinSize().Height, tallestDialog)
	return container.NewGridWrap(fyne.NewSize(DialogWidth, height), container.NewVScroll(label))
}

// Ask asks, and returns a function that closes the question unanswered.
func Ask(window fyne.Window, title string, body fyne.CanvasObject, choices ...Choice) (hide func()) {
	d := NewDialog(window, title, body)
	var buttons []fyne.CanvasObject
	for _, choice := range choices {
		b := newButton(choice, d)
		if choice.Cancel {
			d.onEscape = choice.Run
		}
		buttons = append(buttons, b)
		if choice.Main {
			defer window.Canvas().Focus(b) // It can have the keyboard only once the dialog is open.
		}
	}
	d.SetButtons(nil, buttons...)
	d.Open()
	return d.Close
}

// button also answers to Enter and Escape.
type button struct {
	widget.Button
	dialog *Dialog
}

func newButton(choice Choice, d *Dialog) *button {
	b := &button{dialog: d}
	b.Text = choice.Label
	b.OnTapped = func() {
		d.Close()
		if choice.Run != nil {
			choice.Run()
		}
	}
	if choice.Main {
		b.Importance = widget.HighImportance
	} else if choice.Danger {
		b.Importance = widget.DangerImportance
	}
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.OnTapped()
	case fyne.KeyEscape:
		b.dialog.escape()
	}
}
