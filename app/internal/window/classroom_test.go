package window

import (
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/widgettest"
)

func TestAClassOpensAtItsExam(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Classroom")
	a.see("would earn")
	if setup := a.bench.Env().Play.Setup(); setup.Mode != arenamode.Name || arenamode.SetupIn(setup).Exam != "midterm" ||
		arenamode.SetupIn(setup).Robot != "my-robot" {
		t.Errorf("it plays %+v", setup)
	}
}

func TestAnExamSetInAnEmptyProjectIsWhereItOpensAgain(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Empty project")
	a.choose("Arena")
	a.choose("Add", "Exam")
	a.choose("Save")
	path := a.answer("exam") + content.Extension
	a.choose("New")
	a.tap("Starter")
	a.bench.Play(rpgmode.Name)
	a.choose("Open recent", path)
	a.see("would earn")
	if mode := a.bench.Env().Play.Setup().Mode; mode != arenamode.Name {
		t.Errorf("it plays %s", mode)
	}
}

func TestANewBlockRobotShowsInTheTreeAndDuplicateGoesToItsSelectedBlock(t *testing.T) {
	a := newAuthor(t)
	a.choose("New")
	a.tap("Classroom")
	a.bench.Reveal("/robots")
	a.tap("Blocks")
	a.tap("New block robot")
	a.see("Champion Robot")

	sheet, robots := widgettest.All[*blockcanvas.Canvas](a.window.Content())[0], a.doc.Project().Robots
	a.window.Canvas().Focus(sheet)
	sheet.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	a.choose("Duplicate")
	if now := a.doc.Project().Robots; len(now) != len(robots) || len(now[len(now)-1].Blocks.Stacks) != 3 {
		t.Errorf("there are %d robots, and the last is %+v", len(now), now[len(now)-1].Blocks)
	}
}
