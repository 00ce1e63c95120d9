package rpg

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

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
	step := g.step().Summary()
	talk := Talk{Speech: *step.Speech}
	talk.Text = g.project.Filled(talk.Text, g)
	for i := range step.Answers {
		if a := &step.Answers[i]; a.Visible(g.Flag) {
			talk.Replies = append(talk.Replies, Reply{g.project.Filled(a.Text, g), Input{Action: Answer, Number: i + 1}})
		}
	}
	return talk, true
}

func (g *Game) reply(in Input) error {
	talk, _ := g.Talk()
	if len(talk.Replies) == 0 && in.Action == Next {
		g.resume()
		return nil
	}
	i := slices.IndexFunc(talk.Replies, func(r Reply) bool { return r.Give == in })
	if len(talk.Replies) == 0 {
		return locale.M("rpg.misfit.talk")
	} else if i < 0 {
		return locale.M("rpg.misfit.choice", locale.Int("Last", talk.Replies[len(talk.Replies)-1].Give.Number))
	}
	g.emit(Event{Kind: Answered, Name: talk.Replies[i].Text})
	g.resume()
	g.takeBranch(in.Number - 1)
	g.state.chosenAt = len(g.state.frames)
	return nil
}
