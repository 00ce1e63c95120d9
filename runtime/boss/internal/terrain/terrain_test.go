package terrain_test

import (
	"testing"

	"playbench/runtime/boss/internal/terrain"
	"playbench/runtime/boss/plane"
)

// The upper gap is one cell high and the lower one two.
func maze() *terrain.Walls {
	rows := []string{
		"....#.......",
		"............",
		"....#.......",
		"....#..###..",
		"....#....#..",
		"....######..",
		"............",
		"............",
	}
	return terrain.New(len(rows[0]), len(rows), func(x, y int) bool { return rows[y][x] == '#' })
}

func body(x, y int, width, height plane.Length) plane.Box {
	return plane.Box{Centre: terrain.Centre(x, y), Half: plane.Vec{X: width * plane.P / 2, Y: height * plane.P / 2}}
}

func TestAFastBodyStopsAtAWallAndSlidesAlongIt(t *testing.T) {
	b := body(1, 3, 10, 10)
	blocked := maze().Move(&b, plane.Vec{X: 150 * plane.P, Y: 7 * plane.P})
	if want := (plane.Vec{X: 75 * plane.P, Y: 77 * plane.P}); b.Centre != want || blocked != (terrain.Blocked{X: true}) {
		t.Errorf("ended at %v, blocked %v; want %v", b.Centre, blocked, want)
	}
}

func TestBodiesOfEverySizeFindTheirWayFromEveryCell(t *testing.T) {
	walls := maze()
	paths := terrain.NewPaths(walls)
	goal := body(6, 2, 0, 0)
	for _, size := range [][2]plane.Length{{4, 4}, {20, 20}, {15, 30}, {40, 30}, {40, 40}} {
		for i := range 12 * 8 {
			b := body(i%12, i/12, size[0], size[1])
			walls.Settle(&b)
			for tick := 0; !b.Within(goal, 0); tick++ {
				if paths.Walk(&b, goal.Centre, plane.P); tick > 700 || !walls.Fits(b) {
					t.Fatalf("a %v body from (%d, %d) is stuck at %v", size, i%12, i/12, b.Centre)
				}
			}
		}
	}
}
