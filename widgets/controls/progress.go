package controls

import "fyne.io/fyne/v2/widget"

// NewProgressBar returns a bar without words, which Fyne would write in white on pale blue.
func NewProgressBar() *widget.ProgressBar {
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" }
	return bar
}
