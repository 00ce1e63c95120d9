package disk

import (
	"cmp"
	"io/fs"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// maxStoredBytes is the most that is read under one name.
const maxStoredBytes = 16 << 20

// Store keeps what a game remembers between launches, such as saves and settings: in the
// user's folder, or on the web in the browser. A name is fit for a file, such as "save-1.json".
type Store interface {
	// Read returns [fs.ErrNotExist] for a name that was never written.
	Read(name string) ([]byte, error)
	// Write replaces the data all at once, or leaves it as it was.
	Write(name string, data []byte) error
}

// gameName tells one game's data from another's. It is the same in every language.
func gameName(p *content.Project) string {
	return content.IDFrom(cmp.Or(p.Game.SaveName, p.Title.In(locale.English)), func(string) bool { return false })
}

// MemoryStore is a store that lasts as long as the program.
type MemoryStore map[string][]byte

// Read returns what was written under a name.
func (m MemoryStore) Read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

// Write keeps a copy of the data.
func (m MemoryStore) Write(name string, data []byte) error {
	m[name] = slices.Clone(data)
	return nil
}
