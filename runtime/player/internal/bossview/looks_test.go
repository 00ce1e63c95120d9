package bossview_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

const biology = exam + "/phases/BS120"

func alone(phase content.ID[content.Phase]) mode.Setup {
	return inPhase(phase, bossmode.Controls{Aids: boss.Aids{NoMinions: true}})
}

func (p *player) seesNot(words string) {
	p.t.Helper()
	if screen := p.screen(); strings.Contains(screen, words) {
		p.t.Errorf("%q is in %q", words, screen)
	}
}

func (p *player) draws(sprite string) bool {
	p.screen()
	return slices.Contains(p.canvas.Sprites(), sprite)
}

func TestEachPhaseOfTheStarterHasAPictureAFloorAndALineOfItsOwn(t *testing.T) {
	project, seen := content.Starter(), map[string]bool{}
	for _, phase := range project.Bosses[0].Phases {
		says := phase.Opening.Says
		traits := []string{string(phase.Sprite), string(phase.Opening.Floor), says.In(locale.English), says.In(locale.Korean)}
		for _, trait := range traits {
			if trait == "" || seen[trait] {
				t.Errorf("%s shares %q", phase.ID, trait)
			}
			seen[trait] = true
		}
		p := play(t, project, alone(phase.ID))
		p.sees(says.In(locale.English))
	}
}

func TestAnOpeningFollowsThePhaseAlsoAfterRewinding(t *testing.T) {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(biology+"/health", 60)
		c.Set(biology+"/opening/music", "cave")
		c.Set(exam+"/phases/CH101/opening/says", locale.Plain("One\nTwo\nThree"))
		c.Set("/bossHero/health", 100_000)
		c.Set("/bossHero/punchRange", 200)
	})
	p := play(t, project, alone("BS120"))
	p.waitFor("One Two")
	p.seesNot("Three")
	began, before := p.Tape().At(), p.clock()
	p.wait(5 * 60)
	p.sees("Three")
	if p.clock() != before+5*60 || p.host.OwnMusic != "cave" {
		t.Errorf("the clock went from %d to %d, to the music %q", before, p.clock(), p.host.OwnMusic)
	}
	p.wait(5 * 60)
	p.seesNot("Three")
	p.Tape().Seek(began)
	p.Show(p.Tape())
	p.sees("One Two")

	later := play(t, project, alone("ME211"))
	if later.wait(1); later.host.OwnMusic != "cave" {
		t.Errorf("a later phase starts to the music %q", later.host.OwnMusic)
	}
}

func TestClocksTheStaggerAndAWeakPointShowAsTheyChange(t *testing.T) {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set(biology+"/lasts", 30)
		c.Include(biology + "/mad")
		c.Include(biology + "/stagger")
		c.Set(biology+"/stagger/after", 60)
		c.Set(biology+"/health", 100_000)
		c.Set("/bossHero/punchRange", 200)
		c.Set("/units/drone/sprite", "colossus-core")
		part := c.Add(biology + "/parts")
		c.Set(part+"/unit", "drone")
		c.Set(part+"/role", content.PartWeak)
		c.Set(part+"/onlyStaggered", true)
	})
	p := play(t, project, alone("BS120"))
	p.wait(1)
	p.sees("Time left 0:30", "Enrage in 0:08", "Stagger")
	if !p.draws("colossus-core-closed") {
		t.Error("the weak point is not closed")
	}
	if p.waitFor("Staggered!"); !p.draws("colossus-core") || !p.draws("star") {
		t.Error("the weak point did not open")
	}
	p.waitFor("Enraged!")
	p.sees("Time left 0:22")
}

func TestTheFocusKeysSlowOnlyAHeroThatHasTheMove(t *testing.T) {
	plain := content.Starter()
	able := contenttest.Edited(plain, func(c *content.Change) { c.Include("/bossHero/focus") })
	for _, key := range []wire.Key{wire.KeyShift, "ShiftRight", wire.PadLeftShoulder} {
		for project, want := range map[*content.Project]int{plain: 21, able: 18} {
			p := play(t, project, mode.Setup{})
			for range 60 {
				p.Tick(input.Hold(wire.KeyD, key))
			}
			got := bossmode.StatusIn(mode.Pack(p.Status())).HeroCell.X
			if named := strings.Contains(p.screen(), "Shift"); got != want || named != (project == able) {
				t.Errorf("%s led to column %d, want %d; the hint names it: %v", key, got, want, named)
			}
		}
	}
}

func TestEachEffectCanBeSwitchedOffAndNoneChangesTheRun(t *testing.T) {
	type result struct {
		picture  *draw.Canvas
		frozen   float64
		checksum uint64
	}
	afterAHit := func(impact session.Impact) result {
		p := play(t, content.Starter(), alone("PH142"))
		p.host.Impact = impact
		for p.wait(60); bossmode.StatusIn(mode.Pack(p.Status())).HeroHealth == 1000; p.wait(1) {
			p.host.Frozen = 0
		}
		p.wait(2)
		p.screen()
		return result{p.canvas, p.host.Frozen, p.Tape().Game().Checksum()}
	}
	full := afterAHit(session.Impact{})
	const off = session.Off
	for _, impact := range []session.Impact{{Flash: off}, {Particles: off}, {Shake: off}, {Freeze: off}} {
		got, freezes := afterAHit(impact), impact.Freeze != session.Off
		if got.checksum != full.checksum || got.picture.Equal(full.picture) == freezes || (got.frozen > 0) != freezes {
			t.Errorf("%+v: the same picture: %v; frozen for %v", impact, got.picture.Equal(full.picture), got.frozen)
		}
	}
}

func TestMinionsThatComeTooLateToWeakenBringNoPercentages(t *testing.T) {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set(exam+"/appearsAfter", 0) })
	p := play(t, project, mode.Setup{})
	p.wait(1)
	p.seesNot("%")
}

// BenchmarkListShots is the view's share of a frame with thousands of shots. The rest is one batch of triangles.
func BenchmarkListShots(b *testing.B) {
	project := contenttest.Edited(content.Starter(), func(c *content.Change) {
		action := biology + "/skills/BS120/actions/0"
		c.Set(action+"/repeats", 50)
		c.Set(action+"/every", content.One/20)
		c.SetSprite(action+"/projectile/sprite", "shot-rice")
		for field, value := range map[content.Path]int{"/count": 100, "/spread": 360, "/speed": 2} {
			c.Set(action+"/projectile"+field, value)
		}
	})
	p := play(b, project, inPhase("BS120", bossmode.Controls{Aids: boss.Aids{Invincible: true, NoMinions: true}}))
	p.wait(300)
	b.Run(fmt.Sprint(bossmode.StatusIn(mode.Pack(p.Status())).Shots), func(b *testing.B) {
		for b.Loop() {
			p.canvas.Reset(p.canvas.Tr, project)
			p.Draw(p.canvas)
		}
	})
}
