// Package shell is what surrounds the modes in a game's own window: the title
// menu and the player's settings. Like a mode, it needs no Ebitengine.
package shell

import (
	"cmp"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

// settingsKey opens and closes the settings, as the gear in the corner does.
const settingsKey wire.Key = "F1"

// The gear shows for a while after the mouse has moved, and at first with its name.
const gearTime, introTime = 2 * time.Second, 8 * time.Second

// Config is what a shell is made from.
type Config struct {
	Project *content.Project
	// Modes lists those that the program can play.
	Modes []session.Mode
	// Setup is how games start. With no Mode, the title menu offers the
	// project's, unless there is only one, which has a title screen of its own.
	Setup mode.Setup
	// Rewind, if set, opens a replay in place of a new game.
	Rewind *wire.Rewind
	// Language is spoken until the player chooses another.
	Language locale.Language
	// Store keeps the settings and the saves.
	Store disk.Store
	// Download hands the player a file, such as a replay, and says where it went.
	Download func(name string, data []byte) (where string, err error)
	// CanQuit is false in a browser, where there is no window to close.
	CanQuit bool
}

// Shell shows the title menu or a game, and over either the settings.
type Shell struct {
	config Config
	chosen Settings
	tr     *locale.Translator
	input  input.Queue // for the shell's own screens

	game     *session.Session // nil at the title menu
	title    draw.Menu
	settings *settingsScreen // nil while closed
	pointer  wire.Pointer
	touch    bool
	thumb    input.Axes // the stick on a touch screen
	// age and pointed are the time since the start, and when the mouse last moved.
	age, pointed time.Duration
	failure      error // why the last game chosen did not start
	unkept       error // why the settings were not stored
	quit         bool
}

// New returns a shell, or why the mode that it was asked for cannot start.
func New(config Config) (*Shell, error) {
	s := &Shell{config: config, chosen: readSettings(config.Store), pointed: -gearTime}
	s.tr = locale.New(cmp.Or(s.chosen.Language, config.Language))
	if modes := s.offered(); config.Setup.Mode == "" && len(modes) == 1 {
		s.config.Setup.Mode = modes[0]
	}
	if s.config.Setup.Mode != "" {
		s.begin(s.config.Setup.Mode)
	}
	return s, s.failure
}

func (s *Shell) begin(name mode.Name) {
	setup, game := s.config.Setup, session.New(s.config.Modes)
	game.Host.Impact = s.chosen.Impact
	game.Host.Confined = setup.Mode != "" && !s.config.CanQuit
	if s.config.Rewind == nil { // A run taken over from a replay must not replace the player's own saves.
		game.Host.Storage = s.config.Store
	}
	setup.Mode = name
	s.config.Setup.Seed++
	s.failure = game.Handle(wire.Request{
		Project: s.config.Project, Setup: &setup, Rewind: s.config.Rewind, Language: s.tr.Language(),
	})
	if s.failure == nil {
		s.failure = game.Failure()
	}
	if s.failure == nil {
		s.game = game
	}
}

func (s *Shell) playing() bool { return s.game != nil && s.settings == nil }

// Press takes a key or a button going down or coming up.
func (s *Shell) Press(press wire.Press) {
	meant := wire.Press{Key: s.chosen.Keys.Meaning(press.Key), Down: press.Down}
	switch {
	case !press.Down: // It may have gone down on another screen.
		s.input.Press(press)
		if s.game != nil {
			s.game.Input.Press(meant)
		}
	case s.settings != nil && s.settings.binding != "":
		s.bind(press.Key)
	case press.Key == settingsKey || press.Key == wire.MouseLeft && s.playing() && !s.touch && gear().Under(s.pointer):
		s.toggleSettings()
	case s.playing():
		s.age = max(s.age, introTime)
		s.game.Input.Press(meant)
	default:
		s.input.Press(press)
	}
}

// Point takes a move of the mouse.
func (s *Shell) Point(pointer wire.Pointer) {
	s.pointer, s.pointed = pointer, s.age
	s.input.Point(pointer)
	if s.game != nil {
		s.game.Input.Point(pointer)
	}
}

// Tilt takes a gamepad's sticks.
func (s *Shell) Tilt(stick, aim input.Axes) {
	if s.game != nil {
		s.game.Input.Tilt(cmp.Or(stick, s.thumb), aim)
	}
}

// LoseFocus tells the game that the player has turned to something else.
func (s *Shell) LoseFocus() {
	if s.game != nil {
		s.game.Input.LoseFocus()
	}
}

// Advance lets some real time pass. A game stands still under the settings.
func (s *Shell) Advance(elapsed time.Duration) {
	s.age += elapsed
	s.input.Elapse(elapsed)
	switch in := s.input.Next(); {
	case s.settings != nil:
		s.operateSettings(in)
	case s.game == nil:
		s.title.Update(in, s.titleButtons())
	default:
		s.game.Advance(elapsed)
		if s.game.Quit() {
			s.leave()
		}
	}
}

// leave goes back to the title menu or, if there is none, as far out as it can.
func (s *Shell) leave() {
	s.Close()
	if only := s.config.Setup.Mode; only != "" && s.config.CanQuit {
		s.quit = true
	} else if only != "" {
		s.begin(only)
	}
}

// Draw draws on an emptied canvas.
func (s *Shell) Draw(c *draw.Canvas) {
	c.Keys, c.Touch = s.chosen.Keys, s.touch
	if s.game != nil {
		s.game.Draw(c)
	} else {
		c.Reset(s.tr, s.config.Project)
		s.drawTitle(c)
	}
	switch {
	case s.settings != nil:
		s.drawSettings(c)
	case s.game == nil:
	case s.touch:
		c.TouchKey(settingsKey, "game.settings")
	case s.age < introTime || s.age-s.pointed < gearTime || gear().Under(s.pointer):
		drawGear(c, gear().Under(s.pointer), s.age < introTime)
	}
}

// Sounds returns the music that should be playing, and the effects asked for since the last call.
func (s *Shell) Sounds() (music content.ID[content.Sound], effects []content.Cue) {
	music = s.config.Project.SoundFor(content.CueTitle)
	if s.game != nil {
		music, effects = s.game.Sounds()
	}
	if s.settings != nil {
		effects, s.settings.samples = s.settings.samples, nil
	}
	return music, effects
}

// Quit reports that the window should close.
func (s *Shell) Quit() bool { return s.quit }

// Close ends the game, if there is one.
func (s *Shell) Close() {
	if s.game != nil {
		s.game.Close()
		s.game = nil
	}
}
