package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
)

// Offer shows an option as the chosen one, and has a click list the options. It draws again only if it shows something else.
func (c *Chooser) Offer(env *pane.Env, shown Option, options func() []Option, chosen func(value string)) {
	c.open = func() { Choose(env, Below(c), options(), shown.Value, chosen) }
	if shown.Label != c.text || shown.Picture != c.picture {
		c.Display(shown.Label, shown.Picture, c.open)
	}
}

// NewMenuButton returns a button that opens a menu or a picker below itself. A drop-down arrow goes after the text.
func NewMenuButton(text string, icon fyne.Resource, open func(at fyne.Position)) *widget.Button {
	button := widget.NewButtonWithIcon(text, icon, nil)
	if icon != nil && icon.Name() == theme.MenuDropDownIcon().Name() {
		button.IconPlacement = widget.ButtonIconTrailingText
	}
	button.OnTapped = func() { open(Below(button)) }
	return button
}
