package contenttest

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// Folder writes files, and tiles.png of 4×2 tiles of 8 pixels, to a new folder. It returns the folder.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	WriteFile(t, filepath.Join(folder, "tiles.png"), PNG(32, 16))
	for name, text := range files {
		WriteFile(t, filepath.Join(folder, name), text)
	}
	return folder
}

// WriteFile writes a file, and makes its folder.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// PNG is an opaque image in which no two tiles are alike.
func PNG(width, height int) string {
	pixels := image.NewGray(image.Rect(0, 0, width, height))
	for i := range pixels.Pix {
		pixels.Pix[i] = uint8(i % 251) //nolint:gosec // It fits.
	}
	return string(bitmap.EncodePNG(pixels))
}

// Tileset is tiles.png as a map's first tileset.
const Tileset = `<tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>`

// TMX is a map of 3×2 cells of 8 pixels.
func TMX(parts ...string) string {
	const start = `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">`
	return start + strings.Join(parts, "\n") + `</map>`
}

// Layer is a layer of a [TMX].
func Layer(name, csv string) string {
	return fmt.Sprintf(`<layer name=%q width="3" height="2"><data encoding="csv">%s</data></layer>`, name, csv)
}

// English is some messages in English, a line to each.
func English(messages []locale.Message) string {
	var lines []string
	for _, message := range messages {
		lines = append(lines, message.Error())
	}
	return strings.Join(lines, "\n")
}

// CheckReopens imports something into the starter, and then again. Unless that is refused, the project must open.
func CheckReopens(t testing.TB, importInto func(*content.Change)) {
	t.Helper()
	change := content.Starter().Change()
	importInto(change)
	importInto(change)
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
