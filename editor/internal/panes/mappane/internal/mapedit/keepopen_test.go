package mapedit_test

import (
	"image"
	"testing"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
)

func TestNoBulkChangeWallsUpTheStartAPortalOrAnArrival(t *testing.T) {
	m, pt, wall := cave(t), image.Pt, mapedit.Brush{Cell: content.CellWall}
	m.Events = content.List[content.Event]{
		{
			Entry: content.Entry[content.Event]{ID: "portal"}, Trigger: content.OnStep, At: content.Position{X: 1},
			Steps: []content.Step{{Teleport: &content.TeleportStep{Map: "cave", To: &content.Position{X: 3, Y: 2}}}},
		},
		{Entry: content.Entry[content.Event]{ID: "prize"}, Trigger: content.OnVictory, At: content.Position{X: 1, Y: 1}},
	}
	full := content.NewGrid(m.Cells.Size(), func(image.Point) content.Tile { return content.NewTile(0, 0, 0) })
	layer := &content.Layer{Entry: content.Entry[content.Layer]{ID: "rocks"}, Opacity: content.One,
		Tiles: content.Tiles{Grid: full}}
	m.Art = &content.Art{CellWidth: 16, CellHeight: 16, Order: content.RightDown, Layers: content.List[content.Layer]{layer}}
	p := projectOf(m)
	walls := mapedit.Clip{Cells: content.Cells{Grid: content.NewGrid(m.Cells.Size(),
		func(image.Point) content.Cell { return wall.Cell })}}
	moved := mapedit.Cells{Map: m}.Move(image.Rect(2, 0, 3, 2), pt(-1, 0))
	const spared = "#E##/EM##/###E @(0,1) bat(1,1)"
	for name, c := range map[string]struct {
		draft mapedit.Draft
		want  string
	}{
		"solid layer": {mapedit.Tiles{Project: p, Map: m, Layer: layer}.SetSolid(true), spared},
		"rectangle":   {mapedit.Paint(m, mapedit.Box(m.Cells.Bounds()), wall), spared},
		"paste":       {mapedit.Paste(m, walls, pt(0, 0)), spared},
		"move":        {moved, "EEEE/EMEE/##EE @(0,1) bat(1,1)"},
		"resize":      {mapedit.Resize(m, image.Rect(0, 0, 3, 2)), "EE#/EME @(0,1) bat(1,1)"},
		"one cell":    {mapedit.Paint(m, mapedit.Line(pt(1, 0), pt(1, 0)), wall), "E##E/EM#E/##EE @(0,1) bat(1,1)"},
	} {
		change := p.Change()
		c.draft.Apply(change)
		after, _, err := change.Result()
		if err != nil {
			t.Fatal(name, err)
		}
		if got, shown := describe(after.Maps[0]), describe(c.draft.KeepingOpen(p).Map); got != c.want || shown != c.want {
			t.Errorf("%s: got %s after a preview of %s, want %s", name, got, shown, c.want)
		}
	}
}
