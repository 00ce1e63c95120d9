//go:build full

package mapart_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/mapart"
)

// Each case is drawn by Tiled's own rasterizer and by us, from one image of noise.
func TestLayersAreDrawnAsTiledDrawsThem(t *testing.T) {
	if _, err := exec.LookPath("tmxrasterizer"); err != nil {
		t.Skip(err)
	}
	solid, faint := content.Layer{Opacity: content.One}, content.Layer{Opacity: content.One * 3 / 10}
	for name, c := range map[string]tiledCase{
		"flips":        {tileset: content.Picture{TileWidth: 8, TileHeight: 8}, top: solid},
		"margins":      {tileset: content.Picture{TileWidth: 8, TileHeight: 8, Margin: 2, Spacing: 1}, top: solid},
		"overhang":     {tileset: content.Picture{TileWidth: 12, TileHeight: 20, OffsetX: -3, OffsetY: 2}, top: solid},
		"order":        {tileset: content.Picture{TileWidth: 12, TileHeight: 20}, top: solid, order: content.LeftUp},
		"small tiles":  {tileset: content.Picture{TileWidth: 4, TileHeight: 6}, top: solid},
		"clear colour": {tileset: content.Picture{TileWidth: 8, TileHeight: 8, Transparent: "#ff00ff"}, top: solid},
		"offset": {tileset: content.Picture{TileWidth: 8, TileHeight: 8},
			top: content.Layer{Opacity: content.One, OffsetX: 5, OffsetY: -11}},
		"tint": {tileset: content.Picture{TileWidth: 8, TileHeight: 8},
			top: content.Layer{Opacity: content.One, Tint: "#80c0e1"}},
		"opacity":     {tileset: content.Picture{TileWidth: 8, TileHeight: 8}, top: faint},
		"soft pixels": {tileset: content.Picture{TileWidth: 8, TileHeight: 8}, top: solid, soft: true},
	} {
		t.Run(name, func(t *testing.T) { c.compare(t) })
	}
}

type tiledCase struct {
	tileset content.Picture
	top     content.Layer
	order   content.TileOrder
	soft    bool
}

func (c tiledCase) compare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise := image.NewNRGBA(image.Rect(0, 0, 41, 43))
	for i := range 41 * 43 {
		pixel := color.NRGBA{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 255}
		switch roll := random.IntN(4); {
		case roll == 0 && c.tileset.Transparent != "":
			pixel = color.NRGBA{255, 0, 255, 255}
		case roll == 0:
			pixel.A = 0
		case c.soft && roll == 1:
			pixel.A = uint8(random.Uint32())
		}
		noise.SetNRGBA(i%41, i/41, pixel)
	}
	c.tileset.ID, c.tileset.Use, c.tileset.Image = "noise", content.PictureTileset, imageOf(t, noise)
	p, m := world(t, "EEEEE", "EEEEE", "EEEEE", "EEEEE")
	p.Pictures = content.List[content.Picture]{&c.tileset}
	m.Art = &content.Art{CellWidth: 8, CellHeight: 6, Order: c.order, Tilesets: []content.ID[content.Picture]{"noise"},
		Layers: content.List[content.Layer]{{Opacity: content.One}, &c.top}}

	tmx := fmt.Sprintf(`<map orientation="orthogonal" renderorder="%s" width="5" height="4" tilewidth="8" tileheight="6">
		<tileset firstgid="1" tilewidth="%d" tileheight="%d" margin="%d" spacing="%d"><tileoffset x="%d" y="%d"/>
			<image source="noise.png" trans="%s"/></tileset>`,
		c.order, c.tileset.TileWidth, c.tileset.TileHeight, c.tileset.Margin, c.tileset.Spacing,
		c.tileset.OffsetX, c.tileset.OffsetY, c.tileset.Transparent)
	for _, layer := range m.Art.Layers {
		var numbers []string
		layer.Tiles.Grid = content.NewGrid(m.Cells.Size(), func(image.Point) content.Tile {
			number, flips := random.IntN(c.tileset.Sheet().Len()), random.IntN(8)
			numbers = append(numbers, strconv.Itoa(flips<<29|(number+1)))
			return content.NewTile(0, number, bitmap.Flips(flips))
		})
		tmx += fmt.Sprintf(`<layer width="5" height="4" opacity="%s" offsetx="%d" offsety="%d" tintcolor="%s">`+
			`<data encoding="csv">%s</data></layer>`,
			layer.Opacity, layer.OffsetX, layer.OffsetY, layer.Tint, strings.Join(numbers, ","))
	}
	want := rasterize(t, tmx+"</map>", c.tileset.Image.File.Bytes())

	ours := bytes.NewBuffer(mapart.PNG(p, m, mapart.Options{ArtOnly: true}))
	got := pixelsOf(t, ours.Bytes())
	if got.Rect != want.Rect {
		t.Fatalf("got %v, want %v", got.Rect, want.Rect)
	}
	wrong := 0
	for i := range got.Rect.Dx() * got.Rect.Dy() {
		x, y := i%got.Rect.Dx(), i/got.Rect.Dx()
		if !c.alike(got.NRGBAAt(x, y), want.NRGBAAt(x, y)) {
			if wrong++; wrong < 4 {
				t.Errorf("%d, %d: got %v, want %v", x, y, got.NRGBAAt(x, y), want.NRGBAAt(x, y))
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%d pixels differ", wrong)
	}
}

// alike allows for Tiled's dividing by a soft pixel's opacity with the processor's rough reciprocal.
func (c tiledCase) alike(a, b color.NRGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	return a == b || c.soft && a.A == b.A && a.A < 255 && near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}

func rasterize(t *testing.T, tmx string, tileset []byte) *image.NRGBA {
	t.Helper()
	folder := t.TempDir()
	for name, data := range map[string][]byte{"map.tmx": []byte(tmx), "noise.png": tileset} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), "tmxrasterizer", "--no-smoothing", "map.tmx", "map.png")
	command.Dir, command.Env = folder, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	data, err := os.ReadFile(filepath.Join(folder, "map.png"))
	if err != nil {
		t.Fatal(err)
	}
	return pixelsOf(t, data)
}

func pixelsOf(t *testing.T, data []byte) *image.NRGBA {
	t.Helper()
	file, err := bitmap.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return file.Sheet(bitmap.Slicing{}).Tile(0)
}
