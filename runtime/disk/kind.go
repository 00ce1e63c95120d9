package disk

import (
	"bytes"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// largestOutput is the size of the largest replay. No other output comes near it.
const largestOutput = 2 * content.MaxBundleBytes

// Kind is a kind of output. An output replaces only a file of its own kind, whatever that file is called.
type Kind struct {
	// Name completes "the file is not …".
	Name locale.ID
	// Is tells the kind from a file's contents.
	Is func(data []byte) bool
}

// Check says why a file of this kind cannot be written at a path, or returns nil.
// A long command calls it before it starts.
func (k Kind) Check(path string) error {
	old, err := replaceable(path)
	if old == nil {
		return err
	}
	if old.Size() <= largestOutput {
		data, err := Read(path, largestOutput)
		if err != nil || len(bytes.TrimSpace(data)) == 0 || k.Is(data) {
			return err
		}
	}
	return locale.At(path, locale.M("disk.other-kind", locale.Nested("Kind", locale.M(k.Name))))
}

// Write is [Write] for a path that the user chose.
func (k Kind) Write(path string, data []byte) error {
	if err := k.Check(path); err != nil {
		return err
	}
	return Write(path, data)
}
