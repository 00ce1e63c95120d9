package mapart

import (
	"image"
	"image/color"

	"playbench/runtime/content"
)

// furthestLight is the largest radius of a [content.TileLight].
const furthestLight = 16

// Light is a tile that shines at night, from the middle of its cell.
type Light struct {
	Cell image.Point
	// Radius is in cells.
	Radius int
	Color  color.NRGBA
}

// AppendLights adds to list the lights of m, a map of p, that reach an area.
func AppendLights(list []Light, p *content.Project, m *content.Map, area image.Rectangle) []Light {
	if m.Art == nil {
		return list
	}
	lights, furthest := map[content.Tile]Light{}, 0
	for i, tileset := range tilesetsOf(p, m.Art) {
		if tileset == nil {
			continue
		}
		for _, light := range tileset.Lights {
			colour, _ := light.Color.NRGBA()
			radius := min(light.Radius, furthestLight)
			lights[content.NewTile(i, light.Tile, 0)], furthest = Light{Radius: radius, Color: colour}, max(furthest, radius)
		}
	}
	for _, layer := range m.Art.Layers {
		if layer.Hidden || len(lights) == 0 {
			continue
		}
		for _, tiles := range layer.Grids() {
			for cell := range content.CellsIn(area.Inset(-furthest).Intersect(m.Cells.Bounds())) {
				tile := tiles.At(cell)
				if tile == 0 {
					continue
				}
				light, ok := lights[content.NewTile(tile.Tileset(), tile.Number(), 0)]
				if ok && cell.In(area.Inset(-light.Radius)) {
					light.Cell = cell
					list = append(list, light)
				}
			}
		}
	}
	return list
}
