package foreignmap

import (
	"cmp"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Absolute leaves a path as it is if the working folder is gone.
func Absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return cmp.Or(whole, path)
}

// Resolve is the path of a file that the one at from names. Of a file on
// another computer it keeps the name alone, because to open it would sign in there.
func Resolve(from, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if strings.HasPrefix(filepath.ToSlash(name), "//") || strings.HasPrefix(filepath.ToSlash(name), "/??/") {
		name = filepath.Base(name)
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(filepath.Dir(from), name)
}

// Stem is a file's name without its folder and extension. It is composed,
// because macOS spells Hangul names letter by letter.
func Stem(path string) string {
	return norm.NFC.String(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// Extension is how a file's name ends, in lower case.
func Extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// LDtkProjectOf is the project that an LDtk level's file belongs to, which is named after its folder.
// Any other path stays as it is.
func LDtkProjectOf(path string) string {
	if Extension(path) == ".ldtkl" {
		return filepath.Dir(path) + ".ldtk"
	}
	return path
}
