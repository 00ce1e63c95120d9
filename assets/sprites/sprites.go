// Package sprites holds the built-in pixel art. The pictures are text grids
// in the art folder, whose format docs/art.md describes.
//
// Everything returned is shared, is safe for concurrent reading, and must not
// be changed.
package sprites

import (
	"embed"
	"image"
	"slices"
	"sync"

	"golang.org/x/image/draw"
)

// Group is a section of a sprite picker. Its label is the catalogue entry
// sprite-group.GROUP.
type Group string

// The groups. Each but Shots is one file of the art folder.
const (
	Heroes      Group = "heroes"
	People      Group = "people"
	Monsters    Group = "monsters"
	Bosses      Group = "bosses"
	Minions     Group = "minions"
	Shots       Group = "shots"
	Projectiles Group = "projectiles"
	Items       Group = "items"
	Tiles       Group = "tiles"
)

// Groups lists the groups in the order of All.
func Groups() []Group {
	return []Group{Heroes, People, Monsters, Bosses, Minions, Shots, Projectiles, Items, Tiles}
}

// TileSize is the side in pixels of a tile, and of most other sprites.
const TileSize = 16

// Sprite is a named picture. Its label is the catalogue entry sprite.NAME.
type Sprite struct {
	Name  string
	Group Group
	// Frames is a loop of one or more pictures of one size, with their corner
	// at the origin.
	Frames []*image.NRGBA
	// Size is the usual length and width of a shot shape, in the arena's pixels.
	Size image.Point

	shades *image.NRGBA // A shot shape before it is dyed.
}

// Frame returns the picture at a step of the loop, which goes round for ever.
// About four steps a second look right.
func (s *Sprite) Frame(step int) *image.NRGBA {
	return s.Frames[uint(step)%uint(len(s.Frames))]
}

// All lists every sprite, group by group.
func All() []*Sprite { return slices.Clone(builtIn().all) }

// Find returns the sprite of a name.
func Find(name string) (*Sprite, bool) {
	sprite, ok := builtIn().byName[name]
	return sprite, ok
}

// Named returns the sprite of a name or, if there is none, the conspicuous
// one named "missing".
func Named(name string) *Sprite {
	if sprite, ok := Find(name); ok {
		return sprite
	}
	return builtIn().byName["missing"]
}

//go:embed art/*.txt
var art embed.FS

type library struct {
	all    []*Sprite
	byName map[string]*Sprite
}

var builtIn = sync.OnceValue(func() library {
	lib := library{byName: map[string]*Sprite{}}
	colours := mustRead("palette", parsePalette)
	for _, group := range Groups() {
		for _, sprite := range colours.spritesOf(group) {
			sprite.Group = group
			lib.all = append(lib.all, sprite)
			lib.byName[sprite.Name] = sprite
		}
	}
	return lib
})

func (p palette) spritesOf(group Group) (all []*Sprite) {
	if group != Shots {
		return mustRead(string(group), p.parseSheet)
	}
	for _, shape := range shotShapes() {
		all = append(all, shape.sprite())
	}
	return all
}

// mustRead parses a file of the art folder. The files are embedded, so one
// that does not parse is a fault of the build, and panics.
func mustRead[T any](name string, parse func(string) (T, error)) T {
	path := "art/" + name + ".txt"
	text, err := art.ReadFile(path)
	if err != nil {
		panic(err)
	}
	parsed, err := parse(string(text))
	if err != nil {
		panic(path + ": " + err.Error())
	}
	return parsed
}

// Outdoors returns the image of the built-in tileset, which is the caller's to keep.
func Outdoors() *image.NRGBA { return onlyPicture("outdoors") }

func onlyPicture(file string) *image.NRGBA {
	return mustRead(file, mustRead("palette", parsePalette).parseSheet)[0].Frames[0]
}

// Icon draws the application's icon, side pixels square. The design has 32
// pixels to a side, so multiples of 32 look best.
func Icon(side int) *image.NRGBA {
	design := onlyPicture("icon")
	icon := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.NearestNeighbor.Scale(icon, icon.Rect, design, design.Rect, draw.Src, nil)
	return icon
}
