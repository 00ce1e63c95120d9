package mapart

import (
	"image"

	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// walls is the one picture of a scenery's walls, or has none for bricks, which join up.
type walls struct{ plain *image.NRGBA }

func wallsOf(m *content.Map) walls {
	switch m.Scenery {
	case content.SceneryForest:
		return walls{sprites.Named("tree").Frames[0]}
	case content.SceneryCave:
		return walls{sprites.Named("rock").Frames[0]}
	default:
		return walls{}
	}
}

func (w walls) append(list []Placed, m *content.Map, cell image.Point, ground *floors) []Placed {
	if w.plain == nil {
		return append(list, Placed{Picture: wallPictures()[joinsAt(m, cell)], Cell: cell})
	}
	if m.Art == nil {
		list = append(list, Placed{Picture: ground.at(cell), Cell: cell})
	}
	return append(list, Placed{Picture: w.plain, Cell: cell})
}
