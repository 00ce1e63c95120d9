package chart

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"playbench/widgets/widgettest"
)

func plots(a, b float64) map[string]Plot {
	series := []Values{{Name: "승리", Values: []float64{a, 7, 3}}, {Name: "Lost", Values: []float64{2, b, 0}}}
	return map[string]Plot{
		"lines": Lines{X: Axis{Title: "Distance"}, YMarks: []Mark{{At: 5, Label: "target"}}, Series: []Line{
			{Name: "체력", Points: []Point{{X: 0, Y: a}, {X: 1, Y: 7, Low: 6, High: 9}, {X: 2, Y: 8, Low: 5, High: 9}}},
			{Name: "Attack", Points: []Point{{X: 0, Y: 1}, {X: 1, Y: b}, {X: 2, Y: 3}}},
		}},
		"bars":      Bars{Names: []string{"슬라임", "Bat", "Ogre"}, Series: series},
		"histogram": Histogram{Start: 10, Width: 5, Series: series},
		"estimates": Estimates{Rows: []Estimate{
			{Name: "Now", Value: a, High: a + 1}, {Name: "Pinned", Value: b, Low: 3, High: 6},
		}},
		"matrix": Matrix{Columns: 2, Rows: 2, RowNames: []string{"a", "b"}, ColumnNames: []string{"a", "b"},
			Cells: []Cell{{Column: 1, Value: a, Name: "a beats b"}, {Row: 1, Value: b, Name: "b beats a"}}},
	}
}

func TestHoverTellsAndClickNamesASpot(t *testing.T) {
	for name, want := range map[string]struct {
		spot Spot
		tip  string
	}{
		"lines":     {Spot{Index: 1}, "Distance: 1 체력: 7 (6 – 9) Attack: 4.5"},
		"bars":      {Spot{Series: 1, Index: 1}, "Bat Lost: 4.5"},
		"histogram": {Spot{Series: 1, Index: 1}, "15 – 20 Lost: 4.5"},
		"estimates": {Spot{Index: 1}, "Pinned: 4.5 (3 – 6)"},
		"matrix":    {Spot{Index: 1}, "b beats a: 4.5"},
	} {
		t.Run(name, func(t *testing.T) {
			test.NewTempApp(t)
			c, tapped := New(100), Spot{Series: -1}
			c.OnTapped, c.TapHint = func(spot Spot) { tapped = spot }, "Click to watch"
			c.Set(Figure{Title: name, Plot: plots(2, 4.5)[name]})
			w := test.NewTempWindow(t, c)
			w.SetPadded(false)
			w.Resize(fyne.NewSize(400, 240))
			at, _ := c.Locate(want.spot)
			test.MoveMouse(w.Canvas(), at)
			if got := widgettest.Text(c); got != want.tip+" Click to watch" {
				t.Errorf("the tip is %q, want %q", got, want.tip)
			}
			test.TapCanvas(w.Canvas(), at)
			if tapped != want.spot {
				t.Errorf("tapped %v, want %v", tapped, want.spot)
			}
			c.MouseOut()
			if widgettest.Text(c) != "" {
				t.Error("the tip outstays the mouse")
			}
		})
	}
}

func TestAnyValuesDrawAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.SampledFrom([]float64{0, 1e-9, 0.5, 7, 1e12})
		size := image.Pt(rapid.IntRange(0, 160).Draw(t, "w"), rapid.IntRange(0, 120).Draw(t, "h"))
		for name, plot := range plots(value.Draw(t, "a"), value.Draw(t, "b")) {
			got := newDrawing().render(Figure{Title: strings.Repeat(name, 9), Plot: plot}, size, 1, dark)
			if got.Rect.Max != size {
				t.Fatalf("%s is %v", name, got.Rect)
			}
		}
	})
}

func TestAPNGShowsTheValues(t *testing.T) {
	var small, large bytes.Buffer
	for value, file := range map[float64]*bytes.Buffer{1: &small, 6: &large} {
		if err := (Figure{Plot: plots(value, 1)["bars"]}).WritePNG(file); err != nil {
			t.Fatal(err)
		}
	}
	covered := func(file *bytes.Buffer) (pixels int) {
		picture, err := png.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		hue := light.series(0)
		return bytes.Count(picture.(*image.RGBA).Pix, []byte{hue.R, hue.G, hue.B})
	}
	if a, b := covered(&small), covered(&large); a == 0 || b*11 < a*15 {
		t.Errorf("bars that total 11 and 16 cover %d and %d pixels", a, b)
	}
}

func TestNumbersKeepTheDecimalsThatMatter(t *testing.T) {
	for value, want := range map[float64]string{
		0: "0", -0.0001: "0", 0.125: "0.125", 2.5: "2.5", 10: "10", 33.333: "33.3", 1200.4: "1200",
	} {
		if got := Number(value); got != want {
			t.Errorf("%v is written %q, want %q", value, got, want)
		}
	}
}

func TestBarsLeaveRoomForTheWidestValueAndSkipAMissingOne(t *testing.T) {
	const width, height = 300, 120
	d, rightmost := newDrawing(), 0
	plot := Bars{Names: []string{"a", "b", "c"}, Series: []Values{{Values: []float64{1, 0.999, math.NaN()}}}}
	picture := d.render(Figure{Plot: plot}, image.Pt(width, height), 1, dark)
	for at := range width * height {
		if picture.At(at%width, at/width) != picture.At(0, 0) {
			rightmost = max(rightmost, at%width)
		}
	}
	if rightmost >= width-2 || len(d.regions) != 2 {
		t.Errorf("%d bars reach to %d", len(d.regions), rightmost)
	}
}
