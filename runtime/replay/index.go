package replay

import (
	"slices"
	"sort"

	"playbench/runtime/mode"
)

const (
	// Past mostCheckpoints, every other one goes and the interval doubles.
	mostCheckpoints = 48
	firstInterval   = 32
	// A mark is dropped if one of its kind lies within this fraction of the run so far.
	finestMarks = 1024
)

// Sum is a game's checksum, cut short so that every step can have one.
type Sum uint16

// index is what has been learnt by playing a tape's steps.
type index struct {
	// sums has one for each step that has been played.
	sums  []Sum
	marks []mode.Mark
	// checkpoints are in order from moment 0, each before its moment's changes.
	checkpoints []cursor
	interval    int
}

func (s *index) known() int { return len(s.sums) }

// add takes in a step that has just been played for the first time.
func (s *index) add(c *cursor) {
	sum := c.game.Checksum()
	s.sums = append(s.sums, Sum(sum^sum>>16^sum>>32^sum>>48))
	for _, mark := range c.game.AppendMarks(nil) {
		mark.Step = c.at
		if !s.tooClose(mark) {
			s.marks = append(s.marks, mark)
		}
	}
	if c.at%s.interval != 0 {
		return
	}
	s.checkpoints = append(s.checkpoints, c.clone())
	if len(s.checkpoints) > mostCheckpoints {
		s.interval *= 2
		s.checkpoints = slices.DeleteFunc(slices.Clone(s.checkpoints), func(c cursor) bool { return c.at%s.interval != 0 })
	}
}

func (s *index) tooClose(mark mode.Mark) bool {
	for _, earlier := range slices.Backward(s.marks) {
		if mark.Step-earlier.Step > mark.Step/finestMarks {
			break
		}
		if earlier.Kind == mark.Kind {
			return true
		}
	}
	return false
}

// before is the last checkpoint that is not after a moment.
func (s *index) before(moment int) cursor {
	return s.checkpoints[sort.Search(len(s.checkpoints), func(i int) bool { return s.checkpoints[i].at > moment })-1]
}

func (s *index) forgetAfter(moment int) {
	s.sums = slices.Clip(s.sums[:min(moment, len(s.sums))])
	s.marks = slices.DeleteFunc(slices.Clone(s.marks), func(m mode.Mark) bool { return m.Step > moment })
	s.checkpoints = slices.DeleteFunc(slices.Clone(s.checkpoints), func(c cursor) bool { return c.at > moment })
}

// firstDifference is the first step, counted from 1, that both lists have and
// that differs, or 0.
func firstDifference(a, b []Sum) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return i + 1
		}
	}
	return 0
}
