package app

import (
	"image"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
	"playbench/runtime/mode"
	"playbench/runtime/rpg/rpgmode"
)

// layeredProject saves a project whose first map, or first boss's arena, is
// as large as it can be and has four layers.
func layeredProject(b *testing.B, large content.MapUse) string {
	b.Helper()
	p := contenttest.Largest()
	id := p.Defaults.Map
	p.Rules.Fog = false
	if large == content.MapForBoss {
		p = content.Starter()
		id = p.Bosses[0].Arena
		arena := p.Maps.Find(id)
		arena.Cells.Grid = arena.Cells.Crop(image.Rect(0, 0, content.MaxArenaSide, content.MaxArenaSide))
	}
	path := filepath.Join(b.TempDir(), "layered"+content.Extension)
	if _, err := disk.WriteProject(path, contenttest.Decorate(p, id)); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkFourLayers is the window's figures on a map of 1024×1024 with four layers.
func BenchmarkFourLayers(b *testing.B) {
	b.Run("launch", func(b *testing.B) { report(b, 1, "launch", layeredProject(b, content.MapForRPG)) })
	b.Run("paint", func(b *testing.B) { report(b, 1, "tiles", layeredProject(b, content.MapForRPG)) })
	b.Run("walk", func(b *testing.B) { report(b, 1, "walk", layeredProject(b, content.MapForRPG)) })
	b.Run("boss-256x256", func(b *testing.B) { report(b, 1, "fight", layeredProject(b, content.MapForBoss), "--play", "boss") })
}

func paintTiles(p *probe) {
	p.timeEdits(func(c *content.Change, i int) {
		tile := content.NewGrid(image.Pt(1, 1), func(image.Point) content.Tile { return content.NewTile(0, 6+i%2, 0) })
		c.PaintTiles(content.LayerPath(c.Project().Defaults.Map, "layer-3").Join("tiles"), image.Point{}, tile)
	})
}

// walk has a bot keep the RPG's camera moving.
func walk(p *probe) {
	fyne.DoAndWait(func() {
		setup := p.Env().Play.Setup()
		setup = mode.Changed(setup, func(s *rpgmode.Setup) { s.Bot = mode.Novice })
		p.Env().Play.Start(setup)
	})
	p.awaitPaint()
	countFrames(p)
}
