package sounds

import (
	"math"
	"strings"
)

// part is a line of music. Its notes are words, one to a step: a pitch such as
// c4 or f#3, "-" to hold the last, "." to rest, and K, S or H for a kick, a snare
// or a hi-hat. A bar line, "|", takes no time.
type part struct {
	wave     wave
	loudness float64
	notes    string
}

func (p part) steps() []string { return strings.Fields(strings.ReplaceAll(p.notes, "|", " ")) }

// tones plays the part for some steps, over again if it is shorter.
func (p part) tones(count int, step float64) []tone {
	var tones []tone
	steps := p.steps()
	for i := range count {
		at := float64(i) * step
		switch word := steps[i%len(steps)]; word {
		case ".":
		case "-":
			tones[len(tones)-1].length += step
		case "K":
			tones = append(tones, tone{sine, at, 0.12, 150, 40, 2 * p.loudness})
		case "S":
			tones = append(tones, tone{noise, at, 0.1, 7000, 3000, p.loudness})
		case "H":
			tones = append(tones, tone{noise, at, 0.03, 16000, 16000, p.loudness / 2})
		default:
			tones = append(tones, tone{p.wave, at, step, pitch(word), pitch(word), p.loudness})
		}
	}
	return tones
}

// pitch is the frequency of a note, where a4 is 440 Hz.
func pitch(note string) float64 {
	semitones := strings.IndexByte("c d ef g a b", note[0]) + strings.Count(note, "#") + 12*int(note[len(note)-1]-'0')
	const a4 = 9 + 12*4
	return 440 * math.Exp2(float64(semitones-a4)/12)
}

// tune is a loop as long as its first part, in steps of half a beat.
type tune struct {
	name           string
	beatsPerMinute float64
	parts          []part
}

func (t tune) render() []float32 {
	count, step := len(t.parts[0].steps()), 30/t.beatsPerMinute
	var tones []tone
	for _, p := range t.parts {
		tones = append(tones, p.tones(count, step)...)
	}
	return mix(tones, float64(count)*step)
}
