package boss_test

import (
	"image"
	"testing"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestTilesThatBlockWallInAnArena(t *testing.T) {
	p := content.Starter()
	arena := p.Maps.Find(p.Bosses[0].Arena)
	contenttest.Decorate(p, arena.ID)
	arena.Art.Layers = arena.Art.Layers[:1]
	arena.Art.Layers[0].Tiles.Grid = content.NewGrid(arena.Cells.Size(), func(cell image.Point) content.Tile {
		if cell == arena.Start.Point() {
			return 0
		}
		return content.NewTile(0, 1, 0)
	})
	for passage, walledIn := range map[content.Passage]bool{content.PassageFree: false, content.PassageBlocked: true} {
		p.Pictures[0].Passages = content.Passages{}.With(passage, 1)
		fight, err := boss.Prepare(p, "")
		if err != nil {
			t.Fatal(err)
		}
		if places := fight.StandingPlaces(100); (len(places) == 1) != walledIn {
			t.Errorf("with tiles marked %c the hero has %d places to stand", passage, len(places))
		}
	}
}
