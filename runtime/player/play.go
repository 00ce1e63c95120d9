package player

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/shell"
	"playbench/runtime/wire"
)

// Play plays a game in a window of its own, until that is closed or the game
// is left. A set-up with no mode opens on the title menu. The language is the
// one to speak until the player chooses another. If the mode cannot start, Play
// says why without opening a window.
func Play(project *content.Project, setup mode.Setup, language locale.Language) error {
	return play(project, setup, nil, language)
}

func play(project *content.Project, setup mode.Setup, rewind *wire.Rewind, language locale.Language) error {
	game, err := shell.New(shell.Config{
		Project: project, Modes: modes(), Setup: setup, Rewind: rewind, Language: language,
		Store: disk.StoreFor(project), Download: disk.Download, CanQuit: !inBrowser,
	})
	if err != nil {
		return err
	}
	defer game.Close()
	if inBrowser {
		game.SetFullScreen(false) // A page may fill the screen only when it is asked to.
	}
	ebiten.SetWindowTitle(project.Title.In(language))
	ebiten.SetWindowSize(wire.ScreenWidth*5/4, wire.ScreenHeight*5/4)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err = ebiten.RunGame(&window{project: project, game: game, renderer: draw.NewRenderer(), updated: time.Now()})
	if err != nil {
		return locale.M("play.noWindow", locale.Cause("Cause", err))
	}
	return nil
}

const inBrowser = runtime.GOOS == "js"

// window is the ebiten.Game of a game's own window.
type window struct {
	project  *content.Project
	game     *shell.Shell
	renderer *draw.Renderer
	picture  picture
	gamepad  gamepad
	speaker  speaker
	page     page
	focused  bool
	updated  time.Time
	keys     []ebiten.Key
	pointer  wire.Pointer
	// wantedFull and wasFull are the setting and the window's state at the last update.
	wantedFull, wasFull bool

	width, paintedWidth int // In pixels.
}

// Update runs the ticks that are due.
func (w *window) Update() error {
	w.page.poll(w.game)
	if !w.game.Touched() {
		w.pollMouse()
	}
	w.pollKeys()
	w.pollFocus()
	w.gamepad.poll(w.game)
	now := time.Now()
	w.game.Advance(now.Sub(w.updated))
	w.updated = now
	w.followFullScreen()
	music, effects := w.game.Sounds()
	w.speaker.play(w.project, w.game.Settings().Volume, music, effects)
	if w.game.Quit() {
		return ebiten.Termination
	}
	return nil
}

// followFullScreen keeps the window and the setting alike, whichever has changed.
func (w *window) followFullScreen() {
	wanted, full := w.game.Settings().FullScreen, ebiten.IsFullscreen()
	if wanted != w.wantedFull {
		ebiten.SetFullscreen(wanted)
	} else if full != w.wasFull && full != wanted {
		w.game.SetFullScreen(full)
	}
	w.wantedFull, w.wasFull = w.game.Settings().FullScreen, full
}

func (w *window) pollFocus() {
	focused := ebiten.IsFocused()
	if w.focused && !focused {
		w.game.LoseFocus()
	}
	w.focused = focused
}

func (w *window) pollMouse() {
	x, y := ebiten.CursorPosition()
	scale := wire.ScreenWidth / float64(w.width)
	pointer := wire.Pointer{X: float64(x) * scale, Y: float64(y) * scale, Inside: true}
	pointer.Inside = draw.Screen().Under(pointer)
	if pointer != w.pointer {
		w.pointer = pointer
		w.game.Point(pointer)
	}
	for button, key := range [...]wire.Key{ebiten.MouseButtonLeft: wire.MouseLeft, ebiten.MouseButtonRight: wire.MouseRight} {
		if key != "" && inpututil.IsMouseButtonJustPressed(ebiten.MouseButton(button)) {
			w.game.Press(wire.Press{Key: key, Down: true})
		}
		if key != "" && inpututil.IsMouseButtonJustReleased(ebiten.MouseButton(button)) {
			w.game.Press(wire.Press{Key: key})
		}
	}
}

func (w *window) pollKeys() {
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		w.game.SetFullScreen(!w.game.Settings().FullScreen)
	}
	w.keys = inpututil.AppendJustPressedKeys(w.keys[:0])
	for _, key := range w.keys {
		w.game.Press(wire.Press{Key: keyName(key), Down: true})
	}
	w.keys = inpututil.AppendJustReleasedKeys(w.keys[:0])
	for _, key := range w.keys {
		w.game.Press(wire.Press{Key: keyName(key)})
	}
}

func keyName(key ebiten.Key) wire.Key {
	if key == ebiten.KeyNumpadEnter {
		return wire.KeyEnter
	}
	return wire.Key(key.String())
}

// Draw paints the screen, unless it would look the same.
func (w *window) Draw(screen *ebiten.Image) {
	if w.picture.redraw(w.game.Draw) || w.paintedWidth != w.width {
		w.renderer.Render(screen, &w.picture.latest)
		w.paintedWidth = w.width
	}
	w.page.show(w.picture.latest.Controls)
}

// Layout gives the screen as many pixels as fit the window in its shape.
func (w *window) Layout(outsideWidth, outsideHeight int) (width, height int) {
	fit := min(outsideWidth, outsideHeight*wire.ScreenWidth/wire.ScreenHeight)
	w.width = max(narrowestFrame, int(float64(fit)*ebiten.Monitor().DeviceScaleFactor()))
	return w.width, w.width * wire.ScreenHeight / wire.ScreenWidth
}
