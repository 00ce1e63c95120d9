package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/assets/fonts"
)

// Shade chooses between the light and the dark colours.
type Shade string

// The shades.
const (
	SystemShade Shade = ""
	LightShade  Shade = "light"
	DarkShade   Shade = "dark"
)

type look struct {
	fyne.Theme
	shade                    Shade
	colors                   map[fyne.ThemeColorName]pair
	icons                    map[fyne.ThemeIconName]fyne.Resource
	regular, bold, monospace fyne.Resource
}

// NewTheme returns the theme in a shade.
func NewTheme(shade Shade) fyne.Theme {
	return &look{
		Theme: theme.DefaultTheme(), shade: shade, colors: colors(), icons: icons(),
		regular:   fyne.NewStaticResource("Pretendard-Regular.otf", fonts.Regular()),
		bold:      fyne.NewStaticResource("Pretendard-Bold.otf", fonts.Bold()),
		monospace: fyne.NewStaticResource("D2Coding.ttf", fonts.Monospace()),
	}
}

func (l *look) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch l.shade {
	case LightShade:
		variant = theme.VariantLight
	case DarkShade:
		variant = theme.VariantDark
	default:
	}
	if c, own := l.colors[name]; own && variant == theme.VariantLight {
		return c.light
	} else if own {
		return c.dark
	}
	return l.Theme.Color(name, variant)
}

func (l *look) Icon(name fyne.ThemeIconName) fyne.Resource {
	if icon, own := l.icons[name]; own {
		return icon
	}
	return l.Theme.Icon(name)
}

func (l *look) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return l.Theme.Font(style)
	case style.Monospace:
		return l.monospace
	case style.Bold:
		return l.bold
	default:
		return l.regular
	}
}

func (l *look) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameSubHeadingText:
		return 15
	case theme.SizeNameHeadingText:
		return 19
	case theme.SizeNamePadding:
		return 3
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInlineIcon:
		return 16
	case theme.SizeNameScrollBar:
		return 10
	default:
		return l.Theme.Size(name)
	}
}
