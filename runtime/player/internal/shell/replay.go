package shell

import (
	"time"

	"playbench/runtime/locale"
	"playbench/runtime/replay"
)

// saveReplay gives the player the run so far, to send to the game's author.
func (s *Shell) saveReplay() {
	var where string
	data, err := s.game.Replay()
	if err == nil {
		where, err = s.config.Download(time.Now().Format("2006-01-02-150405")+replay.Extension, data)
	}
	s.settings.replayNote = s.tr.T("game.replay-saved", locale.String("Path", where))
	if err != nil {
		s.settings.replayNote = s.tr.Cause(err)
	}
}
