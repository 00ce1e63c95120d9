package bossview

import (
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
)

// drawHandles offers the handles of what the author has selected, over an outline of what they measure.
func (v *view) drawHandles(c *draw.Canvas) {
	selected, fight := c.Selected(), v.game.Fight()
	if selected == "" {
		return
	}
	boss := content.BossPath(fight.Boss.ID)
	if content.MapPath(fight.Arena.ID).Overlaps(selected) || boss.Contains(selected) && !boss.Join("phases").Contains(selected) {
		c.StartHandle(fight.Arena, content.ArenaCell)
		c.CellHandles(fight.Arena, content.ArenaCell, content.CellSpawn)
		c.CellHandles(fight.Arena, content.ArenaCell, content.CellBoss)
	}
	handles := v.game.Handles(selected)
	if b := handles.StandIn; b != nil {
		r := v.frame(b, b.Sprite, bossLarger)
		c.Sprite(b.Sprite, r, draw.Ghostly())
		c.Source(r, b.Path)
	}
	for _, region := range handles.Regions {
		outlineRegion(c, region, draw.Cyan.Fade(0.45))
	}
	for _, line := range handles.Lines {
		for i := 1; i < len(line); i++ {
			c.Line(point(line[i-1]), point(line[i]), 2, draw.Cyan.Fade(0.6))
		}
	}
	for _, h := range handles.Places {
		c.Handle(draw.Handle{
			Path: h.Path, Label: h.Label, Opens: h.Opens, At: point(h.At), Minor: h.Adds,
			Move: func(change *content.Change, to draw.Point) bool {
				h.Move(change, vec(to))
				return true
			},
		})
	}
	for _, h := range handles.List {
		c.NumberHandle(h.Path, point(h.From), point(h.At), func(to draw.Point) float64 { return h.Measure(vec(to)) })
	}
}

// sourceRegion says which content a region came from.
func sourceRegion(c *draw.Canvas, s plane.Shape, path content.Path) {
	if c.Probe != nil {
		var b border
		c.SourceRegion(plane.AppendOutline(b[:0], s, cornerSteps), path)
	}
}
