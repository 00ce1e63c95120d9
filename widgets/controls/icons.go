package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// icons replaces the outlines of an empty check box and radio button, which at this theme's size are under a pixel wide.
func icons() map[fyne.ThemeIconName]fyne.Resource {
	drawn := func(name, path string) fyne.Resource {
		svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
		return theme.NewThemedResource(fyne.NewStaticResource(name, []byte(svg)))
	}
	return map[fyne.ThemeIconName]fyne.Resource{
		theme.IconNameCheckButton: drawn("bold-box.svg", "M3 3H21V21H3Z M5 5V19H19V5Z"),
		theme.IconNameRadioButton: drawn("bold-ring.svg",
			"M12 2C17.52 2 22 6.48 22 12S17.52 22 12 22 2 17.52 2 12 6.48 2 12 2Z "+
				"M12 4C7.58 4 4 7.58 4 12S7.58 20 12 20 20 16.42 20 12 16.42 4 12 4Z"),
	}
}
