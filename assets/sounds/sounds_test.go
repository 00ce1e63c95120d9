package sounds

import (
	"math"
	"testing"
)

func TestEverySoundIsAudibleAndDoesNotClip(t *testing.T) {
	for _, s := range All() {
		peak := 0.0
		for _, sample := range s.Samples() {
			peak = max(peak, math.Abs(float64(sample)))
		}
		if audible := peak > 0.05; audible == (s.Name == Silence) || !(peak <= 1) {
			t.Errorf("%s peaks at %.2f", s.Name, peak)
		}
	}
}

func TestThePartsOfATuneEndTogether(t *testing.T) {
	for _, tune := range tunes() {
		for i, p := range tune.parts {
			if whole, own := len(tune.parts[0].steps()), len(p.steps()); whole%own != 0 {
				t.Errorf("%s: part %d has %d steps, which do not fill %d", tune.name, i, own, whole)
			}
		}
	}
}

func TestNotesHaveTheirConcertPitch(t *testing.T) {
	for note, want := range map[string]float64{"a4": 440, "a2": 110, "c4": 261.63, "f#5": 739.99, "b3": 246.94} {
		if got := pitch(note); math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.2f Hz, want %.2f", note, got, want)
		}
	}
}
