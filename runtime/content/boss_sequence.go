package content

// Sequence is a phase's choreography. That of the phase itself begins again when it ends.
type Sequence struct {
	Order SequenceOrder  `json:"order"`
	Steps []SequenceStep `json:"steps" field:"hidden"`
	Extra
}

// SequenceOrder is how a sequence goes through its steps.
type SequenceOrder string

// The orders. Side by side, a sequence ends with its longest step that has an end.
const (
	InOrder    SequenceOrder = "order"
	OneByLot   SequenceOrder = "weight"
	SideBySide SequenceOrder = "together"
)

// Options lists the orders.
func (SequenceOrder) Options() []SequenceOrder { return []SequenceOrder{InOrder, OneByLot, SideBySide} }

// SequenceStep is one thing that the boss does, so many Times over, or without end for 0.
// Its Weight counts in a sequence that picks one step.
type SequenceStep struct {
	Times  int `json:"times" field:"max=1000,default=1"`
	Weight int `json:"weight" field:"max=1000,default=1,needs=lots"`

	Cast     *Cast     `json:"cast,omitzero" field:"oneof"`
	Wait     *Wait     `json:"wait,omitzero" field:"oneof"`
	Route    *Route    `json:"route,omitzero" field:"oneof"`
	KeepAway *KeepAway `json:"keepAway,omitzero" field:"oneof"`
	Teleport *Jump     `json:"teleport,omitzero" field:"oneof"`
	Sequence *Sequence `json:"sequence,omitzero" field:"oneof"`
	Extra
}

// Cast casts one of the phase's skills, whatever its cooldown and range, and lasts until its recovery has ended.
// It is passed over while the skill's mood or share of health does not hold.
type Cast struct {
	Skill ID[Skill] `json:"skill"`
	Extra
}

// Wait lets time pass. A phase with a speed walks meanwhile.
type Wait struct {
	Time Scalable `json:"time" field:"max=600,default=1,unit=seconds"`
	Extra
}

// Route takes the boss through some points at an even speed. A boss that is elsewhere catches up at twice that.
type Route struct {
	Time   Scalable `json:"time" field:"min=0.1,max=600,default=6,unit=seconds"`
	Smooth bool     `json:"smooth" field:"default=true"`
	Closed bool     `json:"closed" field:"default=true"`
	Points []Spot   `json:"points"`
	Extra
}

func (r *Route) setDefault() {
	r.Points = []Spot{{X: -140 * One, Y: -80 * One}, {X: 140 * One, Y: -80 * One}}
}

func (r *Route) check(c *checking, at Path) {
	c.atMost(at.Join("points"), len(r.Points), MaxRoutePoints)
}

// Spot is a place, counted from the middle of the arena, with Y downward.
type Spot struct {
	X Decimal `json:"x" field:"min=-2600,max=2600,unit=pixels"`
	Y Decimal `json:"y" field:"min=-2600,max=2600,unit=pixels"`
	Extra
}

// KeepAway holds a gap from the hero, and may go round at that gap.
type KeepAway struct {
	Distance Scalable `json:"distance" field:"max=2000,default=120,unit=pixels"`
	Speed    Scalable `json:"speed" field:"min=0.1,max=100,default=9,unit=steps"`
	Circles  Circling `json:"circles"`
	Time     Scalable `json:"time" field:"min=0.1,max=600,default=3,unit=seconds"`
	Extra
}

// Circling is the way that a boss goes round the hero.
type Circling string

// The ways.
const (
	NoCircling    Circling = "no"
	Clockwise     Circling = "clockwise"
	Anticlockwise Circling = "anticlockwise"
)

// Options lists the ways.
func (Circling) Options() []Circling { return []Circling{NoCircling, Clockwise, Anticlockwise} }

// Jump marks a place, and puts the boss there after a delay. The place counts from the middle of the arena, or from the hero.
type Jump struct {
	X        Scalable `json:"x" field:"min=-2600,max=2600,unit=pixels"`
	Y        Scalable `json:"y" field:"min=-2600,max=2600,default=-100,unit=pixels"`
	FromHero bool     `json:"fromHero"`
	Delay    Scalable `json:"delay" field:"max=60,default=0.6,unit=seconds"`
	Extra
}

// AllSteps lists the steps of a sequence and of those within it, each before its own. It is empty for nil.
func (s *Sequence) AllSteps() (all []*SequenceStep) {
	if s == nil {
		return nil
	}
	for i := range s.Steps {
		all = append(append(all, &s.Steps[i]), s.Steps[i].Sequence.AllSteps()...)
	}
	return all
}

func (p *Phase) checkSequence(c *checking, at Path) {
	steps, cast := p.Sequence.AllSteps(), map[ID[Skill]]bool{}
	c.atMost(at.Join("sequence"), len(steps), MaxSequenceSteps)
	for _, step := range steps {
		if step.Cast != nil {
			cast[step.Cast.Skill] = true
		}
	}
	for _, skill := range p.Skills {
		if skill.Trigger == TriggerSequence && !cast[skill.ID] {
			c.warn(at.Join("skills", string(skill.ID)), "boss.not-in-sequence")
		}
	}
}
