package fairness

import (
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// longestWait is how long a hero stands before the place counts as safe.
	longestWait = 30 * content.Second
	// longestThreat is how long after the hit on a still hero an attack that never ends must be avoided.
	longestThreat = 5 * content.Second
	// keepEvery spaces the copies of the fight in which the hero stands still.
	keepEvery = 8
	// moveTicks is how long one input is held in a way that bends.
	moveTicks = 4
	// mostMoves is how many of those one search tries, apart from those that it takes to reach the end.
	mostMoves = 1500
	anyTurns  = 1 << 20
	// Two ways that are in the same square of this side at the same tick count as one.
	square = 3 * plane.P
)

var still = boss.Input{HoldPunch: true}

// search looks for escapes from one place.
type search struct {
	// waiting has the fight at every keepEvery ticks of standing still.
	waiting []*boss.Game
	// sign is the number of ticks played when something first shows, hit when the still hero is hit, and end when all is over.
	sign, hit, end content.Ticks

	// spare has a game to play in for each depth of the search.
	spare []*boss.Game
	tried map[moment]bool
	left  int
	// way is the inputs since the hero began to move.
	way []boss.Input
}

// moment tells the ways of a search apart.
type moment struct {
	x, y         plane.Length
	tick, dashed content.Ticks
}

func answerFor(game *boss.Game) Answer {
	s := &search{tried: map[moment]bool{}}
	if !s.standStill(game) {
		return Answer{}
	}
	answer := Answer{Threatened: true, OnFoot: s.latest(nil, false)}
	answer.WithDash = s.latest(answer.OnFoot, true)
	return answer
}

// standStill finds when the attack shows and when it lands, and reports whether it does.
func (s *search) standStill(game *boss.Game) bool {
	var scene boss.Scene
	for tick := content.Ticks(1); tick <= longestWait; tick++ {
		if (tick-1)%keepEvery == 0 {
			s.waiting = append(s.waiting, game.Clone())
		}
		game.Step(still)
		hurt := game.HeroStruck()
		if s.sign == 0 {
			game.Look(&scene)
			if hurt || showsAttack(&scene) {
				s.sign = tick
			}
		}
		if hurt {
			s.hit, s.end = tick, tick+longestThreat
			return true
		}
		if s.sign > 0 && !game.UnderAttack() {
			break
		}
	}
	return false
}

func showsAttack(scene *boss.Scene) bool {
	return slices.ContainsFunc(scene.Warnings, func(w boss.Warning) bool { return !w.Friendly }) ||
		slices.ContainsFunc(scene.Shots, func(s boss.Shot) bool { return !s.Friendly }) ||
		slices.ContainsFunc(scene.Bodies, func(b boss.Body) bool { return b.WindingUp && !b.Friendly })
}

// latest returns the latest escape that it finds, which is at least as late as a known one. Straight
// lines are quick to try, so they go first. Ways that bend are then tried only for what those cannot do.
func (s *search) latest(known *Escape, dash bool) *Escape {
	known = s.narrow(known, func(time content.Ticks) bool { return s.straight(time, dash) })
	bending := func(time content.Ticks) bool { return s.bending(time, dash) }
	if later := firstUntried(known); later < s.hit-s.sign && bending(later) {
		known = s.narrow(s.escape(later), bending)
	}
	return known
}

// firstUntried is the shortest wait that would better a known escape.
func firstUntried(known *Escape) content.Ticks {
	if known == nil {
		return 0
	}
	return known.Time + 1
}

// narrow goes back from the hit in growing steps, since a late start fails soon, and then halves what is left.
func (s *search) narrow(best *Escape, escapes func(time content.Ticks) bool) *Escape {
	failed := s.hit - s.sign
	for back, found := content.Ticks(1), false; firstUntried(best) < failed; back *= 2 {
		time := max(firstUntried(best), failed-back)
		if found {
			time = (firstUntried(best) + failed) / 2
		}
		if escapes(time) {
			best, found = s.escape(time), true
		} else {
			failed = time
		}
	}
	return best
}

// escape is the way that has just been found.
func (s *search) escape(time content.Ticks) *Escape {
	return &Escape{time, append(slices.Repeat([]boss.Input{still}, int(s.sign+time)), s.way...)}
}

// gameAt returns the game of a depth, as a copy of another.
func (s *search) gameAt(depth int, from *boss.Game) *boss.Game {
	if depth == len(s.spare) {
		s.spare = append(s.spare, from.Clone())
	}
	s.spare[depth].CopyFrom(from)
	return s.spare[depth]
}

// start returns the fight after the hero has stood still for a time since the sign.
func (s *search) start(time content.Ticks) *boss.Game {
	tick := s.sign + time
	game := s.gameAt(0, s.waiting[tick/keepEvery])
	for range tick % keepEvery {
		game.Step(still)
	}
	return game
}

// hold plays an input for up to so many ticks. It stops at a hit, or when the attack is over.
func (s *search) hold(game *boss.Game, in boss.Input, ticks content.Ticks) (unhurt, over bool) {
	for range ticks {
		game.Step(in)
		s.way, in.Dash = append(s.way, in), false
		if game.HeroStruck() {
			return false, false
		}
		if !game.UnderAttack() || game.Summary().Ticks >= s.end {
			return true, true
		}
	}
	return true, false
}

func (s *search) straight(time content.Ticks, dash bool) bool {
	start := s.start(time)
	for _, way := range directions() {
		s.way = s.way[:0]
		if _, over := s.hold(s.gameAt(1, start), boss.Input{HoldPunch: true, Move: way, Dash: dash}, s.end); over {
			return true
		}
	}
	return false
}

// bending first tries the ways with one turn, which a search of all ways would be slow to come to.
func (s *search) bending(time content.Ticks, dash bool) bool {
	for _, turns := range [...]int{1, anyTurns} {
		clear(s.tried)
		s.way, s.left = s.way[:0], mostMoves+int(s.end-s.sign-time)/moveTicks
		if s.goOn(s.start(time), progress{depth: 1, turns: turns, dash: dash}) {
			return true
		}
	}
	return false
}

// progress is how a way has come to a moment.
type progress struct {
	depth int
	// move is the last one, and turns how many more times it may change.
	move, turns int
	// dash allows dashes, and dashed is the tick of the last.
	dash   bool
	dashed content.Ticks
}

// standing is the move after the eight directions. Those after it are dashes.
const standing = 8

// next returns the nth way to go on. The first keeps to the last move.
func (p progress) next(n int, now content.Ticks) (progress, boss.Input) {
	in := still
	if n > 0 && p.depth > 1 {
		p.turns--
	}
	p.depth, p.move = p.depth+1, (p.move+n)%(standing+1)
	if n > standing {
		p.move, p.dashed, in.Dash = n-standing-1, now, true
	}
	if p.move != standing {
		in.Move = directions()[p.move]
	}
	return p, in
}

// goOn tries each move from a game, depth first.
func (s *search) goOn(from *boss.Game, so progress) bool {
	moves, length := standing+1, len(s.way)
	if so.turns == 0 {
		moves = 1
	} else if so.dash && from.HeroMayDash() {
		moves += standing
	}
	for n := 0; n < moves && s.left > 0; n++ {
		s.left--
		s.way = s.way[:length]
		next, in := so.next(n, from.Summary().Ticks)
		game := s.gameAt(so.depth, from)
		unhurt, over := s.hold(game, in, moveTicks)
		if over {
			return true
		}
		at := game.HeroAt()
		now := moment{at.X / square, at.Y / square, game.Summary().Ticks, next.dashed}
		if !unhurt || s.tried[now] {
			continue
		}
		s.tried[now] = next.turns > 0 // One that cannot turn says nothing of the ways from there.
		if s.goOn(game, next) {
			return true
		}
	}
	return false
}

// directions are the eight that keys give, so that anyone can follow an escape.
func directions() [8]plane.Direction {
	const u = plane.Unit
	return [...]plane.Direction{{Y: u}, {Y: -u}, {X: u}, {X: -u}, {X: u, Y: u}, {X: -u, Y: -u}, {X: u, Y: -u}, {X: -u, Y: u}}
}
