package standalone

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"

	"playbench/runtime/disk"
)

// bundle is a game in one file, to send or upload. It holds the run bit, which a disk on Windows does not.
// A Windows game needs none.
func (g *game) bundle(files []disk.File) ([]disk.File, error) {
	name := g.name + "-" + string(g.Target)
	switch g.Target {
	case Linux:
		data, err := tarred(name, files)
		return []disk.File{{Path: name + ".tar.gz", Data: data}}, err
	case MacOS:
		data, err := zipped(files, flate.DefaultCompression)
		return []disk.File{{Path: name + ".zip", Data: data}}, err
	case Web: // itch.io wants index.html at the top. It is nearly all base64, which the other levels would leave as it is.
		data, err := zipped(files, flate.HuffmanOnly)
		return []disk.File{{Path: name + ".zip", Data: data}}, err
	case Windows:
	}
	return nil, nil
}

func modeOf(f disk.File) fs.FileMode {
	if f.Program {
		return 0o755
	}
	return 0o644
}

func zipped(files []disk.File, level int) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, level) // Several times as fast as the standard one.
	})
	for _, f := range files {
		header := &zip.FileHeader{Name: f.Path, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(modeOf(f))
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(f.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

func tarred(folder string, files []disk.File) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{
			Name: path.Join(folder, f.Path), Mode: int64(modeOf(f)), Size: int64(len(f.Data)),
			ModTime: time.Now().Truncate(time.Second),
		})
		if err == nil {
			_, err = archive.Write(f.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return packed.Bytes(), err
}
