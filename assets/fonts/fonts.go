// Package fonts embeds the typefaces of the editor and the games. Each has
// Latin and all 11,172 Hangul syllables, and is under the SIL Open Font
// License, whose text lies beside it.
//
// The Pretendard 1.3.9 files are as published. D2Coding 1.3.2 is the regular
// face without ligatures, taken whole out of the published collection, because
// Fyne cannot load a collection. None is subset: the licence would then
// require another name.
//
// Callers share the returned bytes and must not change them.
package fonts

import _ "embed" // For go:embed.

// Each font has a variable of its own, so that the linker leaves out of a
// program the fonts that it never asks for.
var (
	//go:embed Pretendard-Regular.otf
	regular []byte
	//go:embed Pretendard-Bold.otf
	bold []byte
	//go:embed D2Coding-Regular.ttf
	monospace []byte
)

// Regular returns Pretendard Regular as an OpenType file.
func Regular() []byte { return regular }

// Bold returns Pretendard Bold as an OpenType file.
func Bold() []byte { return bold }

// Monospace returns D2Coding as a TrueType file. A Hangul syllable is exactly
// two columns wide in it.
func Monospace() []byte { return monospace }
