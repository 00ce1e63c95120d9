package sounds

import "math"

// wave is the height of a waveform, from -1 to 1, after some cycles.
type wave func(cycles float64) float64

func sine(cycles float64) float64 { return math.Sin(2 * math.Pi * cycles) }

func triangle(cycles float64) float64 { return 4*math.Abs(cycles-math.Floor(cycles+0.5)) - 1 }

// reed is a square wave with its corners rounded, which tires the ear less.
func reed(cycles float64) float64 { return max(-1, min(3*triangle(cycles), 1)) }

// noise holds a new height for each cycle, so that it has a pitch too.
func noise(cycles float64) float64 {
	hash := math.Sin(math.Floor(cycles)*12.9898) * 43758.5453
	return 2*(hash-math.Floor(hash)) - 1
}

// tone glides from one frequency to another as it dies away.
type tone struct {
	wave          wave
	start, length float64 // seconds
	from, to      float64 // hertz
	loudness      float64
}

func samplesIn(seconds float64) int { return int(seconds * SampleRate) }

func (t tone) addTo(samples []float32) {
	const attack = 0.003 * SampleRate // Any faster clicks.
	first, count := samplesIn(t.start), samplesIn(t.length)
	glide := math.Pow(t.to/t.from, 1/float64(count))
	cycles, hertz := 0.0, t.from
	for i := range min(count, len(samples)-first) {
		envelope := min(float64(i)/attack, 1) * (1 - float64(i)/float64(count))
		samples[first+i] += float32(t.wave(cycles) * envelope * t.loudness)
		cycles, hertz = cycles+hertz/SampleRate, hertz*glide
	}
}

func mix(tones []tone, seconds float64) []float32 {
	samples := make([]float32, samplesIn(seconds))
	for _, t := range tones {
		t.addTo(samples)
	}
	return samples
}
