package replay_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

// straight is the same run played once, with no tape.
type straight struct {
	game mode.Game
	// deeds is all that was done to it, by moment: a moment's step, then its changes.
	deeds [][]func(mode.Game)
}

func (s *straight) do(deed func(mode.Game)) {
	deed(s.game)
	s.deeds[len(s.deeds)-1] = append(s.deeds[len(s.deeds)-1], deed)
}

// checksums plays the deeds on a new game, and returns the checksum at each moment.
func (s *straight) checksums(game mode.Game) (sums []uint64) {
	for _, moment := range s.deeds {
		for _, deed := range moment {
			deed(game)
		}
		sums = append(sums, game.Checksum())
	}
	s.game = game
	return sums
}

func TestSeekingGivesTheStateOfPlayingStraightThrough(t *testing.T) {
	starter := content.Starter()
	for name, c := range map[string]struct {
		project *content.Project
		setup   mode.Setup
		stretch int
		numbers []content.Path
	}{
		"rpg": {
			starter, mode.Setup{Mode: rpgmode.Name}, 40,
			[]content.Path{"/hero/attack", "/hero/hp", "/monsters/wild/hp/base", "/monsters/wild/attack/base"},
		},
		"boss": {
			starter, mode.Setup{Mode: bossmode.Name, Parts: mode.Pack(bossmode.Setup{At: 295 * content.Second})}, 250,
			[]content.Path{"/bossHero/health", "/bossHero/speed", "/bossHero/punchDamage"},
		},
		"story": {
			story(), mode.Setup{Mode: rpgmode.Name}, 150,
			[]content.Path{"/bossHero/punchDamage", "/bossHero/speed", "/hero/attack"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				c.setup.Seed = rapid.Uint64Range(0, 999).Draw(t, "seed")
				checkSeeking(t, c.project, c.setup, c.stretch, c.numbers)
			})
		})
	}
}

func checkSeeking(t *rapid.T, project *content.Project, setup mode.Setup, stretch int, numbers []content.Path) {
	begin := func() mode.Game {
		game, err := replay.Begin(modeOf(setup.Mode), project, setup)
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	a, s := open(t, project, setup), &straight{game: begin(), deeds: make([][]func(mode.Game), 1)}
	carryOn := func() {
		edited := a.project
		s.do(func(g mode.Game) { _ = g.SetProject(edited, nil) })
	}
	var aids *mode.Value
	setAids := func(now mode.Value) {
		s.do(func(g mode.Game) {
			if aided, ok := g.(mode.Aided); ok {
				_ = aided.SetAids(now)
			}
		})
	}
	for range rapid.IntRange(1, 5).Draw(t, "stretches") {
		next := s.game.Pilot(mode.Bot{Name: mode.Skilled}, setup.Seed)
		for range rapid.IntRange(0, stretch).Draw(t, "steps") {
			if in, ok := next(); ok && !s.game.Over() && a.Play(in) == nil {
				s.deeds = append(s.deeds, nil)
				kept := modeOf(setup.Mode).NewInputs()
				kept.Append(in)
				s.do(func(g mode.Game) { _ = g.Step(kept.At(0)) })
			}
		}
		switch rapid.SampledFrom([]string{"edit", "edit", "aids", "take over"}).Draw(t, "then") {
		case "edit":
			a.set(rapid.SampledFrom(numbers).Draw(t, "path"), rapid.IntRange(5, 60).Draw(t, "value"))
			carryOn()
		case "aids":
			now := mode.ValueOf(boss.Aids{Invincible: rapid.Bool().Draw(t, "invincible")})
			a.SetAids(now)
			aids = &now
			setAids(now)
		default:
			a.Seek(rapid.IntRange(0, a.End()).Draw(t, "back to"))
			a.TakeOver()
			s.deeds = s.deeds[:a.At()+1]
			s.checksums(begin())
			if carryOn(); aids != nil {
				setAids(*aids)
			}
		}
	}

	want := s.checksums(begin())
	if a.End() != len(want)-1 {
		t.Fatalf("the tape has %d steps of %d", a.End(), len(want)-1)
	}
	recording := a.Recording()
	if rapid.IntRange(0, 7).Draw(t, "through a file") == 7 { // That is the slow part.
		recording = a.saved()
	}
	opened, err := recording.Open()
	if err != nil {
		t.Fatal(err)
	}
	for _, moment := range append(rapid.SliceOfN(rapid.IntRange(0, a.End()), 1, 5).Draw(t, "moments"), a.End()) {
		for name, tape := range map[string]*replay.Tape{"played": a.Tape, "opened": opened} {
			if tape.Seek(moment); tape.At() != moment || tape.Game().Checksum() != want[moment] {
				t.Fatalf("the %s tape differs at moment %d", name, moment)
			}
		}
	}
}

func TestSeekingHoldsOnceCheckpointsHaveBeenThinned(t *testing.T) {
	a := open(t, content.Starter(), mode.Setup{
		Mode: bossmode.Name, Seed: 3, Parts: mode.Pack(bossmode.Setup{Controls: invincible()}),
	})
	want := map[int]uint64{0: a.Game().Checksum()}
	for range 12 {
		a.pilot(mode.Novice, 601)
		a.set("/bossHero/punchDamage", 20+a.At()%17)
		want[a.At()] = a.Game().Checksum()
	}
	for moment, sum := range want {
		if a.Seek(moment); a.Game().Checksum() != sum {
			t.Errorf("moment %d differs", moment)
		}
	}
}

func TestTakingOverBeforeAnEditKeepsTheEdit(t *testing.T) {
	a := duel(t)
	a.words("basic basic")
	a.set("/monsters/wild/attack/base", 1)
	if a.Seek(1); a.Project() == a.project || !a.Recorded() {
		t.Error("the past has the present content, or is not recorded")
	}
	if a.words("basic"); a.rpg().Hero().HP != 69 || a.End() != 2 || a.Recorded() {
		t.Errorf("got %d health after %d steps, want 100-30-1 after 2", a.rpg().Hero().HP, a.End())
	}
}

func TestAnInputThatDoesNotFitIsNotLogged(t *testing.T) {
	a := duel(t)
	if err := a.Play(&rpgmode.Input{RPG: &rpg.Input{Action: rpg.Left}}); err == nil || a.End() != 0 {
		t.Errorf("got %v, and %d steps", err, a.End())
	}
}

func TestTheTimelineMarksWhatHappened(t *testing.T) {
	for name, c := range map[string]struct {
		project *content.Project
		setup   mode.Setup
		bot     mode.BotName
		want    []mode.MarkKind
	}{
		"rpg": {
			content.Starter(), mode.Setup{Mode: rpgmode.Name, Seed: 1}, mode.Skilled,
			[]mode.MarkKind{mode.MarkHit, mode.MarkBattle, mode.MarkLevel},
		},
		"boss": {content.Starter(), bossFight(1), "idle", []mode.MarkKind{mode.MarkHit, mode.MarkPhase, mode.MarkDeath}},
		"story": {
			story(), mode.Setup{Mode: rpgmode.Name, Seed: 1}, mode.Skilled, []mode.MarkKind{mode.MarkBattle, mode.MarkPhase},
		},
	} {
		tape, err := replay.Perform(modeOf(c.setup.Mode), c.project, c.setup, mode.Bot{Name: c.bot})
		if err != nil {
			t.Fatal(err)
		}
		line := tape.Timeline()
		for _, kind := range c.want {
			if !slices.ContainsFunc(line.Marks, func(m mode.Mark) bool { return m.Kind == kind && m.Label.ID != "" }) {
				t.Errorf("%s has no mark of kind %d", name, kind)
			}
		}
		if line.At != 0 || !line.Recorded || line.Marks[len(line.Marks)-1].Step != line.Steps {
			t.Errorf("%s is at %d of %d", name, line.At, line.Steps)
		}
	}
}
