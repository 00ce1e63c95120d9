package arena

import "slices"

// Frame is a copy of a round after one turn, for drawing and debugging.
type Frame struct {
	Turn int `json:"turn"`
	// Tanks has one entry for each seat.
	Tanks   []Readings `json:"tanks"`
	Bullets []Bullet   `json:"bullets,omitempty"`
	Bursts  []Burst    `json:"bursts,omitempty"`
	// Scores is the round's so far, by seat.
	Scores []Score `json:"scores"`
	// Goals is those of a [Lesson].
	Goals []GoalState `json:"goals,omitempty"`
	// Scripts has one entry for each seat, if the round is being debugged.
	Scripts []ScriptState `json:"scripts,omitempty"`
	// Notes is what the scripts had to say in this turn.
	Notes []Note `json:"notes,omitempty"`
}

// Frame copies the round's tanks, bullets and bursts.
func (r *Round) Frame() Frame {
	frame := Frame{Turn: r.turn, Tanks: make([]Readings, len(r.tanks)), Scores: r.Result().Scores, Goals: slices.Clone(r.goals)}
	frame.Bullets, frame.Bursts = slices.Clone(r.bullets), slices.Clone(r.bursts)
	for seat := range r.tanks {
		frame.Tanks[seat] = r.tanks[seat].Readings
	}
	return frame
}

// Opening is a round as it stands before any script has run.
func (m Match) Opening(round int) Frame {
	pilots := make([]Pilot, len(m.Entrants))
	for seat, entrant := range m.Entrants {
		if entrant.Fault == nil {
			pilots[seat] = standStill
		}
	}
	return NewRound(m.Setup, round, pilots).Frame()
}

func standStill(*Tank) {}

// BurstKind says what made a Burst.
type BurstKind int

// The kinds of burst.
const (
	Shot   BurstKind = iota // a gun fired
	Spark                   // a bullet met a wall or another bullet
	Impact                  // a bullet hit a tank
	Bump                    // a tank drove into a wall or another tank
	Wreck                   // a tank was destroyed
)

// Burst is something sudden that a view may want to show.
type Burst struct {
	Point
	Kind BurstKind `json:"kind"`
	// Seat is the tank that fired or suffered.
	Seat int `json:"seat"`
	// By is the seat whose bullet made an Impact.
	By int `json:"by,omitzero"`
	// Size is the damage, or the power of a Shot or Spark.
	Size float64 `json:"size"`
}

func (r *Round) burst(kind BurstKind, at Point, seat int, size float64) {
	r.bursts = append(r.bursts, Burst{Point: at, Kind: kind, Seat: seat, Size: size})
}

// ScriptState is where a script stands between turns. Lines count from 1, and 0 is none.
type ScriptState struct {
	// Running is the event whose handler runs, or NoEvent for onIdle.
	Running Event `json:"running,omitzero"`
	// Line holds the command that the script waits on.
	Line int `json:"line,omitzero"`
	// IdleLine is where onIdle waits while a handler runs.
	IdleLine int `json:"idleLine,omitzero"`
	// Statements is those that it ran in this turn, if it is traced.
	Statements []Statement `json:"statements,omitempty"`
	// Fields is the robot's own fields, as "this.name", then its top-level variables.
	Fields []Field `json:"fields,omitempty"`
}

// Statement is a script as it stands just before one of its statements.
type Statement struct {
	Line    int   `json:"line"`
	Running Event `json:"running,omitzero"`
	// Locals is the variables of the function that it is in, and Fields as in [ScriptState].
	Locals []Field `json:"locals,omitempty"`
	Fields []Field `json:"fields,omitempty"`
}

// Field is a value of a script, abridged for display.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
