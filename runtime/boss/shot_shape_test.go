package boss

import (
	"testing"

	"playbench/runtime/boss/plane"
)

func TestAShapedShotHitsWhereItIsDrawn(t *testing.T) {
	const p = plane.P
	needle, crescent := shotShape{plane.Vec{X: 10 * p, Y: 2 * p}, true}, shotShape{plane.Vec{X: 2 * p, Y: 10 * p}, true}
	ball, square := shotShape{plane.Vec{X: 8 * p, Y: 8 * p}, true}, shotShape{plane.Vec{X: 8 * p, Y: 8 * p}, false}
	for _, c := range []struct {
		shape   shotShape
		degrees plane.Angle
		x, y    plane.Length
		want    bool
	}{
		{needle, 0, 9, 0, true}, {needle, 0, 0, 3, false}, {needle, 90, 9, 0, false}, {needle, 90, 0, -9, true},
		{needle, 45, 6, 6, true}, {needle, 45, 3, -3, false}, {needle, 45, 8, 8, false},
		{crescent, 0, 0, 9, true}, {crescent, 0, 3, 0, false},
		{ball, 30, 5, 5, true}, {ball, 30, 7, 7, false}, {square, 30, 7, 7, true},
	} {
		heading, foe := (c.degrees * plane.Degree).Direction(), plane.Box{Centre: plane.Vec{X: c.x * p, Y: c.y * p}}
		got := c.shape.touches(plane.Box{Half: c.shape.reach()}, heading, foe)
		if got != c.want || got && !foe.Within(plane.Box{Half: c.shape.bounds(heading)}, 0) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
