package arenaview

import (
	"slices"
	"testing"

	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
)

// onScreen is where a point of a field of 800×600 is drawn.
func onScreen(p arena.Point) draw.Point { return draw.Pt(p.X*0.8, p.Y*0.8) }

func (v *viewer) probe(at draw.Point, selected content.Path) *draw.Probe {
	c := draw.NewCanvas(locale.New(locale.English))
	c.Probe = &draw.Probe{Pointer: at, Selected: selected}
	v.run.Draw(c)
	return c.Probe
}

func (v *viewer) robotPath(seat int) content.Path {
	return content.Root.Join("robots", string(v.run.game.Match.Entrants[seat].Robot))
}

// move drags a handle to a point of the field, and reports whether it may go there.
func (v *viewer) move(h draw.Handle, to arena.Point) bool {
	v.t.Helper()
	c := v.project.Change()
	if !h.Move(c, onScreen(to)) {
		return false
	}
	edited, edits, err := c.Result()
	if err == nil {
		v.project, err = edited, v.run.Edit(edited, edits)
	}
	if err != nil {
		v.t.Fatal(err)
	}
	return true
}

func TestATankLeadsToItsRobotAndAHitToTheShooter(t *testing.T) {
	v := watch(t, arenamode.Setup{})
	for seat, tank := range v.run.game.Frame.Tanks {
		if got := v.probe(onScreen(tank.Point), "").Target.Path; got != v.robotPath(seat) {
			t.Errorf("seat %d leads to %q", seat, got)
		}
	}
	isHit := func(m mode.Mark) bool { return m.Kind == mode.MarkHit }
	v.until(func() bool { return slices.ContainsFunc(v.run.game.AppendMarks(nil), isHit) })
	shooter := slices.IndexFunc(v.run.game.Frame.Scores, func(s arena.Score) bool { return s.BulletDamage > 0 })
	if marks := v.run.game.AppendMarks(nil); marks[0].Path != v.robotPath(shooter) {
		t.Errorf("seat %d fired, and the marks are %+v", shooter, marks)
	}
}

func TestADraggedStartIsFixedOnTheFieldAndClearOfOthers(t *testing.T) {
	v := watch(t, arenamode.Setup{})
	handles := func(seat int) []draw.Handle { return v.probe(draw.Point{}, v.robotPath(seat)).Handles }
	v.move(handles(0)[0], arena.Point{X: 203, Y: -50})
	v.move(handles(0)[1], arena.Point{X: 100, Y: 20})
	if start := v.project.Matches[0].Seats[0].Start; start.X != 200 || start.Y != 18 || start.Heading != 270 {
		t.Errorf("the start is %+v", start)
	}
	if tank := v.run.game.Frame.Tanks[0]; tank.X != 200 {
		t.Errorf("the tank is at %v", tank.Point)
	}
	if v.move(handles(1)[0], arena.Point{X: 210, Y: 30}) {
		t.Error("two starts overlap")
	}
}
