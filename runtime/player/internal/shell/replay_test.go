package shell

import (
	"errors"
	"testing"
	"time"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/bossview"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

func TestAPlayerSavesAReplayFromTheSettings(t *testing.T) {
	var file []byte
	refusal := errors.New("the disk is full")
	shell, err := New(Config{
		Project: content.Starter(), Language: locale.English, Store: disk.MemoryStore{}, Setup: mode.Setup{Mode: bossmode.Name},
		Modes: []session.Mode{{Mode: bossmode.Mode(), Start: bossview.Start}},
		Download: func(_ string, data []byte) (string, error) {
			file = data
			return "a folder", refusal
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{Shell: shell, t: t}
	s.tap(wire.KeyW)
	s.Advance(time.Second / 10)
	s.tap(settingsKey)
	if s.click("Save a replay"); !s.shows("the disk is full") {
		t.Errorf("a failure shows as %q", s.screen().Texts())
	}
	refusal = nil
	if s.click("Save a replay"); !s.shows("Saved: a folder") {
		t.Errorf("it says %q", s.screen().Texts())
	}
	recording, err := replay.Decode(mode.List{bossmode.Mode()}, file)
	if err != nil {
		t.Fatal(err)
	}
	if result, err := recording.Verify(); err != nil || result.Steps == 0 || result.Mismatch() != nil {
		t.Errorf("the replay gives %+v, %v", result, err)
	}
}
