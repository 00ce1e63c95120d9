// Package foreignmap is what the readers of other editors' maps share. A reader, such as package tiled or ldtk,
// fills a [File] through a [Reading], which opens related files and pictures and holds them to the limits.
//
// [Apply] brings the file's levels into a project as maps. Rules say which of their layers, values and objects
// become which cells. A map that was imported before keeps its rules and what the author added.
package foreignmap

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// File is what one file holds, with all that it refers to.
type File struct {
	// Path is absolute.
	Path   string
	Levels []*Level
	// Notes lists what could not be read or has no place in a project.
	Notes Notes
}

// Level is one map. Its cells count from its top left.
type Level struct {
	// Key tells the level from the file's others for good. It is empty if there can be no others.
	Key, Name string
	// Bounds is in the file's own cells, which an infinite map counts from anywhere.
	Bounds image.Rectangle
	// Art has no Tilesets: its tiles name positions in Tilesets below. Only a
	// layer that we exported has an id.
	Art      content.Art
	Tilesets []*Tileset
	// Areas are in the order in which they cover each other.
	Areas   []Area
	Objects []Object
	// Use is empty unless we exported the map.
	Use content.MapUse
	// ExportOf is the id of the map that we exported, if the file has it.
	ExportOf string

	positions map[*Tileset]int
}

// NewLevel starts a level whose cells have a size in pixels, or says which limit it passes.
func NewLevel(name string, bounds image.Rectangle, cell image.Point) (*Level, error) {
	art := content.Art{CellWidth: cell.X, CellHeight: cell.Y, Order: content.RightDown}
	level := &Level{Name: name, Bounds: bounds, Art: art, positions: map[*Tileset]int{}}
	return level, cmp.Or(CheckTile(cell), content.CheckMapSize(bounds.Size()))
}

// Position gives a tileset its place among the level's.
func (l *Level) Position(set *Tileset) int {
	if _, placed := l.positions[set]; !placed {
		l.positions[set], l.Tilesets = len(l.Tilesets), append(l.Tilesets, set)
	}
	return l.positions[set]
}

// AddLayer puts a layer in front of the others. Source is what the file knows it by.
func (l *Level) AddLayer(name, source string, plane content.Plane) *content.Layer {
	added := &content.Layer{
		Entry: content.Entry[content.Layer]{Name: locale.Plain(name)}, Source: source,
		Opacity: plane.Opacity, OffsetX: plane.OffsetX, OffsetY: plane.OffsetY, Tiles: plane.Tiles,
	}
	l.Art.Layers = append(l.Art.Layers, added)
	return added
}

// Tileset is a picture that has no id yet.
type Tileset struct {
	Picture content.Picture
	// File is the tileset's own file, if it has one.
	File string
}

// NewTileset has tiles of a size, or is one tile if that is zero. Link is the image's file.
func NewTileset(name, link string, tile image.Point) *Tileset {
	return &Tileset{Picture: content.Picture{
		Entry: content.Entry[content.Picture]{Name: locale.Plain(name)}, Use: content.PictureTileset,
		TileWidth: tile.X, TileHeight: tile.Y, Link: link,
	}}
}

// Kind is what sort of thing in a file may become cells.
type Kind string

// The kinds.
const (
	// KindLayer is wherever a layer has a tile.
	KindLayer Kind = "layer"
	// KindTile is wherever the tiles of a class, or with a property, lie.
	KindTile Kind = "tile"
	// KindSingle is wherever one tile lies on one layer.
	KindSingle Kind = "single"
	// KindValue is wherever a grid of numbers has one of them.
	KindValue  Kind = "value"
	KindObject Kind = "object"
)

// Area is some cells that have something in common.
type Area struct {
	Kind Kind
	Name string
	// Layer is the name of the area that the tiles of a class are a part of.
	Layer string
	// Hints are the names that may tell what the area is, the best first.
	Hints []string
	Cells iter.Seq[image.Point]
}

// TileArea is where the tiles of a class lie on a layer.
func TileArea(class, layer string, cells []image.Point) Area {
	return Area{Kind: KindTile, Name: class, Layer: layer, Hints: []string{class}, Cells: slices.Values(cells)}
}

// Object is a shape or an entity.
type Object struct {
	// Any of these may be empty.
	Layer, Class, Name string
	Properties         map[string]string
	// Hints are the classes of its tile, or its tags. LayerHints are as an area's.
	Hints, LayerHints []string
	// Middle may lie outside the level. Cells lists those inside it that the object covers.
	Middle image.Point
	Cells  iter.Seq[image.Point]
}

// CellsWhere lists the cells of a rectangle that pass a test, in reading order.
func CellsWhere(area image.Rectangle, test func(image.Point) bool) iter.Seq[image.Point] {
	return where(content.CellsIn(area), test)
}

func where(cells iter.Seq[image.Point], test func(image.Point) bool) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for cell := range cells {
			if test(cell) && !yield(cell) {
				return
			}
		}
	}
}

// Chain lists the cells of one list after those of another.
func Chain(lists ...iter.Seq[image.Point]) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, list := range lists {
			for cell := range list {
				if !yield(cell) {
					return
				}
			}
		}
	}
}

// Whole rounds a file's number to one from -limit to limit.
func Whole(number float64, limit int) int {
	if math.IsNaN(number) {
		return 0
	}
	return int(math.Round(min(max(number, -float64(limit)), float64(limit))))
}

// NewPlane rounds a file's opacity, and its offset in pixels.
func NewPlane(tiles content.Tiles, opacity, x, y float64) content.Plane {
	const furthest = 65536
	return content.Plane{Tiles: tiles, Opacity: Opacity(opacity), OffsetX: Whole(x, furthest), OffsetY: Whole(y, furthest)}
}

// Opacity rounds a file's opacity.
func Opacity(opacity float64) content.Decimal {
	return content.Decimal(max(0, Whole(opacity*float64(content.One), int(content.One))))
}

// CellAt is the cell that a pixel lies in.
func CellAt(x, y float64, cell image.Point) image.Point {
	const far = 1 << 28
	return image.Pt(Whole(math.Floor(x/float64(cell.X)), far), Whole(math.Floor(y/float64(cell.Y)), far))
}
