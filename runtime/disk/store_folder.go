//go:build !js

package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"playbench/runtime/content"
)

// StoreFor returns a game's own store, which is a folder among the user's settings.
func StoreFor(p *content.Project) Store { return folder(gameName(p)) }

type folder string

func (f folder) path(name string) (string, error) {
	settings, err := os.UserConfigDir()
	return filepath.Join(settings, "playbench-games", string(f), name), err
}

func (f folder) Read(name string) ([]byte, error) {
	path, err := f.path(name)
	if err != nil {
		return nil, fs.ErrNotExist // Nothing can have been written either.
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fs.ErrNotExist
	}
	return Read(path, maxStoredBytes)
}

func (f folder) Write(name string, data []byte) error {
	path, err := f.path(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return Error(filepath.Dir(path), err)
	}
	return Write(path, data)
}
