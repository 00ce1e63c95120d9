package playpanel

import (
	"cmp"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/sound"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/widgettest"
)

// countedValues are live values that count how often they are shown.
type countedValues struct {
	label *widget.Label
	shown int
}

func (v *countedValues) Object() fyne.CanvasObject { return v.label }
func (v *countedValues) Show(mode.Payload)         { v.shown++ }

type panelBench struct {
	*panetest.Bench
	*Panel
	rpg, boss countedValues
}

// newPanelBench has three modes. In its RPG, any seed but 1 is not the beginning.
func newPanelBench(t *testing.T) *panelBench {
	t.Helper()
	b := &panelBench{Bench: panetest.New(t, content.Starter())}
	test.ApplyTheme(t, controls.NewTheme(controls.DarkShade))
	b.rpg.label, b.boss.label = widget.NewLabel("rpg"), widget.NewLabel("boss")
	reseed := func(s mode.Setup) mode.Setup {
		s.Seed = 1
		return s
	}
	b.Panel = New(b.Env, []Part{
		{Mode: rpgmode.Mode(), NewValues: func(*pane.Env) Values { return &b.rpg }, FromBeginning: reseed},
		{Mode: bossmode.Mode(), NewAids: func(*pane.Env) Values { return &b.boss }},
		{Mode: arenamode.Mode()},
	})
	b.Env.Window.SetPadded(false)
	parts := b.Parts()
	top := container.NewBorder(nil, nil, parts.Kinds, nil, parts.Bar)
	b.Env.Window.SetContent(container.NewBorder(top, parts.Run, nil, nil, parts.Game))
	b.Env.Window.Resize(fyne.NewSize(804, 760))
	return b
}

// requests leaves out those for the volume, which follows the keyboard.
func (b *panelBench) requests() []wire.Request {
	return slices.DeleteFunc(slices.Clone(b.Player.Requests), func(r wire.Request) bool { return r.Volume != nil })
}

func (b *panelBench) lastRequest() wire.Request { return b.requests()[len(b.requests())-1] }

func (b *panelBench) choose(t *testing.T, label string) {
	t.Helper()
	i := slices.IndexFunc(b.Menu().Items, func(item *fyne.MenuItem) bool { return item.Label == label })
	if i < 0 {
		t.Fatalf("the menu has no %q", label)
	}
	b.Menu().Items[i].Action()
}

func TestThePanelAsksForFramesOfItsWidth(t *testing.T) {
	if got := newPanelBench(t).lastRequest().Width; got != 800 {
		t.Errorf("asked for frames %d wide, want 800", got)
	}
}

func TestTheAidsShowOnlyOnceTheirButtonIsPressed(t *testing.T) {
	b := newPanelBench(t)
	screen := b.Env.Window.Canvas()
	b.choose(t, "Boss")
	if _, ok := widgettest.Find(screen, "New seed"); ok {
		t.Error("the seed is in view")
	}
	widgettest.Tap(t, screen, "Aids")
	widgettest.Locate(t, screen, "boss")
	widgettest.Tap(t, screen, "New seed")
	if b.play.Setup().Seed == 1 || screen.Overlays().Top() != nil || !b.view.Focused() {
		t.Error("a new seed should close the aids, and give the game the keyboard")
	}
}

func TestEscapeClosesTheAids(t *testing.T) {
	screen := newPanelBench(t).Env.Window.Canvas()
	widgettest.Tap(t, screen, "Aids")
	if screen.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape}); screen.Overlays().Top() != nil {
		t.Error("they are still open")
	}
}

func TestTheTransportButtonsDriveTheGame(t *testing.T) {
	b := newPanelBench(t)
	test.Tap(b.bar.step)
	if !b.lastRequest().Step || !b.play.Transport().Paused ||
		widgettest.All[*canvas.Image](b.bar.pause)[0].Resource != theme.MediaPlayIcon() {
		t.Error("Step did not pause and step")
	}
	if test.Tap(b.bar.pause); b.lastRequest().Transport.Paused || !b.view.Focused() {
		t.Error("Play did not play, with the keyboard in the game")
	}
	if test.Tap(b.bar.restart); !b.lastRequest().Restart {
		t.Error("Restart did not restart")
	}
	b.bar.speed.SetSelected("0.25×")
	if b.choose(t, "Faster"); b.lastRequest().Transport.Speed != 50 || b.bar.speed.Selected != "0.5×" {
		t.Errorf("the speed is %s, want 0.5×", b.bar.speed.Selected)
	}
}

func TestSwitchingModeStartsItAndShowsOnlyItsValues(t *testing.T) {
	b := newPanelBench(t)
	test.Tap(b.bar.modes[1])
	b.rpg.shown, b.boss.shown = 0, 0
	b.Player.Reply(wire.Reply{Status: mode.Payload{}})
	if b.play.Setup().Mode != bossmode.Name || !b.lastRequest().Restart {
		t.Errorf("got %+v, want the boss fight started", b.play.Setup())
	}
	if b.rpg.label.Visible() || b.rpg.shown != 0 || !b.boss.label.Visible() || b.boss.shown != 1 {
		t.Error("the live values are not the boss fight's alone")
	}
}

func TestATypedSeedRestartsAndABadOneKeepsTheLast(t *testing.T) {
	b := newPanelBench(t)
	b.options.seed.SetText("")
	test.Type(b.options.seed, "42")
	if b.play.Setup().Seed != 42 || !b.lastRequest().Restart || b.options.fault.Visible() {
		t.Errorf("got seed %d, want a restart with 42", b.play.Setup().Seed)
	}
	if test.Type(b.options.seed, "x"); b.play.Setup().Seed != 42 || !b.options.fault.Visible() {
		t.Error("42x was not refused in place")
	}
	if test.Tap(b.options.newSeed); b.play.Setup().Seed == 42 || b.options.fault.Visible() {
		t.Errorf("New seed left %q", b.options.seed.Text)
	}
}

func TestTheWayBackToTheBeginningShowsOnlyAwayFromIt(t *testing.T) {
	b := newPanelBench(t)
	if b.play.Start(mode.Setup{Mode: rpgmode.Name, Seed: 5}); !b.options.beginning.Visible() || b.options.seed.Text != "5" {
		t.Fatal("a pane's start does not show")
	}
	if test.Tap(b.options.beginning); b.play.Setup().Seed != 1 || b.options.beginning.Visible() {
		t.Error("it did not go back")
	}
}

func TestTheTitleIsTickedInBothPlaces(t *testing.T) {
	b := newPanelBench(t)
	if b.choose(t, "Start at the title"); !b.play.Setup().Title || !b.options.title.Checked {
		t.Error("the menu did not tick it")
	}
	if test.Tap(b.options.title); b.play.Setup().Title {
		t.Error("the box did not clear it")
	}
}

func TestKeysAndClicksReachTheGameInItsOwnTerms(t *testing.T) {
	b := newPanelBench(t)
	b.Player.Requests = nil
	b.view.MouseDown(&desktop.MouseEvent{
		PointEvent: fyne.PointEvent{Position: fyne.NewPos(402, 100)}, Button: desktop.MouseButtonPrimary,
	})
	for _, name := range []fyne.KeyName{fyne.KeyW, fyne.Key7, fyne.KeyF1, fyne.KeyEnter} {
		b.view.KeyDown(&fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: -1}})
	}
	var keys []wire.Key
	for _, request := range b.requests()[1:] {
		keys = append(keys, request.Press.Key)
	}
	if pointer := b.requests()[0].Pointer; pointer.X != wire.ScreenWidth/2 || !pointer.Inside {
		t.Errorf("the click is at %+v, want the middle", pointer)
	}
	if want := []wire.Key{wire.MouseLeft, wire.KeyW, "Digit7", wire.KeyEnter}; !slices.Equal(keys, want) {
		t.Errorf("got %q, want %q", keys, want)
	}
}

func TestTheGameIsHeardWhileItHasTheKeyboardUnlessMuted(t *testing.T) {
	b := newPanelBench(t)
	b.Player.Requests = nil
	b.view.Focus()
	test.Tap(b.bar.mute)
	b.choose(t, "Mute")
	b.Env.Window.Canvas().Unfocus()
	var volumes []sound.Volume
	for _, request := range b.Player.Requests {
		volumes = append(volumes, *request.Volume)
	}
	if want := []sound.Volume{sound.UsualVolume(), {}, sound.UsualVolume(), {}}; !slices.Equal(volumes, want) {
		t.Errorf("got %v, want %v", volumes, want)
	}
}

func TestLinesGoToTheConsoleWithTheirPlace(t *testing.T) {
	b := newPanelBench(t)
	b.Player.Reply(wire.Reply{
		Lines:     []wire.Line{{Path: "/robots/a/source", SourceLine: 12, Error: true}},
		Restarted: new(locale.M("why")),
	})
	if len(b.Lines) != 2 || b.Lines[0].Path != "/robots/a/source/12" || !b.Lines[0].Alert || b.Lines[1].Message.ID != "why" {
		t.Errorf("got %+v", b.Lines)
	}
}

func TestFillingTheWindowGivesTheViewportAllTheHeight(t *testing.T) {
	b := newPanelBench(t)
	var told []Place
	b.OnPlace = func(place Place) { told = append(told, place) }
	if test.Tap(b.bar.fill); b.view.Size() != b.game.Size() || b.below.Visible() {
		t.Errorf("the viewport has %v of %v", b.view.Size(), b.game.Size())
	}
	if b.choose(t, "Fill the window"); !slices.Equal(told, []Place{Filling, Beside}) || !b.below.Visible() {
		t.Errorf("the host was told %v", told)
	}
}

func TestTheGameTakesKeysAndFramesOfItsSizeInItsOwnWindowAndBack(t *testing.T) {
	b := newPanelBench(t)
	check := func(in fyne.Window, width int) {
		t.Helper()
		var asked int
		for _, request := range b.Player.Requests {
			asked = cmp.Or(request.Width, asked)
		}
		in.Canvas().Focused().(desktop.Keyable).KeyDown(&fyne.KeyEvent{Name: fyne.KeyUp})
		if press := b.lastRequest().Press; asked != width || *press != (wire.Press{Key: wire.KeyUp, Down: true}) {
			t.Errorf("frames are %d wide, want %d, and the game got %+v", asked, width, press)
		}
	}
	test.Tap(b.bar.apart)
	check(b.window, wire.ScreenWidth)
	b.window.Canvas().(fyne.Shortcutable).TypedShortcut(controls.Shortcut(fyne.KeyG, 0))
	if b.window != nil {
		t.Fatal("the shortcut did not bring the game back")
	}
	check(b.Env.Window, 800)
}
