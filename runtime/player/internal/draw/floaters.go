package draw

import (
	"math"
	"slices"
)

const (
	floatTicks   = 50
	mostFloaters = 64
	// More than mostInAPile within pileReach of each other could not be read.
	mostInAPile = 6
	pileReach   = 24
)

// Floaters are short texts, such as damage numbers, that rise and fade. Only
// the newest few dozen are kept, and few in one place. The zero value is ready to use.
type Floaters struct{ live []floater }

type floater struct {
	text  string
	at    Point
	style TextStyle
	age   int
}

// Add starts a text above a point. It is always centred, bold and shadowed.
func (f *Floaters) Add(text string, at Point, style TextStyle) {
	piled := 0
	for i, one := range slices.Backward(f.live) {
		if math.Hypot(one.at.X-at.X, one.at.Y-at.Y) > pileReach {
			continue
		}
		piled++
		if piled == mostInAPile {
			f.live = slices.Delete(f.live, i, i+1)
			break
		}
	}
	if len(f.live) == mostFloaters {
		f.live = slices.Delete(f.live, 0, 1)
	}
	style.Align, style.Bold, style.Shadow = Center, true, true
	f.live = append(f.live, floater{text: text, at: at, style: style})
}

// Tick ages the texts by one tick.
func (f *Floaters) Tick() {
	for i := range f.live {
		f.live[i].age++
	}
	f.live = slices.DeleteFunc(f.live, func(one floater) bool { return one.age >= floatTicks })
}

// Floaters draws floating texts.
func (c *Canvas) Floaters(f *Floaters) {
	for _, one := range f.live {
		left := 1 - float64(one.age)/floatTicks
		rise := one.style.LineHeight() + 28*(1-left*left*left)
		one.style.Color = one.style.Color.or(Ink).Fade(3 * left)
		c.Text(one.text, one.at.Add(0, -rise/c.camera.Zoom), one.style)
	}
}
