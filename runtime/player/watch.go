package player

import (
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// Watch is [Play] for a replay. A key takes over from it.
func Watch(recording *replay.Recording, language locale.Language) error {
	data, err := recording.Encode()
	if err != nil {
		return err
	}
	return play(recording.Project, recording.Setup, &wire.Rewind{Open: data}, language)
}
