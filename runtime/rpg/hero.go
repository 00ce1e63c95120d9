package rpg

import "playbench/runtime/content"

// progress is how a hero differs from the project's at the same level.
type progress struct {
	levels, attack, defense, magic, speed, maxHP, maxMP int
	wounds, mpSpent, exp                                int
}

// level is within its range even if an edit has changed the starting level.
func (m *member) level() int { return clamp(startLevel(m.own)+m.levels, 1, MaxLevel) }

// grown is a stat at the hero's level. Below the starting level, each level takes away what it would give.
func (m *member) grown(base, gain int) int {
	return bounded(bounded(base) + (m.level()-startLevel(m.own))*bounded(gain))
}

// healthWith is the hero's HP and max HP. An edit that lowers max HP never kills.
func (m *member) healthWith(p *progress, rules *content.Rules) (hp, most int) {
	most = max(1, bounded(max(1, m.grown(m.own.HP, m.own.LevelUp.MaxHP))+p.maxHP))
	if m.down {
		return most - m.wounds, most
	}
	return max(most-m.wounds, leastHP(rules)), most
}

func (m *member) numbersWith(p *progress) numbers {
	own, up := m.own, m.own.LevelUp
	return numbers{
		attack:  bounded(m.grown(own.Attack, up.Attack) + p.attack),
		defense: bounded(m.grown(own.Defense, up.Defense) + p.defense),
		magic:   bounded(m.grown(own.Magic, up.Magic) + p.magic),
		speed:   bounded(m.grown(own.Speed, up.Speed) + p.speed),
	}
}

func (m *member) statsWith(p *progress, rules *content.Rules) Hero {
	n, level := m.numbersWith(p), m.level()
	h := Hero{
		ID: m.id, Attack: n.attack, Defense: n.defense, Magic: n.magic, Speed: n.speed, Down: m.down, Level: level,
		Exp: bounded(bounded(m.own.Exp) + m.exp), MaxExp: bounded(level * clamp(m.own.LevelUp.ExpPerLevel, 1, MaxStat)),
	}
	h.HP, h.MaxHP = m.healthWith(p, rules)
	h.MaxMP = bounded(m.grown(m.own.MP, m.own.LevelUp.MaxMP) + p.maxMP)
	h.MP = bounded(h.MaxMP - m.mpSpent)
	return h
}

// statsOf is a hero now.
func (g *Game) statsOf(m *member) Hero {
	h := m.statsWith(new(g.equipped(m)), &g.project.Rules)
	h.Gold = g.Gold()
	return h
}

func (g *Game) healthOf(m *member) (hp, most int) {
	return m.healthWith(new(g.equipped(m)), &g.project.Rules)
}

// Gold is the party's.
func (g *Game) Gold() int { return bounded(bounded(g.project.Hero.Gold) + g.state.gold) }

func (g *Game) setGold(gold int) { g.state.gold = bounded(gold) - bounded(g.project.Hero.Gold) }

func (g *Game) addGold(amount int) {
	before := g.Gold()
	g.setGold(before + amount)
	if change := g.Gold() - before; change != 0 {
		g.emit(Event{Kind: StatChanged, To: Everyone, Stat: content.StatGold, Amount: change})
	}
}

// setHP fells a hero who cannot live with hp. Outside a battle, one who is not alone keeps 1 HP.
func (g *Game) setHP(place, hp int) {
	m := g.member(place)
	_, most := g.healthOf(m)
	m.wounds = most - hp
	switch {
	case hp >= leastHP(&g.project.Rules):
	case !g.InBattle() && len(g.party) > 1:
		m.wounds = most - 1
	default:
		m.down = true
		g.heroFell(place)
	}
}

// getUp stands a fallen hero up with some HP.
func (g *Game) getUp(m *member, hp int) {
	_, most := g.healthOf(m)
	m.down, m.wounds = false, most-clamp(hp, 1, most)
}

// add changes one stat of a hero, as far as it can go, and reports the change.
func (g *Game) add(place int, stat content.HeroStat, amount int) {
	h, p := g.hero(place), &g.member(place).progress
	now, _ := h.stat(stat)
	next := bounded(now + amount)
	switch stat {
	case content.StatGold:
		g.addGold(amount)
		return
	case content.StatHP:
		next = min(now+amount, h.MaxHP)
	case content.StatMP:
		next = min(next, h.MaxMP)
		p.mpSpent = h.MaxMP - next
	case content.StatExp:
		p.exp = next - bounded(g.Member(place).Exp)
	case content.StatAttack:
		p.attack += next - now
	case content.StatDefense:
		p.defense += next - now
	case content.StatMagic:
		p.magic += next - now
	case content.StatSpeed:
		p.speed += next - now
	case content.StatMaxHP:
		next = max(next, 1)
		p.maxHP += next - now
		p.wounds = max(0, next-h.HP)
	case content.StatMaxMP:
		p.maxMP += next - now
		p.mpSpent = max(0, next-h.MP)
	default:
		return
	}
	if next != now {
		g.emitAbout(Fighter{Index: place}, Event{Kind: StatChanged, Stat: stat, Amount: next - now})
	}
	if stat == content.StatHP {
		g.setHP(place, next)
	}
	if stat == content.StatExp {
		g.levelUp(place)
	}
}

// shareExp gives the whole amount to everyone in the party.
func (g *Game) shareExp(amount int) {
	if amount > 0 {
		g.emit(Event{Kind: StatChanged, To: Everyone, Stat: content.StatExp, Amount: amount})
	}
	for place := range g.party {
		g.member(place).exp = bounded(g.hero(place).Exp+amount) - bounded(g.Member(place).Exp)
		g.levelUp(place)
	}
}

// stat returns a stat and its maximum, which is the stat itself if it has none.
func (h *Hero) stat(stat content.HeroStat) (now, most int) {
	switch stat {
	case content.StatHP:
		return h.HP, h.MaxHP
	case content.StatMP:
		return h.MP, h.MaxMP
	case content.StatExp:
		return h.Exp, h.MaxExp
	case content.StatGold:
		now = h.Gold
	case content.StatAttack:
		now = h.Attack
	case content.StatDefense:
		now = h.Defense
	case content.StatMagic:
		now = h.Magic
	case content.StatSpeed:
		now = h.Speed
	case content.StatMaxHP:
		now = h.MaxHP
	case content.StatMaxMP:
		now = h.MaxMP
	}
	return now, now
}

// points is what an effect would add to its stat.
func (h *Hero) points(e *content.Effect) int {
	amount := signed(e.Amount)
	whole, most := h.stat(e.Stat)
	if e.Measure == content.PercentOfMax {
		whole = most
	} else if e.Measure != content.PercentOfCurrent {
		return amount
	}
	if amount < 0 {
		return -share(whole, -amount)
	}
	return share(whole, amount)
}

// share is a percentage of a whole, to the nearest.
func share(whole, percent int) int { return bounded((whole*percent + 50) / 100) }

// places is a run of places in the party, from first up to but not including end.
type places struct{ first, end int }

func onePlace(place int) places { return places{place, place + 1} }

func (g *Game) everyone() places {
	if g.InBattle() {
		return places{0, g.fighting()}
	}
	return places{0, len(g.party)}
}

// apply gives effects to each of some heroes who stands. Gold is the party's, and counts once.
func (g *Game) apply(effects []content.Effect, to places) {
	for i := range effects {
		e := &effects[i]
		for place := to.first; place < to.end && g.state.outcome == Playing; place++ {
			if h := g.hero(place); !h.Down || e.Stat == content.StatGold {
				g.add(place, e.Stat, h.points(e))
			}
			if e.Stat == content.StatGold {
				break
			}
		}
	}
}

func (g *Game) levelUp(place int) {
	m, before := g.member(place), g.hero(place)
	h := before
	for (h.Exp > h.MaxExp || h.Exp == h.MaxExp && g.project.Rules.LevelAtFull) && h.Level < MaxLevel {
		m.exp -= h.MaxExp
		m.levels = h.Level + 1 - startLevel(m.own)
		h = g.hero(place)
	}
	if h.Level == before.Level {
		return
	}
	if m.own.LevelUp.Refill {
		m.wounds, m.mpSpent = 0, 0
	} else {
		m.wounds, m.mpSpent = h.MaxHP-before.HP, h.MaxMP-before.MP
	}
	g.emitAbout(Fighter{Index: place}, Event{Kind: LevelledUp, Amount: h.Level})
	for _, a := range g.project.Attacks {
		if h.Knows(a) && !before.Knows(a) {
			g.emitAbout(Fighter{Index: place}, Event{Kind: Learned, Name: a.ShownName(), Sprite: a.Sprite})
		}
	}
}

// setLevel puts a hero at the beginning of a level, refilled, with all that was bought.
func (m *member) setLevel(level int) {
	m.levels = clamp(level, 1, MaxLevel) - startLevel(m.own)
	m.wounds, m.mpSpent, m.exp, m.down = 0, 0, -bounded(m.own.Exp), false
}

func (g *Game) setLevel(level int) {
	for place := range g.party {
		g.member(place).setLevel(level)
	}
}
