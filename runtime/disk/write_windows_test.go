package disk_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"playbench/runtime/disk"
)

func TestAWriteWaitsForAnotherProgramToLetGoOfTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "게임.json")
	if err := disk.Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	scanner, err := os.Open(path) // Windows will not replace a file that is open in this way.
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(200*time.Millisecond, func() { _ = scanner.Close() })
	if err := disk.Write(path, []byte("new")); err != nil {
		t.Error(err)
	}
}
