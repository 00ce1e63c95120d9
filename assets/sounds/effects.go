package sounds

import (
	"sync"
)

// effect is a short sound that plays once.
func effect(name string, tones ...tone) Sound {
	end := 0.0
	for _, t := range tones {
		end = max(end, t.start+t.length)
	}
	return Sound{Name: name, Samples: sync.OnceValue(func() []float32 { return mix(tones, end) })}
}

// jingle plays notes, written as in a [part], one every step seconds.
func jingle(w wave, step float64, notes string) []tone {
	p := part{w, 0.3, notes}
	return p.tones(len(p.steps()), step)
}

func effects() []Sound {
	return []Sound{
		effect("step", tone{noise, 0, 0.04, 1400, 500, 0.1}),
		effect("bump", tone{triangle, 0, 0.1, 130, 60, 0.5}),
		effect("hit", tone{noise, 0, 0.08, 6000, 1200, 0.25}, tone{reed, 0, 0.07, 320, 110, 0.2}),
		effect("hurt", tone{noise, 0, 0.14, 2500, 400, 0.3}, tone{reed, 0, 0.2, 220, 60, 0.3}),
		effect("kill", tone{reed, 0, 0.25, 700, 90, 0.2}, tone{noise, 0.03, 0.2, 3500, 600, 0.2}),
		effect("shot", tone{reed, 0, 0.11, 1100, 260, 0.15}),
		effect("blast", tone{noise, 0, 0.5, 2200, 120, 0.4}, tone{sine, 0, 0.3, 110, 35, 0.4}),
		effect("dash", tone{noise, 0, 0.15, 2000, 14000, 0.15}),
		effect("alarm", jingle(reed, 0.08, "a4 d#5 a4 d#5 a4 d#5 - -")...),
		effect("coin", jingle(reed, 0.05, "g5 d6 g6 - -")...),
		effect("heal", jingle(sine, 0.06, "d5 f#5 a5 e6 - -")...),
		effect("growth", jingle(reed, 0.07, "f4 a4 c5 g4 b4 d5 g5 - - -")...),
		effect("victory", jingle(reed, 0.11, "d5 a4 d5 f#5 - e5 f#5 a5 - b5 d6 - - - - -")...),
		effect("defeat", jingle(triangle, 0.2, "e4 c4 b3 - f3 - e3 - - -")...),
	}
}
