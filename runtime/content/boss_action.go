package content

// Action is one bar of a timeline, which a skill, a shot, a zone, a group or a pattern has. It is released
// At after that begins, and Repeats times in all, Every apart and turned by Turn each time.
// Without an Aim of its own it takes that of its group or skill, or goes the way that its shot flies.
type Action struct {
	At      Scalable `json:"at" field:"max=600,unit=seconds"`
	Repeats Scalable `json:"repeats" field:"min=1,max=1000,whole,default=1"`
	Every   Scalable `json:"every" field:"max=600,default=0.2,unit=seconds,needs=repeats"`
	Turn    Scalable `json:"turn" field:"min=-360,max=360,unit=degrees,needs=repeats"`
	Stand   Scalable `json:"stand" field:"max=60,unit=seconds"`
	Aim     *Heading `json:"aim,omitzero"`

	Projectile   *Projectile   `json:"projectile,omitzero" field:"oneof"`
	Area         *Area         `json:"area,omitzero" field:"oneof"`
	Beam         *Beam         `json:"beam,omitzero" field:"oneof"`
	Cone         *Cone         `json:"cone,omitzero" field:"oneof"`
	Touch        *Touch        `json:"touch,omitzero" field:"oneof"`
	Charge       *Charge       `json:"charge,omitzero" field:"oneof"`
	Dash         *Dash         `json:"dash,omitzero" field:"oneof"`
	Summon       *Summon       `json:"summon,omitzero" field:"oneof"`
	Vanish       *Vanish       `json:"vanish,omitzero" field:"oneof"`
	SelfDestruct *SelfDestruct `json:"selfDestruct,omitzero" field:"oneof"`
	Zone         *Zone         `json:"zone,omitzero" field:"oneof"`
	Group        *Group        `json:"group,omitzero" field:"oneof"`
	Play         *Play         `json:"play,omitzero" field:"oneof"`
	SpeedChange  *SpeedChange  `json:"speedChange,omitzero" field:"oneof"`
	Steer        *Steer        `json:"steer,omitzero" field:"oneof"`
	Curve        *Curve        `json:"curve,omitzero" field:"oneof"`
	Drift        *Drift        `json:"drift,omitzero" field:"oneof"`
	Extra
}

// actionKind is a oneof part of an [Action].
type actionKind interface {
	visit(ActionVisitor)
	// occupies is how long one release keeps the caster busy.
	occupies(*Pace) Ticks
}

// ActionVisitor has a method for each kind of action. Those of the fight are in runtime/boss/action_KIND.go.
type ActionVisitor interface {
	Projectile(*Projectile)
	Area(*Area)
	Beam(*Beam)
	Cone(*Cone)
	Touch(*Touch)
	Charge(*Charge)
	Dash(*Dash)
	Summon(*Summon)
	Vanish(*Vanish)
	SelfDestruct(*SelfDestruct)
	Zone(*Zone)
	Group(*Group)
	Play(*Play)
	SpeedChange(*SpeedChange)
	Steer(*Steer)
	Curve(*Curve)
	Drift(*Drift)
}

// Visit calls the visitor's method for the part that is set, if one is.
func (a *Action) Visit(v ActionVisitor) {
	if kind := chosenPart[actionKind](a); kind != nil {
		kind.visit(v)
	}
}

// Projectile throws Count shots across Spread, which at 360 is an even ring. Each carries out the Actions as it flies.
type Projectile struct {
	Sprite     SpriteID  `json:"sprite" field:"default=orb"`
	Color      Color     `json:"color" field:"optional"`
	Count      Scalable  `json:"count" field:"min=1,max=360,whole,default=1"`
	Spread     Scalable  `json:"spread" field:"max=360,unit=degrees,needs=shots"`
	Speed      Scalable  `json:"speed" field:"min=-200,max=200,default=12,unit=steps"`
	SpeedBase  SpeedBase `json:"speedBase" field:"default=nothing"`
	Range      Scalable  `json:"range" field:"min=1,max=5000,default=250,unit=pixels"`
	Width      Scalable  `json:"width" field:"min=1,max=200,default=8,unit=pixels"`
	Height     Scalable  `json:"height" field:"min=1,max=200,default=8,unit=pixels"`
	Piercing   bool      `json:"piercing"`
	Homing     Scalable  `json:"homing" field:"max=3600,unit=degrees-per-second"`
	AtWall     AtWall    `json:"atWall" field:"default=end"`
	FromCentre bool      `json:"fromCentre"`
	Hit        Hit       `json:"hit"`
	Actions    []Action  `json:"actions,omitempty" field:"hidden"`
	Extra
}

func (p *Projectile) visit(v ActionVisitor) { v.Projectile(p) }
func (*Projectile) occupies(*Pace) Ticks    { return 0 }

// Area is lobbed, or placed if Flight is 0, and bursts when its fuse runs out.
// It lands at the aim, but no further than Reach from the caster unless that is 0.
type Area struct {
	Sprite SpriteID `json:"sprite" field:"optional,default=beaker"`
	Color  Color    `json:"color" field:"optional"`
	Radius Scalable `json:"radius" field:"max=2000,default=40,unit=pixels"`
	Flight Scalable `json:"flight" field:"max=60,default=1,unit=seconds"`
	Fuse   Scalable `json:"fuse" field:"max=60,default=0.5,unit=seconds"`
	Reach  Scalable `json:"reach" field:"max=2000,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

func (a *Area) visit(v ActionVisitor) { v.Area(a) }
func (*Area) occupies(*Pace) Ticks    { return 0 }

// Beam hits everything in a strip, through walls: at once, or for as long as it is Lasting.
type Beam struct {
	Color   Color    `json:"color" field:"optional"`
	Length  Scalable `json:"length" field:"min=1,max=5000,default=400,unit=pixels"`
	Width   Scalable `json:"width" field:"min=1,max=2000,default=20,unit=pixels"`
	Lasting *Lasting `json:"lasting,omitzero"`
	Hit     Hit      `json:"hit"`
	Extra
}

// Lasting keeps a beam on. It hits a foe once in each Interval, and turns by Sweep, passing the aim halfway.
type Lasting struct {
	Duration Scalable `json:"duration" field:"min=0.05,max=600,default=2,unit=seconds"`
	Sweep    Scalable `json:"sweep" field:"min=-3600,max=3600,default=90,unit=degrees"`
	Interval Scalable `json:"interval" field:"min=0.05,max=60,default=1,unit=seconds"`
	Extra
}

func (b *Beam) visit(v ActionVisitor) { v.Beam(b) }

func (b *Beam) occupies(p *Pace) Ticks {
	if b.Lasting == nil {
		return 0
	}
	return p.longest(b.Lasting.Duration)
}

// Zone is a round area at the aim that lasts, and hits a foe once in each Interval. A Safe one hits
// those outside it instead. With a Duration of 0 it lasts as long as its caster or its phase.
type Zone struct {
	Color    Color    `json:"color" field:"optional"`
	Radius   Scalable `json:"radius" field:"max=4000,default=50,unit=pixels"`
	Safe     bool     `json:"safe"`
	Duration Scalable `json:"duration" field:"max=3600,default=5,unit=seconds"`
	Interval Scalable `json:"interval" field:"min=0.05,max=60,default=1,unit=seconds"`
	Resize   *Resize  `json:"resize,omitzero"`
	Hit      Hit      `json:"hit"`
	Actions  []Action `json:"actions,omitempty" field:"hidden"`
	Extra
}

// Resize takes a zone evenly to another radius.
type Resize struct {
	Radius Scalable `json:"radius" field:"max=4000,default=100,unit=pixels"`
	Over   Scalable `json:"over" field:"min=0.05,max=3600,default=5,unit=seconds"`
	Extra
}

func (z *Zone) visit(v ActionVisitor) { v.Zone(z) }
func (*Zone) occupies(*Pace) Ticks    { return 0 }

// Cone spreads from the caster and hits each foe once.
type Cone struct {
	Color   Color    `json:"color" field:"optional"`
	Opening Scalable `json:"opening" field:"min=1,max=360,default=45,unit=degrees"`
	Range   Scalable `json:"range" field:"min=1,max=2000,default=90,unit=pixels"`
	Speed   Scalable `json:"speed" field:"min=0.1,max=100,default=15,unit=steps"`
	Hit     Hit      `json:"hit"`
	Extra
}

func (c *Cone) visit(v ActionVisitor) { v.Cone(c) }

// occupies is the time that it takes to spread, and an hour at most.
func (c *Cone) occupies(p *Pace) Ticks {
	perSecond := max(1, int64(c.Speed.At(p.factor)*p.speedUnit/One))
	spreading := (int64(c.Range.Top().At(p.factor))*int64(Second) + perSecond - 1) / perSecond
	return Ticks(min(spreading, int64(longestAction)))
}

// Touch acts at once with no missile: a grab, a pull, a heal. It lasts as long
// as its pull or push. A Range of 0 reaches any distance.
type Touch struct {
	Whom  Whom     `json:"whom"`
	Range Scalable `json:"range" field:"max=2000,default=30,unit=pixels,when=whom:foes|allies"`
	Hit   Hit      `json:"hit"`
	Extra
}

func (t *Touch) visit(v ActionVisitor) { v.Touch(t) }

func (t *Touch) occupies(p *Pace) (longest Ticks) {
	for _, shove := range [...]*Shove{t.Hit.Pull, t.Hit.Push} {
		if shove != nil {
			longest = max(longest, p.longest(shove.Time), 1)
		}
	}
	return longest
}

// Whom is who a touch acts on.
type Whom string

// Those whom a touch can act on. The leader is the boss, or the hero for the hero's summons.
const (
	WhomFoes   Whom = "foes"
	WhomSelf   Whom = "self"
	WhomLeader Whom = "leader"
	WhomAllies Whom = "allies"
)

// Options lists whom a touch can act on.
func (Whom) Options() []Whom { return []Whom{WhomFoes, WhomSelf, WhomLeader, WhomAllies} }

// Charge runs along the aim and hits within Radius of the caster's centre.
type Charge struct {
	Speed       Scalable `json:"speed" field:"min=0.1,max=100,default=18,unit=steps"`
	Duration    Scalable `json:"duration" field:"min=0.05,max=60,default=1,unit=seconds"`
	Radius      Scalable `json:"radius" field:"max=2000,default=15,unit=pixels"`
	Bounces     bool     `json:"bounces"`
	StopsOnHit  bool     `json:"stopsOnHit" field:"default=true"`
	HitRecovery Scalable `json:"hitRecovery" field:"max=60,default=1,unit=seconds,when=stopsOnHit:true"`
	Hit         Hit      `json:"hit"`
	Extra
}

func (c *Charge) visit(v ActionVisitor)  { v.Charge(c) }
func (c *Charge) occupies(p *Pace) Ticks { return max(p.longest(c.Duration), 1) }

// Dash moves the caster along the aim, or away from it if Distance is negative.
type Dash struct {
	Distance Scalable `json:"distance" field:"min=-2000,max=2000,default=60,unit=pixels"`
	Duration Scalable `json:"duration" field:"min=0.05,max=60,default=0.3,unit=seconds"`
	Evades   bool     `json:"evades"`
	Extra
}

func (d *Dash) visit(v ActionVisitor)  { v.Dash(d) }
func (d *Dash) occupies(p *Pace) Ticks { return max(p.longest(d.Duration), 1) }

// Summon brings units to the caster's side. They keep the caster's factor.
type Summon struct {
	Unit  ID[Unit] `json:"unit"`
	Count Scalable `json:"count" field:"min=1,max=100,whole,default=1"`
	AtAim bool     `json:"atAim"`
	Extra
}

func (s *Summon) visit(v ActionVisitor) { v.Summon(s) }
func (*Summon) occupies(*Pace) Ticks    { return 0 }

// Vanish makes the caster invisible and untargetable until its next basic
// wind-up or punch, and for no longer than Duration unless that is 0. A shot or a zone ends.
type Vanish struct {
	Duration Scalable `json:"duration" field:"max=600,default=3,unit=seconds"`
	Extra
}

func (v *Vanish) visit(visitor ActionVisitor) { visitor.Vanish(v) }
func (*Vanish) occupies(*Pace) Ticks          { return 0 }

// SelfDestruct hits the foes within Radius of the caster or the shot, which then dies.
type SelfDestruct struct {
	Radius Scalable `json:"radius" field:"max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

func (s *SelfDestruct) visit(v ActionVisitor) { v.SelfDestruct(s) }
func (*SelfDestruct) occupies(*Pace) Ticks    { return 0 }

// Hit is what an action does to each body that it hits. Heal goes to a friend
// that is touched, and otherwise to the caster.
type Hit struct {
	Damage    Scalable `json:"damage" field:"whole,default=50,unit=hp"`
	OwnHealth Scalable `json:"ownHealth" field:"max=1000,unit=percent"`
	Heal      Scalable `json:"heal" field:"whole,unit=hp"`
	Root      Scalable `json:"root" field:"max=60,unit=seconds"`
	Pull      *Shove   `json:"pull,omitzero"`
	Push      *Shove   `json:"push,omitzero"`
	Slow      *Slow    `json:"slow,omitzero"`
	Extra
}

// Shove moves a body toward or away from what hit it.
type Shove struct {
	Distance Scalable `json:"distance" field:"max=2000,default=50,unit=pixels"`
	Time     Scalable `json:"time" field:"min=0.01,max=60,default=0.3,unit=seconds"`
	Extra
}

// Slow takes a share off a body's walking speed for a time.
type Slow struct {
	By   Scalable `json:"by" field:"max=100,default=50,unit=percent"`
	Time Scalable `json:"time" field:"max=60,default=2,unit=seconds"`
	Extra
}
