// Package sounds is the built-in effects and music. Each is a few lines of
// notes or sweeps, which a small synthesiser turns into samples when first played.
package sounds

import (
	"slices"
	"sync"
)

// SampleRate is the number of samples in a second.
const SampleRate = 44100

// Silence is the name of the sound that has no samples.
const Silence = "silence"

// Sound is one effect or piece of music.
type Sound struct {
	Name string
	// Music is made to be looped.
	Music bool
	// Samples returns the one channel, from -1 to 1. It must not be changed.
	Samples func() []float32
}

// All lists the effects, the music, and then silence.
var All = sync.OnceValue(func() []Sound {
	all := effects()
	for _, t := range tunes() {
		all = append(all, Sound{Name: t.name, Music: true, Samples: sync.OnceValue(t.render)})
	}
	return append(all, Sound{Name: Silence, Samples: func() []float32 { return nil }})
})

// Find returns the sound with a name, and whether there is one.
func Find(name string) (Sound, bool) {
	if i := slices.IndexFunc(All(), func(s Sound) bool { return s.Name == name }); i >= 0 {
		return All()[i], true
	}
	return Sound{}, false
}
