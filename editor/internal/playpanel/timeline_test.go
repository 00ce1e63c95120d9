package playpanel

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
	"playbench/widgets/widgettest"
)

func (b *panelBench) wantRewind(t *testing.T, want wire.Rewind) {
	t.Helper()
	for _, request := range slices.Backward(b.Player.Requests) {
		if request.Rewind != nil {
			if !reflect.DeepEqual(*request.Rewind, want) {
				t.Errorf("asked for %+v, want %+v", *request.Rewind, want)
			}
			return
		}
	}
	t.Errorf("did not ask for %+v", want)
}

func (b *panelBench) pickFromTimeline(t *testing.T, label string) {
	t.Helper()
	test.Tap(b.timeline.more)
	widgettest.Tap(t, b.Env.Window.Canvas(), label)
}

func TestTheTimelineSeeksTakesOverAndReplaysEdits(t *testing.T) {
	b := newPanelBench(t)
	track, screen := b.timeline.track, b.Env.Window.Canvas()
	line := wire.Timeline{At: 1000, Steps: 1000, Marks: []mode.Mark{
		{Step: 495, Kind: mode.MarkHit}, {
			Step: 507, Kind: mode.MarkLevel, Label: locale.M("replay.mark.level", locale.Int("Level", 3)),
		},
	}}
	b.Player.Reply(wire.Reply{Timeline: &line})
	size := track.Size()

	onMark := fyne.PointEvent{Position: fyne.NewPos(size.Width/2, 8)}
	if track.MouseMoved(&desktop.MouseEvent{PointEvent: onMark}); !strings.Contains(widgettest.Text(b.view), "Level 3") {
		t.Errorf("the caption says %q", widgettest.Text(b.view))
	}
	track.Tapped(&onMark)
	b.wantRewind(t, wire.Rewind{Seek: new(507)})
	track.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-50, 0)}})
	b.wantRewind(t, wire.Rewind{Seek: new(0)})
	if !b.play.Transport().Paused || !b.timeline.act.Disabled() {
		t.Error("seeking should pause, and there are no edits to replay")
	}

	line.Recorded, line.Edited = true, true
	if b.Player.Reply(wire.Reply{Timeline: &line}); track.Size() != size {
		t.Error("the track moved under the drag")
	}
	widgettest.Tap(t, screen, "Take over")
	if b.wantRewind(t, wire.Rewind{TakeOver: true}); b.play.Transport().Paused || !b.view.Focused() {
		t.Error("taking over should play, with the keyboard")
	}
	line.Recorded = false
	b.Player.Reply(wire.Reply{Timeline: &line})
	widgettest.Tap(t, screen, "Replay edits")
	b.wantRewind(t, wire.Rewind{Redo: true})
	line.Ghost, line.Verdict = true, new(locale.M("replay.verdict.working"))
	b.Player.Reply(wire.Reply{Timeline: &line})
	widgettest.Locate(t, screen, "Working out what differs")
}

func TestAMomentIsNamedPlayedFromAndUndone(t *testing.T) {
	b := newPanelBench(t)
	b.pickFromTimeline(t, "Save as a named start")
	b.wantRewind(t, wire.Rewind{Save: wire.SaveStart})
	b.Player.Reply(wire.Reply{Saved: []wire.Saved{{Start: &content.NamedStart{Mode: "rpg", Seed: 9, Moment: "AAAA"}}}})
	name := b.Env.Window.Canvas().Focused()
	test.Type(name, "보스 직전")
	name.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})

	b.pickFromTimeline(t, "Play from “보스 직전”")
	if setup := b.play.Setup(); setup.Start != "보스-직전" || setup.Seed != 9 || !b.options.beginning.Visible() {
		t.Errorf("playing %+v", setup)
	}
	if err := b.Env.Doc.Undo(); err != nil || len(b.Env.Doc.Project().Starts) != 0 || b.play.Setup().Start != "" {
		t.Errorf("after undoing, runs start from %q: %v", b.play.Setup().Start, err)
	}
}

func TestAReplayIsSavedAndOpenedInItsMode(t *testing.T) {
	b := newPanelBench(t)
	tape, err := replay.Perform(bossmode.Mode(), content.Starter(), mode.Setup{}, mode.Bot{Name: "idle"})
	if err != nil {
		t.Fatal(err)
	}
	data, _ := tape.Recording().Encode()
	b.Picked = filepath.Join(t.TempDir(), "idle.replay")
	b.pickFromTimeline(t, "Save replay")
	b.Player.Reply(wire.Reply{Saved: []wire.Saved{{Replay: data}}})
	b.pickFromTimeline(t, "Open replay")
	if b.wantRewind(t, wire.Rewind{Open: data}); b.play.Setup().Mode != bossmode.Name || len(b.Errors) > 0 {
		t.Errorf("playing %s, with errors %v", b.play.Setup().Mode, b.Errors)
	}

	if err := os.WriteFile(b.Picked, data[:100], 0o600); err != nil {
		t.Fatal(err)
	}
	sent := len(b.Player.Requests)
	b.OpenReplay(b.Picked)
	if len(b.Errors) != 1 || !strings.Contains(b.Errors[0].Error(), "damaged") || len(b.Player.Requests) != sent {
		t.Errorf("a damaged replay gave %v", b.Errors)
	}
}

func TestASaveIsAnsweredEvenIfThePlayerDies(t *testing.T) {
	b := newPanelBench(t)
	b.pickFromTimeline(t, "Save replay")
	if b.Player.Die(os.ErrClosed); len(b.Errors) != 1 {
		t.Errorf("got %v", b.Errors)
	}
}

func TestARunPlayedByHandIsOfferedBackAndStaysInTheMenu(t *testing.T) {
	b := newPanelBench(t)
	clock := locale.M("replay.clock.time", locale.String("Time", "2:31"))
	line := wire.Timeline{Kept: []wire.KeptRun{{ID: 4, Mode: bossmode.Name, Clock: clock}}, OfferKept: true}
	b.Player.Reply(wire.Reply{Timeline: &line})
	widgettest.Tap(t, b.Env.Window.Canvas(), "Back to your run: Boss, 2:31")
	b.wantRewind(t, wire.Rewind{GoBack: 4})

	line.Kept[0].ID, line.OfferKept = 5, false
	b.Player.Reply(wire.Reply{Timeline: &line, Setup: &mode.Setup{Mode: bossmode.Name, Seed: 9}})
	if b.timeline.offer.Visible() || b.play.Setup().Seed != 9 || !b.play.Transport().Paused {
		t.Errorf("playing %+v", b.play.Setup())
	}
	b.pickFromTimeline(t, "Back to your run")
	b.wantRewind(t, wire.Rewind{GoBack: 5})
}
