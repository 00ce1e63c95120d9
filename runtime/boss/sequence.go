package boss

import (
	"reflect"
	"slices"

	"playbench/runtime/boss/plane"
	"playbench/runtime/chance"
	"playbench/runtime/content"
)

// stepRule is a content.SequenceStep. A kind lists its steps each before those within it, and the first is the whole sequence.
type stepRule struct {
	Path          content.Path
	Times, Weight int
	Order         content.SequenceOrder
	// Within has the places of the steps of a sequence, for which task is nil.
	Within   []int
	task     task
	variants variants[stepRule]
}

// task is what one kind of step does.
type task interface {
	// perform plays a tick, and reports whether the step has ended. One that has moved the boss has not.
	perform(g *Game, boss *actor, s *stepState) (ended bool)
}

// stepState is how far a step has come.
type stepState struct {
	running bool
	// ended is set once it has run its Times in a sequence side by side, and casting once its skill has begun.
	ended, casting bool
	round          int
	// at is the step within it that plays.
	at      int
	began   content.Ticks
	elapsed content.Ticks
	draw    chance.Hash
	place   plane.Vec // that it has marked
}

// sequence adds a sequence's steps to the kind, and returns their places.
func (c *compiler) sequence(from *content.Sequence, path content.Path) (within []int) {
	k := c.kind
	for i := range from.Steps {
		if len(k.Sequence) > content.MaxSequenceSteps {
			break
		}
		step, at := &from.Steps[i], len(k.Sequence)
		rule := stepRule{Path: path.Join("steps").Index(i), Times: step.Times, Weight: step.Weight}
		k.Sequence, within = append(k.Sequence, rule), append(within, at)
		if step.Sequence != nil {
			rule.Order, rule.Within = step.Sequence.Order, c.sequence(step.Sequence, rule.Path.Join("sequence"))
		} else {
			rule.task = c.task(step)
			rule.variants = compileVariants(step, func(drawn *content.SequenceStep) *stepRule {
				return &stepRule{task: c.task(drawn)}
			})
		}
		k.Sequence[at] = rule
	}
	return within
}

func (c *compiler) wholeSequence(from *content.Sequence) {
	if from == nil {
		return
	}
	whole := stepRule{Path: c.kind.Path.Join("sequence"), Order: from.Order}
	c.kind.Sequence = []stepRule{whole}
	whole.Within = c.sequence(from, whole.Path)
	c.kind.Sequence[0] = whole
}

// sameKindOfStep reports whether one step can go on from the state of another. If an edit puts any other
// in a step's place, the sequence begins again.
func sameKindOfStep(a, b stepRule) bool {
	return reflect.TypeOf(a.task) == reflect.TypeOf(b.task) && slices.Equal(a.Within, b.Within)
}

// playSequence plays a tick of the boss's sequence.
func (g *Game) playSequence(boss *actor) {
	if len(g.steps) != len(boss.kind.Sequence) {
		g.steps = make([]stepState, len(boss.kind.Sequence))
	}
	if len(g.steps) > 0 {
		g.playStep(boss, 0)
	}
}

// playStep plays a tick of a step, and reports whether it has run all its Times.
// The next round begins in the tick in which one ends, unless that one took no time.
func (g *Game) playStep(boss *actor, i int) bool {
	rule, s := &boss.kind.Sequence[i], &g.steps[i]
	for {
		if !s.running {
			draw := forSequence.Draws(g.seed).With(int64(i), int64(g.tick))
			*s = stepState{running: true, round: s.round, began: g.tick, draw: draw}
		}
		if !g.playRound(boss, rule, s) {
			return false
		}
		g.stopSteps(boss, rule.Within)
		s.running = false
		s.round++
		if rule.Times > 0 && s.round >= rule.Times {
			s.round = 0
			return true
		}
		if s.began == g.tick {
			return false
		}
	}
}

func (g *Game) playRound(boss *actor, rule *stepRule, s *stepState) (ended bool) {
	if rule.task != nil {
		ended = rule.variants.pick(s.draw, rule).task.perform(g, boss, s)
		s.elapsed++
		return ended
	}
	switch rule.Order {
	case content.OneByLot:
		i := chance.Pick(s.draw, rule.Within, func(i *int) int { return boss.kind.Sequence[*i].Weight })
		return i < 0 || g.playStep(boss, rule.Within[i])
	case content.SideBySide:
		return g.playSideBySide(boss, rule.Within)
	case content.InOrder:
	}
	for s.at < len(rule.Within) && g.playStep(boss, rule.Within[s.at]) {
		s.at++
	}
	return s.at >= len(rule.Within)
}

// playSideBySide ends when the steps that have an end have ended, and never if none has.
// Those without end go last, so that they do not play on in the tick in which the next step begins.
func (g *Game) playSideBySide(boss *actor, within []int) bool {
	finite, ended := 0, 0
	for _, i := range within {
		if boss.kind.Sequence[i].Times == 0 {
			continue
		}
		finite++
		if g.steps[i].ended || g.playStep(boss, i) {
			g.steps[i].ended = true
			ended++
		}
	}
	if ended == finite && (finite > 0 || len(within) == 0) {
		return true
	}
	for _, i := range within {
		if boss.kind.Sequence[i].Times == 0 {
			g.playStep(boss, i)
		}
	}
	return false
}

func (g *Game) stopSteps(boss *actor, steps []int) {
	for _, i := range steps {
		g.steps[i] = stepState{}
		g.stopSteps(boss, boss.kind.Sequence[i].Within)
	}
}

// StepsPlaying lists the steps of the boss's sequence that are under way, other than sequences.
func (g *Game) StepsPlaying() (all []Playhead) {
	boss := g.find(g.boss)
	if boss == nil || len(g.steps) != len(boss.kind.Sequence) {
		return nil
	}
	for i, s := range g.steps {
		if rule := &boss.kind.Sequence[i]; s.running && rule.task != nil {
			all = append(all, Playhead{rule.Path, s.elapsed})
		}
	}
	return all
}
