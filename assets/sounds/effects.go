package sounds

// effect is a short sound that plays once.
type effect struct {
	name  string
	tones []tone
}

func (e effect) render() []float32 {
	end := 0.0
	for _, t := range e.tones {
		end = max(end, t.start+t.length)
	}
	return mix(e.tones, end)
}

// jingle plays notes, written as in a [part], one every step seconds.
func jingle(w wave, step float64, notes string) []tone {
	p := part{w, 0.3, notes}
	return p.tones(len(p.steps()), step)
}

func effects() []effect {
	return []effect{
		{"step", []tone{{noise, 0, 0.04, 1400, 500, 0.1}}},
		{"bump", []tone{{triangle, 0, 0.1, 130, 60, 0.5}}},
		{"hit", []tone{{noise, 0, 0.08, 6000, 1200, 0.25}, {reed, 0, 0.07, 320, 110, 0.2}}},
		{"hurt", []tone{{noise, 0, 0.14, 2500, 400, 0.3}, {reed, 0, 0.2, 220, 60, 0.3}}},
		{"kill", []tone{{reed, 0, 0.25, 700, 90, 0.2}, {noise, 0.03, 0.2, 3500, 600, 0.2}}},
		{"shot", []tone{{reed, 0, 0.11, 1100, 260, 0.15}}},
		{"blast", []tone{{noise, 0, 0.5, 2200, 120, 0.4}, {sine, 0, 0.3, 110, 35, 0.4}}},
		{"dash", []tone{{noise, 0, 0.15, 2000, 14000, 0.15}}},
		{"alarm", jingle(reed, 0.08, "a4 d#5 a4 d#5 a4 d#5 - -")},
		{"coin", jingle(reed, 0.05, "g5 d6 g6 - -")},
		{"heal", jingle(sine, 0.06, "d5 f#5 a5 e6 - -")},
		{"growth", jingle(reed, 0.07, "f4 a4 c5 g4 b4 d5 g5 - - -")},
		{"victory", jingle(reed, 0.11, "d5 a4 d5 f#5 - e5 f#5 a5 - b5 d6 - - - - -")},
		{"defeat", jingle(triangle, 0.2, "e4 c4 b3 - f3 - e3 - - -")},
	}
}
