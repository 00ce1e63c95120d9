package mappane

import (
	"image"
	"slices"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
)

// addRoom adds the furnished inside of a house, whose door leads out to a cell of a map, and returns its id.
func addRoom(c *content.Change, outside content.ID[content.Map], doorstep image.Point) content.ID[content.Map] {
	const width, height = 13, 10
	door := image.Pt(width/2, height-1)
	room := c.AddRoom(image.Pt(width, height), door, outside, doorstep)
	r := roomPainter{change: c, room: room, tileset: interiorTileset(c)}
	c.Include(content.ArtPath(room))
	c.Set(content.ArtPath(room).Join("ground"), false)
	r.terrain("floorboards", image.Rect(0, 0, width, height))
	r.terrain("wall-top",
		image.Rect(0, 0, width, 1), image.Rect(0, 0, 1, height), image.Rect(width-1, 0, width, height),
		image.Rect(0, door.Y, door.X, height), image.Rect(door.X+1, door.Y, width, height))
	r.terrain("plaster-wall", image.Rect(1, 1, width-1, 3))
	r.stamp("window", image.Pt(3, 1), image.Pt(9, 1))
	r.stamp("bookcase", image.Pt(1, 2))
	r.stamp("red-bed", image.Pt(11, 3))
	r.stamp("dining-table", image.Pt(2, 6))
	r.stamp("doormat", door)
	return room
}

// interiorTileset is the project's copy of the built-in one, which it takes if it has none.
func interiorTileset(c *content.Change) *content.Picture {
	const wall = "plaster-wall"
	isInterior := func(p *content.Picture) bool { return p.Terrains.Find(wall) != nil }
	if !slices.ContainsFunc(c.Project().Pictures, isInterior) {
		builtIn := mapedit.BuiltInTilesets()
		addTileset(c, builtIn[slices.IndexFunc(builtIn, isInterior)])
	}
	pictures := c.Project().Pictures
	if i := slices.IndexFunc(pictures, isInterior); i >= 0 {
		return pictures[i]
	}
	return &content.Picture{} // The change has failed, and says why.
}

// roomPainter leaves out whatever the author has deleted from the tileset.
type roomPainter struct {
	change  *content.Change
	room    content.ID[content.Map]
	tileset *content.Picture
}

func (r roomPainter) paint(tiles mapedit.Tiles, area image.Rectangle) {
	tiles.Project = r.change.Project()
	tiles.Map = tiles.Project.Maps.Find(r.room)
	if tiles.Map != nil && tiles.Map.Art != nil {
		tiles.Paint(mapedit.Box(area), area.Min, area.Min).Apply(r.change)
	}
}

func (r roomPainter) terrain(id content.ID[content.Terrain], areas ...image.Rectangle) {
	if terrain := r.tileset.Terrains.Find(id); terrain != nil {
		for _, area := range areas {
			r.paint(mapedit.Tiles{Level: terrain.Level, Tileset: r.tileset, Terrain: terrain}, area)
		}
	}
}

func (r roomPainter) stamp(id content.ID[content.Stamp], corners ...image.Point) {
	if ready := r.tileset.Stamps.Find(id); ready != nil {
		stamp := mapedit.ReadyStamp(r.tileset, ready)
		for _, corner := range corners {
			r.paint(mapedit.Tiles{Level: ready.Level, Stamp: stamp}, image.Rectangle{Max: stamp.Size()}.Add(corner))
		}
	}
}
