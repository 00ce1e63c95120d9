package rpg

import (
	"slices"

	"playbench/runtime/content"
)

// stepRunner is the game as an event's steps act on it. What each kind of step does is in package content.
type stepRunner struct{ *Game }

func (g stepRunner) Level() int                                   { return g.Hero().Level }
func (g stepRunner) SetFlag(id content.ID[content.Flag], on bool) { g.setFlag(id, on) }
func (g stepRunner) AddGold(amount int)                           { g.addGold(signed(amount)) }
func (g stepRunner) PlayMusic(id content.ID[content.Sound])       { g.state.music = id }
func (g stepRunner) PlaySound(id content.ID[content.Sound])       { g.emit(Event{Kind: Sounded, Sound: id}) }
func (g stepRunner) TakeBranch(i int)                             { g.takeBranch(i) }
func (g stepRunner) OpenShop(id content.ID[content.Shop])         { g.openShop(id) }
func (g stepRunner) End(won bool)                                 { g.end(won) }

func (g stepRunner) SetVariable(id content.ID[content.Variable], value int) { g.setVariable(id, value) }

func (g stepRunner) Draw(n int) int {
	g.state.draws++
	return hash(0).mix(g.state.seed).ints(int(forVariable), g.state.draws).below(n)
}

func (g stepRunner) Restore(stat content.HeroStat, percent int) {
	g.apply([]content.Effect{{Stat: stat, Amount: max(0, percent), Measure: content.PercentOfMax}}, g.everyone())
}

func (g stepRunner) Say(text content.Text) {
	g.state.screen = TalkScreen
	g.emit(Event{Kind: Said, Name: g.project.Filled(text, g)})
}

func (g stepRunner) Battle(against content.Foes) {
	g.state.staged++
	g.battleHere(against, stagedBattle)
}

func (g stepRunner) Give(id content.ID[content.Item], count int) {
	item, count := g.project.Items.Find(id), clamp(count, -MaxCount, MaxCount)
	if item == nil {
		g.dangling(string(id))
		return
	}
	if count > 0 {
		g.emit(Event{Kind: GotItem, Name: item.ShownName(), Sprite: item.Sprite, Amount: count})
		g.receive(item, count)
	} else if taken := min(-count, g.Count(id)); taken > 0 {
		g.emit(Event{Kind: GaveItem, Name: item.ShownName(), Sprite: item.Sprite, Amount: taken})
		g.setCarried(id, g.Count(id)-taken)
	}
}

func (g stepRunner) RunShared(id content.ID[content.SharedEvent]) {
	if e := g.project.SharedEvents.Find(id); e != nil {
		g.begin(source{shared: id}, e.Steps)
	} else {
		g.dangling(string(id))
	}
}

func (g stepRunner) Teleport(to *content.TeleportStep) {
	s, m := &g.state, g.project.Maps.Find(to.Map)
	if m == nil {
		g.dangling(string(to.Map))
		return
	}
	cell := to.Arrival(m)
	if !g.standable(m, cell) {
		g.emit(Event{Kind: TeleportBlocked, Name: m.ShownName(), Path: g.StepPath()})
		return
	}
	if !s.arrival.pending {
		s.arrival = arrival{pending: true, from: s.mapID}
	}
	if m.ID != s.mapID {
		s.music = ""
		g.goTo(m)
	}
	g.putParty(cell)
	g.emit(Event{Kind: Teleported, Name: m.ShownName()})
}

// EraseEvent removes the nearest map event that is running.
func (g stepRunner) EraseEvent() {
	s := &g.state
	running, found := g.runningMapEvent()
	if !found {
		return
	}
	if running.mapID == s.mapID {
		s.gone = s.gone.with(running.event, true)
	} else if i := slices.IndexFunc(s.away, func(p place) bool { return p.mapID == running.mapID }); i >= 0 {
		s.away = slices.Clone(s.away)
		s.away[i].gone = s.away[i].gone.with(running.event, true)
	}
}
