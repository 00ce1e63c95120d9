package bulletml

import (
	"math"

	"playbench/runtime/content"
)

// script is commands that follow one another. One with a label may become a named pattern.
type script struct {
	label string
	// params are those that the label was given, in words.
	params   string
	line     int
	commands []command
}

// verb is what a command does.
type verb int

const (
	wait verb = iota
	play      // the body
	fire      // shots that carry out the body
	steer
	curve
	changeSpeed
	drift
	vanish
)

// command is one step of a script, in ticks, degrees and px. Equal scripts are shared, so commands compare with ==.
type command struct {
	verb verb
	body *script
	// each is how long the script waits for one of the rounds of a wait or a play.
	each, rounds number

	from  content.Bearing
	angle number // for a curve, in a tick
	base  content.SpeedBase
	speed number
	x, y  number
	adds  bool
	over  number

	count  int
	spread float64
}

// length is how long a script waits for the command. A random repeat counts at its longest, so that it overlaps nothing.
func (c command) length() number {
	if c.verb == wait {
		return c.each
	}
	return exactly(min(c.each.high*c.rounds.high, forever))
}

func (s *script) length() (total number) {
	for _, c := range s.commands {
		total = total.plus(c.length())
	}
	return total
}

// playing is the command that plays a script so many times.
func playing(body *script, rounds number) command {
	return command{verb: play, body: body, each: body.length(), rounds: rounds}
}

// until returns the commands that begin no later than a time, and waits until then if it leaves any out.
func until(commands []command, end float64) (kept []command) {
	for _, c := range commands {
		if length := c.length().high; length <= end {
			kept, end = append(kept, c), end-length
			continue
		}
		if c.verb == wait {
			c.each = c.each.within(0, end)
			return append(kept, c)
		}
		whole := math.Floor(end / c.each.high)
		if whole > 0 {
			kept = append(kept, playing(c.body, c.rounds.within(1, whole)))
		}
		return append(kept, until(c.body.commands, end-whole*c.each.high)...)
	}
	return kept
}
