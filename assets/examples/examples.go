// Package examples embeds the projects that ship with the program. The
// catalogue words example.ID and example.ID.help for each.
package examples

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

// ID is an example's file name without its extension.
type ID string

// The examples that the program itself relies on.
const (
	Starter   ID = "starter"
	Empty     ID = "empty"
	Classroom ID = "classroom"
)

const extension = ".playbench.json"

//go:embed *.playbench.json
var files embed.FS

// OtherTexts is a JSON list of texts that the program puts or once put into projects, and that neither the
// catalogue nor the examples are sure to hold. Add an example's text here when it is reworded or removed.
//
//go:embed other-texts.json
var OtherTexts []byte

// All lists the examples, the starter and the empty project first.
func All() []ID {
	ids := []ID{Starter, Empty}
	names, _ := fs.Glob(files, "*"+extension) // The pattern is valid.
	for _, name := range names {
		if id := ID(strings.TrimSuffix(name, extension)); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Bundle returns an example's file.
func Bundle(id ID) ([]byte, error) { return files.ReadFile(string(id) + extension) }
