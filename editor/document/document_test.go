package document

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

func encoded(t rapid.TB, p *content.Project) []byte {
	data, err := p.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func gold(amount int) func(*content.Change) {
	return func(c *content.Change) { c.Set("/hero/gold", amount) }
}

func TestAnyEditsUndoneGiveBackTheSameBytes(t *testing.T) {
	starter := content.Starter()
	first := encoded(t, starter)
	rapid.Check(t, func(t *rapid.T) {
		doc, mirror := New(starter), starter
		doc.Subscribe(func(event Event) {
			var err error
			mirror, err = mirror.Apply(event.Edits...)
			must(t, err)
		})
		for range rapid.IntRange(1, 40).Draw(t, "steps") {
			switch action := rapid.SampledFrom([]string{"", "drag", "drag", "undo", "redo"}).Draw(t, "action"); action {
			case "undo":
				must(t, doc.Undo())
			case "redo":
				must(t, doc.Redo())
			default:
				before := doc.Project()
				err := doc.DoMerged(action, locale.Message{}, func(c *content.Change) { contenttest.RandomEdit(t, c) })
				if err != nil && doc.Project() != before {
					t.Fatal("a refused edit changed the project")
				}
			}
		}
		last, steps := encoded(t, doc.Project()), len(doc.history.done)
		if reopened, err := content.Decode(last); err != nil || !bytes.Equal(encoded(t, reopened), last) {
			t.Fatalf("the edited project does not open as it was saved: %v", err)
		}
		doc.Project().Check()
		for range steps {
			must(t, doc.Undo())
		}
		if !bytes.Equal(encoded(t, doc.Project()), first) {
			t.Fatal("undoing everything gave other bytes")
		}
		for range steps {
			must(t, doc.Redo())
		}
		if !bytes.Equal(encoded(t, doc.Project()), last) || !bytes.Equal(encoded(t, mirror), last) {
			t.Fatal("redoing everything, or following the events, gave other bytes")
		}
	})
	if !bytes.Equal(encoded(t, starter), first) {
		t.Error("editing changed the project that it started from")
	}
}

func TestABurstOfTypingIsOneStep(t *testing.T) {
	doc := New(content.Starter())
	for _, amount := range []int{1, 12, 123} {
		must(t, doc.DoTyped("/hero/gold", locale.Message{}, gold(amount)))
	}
	doc.Seal()
	must(t, doc.DoTyped("/hero/gold", locale.Message{}, gold(7)))
	for _, want := range []int{123, 0} {
		if must(t, doc.Undo()); doc.Project().Hero.Gold != want {
			t.Errorf("got %d gold, want %d", doc.Project().Hero.Gold, want)
		}
	}
}

func TestADragBackToWhereItBeganLeavesNoStep(t *testing.T) {
	doc := New(content.Starter())
	for _, amount := range []int{5, 9, 0} {
		must(t, doc.DoMerged("drag", locale.Message{}, gold(amount)))
	}
	if _, possible := doc.UndoLabel(); possible {
		t.Error("there is a step to undo")
	}
}

func TestTheEditThatWouldMakeTheBundleTooLargeIsRefused(t *testing.T) {
	doc, long := New(content.Starter()), locale.Plain(strings.Repeat("a", content.MaxBundleBytes/2))
	must(t, doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/title", long) }))
	err := doc.Do(locale.Message{}, func(c *content.Change) { c.Set("/hero/name", long) })
	if err == nil || !strings.Contains(err.Error(), "64 MiB") || doc.Project().Hero.Name.In(locale.English) != "Hero" {
		t.Errorf("got %v", err)
	}
}

func TestAChangeOutsideTheProjectIsUndoneInItsTurnAndLeavesTheRevision(t *testing.T) {
	doc, mark := New(content.Starter()), 0
	override := func(gesture string, to int) {
		from := mark
		mark = to
		doc.Record(gesture, locale.Message{}, Outside{Undo: func() { mark = from }, Redo: func() { mark = to }})
	}
	must(t, doc.Do(locale.Message{}, gold(7)))
	edited, revision := doc.Project(), doc.history.revision()
	override("typing", 1)
	override("typing", 12)
	override("", 30)
	for i, step := range []struct {
		take func() error
		want int
	}{{doc.Undo, 12}, {doc.Undo, 0}, {doc.Redo, 12}} {
		if must(t, step.take()); mark != step.want || doc.Project() != edited || doc.history.revision() != revision {
			t.Errorf("after step %d the mark is %d, at revision %d", i, mark, doc.history.revision())
		}
	}
	doc.ForgetOutside()
	must(t, doc.Redo())
	if must(t, doc.Undo()); mark != 12 || doc.Project().Hero.Gold == 7 {
		t.Errorf("the mark is %d, and the gold %d", mark, doc.Project().Hero.Gold)
	}
}
