package rpg

import "playbench/runtime/content"

// Variable is a variable's value.
func (g *Game) Variable(id content.ID[content.Variable]) int {
	return signed(g.startOf(id) + g.state.variables.of(id))
}

func (g *Game) startOf(id content.ID[content.Variable]) int {
	if v := g.project.Variables.Find(id); v != nil {
		return signed(v.Start)
	}
	return 0
}

func (g *Game) setVariable(id content.ID[content.Variable], value int) {
	g.state.variables.set(id, signed(value)-g.startOf(id))
}

// Quest is an entry of the quest log, with the values in its text filled in.
type Quest struct {
	Quest *content.Quest
	Text  content.Text
	Done  bool
}

// Quests lists those that have begun.
func (g *Game) Quests() (log []Quest) {
	for _, q := range g.project.Quests {
		if done := q.DoneBy != "" && g.Flag(q.DoneBy); done || q.BegunBy == "" || g.Flag(q.BegunBy) {
			log = append(log, Quest{q, g.project.Filled(q.Text, g), done})
		}
	}
	return log
}

// setFlag reports the quests that the flag begins or completes.
func (g *Game) setFlag(id content.ID[content.Flag], on bool) {
	fresh := on && !g.Flag(id)
	g.state.flags = g.state.flags.with(id, on)
	for _, q := range g.project.Quests {
		if fresh && q.DoneBy == id {
			g.emit(Event{Kind: QuestDone, Name: q.ShownName()})
		} else if fresh && q.BegunBy == id {
			g.emit(Event{Kind: QuestBegan, Name: q.ShownName()})
		}
	}
}
