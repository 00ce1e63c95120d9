package rpg

import (
	"cmp"
	"image"

	"playbench/runtime/content"
	"playbench/runtime/locale"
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
	if kind == content.CellMonster && held.Foes() == (content.Foes{}) && table != nil {
		if len(table.Encounters) != 1 || table.Encounters[0].Against == content.AgainstTroop {
			return content.Root.Join("encounterTables", string(table.ID))
		}
		held.Monster = table.Encounters[0].Monster
	}
	if kind == content.CellMonster {
		held.Monster = cmp.Or(held.Monster, g.project.Defaults.Monster)
	}
	switch {
	case (kind == content.CellMonster || kind == content.CellBoss) && held.Troop != "":
		return content.Root.Join("troops", string(held.Troop))
	case (kind == content.CellMonster || kind == content.CellBoss) && held.Monster != "":
		return content.MonsterPath(held.Monster)
	case kind == content.CellShop && held.Shop != "":
		return content.Root.Join("shops", string(held.Shop))
	default:
		return content.CellPath(g.grid.ID, cell)
	}
}

// Source is the monster that an event is about, or that monster's attack. It is empty if there is none.
func (e *Event) Source() content.Path {
	if e.monster == nil {
		return ""
	}
	path := content.MonsterPath(e.monster.ID)
	for i := range e.monster.Attacks {
		if &e.monster.Attacks[i] == e.attack {
			return path.Join("attacks").Index(i)
		}
	}
	return path
}

// source names an event of a map or of a monster, or a shared event.
type source struct {
	mapID       content.ID[content.Map]
	event       content.ID[content.Event]
	monster     content.ID[content.Monster]
	battleEvent content.ID[content.BattleEvent]
	shared      content.ID[content.SharedEvent]
}

func (s *source) path() content.Path {
	switch {
	case s.mapID != "":
		return content.EventPath(s.mapID, s.event)
	case s.monster != "":
		return content.BattleEventPath(s.monster, s.battleEvent)
	default:
		return content.SharedEventPath(s.shared)
	}
}

func (s *source) find(p *content.Project) (steps []content.Step, found bool) {
	return content.Get[[]content.Step](p, s.path().Join("steps"))
}

// name words a source that the project has, after its map or its monster.
func (s *source) name(p *content.Project, language locale.Language) string {
	return p.ShortPlace(s.path(), locale.New(language))
}

// followed is the source after some renames.
func (s *source) followed(renames content.Renames) source {
	switch path := renames.Follow(s.path()); {
	case s.mapID != "":
		return source{mapID: content.FollowID(renames, "/maps", s.mapID), event: content.ID[content.Event](path.Last())}
	case s.monster != "":
		monster := content.FollowID(renames, "/monsters", s.monster)
		return source{monster: monster, battleEvent: content.ID[content.BattleEvent](path.Last())}
	default:
		return source{shared: content.ID[content.SharedEvent](path.Last())}
	}
}
