package rpg

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func (g *Game) perform(step *content.Step) {
	s := &g.state
	switch {
	case speechOf(step) != nil:
		s.screen = TalkScreen
		g.emit(Event{Kind: Said, Name: speechOf(step).Text})
	case step.If != nil && g.passes(step.If):
		g.pay(step.If)
		g.takeBranch(0)
	case step.If != nil:
		g.takeBranch(1)
	case step.SetFlag != nil:
		s.flags = s.flags.with(step.SetFlag.Flag, step.SetFlag.On)
	case step.Give != nil:
		g.hand(step.Give.Item, clamp(step.Give.Count, 0, MaxCount))
	case step.Take != nil:
		g.hand(step.Take.Item, -clamp(step.Take.Count, 0, MaxCount))
	case step.Gold != nil:
		g.add(content.StatGold, signed(step.Gold.Amount))
	case step.Heal != nil:
		g.restore(content.StatHP, step.Heal.HP)
		g.restore(content.StatMP, step.Heal.MP)
	case step.Battle != nil:
		s.staged++
		g.engage(step.Battle.Monster, stagedBattle)
	case step.BossFight != nil:
		g.beginFight(step.BossFight)
	case step.Shop != nil:
		g.openShop(step.Shop.Shop)
	case step.Teleport != nil:
		g.teleport(step.Teleport)
	case step.Music != nil:
		s.music = step.Music.Music
	case step.Run != nil:
		g.runShared(step.Run.Event)
	case step.Erase != nil:
		g.erase()
	case step.Ending != nil && step.Ending.Won:
		g.end(Won)
	case step.Ending != nil:
		g.end(Lost)
	}
}

func speechOf(step *content.Step) *content.Speech {
	switch {
	case step == nil:
		return nil
	case step.Say != nil:
		return &step.Say.Speech
	case step.Choice != nil:
		return &step.Choice.Speech
	default:
		return nil
	}
}

func (g *Game) passes(test *content.IfStep) bool {
	switch test.Test {
	case content.TestFlag:
		return g.Flag(test.Flag)
	case content.TestItem:
		return g.Count(test.Item) >= max(1, test.Amount)
	case content.TestGold:
		return g.Hero().Gold >= test.Amount
	case content.TestLevel:
		return g.Hero().Level >= test.Amount
	default:
		return false
	}
}

// pay takes what a test that has passed spends.
func (g *Game) pay(test *content.IfStep) {
	switch {
	case test.Spend && test.Test == content.TestItem:
		g.hand(test.Item, -clamp(test.Amount, 1, MaxCount))
	case test.Spend && test.Test == content.TestGold:
		g.add(content.StatGold, -bounded(test.Amount))
	}
}

// hand gives the hero some of an item, or with a negative count takes them.
func (g *Game) hand(id content.ID[content.Item], count int) {
	item := g.project.Items.Find(id)
	if item == nil {
		g.dangling(string(id))
		return
	}
	if count > 0 {
		g.emit(Event{Kind: GotItem, Name: item.ShownName(), Sprite: item.Sprite, Amount: count})
		g.receive(item, count)
	} else if taken := min(-count, g.Count(id)); taken > 0 {
		g.emit(Event{Kind: GaveItem, Name: item.ShownName(), Sprite: item.Sprite, Amount: taken})
		g.carry(id, g.Count(id)-taken)
	}
}

// restore adds a share of a stat's maximum.
func (g *Game) restore(stat content.HeroStat, percent int) {
	g.add(stat, g.Hero().points(&content.Effect{Stat: stat, Amount: max(0, percent), Measure: content.PercentOfMax}))
}

func (g *Game) runShared(id content.ID[content.SharedEvent]) {
	if e := g.project.SharedEvents.Find(id); e != nil {
		g.begin(source{shared: id}, e.Steps)
	} else {
		g.dangling(string(id))
	}
}

func (g *Game) teleport(to *content.TeleportStep) {
	s, m := &g.state, g.project.Maps.Find(to.Map)
	if m == nil {
		g.dangling(string(to.Map))
		return
	}
	cell := to.Arrival(m)
	if !g.standable(m, cell) {
		g.emit(Event{Kind: NoFooting, Name: m.ShownName(), Path: g.StepPath()})
		return
	}
	if !s.arrival.pending {
		s.arrival = arrival{pending: true, from: s.mapID}
	}
	if m.ID != s.mapID {
		s.music = ""
		g.goTo(m)
	}
	s.at, s.came = cell, cell
	s.visited.add(cell)
	g.emit(Event{Kind: Teleported, Name: m.ShownName()})
}

// erase removes the nearest map event that is running, which a teleport may have left behind.
func (g *Game) erase() {
	s := &g.state
	for _, f := range slices.Backward(s.frames) {
		if f.kind != runningEvent || f.source.mapID == "" {
			continue
		}
		if f.source.mapID == s.mapID {
			s.gone = s.gone.with(f.source.event, true)
		} else if i := slices.IndexFunc(s.away, func(p place) bool { return p.mapID == f.source.mapID }); i >= 0 {
			s.away = slices.Clone(s.away)
			s.away[i].gone = s.away[i].gone.with(f.source.event, true)
		}
		return
	}
}

// Talk is the words that wait for the player.
type Talk struct {
	content.Speech
	// Replies is empty if the input that goes on is [Next].
	Replies []Reply
}

// Reply is an answer that can be given.
type Reply struct {
	Text content.Text
	// Give is the input that gives it.
	Give Input
}

// Talk returns what is being said, or false on any other screen.
func (g *Game) Talk() (Talk, bool) {
	if g.state.screen != TalkScreen {
		return Talk{}, false
	}
	step := g.step()
	talk := Talk{Speech: *speechOf(step)}
	if step.Say == nil {
		for i := range step.Choice.Answers {
			if a := &step.Choice.Answers[i]; a.Visible(g.Flag) {
				talk.Replies = append(talk.Replies, Reply{a.Text, Input{Action: Answer, Number: i + 1}})
			}
		}
	}
	return talk, true
}

func (g *Game) reply(in Input) error {
	talk, _ := g.Talk()
	if len(talk.Replies) == 0 && in.Action == Next {
		g.state.screen = MapScreen
		return nil
	}
	i := slices.IndexFunc(talk.Replies, func(r Reply) bool { return r.Give == in })
	if len(talk.Replies) == 0 {
		return locale.M("rpg.misfit.talk")
	} else if i < 0 {
		return locale.M("rpg.misfit.choice", locale.Int("Last", talk.Replies[len(talk.Replies)-1].Give.Number))
	}
	g.emit(Event{Kind: Answered, Name: talk.Replies[i].Text})
	g.state.screen = MapScreen
	g.takeBranch(in.Number - 1)
	g.state.chosenAt = len(g.state.frames)
	return nil
}

// Ending is the step that ended the game, or nil.
func (g *Game) Ending() *content.EndingStep {
	if step := g.step(); step != nil && g.state.screen == EndScreen {
		return step.Ending
	}
	return nil
}
