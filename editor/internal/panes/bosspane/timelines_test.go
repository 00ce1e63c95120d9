package bosspane_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"playbench/editor/internal/panes/bosspane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

const (
	first    content.Path = "/bosses/boss/phases/phase"
	ring                  = first + "/skills/ring"
	inFlight              = ring + "/actions/0/projectile/actions"
)

// newShooter starts from an empty project with a bullet-pattern boss.
func newShooter(t *testing.T) author {
	t.Helper()
	empty, err := content.Example("empty")
	if err != nil {
		t.Fatal(err)
	}
	a := open(t, empty, bosspane.New, "/bosses")
	a.Env.Play.Remember(mode.Setup{Mode: bossmode.Name})
	a.tap("Add a bullet-pattern boss")
	return a
}

// more picks from the menu of the selected lane.
func (a author) more(item string) {
	a.t.Helper()
	a.timeline().OnMenu(0, fyne.Position{})
	a.tap(item)
}

func (a author) lacks(words string) {
	a.t.Helper()
	if text := widgettest.Text(widgettest.Front(a.canvas())); strings.Contains(text, words) {
		a.t.Errorf("%q is in %q", words, text)
	}
}

func (a author) isSound() {
	a.t.Helper()
	if problems := a.Problems(); len(problems) > 0 {
		a.t.Errorf("problems: %v", problems)
	}
}

func (a author) controls() bossmode.Controls { return bossmode.SetupIn(a.Env.Play.Setup()).Controls }

// fight plays the run that the pane has asked for, and lists the skills that the boss casts.
func (a author) fight(length content.Ticks) (game *boss.Game, casts []content.ID[content.Skill]) {
	a.t.Helper()
	begun, err := bossmode.Mode().Begin(a.project(), a.Env.Play.Setup())
	if err != nil {
		a.t.Fatal(err)
	}
	game = begun.(bossmode.Game).Game
	for range length {
		game.Step(boss.Input{})
		for _, event := range game.Events() {
			if event.Kind == boss.EventCast {
				casts = append(casts, event.Skill)
			}
		}
	}
	return game, casts
}

func TestAShotIsToldToStopAndAimAgain(t *testing.T) {
	a := newShooter(t)
	a.tap("In flight")
	a.lacks("Charge")
	a.tap("Change speed", "Action", "Aim again", "Action", "Change speed")
	a.has(inFlight+"/0/speedChange/speed", "0")
	a.has(inFlight+"/1/at", "1")
	a.has(inFlight+"/2/speedChange/speed", "16")
	a.dragLane(5, 1.4, 1.9, 0)
	a.has(inFlight+"/0/at", "1")
	a.more("Move later")
	a.has(inFlight+"/1/speedChange/speed", "0")
	a.more("Put in a group")
	a.has(inFlight+"/1/group/actions/0/speedChange/speed", "0")
	a.more("Delete action")
	a.has(inFlight+"/1/speedChange/speed", "16")
	a.isSound()
}

func TestShowLeadsToAnyNestedField(t *testing.T) {
	a := newShooter(t)
	a.tap("Skill", "Splitting shots", "Parts", "Part", "Shield", "Sequence", "Step", "Wait")
	for _, field := range []content.Path{
		first + "/skills/splitting-shots/actions/0/projectile/actions/0/projectile/hit/damage",
		ring + "/actions/0/projectile/homing", first + "/parts/shield/y", first + "/sequence/steps/0/wait/time", first + "/lasts",
	} {
		a.Reveal(field)
		test.Type(a.canvas().Focused(), "7")
		a.has(field, "7")
	}
}

func TestANumberBecomesARangeAndBack(t *testing.T) {
	a, speed := newShooter(t), ring+"/actions/0/projectile/speed"
	is := func(path content.Path, from, to int) {
		t.Helper()
		got, _ := content.Get[content.Scalable](a.project(), path)
		if got.Value != content.Whole(from) || got.Top().Value != content.Whole(to) {
			t.Errorf("%s is %+v, want %d to %d", path, got, from, to)
		}
	}
	a.Reveal(speed)
	test.Type(a.canvas().Focused(), "8~14")
	is(speed, 8, 14)
	a.canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if field, ok := a.canvas().Focused().(*controls.NumberField); !ok || field.Text != "8" {
		t.Error("after Enter, the first field does not show the near end alone")
	}
	a.canvas().FocusNext()
	test.Type(a.canvas().Focused(), "100")
	is(speed, 8, 100)

	a.Reveal(ring + "/actions/0/stand")
	a.tap("±")
	if stand, _ := content.Get[content.Scalable](a.project(), ring+"/actions/0/stand"); stand.Above == 0 {
		t.Error("the chip made no range")
	}
	a.tap("to")
	is(ring+"/actions/0/stand", 0, 0)
	a.tap("Stats")
	a.lacks("±")
}

func TestATimelineIsNamedAndPlayedAgain(t *testing.T) {
	a := newShooter(t)
	a.more("Make a pattern of this skill")
	test.Type(a.canvas().Focused(), "Halo")
	a.tap("OK")
	a.has(ring+"/actions/0/play/pattern", "halo")
	a.tap("Projectile", "In flight", "Curve")
	a.has("/patterns/halo/actions/0/projectile/actions/0/curve/rate", "45")
	a.isSound()

	a = open(t, a.project(), bosspane.NewPatterns, "/patterns/halo/actions/0/projectile/actions/0")
	a.sees("Turns by")
	a.more("Delete pattern")
	a.sees("no patterns")
}

func TestAFigureOfEightWithThreeAttacksInOrderTakesNineClicks(t *testing.T) {
	a := newShooter(t)
	a.tap("Skill", "Fan", "Skill", "Spiral")
	a.tap("Sequence", "Step", "Meanwhile, fly a figure", "Step", "Spiral", "Step", "Ring", "Step", "Fan")
	a.isSound()
	game, casts := a.fight(20 * content.Second)
	if want := []content.ID[content.Skill]{"spiral", "ring", "fan", "spiral"}; !slices.Equal(casts[:4], want) {
		t.Errorf("cast %v", casts)
	}
	if steps := game.StepsPlaying(); len(steps) != 2 || steps[0].Skill != first+"/sequence/steps/0" {
		t.Errorf("under way: %v", steps)
	}

	group := first + "/sequence/steps/1/sequence/steps"
	a.dragLane(3, 1, 8, 0)
	a.has(group+"/2/cast/skill", "spiral")
	a.more("Delete step")
	a.has(first+"/skills/spiral/trigger", "ready")
	a.isSound()
}

func TestPartsAreAddedWithTheirUnitsAndMirrored(t *testing.T) {
	a := newShooter(t)
	a.Reveal(ring + "/trigger")
	a.tap("When ready")
	a.lacks("When a part breaks")
	a.tap("When ready", "Parts", "Part", "Shield")
	a.more("Mirror")
	a.has(first+"/parts/shield-2/x", "-48")
	a.has(first+"/parts/shield-2/unit", "shield")
	a.Reveal(ring + "/trigger")
	a.tap("When ready", "When a part breaks")
	a.isSound()
	if a.tap("Parts", "Its skills"); !slices.Contains(a.Revealed, "/units/shield") {
		t.Errorf("went to %v", a.Revealed)
	}
}

func TestANewPartDoesNotCoverAnother(t *testing.T) {
	a := newShooter(t)
	a.tap("Parts", "Part", "Shield")
	a.tap("Part", "Arm")
	a.has(first+"/parts/shield/x", "48")
	a.has(first+"/parts/arm/x", "-48")
}

func TestPracticeShowsAndEndsInOneClickAndIsNoEdit(t *testing.T) {
	a := newShooter(t)
	a.tap("Skill", "Fan")
	before := a.project()
	a.tap("Solo")
	a.sees("Looping Fan alone")
	if _, casts := a.fight(10 * content.Second); len(casts) < 2 || slices.Contains(casts, "ring") {
		t.Errorf("solo cast %v", casts)
	}
	a.tap("Solo", "Mute")
	if _, casts := a.fight(10 * content.Second); len(casts) < 2 || slices.Contains(casts, "fan") {
		t.Errorf("muted, it cast %v", casts)
	}
	a.tap("End practice")
	if a.lacks("End practice"); a.project() != before || len(a.controls().Aids.Muted) > 0 {
		t.Errorf("the aids are %+v", a.controls().Aids)
	}
	a.tap("Solo")
	if a.more("Delete skill"); a.controls().Aids.Solo != "" || a.controls().Aids.Endless {
		t.Errorf("a deleted skill leaves %+v", a.controls().Aids)
	}
}

func TestANewBossFightsOnWhileTheAuthorDoesNotPlay(t *testing.T) {
	a := newShooter(t)
	a.tap("Parts", "Part", "Arm")
	game, _ := a.fight(90 * content.Second)
	var scene boss.Scene
	if game.Look(&scene); game.Outcome() != boss.Playing || len(scene.Bodies) != 2 {
		t.Errorf("the fight is %s, with %d bodies", game.Outcome(), len(scene.Bodies))
	}
	if hero := a.project().BossHero; hero.HitBox == nil || hero.Focus == nil {
		t.Errorf("the hero is %+v", hero)
	}
}

func TestABossThatAppearsAtOnceAlsoWaitsWhenItsProjectIsOpened(t *testing.T) {
	made := newShooter(t).project()
	a := openStarter(t)
	if a.controls().Waiting {
		t.Error("the starter waits")
	}
	if a.Env.Doc.Open(made); !a.controls().Waiting {
		t.Error("the opened boss does not wait")
	}
}

func TestAPlayheadFollowsAStep(t *testing.T) {
	a := newShooter(t)
	a.tap("Sequence", "Step", "Ring", "Step", "Wait")
	a.Player.Reply(wire.Reply{Status: mode.Pack(bossmode.Status{
		Boss: "boss", Phase: "phase", Playheads: []boss.Playhead{{Skill: first + "/sequence/steps/1", Elapsed: 30}},
	})})
	const ringLasts = 1.8
	want, found := a.timeline().PositionOf(2, ringLasts+0.5).X, false
	widgettest.Visit(a.timeline(), func(o fyne.CanvasObject, _ fyne.Position) {
		found = found || o.Size().Width == 3 && o.Position().X > want-3 && o.Position().X < want+1
	})
	if !found {
		t.Errorf("no playhead stands at %v", want)
	}
}

func TestAPhaseIsPastedIntoAnotherProjectWithWhatItNeeds(t *testing.T) {
	from := newShooter(t)
	from.more("Make a pattern of this skill")
	from.tap("OK", "Skill", "Summon", "Parts", "Part", "Arm")
	from.phaseMenu("Copy phase")
	copied := fyne.CurrentApp().Clipboard().Content()

	a := newShooter(t)
	a.tap("Parts", "Part", "Arm", "Skill", "Summon")
	a.Env.Do("form.edit", func(c *content.Change) { c.SetNumber("/units/arm/health", 5*content.One) })
	before := a.project()
	fyne.CurrentApp().Clipboard().SetContent(copied)
	a.phaseMenu("Paste phase")
	pasted := content.PhasePath("boss", "phase-2")
	a.has(pasted+"/parts/arm/unit", "arm-2")
	a.has("/units/arm-2/health", "250")
	a.has("/units/arm/health", "5")
	a.has(pasted+"/skills/summon/actions/0/summon/unit", "summoned-drone")
	a.has("/patterns/pattern/actions/0/projectile/count", "20")
	a.isSound()
	if a.undo(); len(a.project().Units) != len(before.Units) || len(a.project().Patterns) > 0 {
		t.Error("a paste should be one step to undo")
	}

	a.phaseMenu("Paste skill")
	if len(a.Errors) != 1 {
		t.Errorf("a phase pasted as a skill gave %v", a.Errors)
	}
	a.Errors = nil
	a.tap("Ring")
	a.more("Copy skill")
	a.more("Paste skill")
	a.has(first+"/skills/ring-2/actions/0/projectile/count", "20")
	a.isSound()
}
