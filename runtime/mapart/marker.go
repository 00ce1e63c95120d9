package mapart

import (
	"image"
	"math"
	"slices"

	"playbench/assets/sprites"
	"playbench/runtime/content"
)

// markers holds the pictures that show what the cells of a map hold, at one
// step of their loops.
type markers struct {
	project  *content.Project
	monsters *monsterIndex
	objects  content.Objects
	start    image.Point
	step     int

	flag, bossMark *image.NRGBA
	// plain is indexed by the kind of cell, and filled as they are met.
	plain [math.MaxUint8 + 1]*image.NRGBA
	// monster and boss are for cells that name no monster of their own.
	monster, boss *image.NRGBA
}

func newMarkers(p *content.Project, m *content.Map, monsters *monsterIndex, step int) markers {
	frame := func(name string) *image.NRGBA { return sprites.Named(name).Frame(step) }
	k := markers{
		project: p, monsters: monsters, objects: m.Objects, start: m.Start.Point(), step: step,
		flag: frame("start"), bossMark: frame("boss-mark"), boss: frame("boss-gate"),
	}
	k.monster = k.pictureOf(likeliestMonster(p, m))
	if p.Defaults.Boss != "" {
		k.boss = k.pictureOf(p.Defaults.Boss)
	}
	return k
}

// likeliestMonster stands for whichever one a run will draw from the map's
// encounter table.
func likeliestMonster(p *content.Project, m *content.Map) content.ID[content.Monster] {
	likeliest := content.Encounter{Monster: p.Defaults.Monster}
	if table := p.EncounterTables.Find(m.Encounters); table != nil {
		for _, encounter := range table.Encounters {
			if encounter.Weight > likeliest.Weight {
				likeliest = encounter
			}
		}
	}
	return likeliest.Monster
}

func (k *markers) append(list []Placed, cell image.Point, kind content.Cell) []Placed {
	switch kind {
	case content.CellMonster:
		list = append(list, Placed{Picture: k.monsterAt(cell, k.monster), Cell: cell})
	case content.CellBoss:
		// Any monster can be a boss, so the floor has to tell.
		list = append(list, Placed{Picture: k.bossMark, Cell: cell}, Placed{Picture: k.monsterAt(cell, k.boss), Cell: cell})
	case content.CellEmpty, content.CellWall:
	default:
		if k.plain[kind] == nil {
			k.plain[kind] = sprites.Named(kind.Name()).Frame(k.step)
		}
		list = append(list, Placed{Picture: k.plain[kind], Cell: cell})
	}
	if cell == k.start {
		list = append(list, Placed{Picture: k.flag, Cell: cell})
	}
	return list
}

func (k *markers) monsterAt(cell image.Point, usual *image.NRGBA) *image.NRGBA {
	if object := k.objects.At(cell); object != nil && object.Monster != "" {
		return k.pictureOf(object.Monster)
	}
	return usual
}

// pictureOf gives the missing sprite for a dangling reference.
func (k *markers) pictureOf(id content.ID[content.Monster]) *image.NRGBA {
	return Sprite(k.project, k.monsters.sprites[id]).Frame(k.step)
}

// monsterIndex finds a monster's sprite without a search through the list.
type monsterIndex struct {
	list    content.List[content.Monster]
	sprites map[content.ID[content.Monster]]content.SpriteID
}

func (x *monsterIndex) update(list content.List[content.Monster]) {
	// Content is immutable, so the same memory means the same monsters.
	if len(list) == len(x.list) && (len(list) == 0 || &list[0] == &x.list[0]) {
		return
	}
	x.list, x.sprites = list, make(map[content.ID[content.Monster]]content.SpriteID, len(list))
	// Of two with one id the first counts, as in List.Find.
	for _, monster := range slices.Backward(list) {
		x.sprites[monster.ID] = monster.Sprite
	}
}
