package app

import (
	"context"
	"fmt"
	"os/exec"
	"time"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/datagrid"
	"playbench/widgets/widgettest"
)

// typeInASkill changes a wind-up, and with it the skill's timeline and diagram.
func typeInASkill(p *probe) {
	p.startFight()
	var windUp content.Path
	fyne.DoAndWait(func() {
		boss := p.Env().Doc.Project().Bosses[0]
		phase := boss.Phases[0]
		windUp = content.PhasePath(boss.ID, phase.ID).Join("skills", string(phase.Skills[0].ID), "windUp")
	})
	p.focusField(windUp)
	p.timeKeys()
}

func typeInAMonster(p *probe) {
	p.focusField(p.startBattle().Join("hp", "base"))
	p.timeKeys()
}

func typeInTheTable(p *probe) {
	p.startBattle()
	time.Sleep(time.Second)
	fyne.DoAndWait(func() {
		grid := widgettest.All[*datagrid.Grid](p.Pane())[0]
		grid.SetCursor(datagrid.Place{Row: grid.At().Row, Column: 1})
		p.canvas().Focus(grid)
	})
	xdotool("key", "F2")
	p.timeKeys()
}

// startBattle shows the usual monster, and fights it.
func (p *probe) startBattle() (monster content.Path) {
	fyne.DoAndWait(func() {
		id := p.Env().Doc.Project().Defaults.Monster
		monster = content.Root.Join("monsters", string(id))
		p.Reveal(monster)
		setup := mode.Changed(p.Env().Play.Setup(), func(s *rpgmode.Setup) { s.Battle = &rpg.TestBattle{Monster: id} })
		p.Env().Play.Start(setup)
	})
	return monster
}

func (p *probe) focusField(path content.Path) {
	time.Sleep(time.Second)
	fyne.DoAndWait(func() { p.Reveal(path) })
}

// timeKeys adds a digit to the number that has the keyboard and deletes it, over and over.
// One xdotool presses them all, so that starting it is no part of the time.
func (p *probe) timeKeys() {
	keyboard := exec.CommandContext(context.Background(), "xdotool", "-")
	script, _ := keyboard.StdinPipe()
	if err := keyboard.Start(); err != nil {
		panic(err)
	}
	press := func(key string) {
		if _, err := fmt.Fprintln(script, "key --delay 0", key); err != nil {
			panic(err)
		}
	}
	press("End")
	p.timeActions(func(i int) { press([]string{"5", "BackSpace"}[i%2]) })
}
