//go:build full

package app

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
	"playbench/widgets/datagrid"
	"playbench/widgets/widgettest"
)

// These stage the pictures of the reference pages.

func (s *stage) open(path content.Path) { s.do(func() { s.Reveal(path) }) }

func (s *stage) startRPG(setup rpg.Setup) {
	s.start(mode.Setup{Mode: rpgmode.Name, Parts: mode.Pack(rpgmode.Setup{Setup: setup})})
}

func (s *stage) startPhase(phase content.ID[content.Phase], bot mode.BotName) {
	setup := mode.Setup{Mode: bossmode.Name, Parts: mode.Pack(bossmode.Setup{Phase: phase})}
	s.start(mode.Changed(setup, func(b *bossmode.Setup) { b.Controls.Bot.Name = bot }))
}

// awaitShots waits until a boss fight has so many shots in flight.
func (s *stage) awaitShots(count int) {
	s.until(fmt.Sprint(count, " shots"), func() bool {
		status := bossmode.StatusIn(s.Env().Play.Status())
		return status != nil && status.Shots >= count
	})
}

func (s *stage) showEditor() {
	s.open("/monsters/wild")
	s.push("monsters.test-battle")
	s.picture("editor")
	if s.Env().Tr.Language() == locale.English {
		s.push("monsters.plot.blows")
		s.picture("monsters", s.work()...)
	}
	s.open("/robots/block-hunter")
	s.pushIn(s.Pane(), "robot.fight")
	s.playFor(1)
	s.picture("blocks")
	s.open("/robots/tracker")
	s.pushIn(s.Pane(), "robot.fight")
	s.playFor(1)
	s.picture("robots", s.work()...)
}

func (s *stage) showBalancing() {
	s.open("/@lab")
	s.click("Novice bot")
	s.click("Skilled bot")
	s.push("lab.run.play")
	s.see("Skilled bot: won")
	s.playFor(2)
	s.picture("lab", s.Pane())

	const skill content.Path = "/bosses/exam-period/phases/CH101/skills/CH101"
	s.open(skill)
	s.startPhase("CH101", mode.Skilled)
	s.playFor(5)
	s.do(func() {
		s.Env().Play.SetPaused(true)
		s.Env().Edit(locale.Message{}, func(c *content.Change) { c.SetNumber(skill.Join("cooldown"), content.Whole(1)) })
	})
	s.push("timeline.redo")
	s.playFor(1.5)
	s.picture("rewind")

	s.startPhase("CH101", mode.Skilled)
	s.push("fairness.title")
	s.awaitSearch()
	s.picture("fairness")
}

func (s *stage) showParty() {
	s.open(content.EventPath("town", "herbalist"))
	s.picture("events", s.work()...)
	s.open(content.EventPath("town", "child"))
	s.push("story.try")
	s.playFor(1)
	s.picture("dialogue", s.Viewport())
	s.startRPG(rpg.Setup{SkipOpening: true})
	s.press(wire.KeyEscape)
	s.picture("menu", s.Viewport())
	s.startRPG(rpg.Setup{Map: "ruins", From: &content.Position{X: 25, Y: 7}, SkipOpening: true})
	s.picture("night", s.Viewport())
	s.startRPG(rpg.Setup{Level: 5, Battle: &rpg.TestBattle{Troop: "coven", Distance: 4}})
	s.playFor(1)
	s.picture("battle", s.Viewport())

	s.startRPG(rpg.Setup{SkipOpening: true})
	s.open(content.MapPath("town"))
	s.pushIn(s.Pane(), "field.Map.art")
	s.picture("art-layers", s.Pane())
	s.open("/pictures/town")
	s.picture("pictures", s.Pane())

	tiled := inHome("village.tmx")
	export := exec.CommandContext(context.Background(), os.Args[0], "export", s.ProjectFile(), "--map", "town", "--to", tiled)
	if out, err := export.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("export: %v: %s", err, out))
	}
	s.do(func() { s.ImportFile(tiled) })
	s.picture("import-mapping", s.dialog())
}

func (s *stage) showColossus() {
	s.open("/bosses/colossus/phases/heart/skills/curving-flower")
	s.startPhase("heart", mode.Skilled)
	s.awaitShots(150)
	s.picture("boss")
}

// workOf is the classroom's hand-out, in which a student has solved the first few tasks, and tried the next with an old answer.
func workOf(t *testing.T, language locale.Language, seat, solved int) *content.Project {
	t.Helper()
	course, err := content.FromExample("classroom", language)
	if err != nil {
		t.Fatal(err)
	}
	work, err := course.HandOutCourse()
	if err != nil {
		t.Fatal(err)
	}
	names := map[locale.Language][]string{
		locale.English: {"Ada", "Ben", "Chloe", "Dan", "Emma", "Finn", "Grace", "Hugo"},
		locale.Korean:  {"강민준", "김하늘", "박서연", "송지호", "윤채원", "이수정", "정다은", "조현우"},
	}
	work.Student = &content.Student{Name: names[language][seat], Number: fmt.Sprint(20301 + seat)}
	for i, task := range course.Tasks[:solved+1] {
		work.AnswerTo(task.ID).Blocks = course.Robots.Find(course.Tasks[min(i, solved-1)].Solution).Blocks
	}
	return work
}

func save(t *testing.T, project *content.Project, path string) string {
	t.Helper()
	if _, err := disk.WriteProject(path+content.Extension, project); err != nil {
		t.Fatal(err)
	}
	return path + content.Extension
}

func handOut(t *testing.T, home string, language locale.Language) string {
	return save(t, workOf(t, language, 1, 2), filepath.Join(home, "work"))
}

func (s *stage) showStudent() {
	s.playFor(3)
	s.picture("course")
}

func classWithHandIns(t *testing.T, home string, language locale.Language) string {
	folder := filepath.Join(home, "2-3")
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for seat, solved := range []int{5, 2, 6, 4, 3, 6, 5, 1} {
		work := workOf(t, language, seat, solved)
		save(t, work, filepath.Join(folder, work.Student.Number+"_"+work.Student.Name))
	}
	return saveExample(t, home, "classroom")
}

func (s *stage) showTeacher() {
	s.open("/@gradebook")
	s.push("gradebook.add", "gradebook.add.folder")
	s.dialog()
	s.enter(inHome("2-3"))
	if s.asking() {
		s.push("picker.choose")
	}
	s.see("20308")
	s.playFor(2)
	s.clickAt("a mark", func() (fyne.Position, bool) {
		return widgettest.All[*datagrid.Grid](s.Pane())[0].Below(datagrid.Place{Row: 1, Column: 4}).AddXY(10, -10), true
	})
	s.picture("gradebook", s.work()...)
	s.push("gradebook.why")
	s.playFor(2)
	s.picture("arena-report", s.work()...)

	xdotool("key", "ctrl+n")
	s.push("example.starter")
	s.open("/@tournament")
	s.push("tournament.all", "tournament.league", "tournament.knockout", "tournament.run", "tournament.project")
	s.picture("final", s.Viewport())
}

// asking reports whether a dialog is open.
func (s *stage) asking() (open bool) {
	s.do(func() { open = s.canvas().Overlays().Top() != nil })
	return open
}
