package merge_test

import (
	"image"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/merge"
	"playbench/runtime/locale"
)

func addQuest(y int) edit {
	return func(c *content.Change) {
		counter, giver := c.NewFetchQuest(image.Pt(1, y))
		c.AddEvent("classic", giver)
		c.AddEvent("classic", content.NewHerb(image.Pt(2, y), counter))
	}
}

func TestTwoReadyMadeQuestsKeepTheirOwnFlagsCountersAndTexts(t *testing.T) {
	base := content.Starter()
	result, err := merge.Merge(base, edited(base, addQuest(1)), edited(base, addQuest(2)))
	if err != nil {
		t.Fatal(err)
	}
	p := result.Project
	if len(result.Clashes) > 0 || len(p.Flags) != 4 || len(p.Variables) != 2 || len(p.Quests) != 2 {
		t.Fatalf("%d clashes, %d flags, %d variables, %d quests",
			len(result.Clashes), len(p.Flags), len(p.Variables), len(p.Quests))
	}
	m := p.Maps.Find("classic")
	for y := 1; y <= 2; y++ {
		asks := m.EventsAt(image.Pt(1, y))[0].Steps[0].If.Else[0].If
		counted := m.EventsAt(image.Pt(2, y))[0].Steps[0].Variable.Variable
		said := asks.Else[0].Say.Text.In(locale.English)
		if asks.Variable != counted || !strings.Contains(said, "{"+string(counted)+"}") {
			t.Errorf("row %d counts %s, tests %s and says %q", y, counted, asks.Variable, said)
		}
	}
}

func TestTheSameReadyMadeQuestOnBothSidesIsOne(t *testing.T) {
	base := content.Starter()
	result, err := merge.Merge(base, edited(base, addQuest(1), set("/hero/hp", 7)), edited(base, addQuest(1), set("/hero/mp", 7)))
	if err != nil || len(result.Project.Flags) != 2 || len(result.Project.Variables) != 1 {
		t.Errorf("got %+v, %v", result.Project.Flags, err)
	}
}
