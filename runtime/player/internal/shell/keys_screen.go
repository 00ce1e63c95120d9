package shell

import (
	"slices"
	"strings"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/wire"
)

// actions lists the keys that can be changed.
func actions() []wire.Key {
	return []wire.Key{wire.KeyW, wire.KeyA, wire.KeyS, wire.KeyD, wire.KeySpace, "Q", "E", "R", "F", wire.KeyShift, "I", "B", "P"}
}

func actionName(known wire.Key) locale.Message { return locale.M(locale.ID("game.action." + known)) }

// fixed reports whether a key always means the same. The settings list these under the others.
func fixed(key wire.Key) bool {
	return slices.Contains([]wire.Key{wire.KeyEnter, settingsKey, "F11", "ShiftRight"}, key) ||
		strings.HasPrefix(string(key), "Arrow") || strings.HasPrefix(string(key), "Digit")
}

func cancelsBinding(key wire.Key) bool {
	return key == wire.KeyEscape || strings.HasPrefix(string(key), "Mouse") || strings.HasPrefix(string(key), "Pad")
}

// bind gives a pressed key to the action that waits for one, and says what that clashed with.
func (s *Shell) bind(key wire.Key) {
	action, before := s.settings.binding, s.chosen.Keys
	s.settings.binding = ""
	if cancelsBinding(key) {
		return
	}
	pressed := locale.String("Key", draw.NameOfKey(s.tr, key))
	if fixed(key) {
		s.settings.clash = locale.M("game.key-fixed", pressed)
		return
	}
	s.change(func(to *Settings) { to.Keys = before.With(action, key) })
	if other := before.Meaning(key); other != action && slices.Contains(actions(), other) {
		now := locale.String("Now", draw.NameOfKey(s.tr, s.chosen.Keys.For(other)))
		s.settings.clash = locale.M("game.key-clash", pressed, locale.Nested("Action", actionName(other)), now)
	}
}

func (s *Shell) keyButtons() (buttons []draw.Button) {
	const columns, rows = 3, 5
	places := draw.R(40, 228, 560, 156).Grid(columns*rows, columns, 4)
	for i, key := range actions() {
		name := draw.NameOfKey(s.tr, s.chosen.Keys.For(key))
		if key == s.settings.binding {
			name = "…"
		}
		buttons = append(buttons, draw.Button{
			Rect: places[i%rows*columns+i/rows], Label: actionName(key), Note: draw.Worded(locale.Plain(name)),
			Choose: func() { s.settings.binding, s.settings.clash = key, locale.Message{} },
		})
	}
	return append(buttons, draw.Button{Rect: places[len(places)-1], Label: locale.M("game.usual-keys"), Choose: func() {
		s.settings.clash = locale.Message{}
		s.change(func(to *Settings) { to.Keys = nil })
	}})
}

func (s *Shell) drawKeyHeading(c *draw.Canvas) {
	note, color := locale.M("game.keys"), draw.Muted
	if action := s.settings.binding; action != "" {
		note, color = locale.M("game.press-a-key", locale.Nested("Action", actionName(action))), draw.Gold
	} else if s.settings.clash.ID != "" {
		note, color = s.settings.clash, draw.Orange
	}
	c.Label(c.Tr.Message(note), draw.R(40, 201, 560, 26), draw.TextStyle{Color: color})
}
