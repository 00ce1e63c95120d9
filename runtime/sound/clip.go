package sound

import (
	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/effects"

	"playbench/assets/sounds"
	"playbench/runtime/content"
)

// Rate is that of everything mixed.
const Rate = beep.SampleRate(sounds.SampleRate)

// Clip is a sound as a project has it at one moment. The zero value is silence.
// Two are equal while the sound has not been edited.
type Clip struct {
	own     *content.Sound
	builtIn string
}

// Find returns the author's sound with an id, or else the built-in one.
func Find(project *content.Project, id content.ID[content.Sound]) Clip {
	if own := project.Sounds.Find(id); own != nil {
		return Clip{own: own}
	}
	return Clip{builtIn: string(id)}
}

// once plays the clip through. It is nil if there is nothing to play.
func (c Clip) once() beep.Streamer {
	if c.own != nil {
		r, err := open(c.own.File)
		if err != nil {
			return nil // The import refuses such a file, so the bundle was edited by hand.
		}
		const quality = 3
		return &effects.Gain{Streamer: beep.Resample(quality, r.rate, Rate, r), Gain: float64(c.own.Volume)/100 - 1}
	}
	s, ok := sounds.Find(c.builtIn)
	if !ok || s.Name == sounds.Silence {
		return nil
	}
	played := 0
	return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		left := s.Samples()[played:]
		n := min(len(out), len(left))
		for i, sample := range left[:n] {
			out[i] = [2]float64{float64(sample), float64(sample)}
		}
		played += n
		return n, n > 0
	})
}

// looped plays the clip over and over, unless a pass gives nothing.
func (c Clip) looped() beep.Streamer {
	heard := true
	return beep.Iterate(func() beep.Streamer {
		pass := c.once()
		if pass == nil || !heard {
			return nil
		}
		heard = false
		return beep.StreamerFunc(func(out [][2]float64) (int, bool) {
			n, ok := pass.Stream(out)
			heard = heard || n > 0
			return n, ok
		})
	})
}
