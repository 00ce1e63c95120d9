package disk

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// GameResource is the archive's name in the Resources of a macOS app, whose
// program is signed and cannot be added to.
const GameResource = "game.zip"

const bundleName = "game" + content.Extension

// PackGame returns the zip archive in which a stand-alone game carries its project.
// It can be read on its own or from the end of a program.
func PackGame(p *content.Project) ([]byte, error) {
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

// UnpackGame reads the project from a file that is, or ends with, its archive.
func UnpackGame(file io.ReaderAt, size int64) (*content.Project, error) {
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
