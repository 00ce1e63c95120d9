//go:build !js

package disk

import (
	"os"
	"path/filepath"
)

// Download puts a file in the user's Downloads folder, or without one in their home folder, and returns its path.
func Download(name string, data []byte) (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", Error(name, err)
	}
	folder := filepath.Join(home, "Downloads")
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		folder = home
	}
	path := filepath.Join(folder, name)
	return path, Write(path, data)
}
