package arena

import (
	"math"
	"math/rand/v2"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// The limits of a match.
const (
	MaxRobots      = content.MaxRobots
	MaxRounds      = 10_000
	MaxTurns       = 18_000
	TurnsPerSecond = 30
)

// Rules are the settings that hold in every round of a match.
type Rules struct {
	Width      float64        `json:"width"`
	Height     float64        `json:"height"`
	Health     float64        `json:"health"`
	WallDamage float64        `json:"wallDamage"`
	RamDamage  float64        `json:"ramDamage"`
	Cooling    float64        `json:"cooling"`
	Refund     content.Refund `json:"refund"`
	// FireAssist sends a shot that is [Orders.OnSight] towards the robot seen, if turret and radar are aligned.
	FireAssist bool `json:"fireAssist,omitzero"`
	// BrowserScripts gives scripts a console, and makes a function that is declared in a block visible after it.
	BrowserScripts bool `json:"browserScripts,omitzero"`
	// Turns is when a round is stopped and goes to the healthiest.
	Turns int `json:"turns"`
}

// StandardRules are the rules of the dialect.
func StandardRules() Rules {
	return Rules{
		Width: 800, Height: 600, Health: 100, WallDamage: 0.2, RamDamage: 0.6, Cooling: 0.1,
		Refund: content.RefundPower, FireAssist: true, BrowserScripts: true, Turns: MaxTurns,
	}
}

// Inside is the nearest place to p at which a tank is wholly on the field.
func (r Rules) Inside(p Point) Point {
	return Point{max(halfTank, min(p.X, r.Width-halfTank)), max(halfTank, min(p.Y, r.Height-halfTank))}
}

// Start is where a tank begins.
type Start struct {
	Point
	Heading float64 `json:"heading"`
}

// Setup is everything about a match but who plays in it.
type Setup struct {
	Rules  Rules       `json:"rules"`
	Win    content.Win `json:"win"`
	Rounds int         `json:"rounds"`
	Seed   int64       `json:"seed"`
	// Starts is by seat. A seat with nil, or past the end, starts at random.
	Starts []*Start `json:"starts,omitempty"`
	// Rotate keeps the same starts for as many rounds as there are robots, and moves each robot on by one in each.
	Rotate bool `json:"rotate,omitzero"`
	// Lesson is nil unless the match is a task's.
	Lesson *Lesson `json:"lesson,omitzero"`
}

// Entrant is a robot as it enters a match.
type Entrant struct {
	Name string `json:"name"`
	// File names the script in messages.
	File   string `json:"file"`
	Source string `json:"source"`
	// Robot is the entrant's id if it is one of the project's, and Color is empty if it has none.
	Robot content.ID[content.Robot] `json:"robot,omitzero"`
	Color content.Color             `json:"color,omitzero"`
	// Hidden is set for an exam's opponent that students are not given.
	Hidden bool `json:"hidden,omitzero"`
	// Fault is why the robot is disqualified, or nil. Its seat then stays empty.
	Fault *Note `json:"fault,omitzero"`
	// Moves, if set, is played in place of Source.
	Moves *Moves `json:"moves,omitzero"`
}

// Match is a set-up and its entrants, by seat. It alone decides the result.
type Match struct {
	Setup    Setup     `json:"setup"`
	Entrants []Entrant `json:"entrants"`
	// Exam marks a student's sitting, whose seed and opponents' code no replay may hold.
	Exam bool `json:"exam,omitzero"`
}

// Without returns the match with the robot at fault disqualified.
func (m Match) Without(fault Note) Match {
	m.Entrants = slices.Clone(m.Entrants)
	m.Entrants[fault.Seat].Fault = &fault
	return m
}

// Check says why a match of so many robots cannot be played, or returns nil.
func (s Setup) Check(robots int) error {
	rounds := locale.Int("Got", s.Rounds)
	switch {
	case robots < s.FewestRobots() || robots > MaxRobots:
		return locale.M("arena.setup.robots", locale.Int("Got", robots))
	case !slices.Contains(s.Win.Options(), s.Win):
		return locale.M("arena.setup.win", locale.String("Got", string(s.Win)))
	case !slices.Contains(s.Rules.Refund.Options(), s.Rules.Refund):
		return locale.M("arena.setup.refund", locale.String("Got", string(s.Rules.Refund)))
	case s.Rounds < 1 || s.Rounds > MaxRounds:
		return locale.M("arena.setup.rounds", rounds, locale.Int("Most", MaxRounds))
	case s.Win == content.WinBestOf && s.Rounds < content.MinBestOf:
		return locale.M("arena.setup.best-of", rounds)
	case s.Win == content.WinSingle && s.Rounds != 1:
		return locale.M("arena.setup.single", rounds)
	case s.Rules.Turns < 1 || s.Rules.Turns > MaxTurns:
		return locale.M("arena.setup.turns", locale.Int("Got", s.Rules.Turns), locale.Int("Most", MaxTurns))
	case min(s.Rules.Width, s.Rules.Height) < SmallestField:
		return locale.M("arena.setup.field", locale.Int("Least", SmallestField))
	}
	return s.checkStarts()
}

// FewestRobots is how many the match needs.
func (s Setup) FewestRobots() int {
	if s.Lesson != nil {
		return 1
	}
	return content.MinRobots
}

// SmallestField leaves ten tanks so much room that a random start is soon found.
const SmallestField = 400

func (s Setup) checkStarts() error {
	for seat, start := range s.Starts {
		if start == nil {
			continue
		}
		number := locale.Int("Seat", seat+1)
		if s.Rules.Inside(start.Point) != start.Point || math.IsNaN(start.Heading) || math.IsInf(start.Heading, 0) {
			return locale.M("arena.setup.outside", number)
		}
		for other, earlier := range s.Starts[:seat] {
			if earlier != nil && Overlap(start.Point, earlier.Point) {
				return locale.M("arena.setup.overlap", number, locale.Int("Other", other+1))
			}
		}
	}
	return nil
}

// Placed is where each of so many robots starts a round: as given, or else at
// random and clear of the others.
func (s Setup) Placed(round, robots int) []Start {
	if !s.Rotate {
		return s.drawStarts(round, robots)
	}
	starts, shift := s.drawStarts(round/robots, robots), round%robots
	return slices.Concat(starts[shift:], starts[:shift])
}

func (s Setup) drawStarts(round, robots int) []Start {
	starts := make([]Start, robots)
	var taken []Point
	for _, given := range s.Starts {
		if given != nil {
			taken = append(taken, given.Point)
		}
	}
	for seat := range starts {
		if seat < len(s.Starts) && s.Starts[seat] != nil {
			starts[seat] = *s.Starts[seat]
			continue
		}
		random := s.random(round, forStart, seat)
		start := &starts[seat]
		start.Heading = random.Float64() * 360
		for free := false; !free; {
			start.X = halfTank + random.Float64()*(s.Rules.Width-tankSize)
			start.Y = halfTank + random.Float64()*(s.Rules.Height-tankSize)
			free = !slices.ContainsFunc(taken, func(p Point) bool { return Overlap(p, start.Point) })
		}
		taken = append(taken, start.Point)
	}
	return starts
}

// purpose keeps the generators of a round apart, so that one more draw from one
// does not reshuffle the rest.
type purpose uint64

const (
	forStart purpose = iota
	forTankOrder
	forBulletOrder
	forScript
)

// ScriptRandom is the generator behind a robot's Math.random in a round.
func (s Setup) ScriptRandom(round, seat int) *rand.Rand { return s.random(round, forScript, seat) }

func (s Setup) random(round int, use purpose, seat int) *rand.Rand {
	// Streams of PCG with neighbouring seeds start out alike, so one seeds another.
	seeder := rand.NewPCG(uint64(s.Seed), uint64(round)<<16|uint64(use)<<8|uint64(seat)) //nolint:gosec // Only the bits matter.
	return rand.New(rand.NewPCG(seeder.Uint64(), seeder.Uint64()))                       //nolint:gosec // Repeatable on purpose.
}
