package player

import (
	"sync"
	"time"

	device "github.com/gopxl/beep/v2/speaker"

	"playbench/runtime/content"
	"playbench/runtime/sound"
)

const (
	speakerLatency = 80 * time.Millisecond
	// quietCheck is how often a sounding device is asked whether it can rest.
	quietCheck = time.Second
)

// speaker sounds a mixer on the computer's device. It does not use Ebitengine's
// audio, which ends the game where there is no device. The zero value is ready.
type speaker struct {
	mixer sound.Mixer
	open  sync.Once
	wake  chan struct{}
}

// play sets the music and starts some effects.
func (s *speaker) play(project *content.Project, volume sound.Volume, music content.ID[content.Sound], effects []content.Cue) {
	if project == nil {
		return
	}
	s.mixer.SetVolume(volume)
	s.mixer.Loop(sound.Find(project, music))
	for _, cue := range effects {
		s.mixer.Play(sound.Find(project, project.SoundFor(cue)))
	}
	if s.mixer.Silent() {
		return
	}
	s.open.Do(func() {
		s.wake = make(chan struct{}, 1)
		go s.drive()
	})
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// drive opens the device, which a browser allows only after the first key or
// click, and suspends it during silence, so that a paused game costs nothing.
// Whatever fails here leaves the game to play on unheard.
func (s *speaker) drive() {
	hushDevices()
	if device.Init(sound.Rate, sound.Rate.N(speakerLatency)) != nil {
		return
	}
	device.Play(&s.mixer)
	for range s.wake {
		if device.Resume() != nil {
			return
		}
		for quiet := false; !quiet; quiet = s.mixer.Silent() {
			time.Sleep(quietCheck)
		}
		time.Sleep(speakerLatency) // What is buffered plays out.
		if device.Suspend() != nil {
			return
		}
	}
}
