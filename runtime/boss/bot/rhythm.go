package bot

import (
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

// rhythm is what a bot has learnt of something that the boss does again and again.
type rhythm struct {
	seen     bool
	showing  bool          // in the last scene
	last     content.Ticks // when it last began
	interval content.Ticks // the shortest seen; 0 until it has been seen twice
	windUp   content.Ticks
}

func (r *rhythm) note(showing bool, began content.Ticks) {
	if showing && !r.showing {
		gap := began - r.last
		if r.seen && (r.interval == 0 || gap < r.interval) {
			r.interval = gap
		}
		r.seen, r.last = true, began
	}
	r.showing = showing
}

// learn watches the boss's basic wind-ups, and the volleys that it gives no warning of.
func (b *Bot) learn(scene *boss.Scene) {
	var foe *boss.Body
	for i := range scene.Bodies {
		if scene.Bodies[i].Boss {
			foe = &scene.Bodies[i]
		}
	}
	if foe == nil {
		return
	}
	if foe.Color != b.phase || foe.Age < 0 {
		b.phase, b.swing, b.volley = foe.Color, rhythm{}, rhythm{}
	}
	then := b.now - b.late
	swinging, began, firing := false, then, false
	for i := range scene.Warnings {
		if w := &scene.Warnings[i]; w.Source == foe.Serial && w.Sign == boss.SignSwing {
			swinging, began, b.swing.windUp = true, then-(w.Total-w.Left), w.Total
		} else if w.Source == foe.Serial && w.Sign == boss.SignCone {
			firing = true
		}
	}
	for i := range scene.Shots {
		shot := &scene.Shots[i]
		firing = firing || !shot.Friendly && shot.Color == foe.Color && shot.Box.Within(foe.Box, 70*plane.P)
	}
	b.swing.note(swinging, began)
	b.volley.note(firing, then)
}

// anticipate turns the rhythms into how long the boss's next blow leaves to
// get away, and whether to be moving sideways when its next volley comes.
func (b *Bot) anticipate() {
	m := &b.belief
	if r := b.swing; r.interval > 0 {
		if until := r.last + r.interval - b.now; until > 0 {
			m.escape = until + r.windUp - b.late
		}
	}
	if r := b.volley; r.interval > 0 {
		m.sidestep = r.last+r.interval-b.now < content.Second/5 || b.now-r.last < b.late+content.Second/3
	}
}
