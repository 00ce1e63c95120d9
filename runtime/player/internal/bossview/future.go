package bossview

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
)

const (
	// futureTicks is how far ahead a paused fight shows.
	futureTicks = 3 * content.Second
	// beadEvery spaces the dots on a trail, which show its speed.
	beadEvery = content.Second / 2
	// lookEvery is how often places are noted.
	lookEvery = 3
	// Hits on the hero within hitGap pixels share one mark.
	hitGap = 28
	// mostStrikes is how many regions are shown before they would hide one another.
	mostStrikes = 64

	heroTrail content.Color = "#ffffff"
)

// future is what the next seconds of a fight hold.
type future struct {
	trails  []trail
	strikes []strike
	hits    []hit
	// ticks is how many were played, and recorded how many of those with recorded inputs.
	ticks, recorded content.Ticks
	// bot played the rest, with these inputs. They are borrowed if it chose them before an edit.
	bot      mode.BotName
	inputs   []boss.Input
	borrowed bool

	// Things are found by their serial.
	shots, bodies map[boss.Serial]int
	scene         boss.Scene
}

// strike is a region that will be hit as a whole.
type strike struct {
	shape plane.Shape
	color draw.Color
	tick  content.Ticks
}

// hit is damage to the hero.
type hit struct {
	at     draw.Point
	damage int64
}

// playFuture plays on, out of sight: by the recorded inputs while there are any, and then by a bot.
// In a crowd most of the time goes to the bot's thinking, so under a drag it is given the inputs that it chose before.
func (v *view) playFuture(borrowed []boss.Input) *future {
	f := &future{shots: map[boss.Serial]int{}, bodies: map[boss.Serial]int{}, bot: mode.Skilled}
	f.follow(v.game)
	game := v.game.Clone()
	if v.tape != nil {
		for next := range v.tape.Future(int(futureTicks)) {
			game = fightOf(next)
			f.takeTick(game)
			f.recorded++
		}
	}
	if v.bot != nil {
		f.bot = v.controls.Bot.Name
	}
	player := bot.New(mode.Bot{Name: f.bot, Reaction: v.controls.Bot.Reaction}, v.seed)
	if v.bot != nil && f.recorded == 0 {
		player = v.bot.Clone() // It remembers what it has seen, so only itself plays as it will.
	}
	f.borrowed = len(borrowed) > 0
	for f.ticks < futureTicks && game.Outcome() == boss.Playing {
		if i := len(f.inputs); i < len(borrowed) {
			f.inputs = append(f.inputs, borrowed[i])
		} else {
			f.inputs = append(f.inputs, player.Next(game))
		}
		game.Step(f.inputs[len(f.inputs)-1])
		f.takeTick(game)
	}
	return f
}

// takeTick takes in the tick that has just been played.
func (f *future) takeTick(game *boss.Game) {
	f.ticks++
	if f.ticks%lookEvery == 0 {
		f.follow(game)
	}
	for _, event := range game.Events() {
		if bossmode.HurtsHero(&event) {
			f.addHit(point(event.At), event.Amount)
		} else if event.Kind == boss.EventBlast {
			f.addStrike(event.Shape, event.Color)
		}
	}
}

// follow lengthens the trail of all that can be seen.
func (f *future) follow(game *boss.Game) {
	game.LookAtPlaces(&f.scene)
	f.extend(f.bodies, f.scene.Hero.Serial, f.scene.Hero.Box.Centre, heroTrail).body = true
	for i := range f.scene.Bodies {
		b := &f.scene.Bodies[i]
		f.extend(f.bodies, b.Serial, b.Box.Centre, b.Color).body = true
	}
	for i := range f.scene.Shots {
		s := &f.scene.Shots[i]
		f.extend(f.shots, s.Serial, s.Box.Centre, s.Color).plain = len(f.scene.Shots) > crowded
	}
	for i := range f.scene.Warnings {
		if w := &f.scene.Warnings[i]; w.Sign == boss.SignCone {
			f.addStrike(w.Shape, w.Color)
		}
	}
}

// extend adds a place to a thing's trail, and returns that. A thing that is new, or was out of sight, begins one.
func (f *future) extend(known map[boss.Serial]int, serial boss.Serial, at plane.Vec, color content.Color) *trail {
	now := corner{point(at), f.ticks}
	if i, ok := known[serial]; ok && f.trails[i].last().tick == now.tick-lookEvery {
		f.trails[i].add(now)
		return &f.trails[i]
	}
	known[serial] = len(f.trails)
	f.trails = append(f.trails, trail{color: draw.ColorOf(color), corners: append(make([]corner, 0, 8), now)})
	return &f.trails[len(f.trails)-1]
}

func (f *future) addHit(at draw.Point, damage int64) {
	for i := range f.hits {
		if at.Distance(f.hits[i].at) < hitGap {
			f.hits[i].damage += damage
			return
		}
	}
	f.hits = append(f.hits, hit{at, damage})
}

func (f *future) damage() (total int64) {
	for _, h := range f.hits {
		total += h.damage
	}
	return total
}

func (f *future) addStrike(shape plane.Shape, color content.Color) {
	for _, earlier := range f.strikes {
		if earlier.shape == shape {
			return
		}
	}
	if len(f.strikes) < mostStrikes {
		f.strikes = append(f.strikes, strike{shape, draw.ColorOf(color), f.ticks})
	}
}
