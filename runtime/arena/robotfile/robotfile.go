// Package robotfile reads robots' .js files as people really save them, and
// finds the submissions in a folder.
package robotfile

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Extension ends the name of a robot's file.
const Extension = ".js"

// Is reports whether a file's name is that of a robot.
func Is(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Read returns a file's code as UTF-8 with \n line ends.
func Read(path string) (string, error) { return readScript(path, fileOnDisk(path)) }

func readScript(path string, read reader) (string, error) {
	data, err := read(content.MaxScriptBytes)
	if err != nil {
		return "", err
	}
	source, err := Decode(data)
	return source, locale.ErrorAt(path, err)
}

// Decode returns the code in a file's bytes, and refuses more than a robot may have.
func Decode(data []byte) (string, error) {
	source, _ := locale.DecodeText(data) // What cannot be read is harmless in a comment, and a syntax error elsewhere.
	if len(source) > content.MaxScriptBytes {
		return "", content.ErrScriptTooLarge()
	}
	return string(source), nil
}

// displayed is a path as it is shown. macOS stores Hangul as separate letters,
// and a zip from Windows unpacks to names in the Korean Windows encoding.
func displayed(path string) string {
	text, _ := locale.DecodeText([]byte(filepath.ToSlash(path)))
	return norm.NFC.String(string(text))
}

func withoutExtension(path string) string {
	if stem := strings.TrimSuffix(path, filepath.Ext(path)); Is(path) && stem != "" {
		return stem
	}
	return path
}

// Name is the name of the robot in a file.
func Name(path string) string { return withoutExtension(displayed(filepath.Base(path))) }

// Entrants reads files as robots named after them. Files of one name are told
// apart by their folders, and then by number.
func Entrants(paths []string) ([]arena.Entrant, error) {
	entrants := make([]arena.Entrant, len(paths))
	uses := map[string]int{}
	for i, path := range paths {
		source, err := Read(path)
		if err != nil {
			return nil, err
		}
		name := Name(path)
		if slices.ContainsFunc(paths, func(other string) bool { return other != path && Name(other) == Name(path) }) {
			name = withoutExtension(displayed(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path))))
		}
		uses[name]++
		if uses[name] > 1 {
			name += " (" + strconv.Itoa(uses[name]) + ")"
		}
		entrants[i] = arena.Entrant{Name: name, File: displayed(path), Source: source}
	}
	return entrants, nil
}
