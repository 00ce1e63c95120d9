package content

import (
	"math/rand/v2"
	"slices"

	"playbench/runtime/locale"
)

// The measures of the arena that validation needs.
const (
	MinRobots = 2
	MaxRobots = 10
	// TankSize is the side of a robot's box, in pixels.
	TankSize = 36
	// MinBestOf is the fewest rounds of a best-of match.
	MinBestOf = 3
)

// Match is a fight between some of the project's robots.
type Match struct {
	Entry[Match]
	Seats  []Seat     `json:"seats" field:"hidden"`
	Win    Win        `json:"win"`
	Rounds int        `json:"rounds" field:"min=1,max=10000,default=3,when=win:score|best-of"`
	Rules  ArenaRules `json:"rules"`
	Extra
}

// Seat is one robot in a match. Without a Start it starts at random.
type Seat struct {
	Robot ID[Robot]  `json:"robot"`
	Start *SeatStart `json:"start,omitzero"`
	Extra
}

// SeatStart is where a robot begins each round.
type SeatStart struct {
	X       int `json:"x" field:"max=5000,default=100"`
	Y       int `json:"y" field:"max=5000,default=100"`
	Heading int `json:"heading" field:"max=359,unit=degrees"`
	Extra
}

// ArenaRules are the settings of the field and of the fighting.
type ArenaRules struct {
	Refund     Refund  `json:"refund"`
	Width      int     `json:"width" field:"min=400,max=5000,default=800,unit=pixels"`
	Height     int     `json:"height" field:"min=400,max=5000,default=600,unit=pixels"`
	Health     Decimal `json:"health" field:"min=1,max=10000,default=100,unit=hp"`
	WallDamage Decimal `json:"wallDamage" field:"max=100,default=0.2,unit=hp"`
	RamDamage  Decimal `json:"ramDamage" field:"max=100,default=0.6,unit=hp"`
	Cooling    Decimal `json:"cooling" field:"min=0.01,max=3,default=0.1"`
	// FireAssist sends a shot from the spot handler towards the robot that was seen.
	FireAssist bool `json:"fireAssist" field:"default=true"`
	// BrowserScripts gives scripts a console, and makes a function that is declared in a block visible after it.
	BrowserScripts bool `json:"browserScripts" field:"default=true"`
	Extra
}

// Win is the way to win a match.
type Win string

// The ways to win.
const (
	WinScore  Win = "score"   // the highest total
	WinBestOf Win = "best-of" // the most rounds won
	WinSingle Win = "single"  // one round
)

// Options lists the ways to win.
func (Win) Options() []Win { return []Win{WinScore, WinBestOf, WinSingle} }

// Refund says what a hit gives back to the shooter: three times which number.
type Refund string

// The refunds.
const (
	RefundPower  Refund = "power"
	RefundDamage Refund = "damage"
)

// Options lists the refunds.
func (Refund) Options() []Refund { return []Refund{RefundPower, RefundDamage} }

// Exam is a match that a student's robot plays against fixed opponents, for marks.
type Exam struct {
	Entry[Exam]
	Opponents []Opponent `json:"opponents" field:"hidden"`
	Starter   ID[Robot]  `json:"starter,omitempty" field:"optional"`
	Marks     Decimal    `json:"marks" field:"min=0.01,max=10000,default=100"`
	Rounds    int        `json:"rounds" field:"min=1,max=10000,default=10"`
	// PlayOn plays more than Rounds, with the starts rotated, until luck hardly moves the mark.
	PlayOn bool       `json:"playOn" field:"default=true"`
	Seed   int        `json:"seed" field:"max=999999999,default=1"`
	Rules  ArenaRules `json:"rules"`
	// Handout is set in a class's copy of the exam.
	Handout *Handout `json:"handout,omitzero" field:"hidden"`
	Extra
}

// drawSeed is a seed for an exam that nobody can guess. The system seeds this generator, which is ChaCha8.
func drawSeed() int { return rand.IntN(1_000_000_000) } //nolint:gosec // See above.

// Opposes reports whether a robot is one of the exam's opponents.
func (e *Exam) Opposes(robot ID[Robot]) bool {
	return slices.ContainsFunc(e.Opponents, func(o Opponent) bool { return o.Robot == robot })
}

// Opponent is one robot that every student meets.
type Opponent struct {
	Robot ID[Robot] `json:"robot"`
	// Hidden keeps the robot out of hand-outs. Any other is open for practice.
	Hidden bool `json:"hidden,omitzero"`
	Extra
}

// complete seats the first two robots, so that a new match plays at once.
// It makes up the number with a new one, and then with a sample.
func (*Match) complete(c *Change, match Path) {
	if len(c.project.Robots) == 0 {
		c.Add(Root.Join("robots"))
	}
	if len(c.project.Robots) == 1 {
		c.IncludeRobot(firstOpponent)
	}
	if robots := c.project.Robots; c.err == nil {
		c.Set(match.Join("seats"), []Seat{{Robot: robots[0].ID}, {Robot: robots[min(1, len(robots)-1)].ID}})
	}
}

// complete sets an exam that takes work to pass. It leaves the first robot to be
// the student's, but hands it out only if it is no answer.
func (*Exam) complete(c *Change, exam Path) {
	if len(c.project.Robots) == 0 {
		c.Add(Root.Join("robots"))
	}
	c.Set(exam.Join("opponents"), []Opponent{
		{Robot: c.includeStock(sampleRobots().Find(practiceOpponent))},
		{Robot: c.includeStock(Champion()), Hidden: true},
	})
	c.Set(exam.Join("seed"), drawSeed())
	if robots := c.project.Robots; c.err == nil && robots[0].IsTemplate() {
		c.Set(exam.Join("starter"), robots[0].ID)
	}
}

func (m *Match) check(c *checking, at Path) {
	switch count := locale.Int("Got", len(m.Seats)); {
	case len(m.Seats) > MaxRobots:
		c.error(at.Join("seats"), "arena.setup.robots", count)
		return
	case len(m.Seats) < MinRobots:
		c.warn(at.Join("seats"), "arena.setup.robots", count)
	}
	if m.Win == WinBestOf && m.Rounds < MinBestOf {
		c.error(at.Join("rounds"), "arena.setup.best-of", locale.Int("Got", m.Rounds))
	}
	checkStarts(c, m.Seats, m.Rules, func(seat int) Path { return at.Join("seats").Index(seat).Join("start") })
}

func checkStarts(c *checking, seats []Seat, rules ArenaRules, startOf func(seat int) Path) {
	for i, seat := range seats {
		if seat.Start == nil {
			continue
		}
		place, number := startOf(i), locale.Int("Seat", i+1)
		if x, y := seat.Start.X, seat.Start.Y; min(x, y, rules.Width-x, rules.Height-y) < TankSize/2 {
			c.error(place, "arena.setup.outside", number)
		}
		for j, other := range seats[:i] {
			if other.Start != nil && seat.Start.overlaps(other.Start) {
				c.error(place, "arena.setup.overlap", number, locale.Int("Other", j+1))
			}
		}
	}
}

func (s *SeatStart) overlaps(other *SeatStart) bool {
	return max(s.X-other.X, other.X-s.X, s.Y-other.Y, other.Y-s.Y) < TankSize
}

func (e *Exam) check(c *checking, at Path) {
	switch count := locale.Int("Got", len(e.Opponents)); {
	case len(e.Opponents) >= MaxRobots:
		c.error(at.Join("opponents"), "arena.setup.opponents", count)
	case len(e.Opponents) == 0:
		c.warn(at.Join("opponents"), "arena.setup.opponents", count)
	}
}
