package session

import (
	"playbench/runtime/content"
	"playbench/runtime/wire"
)

// fastestHeard is the highest speed at which effects are more than a buzz.
const fastestHeard = 2 * wire.NormalSpeed

// Sounds returns the music that should be playing, and the effects asked for since the last call.
func (s *Session) Sounds() (music content.ID[content.Sound], effects []content.Cue) {
	effects, s.host.Effects = s.host.Effects, nil
	if s.transport.Speed > fastestHeard {
		effects = nil
	}
	music = s.host.OwnMusic
	if music == "" && s.host.MusicCue != "" {
		music = s.project.SoundFor(s.host.MusicCue)
	}
	return music, effects
}

// Project is the content as it stands, or nil before the first.
func (s *Session) Project() *content.Project { return s.project }
