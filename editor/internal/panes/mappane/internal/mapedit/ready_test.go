package mapedit_test

import (
	"testing"

	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
)

func TestTheBuiltInTilesetsHaveNoProblems(t *testing.T) {
	p := content.Starter()
	p.Pictures = mapedit.BuiltInTilesets()
	if problems := p.Check(); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestAHouseBlocksAlongItsFrontButForOneDoor(t *testing.T) {
	town := mapedit.BuiltInTilesets()[0]
	columns := town.Sheet().Grid().X
	houses := []content.ID[content.Stamp]{"red-house", "blue-house", "cottage", "hut", "inn", "item-shop", "smithy", "tower"}
	for _, id := range houses {
		cells, doors := town.Stamps.Find(id).Cells(columns), 0
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if town.Passages.Of((cells.Max.Y-1)*columns+x) != content.PassageBlocked {
				doors++
			}
		}
		if doors != 1 {
			t.Errorf("%s has %d doors", id, doors)
		}
	}
}
