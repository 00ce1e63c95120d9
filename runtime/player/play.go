package player

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/storage"
	"playbench/runtime/wire"
)

// Play plays a game in a window of its own, until that is closed or the game
// is left. F11 switches full screen. If the game cannot start, Play says why
// without opening a window.
func Play(project *content.Project, setup wire.Setup, language locale.Language) error {
	w := &window{session: session.New(modes()), renderer: draw.NewRenderer()}
	defer w.session.Close()
	w.session.KeepIn(storage.For(project))
	if err := w.session.Handle(wire.Request{Project: project, Setup: &setup, Language: language}); err != nil {
		return err
	}
	if err := w.session.Failure(); err != nil {
		return err
	}
	ebiten.SetWindowTitle(project.Title.In(language))
	ebiten.SetWindowSize(wire.ScreenWidth*5/4, wire.ScreenHeight*5/4)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.updated = time.Now()
	if err := ebiten.RunGame(w); err != nil {
		return locale.M("play.noWindow", locale.Cause("Cause", err))
	}
	return nil
}

// window is the ebiten.Game of a game's own window.
type window struct {
	session  *session.Session
	renderer *draw.Renderer
	picture  picture
	gamepad  gamepad
	updated  time.Time
	keys     []ebiten.Key
	pointer  wire.Pointer

	width, paintedWidth int // In pixels.
}

// Update runs the ticks that are due.
func (w *window) Update() error {
	w.pollMouse()
	w.pollKeys()
	w.gamepad.poll(&w.session.Input)
	now := time.Now()
	w.session.Advance(now.Sub(w.updated))
	w.updated = now
	if w.session.Quit() {
		return ebiten.Termination
	}
	return nil
}

func (w *window) pollMouse() {
	x, y := ebiten.CursorPosition()
	scale := wire.ScreenWidth / float64(w.width)
	pointer := wire.Pointer{X: float64(x) * scale, Y: float64(y) * scale, Inside: true}
	if pointer.Inside = draw.Screen().Under(pointer); pointer != w.pointer {
		w.pointer = pointer
		w.session.Input.Point(pointer)
	}
	for button, key := range [...]wire.Key{ebiten.MouseButtonLeft: wire.MouseLeft, ebiten.MouseButtonRight: wire.MouseRight} {
		if key != "" && inpututil.IsMouseButtonJustPressed(ebiten.MouseButton(button)) {
			w.session.Input.Press(wire.Press{Key: key, Down: true})
		}
		if key != "" && inpututil.IsMouseButtonJustReleased(ebiten.MouseButton(button)) {
			w.session.Input.Press(wire.Press{Key: key})
		}
	}
}

func (w *window) pollKeys() {
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	w.keys = inpututil.AppendJustPressedKeys(w.keys[:0])
	for _, key := range w.keys {
		w.session.Input.Press(wire.Press{Key: keyName(key), Down: true})
	}
	w.keys = inpututil.AppendJustReleasedKeys(w.keys[:0])
	for _, key := range w.keys {
		w.session.Input.Press(wire.Press{Key: keyName(key)})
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
	if w.picture.redraw(w.session) || w.paintedWidth != w.width {
		w.renderer.Render(screen, &w.picture.latest)
		w.paintedWidth = w.width
	}
}

// Layout gives the screen as many pixels as fit the window in its shape.
func (w *window) Layout(outsideWidth, outsideHeight int) (width, height int) {
	fit := min(outsideWidth, outsideHeight*wire.ScreenWidth/wire.ScreenHeight)
	w.width = max(narrowestFrame, int(float64(fit)*ebiten.Monitor().DeviceScaleFactor()))
	return w.width, w.width * wire.ScreenHeight / wire.ScreenWidth
}
