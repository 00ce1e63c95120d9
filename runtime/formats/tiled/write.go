package tiled

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/locale"
)

// Export is a map as Tiled reads it.
type Export struct {
	TMX []byte
	// Images belong beside the map's file, under these names.
	Images map[string][]byte
	// Warnings say what the format cannot hold.
	Warnings []locale.Message
}

type writer struct {
	Export
	m    *content.Map
	art  content.Art
	name string
	// firstGIDs is by position in the art's tilesets.
	firstGIDs []uint32
	nextGID   uint32
	out       tileMap
}

// Write turns m, a map of p, into a file whose images' names start with name.
// Markers is an image of each kind of cell in order, side by side.
func Write(p *content.Project, m *content.Map, name string, markers *bitmap.File) (*Export, error) {
	w := writer{Export: Export{Images: map[string][]byte{}}, m: m, name: name, nextGID: 1}
	kinds := len(content.CellNames())
	marker := image.Pt(markers.Size().X/kinds, markers.Size().Y)
	w.art = *cmp.Or(m.Art, &content.Art{CellWidth: marker.X, CellHeight: marker.Y, Ground: true, Walls: true})
	w.out = tileMap{
		XMLName: xml.Name{Local: "map"}, Version: "1.8", Orientation: "orthogonal", RenderOrder: string(w.art.Order),
		Width: m.Cells.Size().X, Height: m.Cells.Size().Y, TileWidth: w.art.CellSize().X, TileHeight: w.art.CellSize().Y,
		Properties: properties{ownID: string(m.ID), ownUse: string(cmp.Or(m.Use, content.MapForRPG))}.
			with(ownGround, w.art.Ground).with(ownWalls, w.art.Walls),
	}
	w.addTilesets(p)
	for _, over := range []bool{false, true} {
		for _, l := range w.art.Layers {
			if l.Over == over {
				w.addLayer(l)
			}
		}
	}
	w.addCells(markers, marker)
	w.addObjects()
	if len(w.art.Layers) > 0 && (w.art.Ground || w.art.Walls) {
		w.Warnings = append(w.Warnings, locale.M("foreign.export.scenery"))
	}
	if len(m.Events) > 0 {
		w.Warnings = append(w.Warnings, locale.M("foreign.export.events"))
	}
	text, err := xml.MarshalIndent(w.out, "", " ")
	w.TMX = slices.Concat([]byte(xml.Header), text, []byte("\n"))
	return &w.Export, err
}

func (p properties) with(name string, on bool) properties {
	if on {
		p[name] = "true"
	}
	return p
}

// addImage names an image so that it replaces no other, on a disk that ignores case too.
func (w *writer) addImage(id string, file *bitmap.File) *imageElement {
	named := func(id string) string { return w.name + "-" + id + "." + file.Format() }
	source := named(content.IDFrom(id, func(id string) bool { return w.Images[named(id)] != nil }))
	w.Images[source] = file.Bytes()
	return &imageElement{Source: source, Width: file.Size().X, Height: file.Size().Y}
}

// addTilesets leaves room for the numbers of tiles that an image lacks, so that they stay what they are.
func (w *writer) addTilesets(p *content.Project) {
	counts := make([]int, content.MaxTilesets)
	for _, l := range w.art.Layers {
		for _, plane := range l.Planes() {
			for cell := range content.CellsIn(plane.Tiles.Bounds()) {
				tile := plane.Tiles.At(cell)
				counts[tile.Tileset()] = max(counts[tile.Tileset()], tile.Number()+1)
			}
		}
	}
	w.firstGIDs = make([]uint32, len(counts))
	for i, count := range counts {
		var picture *content.Picture
		if i < len(w.art.Tilesets) {
			picture = p.Pictures.Find(w.art.Tilesets[i])
		}
		if picture == nil && count == 0 {
			continue
		}
		set := w.tileset(cmp.Or(picture, &content.Picture{Entry: content.Entry[content.Picture]{ID: "missing"}}))
		w.firstGIDs[i] = w.addTileset(set, max(count, set.TileCount, 1))
	}
}

func (w *writer) addTileset(set tileset, count int) uint32 {
	set.FirstGID = w.nextGID
	w.out.Tilesets = append(w.out.Tilesets, set)
	w.nextGID += uint32(count) //nolint:gosec // A sheet has under 2^25 tiles.
	return set.FirstGID
}

func (w *writer) tileset(p *content.Picture) tileset {
	sheet := p.Sheet()
	set := tileset{
		Name:      cmp.Or(p.Name.In(locale.English), string(p.ID)),
		TileWidth: cmp.Or(sheet.TileSize().X, w.out.TileWidth), TileHeight: cmp.Or(sheet.TileSize().Y, w.out.TileHeight),
		TileCount: sheet.Len(), Columns: sheet.Grid().X, WangSets: wangSets(p.Terrains),
	}
	if p.Use != content.PictureWhole {
		set.Margin, set.Spacing = p.Margin, p.Spacing
	}
	if p.OffsetX != 0 || p.OffsetY != 0 {
		set.Offset = &point{float64(p.OffsetX), float64(p.OffsetY)}
	}
	if p.Image.File != nil {
		set.Image = w.addImage(string(p.ID), p.Image.File)
	} else {
		set.Image = &imageElement{Source: filepath.Base(cmp.Or(p.Link, string(p.ID)+".png"))}
		w.Warnings = append(w.Warnings, locale.M("foreign.export.no-image", locale.String("File", set.Image.Source)))
	}
	if slices.Contains(tilesetExtensions(), foreignmap.Extension(set.Image.Source)) {
		return tileset{Source: set.Image.Source} // It is the whole tileset that is missing.
	}
	set.Image.Transparent = strings.TrimPrefix(string(p.Transparent), "#")
	for _, weight := range p.Weights {
		set.Tiles = append(set.Tiles, tile{ID: weight.Tile, Probability: new(weight.Weight.Float())})
	}
	return set
}

// addLayer makes a group of a layer that has a stack.
func (w *writer) addLayer(l *content.Layer) {
	name := cmp.Or(l.Name.In(locale.English), string(l.ID))
	written := w.plane(name, content.Plane{Opacity: content.One, Tiles: l.Tiles})
	if len(l.Stack) > 0 {
		written = layer{XMLName: xml.Name{Local: groupLayer}, Name: name, Layers: []layer{written}}
		for _, plane := range l.Stack {
			written.Layers = append(written.Layers, w.plane(name, plane))
		}
	}
	written.Opacity, written.OffsetX, written.OffsetY = new(l.Opacity.Float()), float64(l.OffsetX), float64(l.OffsetY)
	written.Visible, written.Locked, written.Tint = new(flag(!l.Hidden)), flag(l.Locked), string(l.Tint)
	written.Properties = properties{ownID: string(l.ID)}.with(ownOver, l.Over).with(ownSolid, l.Solid)
	w.out.Layers = append(w.out.Layers, written)
}

func (w *writer) plane(name string, plane content.Plane) layer {
	written := w.tileLayer(name, func(cell image.Point) uint32 {
		if tile := plane.Tiles.At(cell); tile != 0 {
			number := w.firstGIDs[tile.Tileset()] + uint32(tile.Number()) //nolint:gosec // It is a tile.
			return uint32(tile.Flips())<<flipShift | number
		}
		return 0
	})
	written.Opacity, written.OffsetX, written.OffsetY = new(plane.Opacity.Float()), float64(plane.OffsetX), float64(plane.OffsetY)
	return written
}

func (w *writer) tileLayer(name string, gid func(image.Point) uint32) layer {
	data := make([]byte, 0, gidBytes*w.out.Width*w.out.Height)
	for cell := range content.CellsIn(w.m.Cells.Bounds()) {
		data = binary.LittleEndian.AppendUint32(data, gid(cell))
	}
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(data) // A buffer never fails.
	_ = packer.Close()
	return layer{
		XMLName: xml.Name{Local: tileLayer}, Name: name, Width: w.out.Width, Height: w.out.Height,
		Data: &block{Encoding: "base64", Compression: "zlib", Text: base64.StdEncoding.AppendEncode(nil, packed.Bytes())},
	}
}

// shown hides the cells and objects of a map that has art, so that it looks as it does in the game.
func (w *writer) shown() *flag { return new(flag(len(w.art.Layers) == 0)) }

// addCells writes empty cells too if they are all the ground that there is to see.
func (w *writer) addCells(markers *bitmap.File, marker image.Point) {
	names := content.CellNames()
	set := tileset{Name: "Cells", TileWidth: marker.X, TileHeight: marker.Y, TileCount: len(names), Columns: len(names)}
	set.Properties, set.Image = properties{ownCells: "true"}, w.addImage("cells", markers)
	for i, name := range names {
		set.Tiles = append(set.Tiles, tile{ID: i, Type: string(name)})
	}
	first := w.addTileset(set, len(names))
	cells := w.tileLayer("Cells", func(p image.Point) uint32 {
		if cell := w.m.Cells.At(p); cell != content.CellEmpty || len(w.art.Layers) == 0 {
			return first + uint32(cell)
		}
		return 0
	})
	cells.Visible, cells.Properties = w.shown(), properties{ownCells: "true"}
	w.out.Layers = append(w.out.Layers, cells)
}

func (w *writer) addObjects() {
	group := layer{XMLName: xml.Name{Local: objectLayer}, Name: "Objects", Visible: w.shown()}
	add := func(cell image.Point, class content.ImportedAs, values properties) {
		width, height := float64(w.out.TileWidth), float64(w.out.TileHeight)
		x, y := float64(cell.X)*width, float64(cell.Y)*height
		placed := object{Type: string(class), X: x, Y: y, Width: width, Height: height, Properties: values}
		group.Objects = append(group.Objects, placed)
	}
	add(w.m.Start.Point(), content.AsStart, nil)
	for _, o := range w.m.Objects {
		values := properties{
			"monster": string(o.Monster), "shop": string(o.Shop), "randomTable": string(o.RandomTable),
			"shownBy": string(o.ShownBy), "hiddenBy": string(o.HiddenBy),
		}
		maps.DeleteFunc(values, func(_, id string) bool { return id == "" })
		add(o.Point(), content.CellNames()[w.m.Cells.At(o.Point())], values)
	}
	w.out.Layers = append(w.out.Layers, group)
}
