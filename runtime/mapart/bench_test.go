package mapart_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

// crowded is a square map that is a fifth walls, with a monster of its own in
// one cell of a hundred: about 10,000 on the largest.
func crowded(b *testing.B, side int) (*content.Project, *content.Map) {
	b.Helper()
	p, m := world(b, "E")
	random := rand.New(rand.NewPCG(1, 2))
	m.Cells.Grid = content.NewGrid(image.Pt(side, side), func(cell image.Point) content.Cell {
		switch roll := random.IntN(100); {
		case roll == 0:
			id := content.ID[content.Monster](strconv.Itoa(len(m.Objects)))
			p.Monsters = append(p.Monsters, monster(id, "wolf"))
			m.Objects = append(m.Objects, &content.Object{X: cell.X, Y: cell.Y, Monster: id})
			return content.CellMonster
		case roll <= 20:
			return content.CellWall
		}
		return content.CellEmpty
	})
	return p, m
}

// BenchmarkRepaint lists and draws all of a pane of 600×480 pixels.
func BenchmarkRepaint(b *testing.B) {
	for _, size := range []struct{ side, cell int }{{32, 32}, {1024, 32}, {1024, 96}, {1024, 4}, {1024, 1}} {
		b.Run(fmt.Sprintf("map=%d/cell=%d", size.side, size.cell), func(b *testing.B) {
			p, m := crowded(b, size.side)
			pane := image.NewRGBA(image.Rect(0, 0, 600, 480))
			area := image.Rect(0, 0, (600+size.cell-1)/size.cell, 480/size.cell)
			var lister mapart.Lister
			var compositor mapart.Compositor
			list := lister.Append(nil, p, m, area, mapart.Options{})
			b.ReportAllocs()
			for b.Loop() {
				list = lister.Append(list[:0], p, m, area, mapart.Options{})
				compositor.Draw(pane, list, image.Point{}, size.cell)
			}
		})
	}
}

func BenchmarkWritePNGOfTheLargestMap(b *testing.B) {
	p, m := crowded(b, content.MaxMapSide)
	for b.Loop() {
		mapart.PNG(p, m, mapart.Options{})
	}
}
