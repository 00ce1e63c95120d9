package bossview

import (
	"math"

	"playbench/runtime/player/internal/draw"
)

// Particles have no state: each one's place follows from its number and the age of what threw it.

// scatter is a number from 0 to 1 that looks random, and is always the same for a particle and one of its traits.
func scatter(particle, trait int) float64 {
	h := int64(particle)*0x2545f491 + int64(trait)*0x61c88647 + 0x3c6ef372
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>20&0xffff) / 0x10000
}

// particleCount is how many of so many particles the player wants.
func (v *view) particleCount(full int) int {
	return int(float64(full) * v.host.Impact.Particles.Share())
}

// burst is particles that fly out of a point and slow down.
type burst struct {
	at          draw.Point
	seed, count int
	reach, size float64
	color       draw.Color
}

// drawBurst draws sparks and chips in turn, a share of the way through their flight.
func (v *view) drawBurst(c *draw.Canvas, b burst, done float64) {
	left := 1 - done
	flown := 1 - left*left*left
	for n := range v.particleCount(b.count) {
		particle := 128*b.seed + n
		angle, far := 2*math.Pi*scatter(particle, 0), b.reach*(0.35+0.65*scatter(particle, 1))*flown
		at, size := away(b.at, angle, far), b.size*(0.6+0.6*scatter(particle, 2))*math.Sqrt(left)
		if n%2 == 0 {
			c.Line(at, away(b.at, angle, far*(1-0.45*left)), size/2.5, draw.Ink.Fade(2*left))
		} else {
			c.Fill(draw.Around(at.Add(0, 10*done*done), size, size), b.color)
		}
	}
}

// drawEmbers draws sparks that keep rising from a figure.
func (v *view) drawEmbers(c *draw.Canvas, r draw.Rect) {
	const life = 40
	for n := range v.particleCount(16) {
		age := int(v.scene.Tick) + int(life*scatter(n, 0))
		seed, done := n+16*(age/life), fraction(age%life, life)
		at := draw.Pt(r.X+r.W*scatter(seed, 1), r.Y+r.H*scatter(seed, 2)-36*done)
		c.Fill(draw.Around(at, 5*(1-done), 5*(1-done)), [...]draw.Color{draw.Orange, draw.Red, draw.Gold}[n%3])
	}
}
