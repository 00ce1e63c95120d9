package bossview

import (
	"math"
	"slices"
	"strconv"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/player/internal/draw"
)

const (
	mostFlashes = 48
	bannerTicks = 130
	// mostNumbers is how many damage numbers one tick may add.
	mostNumbers = 8
)

// effects is what lingers on the screen after an event.
type effects struct {
	floaters draw.Floaters
	flashes  []flash
	// These count down.
	shake, hurt, banner int
	// scatter keeps numbers at one place from hiding one another.
	scatter int
}

// flash is a short animation of an event.
type flash struct {
	event     boss.Event
	age, life int
}

func (f *flash) done() float64 { return fraction(f.age, f.life) }

func (e *effects) tick() {
	e.floaters.Tick()
	e.shake, e.hurt, e.banner = max(0, e.shake-1), max(0, e.hurt-1), max(0, e.banner-1)
	for i := range e.flashes {
		e.flashes[i].age++
	}
	e.flashes = slices.DeleteFunc(e.flashes, func(f flash) bool { return f.age >= f.life })
}

func (e *effects) take(events []boss.Event) {
	numbers := 0
	for _, event := range events {
		life := 0
		switch event.Kind {
		case boss.EventDamage, boss.EventHeal:
			numbers++
			if numbers <= mostNumbers {
				e.number(event)
			}
		case boss.EventPhase:
			life, e.banner, e.shake = 36, bannerTicks, 14
		case boss.EventPunch, boss.EventSwing, boss.EventBlocked, boss.EventStagger:
			life = 9
		case boss.EventBlast, boss.EventDeath, boss.EventMad, boss.EventSpawn, boss.EventSummon, boss.EventVanish:
			life = 18
		case boss.EventCast, boss.EventRoot, boss.EventPull, boss.EventLevel, boss.EventUpgrade, boss.EventDash:
		}
		if life > 0 && len(e.flashes) < mostFlashes {
			e.flashes = append(e.flashes, flash{event: event, life: life})
		}
	}
}

func (e *effects) number(event boss.Event) {
	text, style := strconv.FormatInt(event.Amount, 10), draw.TextStyle{Size: draw.Small}
	e.scatter++
	at := point(event.At).Add(float64(e.scatter%3-1)*10, -8)
	switch {
	case event.Kind == boss.EventHeal:
		text, style = "+"+text, draw.TextStyle{Color: draw.Green}
	case event.Friendly:
		style, e.hurt = draw.TextStyle{Size: draw.Heading, Color: draw.Red}, 14
		e.shake = max(e.shake, min(int(event.Amount/10), 12))
		// Beside the hero, since these are large and would hide the enemy that it has to watch.
		at = point(event.At).Add(float64(e.scatter%2*2-1)*44, float64(e.scatter/2%2*18+10))
	}
	e.floaters.Add(text, at, style)
}

func (e *effects) draw(c *draw.Canvas) {
	for i := range e.flashes {
		e.flashes[i].draw(c)
	}
	c.Floaters(&e.floaters)
}

func (f *flash) draw(c *draw.Canvas) {
	done := f.done()
	at, shape, tint, left := point(f.event.At), f.event.Shape, draw.ColorOf(f.event.Color), 1-done
	switch f.event.Kind {
	case boss.EventPunch:
		hero := shape.Origin.Centre
		radius := (shape.Reach + shape.Origin.Half.X).Pixels() * (0.75 + 0.25*done)
		toward := degrees(f.event.At.Sub(hero).Direction())
		c.Arc(point(hero), radius, 2+7*left, toward-70+40*done, 100, draw.White.Fade(0.85*left))
		c.Ring(point(hero), radius, 1.5, draw.White.Fade(0.3*left))
	case boss.EventBlocked, boss.EventStagger:
		c.Ring(at, 24+10*done, 3, draw.White.Fade(left))
	case boss.EventSwing:
		fillRegion(c, shape, draw.Color(0xffd0c0ff).Fade(0.45*left))
	case boss.EventBlast:
		fillRegion(c, shape, tint.Fade(0.9*left))
		shape.HalfWidth = plane.Length(float64(shape.HalfWidth) * left / 2)
		if shape.Form != plane.Line {
			shape = grown(shape, 0.7*left)
		}
		fillRegion(c, shape, draw.White.Fade(left))
	case boss.EventPhase:
		c.Ring(at, 30+170*done, 2+12*left, tint.Fade(left))
	case boss.EventMad:
		c.Ring(at, 10+20*done, 3, draw.Red.Fade(left))
	case boss.EventSpawn, boss.EventSummon:
		c.Ring(at, 6+20*left, 2, tint.Fade(0.8))
	case boss.EventDamage, boss.EventHeal, boss.EventCast, boss.EventRoot, boss.EventPull,
		boss.EventLevel, boss.EventUpgrade, boss.EventDash: // These start no flash.
	case boss.EventDeath, boss.EventVanish: // A puff.
		for n := range 8 {
			y, x := math.Sincos(float64(n) * math.Pi / 4)
			far := (8 + 18*done) * (1 + 0.4*float64(n%2))
			c.Fill(draw.Around(at.Add(x*far, y*far), 7*left, 7*left), tint)
		}
	}
}
