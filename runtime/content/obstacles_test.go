package content_test

import (
	"image"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

// river has water, tile 1, in the middle of a map of one row, and another layer with a tile over it.
func river(t *testing.T, above string, change func(*content.Layer)) (*content.Project, *content.Map) {
	t.Helper()
	p := contenttest.Decorate(content.Starter(), "classic")
	m := p.Maps[0]
	p.Pictures[0].Passages = content.Passages{}.
		With(content.PassageBlocked, 1).With(content.PassageBridge, 2).With(content.PassageOverhead, 3)
	m.Cells, _ = content.ParseCells("EEB#")
	m.Start, m.Objects, m.Art.Layers = content.Position{}, nil, m.Art.Layers[:2]
	m.Art.Layers[0].Tiles, _ = content.ParseTiles("0 1h 0 0")
	m.Art.Layers[1].Tiles, _ = content.ParseTiles(above)
	change(m.Art.Layers[1])
	return p, m
}

func TestTheUppermostTileThatBlocksOrBridgesDecides(t *testing.T) {
	under := func(*content.Layer) {}
	over, hidden := func(l *content.Layer) { l.Over = true }, func(l *content.Layer) { l.Hidden = true }
	for name, c := range map[string]struct {
		above  string
		change func(*content.Layer)
		want   string
	}{
		"water":                       {".*4", under, ".x.xx"},
		"a bridge, but not on a wall": {". 2 . 2", under, "...xx"},
		"lilies and a branch":         {"3 0 3 .", under, ".x.xx"},
		"a rock":                      {". . 1 .", under, ".xxxx"},
		"a layer over the cells":      {"1 2 1 .", over, ".x.xx"},
		"a hidden layer":              {"1 2 1 .", hidden, ".x.xx"},
	} {
		p, m := river(t, c.above, c.change)
		got := []byte(".....")
		for x := range got {
			if p.Obstacles(m).At(image.Pt(x, 0)) {
				got[x] = 'x'
			}
		}
		if string(got) != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestABossBeyondWaterIsOutOfReachUntilThereIsABridge(t *testing.T) {
	for above, want := range map[string]bool{".*4": false, ". 2 . .": true} {
		p, m := river(t, above, func(*content.Layer) {})
		if got := p.Reachable(m)(image.Pt(2, 0)); got != want || (len(p.Check()) == 0) != want {
			t.Errorf("%s: reachable is %v, with the problems %v", above, got, p.Check())
		}
	}
}

func TestPassagesAreSavedAndAnUnknownLetterIsRefused(t *testing.T) {
	p, _ := river(t, ".", func(*content.Layer) {})
	data, _ := p.Encode()
	if again, err := content.Decode(data); err != nil || again.Pictures[0].Passages != p.Pictures[0].Passages {
		t.Errorf("they were not read back: %v", err)
	}
	if _, err := content.Decode([]byte(strings.Replace(string(data), `".xo^"`, `".x?"`, 1))); err == nil {
		t.Error("a question mark was taken for a passage")
	}
}
