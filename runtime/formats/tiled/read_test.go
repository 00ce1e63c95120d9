package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/tiled"
)

func read(t *testing.T, text string, beside map[string]string) (*foreignmap.Level, string) {
	t.Helper()
	file, err := tiled.Read(filepath.Join(contenttest.Folder(t, beside), "map.tmx"), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Levels[0], contenttest.English(file.Notes.Messages())
}

func pack(t testing.TB, compression string, gids []uint32) string {
	t.Helper()
	data, err := binary.Append(nil, binary.LittleEndian, gids)
	var packed bytes.Buffer
	var packer io.WriteCloser
	switch compression {
	case "gzip":
		packer = gzip.NewWriter(&packed)
	case "zlib":
		packer = zlib.NewWriter(&packed)
	case "zstd":
		packer, err = zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedFastest))
	default:
		return base64.StdEncoding.EncodeToString(data)
	}
	if _, failure := packer.Write(data); err != nil || failure != nil || packer.Close() != nil {
		t.Fatal(err, failure)
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func packedLayer(compression, data string) string {
	return fmt.Sprintf(`<layer name="a" width="3" height="2"><data encoding="base64" compression=%q> %s </data></layer>`,
		compression, data)
}

func tmj(layer string) string {
	return `{"orientation":"orthogonal","width":3,"height":2,"tilewidth":8,"tileheight":8,"version":1.2,
		"tilesets":[{"firstgid":1,"name":"tiles","tilewidth":8,"tileheight":8,"image":"tiles.png"}],
		"layers":[{"type":"tilelayer","name":"a","width":3,"height":2,"visible":true,` + layer + `}]}`
}

// spellings are all of one map.
func spellings(t testing.TB) map[string]string {
	const csv = "1,0,2147483650,\r\n1073741827,536870916,8"
	gids := []uint32{1, 0, 1<<31 | 2, 1<<30 | 3, 1<<29 | 4, 8}
	plain := contenttest.TMX(contenttest.Tileset, contenttest.Layer("a", csv))
	wide, err := unicode.UTF16(unicode.LittleEndian,
		unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + plain)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{
		"csv": plain, "marked": "\xef\xbb\xbf" + plain, "utf-16": wide, "json": tmj(`"data":[` + csv + `]`),
		"xml": contenttest.TMX(contenttest.Tileset,
			`<layer name="a" width="3" height="2"><data><tile gid="1"/><tile/><tile gid="2147483650"/>
			<tile gid="1073741827"/><tile gid="536870916"/><tile gid="8"/></data></layer>`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		all["base64 "+compression] = contenttest.TMX(contenttest.Tileset, packedLayer(compression, pack(t, compression, gids)))
		all["json base64 "+compression] = tmj(fmt.Sprintf(`"encoding":"base64","compression":%q,"data":%q`, compression,
			pack(t, compression, gids)))
	}
	return all
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	for name, text := range spellings(t) {
		level, notes := read(t, text, nil)
		if got := level.Art.Layers[0].Tiles.Rows(); !slices.Equal(got, []string{"0 . 1h", "2v 3d 7"}) || notes != "" ||
			level.Tilesets[0].Picture.Sheet().Len() != 8 {
			t.Errorf("%s: got %q, %s", name, got, notes)
		}
	}
}

func TestAnInfiniteMapIsAsLargeAsItsChunks(t *testing.T) {
	level, _ := read(t, `<map orientation="orthogonal" infinite="1" width="9" height="9" tilewidth="8" `+
		`tileheight="8">`+contenttest.Tileset+
		`<layer name="a" width="9" height="9"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,2</chunk>`+
		`<chunk x="0" y="0" width="2" height="1">0,3</chunk></data></layer>
		<layer name="empty" width="9" height="9"><data encoding="csv"/></layer>
		<objectgroup><object x="-12" y="4"/></objectgroup></map>`, nil)
	if got := level.Art.Layers[0].Tiles.Rows(); level.Bounds != image.Rect(-2, -1, 2, 1) ||
		!slices.Equal(got, []string{"0 1 .*2", ".*3 2"}) || level.Objects[0].Middle != image.Pt(0, 1) {
		t.Errorf("got %q in %v, and an object at %v", got, level.Bounds, level.Objects[0].Middle)
	}
}

func TestALayerTakesOnWhatItsGroupsSay(t *testing.T) {
	level, notes := read(t, contenttest.TMX(contenttest.Tileset,
		`<group name="g" opacity="0.5" offsetx="3" visible="0" tintcolor="#ff8000" parallaxx="2">`+
			`<group name="h" opacity="0.5" offsetx="4">`,
		contenttest.Layer("a", "1,1,1,1,1,1"), `</group></group>`), nil)
	l := level.Art.Layers[0]
	if l.Source != "g/h/a" || l.Opacity != content.One/4 || l.OffsetX != 7 || !l.Hidden || l.Tint != "#ff8000" ||
		!strings.Contains(notes, "parallax (g)") {
		t.Errorf("got %+v, %s", l, notes)
	}
}

func TestAnExternalTilesetBringsItsTerrainsAndClasses(t *testing.T) {
	for name, text := range map[string]string{
		"sets/a.tsx": `<tileset name="a" tilewidth="8" tileheight="8"><image source="..\tiles.png"/>` +
			`<tile id="1" type="wall" probability="0.5"/>
			<wangsets><wangset name="s" type="corner"><wangcolor name="Sand"/>
				<wangtile tileid="2" wangid="0,1,0,0,0,0,0,1"/></wangset></wangsets></tileset>`,
		"sets/a.tsj": `{"name":"a","tilewidth":8,"tileheight":8,"image":"../tiles.png","tiles":[{"id":1,"type":"wall",` +
			`"probability":0.5}],
			"wangsets":[{"name":"s","type":"corner","colors":[{"name":"Sand"}],"wangtiles":[{"tileid":2,
				"wangid":[0,1,0,0,0,0,0,1]}]}]}`,
	} {
		level, _ := read(t, contenttest.TMX(`<tileset firstgid="5" source="`+name+`"/>`, contenttest.Layer("a", "5,6,5,5,5,6")),
			map[string]string{name: text})
		p, walls := level.Tilesets[0].Picture, level.Areas[1]
		if p.Image.File == nil || p.Terrains.Find("sand").Tiles[2].String() != "#.# ... ..." ||
			p.Weights[0].Weight != content.One/2 {
			t.Errorf("%s: got %+v", name, p)
		}
		if got := slices.Collect(walls.Cells); walls.Name != "wall" || !slices.Equal(got, []image.Point{{1, 0}, {2, 1}}) {
			t.Errorf("%s: got %s at %v", name, walls.Name, got)
		}
	}
}

func TestACollectionAndAnImageLayerArePicturesOfOneTile(t *testing.T) {
	level, _ := read(t, contenttest.TMX(`<tileset firstgid="1" name="c"><tile id="0"><image source="unused.png"/></tile>`+
		`<tile id="4"><image source="tiles.png"/></tile></tileset>`,
		contenttest.Layer("a", "0,5,0,0,0,5"), `<imagelayer name="sky" offsetx="2"><image source="tiles.png"/>`+
			`</imagelayer>`), nil)
	sky := level.Art.Layers[1]
	if len(level.Tilesets) != 2 || level.Art.Layers[0].Tiles.Rows()[0] != ". 0 ." || sky.Tiles.Rows()[0] != "1:0 .*2" ||
		sky.OffsetX != 2 || level.Tilesets[1].Picture.OffsetY != 8 {
		t.Errorf("got %d tilesets and %+v", len(level.Tilesets), sky)
	}
}

func TestAnObjectCoversTheCellsOfItsShape(t *testing.T) {
	for object, want := range map[string][]image.Point{
		`<object x="8" y="0" width="16" height="8"/>`:                    {{1, 0}, {2, 0}},
		`<object x="9" y="9"><point/></object>`:                          {{1, 1}},
		`<object x="0" y="9" width="24" height="1"/>`:                    {{0, 1}, {1, 1}, {2, 1}},
		`<object gid="1" x="8" y="8" width="8" height="8"/>`:             {{1, 0}},
		`<object x="8" y="0" width="16" height="8" rotation="90"/>`:      {{0, 0}, {0, 1}},
		`<object x="0" y="0"><polygon points="0,0 20,0 0,18"/></object>`: {{0, 0}, {1, 0}, {0, 1}},
		`<object x="4" y="4"><polyline points="0,0 8,0 8,8"/></object>`:  {{0, 0}, {1, 0}, {1, 1}},
	} {
		level, _ := read(t, contenttest.TMX("<objectgroup>", object, "</objectgroup>"), nil)
		if got := slices.Collect(level.Objects[0].Cells); !slices.Equal(got, want) {
			t.Errorf("%s covers %v, want %v", object, got, want)
		}
	}
}

func TestOnlyTilesetsAndImagesAreOpenedAndTheRestKeepTheirNumbers(t *testing.T) {
	beside := map[string]string{"notes.txt": contenttest.Tileset, "folder.png/x": "", "picture.dat": contenttest.PNG(8, 8)}
	for tileset, want := range map[string]string{
		`<tileset firstgid="1" source="gone.tsx"/>`:                         "gone.tsx was not read (no such file",
		`<tileset firstgid="1" source="notes.txt"/>`:                        "notes.txt was not read (its name must end",
		strings.Replace(contenttest.Tileset, "tiles.png", "picture.dat", 1): "picture.dat was not read (its name must end",
		strings.Replace(contenttest.Tileset, "tiles.png", "folder.png", 1):  "not a file",
	} {
		level, notes := read(t, contenttest.TMX(tileset, contenttest.Layer("a", "1,2,3,4,5,99")), beside)
		if !strings.Contains(notes, want) || level.Tilesets[0].Picture.Image.File != nil ||
			level.Art.Layers[0].Tiles.Rows()[1] != "3 4 98" {
			t.Errorf("%s: got %s", tileset, notes)
		}
	}
}

func TestBadMapsAreRefusedWithTheirCause(t *testing.T) {
	folder := contenttest.Folder(t, map[string]string{"wide.png": contenttest.PNG(4097, 4096), "other.tsx": "<html/>"})
	bomb := make([]uint32, 1<<18)
	full := `<layer name="a"><data encoding="csv"><chunk x="0" y="0" width="1" height="1">0</chunk>` +
		`<chunk x="2000" y="0" width="1" height="1">0</chunk></data></layer>`
	for text, want := range map[string]string{
		`<map orientation="hexagonal"/>`:                                    "is hexagonal",
		`{"orientation":"isometric","layers":[]}`:                           "is isometric",
		`{"name":"package"}`:                                                "not a map",
		"{\n\"layers\":[],\n\"width\":\"wide\"}":                            `line 3: the value at "/width"`,
		"<map>\n<layer>\n</map>":                                            "line 3: the file is damaged",
		`<map width="1025" height="1" tilewidth="8" tileheight="8"/>`:       "1024",
		`<map width="1" height="1" tilewidth="0" tileheight="8"/>`:          "0×8 pixels",
		`<map infinite="1" tilewidth="8" tileheight="8">` + full + `</map>`: "2001",
		contenttest.TMX(contenttest.Tileset, contenttest.Layer("a", "1,1,1")): `layer "a": ` +
			`got data for 3 cells, want 6`,
		contenttest.TMX(contenttest.Tileset, contenttest.Layer("a", "1,1,x,1,1,1")):       `entry 3 is "x"`,
		contenttest.TMX(contenttest.Layer("a", "0,0,0,0,7,0")):                            "cell 1, 1 has tile 7",
		contenttest.TMX(packedLayer("zlib", pack(t, "zlib", bomb))):                       "larger than its 3×2 cells",
		contenttest.TMX(packedLayer("zstd", pack(t, "zstd", bomb))):                       "larger than its 3×2 cells",
		contenttest.TMX(packedLayer("gzip", "AAAA")):                                      "cannot be unpacked",
		contenttest.TMX(packedLayer("lzma", "AAAA")):                                      `"lzma"`,
		contenttest.TMX(strings.Replace(contenttest.Tileset, "tiles.png", "wide.png", 1)): "4097",
		contenttest.TMX(`<tileset firstgid="1" source="other.tsx"/>`):                     "other.tsx: this is not a tileset",
		contenttest.TMX(strings.Repeat("<group>", 40), strings.Repeat("</group>", 40)):    "nested",
		`<map width="1024" height="1024" tilewidth="8" tileheight="8"><objectgroup>` +
			strings.Repeat(`<object width="8192" height="8192"/>`, 65) + `</objectgroup></map>`: "64 layers",
	} {
		if _, err := tiled.Read(filepath.Join(folder, "map.tmx"), []byte(text)); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%.90s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range spellings(f) {
		f.Add([]byte(text))
	}
	f.Add([]byte(contenttest.TMX(contenttest.Tileset,
		`<group><imagelayer><image source="tiles.png"/></imagelayer><objectgroup><object gid="1" rotation="5">`+
			`<polygon points="0,0 9,9"/></object></objectgroup></group>`)))
	f.Add([]byte(`<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/><wangsets><wangset><wangcolor/>` +
		`<wangtile wangid="1,0,0,0,0,0,0,0"/></wangset></wangsets></tileset>`))
	path := filepath.Join(contenttest.Folder(f, nil), "map.tmx")
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.ContainsAny(bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("</"), nil), []byte("/>"), nil), `/\&`) {
			t.Skip("it might name a file outside the test's folder")
		}
		if set, _, err := tiled.ReadTileset(path, data); err == nil && set.Picture.TileWidth < 1 {
			t.Errorf("got %+v", set)
		}
		if file, err := tiled.Read(path, data); err == nil {
			contenttest.CheckReopens(t, func(c *content.Change) { foreignmap.Apply(c, file, foreignmap.Options{}) })
		}
	})
}
