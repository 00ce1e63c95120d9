package content

// Action is one bar of a skill's timeline. It is released At after the
// wind-up, and Repeats times in all, Every apart and turned by Turn each time.
type Action struct {
	At      Scalable `json:"at" field:"max=60,unit=seconds"`
	Repeats Scalable `json:"repeats" field:"min=1,max=1000,whole,default=1"`
	Every   Scalable `json:"every" field:"min=0.01,max=60,default=0.2,unit=seconds"`
	Turn    Scalable `json:"turn" field:"min=-360,max=360,unit=degrees"`
	Stand   Scalable `json:"stand" field:"max=60,unit=seconds"`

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
	Extra
}

// actionKind is a oneof part of an [Action].
type actionKind interface {
	visit(ActionVisitor)
	// occupies is how long one release keeps the caster busy, under a factor and a boss's speed unit.
	occupies(f Factor, speedUnit Decimal) Ticks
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
}

// Visit calls the visitor's method for the part that is set, if one is.
func (a *Action) Visit(v ActionVisitor) {
	if kind := chosenPart[actionKind](a); kind != nil {
		kind.visit(v)
	}
}

// Timing is where an action lies on its skill's timeline, counted from the end of the wind-up.
type Timing struct {
	At, Every Ticks
	Repeats   int
	Each      Ticks // how long one release occupies the caster
	Own       Ticks // Each, without the time that the caster is told to stand
}

// End is when the last release stops occupying the caster.
func (t Timing) End() Ticks { return t.At + Ticks(t.Repeats-1)*t.Every + t.Each }

// Timing lays the action out under a factor and a boss's speed unit.
func (a *Action) Timing(f Factor, speedUnit Decimal) Timing {
	t := Timing{At: a.At.Ticks(f), Every: max(a.Every.Ticks(f), 1), Repeats: max(a.Repeats.Whole(f), 1)}
	if kind := chosenPart[actionKind](a); kind != nil {
		t.Own = kind.occupies(f, speedUnit)
	}
	t.Each = max(t.Own, a.Stand.Ticks(f))
	return t
}

// Projectile throws Count shots across Spread, which at 360 is an even ring.
type Projectile struct {
	Sprite   SpriteID `json:"sprite" field:"default=orb"`
	Color    Color    `json:"color" field:"optional"`
	Count    Scalable `json:"count" field:"min=1,max=360,whole,default=1"`
	Spread   Scalable `json:"spread" field:"max=360,unit=degrees"`
	Speed    Scalable `json:"speed" field:"min=0.1,max=100,default=12,unit=steps"`
	Range    Scalable `json:"range" field:"min=1,max=5000,default=250,unit=pixels"`
	Width    Scalable `json:"width" field:"min=1,max=200,default=8,unit=pixels"`
	Height   Scalable `json:"height" field:"min=1,max=200,default=8,unit=pixels"`
	Piercing bool     `json:"piercing"`
	Homing   Scalable `json:"homing" field:"max=3600,unit=degrees-per-second"`
	Hit      Hit      `json:"hit"`
	Extra
}

func (p *Projectile) visit(v ActionVisitor)        { v.Projectile(p) }
func (*Projectile) occupies(Factor, Decimal) Ticks { return 0 }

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

func (a *Area) visit(v ActionVisitor)        { v.Area(a) }
func (*Area) occupies(Factor, Decimal) Ticks { return 0 }

// Beam hits everything in a strip at once, through walls.
type Beam struct {
	Color  Color    `json:"color" field:"optional"`
	Length Scalable `json:"length" field:"min=1,max=5000,default=400,unit=pixels"`
	Width  Scalable `json:"width" field:"min=1,max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

func (b *Beam) visit(v ActionVisitor)        { v.Beam(b) }
func (*Beam) occupies(Factor, Decimal) Ticks { return 0 }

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
func (c *Cone) occupies(f Factor, speedUnit Decimal) Ticks {
	perSecond := max(1, int64(c.Speed.At(f)*speedUnit/One))
	spreading := (int64(c.Range.At(f))*int64(Second) + perSecond - 1) / perSecond
	return Ticks(min(spreading, 3600*int64(Second)))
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

func (t *Touch) occupies(f Factor, _ Decimal) (longest Ticks) {
	for _, shove := range [...]*Shove{t.Hit.Pull, t.Hit.Push} {
		if shove != nil {
			longest = max(longest, shove.Time.Ticks(f), 1)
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

func (c *Charge) visit(v ActionVisitor)              { v.Charge(c) }
func (c *Charge) occupies(f Factor, _ Decimal) Ticks { return max(c.Duration.Ticks(f), 1) }

// Dash moves the caster along the aim, or away from it if Distance is negative.
type Dash struct {
	Distance Scalable `json:"distance" field:"min=-2000,max=2000,default=60,unit=pixels"`
	Duration Scalable `json:"duration" field:"min=0.05,max=60,default=0.3,unit=seconds"`
	Evades   bool     `json:"evades"`
	Extra
}

func (d *Dash) visit(v ActionVisitor)              { v.Dash(d) }
func (d *Dash) occupies(f Factor, _ Decimal) Ticks { return max(d.Duration.Ticks(f), 1) }

// Summon brings units to the caster's side. They keep the caster's factor.
type Summon struct {
	Unit  ID[Unit] `json:"unit"`
	Count Scalable `json:"count" field:"min=1,max=100,whole,default=1"`
	AtAim bool     `json:"atAim"`
	Extra
}

func (s *Summon) visit(v ActionVisitor)        { v.Summon(s) }
func (*Summon) occupies(Factor, Decimal) Ticks { return 0 }

// Vanish makes the caster invisible and untargetable until its next basic
// wind-up or punch, and for no longer than Duration unless that is 0.
type Vanish struct {
	Duration Scalable `json:"duration" field:"max=600,default=3,unit=seconds"`
	Extra
}

func (v *Vanish) visit(visitor ActionVisitor)  { visitor.Vanish(v) }
func (*Vanish) occupies(Factor, Decimal) Ticks { return 0 }

// SelfDestruct hits the foes within Radius of the caster, which then dies.
type SelfDestruct struct {
	Radius Scalable `json:"radius" field:"max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

func (s *SelfDestruct) visit(v ActionVisitor)        { v.SelfDestruct(s) }
func (*SelfDestruct) occupies(Factor, Decimal) Ticks { return 0 }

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
