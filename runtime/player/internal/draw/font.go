package draw

import (
	"bytes"
	"runtime"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"playbench/assets/fonts"
	"playbench/runtime/content"
)

// The bold font would be a tenth of a web game's download, so there the regular
// one is drawn twice instead, and the linker leaves the bold one out.
const hasBoldFont = runtime.GOOS != "js"

var regularFont = sync.OnceValue(func() *text.GoTextFaceSource { return parseFont(fonts.Regular()) })

var boldFont = sync.OnceValue(func() *text.GoTextFaceSource {
	if hasBoldFont {
		return parseFont(fonts.Bold())
	}
	return regularFont()
})

// parseFont panics on an error, as the fonts are embedded.
func parseFont(file []byte) *text.GoTextFaceSource {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(file))
	if err != nil {
		panic(err)
	}
	return source
}

// Font is an author's typeface. The built-in one, which is nil, supplies the letters that it lacks.
type Font struct{ source *text.GoTextFaceSource }

// openFont returns nil for a file that is no font.
func openFont(file content.File) *Font {
	source, err := text.NewGoTextFaceSource(strings.NewReader(string(file)))
	if err != nil {
		return nil
	}
	return &Font{source}
}

// hasBold is false if bold text is to be drawn twice.
func (f *Font) hasBold() bool { return f == nil && hasBoldFont }

func (f *Font) face(size float64, bold bool) text.Face {
	if bold && f.hasBold() {
		return &text.GoTextFace{Source: boldFont(), Size: size}
	}
	builtIn := &text.GoTextFace{Source: regularFont(), Size: size}
	if f == nil {
		return builtIn
	}
	both, _ := text.NewMultiFace(&text.GoTextFace{Source: f.source, Size: size}, builtIn) // Both run left to right.
	return both
}

// lift is how far up a line must go for its baseline to be that of the built-in font.
func (f *Font) lift(size float64) float64 {
	if f == nil {
		return 0
	}
	return f.face(size, false).Metrics().HAscent - (*Font)(nil).face(size, false).Metrics().HAscent
}
