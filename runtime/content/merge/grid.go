package merge

import (
	"image"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// mostAreas is how many separate areas of one grid are listed. More than that are one difference.
const mostAreas = 200

// grid is a map's cells or a layer's tiles, in reading order.
type grid struct {
	size    image.Point
	values  []content.Tile
	isCells bool
}

// gridIn is nil for a node that is no grid.
func gridIn(n *content.Node) *grid {
	if cells, ok := content.As[content.Cells](n); ok {
		return gridOf(cells.Grid, true)
	}
	if tiles, ok := content.As[content.Tiles](n); ok {
		return gridOf(tiles.Grid, false)
	}
	return nil
}

func gridOf[T content.Cell | content.Tile](from content.Grid[T], isCells bool) *grid {
	size := from.Size()
	values := make([]content.Tile, size.X*size.Y)
	for y := range size.Y {
		row := values[y*size.X:][:size.X]
		for x := range row {
			row[x] = content.Tile(from.At(image.Pt(x, y)))
		}
	}
	return &grid{size, values, isCells}
}

// parse reads rows as a grid of the same kind as g.
func (g *grid) parse(rows jsontext.Value) (*grid, error) {
	if g.isCells {
		var cells content.Cells
		err := json.Unmarshal(rows, &cells)
		return gridOf(cells.Grid, true), err
	}
	var tiles content.Tiles
	err := json.Unmarshal(rows, &tiles)
	return gridOf(tiles.Grid, false), err
}

func (g *grid) bounds() image.Rectangle { return image.Rectangle{Max: g.size} }

// at is zero outside the grid, and for nil.
func (g *grid) at(p image.Point) content.Tile {
	if g == nil || !p.In(g.bounds()) {
		return 0
	}
	return g.values[p.Y*g.size.X+p.X]
}

func (g *grid) set(p image.Point, to content.Tile) { g.values[p.Y*g.size.X+p.X] = to }

func (g *grid) crop(area image.Rectangle) *grid {
	cropped := &grid{size: area.Size(), values: make([]content.Tile, area.Dx()*area.Dy()), isCells: g.isCells}
	shared := area.Intersect(g.bounds())
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		row := g.values[y*g.size.X:][shared.Min.X:shared.Max.X]
		copy(cropped.values[(y-area.Min.Y)*area.Dx()+shared.Min.X-area.Min.X:], row)
	}
	return cropped
}

func (g *grid) equal(other *grid) bool {
	return g.size == other.size && slices.Equal(g.values, other.values)
}

func (g *grid) cells() content.Grid[content.Cell] {
	return content.NewGrid(g.size, func(p image.Point) content.Cell { return content.Cell(g.at(p)) })
}

func (g *grid) tiles() content.Grid[content.Tile] { return content.NewGrid(g.size, g.at) }

func (g *grid) json() string {
	if g.isCells {
		return encode(content.Cells{Grid: g.cells()})
	}
	return encode(content.Tiles{Grid: g.tiles()})
}

// mergeGrids merges cell by cell. Where the sides clash, the result has ours.
func mergeGrids(v versions) (*value, []Difference) {
	bounds := v.ours.grid.bounds().Union(v.theirs.grid.bounds())
	ours, theirs := v.ours.grid.crop(bounds), v.theirs.grid.crop(bounds)
	if v.base != nil {
		for i, was := range v.base.grid.crop(bounds).values {
			switch was {
			case ours.values[i]:
				ours.values[i] = theirs.values[i]
			case theirs.values[i]:
				theirs.values[i] = ours.values[i]
			}
		}
	}
	merged := *v.ours
	merged.grid = ours
	return &merged, paintedAreas(content.Root, ours, theirs)
}

// paintedAreas makes a difference of each patch of touching cells in which two grids of one size differ.
func paintedAreas(path content.Path, present, other *grid) (found []Difference) {
	areas := differingAreas(present, other)
	if len(areas) > mostAreas {
		areas = [][]image.Point{slices.Concat(areas...)}
	}
	for _, cells := range areas {
		var bounds image.Rectangle
		for _, cell := range cells {
			bounds = bounds.Union(content.CellArea(cell))
		}
		here, there := present.crop(bounds), present.crop(bounds)
		for _, cell := range cells {
			there.set(cell.Sub(bounds.Min), other.at(cell))
		}
		found = append(found, Difference{
			Kind: Painted, Path: path.Join(pointKey(bounds.Min)), Area: areaOf(bounds), Within: areaOf(present.bounds()),
			Present: jsontext.Value(here.json()), Other: jsontext.Value(there.json()),
		})
	}
	return found
}

func differingAreas(a, b *grid) (areas [][]image.Point) {
	if a.equal(b) {
		return nil
	}
	seen := make([]bool, len(a.values))
	claim := func(p image.Point) bool {
		i := p.Y*a.size.X + p.X
		fresh := p.In(a.bounds()) && !seen[i] && a.values[i] != b.values[i]
		if fresh {
			seen[i] = true
		}
		return fresh
	}
	for first := range content.CellsIn(a.bounds()) {
		if !claim(first) {
			continue
		}
		cells := []image.Point{first}
		for i := 0; i < len(cells); i++ {
			for neighbour := range content.CellsIn(content.CellArea(cells[i]).Inset(-1)) {
				if claim(neighbour) {
					cells = append(cells, neighbour)
				}
			}
		}
		areas = append(areas, cells)
	}
	return areas
}
