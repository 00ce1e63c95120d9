package mapart

import (
	"image"

	"playbench/assets/sprites"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

// Outdoors returns the built-in tileset. A project takes a copy, so that its
// maps never change with the program, and its terrains serve as examples.
func Outdoors() *content.Picture {
	file, err := bitmap.Open(bitmap.EncodePNG(sprites.Outdoors()))
	if err != nil {
		panic("mapart: the embedded image cannot be written as a PNG")
	}
	picture := &content.Picture{
		Entry: content.Entry[content.Picture]{ID: "outdoors", Name: locale.Both("Outdoors", "들판")},
		Use:   content.PictureTileset, Image: content.Image{File: file},
		TileWidth: sprites.TileSize, TileHeight: sprites.TileSize,
	}
	next := 3 * picture.Sheet().Grid().X
	add := func(id content.ID[content.Terrain], english, korean string, joins content.Joining) {
		entry := content.Entry[content.Terrain]{ID: id, Name: locale.Both(english, korean)}
		terrain := &content.Terrain{Entry: entry, Joins: joins, Tiles: content.Coverage{}}
		for _, parts := range TerrainPatterns(joins) {
			if parts == 0 { // No tile is needed for no terrain, so the place has a second plain one.
				parts = joins.Parts()
			}
			terrain.Tiles[next] = parts
			next++
		}
		picture.Terrains = append(picture.Terrains, terrain)
	}
	add("water", "Water", "물", content.JoinCorners)
	add("sand", "Sand", "모래", content.JoinCorners)
	add("path", "Path", "길", content.JoinSides)
	add("fence", "Fence", "울타리", content.JoinSides)
	add("hedge", "Hedge", "산울타리", content.JoinBoth)
	return picture
}

// TerrainPatterns lists, in rising order, every set of parts that a way of joining can call for.
func TerrainPatterns(joins content.Joining) (patterns []content.Parts) {
	for parts := range content.JoinBoth.Parts() + 1 {
		whole := joins == content.JoinCorners || parts == withoutLooseCorners(parts|content.MiddlePart)
		if parts&^joins.Parts() == 0 && whole {
			patterns = append(patterns, parts)
		}
	}
	return patterns
}

// withoutLooseCorners keeps only the corners whose two sides are there too.
func withoutLooseCorners(parts content.Parts) content.Parts {
	for _, corner := range corners() {
		if sides := content.PartAt(image.Pt(corner.X, 0)) | content.PartAt(image.Pt(0, corner.Y)); parts&sides != sides {
			parts &^= content.PartAt(corner)
		}
	}
	return parts
}

func corners() [4]image.Point { return [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} }
