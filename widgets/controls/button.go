package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// NewPrimaryButton returns the button for the main thing to do on a page.
func NewPrimaryButton(text string, icon fyne.Resource, tapped func()) *widget.Button {
	return &widget.Button{Text: text, Icon: icon, Importance: widget.HighImportance, OnTapped: tapped}
}
