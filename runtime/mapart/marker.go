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
	*listing

	flag, bossMark *image.NRGBA
	// plain is indexed by the kind of cell, and filled as they are met.
	plain [math.MaxUint8 + 1]*image.NRGBA
	// monster and boss are for cells that name no monster of their own.
	monster, boss *image.NRGBA
}

func newMarkers(l *listing) markers {
	l.monsters.update(l.project.Monsters)
	frame := func(name string) *image.NRGBA { return sprites.Named(name).Frame(l.Step) }
	k := markers{listing: l, flag: frame("start"), bossMark: frame("boss-mark"), boss: frame("boss-gate")}
	k.monster = k.pictureOf(likeliestMonster(l.project, l.m))
	if boss := l.project.Defaults.Boss; boss != "" {
		k.boss = k.pictureOf(boss)
	}
	return k
}

// likeliestMonster stands for whichever one a run will draw from the map's
// encounter table.
func likeliestMonster(p *content.Project, m *content.Map) content.ID[content.Monster] {
	likeliest := content.Encounter{Foes: content.Foes{Monster: p.Defaults.Monster}}
	if table := p.EncounterTables.Find(m.Encounters); table != nil {
		for _, encounter := range table.Encounters {
			if encounter.Weight > likeliest.Weight {
				likeliest = encounter
			}
		}
	}
	return leaderOf(p, likeliest.Foes)
}

// leaderOf is the monster that stands for some foes on a map.
func leaderOf(p *content.Project, foes content.Foes) content.ID[content.Monster] {
	if members := p.LineUp(foes); len(members) > 0 {
		return members[0].Monster
	}
	return ""
}

func (k *markers) addCell(cell image.Point, kind content.Cell) {
	switch {
	case kind == content.CellMonster:
		k.add(k.monsterAt(cell, k.monster), cell)
	case kind == content.CellBoss:
		k.add(k.bossMark, cell) // Any monster can be a boss, so the floor has to tell.
		k.add(k.monsterAt(cell, k.boss), cell)
	case kind != content.CellEmpty && kind != content.CellWall:
		if k.plain[kind] == nil {
			k.plain[kind] = sprites.Named(kind.Name()).Frame(k.Step)
		}
		k.add(k.plain[kind], cell)
	}
	if cell == k.m.Start.Point() {
		k.add(k.flag, cell)
	}
}

func (k *markers) monsterAt(cell image.Point, usual *image.NRGBA) *image.NRGBA {
	if object := k.m.Objects.At(cell); object != nil && object.Foes() != (content.Foes{}) {
		return k.pictureOf(leaderOf(k.project, object.Foes()))
	}
	return usual
}

// pictureOf gives the missing sprite for a dangling reference.
func (k *markers) pictureOf(id content.ID[content.Monster]) *image.NRGBA {
	return Sprite(k.project, k.monsters.sprites[id]).Frame(k.Step)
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

// addEvents lists the picture of each cell that has events: that of the first with one, unless a game says otherwise.
func (l *listing) addEvents(area image.Rectangle) {
	drawn := map[image.Point]bool{}
	for _, e := range l.m.Events {
		cell, sprite := e.At.Point(), e.Sprite
		if e.Trigger != content.OnTalk && e.Trigger != content.OnStep || !cell.In(area) || drawn[cell] {
			continue
		}
		if l.Figure != nil {
			sprite = l.Figure(cell)
		}
		if sprite != "" {
			drawn[cell] = true
			l.add(Sprite(l.project, sprite).Frame(l.Step), cell)
		}
	}
}
