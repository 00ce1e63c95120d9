//go:build full

package app

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/blocks/fromscript"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/gridcanvas"
	"playbench/widgets/widgettest"
)

// These follow the tutorials by the real mouse, so a step that no longer works fails here.

func (s *stage) startNew(kind locale.ID) {
	xdotool("key", "ctrl+n")
	s.push(kind)
}

func (s *stage) cell(x, y int) fyne.Position {
	grid := widgettest.All[*gridcanvas.Canvas](s.Pane())[0]
	return within(grid, grid.PositionOf(image.Pt(x, y)))
}

func (s *stage) place(icon locale.ID, x, y int) {
	s.pushIcon(s.word(icon))
	s.clickAt("the map", func() (fyne.Position, bool) { return s.cell(x, y), true })
}

func (s *stage) project() (project *content.Project) {
	fyne.DoAndWait(func() { project = s.Env().Doc.Project() })
	return project
}

func (s *stage) followRPGTutorial() {
	s.startNew("window.new.rpg")
	s.pushIcon(s.word("cell.wall"))
	s.drag(func() (from, to fyne.Position) { return s.cell(5, 0), s.cell(5, 8) })
	s.place("cell.monster", 3, 4)
	s.place("cell.monster", 8, 5)
	s.place("story.place.chest", 1, 7)
	s.click(s.word("story.chest.item", locale.String("Name", s.word("story.new-key"))))
	s.place("story.place.door", 5, 4)
	s.click(s.word("story.door.key", locale.String("Name", s.word("event.key"))))
	s.picture("tutorial-rpg-map", s.work()...)

	s.place("story.place.character", 2, 1)
	s.push("story.edit")
	events := s.project().Maps[0].Events
	s.click(s.Env().Tr.Text(events[len(events)-1].Name) + ": ")
	s.pushField("field.Speech.text")
	s.write(s.either("The key is in the chest.", "열쇠는 상자 안에 있어요."))
	s.push("story.try")
	s.picture("tutorial-rpg-event", s.work()...)

	dragon := s.word("sprite.dragon")
	s.push("field.Project.monsters")
	s.click(s.word("tree.add", locale.String("kind", strings.ToLower(s.word("type.Monster")))))
	s.write(dragon)
	s.pushField("field.Monster.sprite")
	s.pushIcon(dragon)
	s.pushField("field.Monster.hp")
	s.enter("50")
	s.do(func() { s.Reveal("/defaults") }) // Its row may be scrolled out of the tree.
	s.pushField("field.Defaults.boss")
	s.click(dragon)
	boss := s.project().Defaults.Boss
	s.until("a dragon for a boss", func() bool { return s.Env().Doc.Project().Monsters.Find(boss).Sprite == "dragon" })
	s.do(func() { s.Reveal(content.Root.Join("monsters", string(boss))) })
	s.start(mode.Setup{Mode: rpgmode.Name})
	s.picture("tutorial-rpg-monster", s.work()...)

	s.start(mode.Setup{Mode: rpgmode.Name, Parts: mode.Pack(rpgmode.Setup{Bot: mode.Skilled})})
	s.hurry("a win", func(status mode.Payload) bool {
		return rpgmode.StatusIn(status) != nil && rpgmode.StatusIn(status).Outcome == rpg.Won
	})
	s.startRPG(rpg.Setup{Battle: &rpg.TestBattle{Monster: boss, Distance: 19}})
	s.picture("tutorial-rpg-battle", s.Viewport())

	s.start(mode.Setup{Mode: rpgmode.Name})
	xdotool("key", "ctrl+e")
	s.push("standalone.target.web")
	s.picture("tutorial-export", s.work()...)
}

func (s *stage) followBossTutorial() {
	s.startNew("window.new.boss")
	s.pushField("field.Projectile.count")
	s.enter("32")
	s.pushIn(s.Pane(), "bosspane.sprite")
	s.pushIcon(s.word("sprite.dragon"))
	s.awaitShots(90)
	s.picture("tutorial-boss-ring")

	s.clickAt("+ Phase", func() (fyne.Position, bool) { // In Korean, a tab has the same word.
		buttons := widgettest.All[*widget.Button](s.Pane())
		add := slices.IndexFunc(buttons, func(b *widget.Button) bool { return b.Text == s.word("type.Phase") })
		return within(buttons[add], fyne.NewPos(10, 10)), true
	})
	s.pushIn(s.Pane(), "skill.add")
	s.playFor(1)
	s.picture("tutorial-boss-skills", s.dialog())
	s.push("template.spiral")
	s.pushIn(s.Pane(), "skill.add")
	s.push("template.sweep")
	s.awaitShots(40)
	s.picture("tutorial-boss-phase", s.work()...)
	s.until("two skills in a second phase", func() bool {
		phases := s.Env().Doc.Project().Bosses[0].Phases
		return len(phases) == 2 && len(phases[1].Skills) == 2
	})
}

// The tutorial's drags are left to the robot pane's tests. This gives the robot the blocks that they make.
func (s *stage) followArenaTutorial() {
	s.startNew("window.new.arena")
	s.pushIn(s.Pane(), "blocks.menu")
	s.push("blocks.new")
	robots := s.project().Robots
	mine := robots[len(robots)-1]
	build := func(picture, shooting string) {
		program, _, err := fromscript.Read(`prototype.onIdle = function () { this.turnRight(90); };
			prototype.onEnemySpot = function (e) { this.turnRight(e.getBearing());` + shooting + `};`)
		if err != nil {
			panic(err)
		}
		s.do(func() {
			s.Env().Edit(locale.Message{}, func(c *content.Change) {
				c.SetProgram(content.Root.Join("robots", string(mine.ID)), "", &content.Blocks{Program: *program})
			})
		})
		var sheet fyne.CanvasObject
		s.do(func() { sheet = widgettest.All[*blockcanvas.Canvas](s.Pane())[0] })
		s.picture(picture, sheet, s.Viewport())
	}
	build("tutorial-arena-look", "")
	build("tutorial-arena-done", "if (e.getDistance() < 150) { this.shoot(3); } else { this.shoot(1); }")

	s.pushIn(s.Pane(), "robot.opponents")
	s.click(s.either("Pacer", "왕복이"))
	s.click(s.either("Target", "과녁"))
	s.push("robot.fight", "arena.values.finish")
	s.until("a win against Target", func() bool {
		status := arenamode.StatusIn(s.Env().Play.Status())
		if !status.Over || len(status.Seats) != 2 || status.Seats[1].Robot != "target" {
			return false
		}
		return status.Seats[0].Score.Total() > status.Seats[1].Score.Total()
	})
}
