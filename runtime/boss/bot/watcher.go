package bot

import (
	"cmp"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// A change of more than suddenGain in a tick, or of an eighth of a turn between two looks, as at a bounce, will not go on.
	suddenGain = plane.P / 6
	suddenTurn = plane.Unit * 707 / 1000
	// splitGap is how near to an older shot a new one must appear to have come from it.
	splitGap = 12 * plane.P
)

// watcher remembers the last scene, so that the next shows how things turn, slow down, drift and split.
// The novice keeps none, and expects all to go straight on.
type watcher struct {
	every content.Ticks // between two looks
	shots []seenShot    // by serial
	zones []seenZone
	// splitting has the kinds of shot that it has seen give off others.
	splitting []content.Path
}

type seenShot struct {
	serial       boss.Serial
	at, velocity plane.Vec
	kind         content.Path
}

type seenZone struct {
	at   plane.Vec
	kind content.Path
}

// bend is how a shot's velocity changes from one look to the next. The zero value is not at all.
type bend struct {
	turn plane.Direction
	gain plane.Length
	// every is the time between those looks.
	every content.Ticks
}

// fly returns where a shot is after some ticks, and its velocity. One that slows down stops, and does not go back.
func (b bend) fly(at, velocity plane.Vec, ticks content.Ticks) (plane.Vec, plane.Vec) {
	for ; ticks > 0; ticks -= b.every {
		before := velocity
		velocity = velocity.Turned(b.turn)
		if b.gain != 0 && velocity != (plane.Vec{}) {
			velocity = velocity.Direction().Times(max(0, velocity.Len()+b.gain))
		}
		both := before.Add(velocity).Times(int64(min(ticks, b.every)))
		at = at.Add(plane.Vec{X: both.X / 2, Y: both.Y / 2})
	}
	return at, velocity
}

func (w *watcher) clone() watcher {
	return watcher{w.every, slices.Clone(w.shots), slices.Clone(w.zones), slices.Clone(w.splitting)}
}

// loseTrack forgets the last scene, after a look that was missed.
func (w *watcher) loseTrack() { w.shots, w.zones = w.shots[:0], w.zones[:0] }

// remember is called once a scene has been read.
func (w *watcher) remember(scene *boss.Scene) {
	w.learnOfSplits(scene)
	w.shots, w.zones = w.shots[:0], w.zones[:0]
	for i := range scene.Shots {
		if shot := &scene.Shots[i]; !shot.Friendly {
			w.shots = append(w.shots, seenShot{shot.Serial, shot.Box.Centre, shot.Velocity, shot.Path})
		}
	}
	for i := range scene.Warnings {
		if z := &scene.Warnings[i]; z.Sign == boss.SignZone || z.Sign == boss.SignSafeZone {
			w.zones = append(w.zones, seenZone{z.Shape.Origin.Centre, z.Path})
		}
	}
}

// learnOfSplits looks at the newest shot only. It has come from another if it appears at one, and at no body.
func (w *watcher) learnOfSplits(scene *boss.Scene) {
	if len(scene.Shots) == 0 || len(w.shots) == 0 {
		return
	}
	newest := &scene.Shots[len(scene.Shots)-1]
	gap := splitGap + newest.Velocity.Len()*plane.Length(w.every)
	atBody := func(b boss.Body) bool { return b.Box.Within(newest.Box, gap) }
	if newest.Friendly || newest.Serial <= w.shots[len(w.shots)-1].serial || slices.ContainsFunc(scene.Bodies, atBody) {
		return
	}
	from := slices.MinFunc(w.shots, func(a, b seenShot) int {
		return cmp.Compare(a.at.Sub(newest.Box.Centre).Square(), b.at.Sub(newest.Box.Centre).Square())
	})
	if from.kind != newest.Path && from.at.Sub(newest.Box.Centre).Len() <= gap && !slices.Contains(w.splitting, from.kind) {
		w.splitting = append(w.splitting, from.kind)
	}
}

func (w *watcher) splits(shot *boss.Shot) bool { return slices.Contains(w.splitting, shot.Path) }

func (w *watcher) bendOf(shot *boss.Shot) bend {
	i, known := slices.BinarySearchFunc(w.shots, shot.Serial, func(s seenShot, serial boss.Serial) int {
		return cmp.Compare(s.serial, serial)
	})
	if !known || w.shots[i].velocity == shot.Velocity || w.shots[i].velocity == (plane.Vec{}) {
		return bend{}
	}
	before, now := w.shots[i].velocity, shot.Velocity
	b := bend{turn: now.Direction().Turned(before.Direction().Mirrored()), gain: now.Len() - before.Len(), every: w.every}
	if b.turn.X < suddenTurn || max(b.gain, -b.gain) > suddenGain*plane.Length(w.every) {
		return bend{}
	}
	return b
}

// zoneVelocity takes a zone to be the one of its kind that was at most a few steps away.
func (w *watcher) zoneVelocity(z *boss.Warning) (velocity plane.Vec) {
	every := plane.Length(w.every)
	least := 8 * plane.P * every
	for _, before := range w.zones {
		if moved := z.Shape.Origin.Centre.Sub(before.at); before.kind == z.Path && moved.Len() < least {
			least, velocity = moved.Len(), plane.Vec{X: moved.X / every, Y: moved.Y / every}
		}
	}
	return velocity
}
