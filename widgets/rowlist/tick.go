package rowlist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Tick is the icon of a row that is ticked or not, as a check box shows it.
func Tick(on bool) fyne.Resource {
	if on {
		return theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())
	}
	return theme.CheckButtonIcon()
}
