package arena

import (
	"math/rand/v2"
	"slices"
)

// A round in which too little happens drains everyone, so that it ends.
const (
	quietTurns = 450
	quietLoss  = 10.0
	quietDrain = 0.1
)

// Nobody stands for the seat of the winner of a tie.
const Nobody = -1

// Round is one round in progress.
type Round struct {
	rules Rules
	turn  int
	tanks []Tank
	// living is the tanks that began this turn alive, in this turn's order.
	living  []*Tank
	bullets []Bullet
	rams    []ram
	bursts  []Burst

	tankOrder, bulletOrder *rand.Rand

	quietFor   int
	recentLoss float64
	destroyed  int
	over       bool
	winner     int

	lesson *Lesson
	goals  []GoalState
}

// NewRound places a tank for each pilot. Rounds are numbered from 0. A nil
// pilot leaves its seat empty, and the others start where they would have.
// The set-up must have passed [Setup.Check].
func NewRound(setup Setup, number int, pilots []Pilot) *Round {
	r := &Round{
		rules:       setup.Rules,
		tanks:       make([]Tank, len(pilots)),
		tankOrder:   setup.random(number, forTankOrder, 0),
		bulletOrder: setup.random(number, forBulletOrder, 0),
		winner:      Nobody,
		lesson:      setup.Lesson,
	}
	if r.lesson != nil {
		r.goals = make([]GoalState, len(r.lesson.Goals))
	}
	for seat, start := range setup.Placed(number, len(pilots)) {
		t := &r.tanks[seat]
		t.seat, t.pilot, t.Point = seat, pilots[seat], start.Point
		t.Heading = asHeading(start.Heading)
		t.Turret, t.Radar = t.Heading, t.Heading
		if t.pilot != nil {
			t.Alive, t.Health, t.Heat = true, r.rules.Health, startHeat
			t.VelocityCap, t.TurnRateCap = MaxVelocity, MaxTurnRate
			r.living = append(r.living, t)
		}
	}
	return r
}

// Begin lets the pilots give their first orders. Call it once, before Step.
func (r *Round) Begin() {
	r.act()
	r.checkEnd()
}

// Step plays one turn. It must not be called when the round is over.
func (r *Round) Step() {
	r.turn++
	r.bursts = r.bursts[:0]
	shuffle(r.living, r.tankOrder)
	for _, t := range r.living {
		t.Events = 0
		r.fire(t)
	}
	r.moveBullets()
	for _, t := range r.living {
		if t.Alive {
			r.move(t)
		}
	}
	r.scoreRams()
	r.drainIfQuiet()
	for _, t := range r.living {
		if t.Alive && t.Scanning {
			r.scan(t)
		}
	}
	r.scoreDeaths()
	r.checkEnd()
	if !r.over {
		r.act()
	}
}

// Turn is the number of turns played.
func (r *Round) Turn() int { return r.turn }

// Over reports whether the round has ended.
func (r *Round) Over() bool { return r.over }

func (r *Round) act() {
	for i := range r.tanks {
		if t := &r.tanks[i]; t.Alive {
			t.pilot(t)
		}
	}
}

func (r *Round) drainIfQuiet() {
	if r.recentLoss >= quietLoss-epsilon {
		r.quietFor, r.recentLoss = 0, 0
		return
	}
	r.quietFor++
	// A task has its own time limit, and a drain would win it for a robot that only waits.
	if r.quietFor > quietTurns && r.lesson == nil {
		for _, t := range r.living {
			t.lose(quietDrain)
		}
	}
}

func (r *Round) scoreDeaths() {
	before := len(r.living)
	r.living = slices.DeleteFunc(r.living, func(t *Tank) bool {
		if !t.Alive {
			t.Health, t.Velocity, t.Scanning = 0, 0, false
			r.burst(Wreck, t.Point, t.seat, 0)
		}
		return !t.Alive
	})
	deaths := before - len(r.living)
	if deaths == 0 {
		return
	}
	r.destroyed += deaths
	r.quietFor, r.recentLoss = 0, 0
	for _, t := range r.living {
		t.score.Survival += 50 * float64(deaths)
	}
}

func (r *Round) checkEnd() {
	r.over = len(r.living) <= min(1, len(r.tanks)-1) || r.turn >= r.rules.Turns
	if r.lesson != nil {
		r.judge()
	}
	if !r.over {
		return
	}
	if best := soleBest(r.living, func(t *Tank) float64 { return t.Health }); best != Nobody {
		r.winner = r.living[best].seat
	}
	if len(r.living) == 1 {
		r.living[0].score.SurvivalBonus = 10 * float64(r.destroyed)
	}
}

func shuffle[T any](list []T, random *rand.Rand) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
