package sound

import (
	"slices"
	"sync"
	"time"

	"github.com/gopxl/beep/v2"
)

const (
	mostVoices = 12
	// An effect asked for again within shortestGap would only sound louder.
	shortestGap   = 70 * time.Millisecond
	previewLength = 10 * time.Second
)

// Volume is how loud the music and the effects are, each from 0 to 100.
type Volume struct {
	Music   int `json:"music"`
	Effects int `json:"effects"`
}

// UsualVolume keeps the music behind the effects.
func UsualVolume() Volume { return Volume{Music: 60, Effects: 80} }

// Mixer is the endless stream of what plays. The zero value is silent. One
// goroutine may stream it while another says what to play.
type Mixer struct {
	mu             sync.Mutex
	volume         Volume
	music, preview voice
	effects        []voice
	scratch        [][2]float64
}

var _ beep.Streamer = (*Mixer)(nil)

// voice is a clip being played, whose stream is nil once it has ended.
type voice struct {
	clip   Clip
	stream beep.Streamer
	played int
}

// SetVolume sets how loud all but previews are. Music at 0 waits where it is.
func (m *Mixer) SetVolume(volume Volume) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = volume
}

// Loop makes a clip the music. If it is the music already, it plays on.
func (m *Mixer) Loop(clip Clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if clip != m.music.clip {
		m.music = voice{clip: clip, stream: clip.looped()}
	}
}

// Play adds an effect, unless there are too many or it has only just begun.
func (m *Mixer) Play(clip Clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	fresh := func(v voice) bool { return v.clip == clip && v.played < Rate.N(shortestGap) }
	if m.volume.Effects > 0 && len(m.effects) < mostVoices && !slices.ContainsFunc(m.effects, fresh) {
		m.effects = append(m.effects, voice{clip: clip, stream: clip.once()})
	}
}

// Preview plays the start of a clip in place of the music, whatever the volume,
// and ends the last preview.
func (m *Mixer) Preview(clip Clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.preview = voice{stream: clip.once()}
	if m.preview.stream != nil {
		m.preview.stream = beep.Take(Rate.N(previewLength), m.preview.stream)
	}
}

// Silent reports that there is nothing to hear until the mixer is told otherwise.
func (m *Mixer) Silent() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.preview.stream == nil && len(m.effects) == 0 && (m.music.stream == nil || m.volume.Music == 0)
}

// Stream fills samples.
func (m *Mixer) Stream(samples [][2]float64) (int, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(samples)
	if m.preview.stream != nil {
		m.add(&m.preview, UsualVolume().Effects, samples)
	} else if m.volume.Music > 0 {
		m.add(&m.music, m.volume.Music, samples)
	}
	for i := range m.effects {
		m.add(&m.effects[i], m.volume.Effects, samples)
	}
	m.effects = slices.DeleteFunc(m.effects, func(v voice) bool { return v.stream == nil })
	return len(samples), true
}

func (m *Mixer) add(v *voice, volume int, samples [][2]float64) {
	if v.stream == nil {
		return
	}
	m.scratch = slices.Grow(m.scratch[:0], len(samples))[:len(samples)]
	n, _ := v.stream.Stream(m.scratch)
	gain := float64(volume) / 100
	for i, sample := range m.scratch[:n] {
		samples[i][0] += gain * sample[0]
		samples[i][1] += gain * sample[1]
	}
	v.played += n
	if n < len(samples) {
		v.stream = nil
	}
}

// Err is always nil: a clip that fails falls silent.
func (*Mixer) Err() error { return nil }
