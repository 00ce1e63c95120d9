package labpane_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/pane/panetest"
	"playbench/editor/internal/panes/formpane"
	"playbench/editor/internal/panes/labpane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
	"playbench/widgets/chart"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

func TestMain(m *testing.M) {
	lab.ServeIfChild(mode.List{rpgmode.Mode(), bossmode.Mode(), arenamode.Mode()})
	m.Run()
}

const trapWeight = "/randomTables/traps/outcomes/0/weight"

type author struct {
	*testing.T
	*panetest.Bench
	canvas fyne.Canvas
}

func open(t *testing.T, p *content.Project) author {
	b := panetest.New(t, p)
	b.Env.Program = os.Args[0]
	lab := labpane.New(b.Env)
	t.Cleanup(lab.(*labpane.Pane).Close)
	b.Host(lab, pane.LabPath)
	b.Env.Window.Resize(fyne.NewSize(700, 1400))
	return author{t, b, b.Env.Window.Canvas()}
}

func (a author) tap(words ...string) {
	a.Helper()
	for _, w := range words {
		widgettest.Tap(a.T, a.canvas, w)
	}
}

func (a author) says(words string) bool {
	return strings.Contains(widgettest.Text(a.canvas.Content()), words)
}

func (a author) expect(words string) {
	a.Helper()
	if !a.says(words) {
		a.Fatalf("nothing says %q in: %s", words, widgettest.Text(a.canvas.Content()))
	}
}

func (a author) run(button string) {
	a.Helper()
	a.tap(button)
	a.Await(a.T, func() bool { return !a.says("Stop") })
}

// enter types into the first number field in view.
func (a author) enter(text string) {
	field := widgettest.All[*controls.NumberField](a.canvas.Content())[0]
	a.canvas.Focus(field)
	test.Type(field, text)
}

func (a author) set(path content.Path, value int) {
	a.Report(a.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Set(path, value) }))
}

func (a author) chart(title string) *chart.Chart {
	a.Helper()
	charts := widgettest.All[*chart.Chart](a.canvas.Content())
	i := slices.IndexFunc(charts, func(c *chart.Chart) bool { return strings.HasPrefix(c.Figure().Title, title) })
	if i < 0 {
		a.Fatalf("no chart is called %q", title)
	}
	return charts[i]
}

func (a author) click(title string, spot chart.Spot) {
	a.Helper()
	c := a.chart(title)
	at, ok := c.Locate(spot)
	if !ok {
		a.Fatalf("%s has no %v", title, spot)
	}
	test.TapAt(c, at)
}

func (a author) watched() wire.Watch {
	a.Helper()
	for _, request := range slices.Backward(a.Player.Requests) {
		if request.Rewind != nil && request.Rewind.Watch != nil {
			return *request.Rewind.Watch
		}
	}
	a.Fatal("nothing was watched")
	return wire.Watch{}
}

// replay plays the watched run in a project.
func (a author) replay(p *content.Project) *lab.Report {
	w := a.watched()
	m, _ := a.Env.Modes.Find(w.Setup.Mode)
	result, err := lab.Do(a.Context(), lab.Job{Mode: m, Project: p, Setup: w.Setup, Bot: w.Bot, Runs: 1}, nil)
	if err != nil {
		a.Fatal(err)
	}
	return result.Report
}

func TestAClickOnABarOrACellWatchesSuchARun(t *testing.T) {
	p := contenttest.Corridor()
	a := open(t, p)
	a.expect("Press Run")
	a.run("Run")
	a.expect("of 2000. Deadliest: Monster")

	a.click("Deaths by cause", chart.Spot{Index: 1})
	if killer, _ := lab.Deadliest(a.replay(p).Causes); killer.ID != "Trap" {
		t.Errorf("the bar of the traps shows a death by %s", killer.ID)
	}
	a.click("Where the hero died", chart.Spot{Index: 2})
	if cell := a.replay(p).DeathCells[0].Cell; cell.X != 3 {
		t.Errorf("the third cell shows a death at %v", cell)
	}
	a.click("Win rate", chart.Spot{})
	if a.tap("Watch a run that was won"); a.replay(p).Won.Runs != 1 {
		t.Error("the run is not won")
	}
}

func TestAnEditMakesAResultStaleAndAPinComparesItWithTheNext(t *testing.T) {
	p := contenttest.Corridor()
	a := open(t, p)
	a.run("Run")
	a.tap("Pin")
	a.set("/hero/hp", 120)
	a.expect("Stale")
	if a.click("Deaths by cause", chart.Spot{}); a.watched().Project != p {
		t.Error("a stale bar does not show the project that it is of")
	}
	if a.run("Run"); a.says("Stale") {
		t.Error("a fresh result is stale")
	}
	a.expect("0 newly lost")
	if rows := a.chart("Win rate").Figure().Plot.(chart.Estimates).Rows; len(rows) != 2 || rows[0].Low < rows[1].High {
		t.Errorf("got %+v", rows)
	}
	a.tap("Watch a run the change saved")
	if w := a.watched(); w.Project != nil || a.replay(w.Earlier).Lost.Runs != 1 || a.replay(a.Env.Doc.Project()).Won.Runs != 1 {
		t.Error("the change did not save that run")
	}
}

func TestStoppingKeepsTheFiguresSoFar(t *testing.T) {
	a := open(t, content.Starter())
	a.tap("RPG", "Boss")
	a.enter("100000")
	a.tap("Run")
	a.Await(t, func() bool { return a.says("Mixed players: won") })
	a.tap("Stop")
	a.expect("Stopped early")
	a.chart("Deaths by phase")
}

func TestTuningOffersOneUndoableEdit(t *testing.T) {
	p := contenttest.Corridor()
	a := open(t, p)
	a.tap("Tune", "Choose a number")
	test.Type(a.canvas.Focused(), "traps 1 weight")
	a.tap("Traps ›")
	a.enter("85")
	a.run("Search")
	a.expect("The target of 85% is met")
	if a.Env.Doc.Project() != p {
		t.Fatal("the search changed the project")
	}
	a.tap("Apply")
	if weight, _ := content.Get[int](a.Env.Doc.Project(), trapWeight); weight < 38 || weight > 52 || a.says("Stale") {
		t.Errorf("the weight is %d", weight)
	}
	a.tap("Watch a run the change saved")
	if a.replay(a.watched().Earlier).Lost.Runs != 1 || a.replay(a.Env.Doc.Project()).Won.Runs != 1 {
		t.Error("the change did not save that run")
	}
	a.tap("Play many")
	a.expect("on 2000 shared seeds")
	if err := a.Env.Doc.Undo(); err != nil || a.Env.Doc.Project().RandomTables[0].Outcomes[0].Weight != 100 {
		t.Errorf("undoing gave %v", err)
	}
}

func TestTheDeadliestMonsterIsOneClickFromBeingTuned(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.run("Run")
	a.tap("Tune Monster")
	a.expect("Monster › Attack › Base = 10")
}

func TestTuningAMonsterChangesItAndItsGrowthAndNotTheHero(t *testing.T) {
	p := contenttest.With(contenttest.Corridor(), "/monsters/monster/hp/growth", 8, "/monsters/monster/attack/growth", 4)
	a := open(t, p)
	a.Reveal(pane.LabToolPath(pane.TuneTool, "/monsters/monster"))
	a.enter("59")
	a.run("Search")
	a.tap("Apply")
	got := *a.Env.Doc.Project()
	was, is := p.Monsters[0], got.Monsters[0]
	if is.HP.Growth >= was.HP.Growth || is.Attack.Growth >= was.Attack.Growth {
		t.Errorf("the monster is %+v", is)
	}
	if got.Monsters = p.Monsters; !reflect.DeepEqual(&got, p) {
		t.Error("more than the monster has changed")
	}
}

func TestANumberThatCannotReachTheTargetLeadsToOnesThatCan(t *testing.T) {
	a := open(t, contenttest.With(contenttest.Corridor(), "/hero/hp", 25))
	a.Reveal(pane.LabToolPath(pane.TuneTool, "/hero/mp"))
	a.enter("20")
	a.run("Search")
	if a.expect("cannot reach 20%"); a.says("Apply") || a.says("→") {
		t.Errorf("a change is offered: %s", widgettest.Text(a.canvas.Content()))
	}
	a.run("Search again with")
	if a.expect("The target of 20% is met"); a.says("MP") {
		t.Error("the useless number is still tuned")
	}
}

// twoSpirals has two phases, each with a spiral of small shots and a heavy basic attack that never lands.
func twoSpirals() *content.Project {
	p := contenttest.Edited(contenttest.Corridor(), func(c *content.Change) { c.Add(c.Add("/bosses").Join("phases")) })
	for _, phase := range []string{"/bosses/boss/phases/phase", "/bosses/boss/phases/phase-2"} {
		p = contenttest.With(p, phase+"/basic/damage", 500, phase+"/basic/range", 1, phase+"/speed", 0, phase+"/skills",
			jsontext.Value(`[
			{"id": "spiral", "name": "Spiral", "trigger": "ready", "mood": "any", "aim": "cast", "cooldown": 1,
				"actions": [{"repeats": 20, "every": 0.1, "turn": 15,
				"projectile": {"count": 36, "spread": 360, "speed": 30, "range": 200, "hit": {"damage": 5}}}]}]`))
	}
	return contenttest.With(p, "/bosses/boss/appearsAfter", 1)
}

// shortFight has two phases that fall in seconds, and hurt the hero steadily wherever it stands.
func shortFight() *content.Project {
	p := contenttest.With(twoSpirals(), "/bosses/boss/idle", 0, "/bosses/boss/firstCooldown", 0, "/bossHero/punchRange", 2000)
	p = contenttest.With(p, "/bosses/boss/safety", nil)
	for _, phase := range []string{"/bosses/boss/phases/phase", "/bosses/boss/phases/phase-2"} {
		p = contenttest.With(p, phase+"/health", 150, phase+"/skills/spiral/actions", jsontext.Value(`[
			{"repeats": 20, "every": 0.1, "touch": {"whom": "foes", "range": 0, "hit": {"damage": 50}}}]`))
	}
	return p
}

func TestADeadlyPhaseIsTunedOnTheBlowsThatDidHarm(t *testing.T) {
	a := open(t, contenttest.With(twoSpirals(), "/bossHero/health", 20))
	a.tap("RPG", "Boss")
	a.enter("4")
	a.run("Run")
	if names := a.chart("Damage per run that met it").Figure().Plot.(chart.Bars).Names; !slices.Contains(names, "Phase: Spiral") {
		t.Errorf("the spirals are not told apart in %q", names)
	}
	a.click("Deaths by phase", chart.Spot{})
	a.tap("Watch a run that was lost", "Tune Phase")
	text := widgettest.Text(a.canvas.Content())
	if small, heavy := strings.LastIndex(text, "› Spiral ›"), strings.Index(text, "Damage = 500"); small < 0 || small > heavy {
		t.Errorf("the spiral does not come first in: %s", text)
	}
}

func TestABossIsTunedByAllItsDamageTogether(t *testing.T) {
	a := open(t, contenttest.With(shortFight(), "/bossHero/health", 5000))
	a.Reveal(pane.LabToolPath(pane.TuneTool, "/bosses/boss"))
	a.enter("0")
	runs := widgettest.All[*controls.NumberField](a.canvas.Content())[3]
	a.canvas.Focus(runs)
	test.Type(runs, "4")
	a.run("Search")
	a.tap("Apply")
	phases := a.Env.Doc.Project().Bosses[0].Phases
	first, second := phases[0].Basic.Damage.Value, phases[1].Basic.Damage.Value
	if first != second || first <= content.Whole(500) {
		t.Errorf("the phases strike for %v and %v", first, second)
	}
}

func TestEveryChangeOfADialCanBeReadAndItsRunsRepeated(t *testing.T) {
	p := contenttest.Edited(shortFight(), func(c *content.Change) {
		c.Duplicate("/bosses/boss/phases/phase")
		c.Duplicate("/bosses/boss/phases/phase")
	})
	a := open(t, contenttest.With(p, "/bossHero/health", 10000))
	a.Reveal(pane.LabToolPath(pane.TuneTool, "/bosses/boss"))
	a.enter("0")
	a.canvas.Focus(widgettest.All[*controls.NumberField](a.canvas.Content())[3])
	test.Type(a.canvas.Focused(), "4")
	a.run("Search")
	a.tap("Show all changes")
	if text := widgettest.Text(a.canvas.Content()); strings.Count(text, "Damage: ") != 8 || a.says("Show all changes") {
		t.Errorf("eight blows should change: %s", text)
	}
	a.tap("Apply", "Play many")
	a.run("Run")
	a.expect("of 100.")
}

func TestAButtonThatOpensTheLabAsksANewQuestion(t *testing.T) {
	for _, path := range []content.Path{
		pane.LabToolPath(pane.TuneTool, "/bosses/boss"),
		pane.LabToolPath(pane.TuneTool, "/bossHero/health"),
		pane.LabToolPath(pane.SweepTool, "/bosses/boss/phases/phase/health"),
	} {
		a := open(t, contenttest.With(twoSpirals(), "/bossHero/health", 5))
		a.Reveal(path)
		want := widgettest.Text(a.canvas.Content())
		a.tap("Mixed players", "Skilled bot", "From the beginning", "From the phase")
		a.enter("30")
		if strings.Contains(string(path), pane.TuneTool) {
			a.tap("Add a number")
			test.Type(a.canvas.Focused(), "punch damage")
			a.tap("Boss-fight hero ›", "Search")
		} else {
			a.tap("Run sweep")
		}
		a.Reveal(path)
		if got := widgettest.Text(a.canvas.Content()); got != want {
			t.Errorf("%s: got %s\nwant %s", path, got, want)
		}
	}
}

func TestTuneUnderAResultKeepsItsBot(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.run("Run")
	a.tap("Novice bot", "Skilled bot", "Tune Monster")
	a.expect("Novice bot")
}

func TestBarsAverageOverTheRunsThatMetTheCause(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.run("Run")
	// The monster kills 24 of the 72 in 81 that live to meet it.
	if got := a.chart("Deaths by cause").Figure().Plot.(chart.Bars).Series[0].Values[0]; got < 0.315 || got > 0.36 {
		t.Errorf("the monster kills %v, want a third", got)
	}
}

func TestASweptValueCanBeUsed(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.Reveal(pane.LabToolPath(pane.SweepTool, "/hero/hp"))
	a.enter("500")
	a.run("Run sweep")
	a.expect("must be below the upper")
	a.enter("50")
	a.run("Run sweep")
	a.click("Win rate", chart.Spot{Index: 2})
	if a.tap("Use 150"); a.Env.Doc.Project().Hero.HP != 150 {
		t.Errorf("the hero has %d HP", a.Env.Doc.Project().Hero.HP)
	}
}

func TestASweptValueReplacesAnotherButNotTheAuthorsLaterEdit(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.Reveal(pane.LabToolPath(pane.SweepTool, "/hero/hp"))
	a.enter("50")
	a.run("Run sweep")
	use := func(point int) int {
		a.click("Win rate", chart.Spot{Index: point})
		a.tap("Use ")
		return a.Env.Doc.Project().Hero.HP
	}
	if first, second := use(2), use(0); first != 150 || second != 50 {
		t.Fatalf("the hero had %d HP and then %d", first, second)
	}
	if err := a.Env.Doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/hero/hp", 77) }); err != nil {
		t.Fatal(err)
	}
	if hp := use(2); hp != 77 || len(a.Errors) != 1 {
		t.Errorf("the hero has %d HP, and the errors are %v", hp, a.Errors)
	}
}

func TestARightClickOnAFormsNumberLeadsToTheLab(t *testing.T) {
	a := open(t, contenttest.Corridor())
	lab := a.Env.Window.Content()
	hero := formpane.For("/hero", formpane.Options{})(a.Env)
	a.Env.Window.SetContent(hero.Content())
	hero.Show("/hero/hp")
	test.TapSecondary(a.canvas.Focused().(*controls.NumberField))
	a.tap("Tune this number")
	a.Env.Window.SetContent(lab)
	a.expect("HP = 100")
	a.expect("Search")
}

func TestExports(t *testing.T) {
	a := open(t, contenttest.Corridor())
	a.run("Run")
	saved := func(item, name string) []byte {
		a.Picked = filepath.Join(t.TempDir(), name)
		a.tap("Export", item)
		data, err := os.ReadFile(a.Picked)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	table := string(saved("All figures", "a.csv"))
	if !strings.HasPrefix(table, "\uFEFFRuns,Won,Lost") || !strings.Contains(table, "\nmap,5,0,") {
		t.Errorf("got %s", table)
	}
	if _, err := png.Decode(bytes.NewReader(saved("PNG: Where", "a.png"))); err != nil {
		t.Error(err)
	}
}

func TestACellOfWhoBeatsWhomShowsThatDuel(t *testing.T) {
	a := open(t, contenttest.Duellists())
	a.tap("RPG", "Arena")
	a.enter("1")
	a.run("Run")
	cell := a.chart("How often").Figure().Plot.(chart.Matrix).Cells[1]
	if cell.Name != "Shooter beats Sitter" || cell.Value != 1 {
		t.Errorf("got %+v", cell)
	}
	if a.click("How often", chart.Spot{Index: 1}); len(arenamode.SetupIn(a.watched().Setup).Given.Entrants) != 2 {
		t.Error("no duel is shown")
	}
}

func TestPickingANumberOfAnotherMatchPlaysThatMatch(t *testing.T) {
	a := open(t, content.Starter())
	a.Reveal(pane.LabToolPath(pane.SweepTool, "/matches/duel/rules/health"))
	a.tap("Duel › Field and rules › Health", "Melee › Rounds")
	if shown := widgettest.Text(a.canvas.Content()); !strings.Contains(shown, "Rules of Melee") {
		t.Errorf("the lab shows %q", shown)
	}
}

func TestANumberOfAMatchIsSweptForAChosenRobot(t *testing.T) {
	a := open(t, contenttest.Duellists())
	a.Reveal(pane.LabToolPath(pane.SweepTool, "/matches/match/rules/health"))
	a.tap("The first seat", "Shooter")
	a.canvas.Focus(widgettest.All[*controls.NumberField](a.canvas.Content())[3])
	test.Type(a.canvas.Focused(), "1")
	a.run("Run sweep")
	a.click("Match length", chart.Spot{})
	a.tap("Use 25")
	if health := a.Env.Doc.Project().Matches[0].Rules.Health; health != content.Whole(25) {
		t.Errorf("the robots have %v health", health)
	}
}
