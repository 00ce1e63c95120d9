package boss_test

import (
	"fmt"
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

func pixels(x, y plane.Length) plane.Vec { return plane.Vec{X: x * plane.P, Y: y * plane.P} }

func (r *run) handle(selected, number content.Path) boss.Handle {
	r.t.Helper()
	list := r.Handles(selected).List
	i := slices.IndexFunc(list, func(h boss.Handle) bool { return h.Path == number })
	if i < 0 {
		r.t.Fatalf("no handle for %s among %v", number, list)
	}
	return list[i]
}

// dragged returns the content after a place has been dragged by some p.
func (r *run) dragged(h boss.PlaceHandle, x, y plane.Length) *content.Project {
	r.t.Helper()
	c := r.Fight().Project.Change()
	h.Move(c, h.At.Add(pixels(x, y)))
	p, _, err := c.Result()
	if err != nil {
		r.t.Fatal(err)
	}
	return p
}

func TestAnActionOfAShotHasItsHandlesWhereTheShotWillReleaseIt(t *testing.T) {
	r := dummy(t, 200, setJSON("/patterns", `[{"id": "burst", "actions": [{"at": 0.5, "selfDestruct": {"radius": 30}}]}]`),
		acting(flying(`[{"at": 1, "play": {"pattern": "burst"}}]`))).playTo(5, passive)
	sum := r.Checksum()
	const radius = "/patterns/burst/actions/0/selfDestruct/radius"
	for _, selected := range []content.Path{radius, "/patterns/burst"} {
		equal(t, "its place", r.handle(selected, radius).From.Sub(r.foe().Box.Centre), pixels(0, 90))
	}
	equal(t, "the run", r.Checksum(), sum)

	angle := r.handle(theSkill+"/actions/0", theSkill+"/actions/0/aim/angle")
	equal(t, "an angle to the lower left", angle.Measure(angle.From.Add(pixels(-50, 50))), 135)
}

func TestAGroupShowsTheHandlesOfItsActionsAndAShotThatBendsItsWay(t *testing.T) {
	r := dummy(t, 200, acting(`[{"aim": {"from": "right", "angle": -90}, "group": {"actions": [
		{"cone": {"range": 50}}, {"projectile": {"actions": [{"curve": {}}]}}]}}]`)).playTo(1, passive)
	h := r.handle(theSkill+"/actions/0", theSkill+"/actions/0/group/actions/0/cone/range")
	equal(t, "the cone's handle", h.At.Sub(h.From), pixels(0, -50))
	equal(t, "lines", len(r.Handles(theSkill+"/actions/0").Lines), 1)
}

func TestPlacesAreDragged(t *testing.T) {
	phase := phasePath("BS120")
	r := dummy(t, 100, casts("zone", fields{"aim": `"place"`, "offsetX": "20"}),
		setJSON(phase+"/parts", `[{"id": "arm", "unit": "drone", "x": 40}]`),
		setJSON(phase+"/sequence", `{"steps": [{"keepAway": {}}, {"teleport": {"x": {"from": 0, "to": 40}, "y": -100}}]}`))
	r.playTo(1, passive)
	for _, c := range []struct {
		selected, x content.Path
		at          plane.Vec
		want        int
	}{
		{theSkill, "/offsetX", r.Fight().Centre().Add(pixels(20, 0)), 50},
		{phase + "/parts/arm", "/x", r.foe().Box.Centre.Add(pixels(40, 0)), 70},
		{phase + "/sequence/steps/1", "/teleport/x", r.Fight().Centre().Add(pixels(20, -100)), 30},
	} {
		h := r.Handles(c.selected).Places[0]
		equal(t, string(c.selected)+" is at", h.At, c.at)
		x, _ := r.dragged(h, 31, 0).At(c.selected + c.x)
		equal(t, string(x.Path()), x.Number(), content.Whole(c.want))
		equal(t, "the handle's path holds the change", h.Path.Contains(x.Path()), true)
	}
	gap := r.handle(phase+"/sequence", phase+"/sequence/steps/0/keepAway/distance")
	equal(t, "the distance kept", gap.Measure(gap.At), 120)
	equal(t, "the part leads to", r.newest().Path, phase+"/parts/arm")
}

func TestARouteIsDrawnByDraggingItsPointsAndMiddles(t *testing.T) {
	step := phasePath("BS120") + "/sequence/steps/0"
	r := dummy(t, 100, setJSON(step.Parent().Parent(), `{"steps": [{"route": {"smooth": false, "closed": false,
		"points": [{"x": 0}, {"x": 100}, {"x": 100, "y": 60}]}}]}`))
	handles := r.Handles(step + "/route/time")
	equal(t, "corners of its line", len(handles.Lines[0]), 3)
	drag := func(from plane.Vec, x, y plane.Length) (points string) {
		i := slices.IndexFunc(handles.Places, func(h boss.PlaceHandle) bool { return h.At == r.Fight().Centre().Add(from) })
		route, _ := content.Get[content.Route](r.dragged(handles.Places[i], x, y), step+"/route")
		for _, spot := range route.Points {
			points += fmt.Sprintf("(%v %v)", spot.X, spot.Y)
		}
		return points
	}
	equal(t, "a point moved", drag(pixels(100, 0), 21, -9), "(0 0)(120 -10)(100 60)")
	equal(t, "a middle moved", drag(pixels(50, 0), 0, -30), "(0 0)(50 -30)(100 0)(100 60)")
	equal(t, "a point on its neighbour", drag(pixels(100, 0), 3, 56), "(0 0)(100 60)")
	equal(t, "an end on the other end", drag(pixels(0, 0), 100, 60), "(100 60)(100 0)(100 60)")
}
