package mapedit_test

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
)

// cave has a bat at 1,1, and starts at 0,1.
func cave(t rapid.TB) *content.Map {
	t.Helper()
	cells, err := content.ParseCells("EE#E", "EM#E", "##EE")
	if err != nil {
		t.Fatal(err)
	}
	return &content.Map{
		Entry: content.Entry[content.Map]{ID: "cave"}, Use: content.MapForRPG,
		Start: content.Position{Y: 1}, Cells: cells, Objects: content.Objects{{X: 1, Y: 1, Monster: "bat"}},
	}
}

func projectOf(m *content.Map) *content.Project {
	p := *content.Starter()
	p.Maps = content.List[content.Map]{m}
	return &p
}

func describe(m *content.Map) string {
	words := []string{strings.Join(m.Cells.Rows(), "/"), fmt.Sprint("@", m.Start.Point())}
	for _, o := range m.Objects {
		words = append(words, fmt.Sprint(o.Monster, o.Shop, o.Point()))
	}
	return strings.Join(words, " ")
}

func TestWorkedExamples(t *testing.T) {
	m, pt := cave(t), image.Pt
	wall, shop := mapedit.Brush{Cell: content.CellWall}, mapedit.Brush{Cell: content.CellShop, Holds: "inn"}
	cells := mapedit.Cells{Map: m}
	moved := cells.Move(image.Rect(0, 1, 2, 2), mapedit.Within(m, image.Rect(0, 1, 2, 2), pt(9, -1)))
	for want, draft := range map[string]mapedit.Draft{
		"#E#E/E##E/##E# @(0,1)":                   mapedit.Paint(m, mapedit.Line(pt(0, 0), pt(3, 2)), wall),
		"###E/EM#E/###E @(0,1) bat(1,1)":          mapedit.Paint(m, mapedit.Outline(mapedit.Span(pt(2, 2), pt(0, 0))), wall),
		"EE#E/EEEE/#EEE @(0,1)":                   mapedit.Paint(m, mapedit.Box(image.Rect(1, 1, 9, 9)), mapedit.Brush{}),
		"EE##/EM##/#### @(0,1) bat(1,1)":          mapedit.Paint(m, cells.Region(pt(3, 0)), wall),
		"EE#E/ES#E/##EE @(0,1) inn(1,1)":          mapedit.Paint(m, cells.Region(pt(1, 1)), shop),
		"EEEE/EM#E/##EE @(2,0) bat(1,1)":          mapedit.PlaceStart(m, pt(2, 0)),
		"EEEM/EE#E/##EE @(2,0) bat(3,0)":          moved,
		"EE#E/EM#E/##EM @(0,1) bat(1,1) bat(3,2)": mapedit.Paste(m, mapedit.Copy(m, image.Rect(1, 1, 3, 3)), pt(3, 2)),
		"EEEE/EEE#/EEM# @(1,2) bat(2,2)":          mapedit.Resize(m, image.Rect(-1, -1, 3, 2)),
		"#E/EE/EE @(0,1)":                         mapedit.Resize(m, image.Rect(2, 0, 4, 3)),
	} {
		change := projectOf(m).Change()
		draft.Apply(change)
		if got := describe(change.Project().Maps[0]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatWouldPassALimitIsRefused(t *testing.T) {
	large := mapedit.Resize(cave(t), image.Rect(0, 0, 200, 200)).Map
	for want, draft := range map[string]mapedit.Draft{
		"10000": mapedit.Paint(large, mapedit.Box(large.Cells.Bounds()), mapedit.Brush{Cell: content.CellMonster, Holds: "bat"}),
		"1024":  mapedit.Resize(large, image.Rect(0, 0, 1025, 1)),
	} {
		change := projectOf(large).Change()
		draft.Apply(change)
		if _, _, err := change.Result(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want the limit of %s", err, want)
		}
	}
}

func anyDraft(t *rapid.T, m *content.Map) mapedit.Draft {
	point := func() image.Point {
		return image.Pt(rapid.IntRange(-3, 14).Draw(t, "x"), rapid.IntRange(-3, 14).Draw(t, "y"))
	}
	brush := mapedit.Brush{Cell: content.Cell(rapid.Uint8Max(6).Draw(t, "cell")),
		Holds: rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "holds")}
	span := mapedit.Span(point(), point())
	inside := span.Intersect(m.Cells.Bounds())
	switch operation := rapid.IntRange(0, 6).Draw(t, "operation"); {
	case operation == 0:
		return mapedit.Paint(m, mapedit.Line(point(), point()), brush)
	case operation == 1:
		return mapedit.Paint(m, mapedit.Cells{Map: m}.Region(point()), brush)
	case operation == 2:
		return mapedit.PlaceStart(m, point())
	case operation == 3:
		return mapedit.Resize(m, span)
	case operation == 4 && !inside.Empty():
		return mapedit.Paste(m, mapedit.Copy(m, inside), point())
	case operation == 5 && !inside.Empty():
		return mapedit.Cells{Map: m}.Move(inside, mapedit.Within(m, inside, point()))
	}
	return mapedit.Paint(m, mapedit.Box(span), brush)
}

func TestTheEditsGiveWhatThePreviewShowedAndUndoToTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		same := func(a, b *content.Map) {
			first, _ := json.Marshal(a)
			if second, err := json.Marshal(b); err != nil || !bytes.Equal(first, second) {
				t.Fatalf("got %s, want %s (%v)", first, second, err)
			}
		}
		change := projectOf(cave(t)).Change()
		for range 8 {
			draft := anyDraft(t, change.Project().Maps[0]).KeepingOpen(change.Project())
			draft.Apply(change)
			same(change.Project().Maps[0], draft.Map)
			for _, o := range draft.Map.Objects {
				if mapedit.BrushAt(draft.Map, o.Point()).Holds == "" {
					t.Fatalf("an object outlived its cell in %s", describe(draft.Map))
				}
			}
		}
		edited, edits, err := change.Result()
		if err == nil {
			edited, err = edited.Apply(content.Inverse(edits)...)
		}
		if err != nil {
			t.Fatal(err)
		}
		same(edited.Maps[0], cave(t))
	})
}
