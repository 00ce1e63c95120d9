package boss

import (
	"slices"

	"playbench/runtime/chance"
	"playbench/runtime/content"
)

const (
	// maxOffer is how many upgrades a level offers, while so many are left.
	maxOffer = 3
	// maxGained is the most levels that one run can add.
	maxGained = 999
)

// growth is how far the hero has grown. It holds only ids, so an edited upgrade
// or build applies at once.
type growth struct {
	build      content.ID[content.Build]
	picks      []content.ID[content.Upgrade]
	gained     int // levels
	owed       int // those of them for which nothing is picked yet
	experience int // toward the next level
}

func (g *growth) ranks(p *content.Project) upgradeRanks {
	ranks := upgradeRanks{}
	take := func(id content.ID[content.Upgrade], times int) {
		if u := p.Upgrades.Find(id); u != nil && id != "" {
			ranks[id] = min(ranks[id]+times, u.Ranks)
		}
	}
	if build := p.Builds.Find(g.build); build != nil && g.build != "" {
		for _, r := range build.Upgrades {
			take(r.Upgrade, r.Ranks)
		}
	}
	for _, id := range g.picks {
		take(id, 1)
	}
	return ranks
}

// Ranked is an upgrade at a rank.
type Ranked struct {
	*content.Upgrade
	Rank int
}

// Progress is the hero's level. A build counts one level for each of its ranks.
type Progress struct {
	Level int
	// Experience of Needed leads to the next level. Needed is 0 if the hero does not grow.
	Experience, Needed int
}

// Progress returns how far the hero has grown.
func (g *Game) Progress() Progress {
	p := Progress{Level: 1 + g.growth.gained, Experience: g.growth.experience}
	if build := g.fight.Project.Builds.Find(g.growth.build); build != nil {
		for _, r := range build.Upgrades {
			p.Level += r.Ranks
		}
	}
	if rule := g.fight.Boss.Growth; rule != nil {
		p.Needed = rule.First + rule.Step*(p.Level-1)
	}
	return p
}

// Upgrades lists those that the hero has, in the project's order.
func (g *Game) Upgrades() []Ranked {
	var all []Ranked
	for _, u := range g.fight.Project.Upgrades {
		if rank := g.ranks[u.ID]; rank > 0 {
			all = append(all, Ranked{u, rank})
		}
	}
	return all
}

func (g *Game) gain(experience int) {
	g.growth.experience += experience
	for p := g.Progress(); p.Needed > 0 && p.Experience >= p.Needed && g.growth.gained < maxGained; p = g.Progress() {
		g.growth.experience -= p.Needed
		g.growth.gained++
		g.growth.owed++
		g.report(Event{Kind: EventLevel, Amount: int64(p.Level + 1), At: g.actors[0].box.Centre, Friendly: true})
	}
}

// Offer lists the upgrades that a new level offers, each at the rank that it
// would reach. The run stands still until [Input.Pick] takes one. They are drawn
// by weight from the seed and the number of picks so far, and so are the same on each call.
func (g *Game) Offer() []Ranked {
	if g.growth.owed == 0 || g.summary.Outcome != Playing {
		return nil
	}
	return g.drawOffer()
}

func (g *Game) drawOffer() []Ranked {
	var open, offer []Ranked
	for _, u := range g.fight.Project.Upgrades {
		unlocked := u.After == "" || g.ranks[u.After] > 0
		if unlocked && u.Weight > 0 && u.ID != "" && g.ranks[u.ID] < u.Ranks {
			open = append(open, Ranked{u, g.ranks[u.ID] + 1})
		}
	}
	for len(offer) < maxOffer && len(open) > 0 {
		draw := forOffer.Draws(g.seed).With(int64(len(g.growth.picks)), int64(len(offer)))
		i := chance.Pick(draw, open, func(r *Ranked) int { return r.Weight })
		offer = append(offer, open[i])
		open = slices.Delete(open, i, i+1)
	}
	return offer
}

// takeUpgrade takes a pick from the offer, and reports whether the run may go on.
func (g *Game) takeUpgrade(pick int) bool {
	offer := g.Offer()
	if len(offer) == 0 {
		g.growth.owed = 0
		return true
	}
	if pick < 1 || pick > len(offer) {
		return false
	}
	taken := offer[pick-1]
	g.growth.picks = append(g.growth.picks, taken.ID)
	g.growth.owed--
	g.reloadRules()
	g.report(Event{Kind: EventUpgrade, Upgrade: taken.ID, Amount: int64(taken.Rank), At: g.actors[0].box.Centre, Friendly: true})
	return true
}

// upgradeRanks counts how often the hero has taken each upgrade.
type upgradeRanks map[content.ID[content.Upgrade]]int

// bonus adds up the upgrades that improve the skills learnt from one upgrade,
// or for none the punch and the skills that the hero always has.
func (r *ruleSet) bonus(learntFrom content.ID[content.Upgrade]) content.Bonus {
	var sum content.Bonus
	fields := content.TypeOf[content.Upgrade]()
	add := func(to *int, field string, amount int) { *to = min(*to+amount, fields.Field(field).Max.Round()) }
	for _, u := range r.project.Upgrades {
		ranks := r.ranks[u.ID]
		if ranks == 0 {
			continue
		}
		add(&sum.Health, "health", ranks*u.Health)
		add(&sum.Speed, "speed", ranks*u.Speed)
		if u.ID == learntFrom {
			ranks--
		} else if r.project.BossHero.Teaches(u.ID) {
			continue
		}
		add(&sum.Damage, "damage", ranks*u.Damage)
		add(&sum.Haste, "haste", ranks*u.Haste)
		add(&sum.Range, "range", ranks*u.Range)
		add(&sum.Shots, "shots", ranks*u.Shots)
	}
	return sum
}

func more[N ~int64](n N, percent int) N { return share(n, content.Whole(100+percent)) }

func hastened(t content.Ticks, percent int) content.Ticks {
	rate := int64(100 + percent)
	return content.Ticks(max(1, (int64(t)*100+rate/2)/rate))
}
