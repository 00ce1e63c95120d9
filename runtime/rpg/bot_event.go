package rpg

import "playbench/runtime/content"

// eventGuess is what a bot can tell of an event before it has tried it.
type eventGuess struct {
	teleports, heals bool
	// risky is set if it may start a fight or end the game.
	risky bool
	// undoes is set if it may change a flag or a variable that can go both ways.
	undoes bool
}

func (e eventGuess) harmless() bool { return !e.teleports && !e.risky }

func (e eventGuess) isLever() bool { return e.undoes && e.harmless() }

// eventGuesses remembers each event's for one version of the project, since every search meets them again.
type eventGuesses struct {
	project    *content.Project
	reversible func(content.StepSummary) bool
	known      map[*content.Event]eventGuess
}

func (p *eventGuesses) of(g *Game, e *content.Event) eventGuess {
	if p.project != g.project {
		*p = eventGuesses{g.project, g.project.Reversible(), map[*content.Event]eventGuess{}}
	}
	may, known := p.known[e]
	if known {
		return may
	}
	for s := range g.project.StepsRunBy(e.Steps) {
		may.teleports, may.heals = may.teleports || s.Teleport != nil, may.heals || s.Heals
		may.undoes = may.undoes || p.reversible(s)
		switch s.Waits {
		case content.WaitsForBattle, content.WaitsForBossFight, content.WaitsForEver:
			may.risky = true
		case content.WaitsForReply, content.WaitsForShop, content.WaitsForScene:
		}
	}
	p.known[e] = may
	return may
}
