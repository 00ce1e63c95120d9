// Package gamefile is how a stand-alone game carries its project: as a zip
// archive, which can be read on its own or from the end of a program.
package gamefile

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// ResourceName is the archive's name in the Resources of a macOS app, whose
// program is signed and cannot be added to.
const ResourceName = "game.zip"

const bundleName = "game" + content.Extension

// Pack returns the archive of a project.
func Pack(p *content.Project) ([]byte, error) {
	bundle, err := p.Encode()
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	file, err := archive.Create(bundleName)
	if err == nil {
		_, err = file.Write(bundle)
	}
	if err == nil {
		err = archive.Close()
	}
	return packed.Bytes(), err
}

// Unpack reads the project from a file that is, or ends with, its archive.
func Unpack(file io.ReaderAt, size int64) (*content.Project, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, locale.M("standalone.no-game")
	}
	bundle, err := fs.ReadFile(archive, bundleName)
	if err != nil {
		return nil, err
	}
	return content.Decode(bundle)
}
