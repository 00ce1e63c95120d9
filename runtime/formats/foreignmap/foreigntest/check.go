package foreigntest

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/foreignmap/mapping"
)

// CheckImport fails a test unless a file is refused, or gives a project that opens again.
func CheckImport(t testing.TB, file *foreignmap.File) {
	t.Helper()
	change := content.Starter().Change()
	mapping.Apply(change, file, mapping.Options{})
	mapping.Apply(change, file, mapping.Options{})
	p, _, err := change.Result()
	if err != nil {
		return
	}
	data, err := p.Encode()
	if err == nil {
		_, err = content.Decode(data)
	}
	if err != nil {
		t.Error(err)
	}
}
