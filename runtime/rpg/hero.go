package rpg

import "playbench/runtime/content"

// progress is how the hero differs from the project's hero at the same level.
type progress struct {
	levels, attack, defense, maxHP, maxMP int
	wounds, mpSpent, gold, exp            int
}

// Hero is the hero now. An edit that lowers max HP never kills.
func (g *Game) Hero() Hero {
	p := &g.state.progress
	if len(g.state.worn) > 0 {
		p = new(g.equipped())
	}
	h := HeroAt(g.project, startLevel(g.project)+p.levels)
	h.MaxHP, h.MaxMP = max(1, bounded(h.MaxHP+p.maxHP)), bounded(h.MaxMP+p.maxMP)
	h.HP, h.MP = h.MaxHP-p.wounds, bounded(h.MaxMP-p.mpSpent)
	if g.state.outcome != Lost {
		h.HP = max(h.HP, leastHP(&g.project.Rules))
	}
	h.Attack, h.Defense = bounded(h.Attack+p.attack), bounded(h.Defense+p.defense)
	h.Gold, h.Exp = bounded(h.Gold+p.gold), bounded(h.Exp+p.exp)
	return h
}

// setHP fells a hero who cannot live with hp.
func (g *Game) setHP(h Hero, hp int) {
	g.state.progress.wounds = h.MaxHP - hp
	if hp < leastHP(&g.project.Rules) {
		g.fall(h)
	}
}

// add changes one stat, as far as it can go, and reports the change.
func (g *Game) add(stat content.HeroStat, amount int) {
	h, p := g.Hero(), &g.state.progress
	now, _ := h.stat(stat)
	next := bounded(now + amount)
	switch stat {
	case content.StatHP:
		next = min(now+amount, h.MaxHP)
	case content.StatMP:
		next = min(next, h.MaxMP)
		p.mpSpent = h.MaxMP - next
	case content.StatGold:
		p.gold = next - bounded(g.project.Hero.Gold)
	case content.StatExp:
		p.exp = next - bounded(g.project.Hero.Exp)
	case content.StatAttack:
		p.attack += next - now
	case content.StatDefense:
		p.defense += next - now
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
		g.emit(Event{Kind: StatChanged, Stat: stat, Amount: next - now})
	}
	if stat == content.StatHP {
		g.setHP(h, next)
	}
	if stat == content.StatExp {
		g.levelUp()
	}
}

// stat returns a stat and its maximum, which is the stat itself if it has none.
func (h Hero) stat(stat content.HeroStat) (now, most int) {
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
	case content.StatMaxHP:
		now = h.MaxHP
	case content.StatMaxMP:
		now = h.MaxMP
	}
	return now, now
}

// points is what an effect would add to its stat.
func (h Hero) points(e *content.Effect) int {
	amount := signed(e.Amount)
	whole, most := h.stat(e.Stat)
	if e.Measure == content.PercentOfMax {
		whole = most
	} else if e.Measure != content.PercentOfCurrent {
		return amount
	}
	if amount < 0 {
		return -bounded((whole*-amount + 50) / 100)
	}
	return bounded((whole*amount + 50) / 100)
}

// restore adds a share of a stat's maximum.
func (g *Game) restore(stat content.HeroStat, percent int) {
	g.add(stat, g.Hero().points(&content.Effect{Stat: stat, Amount: max(0, percent), Measure: content.PercentOfMax}))
}

func (g *Game) apply(effects []content.Effect) {
	for i := 0; i < len(effects) && g.state.outcome == Playing; i++ {
		g.add(effects[i].Stat, g.Hero().points(&effects[i]))
	}
}

func (g *Game) levelUp() {
	p, before := &g.state.progress, g.Hero()
	h := before
	for h.Exp > h.MaxExp && h.Level < MaxLevel {
		p.exp -= h.MaxExp
		p.levels = h.Level + 1 - startLevel(g.project)
		h = g.Hero()
	}
	if h.Level == before.Level {
		return
	}
	if g.project.LevelUp.Refill {
		p.wounds, p.mpSpent = 0, 0
	} else {
		p.wounds, p.mpSpent = h.MaxHP-before.HP, h.MaxMP-before.MP
	}
	g.emit(Event{Kind: LevelledUp, Amount: h.Level})
	for _, a := range g.project.Attacks {
		if h.Knows(a) && !before.Knows(a) {
			g.emit(Event{Kind: Learned, Name: a.ShownName(), Sprite: a.Sprite})
		}
	}
}

// setLevel puts the hero at the beginning of a level, refilled, with all that was bought.
func (g *Game) setLevel(level int) {
	p := &g.state.progress
	p.levels = clamp(level, 1, MaxLevel) - startLevel(g.project)
	p.wounds, p.mpSpent, p.exp = 0, 0, -bounded(g.project.Hero.Exp)
}
