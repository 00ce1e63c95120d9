package contenttest

import (
	"image"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Story is the starter without fog, with two items and two flags, "key" and
// "gem", "a" and "b". Its first map, "classic", and a second, "cave", are one row each.
func Story(classic, cave string, build func(*content.Change)) *content.Project {
	return Edited(content.Starter(), func(c *content.Change) {
		c.Set("/rules/fog", false)
		c.Set("/maps/classic/cells", []string{classic})
		cells, err := content.ParseCells(cave)
		c.Fail(err)
		c.Insert("/maps", 1, content.Map{Entry: content.Entry[content.Map]{ID: "cave"}, Use: content.MapForRPG, Cells: cells})
		for _, id := range []content.ID[content.Item]{"key", "gem"} {
			c.Insert("/items", 0, content.Item{Entry: content.Entry[content.Item]{ID: id}})
		}
		for _, id := range []content.ID[content.Flag]{"a", "b"} {
			c.Insert("/flags", 0, content.Flag{Entry: content.Entry[content.Flag]{ID: id}})
		}
		build(c)
	})
}

// Event is an event in the first row, named after its column, as in "at2".
func Event(trigger content.EventTrigger, x int, steps ...content.Step) content.Event {
	return content.Event{
		Entry:   content.Entry[content.Event]{ID: content.ID[content.Event]("at" + strconv.Itoa(x))},
		Trigger: trigger, At: content.PositionOf(image.Pt(x, 0)), Sprite: "villager", Steps: steps,
	}
}

// Say is a step of narration.
func Say(words string) content.Step {
	return content.Step{Say: &content.SayStep{Speech: content.Speech{Text: locale.Plain(words)}}}
}

// Ask is a choice whose answers are "Answer 1" and so on, with a step each.
func Ask(words string, steps ...content.Step) content.Step {
	choice := &content.ChoiceStep{Speech: content.Speech{Text: locale.Plain(words)}}
	for i, step := range steps {
		text := locale.Plain("Answer " + strconv.Itoa(i+1))
		choice.Answers = append(choice.Answers, content.Answer{Text: text, Steps: []content.Step{step}})
	}
	return content.Step{Choice: choice}
}

// Raise is a step that turns a flag on.
func Raise(flag content.ID[content.Flag]) content.Step {
	return content.Step{SetFlag: &content.FlagStep{Flag: flag, On: true}}
}

// Teleport is a step to a cell of a map's first row.
func Teleport(to content.ID[content.Map], x int) content.Step {
	return content.Step{Teleport: &content.TeleportStep{Map: to, To: &content.Position{X: x}}}
}

// Ending is a step that wins the game.
func Ending(title string) content.Step {
	return content.Step{Ending: &content.EndingStep{Title: locale.Plain(title), Won: true}}
}
