package main

import (
	"image"
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
)

const (
	// sheetColumns holds three terrains side by side, or three frames of one.
	sheetColumns   = 24
	terrainColumns = 8
	mostRows       = 96
)

// sheet is a tileset that is being drawn.
type sheet struct {
	picture content.Picture
	canvas  *canvas
	taken   []image.Rectangle
}

// entry takes a name written as "English|Korean". It is marked as an author's own, so that
// it is not taken for a half-translated one where an example uses the same word.
func entry[T any](name string) content.Entry[T] {
	english, korean, _ := strings.Cut(name, "|")
	id := strings.NewReplacer(" ", "-", ",", "").Replace(strings.ToLower(english))
	return content.Entry[T]{ID: content.ID[T](id), Name: locale.Both(english, korean).Marked("", true)}
}

func newSheet(name string) *sheet {
	picture := content.Picture{Entry: entry[content.Picture](name), Use: content.PictureTileset}
	picture.TileWidth, picture.TileHeight = side, side
	return &sheet{picture: picture, canvas: newCanvas(sheetColumns*side, mostRows*side)}
}

// reserve finds the first free place for some frames side by side, and returns that of the first.
func (s *sheet) reserve(size image.Point, frames int) content.TileArea {
	for tile := 0; ; tile++ {
		area := content.TileArea{Tile: tile, Width: size.X * frames, Height: size.Y}
		if cells := area.Cells(sheetColumns); cells.Max.X <= sheetColumns && !slices.ContainsFunc(s.taken, cells.Overlaps) {
			s.taken, area.Width = append(s.taken, cells), size.X
			if frames > 1 {
				s.picture.Animations = append(s.picture.Animations, content.TileAnimation{TileArea: area, Frames: frames})
			}
			return area
		}
	}
}

func (s *sheet) put(tile int, c *canvas) {
	for x, y := range c.pixels(everywhere) {
		s.canvas.dot(tile%sheetColumns*side+x, tile/sheetColumns*side+y, c.at(x, y))
	}
}

// floor adds a terrain of plain tiles, of which any is painted. The later ones are rarer.
func (s *sheet) floor(name string, variants int, draw func(c *canvas, variant int)) {
	terrain := &content.Terrain{Entry: entry[content.Terrain](name), Joins: content.JoinSides, Level: content.LevelGround}
	terrain.Tiles = content.Coverage{}
	first := s.reserve(image.Pt(variants, 1), 1).Tile
	for variant := range variants {
		c := newCanvas(side, side)
		draw(c, variant)
		s.put(first+variant, c)
		terrain.Tiles[first+variant] = content.JoinSides.Parts()
		if variant >= 4 {
			s.picture.Weights = append(s.picture.Weights, content.TileWeight{Tile: first + variant, Weight: content.One / 5})
		}
	}
	s.picture.Terrains = append(s.picture.Terrains, terrain)
}

// terrain describes one whose tiles join up.
type terrain struct {
	name  string
	level content.TileLevel
	joins content.Joining
	// blocks is whether its tiles do, and hollow whether those away from its edges are free all the same.
	blocks, hollow bool
	frames         int
	glow           content.Color
	draw           func(c *canvas, j joins, frame int)
}

func (s *sheet) terrain(t terrain) {
	if t.joins == "" {
		t.joins = content.JoinBoth
	}
	added := &content.Terrain{Entry: entry[content.Terrain](t.name), Joins: t.joins, Level: t.level, Tiles: content.Coverage{}}
	patterns, frames := mapart.TerrainPatterns(t.joins), max(t.frames, 1)
	first := s.reserve(image.Pt(terrainColumns, (len(patterns)+terrainColumns-1)/terrainColumns), frames).Tile
	for i, parts := range patterns {
		tile := first + i/terrainColumns*sheetColumns + i%terrainColumns
		for frame := range frames {
			c := newCanvas(side, side)
			t.draw(c, joins(parts), frame)
			s.put(tile+frame*terrainColumns, c)
		}
		added.Tiles[tile] = parts
		if t.blocks && (!t.hollow || parts != t.joins.Parts()) {
			s.picture.Passages = s.picture.Passages.With(content.PassageBlocked, tile)
		}
		if t.glow != "" {
			s.picture.Lights = append(s.picture.Lights, content.TileLight{Tile: tile, Radius: 2, Color: t.glow})
		}
	}
	s.picture.Terrains = append(s.picture.Terrains, added)
}

// thing adds a stamp. Its plan has a [content.Passage] for each cell, with spaces between the rows.
func (s *sheet) thing(name, plan string, draw func(c *canvas)) {
	s.moving(name, plan, 1, func(c *canvas, _ int) { draw(c) })
}

func (s *sheet) moving(name, plan string, frames int, draw func(c *canvas, frame int)) {
	rows := strings.Fields(plan)
	area := s.reserve(image.Pt(len(rows[0]), len(rows)), frames)
	for frame := range frames {
		c := newCanvas(area.Width*side, area.Height*side)
		draw(c, frame)
		s.put(area.Tile+frame*area.Width, c)
	}
	for y, row := range rows {
		for x := range len(row) {
			s.picture.Passages = s.picture.Passages.With(content.Passage(row[x]), area.Tile+y*sheetColumns+x)
		}
	}
	stamp := &content.Stamp{Entry: entry[content.Stamp](name), Level: content.LevelObjects, TileArea: area}
	s.picture.Stamps = append(s.picture.Stamps, stamp)
}

// The colours of lights.
const (
	lampLight  content.Color = "#ffd890"
	fireLight  content.Color = "#ffa858"
	magicLight content.Color = "#88d8ff"
)

// shine has a cell of the last stamp give light.
func (s *sheet) shine(x, y, radius int, colour content.Color) {
	tile := s.picture.Stamps[len(s.picture.Stamps)-1].Tile + y*sheetColumns + x
	s.picture.Lights = append(s.picture.Lights, content.TileLight{Tile: tile, Radius: radius, Color: colour})
}

// putLast moves some terrains to the end of the list, where a narrow window may not show them.
func (s *sheet) putLast(ids ...content.ID[content.Terrain]) {
	slices.SortStableFunc(s.picture.Terrains, func(a, b *content.Terrain) int {
		return slices.Index(ids, a.ID) - slices.Index(ids, b.ID)
	})
}

func (s *sheet) finish(id string) (*content.Picture, error) {
	var used image.Rectangle
	for _, cells := range s.taken {
		used = used.Union(cells)
	}
	s.canvas.h = used.Max.Y * side
	s.canvas.inks = s.canvas.inks[:s.canvas.w*s.canvas.h]
	file, err := bitmap.Open(encode(s.canvas))
	s.picture.ID, s.picture.Image.File = content.ID[content.Picture](id), file
	return &s.picture, err
}
