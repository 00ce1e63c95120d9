package lab

import (
	"context"
	"image"
	"slices"

	"playbench/runtime/batch"
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// Outcome is how a run ended.
type Outcome byte

// The outcomes, as [Report.Outcomes] spells them.
const (
	Won  Outcome = 'w'
	Lost Outcome = 'l'
	// Unfinished is a run that could not end, and was cut off.
	Unfinished Outcome = 'u'
)

// game is a mode as the lab sees it.
type game interface {
	// play has the bot play one run. It is called from several goroutines.
	play(ctx context.Context, seed uint64) (*run, error)
	// describe names what hurts the hero, given what its first run called it.
	describe(c cause, name content.Text) Part
}

// cause is a thing that hurts: a skill or unit by its id, or a monster or trap by its name.
type cause struct{ stage, by string }

// Place is a cell of a map.
type Place struct {
	Map  content.ID[content.Map] `json:"map"`
	Cell image.Point             `json:"cell"`
}

// run is what is noted of one run, until it is added to the sums.
type run struct {
	seed    uint64
	outcome Outcome
	// ticks is the number of steps. duration is the same in the RPG, and else the ticks of the fight.
	ticks, duration int
	// margin grows with how well the run went, from 0 to 1 if lost and on to 2 if won.
	margin float64
	// stages are those reached, with the damage taken in each.
	stages amounts[string]
	causes amounts[cause]
	// appeared lists the causes that were there, whether or not they did harm.
	appeared []cause
	// names are those of the causes, where the game's events tell them.
	names []content.Text
	// cue is the step to watch from, to see the last one coming.
	cue int
	// stage, blow and place are the last of each.
	stage   string
	blow    cause
	place   Place
	trace   trace
	notices boss.Notices
}

// leadIn is how much of an action fight is shown before the moment that matters.
const leadIn = int(8 * content.Second)

// count is the run alone. One that was lost is watched from just before its end.
func (r *run) count() Count {
	if r.outcome == Lost {
		return Count{1, Example{r.seed, r.cue}}
	}
	return Count{1, Example{Seed: r.seed}}
}

func (r *run) enter(stage string) {
	r.stage = stage
	r.stages.add(stage, 0, r.cue)
}

func (r *run) meet(c cause) {
	if !slices.Contains(r.appeared, c) {
		r.appeared = append(r.appeared, c)
	}
}

func (r *run) hurt(c cause, name content.Text, damage int64) {
	r.meet(c)
	r.blow = c
	r.stages.add(r.stage, damage, r.cue)
	if r.causes.add(c, damage, r.cue); len(r.names) < len(r.causes) {
		r.names = append(r.names, name)
	}
}

// outcomeIn counts living through a stage as a win. The empty stage is the whole game.
func (r *run) outcomeIn(stage string) Outcome {
	switch {
	case stage == "" || stage == r.stage:
		return r.outcome
	case slices.ContainsFunc(r.stages, func(a amount[string]) bool { return a.key == stage }):
		return Won
	default:
		return Unfinished
	}
}

// amounts adds up a few things by key, in the order in which they first came.
type amounts[K comparable] []amount[K]

type amount[K comparable] struct {
	key   K
	total int64
	cue   int // of the first
}

func (a *amounts[K]) add(key K, n int64, cue int) {
	for i := len(*a) - 1; i >= 0; i-- {
		if (*a)[i].key == key {
			(*a)[i].total += n
			return
		}
	}
	*a = append(*a, amount[K]{key, n, cue})
}

// trial is the runs of one version of the project, to which more can be added.
type trial struct {
	work   *work
	values []content.Decimal
	game   game
	stages []Part
	sums   sums
}

// newTrial readies the project with some numbers set to values.
func (w *work) newTrial(numbers []Range, values []content.Decimal, firstSeed uint64) (*trial, error) {
	job, err := w.With(numbers, values)
	if err != nil {
		return nil, err
	}
	s, err := newStarter(job)
	if err != nil {
		return nil, err
	}
	stage := ""
	if w.Tune != nil {
		stage = w.Tune.Target.Stage
	}
	t := &trial{work: w, values: values, game: rpgGame{s}, stages: job.Stages(), sums: newSums(firstSeed, stage)}
	if job.Setup.Mode == wire.Boss {
		fight := s.first.(*replay.Boss).Fight()
		job.Setup.Boss.Boss = fight.Boss.ID
		t.game, t.stages = &bossGame{s, fight}, job.Stages()
	}
	return t, nil
}

func (t *trial) playUpTo(ctx context.Context, runs int) error {
	played := t.sums.runs()
	return batch.InOrder(ctx, t.work.Jobs, runs-played, func(ctx context.Context, _, i int) (*run, error) {
		return t.game.play(ctx, t.sums.firstSeed+uint64(played+i))
	}, func(r *run) bool {
		t.sums.add(r)
		t.work.tell()
		return true
	})
}

// unit is how many steps of a run make one of a duration as people read it.
func unit(mode wire.Mode) int {
	if mode == wire.Boss {
		return int(content.Second)
	}
	return 1
}

func named(name content.Text) locale.Message {
	return locale.M("lab.name", locale.Wording("Name", name))
}
