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
		branch := 0
		n.Walk(func(list *content.Node) bool {
			if list.Type.Element == n.Type {
				if got := step.BranchPath(at, branch); got != list.Path() {
					t.Errorf("branch %d of %s is at %s, want %s", branch, kind.Name, got, list.Path())
				}
				branch++
			}
			return true
		})
	}
}
