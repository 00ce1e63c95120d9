package content_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestAnotherKindKeepsWhatTheKindsShare(t *testing.T) {
	var action, step content.Path
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		action = c.Add(content.BossHeroPath.Join("skills", string(c.Project().BossHero.Skills[0].ID), "actions"))
		c.Set(action.Join("projectile", "color"), "#123456")
		c.Set(action.Join("projectile", "range"), content.Scalable{Value: 4000 * content.One, Scaled: true})
		c.Set(action.Join("projectile", "hit", "damage"), 77)
		c.Include(action.Join("projectile", "hit", "slow"))
		c.Include(action.Join("cone"))

		step = c.Add(c.Add("/sharedEvents").Join("steps"))
		c.Set(step.Join("say", "text"), "Well?")
		c.Include(step.Join("choice"))
	})
	a, _ := content.Get[content.Action](p, action)
	if a.Projectile != nil || a.Cone.Color != "#123456" || a.Cone.Hit.Damage.Value != 77*content.One || a.Cone.Hit.Slow == nil {
		t.Errorf("got %+v", a.Cone)
	}
	want := content.Scalable{Value: 2000 * content.One, Scaled: true}
	if a.Cone.Range != want || a.Cone.Speed.Value != 15*content.One {
		t.Errorf("got %+v, want the longest range and a cone's own speed", a.Cone)
	}
	if s, _ := content.Get[content.Step](p, step); s.Choice.Text.In(en) != "Well?" || len(s.Choice.Answers) != 2 {
		t.Errorf("got %+v", s.Choice)
	}
}
