package arenaview

import (
	"math"
	"slices"
	"strconv"

	"playbench/runtime/arena"
	"playbench/runtime/player/internal/draw"
)

const (
	flashTurns  = 4
	recoilTurns = 4
)

// effects is all that is drawn but is no part of the round. It ages by turns.
type effects struct {
	tanks    [arena.MaxRobots]tankMotion
	blasts   []blast
	wrecks   []arena.Readings
	floaters draw.Floaters
}

type tankMotion struct {
	driven float64
	// flash and recoil are the turns that each has left.
	flash, recoil int
}

type blast struct {
	at        arena.Point
	radius    float64
	age, life int
}

func (e *effects) add(frame arena.Frame) {
	for seat, tank := range frame.Tanks {
		e.tanks[seat].driven += tank.Velocity
	}
	for _, burst := range frame.Bursts {
		switch burst.Kind {
		case arena.Shot:
			e.tanks[burst.Seat].recoil = recoilTurns
			muzzle := facing(burst.Point, frame.Tanks[burst.Seat].Turret).at(0, 32)
			e.blasts = append(e.blasts, blast{at: arena.Point(muzzle), radius: 6 + 2*burst.Size, life: 3})
		case arena.Spark:
			e.blasts = append(e.blasts, blast{at: burst.Point, radius: 6 + 2*burst.Size, life: 6})
		case arena.Bump:
			e.tanks[burst.Seat].flash = flashTurns / 2
		case arena.Impact:
			e.tanks[burst.Seat].flash = flashTurns
			e.blasts = append(e.blasts, blast{at: burst.Point, radius: 12 + burst.Size, life: 9})
			damage := strconv.FormatFloat(-math.Round(burst.Size*10)/10, 'f', -1, 64)
			e.floaters.Add(damage, point(burst.Point), draw.TextStyle{Size: draw.Small, Color: draw.Orange})
		case arena.Wreck:
			e.blasts = append(e.blasts, blast{at: burst.Point, radius: 70, life: 24})
			e.wrecks = append(e.wrecks, frame.Tanks[burst.Seat])
		}
	}
}

func (e *effects) age() {
	for i := range e.tanks {
		t := &e.tanks[i]
		t.flash, t.recoil = max(0, t.flash-1), max(0, t.recoil-1)
	}
	for i := range e.blasts {
		e.blasts[i].age++
	}
	e.blasts = slices.DeleteFunc(e.blasts, func(b blast) bool { return b.age >= b.life })
	for range ticksPerTurn {
		e.floaters.Tick()
	}
}

// drawWrecks draws flat, so that nobody takes a wreck for an obstacle.
func (e *effects) drawWrecks(c *draw.Canvas) {
	for _, wreck := range e.wrecks {
		c.Disc(point(wreck.Point), 34, draw.Black.Fade(0.15))
		c.Disc(point(wreck.Point), 24, draw.Black.Fade(0.2))
		body := facing(wreck.Point, wreck.Heading)
		body.box(c, -17, -18, -10, 12, trackColor)
		body.box(c, 11, -9, 18, 18, trackColor)
		facing(wreck.Point, wreck.Turret).box(c, -2, 4, 2, 24, treadColor.Fade(0.6))
	}
}

func (e *effects) draw(c *draw.Canvas) {
	const shards = 9
	for _, b := range e.blasts {
		gone := (float64(b.age) + 0.5) / float64(b.life)
		radius, left := b.radius*math.Sqrt(gone), 1-gone
		c.Disc(point(b.at), radius*0.8, draw.Red.Fade(0.7*left))
		c.Disc(point(b.at), radius*0.6, draw.Orange.Fade(left))
		c.Disc(point(b.at), radius*0.5*left, mix(draw.White, draw.Gold, gone))
		for i := range shards {
			ray, reach := facing(b.at, b.at.X+float64(i)*360/shards), radius*(1+0.2*float64(i%3))
			c.Line(ray.at(0, reach*0.8), ray.at(0, reach), 1+b.radius/30, draw.Gold.Fade(left))
		}
	}
	c.Floaters(&e.floaters)
}
