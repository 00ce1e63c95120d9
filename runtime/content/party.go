package content

// PartySize is how many heroes fight. Any others in the party wait in reserve.
const PartySize = 4

// Hero is the hero that the RPG starts with.
type Hero struct {
	Name Text `json:"name"`
	Fighter
	Gold  int       `json:"gold"`
	Exp   int       `json:"exp"`
	Items []Carried `json:"items"`
	Extra
}

// Fighter is the picture and the first stats of the hero or of a companion.
type Fighter struct {
	Sprite  SpriteID `json:"sprite"`
	Level   int      `json:"level" field:"min=1,max=9999"`
	HP      int      `json:"hp" field:"min=1"`
	MP      int      `json:"mp"`
	Attack  int      `json:"attack"`
	Defense int      `json:"defense"`
	Magic   int      `json:"magic" field:"default=10"`
	Speed   int      `json:"speed" field:"default=10"`
}

// Companion is a further hero. Wherever a reference to one may be empty, it then means the [Hero].
type Companion struct {
	Entry[Companion]
	// FromStart is false for one who joins by an event.
	FromStart bool `json:"fromStart" field:"default=true"`
	Fighter
	// Items go into the party's bag when the companion first joins.
	Items   []Carried `json:"items"`
	LevelUp LevelUp   `json:"levelUp"`
	Extra
}

// complete makes a new companion the hero's equal.
func (*Companion) complete(c *Change, entry Path) {
	companion, _ := Get[Companion](c.project, entry)
	companion.Fighter, companion.LevelUp = c.project.Hero.Fighter, c.project.LevelUp
	companion.Sprite = companionSprites[(len(c.project.Companions)-1)%len(companionSprites)]
	c.Set(entry, companion)
}

var companionSprites = [...]SpriteID{"mage", "healer", "fighter", "thief"}

// Member is the hero or a companion, as the project describes them.
type Member struct {
	// ID is empty for the hero.
	ID   ID[Companion]
	Name *Text
	*Fighter
	LevelUp   *LevelUp
	Items     []Carried
	Exp       int
	FromStart bool
}

// Members lists the hero and then every companion.
func (p *Project) Members() []Member {
	h := &p.Hero
	all := []Member{{Name: &h.Name, Fighter: &h.Fighter, LevelUp: &p.LevelUp, Items: h.Items, Exp: h.Exp, FromStart: true}}
	for _, c := range p.Companions {
		all = append(all, Member{
			ID: c.ID, Name: new(c.ShownName()), Fighter: &c.Fighter, LevelUp: &c.LevelUp, Items: c.Items, FromStart: c.FromStart,
		})
	}
	return all
}

// MemberPath is the path of a companion, or with no id of the hero.
func MemberPath(id ID[Companion]) Path {
	if id == "" {
		return "/hero"
	}
	return Root.Join("companions", string(id))
}

// Carried is a number of one item in the party's bag.
type Carried struct {
	Item  ID[Item] `json:"item"`
	Count int      `json:"count" field:"min=1,max=9999"`
	Extra
}

// LevelUp is what each level costs and gives. A level holds level × ExpPerLevel.
type LevelUp struct {
	ExpPerLevel int  `json:"expPerLevel" field:"min=1"`
	Attack      int  `json:"attack"`
	Defense     int  `json:"defense"`
	Magic       int  `json:"magic"`
	Speed       int  `json:"speed"`
	MaxHP       int  `json:"maxHp"`
	MaxMP       int  `json:"maxMp"`
	Refill      bool `json:"refill"`
	Extra
}

// Users says which heroes can use an attack or wear a piece of equipment.
type Users struct {
	For       UserKind      `json:"for,omitempty" field:"needs=companions"`
	Companion ID[Companion] `json:"companion,omitempty" field:"when=for:companion"`
}

// Include reports whether a companion, or with no id the hero, is among the users.
func (u Users) Include(id ID[Companion]) bool {
	switch u.For {
	case ForHero:
		return id == ""
	case ForCompanion:
		return id != "" && id == u.Companion
	case ForEveryone:
	}
	return true
}

// UserKind is who the [Users] are.
type UserKind string

// The kinds of users.
const (
	ForEveryone  UserKind = ""
	ForHero      UserKind = "hero"
	ForCompanion UserKind = "companion"
)

// Options lists the kinds.
func (UserKind) Options() []UserKind { return []UserKind{ForEveryone, ForHero, ForCompanion} }
