package content_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestChoosingAShapeGivesAShotItsSizeAndAPictureLeavesIt(t *testing.T) {
	const sprite = "/bosses/exam-period/phases/BS120/skills/BS120/actions/0/projectile/sprite"
	for id, want := range map[content.SpriteID][2]int{"shot-needle": {20, 4}, "shot-crescent": {8, 20}, "paper": {8, 8}} {
		p := contenttest.Edited(content.Starter(), func(c *content.Change) { c.SetSprite(sprite, id) })
		shot := p.Bosses[0].Phases[0].Skills[0].Actions[0].Projectile
		if got := [2]int{shot.Width.Value.Round(), shot.Height.Value.Round()}; shot.Sprite != id || got != want {
			t.Errorf("%s is %v, want %v", shot.Sprite, got, want)
		}
	}
}
