package rpg_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

func TestWhatWouldDoNothingIsRefusedAndChangesNothing(t *testing.T) {
	p := with(t, onMap(t, starter(), "ES", "ME"), "/hero/gold", 5000)
	antidote := with(t, p, "/items/hp-potion/effects", []content.Effect{}, "/items/hp-potion/cures", true)
	sword := with(t, p, "/items/full-hp/equipment", content.Equipment{Slot: content.SlotWeapon, Attack: 5})
	for name, test := range map[string]struct {
		project      *content.Project
		before, word string
	}{
		"a potion at full HP":        {p, "", "use:hp-potion"},
		"one at full MP in a battle": {p, "down", "use:mp-potion"},
		"a cure with no poison":      {antidote, "down basic", "use:hp-potion"},
		"a refill at full HP":        {p, "right", "buy:full-hp"},
		"the same sword again":       {sword, "right buy:full-hp", "buy:full-hp"},
	} {
		g := played(t, test.project, test.before)
		before := g.Checksum()
		events := step(t, g, g.ParseWord(test.word))
		if len(events) != 1 || events[0].Kind != rpg.NoEffect || g.Checksum() != before {
			t.Errorf("%s: got %+v", name, events)
		}
	}
	equal(t, "potions left after a wound", played(t, p, "down basic use:hp-potion").Count("hp-potion"), 0)
}

func TestAProjectOfFormat1StillWastesItems(t *testing.T) {
	g := played(t, with(t, onMap(t, starter(), "ES"), "/hero/gold", 500).Migrated(1), "use:hp-potion right buy:full-hp")
	equal(t, "potions and gold", [2]int{g.Count("hp-potion"), g.Hero().Gold}, [2]int{0, 0})
}
