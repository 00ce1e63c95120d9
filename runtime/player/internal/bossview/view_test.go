package bossview_test

import (
	"slices"
	"strings"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

const exam content.Path = "/bosses/exam-period"

// player plays by the screen and the keys alone.
type player struct {
	session.View
	t       testing.TB
	host    *session.Host
	project *content.Project
	canvas  *draw.Canvas
}

func play(t testing.TB, p *content.Project, setup mode.Setup) *player {
	t.Helper()
	host := &session.Host{}
	run, err := bossview.Start(p, setup, host)
	if err != nil {
		t.Fatal(err)
	}
	return &player{run, t, host, p, draw.NewCanvas(locale.New(locale.English))}
}

func inPhase(phase content.ID[content.Phase], controls bossmode.Controls) mode.Setup {
	return mode.Setup{Seed: 1, Parts: mode.Pack(bossmode.Setup{Phase: phase, Controls: controls})}
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.Tick(&input.Snapshot{})
	}
}

func (p *player) screen() string {
	p.canvas.Reset(p.canvas.Tr, p.project)
	p.Draw(p.canvas)
	return strings.Join(p.canvas.Texts(), " ")
}

func (p *player) sees(words ...string) {
	p.t.Helper()
	for _, w := range words {
		if screen := p.screen(); !strings.Contains(screen, w) {
			p.t.Errorf("%q is not in %q", w, screen)
		}
	}
}

func (p *player) waitFor(words string) {
	p.t.Helper()
	for range 2000 {
		if p.wait(5); strings.Contains(p.screen(), words) {
			return
		}
	}
	p.t.Fatalf("%q never showed; the screen says %q", words, p.screen())
}

func (p *player) clock() content.Ticks { return bossmode.StatusIn(mode.Pack(p.Status())).Clock }

func TestAGameThatIsOneFightOpensWithItsOwnTitle(t *testing.T) {
	alone := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(content.GamePath, content.Game{Icon: "slime", Boss: true})
	})
	play(t, alone, mode.Setup{Title: true}).sees("Playbench Starter")
}

func TestTheHelpNamesSkillsOnlyToAHeroWithSome(t *testing.T) {
	unskilled, err := content.Example("colossus")
	if err != nil {
		t.Fatal(err)
	}
	for _, touch := range []bool{false, true} {
		for project, want := range map[*content.Project]bool{content.Starter(): true, unskilled: false} {
			p := play(t, project, mode.Setup{Title: true})
			p.canvas.Touch = touch
			if screen := p.screen(); strings.Contains(strings.ToLower(screen), "skills") != want {
				t.Errorf("by touch %v, with skills %v: %q", touch, want, screen)
			}
		}
	}
}

func TestTheTitleAndThePauseHoldTheGame(t *testing.T) {
	p := play(t, content.Starter(), mode.Setup{Title: true})
	p.wait(10)
	p.sees("Exam Period", "Start")
	p.Tick(input.Tap(wire.KeyEnter))
	p.wait(60)
	p.sees("Boss in 4:59", "1000 / 1000", "100%", "Dash", "Pencil throw")
	for _, key := range []wire.Key{wire.KeyEscape, wire.PadStart} {
		before := p.clock()
		p.Tick(input.Tap(key))
		p.wait(300)
		p.sees("Paused", "Resume")
		if p.clock() != before || !p.Resting() {
			t.Error("the game went on under the pause")
		}
		p.Tick(input.Tap(key))
		if p.wait(1); p.clock() != before+1 {
			t.Error("the game did not resume")
		}
	}
}

func TestTheDisplayNamesThePhaseWithItsWeakenedNumbers(t *testing.T) {
	p := play(t, content.Starter(), inPhase("PH142", bossmode.Controls{Aids: boss.Aids{KillRatio: new(content.One / 2)}}))
	p.wait(1)
	p.sees("General Physics 2  70%", "for 105 damage", "910 / 910", "8/14")
	p.wait(130)
	want := boss.Playhead{Skill: exam + "/phases/PH142/skills/PH142", Elapsed: 10}
	if s := bossmode.StatusIn(mode.Pack(p.Status())); s.Phase != "PH142" || !slices.Contains(s.Playheads, want) {
		t.Errorf("the status is %+v", s)
	}
	p.waitFor(" 105 ")
}

func TestABossWithNoMinionsSaysNothingOfWeakening(t *testing.T) {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		for _, phase := range c.Project().Bosses[0].Phases {
			c.Set(exam.Join("phases", string(phase.ID), "minion"), "")
		}
	})
	for _, setup := range []mode.Setup{{}, {Title: true}, inPhase("BS120", bossmode.Controls{})} {
		p := play(t, project, setup)
		if p.wait(1); strings.Contains(p.screen(), "100%") || strings.Contains(p.screen(), "weaken") {
			t.Errorf("the screen says %q", p.screen())
		}
	}
}

func TestKeysAndTheGamepadDashAndCast(t *testing.T) {
	for _, key := range []wire.Key{"Q", wire.MouseLeft, wire.Digit(1), wire.PadWest} {
		p := play(t, content.Starter(), mode.Setup{})
		if p.Tick(input.Tap(key)); bossmode.StatusIn(mode.Pack(p.Status())).Shots != 1 {
			t.Errorf("%s threw no pencil", key)
		}
	}
	after := func(in *input.Snapshot, ticks int) string {
		p := play(t, content.Starter(), mode.Setup{})
		for range ticks {
			p.Tick(in)
		}
		return bossmode.StatusIn(mode.Pack(p.Status())).HeroCell.String()
	}
	for want, inputs := range map[string][]*input.Snapshot{
		"(18,13)": {input.Hold(wire.KeyD), input.Hold(wire.KeyRight), {Stick: input.Axes{X: 1}}},
		"(16,16)": {input.Tap(wire.KeySpace), input.Tap(wire.PadSouth)},
	} {
		for _, in := range inputs {
			if got := after(in, 24); got != want {
				t.Errorf("%+v led to %s, want %s", in, got, want)
			}
		}
	}
}

func TestARunEndsOnASummary(t *testing.T) {
	for outcome, health := range map[string]int{"Victory": 100_000, "Defeat": 1} {
		project := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/bossHero/health", health) })
		p := play(t, project, inPhase("ME211", bossmode.Controls{}))
		p.waitFor(outcome)
		p.sees("Damage taken", "Phases beaten", "Play again")
		if p.Tick(input.Tap(wire.KeyEnter)); !p.host.Restarted {
			t.Error("Play again did nothing")
		}
	}
}

func TestOnlyABossThatMinionsWeakenReportsOnThem(t *testing.T) {
	for _, minion := range []bool{true, false} {
		project := contenttest.Edited(content.Starter(), func(c *content.Change) {
			c.Set("/bossHero/health", 1)
			for _, phase := range c.Project().Bosses[0].Phases {
				if !minion {
					c.Set(content.PhasePath(c.Project().Bosses[0].ID, phase.ID).Join("minion"), "")
				}
			}
		})
		p := play(t, project, inPhase("ME211", bossmode.Controls{}))
		p.waitFor("Defeat")
		if shown := strings.Contains(p.screen(), "while calm"); shown != minion {
			t.Errorf("with minions %v, calm kills are shown: %v", minion, shown)
		}
	}
}

func TestTheAuthorTakesOverFromABot(t *testing.T) {
	p := play(t, content.Starter(), inPhase("BS120", bossmode.Controls{}))
	controls := bossmode.Controls{Bot: mode.Bot{Name: mode.Skilled}, Aids: boss.Aids{Invincible: true}, Boxes: true}
	p.Command(mode.Pack(controls))
	p.waitFor("General Chemistry")
	p.sees("Skilled bot is playing", "Invincible")
	p.Tick(input.Hold(wire.KeyW))
	if !bossmode.StatusIn(mode.Pack(p.Status())).TakenOver || strings.Contains(p.screen(), "is playing") {
		t.Error("the bot plays on")
	}
}

func TestARunThatWaitsLetsNobodyDieUntilTheAuthorMoves(t *testing.T) {
	p := play(t, content.Starter(), inPhase("BS120", bossmode.Controls{Waiting: true}))
	status := func() *bossmode.Status { return bossmode.StatusIn(mode.Pack(p.Status())) }
	if p.wait(60 * 40); status().HeroHealth != 1000 || status().Phase != "BS120" || status().TakenOver {
		t.Fatalf("while it waits: %+v", status())
	}
	if p.Tick(input.Hold(wire.KeyW)); !status().TakenOver {
		t.Fatal("a move did not take the controls")
	}
	p.Command(mode.Pack(bossmode.Controls{}))
	if p.wait(60 * 10); status().HeroHealth == 1000 {
		t.Error("the hero is still safe")
	}
}

func TestAnEditShowsAtOnceAndACapIsToldOnce(t *testing.T) {
	p := play(t, content.Starter(), inPhase("BS120", bossmode.Controls{}))
	p.wait(1)
	c := p.project.Change()
	c.Set(exam+"/phases/BS120/health", 777)
	c.Set(exam+"/phases/BS120/speed", 99_999)
	edited, edits, _ := c.Result()
	if err := p.Edit(edited, edits); err != nil {
		t.Fatal(err)
	}
	p.sees("777 / 777", "held at their limits")
	if p.wait(10); len(p.host.Lines) != 1 {
		t.Errorf("the console got %v", p.host.Lines)
	}
}

func TestALevelOffersCardsThatAKeyOrAClickTakes(t *testing.T) {
	project, err := content.Example("survivor")
	if err != nil {
		t.Fatal(err)
	}
	for _, take := range []*input.Snapshot{input.Tap(wire.Digit(3)), input.Click(120, 250), input.Tap(wire.PadSouth)} {
		controls := bossmode.Controls{Aids: boss.Aids{Invincible: true}}
		p := play(t, project, mode.Setup{Seed: 1, Parts: mode.Pack(bossmode.Setup{Controls: controls})})
		p.waitFor("Level 2! Take one.")
		before := p.clock()
		p.Tick(take) // Too soon to be meant.
		if p.wait(100); p.clock() != before {
			t.Fatal("the game went on under the cards")
		}
		if p.Tick(take); p.clock() != before+1 || strings.Contains(p.screen(), "Take one") {
			t.Errorf("%+v took no card", take)
		}
	}
	controls := bossmode.Controls{Bot: mode.Bot{Name: mode.Skilled}}
	p := play(t, project, mode.Setup{Seed: 1, Parts: mode.Pack(bossmode.Setup{Controls: controls})})
	p.waitFor("Level 3! Take one.")
}

func TestEveryMinionHasASpriteOfItsOwnOnTheScreen(t *testing.T) {
	project, seen := content.Starter(), map[content.SpriteID]bool{}
	for _, phase := range project.Bosses[0].Phases {
		unit := project.Units.Find(phase.Minion)
		p := play(t, project, mode.Setup{Parts: mode.Pack(bossmode.Setup{Minion: unit.ID})})
		p.wait(20)
		p.screen()
		// Once in the strip of factors, and once on the floor.
		drawn := slices.DeleteFunc(p.canvas.Sprites(), func(s string) bool { return s != string(unit.Sprite) })
		if len(drawn) < 2 || seen[unit.Sprite] {
			t.Errorf("%s is drawn %d times; its sprite is another's: %v", unit.ID, len(drawn), seen[unit.Sprite])
		}
		seen[unit.Sprite] = true
	}
}

func TestAFightThatStartsAtTheBossShowsItBeforeTheFirstTick(t *testing.T) {
	p := play(t, content.Starter(), inPhase("BS120", bossmode.Controls{}))
	if s := bossmode.StatusIn(mode.Pack(p.Status())); s.Phase != "BS120" || s.Health == 0 || s.Enemies == 0 {
		t.Errorf("got %+v", s)
	}
	if screen := p.screen(); strings.Contains(screen, "0:00") {
		t.Errorf("the boss is still awaited: %q", screen)
	}
}
