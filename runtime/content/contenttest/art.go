package contenttest

import (
	_ "embed"
	"image"
	"math/rand/v2"
	"strconv"

	"github.com/go-json-experiment/json"

	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/locale"
)

//go:embed outdoors.json
var outdoorsFile []byte

// Outdoors returns a tileset of 8×17 tiles with terrains of every kind, of which none blocks.
func Outdoors() *content.Picture {
	picture := &content.Picture{}
	if err := json.Unmarshal(outdoorsFile, picture); err != nil {
		panic(err)
	}
	return picture
}

// Decorate gives a map of a new project four layers of [Outdoors],
// drawn by chance: one full, and the others a half, a quarter and an eighth
// full. The last is over the hero. Few real maps have such short runs.
func Decorate(p *content.Project, id content.ID[content.Map]) *content.Project {
	outdoors, m := Outdoors(), p.Maps.Find(id)
	if p.Pictures.Find(outdoors.ID) == nil {
		p.Pictures = append(p.Pictures, outdoors)
	}
	m.Art = &content.Art{CellWidth: 16, CellHeight: 16, Ground: true, Walls: true, Order: content.RightDown}
	m.Art.Tilesets = append(m.Art.Tilesets, outdoors.ID)
	random, count := rand.New(rand.NewPCG(1, 2)), outdoors.Sheet().Len()
	for i := range 4 {
		name := "layer-" + strconv.Itoa(i+1)
		m.Art.Layers = append(m.Art.Layers, &content.Layer{
			Entry:   content.Entry[content.Layer]{ID: content.ID[content.Layer](name), Name: locale.Plain(name)},
			Opacity: content.One, Over: i == 3,
			Tiles: content.Tiles{Grid: content.NewGrid(m.Cells.Size(), func(image.Point) content.Tile {
				if random.IntN(1<<i) > 0 {
					return 0
				}
				return content.NewTile(0, random.IntN(count), bitmap.Flips(i%2)*bitmap.FlipHorizontal)
			})},
		})
	}
	return p
}

// LargestDecorated is [Largest] with four layers on its large map.
func LargestDecorated() *content.Project {
	p := Largest()
	return Decorate(p, p.Defaults.Map)
}
