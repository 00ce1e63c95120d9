package rpg

import (
	"slices"

	"playbench/runtime/content"
)

// SavedHero holds a hero's totals. Of the stats that levels give it holds
// only what was gained besides, so that the author's new balance applies.
type SavedHero struct {
	Level int `json:"level"`
	Exp   int `json:"exp"`
	// Gold is the party's. Only the project's hero holds it.
	Gold         int `json:"gold"`
	HP           int `json:"hp"`
	MP           int `json:"mp"`
	ExtraAttack  int `json:"extraAttack"`
	ExtraDefense int `json:"extraDefense"`
	ExtraMagic   int `json:"extraMagic,omitzero"`
	ExtraSpeed   int `json:"extraSpeed,omitzero"`
	ExtraMaxHP   int `json:"extraMaxHp"`
	ExtraMaxMP   int `json:"extraMaxMp"`
}

// SavedCompanion is one who is or was in the party.
type SavedCompanion struct {
	ID   content.ID[content.Companion] `json:"id"`
	Hero SavedHero                     `json:"hero"`
	Worn []content.ID[content.Item]    `json:"worn"`
}

func (g *Game) savedHero(m *member) SavedHero {
	h := g.statsOf(m)
	return SavedHero{
		Level: h.Level, Exp: h.Exp, HP: h.HP, MP: h.MP, ExtraAttack: m.attack, ExtraDefense: m.defense,
		ExtraMagic: m.magic, ExtraSpeed: m.speed, ExtraMaxHP: m.maxHP, ExtraMaxMP: m.maxMP,
	}
}

func (g *Game) saveParty(save *Save) {
	for i := range g.state.members {
		if m := &g.state.members[i]; m.id == "" {
			save.Hero, save.Worn = g.savedHero(m), m.worn
		} else if m.met() {
			save.Companions = append(save.Companions, SavedCompanion{m.id, g.savedHero(m), m.worn})
		}
	}
	save.Hero.Gold = g.Gold()
	for place := 0; place < len(g.party) && len(save.Companions) > 0; place++ {
		save.Party = append(save.Party, g.member(place).id)
	}
}

// loadParty puts the saved party in its order. A companion that the save does not know is as the project describes.
func (g *Game) loadParty(save *Save) {
	s := &g.state
	if len(save.Party) == 0 {
		return
	}
	for i := range s.members {
		m := &s.members[i]
		if m.id == "" || slices.ContainsFunc(save.Companions, func(c SavedCompanion) bool { return c.ID == m.id }) {
			m.joined = slices.Contains(save.Party, m.id)
			m.left = !m.joined
		}
	}
	order := func(m member) int {
		if i := slices.Index(save.Party, m.id); i >= 0 {
			return i
		}
		return len(save.Party)
	}
	slices.SortStableFunc(s.members, func(a, b member) int { return order(a) - order(b) })
	g.formParty()
}

// loadHeroes comes after the bag, since max HP depends on what is worn.
func (g *Game) loadHeroes(save *Save) {
	g.setGold(save.Hero.Gold)
	for _, saved := range append([]SavedCompanion{{Hero: save.Hero, Worn: save.Worn}}, save.Companions...) {
		if i := g.recordOf(saved.ID); i >= 0 {
			g.loadHero(&g.state.members[i], saved)
		}
	}
}

func (g *Game) loadHero(m *member, companion SavedCompanion) {
	saved := companion.Hero
	m.setLevel(saved.Level)
	m.worn = setOf(companion.Worn)
	m.attack, m.defense = signed(saved.ExtraAttack), signed(saved.ExtraDefense)
	m.magic, m.speed = signed(saved.ExtraMagic), signed(saved.ExtraSpeed)
	m.maxHP, m.maxMP = signed(saved.ExtraMaxHP), signed(saved.ExtraMaxMP)
	m.exp = bounded(saved.Exp) - bounded(m.own.Exp)
	h := g.statsOf(m)
	m.wounds, m.mpSpent = max(0, h.MaxHP-bounded(saved.HP)), max(0, h.MaxMP-bounded(saved.MP))
}
