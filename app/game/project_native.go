//go:build !js

package main

import (
	"os"
	"path/filepath"
	"runtime"

	"playbench/runtime/content"
	"playbench/runtime/disk"
)

// carriedProject reads the end of this program, or on macOS the app's Resources.
func carriedProject() (*content.Project, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if runtime.GOOS == "darwin" {
		path = filepath.Join(filepath.Dir(path), "..", "Resources", disk.GameResource)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return disk.UnpackGame(file, info.Size())
}
