package mappane

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/wire"
)

func (b *board) canPlayFrom(cell image.Point) bool {
	m := b.current()
	return m.Use == content.MapForRPG && m.Cells.At(cell) != content.CellWall
}

// playFrom starts the RPG on this map with the hero in a cell. The project stays as it is.
func (b *board) playFrom(cell image.Point) {
	setup := b.env.Play.Setup()
	setup.Mode, setup.RPG = wire.RPG, wire.RPGSetup{Map: b.id, From: &cell, Level: setup.RPG.Level}
	b.env.Play.Start(setup)
}

// boss is the boss that is fought on this map, or else the first, or nil.
func (b *board) boss() *content.Boss {
	bosses := b.env.Doc.Project().Bosses
	if len(bosses) == 0 {
		return nil
	}
	return bosses[max(0, slices.IndexFunc(bosses, func(boss *content.Boss) bool { return boss.Arena == b.id }))]
}

// playThisMap makes the map the one that its mode is played on, and plays it from the start.
func (b *board) playThisMap() {
	b.env.Doc.Commit()
	setup := b.env.Play.Setup()
	if b.current().Use == content.MapForRPG {
		b.do("map.play", func(c *content.Change) { c.Set("/defaults/map", b.id) })
		setup.Mode, setup.RPG = wire.RPG, wire.RPGSetup{Level: setup.RPG.Level}
	} else {
		b.do("map.play", func(c *content.Change) {
			if b.boss() == nil {
				c.Add("/bosses")
			}
			boss := cmp.Or(b.boss(), c.Project().Bosses[0])
			c.Set(content.BossPath(boss.ID).Join("arena"), b.id)
		})
		setup.Mode = wire.Boss
	}
	b.env.Play.Start(setup)
}
