package robotpane

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/arena/script"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

func TestCompletionKnowsWhatCanFollow(t *testing.T) {
	const source = "prototype.onEnemySpot = function (foe) {\n  this.거리 = 1;\n\n};\n"
	for _, c := range []struct {
		line        int
		typed, want string
	}{
		{3, "this.sho", "this.shoot(1);"},
		{3, "moveb", "this.moveBackwards(100);"},
		{3, "foe.bear", "foe.getBearing()"},
		{3, "this.거", "this.거리"},
		{3, "Math.ab", "Math.abs()"},
		{3, "var turn", "var turn"},
		{3, "other.get", "other.get"},
		{5, "onHi", "prototype.onHit = function () {"},
		{5, "Robot.prototype.wall", "Robot.prototype.onWallCollide = function () {"},
	} {
		d := newAuthor(t, source)
		d.typeAt(c.line, c.typed)
		d.key(fyne.KeyReturn)
		if got := d.code.editor.Line(c.line); got != c.want {
			t.Errorf("%q became %q, want %q", c.typed, got, c.want)
		}
	}
}

func TestEveryCompletionHasHelp(t *testing.T) {
	d := newAuthor(t, walker)
	for _, owner := range []string{"this.", "prototype.", "e.", "Math."} {
		list := completions(d.Env.Tr, owner, d.code.editor)
		if len(list) == 0 {
			t.Errorf("nothing follows %s", owner)
		}
		for _, c := range list {
			if !strings.Contains(c.Help, " ") {
				t.Errorf("the help for %s%s is %q", owner, c.Name, c.Help)
			}
		}
	}
	for _, m := range d.code.reference.rows {
		if id := locale.ID("robot.reference." + m.Kind); !d.Env.Tr.Has(id) {
			t.Errorf("no heading %s", id)
		}
	}
}

func TestARobotCanBeClickedTogetherFromTheReference(t *testing.T) {
	d := newAuthor(t, "")
	d.tap("Commands")
	r := d.code.reference
	for _, name := range []string{
		"moveForwards", "turnTurretRight", "onEnemySpot", "debug", "getDistance", "shoot", "onIdle", "turnLeft",
	} {
		r.list.OnTapped(slices.IndexFunc(r.rows, func(m robotapi.Method) bool { return m.Name == name }), controls.RowButton)
	}
	const want = `prototype.onIdle = function () {
  this.turnLeft(90);
  this.moveForwards(100);
  this.turnTurretRight(360);
};

prototype.onEnemySpot = function (e) {
  this.debug(e.getDistance());
  this.shoot(1);
};
`
	if got := d.code.editor.Text(); got != want || script.Check(got) != nil {
		t.Errorf("got\n%s", got)
	}
}
