package rpg

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// followParty keeps each hero's progress through a rename, and lets companions who were added or deleted come and go.
func (g *Game) followParty(_ *Game, renames content.Renames) error {
	for i := range g.state.members {
		m := &g.state.members[i]
		if m.id != "" {
			m.id = content.FollowID(renames, "/companions", m.id)
		}
		m.worn = m.worn.followed(renames, "/items")
		g.followStates(&m.fighterState, renames)
	}
	g.findMembers()
	if g.InBattle() && !g.anyStands(false) {
		return locale.M("rpg.restart.party")
	}
	return nil
}

// followStates drops a state that is gone.
func (g *Game) followStates(f *fighterState, renames content.Renames) {
	f.states = slices.Clone(f.states)
	for i := range f.states {
		s := &f.states[i]
		s.State = g.project.States.Find(content.FollowID(renames, "/states", s.State.ID))
	}
	f.states = slices.DeleteFunc(f.states, func(s stateOn) bool { return s.State == nil })
}

func (g *Game) followBattle(old *Game, renames content.Renames) error {
	if !g.InBattle() {
		return nil
	}
	b := &g.state.battle
	if g.grid != nil {
		b.distance = clamp(g.grid.Difficulty(g.state.at), 0, maxDistance)
	}
	for i := range b.foes {
		f := &b.foes[i]
		m := g.project.Monsters.Find(content.FollowID(renames, "/monsters", f.monster.ID))
		if m == nil {
			return locale.M("rpg.restart.monster", locale.Wording("Name", *f.name))
		}
		f.become(m, b.distance)
		g.followFoe(f, renames)
	}
	b.drops = slices.Clone(b.drops)
	for i, item := range b.drops {
		b.drops[i] = content.FollowID(renames, "/items", item)
	}
	if g.Troop() == "" {
		return nil
	}
	return g.followTroop(old, renames)
}

func (g *Game) followFoe(f *foe, renames content.Renames) {
	f.first = content.FollowID(renames, "/monsters", f.first)
	f.drawn = content.FollowID(renames, "/elements", f.drawn)
	if g.project.Elements.Find(f.drawn) == nil {
		f.drawn = ""
	}
	f.fired = slices.Clone(f.fired)
	for i := range f.fired {
		f.fired[i].source = f.fired[i].source.followed(renames)
	}
	g.followStates(&f.fighterState, renames)
}

// followTroop moves the monsters as the author drags them. With other members, the troop lines up afresh.
func (g *Game) followTroop(old *Game, renames content.Renames) error {
	b := &g.state.battle
	before := old.project.LineUp(b.against)
	b.against.Troop = content.FollowID(renames, "/troops", b.against.Troop)
	after := g.project.LineUp(b.against)
	same := slices.EqualFunc(before, after, func(was, is content.TroopMember) bool {
		return content.FollowID(renames, "/monsters", was.Monster) == is.Monster
	})
	if same {
		for i, member := range after {
			if place := image.Pt(member.X, member.Y); place != image.Pt(before[i].X, before[i].Y) {
				b.foes[i].place = place
			}
		}
		return nil
	}
	foes, _ := g.lineUp(b.against, b.distance)
	if len(foes) == 0 {
		return locale.M("rpg.restart.monster", locale.Wording("Name", old.project.Troops.Find(old.Troop()).ShownName()))
	}
	b.foes, b.gold, b.exp, b.drops = foes, 0, 0, nil
	g.stopEvents()
	g.resume()
	return nil
}
