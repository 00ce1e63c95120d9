package rpgview

import (
	"image"
	"testing"
	"time"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

// twice gives an input two times, some ticks apart.
func (p player) twice(in *input.Snapshot, gap int) {
	p.Tick(in)
	for range gap {
		p.Tick(&input.Snapshot{Pointer: in.Pointer})
	}
	p.do(in)
}

func (p player) clickOn(label string) *input.Snapshot {
	p.Helper()
	at, ok := p.screen().Locate(label)
	if !ok {
		p.Fatalf("no %q among %q", label, p.screen().Texts())
	}
	return input.Click(at.X, at.Y)
}

func TestADoublePressNeverAgreesToItsOwnQuestion(t *testing.T) {
	for _, gap := range []int{0, 10, 100} {
		p := sitAt(t, content.Starter(), mode.Setup{}, nil)
		p.click("Menu")
		p.twice(p.clickOn("Quit"), gap)
		p.see("Really quit?")
		p.click("Stay")
		if p.twice(input.Tap(wire.KeyEnter), gap); p.asked.Quitted {
			t.Errorf("%d ticks apart: the run is gone", gap)
		}

		for y := 80.0; y < 295; y += 7 {
			const old = "an old save"
			store := disk.MemoryStore{"save-1.json": []byte(old), "save-2.json": []byte(old), "save-3.json": []byte(old)}
			p = sitAt(t, content.Starter(), mode.Setup{}, store)
			p.click("Menu", "Save")
			if p.twice(input.Click(400, y), gap); len(store) != 3 {
				t.Fatalf("%d ticks apart at y %v: a save was replaced", gap, y)
			}
		}
	}
}

func TestQuittingIsAgreedToByMouseOrByKeyboard(t *testing.T) {
	for name, agree := range map[string]func(player){
		"mouse":    func(p player) { at := p.question.menu.visible[1].Rect.Middle(); p.do(input.Click(at.X, at.Y)) },
		"keyboard": func(p player) { p.press(wire.KeyRight, wire.KeyEnter) },
	} {
		p := sitAt(t, content.Starter(), mode.Setup{}, nil)
		p.click("Menu", "Quit")
		if agree(p); !p.asked.Quitted {
			t.Errorf("%s: the game goes on", name)
		}
	}
}

func TestAnotherRunsAutosaveIsReplacedOnlyWhenAsked(t *testing.T) {
	project, store := withEvents(content.NewPortal(image.Pt(1, 0), "cave", nil)), disk.MemoryStore{}
	autosave := func() string { return string(store["save-auto.json"]) }
	p := sitAt(t, project, mode.Setup{Title: true, Seed: 1}, store)
	p.click("Start")
	p.press("D")
	first := autosave()

	p = sitAt(t, project, mode.Setup{Title: true, Seed: 2}, store)
	p.twice(p.clickOn("New game"), 10)
	p.see("will replace the autosave")
	p.click("Start anew")
	p.click("Menu", "Save", "Slot 1")

	p = sitAt(t, project, mode.Setup{Title: true, Seed: 3}, store)
	p.click("Continue")
	p.click("Slot 1")
	p.press("D")
	if p.see("holds other progress"); first == "" || autosave() != first {
		t.Fatal("the first run's autosave is gone")
	}
	if p.press(wire.KeyRight, wire.KeyEnter); autosave() == first {
		t.Error("it was not replaced when the player agreed")
	}
}

func TestAKeyThatIsStillHeldDoesNotChooseAnAnswer(t *testing.T) {
	p := sitAt(t, content.Starter(), mode.Setup{}, nil)
	var keys input.Queue
	keys.Press(wire.Press{Key: wire.KeyRight, Down: true})
	keys.Next()
	p.click("Menu", "Quit")
	keys.Elapse(time.Second)
	p.do(keys.Next())
	if p.press(wire.KeyEnter); p.asked.Quitted {
		t.Error("the run is gone")
	}
}

func TestQuittingAnActionFightAsksFirst(t *testing.T) {
	fight := content.Step{BossFight: &content.BossFightStep{Boss: "exam-period"}}
	p := sitAt(t, withEvents(story.Event(content.OnTalk, 1, fight)), mode.Setup{}, nil)
	p.press("D")
	p.click("Start")
	p.press(wire.KeyEscape)
	p.twice(p.clickOn("Quit"), 10)
	if p.see("Really quit?"); p.asked.Quitted {
		t.Error("the run is gone")
	}
}
