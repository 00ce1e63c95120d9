package sprites

import (
	"image"
	"image/color"
	"slices"
	"sync"
)

const (
	midGrey = 0.5
	// darkest is the brightness up to which a pixel belongs to an outline.
	darkest = 0.12
	// mostDyed is how many dyed pictures are kept.
	mostDyed = 2048
)

// Dye gives a sprite one colour, between a dark rim and a bright core.
type Dye struct {
	Color color.NRGBA
	// PaleRim makes the rim light blue, as that of the hero's shots is.
	PaleRim bool
}

type dyeing struct {
	picture *image.NRGBA
	dye     Dye
}

var dyed = struct {
	sync.Mutex
	pictures map[dyeing]*image.NRGBA
}{pictures: map[dyeing]*image.NRGBA{}}

// Dyed is [Sprite.Frame] in a dye. Asking again gives the same picture.
func (s *Sprite) Dyed(step int, dye Dye) *image.NRGBA {
	key := dyeing{s.Frame(step), dye}
	dyed.Lock()
	defer dyed.Unlock()
	if picture, ok := dyed.pictures[key]; ok {
		return picture
	}
	if len(dyed.pictures) >= mostDyed {
		clear(dyed.pictures)
	}
	if s.shades != nil {
		dyed.pictures[key] = dye.apply(s.shades, midGrey)
	} else {
		dyed.pictures[key] = dye.apply(key.picture, usualBrightness(key.picture))
	}
	return dyed.pictures[key]
}

func brightness(c color.NRGBA) float64 {
	return (0.3*float64(c.R) + 0.55*float64(c.G) + 0.15*float64(c.B)) / 255
}

// usualBrightness is the median of what is inside a picture's outline.
func usualBrightness(picture *image.NRGBA) float64 {
	var all []float64
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if b := brightness(color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2]}); pixel[3] > 0 && b > darkest {
			all = append(all, b)
		}
	}
	if len(all) == 0 {
		return midGrey
	}
	slices.Sort(all)
	return all[len(all)/2]
}

// apply gives the dye's own colour to the pixels of a middle brightness.
func (d Dye) apply(picture *image.NRGBA, middle float64) *image.NRGBA {
	rim, core := mix(color.NRGBA{R: 12, G: 8, B: 24}, d.Color, 0.12), mix(color.NRGBA{R: 255, G: 255, B: 255}, d.Color, 0.08)
	if d.PaleRim {
		rim = color.NRGBA{R: 0xb8, G: 0xe8, B: 0xff}
	}
	result := image.NewNRGBA(picture.Rect)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			old := picture.NRGBAAt(x, y)
			b := brightness(old)
			c := mix(rim, d.Color, (b-darkest)/(middle-darkest))
			if b > middle {
				c = mix(d.Color, core, (b-middle)/max(1-middle, 0.3))
			}
			c.A = old.A
			result.SetNRGBA(x, y, c)
		}
	}
	return result
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*unit(share) + 0.5) }
	return color.NRGBA{R: part(from.R, to.R), G: part(from.G, to.G), B: part(from.B, to.B)}
}
