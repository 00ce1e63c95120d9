package content

import "image"

// TileArea is a rectangle of a tileset, from the number of its top left tile.
type TileArea struct {
	Tile   int `json:"tile" field:"hidden"`
	Width  int `json:"width" field:"min=1,max=4096,default=1,hidden"`
	Height int `json:"height" field:"min=1,max=4096,default=1,hidden"`
}

// Cells is the area's columns and rows in a tileset that is so many columns wide.
func (a TileArea) Cells(columns int) image.Rectangle {
	columns = max(columns, 1)
	return image.Rect(0, 0, a.Width, a.Height).Add(image.Pt(a.Tile%columns, a.Tile/columns))
}

// Stamp is a thing in a tileset, such as a house, that the map pane offers by its picture.
type Stamp struct {
	Entry[Stamp]
	Level TileLevel `json:"level" field:"default=objects"`
	TileArea
	Extra
}

// TileLevel is the layer that a stamp or a terrain goes on by itself, and that layer's id.
type TileLevel string

// The levels, from the back to the front. Objects pile up, so that none cuts a hole in another.
const (
	LevelSelected TileLevel = ""
	LevelGround   TileLevel = "ground"
	LevelPaths    TileLevel = "paths"
	LevelWalls    TileLevel = "walls"
	LevelObjects  TileLevel = "objects"
)

// Options lists the levels.
func (TileLevel) Options() []TileLevel {
	return []TileLevel{LevelSelected, LevelGround, LevelPaths, LevelWalls, LevelObjects}
}

// TileAnimation has the tiles of an area play in a loop. The later frames stand side by side to its right.
type TileAnimation struct {
	TileArea
	Frames int `json:"frames" field:"min=2,max=64,default=2"`
	Extra
}

// TileLight has a tile light the cells round it at night.
type TileLight struct {
	Tile   int   `json:"tile" field:"hidden"`
	Radius int   `json:"radius" field:"min=1,max=16,default=3"`
	Color  Color `json:"color" field:"default=#ffc878"`
	Extra
}

// TileFrames lists the tiles that play in the place of one: itself, unless it is animated.
func (p *Picture) TileFrames(number int) []int {
	frames, columns := []int{number}, max(p.Sheet().Grid().X, 1)
	for _, animation := range p.Animations {
		if image.Pt(number%columns, number/columns).In(animation.Cells(columns)) {
			for frame := 1; frame < min(animation.Frames, columns); frame++ {
				frames = append(frames, number+frame*animation.Width)
			}
			break
		}
	}
	return frames
}
