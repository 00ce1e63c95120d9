// Package sprites holds the built-in pixel art. The pictures are text grids and
// PNG files in the art folder, which docs/art.md describes.
//
// Everything returned is shared, is safe for concurrent reading, and must not
// be changed.
package sprites

import (
	"bytes"
	"embed"
	"image"
	"image/png"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/draw"
)

// Group is a section of a sprite picker. Its label is the catalogue entry
// sprite-group.GROUP.
type Group string

// The groups. Battlers, Faces and Backdrops are folders of PNG files, which scripts/art
// draws. Each of the others but Shots is one text file of the art folder.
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
	Battlers    Group = "battlers"
	Faces       Group = "faces"
	Backdrops   Group = "backdrops"
)

// Groups lists the groups in the order of All.
func Groups() []Group {
	return []Group{Heroes, People, Monsters, Battlers, Bosses, Minions, Shots, Projectiles, Items, Tiles, Faces, Backdrops}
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

// Turned reports whether the sprite is only another view of a figure, which pickers leave out.
func (s *Sprite) Turned() bool {
	return slices.Contains([]string{"-down", "-up", "-side"}, s.Name[max(0, strings.LastIndex(s.Name, "-")):])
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

//go:embed art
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
	if files, err := art.ReadDir("art/" + string(group)); err == nil {
		for _, file := range files {
			all = append(all, mustDecode("art/"+string(group)+"/"+file.Name()))
		}
		return all
	}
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
	file := "art/" + name + ".txt"
	text, err := art.ReadFile(file)
	if err != nil {
		panic(err)
	}
	parsed, err := parse(string(text))
	if err != nil {
		panic(file + ": " + err.Error())
	}
	return parsed
}

// mustDecode is mustRead for a PNG file, which is a sprite of one frame.
func mustDecode(file string) *Sprite {
	data, _ := art.ReadFile(file) // It has just been listed.
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		panic(file + ": " + err.Error())
	}
	frame := image.NewNRGBA(decoded.Bounds())
	draw.Draw(frame, frame.Rect, decoded, image.Point{}, draw.Src)
	return &Sprite{Name: strings.TrimSuffix(path.Base(file), ".png"), Frames: []*image.NRGBA{frame}}
}

// Icon draws the application's icon, side pixels square. The design has 32
// pixels to a side, so multiples of 32 look best.
func Icon(side int) *image.NRGBA {
	design := mustRead("icon", mustRead("palette", parsePalette).parseSheet)[0].Frames[0]
	icon := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.NearestNeighbor.Scale(icon, icon.Rect, design, design.Rect, draw.Src, nil)
	return icon
}
