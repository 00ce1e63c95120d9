package arenaview

import (
	"math"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

const (
	// A dragged start is a whole number of these pixels and degrees.
	placeStep, headingStep = 10, 5
	// headingArm is how far from a start the handle of its heading lies.
	headingArm = 60
)

// source says that what is drawn about a point came from a seat's robot, if that is the project's.
func (r *run) source(c *draw.Canvas, at arena.Point, side float64, seat int) {
	if robot := r.game.Match.Entrants[seat].Robot; robot != "" {
		c.Source(draw.Around(point(at), side, side), "/robots", string(robot))
	}
}

// drawHandles offers the start of every seat of the selected match, or of the selected robot's.
func (r *run) drawHandles(c *draw.Canvas) {
	selected := c.Selected()
	if selected == "" {
		return
	}
	r.drawTaskHandles(c)
	match := r.game.OwnMatch()
	if match == nil {
		return
	}
	path, setup := content.Root.Join("matches", string(match.ID)), r.game.Match.Setup
	matchInView := selected.Overlaps(path)
	for seat, start := range setup.Placed(r.game.Round, len(match.Seats)) {
		robot := content.Root.Join("robots", string(r.game.Match.Entrants[seat].Robot))
		if !matchInView && !robot.Contains(selected) {
			continue
		}
		h := draw.Handle{Path: path.Join("seats").Index(seat).Join("start")}
		if matchInView {
			h.Opens = h.Path
		}
		c.Outline(draw.Around(point(start.Point), content.TankSize, content.TankSize), 2, draw.Cyan.Fade(0.6))
		c.Handle(placeHandle(h, setup, seat, start))
		if match.Seats[seat].Start != nil {
			c.Handle(headingHandle(h, start))
		}
	}
}

// placeHandle moves a start, and fixes one that was random.
func placeHandle(h draw.Handle, setup arena.Setup, seat int, start arena.Start) draw.Handle {
	others := slices.Delete(slices.Clone(setup.Starts), seat, seat+1)
	h.Label, h.At = "field.Seat.start", point(start.Point)
	h.Move = func(c *content.Change, to draw.Point) bool {
		at := setup.Rules.Inside(arena.Point{X: rounded(to.X, placeStep), Y: rounded(to.Y, placeStep)})
		c.Include(h.Path)
		c.Set(h.Path.Join("x"), int(at.X))
		c.Set(h.Path.Join("y"), int(at.Y))
		c.Set(h.Path.Join("heading"), int(start.Heading))
		overlaps := func(other *arena.Start) bool { return other != nil && arena.Overlap(at, other.Point) }
		return !slices.ContainsFunc(others, overlaps)
	}
	return h
}

func headingHandle(h draw.Handle, start arena.Start) draw.Handle {
	h.Path, h.Label = h.Path.Join("heading"), "field.SeatStart.heading"
	h.From, h.At = new(point(start.Point)), facing(start.Point, start.Heading).at(0, headingArm)
	h.Move = func(c *content.Change, to draw.Point) bool {
		degrees := math.Atan2(to.X-start.X, start.Y-to.Y) * 180 / math.Pi // The arena counts from the top.
		c.Set(h.Path, int(rounded(degrees, headingStep)+360)%360)
		return true
	}
	return h
}

func rounded(value, step float64) float64 { return math.Round(value/step) * step }
