package merge_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/content/merge"
)

type tiles = content.Grid[content.Tile]

// resize has the first map cover a rectangle of its cells, as the map pane does.
func resize(area image.Rectangle) edit {
	return func(c *content.Change) {
		m := *c.Project().Maps[0]
		carry := func(cell image.Point) image.Point { return content.NearestCell(area, cell).Sub(area.Min) }
		m.Cells.Grid, m.Start = m.Cells.Crop(area), content.PositionOf(carry(m.Start.Point()))
		var objects content.Objects
		for _, o := range m.Objects {
			if o.Point().In(area) {
				moved := *o
				moved.X, moved.Y = o.X-area.Min.X, o.Y-area.Min.Y
				objects = append(objects, &moved)
			}
		}
		events := slices.DeleteFunc(slices.Clone(m.Events), func(e *content.Event) bool { return !e.At.Point().In(area) })
		m.Objects, m.Events = objects, content.MovedEvents(events, carry)
		m.Regions = content.CroppedRegions(m.Regions, area)
		if m.Art != nil {
			m.Art = new(*m.Art)
			m.Art.Layers = slices.Clone(m.Art.Layers)
			for i, layer := range m.Art.Layers {
				m.Art.Layers[i] = layer.Redrawn(func(g tiles) tiles { return g.Crop(area) })
			}
		}
		c.Set(content.MapPath(m.ID), m)
		c.MoveArrivals(m.ID, carry)
	}
}

func TestAResizeFromAnyEdgeMovesTheOtherSidesWorkWithIt(t *testing.T) {
	plain, decorated := story(), contenttest.Decorate(story(), "classic")
	work := func(c *content.Change) {
		all(paint(3, 3, "#M"), place("bat", 4, 3), set("/maps/classic/events/elder/at/y", 4))(c)
		c.AddEvent("classic", content.NewChest(image.Pt(4, 2), "hp-potion", 1))
		c.AddEvent("exam-hall", content.NewPortal(image.Pt(2, 2), "classic", &content.Position{X: 3, Y: 4}))
		region := c.Add("/maps/classic/regions").Join("tiles")
		c.PaintTiles(region, image.Pt(3, 3), content.NewGrid(image.Pt(1, 2), func(image.Point) content.Tile {
			return content.NewTile(0, 0, 0)
		}))
		c.Set("/maps/classic/events/elder/route", []content.Position{{X: 4, Y: 4}, {X: 2, Y: 4}})
		if c.Project().Maps[0].Art != nil {
			blank := content.NewGrid[content.Tile](image.Pt(2, 2), nil)
			c.PaintTiles("/maps/classic/art/layers/layer-1/tiles", image.Pt(3, 2), blank)
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		base := rapid.SampledFrom([]*content.Project{plain, decorated}).Draw(r, "base")
		near, far := rapid.IntRange(-4, 2), rapid.IntRange(5, 12)
		area := image.Rect(near.Draw(r, "left"), near.Draw(r, "top"), far.Draw(r, "right"), far.Draw(r, "bottom"))
		resized, worked := edited(base, resize(area)), edited(base, work)
		for _, sides := range [][2]*content.Project{{resized, worked}, {worked, resized}} {
			got, _ := merged(r, base, sides[0], sides[1])
			wantSame(r, got, edited(worked, resize(area)))
		}
	})
}

func TestAnEmptyMapsResizeIsToldFromItsStart(t *testing.T) {
	empty := content.Cells{Grid: content.NewGrid[content.Cell](image.Pt(8, 8), nil)}
	base := edited(content.Starter(), set("/maps/classic/cells", empty))
	grow := resize(image.Rect(-3, -1, 9, 8))
	got, _ := merged(t, base, edited(base, grow), edited(base, paint(2, 2, "#")))
	wantSame(t, got, edited(base, paint(2, 2, "#"), grow))
}

func TestBothSidesMayResize(t *testing.T) {
	base := story()
	ours := edited(base, resize(image.Rect(-2, 0, 8, 8)), paint(0, 0, "#"))
	theirs := edited(base, resize(image.Rect(0, -1, 8, 10)), paint(0, 0, "S"))
	got, _ := merged(t, base, ours, theirs)
	wantSame(t, got, edited(base, resize(image.Rect(-2, -1, 8, 10)), paint(0, 1, "#"), paint(2, 0, "S")))
}

func TestACutThroughTheOtherSidesWorkIsAClash(t *testing.T) {
	base, cut := story(), resize(image.Rect(0, 3, 8, 8))
	work := all(paint(5, 0, "#"), paint(5, 5, "#"))
	got, clashes := merged(t, base, edited(base, cut), edited(base, work))
	if want := []string{"Classic › Size: mine 8×5, theirs 8×8"}; !slices.Equal(lines(clashes), want) {
		t.Fatalf("got %q", lines(clashes))
	}
	wantSame(t, settled(t, got, true), edited(base, work, cut))
	wantSame(t, settled(t, got, false), edited(base, work, set("/maps/classic/start/y", 3)))
}

func TestAResizeIsOneChangeAndCanBeTakenBackAlone(t *testing.T) {
	base := story()
	now := edited(base, resize(image.Rect(-2, 0, 3, 8)), paint(3, 3, "#"))
	changes := merge.Diff(base, now)
	if len(changes) != 2 || lines(changes)[0] != "Classic: Size 8×8 → 5×8" {
		t.Fatalf("got %q", lines(changes))
	}
	if id, cells := changes[1].Cells(); id != "classic" || !slices.Equal(cells, []image.Rectangle{image.Rect(3, 3, 4, 4)}) {
		t.Errorf("the marks are %v on %s", cells, id)
	}
	arrival := set("/maps/exam-hall/events/portal/steps/0/teleport/to/x", 2)
	wantSame(t, edited(now, changes[0].TakeOther), edited(base, paint(1, 3, "#"), arrival))
}
