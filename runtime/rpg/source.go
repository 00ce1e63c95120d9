package rpg

import (
	"cmp"
	"image"

	"playbench/runtime/content"
)

// Source is the content that made what stands in a cell: an event, a monster or the table that it is drawn from, or a shop.
// For anything else it is the cell.
func (g *Game) Source(cell image.Point) content.Path {
	if e := g.shownEvent(cell); e != nil {
		return content.EventPath(g.grid.ID, e.ID)
	}
	kind, _ := g.Seen(cell)
	held := g.project.HeldAt(g.grid, cell)
	table := g.project.EncounterTables.Find(g.grid.Encounters)
	if kind == content.CellMonster && held.Monster == "" && table != nil {
		if len(table.Encounters) != 1 {
			return content.Root.Join("encounterTables", string(table.ID))
		}
		held.Monster = table.Encounters[0].Monster
	}
	if kind == content.CellMonster {
		held.Monster = cmp.Or(held.Monster, g.project.Defaults.Monster)
	}
	switch {
	case (kind == content.CellMonster || kind == content.CellBoss) && held.Monster != "":
		return content.Root.Join("monsters", string(held.Monster))
	case kind == content.CellShop && held.Shop != "":
		return content.Root.Join("shops", string(held.Shop))
	default:
		return content.CellPath(g.grid.ID, cell)
	}
}

// Source is the monster that an event is about, or that monster's attack. It is empty if there is none.
func (e Event) Source() content.Path {
	if e.monster == nil {
		return ""
	}
	path := content.Root.Join("monsters", string(e.monster.ID))
	for i := range e.monster.Attacks {
		if &e.monster.Attacks[i] == e.attack {
			return path.Join("attacks").Index(i)
		}
	}
	return path
}
