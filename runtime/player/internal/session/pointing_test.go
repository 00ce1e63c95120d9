package session_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

const (
	firstPhase content.Path = "/bosses/exam-period/phases/BS120"
	theSkill                = firstPhase + "/skills/BS120"
	theAction               = theSkill + "/actions/0"
)

func (s *tester) canvas() *draw.Canvas {
	c := draw.NewCanvas(locale.New(locale.English))
	s.Draw(c)
	return c
}

func (s *tester) selects(path content.Path) {
	s.send(wire.Request{Pointing: &wire.Pointing{On: true, Selected: path}})
}

func (s *tester) hover(at draw.Point) {
	s.send(wire.Request{Pointer: &wire.Pointer{X: at.X, Y: at.Y, Inside: true}})
}

func (s *tester) click(at draw.Point) content.Path {
	s.hover(at)
	s.send(wire.Request{Pick: new(true)})
	s.send(wire.Request{Pick: new(false)})
	return s.News().Picked
}

func (s *tester) wantPicked(drawn string, want content.Path) {
	s.t.Helper()
	at, found := s.canvas().Locate(drawn)
	if got := s.click(at); !found || got != want {
		s.t.Errorf("a click on %q (found: %v) opened %q, want %q", drawn, found, got, want)
	}
}

func (s *tester) handle(path content.Path) draw.Handle {
	s.t.Helper()
	handles := s.canvas().Probe.Handles
	i := slices.IndexFunc(handles, func(h draw.Handle) bool { return h.Path == path })
	if i < 0 {
		s.t.Fatalf("no handle for %s among %v", path, handles)
	}
	return handles[i]
}

// drag applies each value as the editor does.
func (s *tester) drag(through ...draw.Point) {
	s.hover(through[0])
	s.send(wire.Request{Pick: new(true)})
	for _, at := range through[1:] {
		s.hover(at)
		if drag := s.News().Drag; drag != nil {
			s.project = s.Project()
			s.edit(func(c *content.Change) { c.Set(drag.Path, drag.Value) })
		}
	}
	s.send(wire.Request{Pick: new(false)})
}

func (s *tester) wantValue(path content.Path, want string) {
	s.t.Helper()
	if n, _ := s.Project().At(path); n.String() != want {
		s.t.Errorf("%s is %s, want %s", path, n, want)
	}
}

// facing has the boss stand 100 px to the hero's left with one action, and has played one tick.
func facing(t *testing.T, kind string, values map[string]content.Scalable, killRatio content.Decimal) *tester {
	t.Helper()
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(firstPhase+"/speed", 0)
		c.Set(firstPhase+"/skills", []int{})
		added := c.Rename(c.Add(firstPhase+"/skills"), "BS120")
		c.Set(added+"/name", locale.Plain("Volley"))
		c.Set(added+"/actions", []int{})
		c.Add(added + "/actions")
		c.Include(theAction.Join(kind))
		for name, value := range values {
			c.Set(theAction.Join(kind, name), value)
		}
	})
	aids := boss.Aids{KillRatio: &killRatio, NoMinions: true, Invincible: true}
	setup := bossmode.Setup{Phase: "BS120", Distance: new(content.Whole(100)), Controls: bossmode.Controls{Aids: aids}}
	s := newTester(t, project, mode.Setup{Seed: 1}.Playing(setup))
	s.pass(1)
	return s
}

func fixed(n int) content.Scalable { return content.Fixed(content.Whole(n)) }

func TestAClickInAFightOpensWhatMadeTheThing(t *testing.T) {
	s := facing(t, "projectile", nil, 0)
	s.selects("")
	s.wantPicked("professor-biology", firstPhase)
	s.wantPicked("Pencil throw", "/bossHero/skills/"+content.Path(s.project.BossHero.Skills[0].ID))
	for at, want := range map[draw.Point]content.Path{
		{X: 320, Y: 240}: content.BossHeroPath,
		{X: 270, Y: 170}: content.CellPath(s.project.Bosses[0].Arena, image.Pt(13, 8)),
	} {
		if got := s.click(at); got != want {
			t.Errorf("a click at %v opened %q, want %q", at, got, want)
		}
	}
	s.pass(135) // The skill is wound up from 2 s to 2.5 s.
	if got := s.click(draw.Pt(270, 240)); got != theAction {
		t.Errorf("a click on the warning opened %q", got)
	}
	s.pass(35)
	s.wantPicked("shot-ball", theAction)
	s.wantShown("General Biology › Volley › Projectile")
	shot, _ := s.canvas().Locate("shot-ball")
	if got := s.click(shot.Add(0, 25)); got != theAction {
		t.Errorf("a click that just misses the shot opened %q", got)
	}

	s.pass(60)
	marks := s.Timeline().Marks
	if marks[0].Path != firstPhase || marks[len(marks)-1].Path != theAction {
		t.Errorf("the marks are %+v", marks)
	}
}

func TestNothingIsProbedOrPickedWhileNobodyPoints(t *testing.T) {
	s := facing(t, "projectile", nil, 0)
	before := s.canvas()
	if picked := s.click(draw.Pt(320, 240)); picked != "" || before.Probe != nil || !before.Equal(s.canvas()) {
		t.Errorf("picked %q, or the picture changed", picked)
	}
}

func TestADraggedNumberSnapsAndStaysInRange(t *testing.T) {
	const reach, spread = theAction + "/projectile/range", theAction + "/projectile/spread"
	s := facing(t, "projectile", map[string]content.Scalable{"range": fixed(123), "count": fixed(3), "spread": fixed(30)}, 0)
	s.selects(theAction)
	s.wantShown("Flies 123px")
	at := s.handle(reach).At
	if s.drag(at, at.Add(1, 1)); s.Project() != s.project {
		t.Error("a click changed the number")
	}
	for _, c := range []struct {
		by   float64
		want string
	}{{41, "165"}, {-152, "13"}, {-300, "1"}} {
		at = s.handle(reach).At
		s.drag(at, at.Add(c.by/2, 30), at.Add(c.by, 0))
		s.wantValue(reach, c.want)
	}
	at = s.handle(reach).At
	s.drag(at, at.Add(199, 0))
	h := s.handle(spread)
	s.drag(h.At, h.From.Add(0, -80))
	s.wantValue(spread, "180")
}

func TestTheHandleOfAWeakenedNumberWritesItAtFullStrength(t *testing.T) {
	const length = theAction + "/beam/length"
	s := facing(t, "beam", map[string]content.Scalable{"length": {Value: content.Whole(200), Scaled: true}}, content.One)
	s.selects(theAction)
	h := s.handle(length)
	s.drag(h.At, h.From.Add(120, 0)) // At 40%.
	got, _ := content.Get[content.Scalable](s.Project(), length)
	if got != (content.Scalable{Value: content.Whole(300), Scaled: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestEveryHandleOfEveryActionEndsUnderThePointer(t *testing.T) {
	counts := map[string]int{
		"projectile": 1, "area": 1, "beam": 2, "cone": 2, "touch": 1, "charge": 2, "dash": 1, "selfDestruct": 1,
	}
	for kind, count := range counts {
		s := facing(t, kind, nil, 0)
		s.selects(theAction)
		handles := s.canvas().Probe.Handles
		if len(handles) != count {
			t.Errorf("%s has %d handles, want %d", kind, len(handles), count)
		}
		for _, first := range handles {
			h := s.handle(first.Path)
			dx, dy := h.At.X-h.From.X, h.At.Y-h.From.Y
			to := h.From.Add(dx/2, dy/2)
			if h.Path.Last() == "opening" {
				to = h.From.Add(0, math.Hypot(dx, dy))
			}
			s.drag(h.At, to)
			if now := s.handle(h.Path).At; math.Hypot(now.X-to.X, now.Y-to.Y) > 5 {
				t.Errorf("%s was dragged from %v to %v, and is at %v", h.Path, h.At, to, now)
			}
		}
	}
}

func TestDraggingTheMiddleOfARoutesPieceAddsAPoint(t *testing.T) {
	const route = firstPhase + "/sequence/steps/0/route"
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	s.edit(func(c *content.Change) {
		c.Include(firstPhase + "/sequence")
		c.Include(c.Add(firstPhase + "/sequence/steps").Join("route"))
		c.Set(route+"/closed", false)
	})
	s.selects(route)
	middle := s.handle(route + "/points").At
	s.drag(middle, middle.Add(0, 20), middle.Add(0, 50))
	got, _ := content.Get[content.Route](s.Project(), route)
	if len(got.Points) != 3 || got.Points[1].X != 0 || got.Points[1].Y != -30*content.One {
		t.Errorf("the points are %v", got.Points)
	}
}

func TestACasterThatIsNotInTheArenaHasHandlesToo(t *testing.T) {
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	for _, owner := range []content.Path{firstPhase, content.UnitPath(s.project.Units[0].ID)} {
		s.selects(owner)
		h := s.handle(owner + "/basic/range")
		s.drag(h.At, h.From.Add(math.Copysign(61, h.At.X-h.From.X), 0))
		s.wantValue(h.Path, "60")
	}
}

func TestASkillThatTheHeroHasYetToLearnHasHandles(t *testing.T) {
	project, _ := content.Example("survivor")
	s := newTester(t, project, mode.Setup{Mode: bossmode.Name, Seed: 1})
	for _, skill := range project.BossHero.Skills {
		if skill.Actions[0].Summon != nil {
			continue
		}
		path := content.BossHeroPath.Join("skills", string(skill.ID), "actions", "0")
		s.selects(path)
		if handles := s.canvas().Probe.Handles; len(handles) == 0 || !path.Contains(handles[0].Path) {
			t.Errorf("%s has the handles %v", path, handles)
		}
	}
}

func TestASpawnPointMovesOnlyToEmptyCellsWhileTimeStandsStill(t *testing.T) {
	s := newTester(t, content.Starter(), mode.Setup{Mode: bossmode.Name, Seed: 1})
	arena := s.project.Maps.Find(s.project.Bosses[0].Arena)
	s.selects("/bosses/exam-period/waves")
	from := s.handle(content.MapPath(arena.ID) + "/cells").At
	s.drag(from, draw.Pt(110, 110), draw.Pt(130, 110), draw.Pt(5, 5))
	was, now := arena.Find(content.CellSpawn), s.Project().Maps.Find(arena.ID).Find(content.CellSpawn)
	if len(now) != len(was) || slices.Contains(now, was[0]) || !slices.Contains(now, image.Pt(6, 5)) {
		t.Errorf("the spawn points went from %v to %v", was, now)
	}

	s.hover(draw.Pt(130, 110))
	s.send(wire.Request{Pick: new(true)})
	s.pass(10)
	s.send(wire.Request{Pick: new(false)})
	s.pass(3)
	s.wantLine(3, 3, false)
}

func TestTheRPGLeadsToItsCellsCharactersAndFighters(t *testing.T) {
	const field content.Path = "/maps/field"
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		id := c.Rename(c.Add("/maps"), "field")
		cells, _ := content.ParseCells("EME#", "EEEE", "EEEE", "EEEE")
		c.Set(id+"/cells", cells)
		c.Set(id+"/start", content.Position{})
		c.PutObject("field", content.Object{X: 1, Monster: c.Project().Monsters[0].ID})
		c.Set(c.Rename(c.Add(id+"/events"), "elder")+"/at", content.Position{Y: 2})
		c.Set("/defaults/map", "field")
		c.Set("/rules/fog", false)
		c.Add(content.Root.Join("monsters", string(c.Project().Monsters[0].ID), "attacks"))
	})
	monster := content.Root.Join("monsters", string(project.Monsters[0].ID))
	s := newTester(t, project, mode.Setup{Mode: rpgmode.Name, Seed: 1})
	s.selects(field)
	cell := func(x, y float64) draw.Point { return draw.Pt(224+64*x, 113+64*y) }
	for at, want := range map[draw.Point]content.Path{
		cell(0, 0): "/hero", cell(1, 0): monster, cell(3, 0): field + "/cells/3,0", cell(0, 2): field + "/events/elder",
		cell(-1, 0): "",
	} {
		if got := s.click(at); got != want {
			t.Errorf("a click at %v opened %q, want %q", at, got, want)
		}
	}
	s.hover(cell(3, 0))
	s.wantShown("Wall (3, 0)")
	s.drag(cell(0, 0), cell(2, 1), cell(3, 0))
	s.wantValue(field+"/start/x", "2")
	s.wantValue(field+"/start/y", "1")

	s.tap(wire.KeyRight)
	s.pass(120)
	s.wantPicked(string(project.Monsters[0].Sprite)+"-large", monster)
	attack := project.Attacks[0]
	s.wantPicked(attack.Name.In(locale.English), content.Root.Join("attacks", string(attack.ID)))
	s.tap(wire.Digit(1))
	if marks := s.Timeline().Marks; !slices.ContainsFunc(marks, func(m mode.Mark) bool {
		return m.Kind == mode.MarkHit && m.Path == monster+"/attacks/0"
	}) {
		t.Errorf("the marks are %+v", marks)
	}
}

func TestADragThatMissesItsHandleOpensNothing(t *testing.T) {
	s := facing(t, "projectile", nil, 0)
	s.selects(theAction)
	s.hover(draw.Pt(100, 100))
	s.send(wire.Request{Pick: new(true)})
	s.hover(draw.Pt(150, 100))
	s.send(wire.Request{Pick: new(false)})
	if news := s.News(); news.Picked != "" || news.Drag != nil {
		t.Errorf("got %+v", news)
	}
}
