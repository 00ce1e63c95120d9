package fairness

import (
	"context"
	"slices"

	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
)

const (
	// longestWait is how long a hero stands before an attack counts as no threat to it.
	longestWait = 30 * content.Second
	// keepEvery spaces the copies of the fight in which the hero stands still.
	keepEvery = 8
	// moveTicks is how long one input is held in a way that bends.
	moveTicks = 4
	// mostMoves is how many of those one search tries, apart from those that it takes to reach the end.
	mostMoves = 1500
	anyTurns  = 1 << 20
	// mostSidesteps is the same for each heading of a way that weaves.
	mostSidesteps = 80
	// weaveBefore is how long before the hit the straight lines must leave for weaving to be tried.
	weaveBefore = content.Second / 4
	// Two ways that are in the same square of this side at the same tick count as one.
	square = 3 * plane.P
)

// search looks for escapes, from one place after another. It keeps its games, so as to give the collector little to do.
type search struct {
	ctx context.Context
	// unplaced is the subject's fight before it begins, and placed its copy with the hero at a place.
	unplaced *boss.Game
	placed   games
	// waiting has the fight at every keepEvery ticks of standing still, from the first.
	waiting games
	// first is the number of ticks played when the hero begins to wait, sign when something first shows,
	// hit when the still hero is hit, and end when all is over.
	first, sign, hit, end content.Ticks
	scene                 boss.Scene

	// spare has a game to play in for each depth of the search.
	spare games
	tried map[visit]bool
	left  int
	// way is the one being tried, and failure the one that was hit last, at failedAt.
	way, failure Way
	failedAt     content.Ticks
}

// visit tells the ways of a search apart.
type visit struct {
	x, y         plane.Length
	tick, dashed content.Ticks
}

type games []*boss.Game

// set makes one of the games, or the one after the last, a copy of another.
func (g *games) set(i int, from *boss.Game) *boss.Game {
	if i == len(*g) {
		*g = append(*g, new(boss.Game))
	}
	(*g)[i].CopyFrom(from)
	return (*g)[i]
}

func (s *search) gameAt(depth int, from *boss.Game) *boss.Game { return s.spare.set(depth, from) }

// begin starts the fight for a place. A search has one subject only.
func (s *search) begin(fight *boss.Fight, subject Subject, place Place) (_ *boss.Game, err error) {
	if place.At == nil || place.Distance != nil {
		return boss.New(fight, Seed, subject.Setup(place))
	}
	if s.unplaced == nil {
		s.unplaced, err = boss.New(fight, Seed, subject.Setup(Place{}))
	}
	if err != nil {
		return nil, err
	}
	game := s.placed.set(0, s.unplaced)
	game.StandHero(*place.At)
	return game, nil
}

func now(game *boss.Game) content.Ticks { return game.Summary().Ticks }

// wait plays a tick of standing still, and keeps the fight from before it if that is due.
func (s *search) wait(game *boss.Game) {
	if waited := now(game) - s.first; waited%keepEvery == 0 {
		s.waiting.set(int(waited/keepEvery), game)
	}
	game.Step(still)
}

// standStill finds when the attack shows and when it lands, and reports whether it does.
func (s *search) standStill(game *boss.Game) bool {
	s.first, s.sign = now(game), 0
	for range longestWait {
		s.wait(game)
		hurt := game.HeroStruck()
		if s.sign == 0 && (hurt || s.showsAttack(game)) {
			s.sign = now(game)
		}
		if hurt {
			s.hit = now(game)
			return true
		}
		if s.sign > 0 && !game.UnderAttack() {
			break
		}
	}
	return false
}

func (s *search) showsAttack(game *boss.Game) bool {
	if !game.UnderAttack() {
		return false
	}
	game.Look(&s.scene)
	return slices.ContainsFunc(s.scene.Warnings, func(w boss.Warning) bool { return !w.Friendly }) ||
		slices.ContainsFunc(s.scene.Shots, func(s boss.Shot) bool { return !s.Friendly }) ||
		slices.ContainsFunc(s.scene.Bodies, func(b boss.Body) bool { return b.WindingUp && !b.Friendly })
}

// escapes answers for the hit that standStill has found. An escape must stay unhurt for a time after that, or until all is over.
func (s *search) escapes(lasting content.Ticks) Answer {
	s.end, s.failedAt = s.hit+lasting, s.hit
	s.failure = Way{s.hit - s.sign, s.hit - 1, []move{standing}}
	answer := Answer{Threatened: true, OnFoot: s.latest(nil, false)}
	answer.WithDash = s.latest(answer.OnFoot, true)
	if answer.WithDash == nil {
		answer.Otherwise = new(s.failure)
	}
	return answer
}

// latest returns the latest escape that it finds, which is at least as late as a known one. Straight
// lines are quick to try, so they go first. Ways that weave and bend are then tried only for what those cannot do.
func (s *search) latest(known *Way, dash bool) *Way {
	known = s.narrow(known, func(time content.Ticks) bool { return s.straight(time, dash) })
	if known == nil || known.leaves < s.hit-weaveBefore {
		known = s.narrow(known, func(time content.Ticks) bool { return s.weaving(time, dash) })
	}
	bending := func(time content.Ticks) bool { return s.bending(time, dash) }
	if later := firstUntried(known); later < s.hit-s.sign && bending(later) {
		known = s.narrow(s.found(), bending)
	}
	return known
}

// firstUntried is the shortest wait that would better a known escape.
func firstUntried(known *Way) content.Ticks {
	if known == nil {
		return 0
	}
	return known.Time + 1
}

// narrow goes back from the hit in growing steps, since a late start fails soon, and then halves what is left.
func (s *search) narrow(best *Way, escapes func(time content.Ticks) bool) *Way {
	failed := s.hit - s.sign
	for back, found := content.Ticks(1), false; firstUntried(best) < failed; back *= 2 {
		time := max(firstUntried(best), failed-back)
		if found {
			time = (firstUntried(best) + failed) / 2
		}
		if escapes(time) {
			best, found = s.found(), true
		} else {
			failed = time
		}
	}
	return best
}

// found is a copy of the way that has just been tried.
func (s *search) found() *Way { return &Way{s.way.Time, s.way.leaves, slices.Clone(s.way.moves)} }

// start begins a way, and returns the fight after the hero has stood still for a time since the sign.
func (s *search) start(time content.Ticks) *boss.Game {
	s.way = Way{time, s.sign + time, s.way.moves[:0]}
	waited := s.way.leaves - s.first
	game := s.gameAt(0, s.waiting[waited/keepEvery])
	for range waited % keepEvery {
		game.Step(still)
	}
	game.ShieldHero(0)
	return game
}

// hold plays a move for up to so many ticks. It stops at a hit, or when the attack is over.
func (s *search) hold(game *boss.Game, m move, ticks content.Ticks) (unhurt, over bool) {
	in := m.input()
	for range ticks {
		game.Step(in)
		s.way.moves = append(s.way.moves, m)
		m, in.Dash = m&^dashing, false
		if game.HeroStruck() {
			s.noteFailure(now(game))
			return false, false
		}
		if !game.UnderAttack() || now(game) >= s.end {
			return true, true
		}
	}
	return true, false
}

// noteFailure keeps the way that is hit last. Of two such it keeps the one that sets out sooner, which gets further.
func (s *search) noteFailure(hit content.Ticks) {
	if hit > s.failedAt || hit == s.failedAt && s.way.Time < s.failure.Time {
		s.failedAt, s.failure = hit, Way{s.way.Time, s.way.leaves, append(s.failure.moves[:0], s.way.moves...)}
	}
}

func (s *search) straight(time content.Ticks, dash bool) bool {
	start := s.start(time)
	for m := move(0); m < standing && s.ctx.Err() == nil; m++ {
		s.way.moves = s.way.moves[:0]
		first := m
		if dash {
			first |= dashing
		}
		if _, over := s.hold(s.gameAt(1, start), first, s.end); over {
			return true
		}
	}
	return false
}

// weaving keeps to each heading in turn, standing first, and steps aside for what is in the way.
// It finds a long way through many shots, in which a search of all ways would lose itself.
func (s *search) weaving(time content.Ticks, dash bool) bool {
	for n := range standing + 1 {
		if s.goFrom(time, mostSidesteps, progress{move: standing - n, weaves: true, turns: anyTurns, dash: dash}) {
			return true
		}
	}
	return false
}

// bending first tries the ways with one turn, which a search of all ways would be slow to come to.
func (s *search) bending(time content.Ticks, dash bool) bool {
	return s.goFrom(time, mostMoves, progress{turns: 1, dash: dash}) ||
		s.goFrom(time, mostMoves, progress{turns: anyTurns, dash: dash})
}

// goFrom searches from a time, with so many moves to spare.
func (s *search) goFrom(time content.Ticks, spare int, first progress) bool {
	if s.tried == nil {
		s.tried = map[visit]bool{}
	}
	clear(s.tried)
	s.left, first.depth = spare+int(s.end-s.sign-time)/moveTicks, 1
	return s.goOn(s.start(time), first)
}

// progress is how far a way has come.
type progress struct {
	depth int
	// move is the last one without its dash, and turns how many more times it may change.
	move  move
	turns int
	// weaves leaves move as it was at first.
	weaves bool
	// dash allows dashes, and dashed is the tick of the last.
	dash   bool
	dashed content.Ticks
}

// next returns the nth way to go on. The first keeps to the last move, and those after the ninth are dashes.
func (p progress) next(n move, now content.Ticks) (progress, move) {
	if n > 0 && p.depth > 1 {
		p.turns--
	}
	m := (p.move + n) % (standing + 1)
	if n > standing {
		m, p.dashed = (n-standing-1)|dashing, now
	}
	if !p.weaves {
		p.move = m &^ dashing
	}
	p.depth++
	return p, m
}

// goOn tries each move from a game, depth first.
func (s *search) goOn(from *boss.Game, so progress) bool {
	moves, length := standing+1, len(s.way.moves)
	if so.turns == 0 {
		moves = 1
	} else if so.dash && from.HeroMayDash() {
		moves += standing
	}
	for n := move(0); n < moves && s.left > 0 && s.ctx.Err() == nil; n++ {
		s.left--
		s.way.moves = s.way.moves[:length]
		next, m := so.next(n, now(from))
		game := s.gameAt(so.depth, from)
		unhurt, over := s.hold(game, m, moveTicks)
		if over {
			return true
		}
		at := game.HeroAt()
		here := visit{at.X / square, at.Y / square, now(game), next.dashed}
		if !unhurt || s.tried[here] {
			continue
		}
		s.tried[here] = next.turns > 0 // One that cannot turn says nothing of the ways from there.
		if s.goOn(game, next) {
			return true
		}
	}
	return false
}
