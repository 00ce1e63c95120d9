package draw_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

func newCanvas() *draw.Canvas { return draw.NewCanvas(locale.New(locale.English)) }

func TestKoreanWrapsBetweenWords(t *testing.T) {
	var style draw.TextStyle
	got := style.Wrap("야생 몬스터가 나타났다!\n싸우자", style.Width("야생 몬스터가 나타"))
	if want := []string{"야생 몬스터가", "나타났다!", "싸우자"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrappingKeepsEveryLetterAndFitsTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var style draw.TextStyle
		text := rapid.StringOf(rapid.SampledFrom([]rune("im한글 \n"))).Draw(t, "text")
		width := rapid.Float64Range(-5, 200).Draw(t, "width")
		lines := style.Wrap(text, width)
		for _, line := range lines {
			if style.Width(line) > width+0.5 && len([]rune(line)) > 1 {
				t.Fatalf("%q is too wide", line)
			}
		}
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestALongLabelIsCutToItsBox(t *testing.T) {
	c := newCanvas()
	c.Label(strings.Repeat("용", 1000), draw.R(0, 0, 100, 30), draw.TextStyle{})
	if got := c.Texts()[0]; !strings.HasSuffix(got, "용…") || (draw.TextStyle{}).Width(got) > 100 {
		t.Errorf("got %q", got)
	}
}

func TestCanvasesAreEqualOnlyIfTheyLookAlike(t *testing.T) {
	scene := func(radius float64, frame int) *draw.Canvas {
		c := newCanvas()
		c.Disc(draw.Pt(5, 5), radius, draw.Red)
		c.Sprite("hero", draw.R(0, 0, 32, 32), draw.SpriteStyle{Frame: frame})
		return c
	}
	if !scene(9, 0).Equal(scene(9, 0)) || scene(9, 0).Equal(scene(9.1, 0)) || scene(9, 0).Equal(scene(9, 1)) {
		t.Error("Equal does not follow the radius and the frame")
	}
}

func TestAMenuWorksByKeyboardAndByMouse(t *testing.T) {
	var buttons []draw.Button
	got := -1
	for i, cell := range draw.R(0, 0, 400, 100).Grid(5, 2, 4) {
		buttons = append(buttons, draw.Button{Rect: cell, Choose: func() { got = i }})
	}
	var menu draw.Menu
	for _, move := range []struct {
		key  wire.Key
		want int
	}{{wire.KeyRight, 1}, {wire.KeyS, 3}, {wire.KeyRight, 2}, {wire.PadDown, 4}, {wire.KeyDown, 0}, {wire.KeyUp, 4}} {
		if chosen := menu.Update(input.Tap(move.key), buttons); chosen || menu.Selected != move.want {
			t.Fatalf("%s selected %d, want %d", move.key, menu.Selected, move.want)
		}
	}
	if ok := menu.Update(input.Tap(wire.KeyEnter), buttons[:3]); !ok || got != 2 {
		t.Errorf("Enter in a menu that has shrunk chose %d, %t; want the last", got, ok)
	}
	if ok := menu.Update(input.Click(300, 10), buttons); !ok || got != 1 {
		t.Errorf("a click chose %d, %t; want 1", got, ok)
	}
	if ok := menu.Update(input.Click(300, 90), buttons); ok {
		t.Error("a click beside the buttons chose one")
	}
}

func TestAFloaterRisesAndGoes(t *testing.T) {
	var floaters draw.Floaters
	height := func() float64 {
		c := newCanvas()
		c.Floaters(&floaters)
		at, _ := c.Locate("-12")
		return at.Y
	}
	floaters.Add("-12", draw.Pt(100, 100), draw.TextStyle{})
	before := height()
	floaters.Tick()
	if after := height(); after >= before || after == 0 {
		t.Errorf("went from %v to %v, want it higher", before, after)
	}
	for range 60 {
		floaters.Tick()
	}
	if height() != 0 {
		t.Error("it is still there after a second")
	}
}

func TestOnlyTheNewestFloatersOfAPileStay(t *testing.T) {
	var floaters draw.Floaters
	floaters.Add("apart", draw.Pt(300, 100), draw.TextStyle{})
	for text := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9") {
		floaters.Add(text, draw.Pt(100, 100), draw.TextStyle{})
	}
	c := newCanvas()
	if c.Floaters(&floaters); strings.Join(c.Texts(), " ") != "apart 4 5 6 7 8 9" {
		t.Errorf("got %v", c.Texts())
	}
}
