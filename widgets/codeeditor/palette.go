package codeeditor

import (
	"image/color"

	"fyne.io/fyne/v2/theme"

	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

// palette is the colors of one picture. Those that lie behind text are translucent.
type palette struct {
	background, gutter, text, faint       color.Color
	caretLine, selection, match           color.Color
	waitingLine, suspendedLine, errorLine color.Color
	waiting, fault                        color.Color
	tokens                                [tokenKinds]color.Color
}

// palette goes by the theme's background, which is right also when a theme ignores the system's variant.
func (v *view) palette() *palette {
	onDark := controls.IsDark(theme.ColorForWidget(theme.ColorNameBackground, v))
	pick := func(light, dark uint32) color.Color {
		if onDark {
			return paint.RGB(dark)
		}
		return paint.RGB(light)
	}
	shade := func(rgb uint32, alpha uint8) color.Color { return paint.Faded(paint.RGB(rgb), alpha) }
	text := pick(0x1f2430, 0xdde1e8)
	return &palette{
		background: pick(0xffffff, 0x15171c), gutter: pick(0xf0f2f5, 0x20232a),
		text: text, faint: pick(0x79818f, 0x7d8594),
		caretLine: shade(0x8090b0, 0x18), selection: shade(0x3d8bff, 0x55), match: shade(0xff9d2e, 0x55),
		waitingLine: shade(0xffd21f, 0x50), suspendedLine: shade(0xffd21f, 0x1c), errorLine: shade(0xff4040, 0x20),
		waiting: pick(0xb57900, 0xffd21f), fault: pick(0xd01f2e, 0xff7078),
		tokens: [...]color.Color{
			plainToken:   text,
			keywordToken: pick(0x8a23b8, 0xd49bf5),
			numberToken:  pick(0x0b62c4, 0x7cc0ff),
			stringToken:  pick(0xb0430e, 0xf0ac7c),
			commentToken: pick(0x2f7d3b, 0x7fb583),
			callToken:    pick(0x00707a, 0x62d6cf),
			bracketToken: text,
		},
	}
}
