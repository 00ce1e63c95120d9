package rpg

import (
	"context"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// Meeting is the party as it first faces a monster, rested, and how difficult that place is.
type Meeting struct {
	Party    []Hero
	Distance int
}

func (m Meeting) strength() (total int) {
	for i := range m.Party {
		h := &m.Party[i]
		total += h.Attack + h.Defense + h.MaxHP
	}
	return total
}

// Meetings has the skilled bot play some games, and returns for each monster that it met the middle one of the meetings.
func Meetings(ctx context.Context, p *content.Project, games uint64) (map[content.ID[content.Monster]]Meeting, error) {
	all := map[content.ID[content.Monster]][]Meeting{}
	for seed := range games {
		g, err := New(p, 1+seed, Setup{})
		if err != nil {
			return nil, err
		}
		for id, meeting := range g.meetAll(ctx) {
			all[id] = append(all[id], meeting)
		}
	}
	middle := make(map[content.ID[content.Monster]]Meeting, len(all))
	for id, meetings := range all {
		slices.SortStableFunc(meetings, func(a, b Meeting) int { return a.strength() - b.strength() })
		middle[id] = meetings[len(meetings)/2]
	}
	return middle, ctx.Err()
}

// meetAll plays the game to its end, and notes its first meeting with each monster.
func (g *Game) meetAll(ctx context.Context) map[content.ID[content.Monster]]Meeting {
	met := map[content.ID[content.Monster]]Meeting{}
	for bot := NewBot(mode.Skilled); ctx.Err() == nil; {
		in, ok := bot.Next(g)
		if !ok {
			break
		}
		if _, err := g.Step(in); err != nil {
			break
		}
		b := &g.state.battle
		for i := range b.foes {
			if _, known := met[b.foes[i].monster.ID]; !known {
				met[b.foes[i].monster.ID] = Meeting{g.restedParty(), b.distance}
			}
		}
	}
	return met
}

func (g *Game) restedParty() []Hero {
	party := g.Party()[:g.fighting()]
	for i := range party {
		h := &party[i]
		h.HP, h.MP, h.Down = h.MaxHP, h.MaxMP, false
	}
	return party
}
