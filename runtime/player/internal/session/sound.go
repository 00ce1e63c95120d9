package session

import (
	"playbench/runtime/content"
	"playbench/runtime/wire"
)

// fastestHeard is the highest speed at which effects are more than a buzz.
const fastestHeard = 2 * wire.NormalSpeed

// Sounds returns the music that should be playing, and the effects asked for since the last call.
func (s *Session) Sounds() (music content.ID[content.Sound], effects []content.Cue) {
	effects, s.Host.Effects = s.Host.Effects, nil
	if s.transport.Speed > fastestHeard {
		effects = nil
	}
	music = s.Host.OwnMusic
	if music == "" && s.Host.MusicCue != "" {
		music = s.project.SoundFor(s.Host.MusicCue)
	}
	return music, effects
}
