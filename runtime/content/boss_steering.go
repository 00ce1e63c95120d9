package content

// The actions of this file change how a shot or a zone moves. In a skill's own timeline they
// make the caster glide, which it does until it has no skill left under way.

// Steer turns to where the action aims, by the shorter way. Unless it has an aim of its own, that is the target.
type Steer struct {
	Over Scalable `json:"over" field:"max=600,unit=seconds"`
	Extra
}

func (s *Steer) visit(v ActionVisitor)  { v.Steer(s) }
func (s *Steer) occupies(p *Pace) Ticks { return p.longest(s.Over) }

// Curve goes on turning at a rate, for good if Duration is 0. It takes the place of an earlier one.
type Curve struct {
	Rate     Scalable `json:"rate" field:"min=-3600,max=3600,default=45,unit=degrees-per-second"`
	Duration Scalable `json:"duration" field:"max=600,default=2,unit=seconds"`
	// Orbits carries a shot round its caster, or a caster round its target.
	Orbits bool `json:"orbits"`
	Extra
}

func (c *Curve) visit(v ActionVisitor)  { v.Curve(c) }
func (c *Curve) occupies(p *Pace) Ticks { return p.longest(c.Duration) }

// SpeedChange speeds up, slows down or stops, evenly over a time.
type SpeedChange struct {
	Speed Scalable `json:"speed" field:"min=-200,max=200,unit=steps"`
	Adds  bool     `json:"adds"`
	Over  Scalable `json:"over" field:"max=600,default=0.5,unit=seconds"`
	Extra
}

func (s *SpeedChange) visit(v ActionVisitor)  { v.SpeedChange(s) }
func (s *SpeedChange) occupies(p *Pace) Ticks { return p.longest(s.Over) }

// Drift adds a movement across the arena, whatever the heading, as gravity or a wind does. It builds up evenly over a time.
type Drift struct {
	X    Scalable `json:"x" field:"min=-200,max=200,unit=steps"`
	Y    Scalable `json:"y" field:"min=-200,max=200,default=20,unit=steps"`
	Adds bool     `json:"adds"`
	Over Scalable `json:"over" field:"max=600,default=2,unit=seconds"`
	Extra
}

func (d *Drift) visit(v ActionVisitor)  { v.Drift(d) }
func (d *Drift) occupies(p *Pace) Ticks { return p.longest(d.Over) }

// Heading is an action's own aim: an angle, clockwise from something.
type Heading struct {
	From  Bearing  `json:"from"`
	Angle Scalable `json:"angle" field:"min=-720,max=720,unit=degrees"`
	Extra
}

// Bearing is what an angle counts from.
type Bearing string

// The bearings. Before any shot has been fired, FromLastShot is FromTarget.
const (
	FromTarget   Bearing = "target"
	FromRight    Bearing = "right"
	FromOwnWay   Bearing = "own"
	FromLastShot Bearing = "last"
)

// Options lists the bearings.
func (Bearing) Options() []Bearing { return []Bearing{FromTarget, FromRight, FromOwnWay, FromLastShot} }

// SpeedBase is what a shot's speed is added to.
type SpeedBase string

// The bases: nothing, the speed of what fires it, and that of the shot fired before it.
const (
	SpeedAlone    SpeedBase = "nothing"
	SpeedOwn      SpeedBase = "own"
	SpeedLastShot SpeedBase = "last"
)

// Options lists the bases.
func (SpeedBase) Options() []SpeedBase { return []SpeedBase{SpeedAlone, SpeedOwn, SpeedLastShot} }

// AtWall is what a shot does at a wall.
type AtWall string

// The ways. A shot that passes over walls ends where the arena does.
const (
	WallEnds    AtWall = "end"
	WallBounces AtWall = "bounce"
	WallPasses  AtWall = "pass"
)

// Options lists the ways.
func (AtWall) Options() []AtWall { return []AtWall{WallEnds, WallBounces, WallPasses} }
