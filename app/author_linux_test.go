package app

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
	"playbench/widgets/gridcanvas"
	"playbench/widgets/widgettest"
)

// The author's files, in their home folder.
const (
	mapFile     = "my map.txt"
	projectFile = "my game" + content.Extension
)

func inHome(name string) string { return filepath.Join(os.Getenv("HOME"), name) }

// The whole loop, by the real mouse and keyboard, with the real player.
func TestAnAuthorMakesAGameWinsItAndRecoversTheLastEdit(t *testing.T) {
	home := filepath.Join(t.TempDir(), "author")
	if err := os.Mkdir(home, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := disk.Write(filepath.Join(home, mapFile), []byte("My first map\r\n@ E E B\r\nE E Z E\r\n")); err != nil {
		t.Fatal(err)
	}
	succeed(t, editorOn(t, home, "author"), "killed with an unsaved edit")
	saved, _, err := disk.ReadProject(filepath.Join(home, projectFile))
	if err != nil || cellAt(saved, image.Pt(0, 1)) != content.CellWall || cellAt(saved, image.Pt(1, 1)) != content.CellEmpty {
		t.Fatalf("the file should hold the first wall and not the last: %v", err)
	}
	succeed(t, editorOn(t, home, "recover"), "recovered the last edit")
}

func cellAt(p *content.Project, cell image.Point) content.Cell {
	if m := p.Maps.Find("my-map"); m != nil {
		return m.Cells.At(cell)
	}
	return content.CellEmpty
}

func makeAGame(p *probe) {
	p.click("Starter")
	xdotool("key", "ctrl+i")
	p.answer(inHome(mapFile))
	p.see("row 2, column 3")
	p.paint("Wall", 0, 1)
	p.paint("Monster", 1, 0)
	p.click("Play this map")
	p.play("d", "a battle", func(s *rpgmode.Status) bool { return s.Screen == rpg.BattleScreen })
	p.play("1", "a blow of 7 - 2", func(s *rpgmode.Status) bool { return s.Hero.HP == 95 })

	p.click("Monsters")
	p.typeInTable(datagrid.Place{Row: 0, Column: 4}, "20")
	p.typeInTable(datagrid.Place{Row: 1, Column: 2}, "1")
	p.clickAt("the game", func() (fyne.Position, bool) { return within(p.Viewport(), fyne.NewPos(20, 20)), true })
	p.play("1", "a blow of 22 - 2", func(s *rpgmode.Status) bool { return s.Hero.HP == 75 })
	p.typeInTable(datagrid.Place{Row: 0, Column: 2}, "1")
	xdotool("key", "ctrl+Return")
	p.until("victory", func() bool {
		s := rpgmode.StatusIn(p.Env().Play.Status())
		xdotool("key", map[bool]string{true: "1", false: "d"}[s.Screen == rpg.BattleScreen])
		return s.Outcome == rpg.Won
	})

	xdotool("key", "ctrl+s")
	p.answer(inHome(projectFile))
	p.see("Saved")
	p.click("my map")
	p.paint("Wall", 1, 1)
	p.until("the recovery file", func() bool {
		copies, _ := filepath.Glob(inHome("playbench/recovery/*/*" + content.Extension))
		if len(copies) == 0 {
			return false
		}
		project, _, err := disk.ReadProject(copies[0])
		return err == nil && cellAt(project, image.Pt(1, 1)) == content.CellWall
	})
	fmt.Println("killed with an unsaved edit")
	_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
}

func recoverTheLastEdit(p *probe) {
	p.click("Recover")
	p.until("the last edit", func() bool { return cellAt(p.Env().Doc.Project(), image.Pt(1, 1)) == content.CellWall })
	p.see("Unsaved changes")
	fmt.Println("recovered the last edit")
}

func within(o fyne.CanvasObject, at fyne.Position) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o).Add(at)
}

func (p *probe) paint(kind string, x, y int) {
	p.clickAt(kind, func() (fyne.Position, bool) {
		for _, b := range widgettest.All[*controls.IconButton](p.canvas().Content()) {
			if strings.HasPrefix(b.Name, kind+" (") {
				return within(b, fyne.NewPos(10, 10)), true
			}
		}
		return fyne.Position{}, false
	})
	p.clickAt("the map", func() (fyne.Position, bool) {
		grid := widgettest.All[*gridcanvas.Canvas](p.canvas().Content())[0]
		return within(grid, grid.PositionOf(image.Pt(x, y))), true
	})
}

func (p *probe) typeInTable(cell datagrid.Place, text string) {
	p.clickAt("the table", func() (fyne.Position, bool) {
		for _, grid := range widgettest.All[*datagrid.Grid](p.canvas().Content()) {
			return grid.Below(cell).AddXY(10, -10), true
		}
		return fyne.Position{}, false
	})
	xdotool("type", text)
	xdotool("key", "Return")
}

// play presses a key in the game, and waits for what should come of it.
func (p *probe) play(key, what string, holds func(*rpgmode.Status) bool) {
	xdotool("key", key)
	p.until(what, func() bool {
		s := rpgmode.StatusIn(p.Env().Play.Status())
		return s != nil && holds(s)
	})
}
