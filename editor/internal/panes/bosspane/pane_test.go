package bosspane_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/bosspane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/timeline"
	"playbench/widgets/widgettest"
)

const (
	exam content.Path = "/bosses/exam-period"
	rna               = exam + "/phases/BS120/skills/BS120"
)

type author struct {
	*panetest.Bench
	t *testing.T
}

func open(t *testing.T, p *content.Project, newPane func(*pane.Env) pane.Pane, path content.Path) author {
	t.Helper()
	a := author{panetest.New(t, p), t}
	hosted := newPane(a.Env)
	if searching, ok := hosted.(interface{ Close() }); ok {
		t.Cleanup(searching.Close)
	}
	a.Host(hosted, path)
	a.Env.Window.Resize(fyne.NewSize(1200, 680))
	t.Cleanup(func() {
		if len(a.Errors) > 0 {
			t.Errorf("errors: %v", a.Errors)
		}
	})
	return a
}

func openStarter(t *testing.T) author {
	t.Helper()
	return open(t, content.Starter(), bosspane.New, exam)
}

func (a author) project() *content.Project { return a.Env.Doc.Project() }
func (a author) canvas() fyne.Canvas       { return a.Env.Window.Canvas() }

func (a author) undo() { a.Report(a.Env.Doc.Undo()) }

func (a author) tap(words ...string) {
	a.t.Helper()
	for _, w := range words {
		widgettest.Tap(a.t, a.canvas(), w)
	}
}

func (a author) sees(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.canvas())); !strings.Contains(text, words) {
		a.t.Errorf("%q is not in %q", words, text)
	}
}

func (a author) has(path content.Path, want string) {
	a.t.Helper()
	n, ok := a.project().At(path)
	if !ok {
		a.t.Fatalf("there is no %s", path)
	}
	got := n.String()
	if n.Type.Kind.IsNumber() {
		got = n.Number().String()
	}
	if got != want {
		a.t.Errorf("%s is %s, want %s", path, got, want)
	}
}

func (a author) bar() *timeline.SegmentBar {
	return widgettest.All[*timeline.SegmentBar](a.canvas().Content())[0]
}

func (a author) phaseMenu(item string) {
	a.t.Helper()
	a.bar().OnMenu(0, fyne.Position{})
	a.tap(item)
}

func (a author) timeline() *timeline.Timeline {
	return widgettest.All[*timeline.Timeline](a.canvas().Content())[0]
}

// drag moves the pointer in a few steps, in the coordinates of what it drags.
func drag(o fyne.Draggable, from fyne.Position, by float32) {
	for step := float32(1); step <= 4; step++ {
		at := fyne.PointEvent{Position: from.AddXY(by*step/4, 0)}
		o.Dragged(&fyne.DragEvent{PointEvent: at, Dragged: fyne.NewDelta(by/4, 0)})
	}
	o.DragEnd()
}

// dragLane takes hold of a lane a few pixels after one time, and moves by the way to another.
func (a author) dragLane(lane int, from, to float64, inset float32) {
	t := a.timeline()
	start := t.PositionOf(lane, from)
	widgettest.Visit(t, func(o fyne.CanvasObject, at fyne.Position) {
		if lanes, ok := o.(fyne.Draggable); ok && o.Size().Width > 100 {
			drag(lanes, start.Add(t.Position()).Subtract(at).AddXY(inset, 0), t.PositionOf(lane, to).X-start.X)
		}
	})
}

func (a author) middleOf(segment int) fyne.Position {
	left, right := a.bar().Extent(segment)
	return fyne.NewPos((left+right)/2, 10)
}

func TestTheHealthBarSelectsReordersAndResizesPhases(t *testing.T) {
	a := openStarter(t)
	original := a.project()
	test.TapAt(a.bar(), a.middleOf(7))
	a.sees("8. General Physics 2")
	a.sees("Damage 150 / 105 / 60 HP")

	drag(a.bar(), a.middleOf(0), a.middleOf(2).X-a.middleOf(0).X+5)
	a.sees("3. General Biology")
	left, right := a.bar().Extent(2)
	drag(a.bar(), fyne.NewPos(right, 10), right-left)
	phase := a.project().Bosses[0].Phases[2]
	if phase.ID != "BS120" || phase.Health.Value < 1900*content.One || !phase.Health.Scaled {
		t.Errorf("the third phase is %s with %+v, want BS120 with about twice its health", phase.ID, phase.Health)
	}
	a.undo()
	a.has(exam+"/phases/BS120/health", "1000")
	if a.undo(); a.project().Bosses[0].Phases[0].ID != original.Bosses[0].Phases[0].ID {
		t.Error("each drag should be one step to undo")
	}
}

func TestPhasesAndBossesAreAddedDuplicatedAndDeleted(t *testing.T) {
	a := openStarter(t)
	a.phaseMenu("Duplicate")
	a.sees("2. General Biology 2")
	a.phaseMenu("Delete")
	a.tap("Phase")
	a.sees("15. Phase")
	a.tap("Boss", "Duplicate", "Boss", "Add a boss with minions")
	bosses := a.project().Bosses
	if len(bosses) != 3 || len(bosses[1].Phases) != 15 || bossmode.SetupIn(a.Env.Play.Setup()).Boss != bosses[2].ID {
		t.Fatalf("got %d bosses, and %+v is played", len(bosses), bossmode.SetupIn(a.Env.Play.Setup()))
	}
	if problems := a.Problems(); len(problems) > 0 {
		t.Errorf("problems: %v", problems)
	}
	a.phaseMenu("Delete")
	a.sees("no phases")
	a.tap("Boss", "Delete", "Boss", "Delete", "Boss", "Delete")
	a.sees("no boss yet")
}

func TestAFirstBossNamesItsPhaseAndItsArena(t *testing.T) {
	empty, err := content.Example("empty")
	if err != nil {
		t.Fatal(err)
	}
	a := open(t, empty, bosspane.New, "/bosses")
	a.tap("Add a boss with minions")
	a.sees("1. Phase 1")
	a.tap("Encounter")
	a.sees("Boss arena")
}

func TestAFirstBossBecomesTheGameUnlessAnRPGWasBegun(t *testing.T) {
	empty, err := content.Example("empty")
	if err != nil {
		t.Fatal(err)
	}
	begun := contenttest.Edited(empty, func(c *content.Change) { c.Set("/hero/hp", 70) })
	for _, button := range []string{"Add a bullet-pattern boss", "Add a boss with minions"} {
		for p, isFight := range map[*content.Project]bool{empty: true, begun: false} {
			a := open(t, p, bosspane.New, "/bosses")
			if a.tap(button); a.project().Game.Boss != isFight || a.project().Game.RPG == isFight {
				t.Errorf("%s, with a hero of %d HP: the game is %+v", button, p.Hero.HP, a.project().Game)
			}
			if a.undo(); a.project().Game.Boss || !a.project().Game.RPG {
				t.Errorf("%s, undone: the game is %+v", button, a.project().Game)
			}
		}
	}
}

func TestABulletBossOfFourPhasesIsMadeInAFewClicks(t *testing.T) {
	empty, err := content.Example("empty")
	if err != nil {
		t.Fatal(err)
	}
	a := open(t, empty, bosspane.New, "/bosses")
	a.Env.Play.Remember(mode.Setup{Mode: bossmode.Name})
	a.tap("Add a bullet-pattern boss")
	for _, pattern := range []string{"Fan", "Spiral", "Flower"} {
		a.tap("Phase", "Skill", pattern)
	}
	if phase := bossmode.SetupIn(a.Env.Play.Setup()).Phase; phase != "phase-4" {
		t.Errorf("the game shows %q, and not the skill that was just added", phase)
	}
	a.sees("Damage 30 HP")
	a.Picked = filepath.Join(t.TempDir(), "eye.png")
	if err := os.WriteFile(a.Picked, contenttest.Outdoors().Image.File.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	a.tap("Picture", "Import…")
	for _, phase := range a.project().Bosses[0].Phases {
		if phase.Sprite != "picture:eye" || phase.Speed.Value != 0 || len(phase.Skills) != 1 {
			t.Errorf("got %+v", phase)
		}
	}

	fight, err := boss.Prepare(a.project(), "")
	if problems := a.Problems(); err != nil || len(problems) > 0 {
		t.Fatalf("%v, %v", err, problems)
	}
	game, _ := boss.New(fight, 1, boss.Setup{Aids: boss.Aids{Invincible: true}})
	bot.New(mode.Bot{Name: mode.Novice}, 1).Play(game, fight.Limit(), nil)
	if s := game.Summary(); s.Outcome != boss.Won || s.Taken == 0 {
		t.Errorf("the bot's fight went %+v", s)
	}
	if a.tap("Boss", "Tune win rate"); !slices.Contains(a.Revealed, pane.LabToolPath(pane.TuneTool, "/bosses/boss")) {
		t.Errorf("went to %v", a.Revealed)
	}
}

func TestEscapeClosesTheGalleryOfSkills(t *testing.T) {
	a := openStarter(t)
	a.tap("Skill")
	a.canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
	a.sees("Play this phase")
}

func TestTheTimelineDragsTheWindUpAnActionAndTheRecovery(t *testing.T) {
	a := openStarter(t)
	a.dragLane(2, 0.5, 0.7, 0)
	a.has(rna+"/recovery", "0.4")
	a.dragLane(4, 0.3, 0.55, 4)
	a.has(rna+"/actions/0/at", "0.25")
	a.dragLane(1, 0.3, 1, -3)
	a.has(rna+"/windUp", "1")
	a.sees("Wind-up and aim")
	a.undo()
	a.has(rna+"/windUp", "0.3")
	a.has(rna+"/actions/0/at", "0.25")
}

func TestMarkingANumberShowsItsThreeStrengths(t *testing.T) {
	a := openStarter(t)
	a.tap("Recovery", "○ scales")
	a.sees("✓ scales")
	a.sees("0.2 / 0.133 / 0.083 s")
}

func TestEveryTemplateActsInAFightAsItStands(t *testing.T) {
	weak := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set(exam+"/phases/ME340/health", 20) })
	a := open(t, weak, bosspane.New, exam+"/phases/ME340")
	for _, name := range []string{
		"Aimed shot", "Fan", "Ring", "Spiral", "Flower", "Seekers", "Laser", "Lob",
		"Charge", "Grab", "Summon", "Spray", "Leap", "Last burst", "Heal", "Lances", "Random spray", "Curving flower",
		"Stop and aim", "Splitting shots", "Orbit", "Ricochet", "Rain", "Snakes", "Boomerangs", "Sweeping laser",
		"Turning cross", "Barrage", "Shrinking safe zone", "Moving zone",
	} {
		a.tap("Skill", name)
		fight, err := boss.Prepare(a.project(), "")
		if problems := a.Problems(); err != nil || len(problems) > 0 {
			t.Fatalf("%s: %v, %v", name, err, problems)
		}
		game, _ := boss.New(fight, 1, boss.Setup{Phase: "ME340", Aids: boss.Aids{Invincible: true}})
		skill, cast := fight.Boss.Phases.Find("ME340").Skills[0].ID, false
		for range 20 * content.Second {
			game.Step(boss.Input{})
			for _, event := range game.Events() {
				cast = cast || event.Kind == boss.EventCast && event.Skill == skill
			}
		}
		if !cast {
			t.Errorf("%s was never cast", name)
		}
		a.undo()
	}
}

func TestAnActionIsAddedToASkill(t *testing.T) {
	a := openStarter(t)
	a.tap("Action", "Beam")
	a.has(rna+"/actions/1/beam/length", "400")
	a.sees("Length")
}

func TestThePanePlaysAPhaseAndFollowsTheFight(t *testing.T) {
	a := openStarter(t)
	test.TapAt(a.bar(), a.middleOf(7))
	a.tap("Play this phase")
	if setup := a.Env.Play.Setup(); setup.Mode != bossmode.Name || bossmode.SetupIn(setup).Phase != "PH142" {
		t.Fatalf("the set-up is %+v", setup)
	}
	a.Player.Reply(wire.Reply{Status: mode.Pack(bossmode.Status{
		Boss: "exam-period", Phase: "PH142", Factor: content.Unscaled, Health: 1, MaxHealth: 2,
		Playheads: []boss.Playhead{{Skill: exam + "/phases/PH142/skills/PH142", Elapsed: 90}},
	})})
	if at, showing := a.timeline().Playhead(); a.bar().Live() != 7 || !showing || at < 1.48 || at > 1.52 {
		t.Errorf("phase %d is live, and the playhead at %v shows: %v", a.bar().Live(), at, showing)
	}
	a.Reveal(exam + "/phases/BS120/skills/BS120")
	if _, showing := a.timeline().Playhead(); showing {
		t.Error("the playhead stays on the timeline of another skill")
	}
}

func TestWavesAreDraggedAddedAndPlayed(t *testing.T) {
	a := openStarter(t)
	a.tap("Waves")
	a.dragLane(1, 2, 62, 14)
	a.has(exam+"/waves/0/from", "60")
	a.has(exam+"/waves/0/until", "90")
	a.tap("Play from here")
	if at := bossmode.SetupIn(a.Env.Play.Setup()).At; at != 60*content.Second {
		t.Errorf("the run starts at %v", at)
	}
	a.dragLane(0, 300, 120, 30)
	a.has(exam+"/appearsAfter", "120")
	a.tap("Add wave", "New minion")
	a.has(exam+"/waves/28/unit", "minion")
}

func TestABossIsExported(t *testing.T) {
	a := openStarter(t)
	a.Picked = filepath.Join(t.TempDir(), "boss.json")
	a.tap("Boss", "Export as flat JSON")
	if data, err := os.ReadFile(a.Picked); err != nil || !strings.Contains(string(data), `"boss.phases.BS120.health@40": 400`) {
		t.Errorf("got %v and %.100s", err, data)
	}
}

func TestMinionsAndTheHeroHaveTheSameEditor(t *testing.T) {
	a := open(t, content.Starter(), bosspane.NewUnits, "/units/gear")
	a.tap("Skill", "Last burst", "Try this unit")
	a.has("/units/gear/skills/last-burst/trigger", "death")
	if minion := bossmode.SetupIn(a.Env.Play.Setup()).Minion; minion != "gear" {
		t.Errorf("%q is tried", minion)
	}

	a = open(t, content.Starter(), bosspane.NewHero, content.BossHeroPath)
	a.tap("Skill", "Laser")
	a.has("/bossHero/skills/laser/windUp", "0")
	a.tap("Punch")
	a.dragLane(0, 0.5, 1, 0)
	a.has("/bossHero/punchInterval", "1")
}

func TestAnUpgradeTeachesASkillAndABuildIsTried(t *testing.T) {
	a := open(t, content.Starter(), bosspane.NewUpgrades, content.UpgradesPath)
	a.tap("Add ")
	a.sees("Damage +20%")
	a.tap("Let the hero grow", "Add a skill that it teaches")
	a.has(exam+"/growth/first", "5")
	a.has("/bossHero/skills/aimed-shot/upgrade", "upgrade")
	a.has("/bossHero/skills/aimed-shot/trigger", "auto")

	a = open(t, a.project(), bosspane.NewBuilds, content.BuildsPath)
	a.tap("Add ", "Fight the boss with this build")
	if setup := bossmode.SetupIn(a.Env.Play.Setup()); setup.Build != "build" || setup.At != 300*content.Second {
		t.Errorf("the set-up is %+v", setup)
	}
}
