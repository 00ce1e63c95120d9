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

type editorTheme struct {
	fyne.Theme
	shade                    Shade
	colors                   map[fyne.ThemeColorName]pair
	icons                    map[fyne.ThemeIconName]fyne.Resource
	sizes                    map[fyne.ThemeSizeName]float32
	regular, bold, monospace fyne.Resource
}

// NewTheme returns the theme in a shade.
func NewTheme(shade Shade) fyne.Theme {
	return &editorTheme{
		Theme: theme.DefaultTheme(), shade: shade, colors: colors(), icons: icons(),
		regular:   fyne.NewStaticResource("Pretendard-Regular.otf", fonts.Regular()),
		bold:      fyne.NewStaticResource("Pretendard-Bold.otf", fonts.Bold()),
		monospace: fyne.NewStaticResource("D2Coding.ttf", fonts.Monospace()),
		sizes: map[fyne.ThemeSizeName]float32{
			theme.SizeNameText: 13, theme.SizeNameSubHeadingText: 15, theme.SizeNameHeadingText: 19,
			theme.SizeNamePadding: 3, theme.SizeNameInnerPadding: 6, theme.SizeNameInlineIcon: 16, theme.SizeNameScrollBar: 10,
		},
	}
}

func (t *editorTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.shade {
	case LightShade:
		variant = theme.VariantLight
	case DarkShade:
		variant = theme.VariantDark
	case SystemShade:
	}
	c, own := t.colors[name]
	if !own {
		return t.Theme.Color(name, variant)
	}
	if variant == theme.VariantLight {
		return c.light
	}
	return c.dark
}

func (t *editorTheme) Icon(name fyne.ThemeIconName) fyne.Resource {
	if icon, own := t.icons[name]; own {
		return icon
	}
	return t.Theme.Icon(name)
}

func (t *editorTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return t.Theme.Font(style)
	case style.Monospace:
		return t.monospace
	case style.Bold:
		return t.bold
	default:
		return t.regular
	}
}

func (t *editorTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, own := t.sizes[name]; own {
		return size
	}
	return t.Theme.Size(name)
}
