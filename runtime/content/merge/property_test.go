package merge_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/content/merge"
)

// bases draws from the examples. An element is added to each of their empty lists, so that every type is met.
func bases(t *testing.T) *rapid.Generator[*content.Project] {
	projects := []*content.Project{contenttest.Decorate(story(), "classic")}
	for _, id := range examples.All() {
		p, err := content.Example(id)
		if err != nil {
			t.Fatal(err)
		}
		root, _ := p.At(content.Root)
		for list := range root.Children() {
			if list.Type.Kind == content.KindList && list.Len() == 0 {
				p = edited(p, func(c *content.Change) { c.Add(list.Path()) })
			}
		}
		projects = append(projects, p)
	}
	return rapid.Custom(func(r *rapid.T) *content.Project { return projects[rapid.IntRange(0, len(projects)-1).Draw(r, "base")] })
}

// randomly makes some edits of any kind, drawn from the types, and leaves out those that allow does not.
func randomly(r *rapid.T, p *content.Project, allow func(content.Edit) bool) (*content.Project, []content.Edit) {
	var made []content.Edit
	for range rapid.IntRange(1, 25).Draw(r, "edits") {
		c := p.Change()
		contenttest.RandomEdit(r, c)
		next, edits, err := c.Result()
		if err == nil && !slices.ContainsFunc(edits, func(e content.Edit) bool { return !allow(e) }) {
			p, made = next, append(made, edits...)
		}
	}
	return p, made
}

func anyEdit(content.Edit) bool { return true }

func TestAnyMergeOpensAndCanBeSettledEitherWay(t *testing.T) {
	draw := bases(t)
	rapid.Check(t, func(r *rapid.T) {
		base := draw.Draw(r, "base")
		ours, _ := randomly(r, base, anyEdit)
		theirs, _ := randomly(r, base, anyEdit)
		if rapid.IntRange(0, 9).Draw(r, "no base") == 9 {
			base = nil
		}
		got, clashes := merged(r, base, ours, theirs)
		swapped, swappedClashes := merged(r, base, theirs, ours)
		if len(clashes) == 0 || len(swappedClashes) == 0 {
			wantSame(r, got, swapped)
		}
		if slices.Contains(lines(clashes), "") {
			r.Fatalf("a clash has no words")
		}
		settled(r, got, true)
		settled(r, got, false)
	})
}

func TestEditsCrowdedIntoOneListLoseNeitherSide(t *testing.T) {
	draw := bases(t)
	rapid.Check(t, func(r *rapid.T) {
		base := draw.Draw(r, "base")
		crowded := content.Root.Join(rapid.SampledFrom(content.TypeOf[content.Project]().Fields[1:]).Draw(r, "field").Name)
		sides := [2]*content.Project{base, base}
		for i := range 40 {
			sides[i%2], _ = randomly(r, sides[i%2], func(e content.Edit) bool { return crowded.Contains(e.Path) })
		}
		got, clashes := merged(r, base, sides[0], sides[1])
		swapped, _ := merged(r, base, sides[1], sides[0])
		r.Log(lines(clashes))
		wantSame(r, settled(r, got, true), settled(r, swapped, false))
		wantSame(r, settled(r, got, false), settled(r, swapped, true))
	})
}

func TestEditsToDifferentPlacesMergeAsIfMadeInTurn(t *testing.T) {
	draw := bases(t)
	rapid.Check(t, func(r *rapid.T) {
		base := draw.Draw(r, "base")
		// Ours only sets values, so that its paths hold whatever is done elsewhere. Theirs deletes nothing that ours might use.
		ours, ourEdits := randomly(r, base, func(e content.Edit) bool { return len(e.Old) > 0 && len(e.New) > 0 })
		theirs, theirEdits := randomly(r, base, func(e content.Edit) bool {
			n, _ := base.At(e.Path.Parent())
			place := e.Path
			if n == nil || n.Type.Kind == content.KindList && !n.Type.Element.IsEntry() {
				place = place.Head(2)
			}
			if _, isCell := place.Cell(); isCell || len(place.Segments()) > 4 {
				place = place.Head(3)
			}
			taken := slices.ContainsFunc(ourEdits, func(o content.Edit) bool { return o.Path.Overlaps(place) })
			return !taken && len(e.New) > 0
		})
		want, err := ours.Apply(theirEdits...)
		if err != nil {
			r.Fatal(err)
		}
		for _, sides := range [][2]*content.Project{{ours, theirs}, {theirs, ours}} {
			got, _ := merged(r, base, sides[0], sides[1])
			wantSame(r, got, want)
		}
	})
}

func TestAMergeWithAnUnchangedSideGivesTheOther(t *testing.T) {
	draw := bases(t)
	rapid.Check(t, func(r *rapid.T) {
		base := draw.Draw(r, "base")
		other, _ := randomly(r, base, func(e content.Edit) bool { return e.Path != "/title" })
		got, _ := merged(r, base, base, other)
		wantSame(r, got, other)
		got, _ = merged(r, base, other, base)
		wantSame(r, got, other)
		// One small change takes the merge the long way.
		retitle := set("/title", "Another title")
		got, _ = merged(r, base, edited(base, retitle), other)
		wantSame(r, got, edited(other, retitle))
	})
}

func TestTakingBackEachChangeInTurnLeadsToTheOlderVersion(t *testing.T) {
	draw := bases(t)
	rapid.Check(t, func(r *rapid.T) {
		older := draw.Draw(r, "base")
		p, _ := randomly(r, older, anyEdit)
		changes := merge.Diff(older, p)
		for left := 3*len(changes) + 3; len(changes) > 0; left-- {
			change := changes[rapid.IntRange(0, len(changes)-1).Draw(r, "change")]
			c := p.Change()
			change.TakeOther(c)
			change.Cells()
			next, edits, err := c.Result()
			if line := change.Words(english).Line; err != nil || len(edits) == 0 || left == 0 {
				r.Fatalf("%s is not taken back: %v", line, err)
			}
			p, changes = next, merge.Diff(older, next)
		}
		wantSame(r, p, older)
	})
}
