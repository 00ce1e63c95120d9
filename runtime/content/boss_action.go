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

// Beam hits everything in a strip at once, through walls.
type Beam struct {
	Color  Color    `json:"color" field:"optional"`
	Length Scalable `json:"length" field:"min=1,max=5000,default=400,unit=pixels"`
	Width  Scalable `json:"width" field:"min=1,max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

// Cone spreads from the caster and hits each foe once.
type Cone struct {
	Color   Color    `json:"color" field:"optional"`
	Opening Scalable `json:"opening" field:"min=1,max=360,default=45,unit=degrees"`
	Range   Scalable `json:"range" field:"min=1,max=2000,default=90,unit=pixels"`
	Speed   Scalable `json:"speed" field:"min=0.1,max=100,default=15,unit=steps"`
	Hit     Hit      `json:"hit"`
	Extra
}

// Touch acts at once with no missile: a grab, a pull, a heal. It lasts as long
// as its pull or push. A Range of 0 reaches any distance.
type Touch struct {
	Whom  Whom     `json:"whom"`
	Range Scalable `json:"range" field:"max=2000,default=30,unit=pixels,when=whom:foes|allies"`
	Hit   Hit      `json:"hit"`
	Extra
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

// Dash moves the caster along the aim, or away from it if Distance is negative.
type Dash struct {
	Distance Scalable `json:"distance" field:"min=-2000,max=2000,default=60,unit=pixels"`
	Duration Scalable `json:"duration" field:"min=0.05,max=60,default=0.3,unit=seconds"`
	Evades   bool     `json:"evades"`
	Extra
}

// Summon brings units to the caster's side. They keep the caster's factor.
type Summon struct {
	Unit  ID[Unit] `json:"unit"`
	Count Scalable `json:"count" field:"min=1,max=100,whole,default=1"`
	AtAim bool     `json:"atAim"`
	Extra
}

// Vanish makes the caster invisible and untargetable until its next basic
// wind-up or punch, and for no longer than Duration unless that is 0.
type Vanish struct {
	Duration Scalable `json:"duration" field:"max=600,default=3,unit=seconds"`
	Extra
}

// SelfDestruct hits the foes within Radius of the caster, which then dies.
type SelfDestruct struct {
	Radius Scalable `json:"radius" field:"max=2000,default=20,unit=pixels"`
	Hit    Hit      `json:"hit"`
	Extra
}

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

// Hit returns what the action does on a hit, or nil if it cannot hit.
func (a *Action) Hit() *Hit {
	switch {
	case a.Projectile != nil:
		return &a.Projectile.Hit
	case a.Area != nil:
		return &a.Area.Hit
	case a.Beam != nil:
		return &a.Beam.Hit
	case a.Cone != nil:
		return &a.Cone.Hit
	case a.Touch != nil:
		return &a.Touch.Hit
	case a.Charge != nil:
		return &a.Charge.Hit
	case a.SelfDestruct != nil:
		return &a.SelfDestruct.Hit
	default:
		return nil
	}
}

// Timing is where an action lies on its skill's timeline, counted from the end of the wind-up.
type Timing struct {
	At, Every Ticks
	Repeats   int
	Each      Ticks // how long one release occupies the caster
}

// End is when the last release stops occupying the caster.
func (t Timing) End() Ticks { return t.At + Ticks(t.Repeats-1)*t.Every + t.Each } //nolint:gosec // Repeats is at most 1,000.

// Timing lays the action out under a factor and a boss's speed unit. What has
// been thrown does not occupy the caster.
func (a *Action) Timing(f Factor, speedUnit Decimal) Timing {
	var each Ticks
	switch {
	case a.Cone != nil:
		perSecond := max(1, int64(a.Cone.Speed.At(f)*speedUnit/One))
		each = Ticks(min((int64(a.Cone.Range.At(f))*int64(Second)+perSecond-1)/perSecond, 3600*int64(Second))) //nolint:gosec // Held to an hour.
	case a.Touch != nil:
		for _, shove := range [...]*Shove{a.Touch.Hit.Pull, a.Touch.Hit.Push} {
			if shove != nil {
				each = max(each, shove.Time.Ticks(f), 1)
			}
		}
	case a.Charge != nil:
		each = max(a.Charge.Duration.Ticks(f), 1)
	case a.Dash != nil:
		each = max(a.Dash.Duration.Ticks(f), 1)
	}
	return Timing{
		At: a.At.Ticks(f), Every: max(a.Every.Ticks(f), 1), Repeats: max(a.Repeats.Whole(f), 1),
		Each: max(each, a.Stand.Ticks(f)),
	}
}
