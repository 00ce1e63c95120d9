package content_test

import (
	"testing"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

func TestEveryKindOfStepHasItsLineAndLeadsIntoItsListsOfSteps(t *testing.T) {
	for _, kind := range content.TypeOf[content.Step]().Fields {
		var at content.Path
		p := story.Story("EE", "EE", func(c *content.Change) {
			at = c.Add(c.AddEvent("classic", story.Event(content.OnStep, 1)).Join("steps"))
			c.Include(at.Join(kind.Name))
		})
		n, _ := p.At(at)
		step, _ := content.As[content.Step](n)
		line := step.Line(locale.English, nil)
		if !p.HasSprite(line.Sprite) || line.Sprite != content.StepSprite(kind) {
			t.Errorf("%s has the picture %q: is it listed in Step.kind?", kind.Name, line.Sprite)
		}
		if !locale.New(locale.English).Has(line.Words.ID) {
			t.Errorf("%s: the catalogue lacks %s", kind.Name, line.Words.ID)
		}
		for i := 0; step.BranchPath(at, i) != at; i++ {
			edited := story.Edited(p, func(c *content.Change) { c.Add(step.BranchPath(at, i)) })
			if filled, _ := content.Get[content.Step](edited, at); len(filled.Branch(i)) != 1 {
				t.Errorf("%s is not branch %d of its step", step.BranchPath(at, i), i)
			}
		}
	}
}
