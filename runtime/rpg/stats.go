package rpg

import "playbench/runtime/content"

// The limits of a run. They keep every product within 64 bits.
const (
	MaxStat  = 1_000_000_000
	MaxLevel = 9999
	MaxCount = 9999

	maxDistance   = 3 * content.MaxMapSide
	maxMultiplier = 1000 * content.One
)

func clamp[N ~int | ~int64](n, low, high N) N { return max(low, min(n, high)) }

func bounded(n int) int { return clamp(n, 0, MaxStat) }

func signed(n int) int { return clamp(n, -MaxStat, MaxStat) }

// Hero is a hero's stats at one moment, with equipment and without states.
type Hero struct {
	// ID is empty for the project's hero.
	ID      content.ID[content.Companion] `json:"id,omitempty"`
	HP      int                           `json:"hp"`
	MaxHP   int                           `json:"maxHp"`
	MP      int                           `json:"mp"`
	MaxMP   int                           `json:"maxMp"`
	Attack  int                           `json:"attack"`
	Defense int                           `json:"defense"`
	Magic   int                           `json:"magic"`
	Speed   int                           `json:"speed"`
	// Gold is the party's.
	Gold   int `json:"gold"`
	Level  int `json:"level"`
	Exp    int `json:"exp"`
	MaxExp int `json:"maxExp"`
	// Down is set for one who has fallen, whose HP may be below 0.
	Down bool `json:"down,omitzero"`
}

// Knows reports whether the hero has learned an attack.
func (h *Hero) Knows(a *content.Attack) bool { return a.Level <= h.Level && a.Include(h.ID) }

func startLevel(m *content.Member) int { return clamp(m.Level, 1, MaxLevel) }

// PartyAt is the heroes that a game starts with, all at one level, unhurt and with nothing bought.
func PartyAt(p *content.Project, level int) (party []Hero) {
	for _, own := range p.Members() {
		if own.FromStart {
			m := member{id: own.ID, own: &own}
			m.setLevel(level)
			party = append(party, m.statsWith(&m.progress, &p.Rules))
		}
	}
	return party
}

// MonsterStats is a monster's numbers at one distance from the start.
type MonsterStats struct {
	HP, Attack, Defense, Magic, Speed, Gold, Exp int
}

// MonsterAt is a monster at a distance from the start, unhurt.
func MonsterAt(m *content.Monster, distance int) MonsterStats {
	distance = clamp(distance, 0, maxDistance)
	at := func(s *content.Stat) int {
		held := content.Stat{Base: bounded(s.Base), Growth: clamp(s.Growth, -MaxStat, MaxStat)}
		return bounded(held.At(distance))
	}
	return MonsterStats{
		HP: at(&m.HP), Attack: at(&m.Attack), Defense: at(&m.Defense), Magic: at(&m.Magic), Speed: at(&m.Speed),
		Gold: at(&m.Gold), Exp: at(&m.Exp),
	}
}

// chart is the element chart's multiplier for one element against another.
func chart(p *content.Project, attack, target content.ID[content.Element]) content.Decimal {
	if attack == "" || target == "" {
		return content.One
	}
	if row := p.Elements.Find(attack); row != nil {
		for i := range row.Against {
			if row.Against[i].Element == target {
				return clamp(row.Against[i].Multiplier, 0, maxMultiplier)
			}
		}
	}
	return content.One
}

// numbers is the stats that a blow and the order of turns depend on.
type numbers struct{ attack, defense, magic, speed int }

func (h *Hero) numbers() numbers { return numbers{h.Attack, h.Defense, h.Magic, h.Speed} }

func (s *MonsterStats) numbers() numbers { return numbers{s.Attack, s.Defense, s.Magic, s.Speed} }

// power is the user's attack or magic × the blow's multiplier × the chart, rounded down once.
func power(p *content.Project, user numbers, b *content.Blow, target content.ID[content.Element]) int {
	const unit = content.One * content.One
	stat := user.attack
	if b.Magic {
		stat = user.magic
	}
	scaled := content.Decimal(stat) * clamp(b.Multiplier, 0, maxMultiplier)
	times := chart(p, b.Element, target)
	// In two parts, because the whole product can pass 64 bits.
	return bounded(int(scaled/unit*times + scaled%unit*times/unit))
}

// damage is what is left of a blow's power after a defense, of which half counts against magic.
func damage(power, defense int, b *content.Blow) int {
	if b.Magic {
		defense /= 2
	}
	return max(0, power-defense)
}

// plainBlow is that of a monster with no attack to draw.
func plainBlow() *content.Blow { return &content.Blow{Multiplier: content.One} }

// leastHP is the lowest HP at which a fighter is alive.
func leastHP(rules *content.Rules) int {
	if rules.DieAtZero {
		return 1
	}
	return 0
}
