//go:build full

package app

import (
	"image"
	"time"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

func (t *tour) visitGames() {
	var project *content.Project
	t.do(func() { project = t.Env().Doc.Project() })
	t.visitRPG(project)
	if len(project.Bosses) > 0 {
		t.visitBossFight(project.Bosses[0])
	}
	if len(project.Matches) > 0 {
		t.visitArena()
	}
}

func (t *tour) start(setup mode.Setup) {
	t.do(func() {
		setup.Seed = 1
		t.Play(setup.Mode)
		t.Env().Play.SetSpeed(wire.NormalSpeed)
		t.Env().Play.SetPaused(false)
		t.Env().Play.Start(setup)
	})
}

func (t *tour) press(keys ...wire.Key) {
	for _, key := range keys {
		t.do(func() {
			t.Env().Play.Press(key, true)
			t.Env().Play.Press(key, false)
		})
	}
}

// shootGame waits for a screen to slide in and its words to be spelt out.
func (t *tour) shootGame(name string) {
	time.Sleep(time.Second)
	t.shoot("game-" + name)
}

// hurry plays flat out until the run's status is as wanted.
func (t *tour) hurry(what string, holds func(mode.Payload) bool) {
	t.do(func() { t.Env().Play.SetSpeed(wire.FlatOut) })
	t.until(what, func() bool { return holds(t.Env().Play.Status()) })
	t.do(func() { t.Env().Play.SetSpeed(wire.NormalSpeed) })
}

func (t *tour) visitRPG(project *content.Project) {
	t.start(mode.Setup{Mode: rpgmode.Name, Title: true})
	t.shootGame("rpg-title")

	t.start(mode.Setup{Mode: rpgmode.Name})
	t.shootGame("rpg-opening")
	t.until("the map", func() bool {
		status := rpgmode.StatusIn(t.Env().Play.Status())
		if status != nil && status.Screen == rpg.TalkScreen {
			t.Env().Play.Press(wire.KeyEnter, true)
			t.Env().Play.Press(wire.KeyEnter, false)
		}
		return status != nil && status.Screen == rpg.MapScreen
	})
	t.shootGame("rpg-map")
	t.press("I")
	t.shootGame("rpg-items")
	t.press("I", "B")
	t.shootGame("rpg-equipment")

	battle := rpg.Setup{Battle: &rpg.TestBattle{Monster: project.Defaults.Monster, Distance: 4}}
	t.start(mode.Setup{Mode: rpgmode.Name, Parts: mode.Pack(rpgmode.Setup{Setup: battle})})
	t.press(wire.Digit(1))
	t.shootGame("rpg-battle")

	if beside, ok := besideAShop(project); ok {
		t.start(mode.Setup{Mode: rpgmode.Name, Parts: mode.Pack(rpgmode.Setup{Setup: beside})})
		t.press(wire.KeyRight)
		t.shootGame("rpg-shop")
	}

	battle = rpg.Setup{Battle: &rpg.TestBattle{Monster: project.Defaults.Boss, Distance: 99}}
	t.start(mode.Setup{Mode: rpgmode.Name, Parts: mode.Pack(rpgmode.Setup{Setup: battle, Bot: mode.Novice})})
	t.hurry("the battle's end", func(s mode.Payload) bool {
		status := rpgmode.StatusIn(s)
		return status != nil && status.Screen == rpg.EndScreen
	})
	t.shootGame("rpg-end")
}

// besideAShop starts on the left of a shop's cell.
func besideAShop(project *content.Project) (rpg.Setup, bool) {
	for _, m := range project.Maps {
		size := m.Cells.Size()
		for i := range size.X * size.Y {
			if at := image.Pt(i%size.X, i/size.X); at.X > 0 && m.Cells.At(at) == content.CellShop {
				return rpg.Setup{Map: m.ID, From: &content.Position{X: at.X - 1, Y: at.Y}}, true
			}
		}
	}
	return rpg.Setup{}, false
}

func (t *tour) visitBossFight(fought *content.Boss) {
	t.start(mode.Setup{Mode: bossmode.Name, Title: true})
	t.shootGame("boss-title")

	setup := mode.Setup{Mode: bossmode.Name, Parts: mode.Pack(bossmode.Setup{Phase: fought.Phases[0].ID})}
	setup = mode.Changed(setup, func(s *bossmode.Setup) { s.Controls.Bot.Name = mode.Skilled })
	t.start(setup)
	time.Sleep(3 * time.Second)
	t.shootGame("boss-fight")

	t.start(mode.Setup{Mode: bossmode.Name, Parts: mode.Pack(bossmode.Setup{Phase: fought.Phases[len(fought.Phases)-1].ID})})
	t.hurry("the fight's end", func(s mode.Payload) bool {
		status := bossmode.StatusIn(s)
		return status != nil && status.Outcome != boss.Playing
	})
	t.shootGame("boss-results")
}

func (t *tour) visitArena() {
	t.start(mode.Setup{Mode: arenamode.Name, Title: true})
	t.shootGame("arena-title")

	t.start(mode.Setup{Mode: arenamode.Name})
	time.Sleep(3 * time.Second)
	t.shootGame("arena-round")
	t.do(func() { t.Env().Play.Command(arenamode.Command{SkipMatch: true}) })
	t.until("the match's end", func() bool { return arenamode.StatusIn(t.Env().Play.Status()).Over })
	t.shootGame("arena-scoreboard")
}
