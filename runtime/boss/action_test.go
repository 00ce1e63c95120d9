package boss_test

import (
	"slices"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/content"
)

func TestEveryKindOfActionWarnsActsAndIsDrawn(t *testing.T) {
	for _, field := range content.TypeOf[content.Action]().Fields {
		// The others show only in what they move or play, and have tests of their own.
		if !field.OneOf || slices.Contains([]string{"group", "play", "speedChange", "steer", "curve", "drift"}, field.Name) {
			continue
		}
		t.Run(field.Name, func(t *testing.T) {
			values := fields{"windUp": "0.5"}
			if field.Type.Field("unit") != nil {
				values["actions/0/"+field.Name+"/unit"] = `"drone"`
			}
			r := dummy(t, 10, casts(field.Name, values)).playTo(first+1, passive)
			equal(t, "warnings", len(r.Warnings), 1)

			fight := r.Fight()
			diagram := boss.SkillDiagram(fight.Project, fight.Boss, theSkill, "")
			equal(t, "more than the two bodies is drawn", len(diagram.Marks) > 2, true)

			r.playTo(first+180, passive)
			hurts := field.Type.Field("hit") != nil
			equal(t, "the hero is hurt", r.Summary().Taken > 0 && len(r.events(boss.EventDamage, "skill")) > 0, hurts)
		})
	}
}
