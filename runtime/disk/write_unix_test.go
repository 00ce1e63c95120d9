//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if got := info.Mode().Perm(); got != want {
		t.Errorf("%s has the mode %o, want %o", path, got, want)
	}
}

func TestANewFileFollowsTheUmask(t *testing.T) {
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		usual := syscall.Umask(umask)
		path := savedStarter(t)
		syscall.Umask(usual)
		wantMode(t, path, want)
	}
}

func TestAProjectKeepsItsModeAndGivesItToItsBackup(t *testing.T) {
	path := savedStarter(t)
	for _, mode := range []fs.FileMode{0o666, 0o600, 0o640} {
		must(t, os.Chmod(path, mode))
		must(t, addGold(t.Context(), path))
		wantMode(t, path, mode)
		wantMode(t, path+BackupSuffix, mode)
	}
}
