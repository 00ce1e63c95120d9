package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// wave is a WAV file of half a second at 440 Hz and half of full loudness.
func wave(t testing.TB, rate, channels, bytesEach int) content.File {
	t.Helper()
	var samples []byte
	for i := range rate / 2 * channels {
		sample := binary.LittleEndian.AppendUint32(nil,
			uint32(int32(math.Sin(2*math.Pi*440*float64(i/channels)/float64(rate))*(1<<30))))
		if bytesEach == 1 {
			sample[3] += 128
		}
		samples = append(samples, sample[4-bytesEach:]...)
	}
	var file bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), int32(36 + len(samples)), []byte("WAVEfmt "), int32(16), int16(1), int16(channels), int32(rate),
		int32(rate * channels * bytesEach), int16(channels * bytesEach), int16(8 * bytesEach), []byte("data"),
		int32(len(samples)), samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	return content.File(file.String())
}

// ogg is the same tone as Ogg Vorbis.
func ogg(t testing.TB) content.File {
	t.Helper()
	data, err := os.ReadFile("testdata/tone.ogg")
	if err != nil {
		t.Fatal(err)
	}
	return content.File(data)
}

func own(file content.File, volume int) Clip {
	return Clip{own: &content.Sound{File: file, Volume: volume}}
}

// listen returns the loudest sample and the pitch over some time.
func listen(m *Mixer, span time.Duration) (peak, hertz float64) {
	samples := make([][2]float64, Rate.N(span))
	m.Stream(samples)
	for i := 1; i < len(samples); i++ {
		if peak = max(peak, math.Abs(samples[i][1])); samples[i-1][0] < 0 && samples[i][0] >= 0 {
			hertz++
		}
	}
	return peak, hertz / span.Seconds()
}

func TestEveryKindOfFileGivesTheSameTone(t *testing.T) {
	for name, file := range map[string]content.File{
		"8-bit mono": wave(t, 11025, 1, 1), "16-bit stereo": wave(t, 44100, 2, 2), "24-bit": wave(t, 48000, 2, 3), "ogg": ogg(t),
	} {
		if length, err := Length(file); err != nil || (length-time.Second/2).Abs() > time.Millisecond {
			t.Errorf("%s lasts %v: %v", name, length, err)
		}
		var m Mixer
		m.SetVolume(Volume{Effects: 50})
		m.Play(own(file, 100))
		if peak, hertz := listen(&m, 400*time.Millisecond); math.Abs(peak-0.25) > 0.03 || math.Abs(hertz-440) > 5 {
			t.Errorf("%s peaks at %.2f and %.0f Hz", name, peak, hertz)
		}
		if listen(&m, time.Second); !m.Silent() {
			t.Errorf("%s does not end", name)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := wave(t, 44100, 2, 2)
	for want, file := range map[string]content.File{
		"cut short":       good[:len(good)/2],
		"16-bit PCM":      good[:20] + "\x03\x00" + good[22:], // floating point
		"Ogg Vorbis (wav": "ID3 is how an MP3 begins",
		"Ogg Vorbis (ogg": ogg(t)[:40],
		"divide by zero":  good[:32] + "\x00\x00" + good[34:],
		"limit of 16 MiB": content.File(make([]byte, content.MaxSoundBytes+1)),
	} {
		if _, err := Length(file); err == nil || !strings.Contains(locale.New(locale.English).Cause(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMusicLoopsAndWaitsWhileItsVolumeIsZero(t *testing.T) {
	var m Mixer
	m.Loop(own(ogg(t), 200))
	if peak, _ := listen(&m, time.Second); peak != 0 || !m.Silent() {
		t.Errorf("muted music peaks at %.2f", peak)
	}
	m.SetVolume(Volume{Music: 50})
	listen(&m, 2*time.Second)
	if peak, hertz := listen(&m, time.Second); math.Abs(peak-0.5) > 0.08 || math.Abs(hertz-440) > 10 {
		t.Errorf("the fifth pass peaks at %.2f and %.0f Hz", peak, hertz)
	}
}

func TestMusicWithNoSamplesEndsInsteadOfSpinning(t *testing.T) {
	var m Mixer
	m.SetVolume(UsualVolume())
	m.Loop(own(wave(t, 44100, 2, 2)[:44], 100))
	if listen(&m, time.Second); !m.Silent() {
		t.Error("it still plays")
	}
}

func TestAnEffectAskedForTwiceAtOnceIsNoLouder(t *testing.T) {
	var m Mixer
	m.SetVolume(Volume{Effects: 100})
	clip := own(wave(t, 44100, 1, 2), 100)
	m.Play(clip)
	m.Play(clip)
	if peak, _ := listen(&m, time.Second); peak > 0.51 {
		t.Errorf("it peaks at %.2f", peak)
	}
}

func TestAPreviewIsHeardWhileMutedAndEveryCueHasASound(t *testing.T) {
	project := content.Starter()
	for _, cue := range content.TypeOf[content.Audio]().Fields {
		var m Mixer
		m.Preview(Find(project, project.SoundFor(content.Cue(cue.Name))))
		if peak, _ := listen(&m, time.Second); peak < 0.03 {
			t.Errorf("%s peaks at %.2f", cue.Name, peak)
		}
	}
}

func FuzzAFileThatIsTakenPlaysToItsEnd(f *testing.F) {
	f.Add(string(wave(f, 4000, 1, 1)))
	f.Fuzz(func(t *testing.T, file string) {
		if length, err := Length(content.File(file)); err == nil {
			var m Mixer
			m.SetVolume(UsualVolume())
			m.Play(own(content.File(file), 100))
			if listen(&m, length+time.Second/10); !m.Silent() {
				t.Errorf("it plays for longer than %v", length)
			}
		}
	})
}

func TestAWaveWrittenToAPipeGoesOnToTheEndOfTheFile(t *testing.T) {
	whole := wave(t, 8000, 1, 2)
	want, err := Length(whole)
	if err != nil {
		t.Fatal(err)
	}
	data := strings.Index(string(whole), "data")
	for _, size := range []content.File{"\xff\xff\xff\xff", "\x00\xf0\xff\x7f", "\x00\x00\x00\x00"} {
		piped := whole[:4] + size + whole[8:data] + "LIST\x01\x00\x00\x00a\x00data" + size + whole[data+8:]
		if got, err := Length(piped); got != want {
			t.Errorf("with sizes of %x: got %v and %v, want %v", size, got, err, want)
		}
	}
}
