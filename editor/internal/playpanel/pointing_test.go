package playpanel

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// clickGame returns how many picks and presses a click sends.
func (b *panelBench) clickGame(modifier fyne.KeyModifier) (picks, presses int) {
	event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, Modifier: modifier}
	event.Position = fyne.NewPos(100, 100)
	before := len(b.Player.Requests)
	b.view.MouseDown(event)
	b.view.MouseUp(event)
	for _, request := range b.Player.Requests[before:] {
		if request.Pick != nil {
			picks++
		}
		if request.Press != nil {
			presses++
		}
	}
	return picks, presses
}

func TestAClickPicksOnlyWhilePausedOrWithTheModifier(t *testing.T) {
	b := newPanelBench(t)
	b.Player.Reply(wire.Reply{Frame: &wire.Frame{Width: 4, Pixels: make([]byte, 48)}})
	widgettest.Locate(t, b.Env.Window.Canvas(), controls.ShortcutModifier()+"+click anything to edit it")
	if picks, presses := b.clickGame(fyne.KeyModifierControl); picks != 2 || presses != 0 {
		t.Errorf("with the modifier: %d picks and %d presses", picks, presses)
	}
	if picks, presses := b.clickGame(0); picks != 0 || presses != 2 {
		t.Errorf("playing: %d picks and %d presses", picks, presses)
	}
	b.play.Select("/hero")
	b.play.SetPaused(true)
	if got := b.lastRequest().Pointing; got == nil || *got != (wire.Pointing{On: true, Selected: "/hero"}) {
		t.Errorf("the player was told %+v", got)
	}
	if picks, presses := b.clickGame(0); picks != 2 || presses != 0 {
		t.Errorf("paused: %d picks and %d presses", picks, presses)
	}
	if b.Player.Reply(wire.Reply{Picked: "/monsters"}); !slices.Equal(b.Revealed, []content.Path{"/monsters"}) {
		t.Errorf("revealed %v", b.Revealed)
	}
}

func TestTheCaptionSpeaksOfHandlesOnlyWhileSomeShow(t *testing.T) {
	b := newPanelBench(t)
	b.play.SetPaused(true)
	for _, handles := range []bool{false, true, false} {
		b.Player.Reply(wire.Reply{Frame: &wire.Frame{Width: 4, Pixels: make([]byte, 48), Handles: handles}})
		if text := widgettest.Text(b.view); !strings.Contains(text, "Paused") || strings.Contains(text, "Blue dots") != handles {
			t.Errorf("with handles %v it says %q", handles, text)
		}
	}
}

func TestEachDragOfAHandleIsOneUndoStep(t *testing.T) {
	b := newPanelBench(t)
	b.play.SetPaused(true)
	reach := func() content.Decimal { return b.Env.Doc.Project().BossHero.PunchRange }
	before := reach()
	for _, values := range [][]string{{"45", "50", "55"}, {"60", "65"}} {
		b.clickGame(0)
		for _, value := range values {
			b.Player.Reply(wire.Reply{Drag: &wire.Drag{Path: "/bossHero/punchRange", Value: []byte(value)}})
		}
	}
	for _, want := range []content.Decimal{content.Whole(65), content.Whole(55), before} {
		if reach() != want {
			t.Errorf("the range is %v, want %v", reach(), want)
		}
		b.Report(b.Env.Doc.Undo())
	}
}

func TestAMarkNamesItsAttackAndOpensIt(t *testing.T) {
	const attack content.Path = "/bosses/exam-period/phases/BS120/basic"
	b := newPanelBench(t)
	hit := mode.Mark{Step: 50, Label: locale.M("replay.mark.hit", locale.Int("Amount", 7)), Path: attack}
	b.Player.Reply(wire.Reply{Timeline: &wire.Timeline{At: 100, Steps: 100, Marks: []mode.Mark{hit}}})
	onMark := fyne.PointEvent{Position: fyne.NewPos(b.timeline.track.Size().Width/2, 8)}
	b.timeline.track.MouseMoved(&desktop.MouseEvent{PointEvent: onMark})
	if caption := widgettest.Text(b.view); !strings.Contains(caption, "General Biology › Basic attack") {
		t.Errorf("the caption says %q", caption)
	}
	b.timeline.track.Tapped(&onMark)
	if b.wantRewind(t, wire.Rewind{Seek: new(50)}); !slices.Equal(b.Revealed, []content.Path{attack}) {
		t.Errorf("revealed %v", b.Revealed)
	}
}
