package bossview

import (
	"slices"
	"strconv"

	"playbench/runtime/boss"
	"playbench/runtime/player/internal/draw"
)

const (
	mostFlashes = 48
	// mostNumbers is how many damage numbers one tick may add.
	mostNumbers = 8
	// freezeGap is the least time between two freezes, so that a stream of hits does not stutter.
	freezeGap = 45
	hurtTicks = 14
)

// effects is what lingers on the screen after an event.
type effects struct {
	floaters draw.Floaters
	flashes  []flash
	// These count down.
	shake, hurt, unfrozen int
	// These count the flashes and the numbers, so that those at one place differ.
	serial, numbered int
}

// flash is a short animation of an event.
type flash struct {
	event           boss.Event
	age, life, seed int
}

func (f *flash) done() float64 { return fraction(f.age, f.life) }

// weight is how much an event is felt: the ticks that its flash lasts, that the screen shakes and that the game freezes.
type weight struct{ life, shake, freeze int }

func weightOf(event *boss.Event) weight {
	switch event.Kind {
	case boss.EventDamage:
		if event.Friendly {
			return weight{life: 18, shake: min(4+int(event.Amount/15), 12), freeze: 4}
		}
		return weight{life: 11}
	case boss.EventPhase: // Its opening says whether it shakes.
		return weight{life: 48, freeze: 9}
	case boss.EventStagger:
		return weight{life: 30, shake: 12, freeze: 6}
	case boss.EventDeath:
		if rect(event.Shape.Origin).W >= largeBody {
			return weight{life: 32, shake: 10, freeze: 5}
		}
		return weight{life: 22}
	case boss.EventMad:
		if event.Unit == "" {
			return weight{life: 40, shake: 16}
		}
		return weight{life: 18}
	case boss.EventPunch, boss.EventSwing, boss.EventBlocked:
		return weight{life: 9}
	case boss.EventBlast, boss.EventSpawn, boss.EventSummon, boss.EventVanish, boss.EventTeleport:
		return weight{life: 18}
	case boss.EventHeal, boss.EventCast, boss.EventRoot, boss.EventPull, boss.EventLevel, boss.EventUpgrade, boss.EventDash:
	}
	return weight{}
}

func (e *effects) tick() {
	e.floaters.Tick()
	e.shake, e.hurt, e.unfrozen = max(0, e.shake-1), max(0, e.hurt-1), max(0, e.unfrozen-1)
	for i := range e.flashes {
		e.flashes[i].age++
	}
	e.flashes = slices.DeleteFunc(e.flashes, func(f flash) bool { return f.age >= f.life })
}

// take starts the effects of a tick's events, and returns for how many ticks to freeze.
func (e *effects) take(events []boss.Event) (freeze int) {
	numbers := 0
	for i := range events {
		event := &events[i]
		if event.Kind == boss.EventDamage || event.Kind == boss.EventHeal {
			numbers++
			if numbers > mostNumbers {
				continue
			}
			e.number(event)
		}
		w := weightOf(event)
		e.shake, freeze = max(e.shake, w.shake), max(freeze, w.freeze)
		e.start(event, w.life)
	}
	if freeze == 0 || e.unfrozen > 0 {
		return 0
	}
	e.unfrozen = freezeGap
	return freeze
}

// start adds a flash. The sparks of hits leave room for the rest, and a new phase always has room.
func (e *effects) start(event *boss.Event, life int) {
	room := mostFlashes
	if event.Kind == boss.EventDamage || event.Kind == boss.EventBlocked {
		room /= 3
	}
	if life > 0 && (len(e.flashes) < room || event.Kind == boss.EventPhase) {
		e.serial++
		e.flashes = append(e.flashes, flash{event: *event, life: life, seed: e.serial})
	}
}

func (e *effects) number(event *boss.Event) {
	text, style := strconv.FormatInt(event.Amount, 10), draw.TextStyle{Size: draw.Small}
	e.numbered++
	at := point(event.At).Add(float64(e.numbered%3-1)*10, -8)
	switch {
	case event.Kind == boss.EventHeal:
		text, style = "+"+text, draw.TextStyle{Color: draw.Green}
	case event.Friendly:
		style, e.hurt = draw.TextStyle{Size: draw.Heading, Color: draw.Red}, hurtTicks
		// Beside the hero, since these are large and would hide the enemy that it has to watch.
		at = point(event.At).Add(float64(e.numbered%2*2-1)*44, float64(e.numbered/2%2*18+10))
	}
	e.floaters.Add(text, at, style)
}
