package terrain

import "playbench/runtime/boss/plane"

// Paths leads bodies round walls to one goal. All bodies that need the same
// block of cells share one breadth-first search from the goal, which goes only
// as far as it is asked to. Its answers depend on nothing but the walls and the
// question, so it is a cache and no part of a run's state.
type Paths struct {
	walls  *Walls
	fields []field
}

// NewPaths returns the path-finder of an arena.
func NewPaths(walls *Walls) *Paths { return &Paths{walls: walls} }

type cell struct{ x, y int }

// A field holds distances between places, each the top left cell of a block.
type field struct {
	block  cell
	goal   cell
	stride int
	steps  []int32 // has a border, so that neighbours need no bounds test
	queue  []int32
	done   int     // how much of the queue has been expanded
	routes *routes // nil in a large arena
}

const (
	unreached = 1<<31 - 2
	noRoom    = 1<<31 - 1
)

// Walk moves a body one stride toward a goal.
func (p *Paths) Walk(b *plane.Box, goal plane.Vec, stride plane.Length) {
	straight := p.walls.sweep(*b, goal)
	if !straight {
		goal = p.waypoint(*b, goal)
	}
	left := goal.Sub(b.Centre)
	step := left
	if length := left.Len(); length > stride {
		step = plane.Vec{X: left.X * stride / length, Y: left.Y * stride / length}
	}
	if straight {
		b.Centre = b.Centre.Add(step)
		return
	}
	// What a wall takes from one axis goes to the other, which lines a body up with a gap.
	switch blocked := p.walls.Move(b, step); blocked {
	case Blocked{X: true}:
		p.walls.Move(b, plane.Vec{Y: min(max(left.Y, -stride), stride) - step.Y})
	case Blocked{Y: true}:
		p.walls.Move(b, plane.Vec{X: min(max(left.X, -stride), stride) - step.X})
	}
}

// waypoint is the middle of the next place on the way, or the goal if there is no way.
func (p *Paths) waypoint(b plane.Box, goal plane.Vec) plane.Vec {
	block := cell{int((2*b.Half.X + Cell - 1) / Cell), int((2*b.Half.Y + Cell - 1) / Cell)}
	half := plane.Vec{X: plane.Length(block.x) * Cell / 2, Y: plane.Length(block.y) * Cell / 2}
	here := cell{int((b.Centre.X - half.X + Cell/2) / Cell), int((b.Centre.Y - half.Y + Cell/2) / Cell)}
	if !p.walls.open(here.x, here.y, here.x+block.x, here.y+block.y) {
		return goal
	}
	next := p.field(block).next(here, cell{int(goal.X / Cell), int(goal.Y / Cell)}, p.walls)
	if next == (move{}) {
		return goal
	}
	return plane.Vec{X: plane.Length(here.x+int(next.x)) * Cell, Y: plane.Length(here.y+int(next.y)) * Cell}.Add(half)
}

// move is the way to a neighbouring place. The zero value is none.
type move struct{ x, y int8 }

// next is the first move from a place toward a goal.
func (f *field) next(here, goal cell, w *Walls) move {
	if f.routes == nil || !w.inside(goal) {
		f.aim(goal, w)
		return f.search(here)
	}
	cells, row := w.width*w.height, goal.y*w.width+goal.x
	moves := f.routes.moves[row*cells:][:cells]
	f.routes.known[row].Do(func() {
		f.aim(goal, w)
		for i := range moves {
			moves[i] = f.search(cell{i % w.width, i / w.width})
		}
	})
	return moves[here.y*w.width+here.x]
}

// search is next for the goal that the field is aimed at.
func (f *field) search(here cell) (next move) {
	at := f.index(here)
	f.reach(at)
	if f.steps[at] >= unreached || f.steps[at] == 0 {
		return move{}
	}
	// Only nearer places are sure to have been searched, so only they are compared.
	nearer := func(dx, dy int8) bool { return f.steps[at+int(dy)*f.stride+int(dx)] < f.steps[at] }
	for _, d := range [...]int8{-1, 1} {
		if nearer(d, 0) {
			next.x = d
		}
		if nearer(0, d) {
			next.y = d
		}
	}
	if !nearer(next.x, next.y) {
		next.y = 0
	}
	return next
}

// maxFields bounds the memory that bodies of many sizes can take.
const maxFields = 32

func (p *Paths) field(block cell) *field {
	for i := range p.fields {
		if p.fields[i].block == block {
			return &p.fields[i]
		}
	}
	if len(p.fields) == maxFields {
		p.fields = p.fields[:maxFields-1]
	}
	w := p.walls
	f := field{block: block, goal: cell{-1, -1}, stride: w.width + 2, routes: w.routesFor(block)}
	f.steps = make([]int32, f.stride*(w.height+2))
	for i := range f.steps {
		f.steps[i] = noRoom
		if x, y := i%f.stride-1, i/f.stride-1; w.open(x, y, x+block.x, y+block.y) {
			f.steps[i] = unreached
		}
	}
	f.queue = make([]int32, 0, len(f.steps))
	p.fields = append(p.fields, f)
	return &p.fields[len(p.fields)-1]
}

func (f *field) index(c cell) int { return (c.y+1)*f.stride + c.x + 1 }

// aim starts a search from the places that cover the goal or, if it is in a
// niche too small for the block, from the nearest ones.
func (f *field) aim(goal cell, w *Walls) {
	if goal == f.goal {
		return
	}
	for _, at := range f.queue {
		f.steps[at] = unreached
	}
	f.goal, f.queue, f.done = goal, f.queue[:0], 0
	for margin := 0; margin <= settleCells && len(f.queue) == 0; margin++ {
		for y := max(0, goal.y-f.block.y+1-margin); y <= min(w.height-1, goal.y+margin); y++ {
			for x := max(0, goal.x-f.block.x+1-margin); x <= min(w.width-1, goal.x+margin); x++ {
				if at := f.index(cell{x, y}); f.steps[at] == unreached {
					f.steps[at] = 0
					f.queue = append(f.queue, int32(at))
				}
			}
		}
	}
}

// reach goes on searching until a place has its distance, or none is left.
func (f *field) reach(place int) {
	steps, queue, done, stride := f.steps, f.queue, f.done, int32(f.stride)
	visit := func(next, distance int32) {
		if steps[next] == unreached {
			steps[next] = distance
			queue = append(queue, next)
		}
	}
	for ; steps[place] == unreached && done < len(queue); done++ {
		at := queue[done]
		distance := steps[at] + 1
		visit(at-1, distance)
		visit(at+1, distance)
		visit(at-stride, distance)
		visit(at+stride, distance)
	}
	f.queue, f.done = queue, done
}
