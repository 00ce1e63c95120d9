package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/paint"
)

// pair is a colour in the light shade and in the dark.
type pair struct{ light, dark color.Color }

// colors replaces those of Fyne's colours that are too faint to read or to tell apart.
func colors() map[fyne.ThemeColorName]pair {
	return map[fyne.ThemeColorName]pair{
		theme.ColorNameForeground:        {textGrey(0x24), textGrey(0xf3)},
		theme.ColorNamePlaceHolder:       {paint.RGB(0x5c5f66), paint.RGB(0xb2b2b2)},
		theme.ColorNameDisabled:          {paint.RGB(0x8e9197), paint.RGB(0x7c7e84)},
		theme.ColorNamePrimary:           {paint.RGB(0x2166e8), paint.RGB(0x2a6cee)},
		theme.ColorNameSuccess:           {paint.RGB(0x17752f), paint.RGB(0x56cc74)},
		theme.ColorNameWarning:           {paint.RGB(0x9c5700), paint.RGB(0xffa629)},
		theme.ColorNameError:             {paint.RGB(0xc5222b), paint.RGB(0xff7167)},
		theme.ColorNameButton:            {paint.RGB(0xe8eaee), paint.RGB(0x303238)},
		theme.ColorNameInputBackground:   {paint.RGB(0xf4f5f7), paint.RGB(0x26272b)},
		theme.ColorNameInputBorder:       {paint.RGB(0x9da1aa), paint.RGB(0x74767d)},
		theme.ColorNameSeparator:         {paint.RGB(0xdcdee3), paint.RGB(0x36373c)},
		theme.ColorNameOverlayBackground: {paint.RGB(0xffffff), paint.RGB(0x1f2024)},
		theme.ColorNameScrollBar:         {color.NRGBA{A: 0x5c}, color.NRGBA{0xff, 0xff, 0xff, 0x5c}},
		// Dividers are drawn in this one too.
		theme.ColorNameShadow: {color.NRGBA{0x10, 0x18, 0x30, 0x24}, color.NRGBA{A: 0x99}},
	}
}

// textGrey is a grey that is opaque to eight bits. Fyne draws a menu's shortcuts in the low
// byte of 95% of the text's alpha, which for a wholly opaque colour is too faint to read.
func textGrey(grey uint16) color.Color {
	return color.RGBA64{R: grey * 0x101, G: grey * 0x101, B: grey * 0x101, A: 0xff80}
}

// IsDark reports whether a colour is nearer to black than to white.
func IsDark(c color.Color) bool { return color.GrayModel.Convert(c).(color.Gray).Y <= 128 }

// TextColorOn is the colour, near black or white, that reads best on a background.
func TextColorOn(background color.Color) color.Color {
	if IsDark(background) {
		return color.White
	}
	return paint.RGB(0x16171b)
}
