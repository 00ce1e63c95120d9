package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// pair is a colour in the light shade and in the dark.
type pair struct{ light, dark color.Color }

// colors replaces those of Fyne's colours that are too faint to read or to tell apart.
func colors() map[fyne.ThemeColorName]pair {
	return map[fyne.ThemeColorName]pair{
		theme.ColorNameForeground:        {ink(0x24), ink(0xf3)},
		theme.ColorNamePlaceHolder:       {rgb(0x5c5f66), rgb(0xb2b2b2)},
		theme.ColorNameDisabled:          {rgb(0x8e9197), rgb(0x7c7e84)},
		theme.ColorNamePrimary:           {rgb(0x2166e8), rgb(0x2a6cee)},
		theme.ColorNameSuccess:           {rgb(0x17752f), rgb(0x56cc74)},
		theme.ColorNameWarning:           {rgb(0x9c5700), rgb(0xffa629)},
		theme.ColorNameError:             {rgb(0xc5222b), rgb(0xff7167)},
		theme.ColorNameButton:            {rgb(0xe8eaee), rgb(0x303238)},
		theme.ColorNameInputBackground:   {rgb(0xf4f5f7), rgb(0x26272b)},
		theme.ColorNameInputBorder:       {rgb(0x9da1aa), rgb(0x74767d)},
		theme.ColorNameSeparator:         {rgb(0xdcdee3), rgb(0x36373c)},
		theme.ColorNameOverlayBackground: {rgb(0xffffff), rgb(0x1f2024)},
		theme.ColorNameScrollBar:         {color.NRGBA{A: 0x5c}, color.NRGBA{0xff, 0xff, 0xff, 0x5c}},
		// Dividers are drawn in this one too.
		theme.ColorNameShadow: {color.NRGBA{0x10, 0x18, 0x30, 0x24}, color.NRGBA{A: 0x99}},
	}
}

// ink is a grey that is opaque to eight bits. Fyne draws a menu's shortcuts in the low
// byte of 95% of the text's alpha, which for a wholly opaque colour is too faint to read.
func ink(grey uint16) color.Color {
	return color.RGBA64{R: grey * 0x101, G: grey * 0x101, B: grey * 0x101, A: 0xff80}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16 & 0xff), uint8(hex >> 8 & 0xff), uint8(hex & 0xff), 0xff}
}

// InkOn is the colour, near black or white, that reads best on a background.
func InkOn(background color.Color) color.Color {
	if color.GrayModel.Convert(background).(color.Gray).Y > 128 {
		return rgb(0x16171b)
	}
	return color.White
}
