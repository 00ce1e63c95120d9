package boss

import "playbench/runtime/boss/plane"

// The crowd's grid wraps round, so it serves an arena of any size.
const (
	bucketSide  = 32 * plane.P
	bucketCount = 32
)

// crowd finds the enemies near a place, so that the hero's shots cost time in
// proportion to their number and not to shots × enemies.
type crowd struct {
	stale  bool
	first  [bucketCount][bucketCount]int16 // index of an actor; 0, the hero, ends a chain
	next   []int16
	used   []*int16 // among first
	widest plane.Vec
}

func (c *crowd) index(actors []actor) {
	for _, head := range c.used {
		*head = 0
	}
	c.stale, c.next, c.used, c.widest = false, c.next[:0], c.used[:0], plane.Vec{}
	for i := range actors {
		c.next = append(c.next, 0)
		if a := &actors[i]; !a.friendly {
			head := &c.first[a.box.Centre.Y/bucketSide&(bucketCount-1)][a.box.Centre.X/bucketSide&(bucketCount-1)]
			c.next[i], *head, c.used = *head, int16(i), append(c.used, head)
			c.widest = plane.Vec{X: max(c.widest.X, a.box.Half.X), Y: max(c.widest.Y, a.box.Half.Y)}
		}
	}
}

// fewActors are quicker to go through than to index.
const fewActors = 24

func touchesEnemy(actors []actor, b plane.Box) bool {
	for i := range actors {
		if a := &actors[i]; !a.friendly && a.box.Overlaps(b) {
			return true
		}
	}
	return false
}

// near visits every enemy that may touch a box, once. No body may move between calls in a tick.
func (c *crowd) near(actors []actor, b plane.Box, visit func(*actor)) {
	if len(actors) <= fewActors && !touchesEnemy(actors, b) {
		return
	}
	if c.stale {
		c.index(actors)
	}
	half := b.Half.Add(c.widest)
	low, high := b.Centre.Sub(half), b.Centre.Add(half)
	for y := max(0, low.Y) / bucketSide; y <= high.Y/bucketSide; y++ {
		for x := max(0, low.X) / bucketSide; x <= high.X/bucketSide; x++ {
			for i := c.first[y%bucketCount][x%bucketCount]; i != 0; i = c.next[i] {
				visit(&actors[i])
			}
		}
	}
}
