package shell

import (
	"github.com/go-json-experiment/json"

	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/sound"
)

const settingsName = "settings.json"

// Settings are a player's own, and last from one sitting to the next.
type Settings struct {
	FullScreen bool            `json:"fullScreen"`
	Volume     sound.Volume    `json:"volume"`
	Language   locale.Language `json:"language,omitzero"`
	Impact     session.Impact  `json:"impact,omitzero"`
	Keys       input.Keys      `json:"keys,omitzero"`
}

// readSettings gives the usual ones if none can be read. Settings take a moment
// to choose again, so their loss is not worth keeping a player from the game.
func readSettings(store disk.Store) Settings {
	usual := Settings{Volume: sound.UsualVolume()}
	kept := usual
	if data, err := store.Read(settingsName); err != nil || json.Unmarshal(data, &kept) != nil {
		return usual
	}
	return kept
}

// Settings returns the settings as they stand.
func (s *Shell) Settings() Settings { return s.chosen }

// SetFullScreen changes that setting, which a key or the system may also do.
func (s *Shell) SetFullScreen(full bool) { s.change(func(to *Settings) { to.FullScreen = full }) }

func (s *Shell) change(apply func(*Settings)) {
	apply(&s.chosen)
	if s.game != nil {
		s.game.Host.Impact = s.chosen.Impact
	}
	data, err := json.Marshal(s.chosen, json.Deterministic(true))
	if err == nil {
		err = s.config.Store.Write(settingsName, data)
	}
	s.unkept = err
}
