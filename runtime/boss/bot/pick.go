package bot

import (
	"playbench/runtime/boss"
	"playbench/runtime/mode"
)

// pick chooses from a new level's offer, or returns 0 if there is none. The run
// waits for it, so even the idle bot must answer: it takes the first. The novice
// takes any, and the skilled bot the one whose card promises most.
func (b *Bot) pick(g *boss.Game) int {
	offer := g.Offer()
	switch {
	case len(offer) == 0:
		return 0
	case b.name == mode.Idle:
		return 1
	case b.name == mode.Novice:
		return 1 + int(b.draws.With(int64(b.now), 2).Below(int64(len(offer))))
	}
	best := 0
	for i := range offer {
		if worth(g, offer[i]) > worth(g, offer[best]) {
			best = i
		}
	}
	return 1 + best
}

// worth is a rough guess at how many per cent stronger an upgrade makes the hero.
func worth(g *boss.Game, u boss.Ranked) int {
	const newSkill, extraShot = 50, 15
	hero := g.Fight().Project.BossHero
	body, attack := u.Health*100/hero.Health+u.Speed, u.Damage+u.Haste+u.Range+u.Shots*extraShot
	switch {
	case !hero.Teaches(u.ID):
		return body + attack
	case u.Rank == 1:
		return body + newSkill
	default:
		return body + attack/2 // It improves one attack of several.
	}
}
