// Package robotfile reads robots' .js files as people really save them, and
// finds the submissions in a folder.
package robotfile

import (
	"bytes"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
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
	source := Decode(data)
	if len(source) > content.MaxScriptBytes {
		return "", locale.At(path, content.ErrScriptTooLarge())
	}
	return source, nil
}

// Decode takes UTF-8, UTF-16 with a byte-order mark, or the Korean Windows
// encoding. Bytes that are none of these become U+FFFD, which is harmless in a
// comment and a syntax error elsewhere.
func Decode(data []byte) string {
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		// The decoders replace what they cannot read, and never fail.
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text(strings.TrimPrefix(string(data), "\ufeff")))
}

func text(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	if decoded, _ := korean.EUCKR.NewDecoder().String(raw); !strings.ContainsRune(decoded, utf8.RuneError) {
		return decoded
	}
	return strings.ToValidUTF8(raw, string(utf8.RuneError))
}

// displayed is a path as it is shown. macOS stores Hangul as separate letters,
// and a zip from Windows unpacks to names in the Korean Windows encoding.
func displayed(path string) string { return norm.NFC.String(text(filepath.ToSlash(path))) }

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
		if uses[name]++; uses[name] > 1 {
			name += " (" + strconv.Itoa(uses[name]) + ")"
		}
		entrants[i] = arena.Entrant{Name: name, File: displayed(path), Source: source}
	}
	return entrants, nil
}
