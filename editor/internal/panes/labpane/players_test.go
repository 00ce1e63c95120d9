package labpane_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"playbench/editor/internal/pane"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
	"playbench/widgets/chart"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

func TestABossIsPlayedByAPopulationThatIsSaidToBeAModel(t *testing.T) {
	a := open(t, shortFight())
	a.tap("RPG", "Boss")
	a.enter("20")
	a.run("Run")
	a.expect("These players are a model")
	a.click("Win rate by skill", chart.Spot{Index: 4})
	a.tap("Watch a run that was")
	if w := a.watched(); w.Bot.Name != mode.Population || mode.SkillOf(w.Setup.Seed) < 80 {
		t.Errorf("the best fifth shows %+v", w)
	}
	hits := a.chart("Hits per cast").Figure().Plot.(chart.Bars)
	if hits.Names[0] != "Phase › Spiral" || hits.Series[0].Values[0] < 1 {
		t.Errorf("got %+v", hits)
	}
}

// testersOf records twenty runs of the RPG, and returns the folder and the files of those that were lost.
func testersOf(t *testing.T, p *content.Project) (folder string, lost [][]byte) {
	folder = t.TempDir()
	for seed := range 20 {
		tape, err := replay.Perform(rpgmode.Mode(), p, mode.Setup{Seed: uint64(seed)}, mode.Bot{Name: mode.Novice})
		if err != nil {
			t.Fatal(err)
		}
		data, err := tape.Recording().Encode()
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, strconv.Itoa(seed)+replay.Extension), data, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		if tape.Seek(tape.End()); tape.Game().Standing().ID == "replay.standing.lost" {
			lost = append(lost, data)
		}
	}
	return folder, lost
}

func TestAFolderOfReplaysIsChartedBesideTheBots(t *testing.T) {
	p := contenttest.Corridor()
	folder, lost := testersOf(t, p)
	a := open(t, p)
	a.tap("RPG", "Arena")
	a.Reveal(pane.LabReplaysPath(folder))
	a.Await(t, func() bool { return a.says("Testers: won "+strconv.Itoa(20-len(lost))+" of 20.") && !a.says("Stop") })
	if rows := a.chart("Win rate").Figure().Plot.(chart.Estimates).Rows; rows[0].Name != "Bots" || rows[1].Name != "Testers" {
		t.Errorf("got %+v", rows)
	}
	a.chart("Bots: Where the hero died")
	a.click("Testers: Where the hero died", chart.Spot{})
	showsALoss := func(r wire.Request) bool {
		return r.Rewind != nil && slices.ContainsFunc(lost, func(data []byte) bool { return bytes.Equal(data, r.Rewind.Open) })
	}
	if !slices.ContainsFunc(a.Player.Requests, showsALoss) {
		t.Error("the cell opens no replay of a death")
	}
	if a.tap("Remove the replays"); a.says("Testers: won") {
		t.Error("the replays are still there")
	}
	a.Picked = t.TempDir()
	if a.tap("Testers' replays"); len(a.Errors) != 1 {
		t.Errorf("an empty folder gave %v", a.Errors)
	}
}

func TestHoldingALengthTooBringsInTheDialForIt(t *testing.T) {
	a := open(t, shortFight())
	a.Reveal(pane.LabToolPath(pane.TuneTool, "/bosses/boss"))
	a.tap("Also hold the length")
	a.expect("Every phase's health")
	a.run("Search")
	a.expect("50% and 4:00")
}

func TestTheLengthToHoldIsAtFirstTheOneThatWasMeasured(t *testing.T) {
	a := open(t, contenttest.With(shortFight(), "/bossHero/health", 100_000))
	a.tap("RPG", "Boss")
	a.enter("4")
	a.run("Run")
	a.tap("Tune win rate", "Also hold the length")
	// Two phases of 150 HP take ten punches, half a second apart.
	if length := widgettest.All[*controls.NumberField](a.canvas.Content())[1].Value(); length < 3 || length > 6 {
		t.Errorf("the length is %v s", length)
	}
}

func TestTheLabTurnsToTheBossThatTheAuthorHasTurnedTo(t *testing.T) {
	project, err := content.Example("campaign")
	if err != nil {
		t.Fatal(err)
	}
	a := open(t, project)
	against := func(i int) string { return "Against " + a.Env.Tr.Text(project.Bosses[i].Name) }
	play := func(i int) {
		a.Env.Play.Start(a.Env.Play.Setup().Playing(bossmode.Setup{Boss: project.Bosses[i].ID}))
		a.Reveal(pane.LabPath)
	}
	for _, i := range []int{1, 0} {
		play(i)
		a.expect(against(i))
	}
	a.tap(against(0), against(1))
	play(0)
	a.expect(against(1))
}
