package rpg

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// member is what a run has changed of the hero or of a companion.
type member struct {
	id content.ID[content.Companion]
	// own is nil for a companion that an edit has deleted, whom an undo may bring back.
	own *content.Member
	// joined and left are both unset until an event has the member do either.
	joined, left bool
	progress
	worn idSet[content.Item]
	fighterState
}

func (m *member) inParty() bool { return m.own != nil && (m.joined || m.own.FromStart && !m.left) }

// met reports whether the member is or was in the party, and so has brought its items.
func (m *member) met() bool { return m.own != nil && (m.own.FromStart || m.joined || m.left) }

// findMembers gives the state a record of every hero that the project has.
func (g *Game) findMembers() {
	s, described := &g.state, g.project.Members()
	known := make(map[content.ID[content.Companion]]int, len(s.members))
	for i := range s.members {
		s.members[i].own, known[s.members[i].id] = nil, i
	}
	for i := range described {
		own := &described[i]
		if at, ok := known[own.ID]; !ok {
			known[own.ID] = len(s.members)
			s.members = append(s.members, member{id: own.ID, own: own})
		} else if s.members[at].own == nil {
			s.members[at].own = own
		}
	}
	g.formParty()
}

// formParty lists who is in the party. If an edit has left nobody, the hero is.
func (g *Game) formParty() {
	g.party = nil
	for i := range g.state.members {
		if g.state.members[i].inParty() {
			g.party = append(g.party, i)
		}
	}
	if len(g.party) == 0 {
		g.party = []int{g.recordOf("")}
	}
}

// recordOf is a position in the state's members, or -1.
func (g *Game) recordOf(id content.ID[content.Companion]) int {
	for i := range g.state.members {
		if m := &g.state.members[i]; m.id == id && m.own != nil {
			return i
		}
	}
	return -1
}

// member is the hero at a place in the party, from 0.
func (g *Game) member(place int) *member { return &g.state.members[g.party[place]] }

// fighting is how many of the party fight.
func (g *Game) fighting() int { return min(len(g.party), content.PartySize) }

// Hero is the party's leader now.
func (g *Game) Hero() Hero { return g.hero(0) }

func (g *Game) hero(place int) Hero { return g.statsOf(g.member(place)) }

// Party lists the heroes in their order. Those after the first [content.PartySize] are in reserve.
func (g *Game) Party() []Hero {
	party := make([]Hero, len(g.party))
	for place := range party {
		party[place] = g.hero(place)
	}
	return party
}

// PartyHP adds up the HP and the max HP of those who fight.
func (g *Game) PartyHP() (hp, most int) {
	for place := range g.fighting() {
		own, ownMost := g.healthOf(g.member(place))
		hp, most = hp+max(0, own), most+ownMost
	}
	return hp, most
}

// Member is the name and the picture of the hero at a place in the party.
func (g *Game) Member(place int) *content.Member { return g.member(place).own }

// InParty reports whether a companion, or with no id the hero, is in the party.
func (g *Game) InParty(id content.ID[content.Companion]) bool {
	return slices.Contains(g.party, g.recordOf(id))
}

// SetInParty puts one who joins at the end of the party. The last one who can fight stays.
func (g stepRunner) SetInParty(id content.ID[content.Companion], in bool) {
	s, at := &g.state, g.recordOf(id)
	if at < 0 {
		g.dangling(string(id))
		return
	}
	if g.InParty(id) == in || !in && !g.standsBesides(at) {
		return
	}
	m, event := s.members[at], Event{Kind: Departed}
	first := !m.met()
	m.joined, m.left, m.fighterState = in, !in, fighterState{acted: true}
	s.members = append(slices.Delete(s.members, at, at+1), m)
	g.formParty()
	if in {
		event.Kind = Joined
	}
	if in && len(g.party) > content.PartySize {
		event.Kind = JoinedReserve
	}
	if first {
		g.wearStartingEquipment(len(g.party) - 1)
	}
	event.Name, event.Sprite = *m.own.Name, m.own.Sprite
	g.emit(event)
	if !g.InBattle() {
		s.members[len(s.members)-1].acted = false
	}
}

// standsBesides reports whether the party has someone standing apart from the member of one record.
func (g *Game) standsBesides(record int) bool {
	return slices.ContainsFunc(g.party, func(i int) bool { return i != record && !g.state.members[i].down })
}

// placeOf reads an input's number of a hero, from 1 up to a most. For 0 it returns a default.
func placeOf(number, most, otherwise int) (int, error) {
	switch {
	case number == 0:
		return otherwise, nil
	case number < 0 || number > most:
		return 0, locale.M("rpg.no-target", locale.Int("Got", number), locale.Int("Last", most))
	default:
		return number - 1, nil
	}
}

// swap has two heroes change places.
func (g *Game) swap(in Input) error {
	one, err := placeOf(in.By, len(g.party), 0)
	if err != nil {
		return err
	}
	other, err := placeOf(in.Target, len(g.party), 0)
	if err != nil {
		return err
	}
	a, b := g.member(one), g.member(other)
	*a, *b = *b, *a
	return nil
}
