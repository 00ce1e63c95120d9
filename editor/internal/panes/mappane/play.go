package mappane

import (
	"cmp"
	"image"
	"slices"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

func (b *board) canPlayFrom(cell image.Point) bool {
	m := b.current()
	return m.Use == content.MapForRPG && !b.env.Doc.Project().Obstacles(m).At(cell)
}

// playFrom starts the RPG on this map with the hero in a cell. The project stays as it is.
func (b *board) playFrom(cell image.Point) {
	setup := b.env.Play.Setup()
	setup = rpgmode.Playing(setup, rpg.Setup{Map: b.id, From: new(content.PositionOf(cell)), Level: rpgmode.SetupIn(setup).Level})
	b.env.Play.Start(setup)
}

// bossFor returns the boss that is fought on a map, or else the one last played, or else the first.
func bossFor(bosses content.List[content.Boss], arena content.ID[content.Map], last content.ID[content.Boss]) *content.Boss {
	chosen := cmp.Or(bosses.Find(last), bosses[0])
	i := slices.IndexFunc(bosses, func(boss *content.Boss) bool { return boss.Arena == arena })
	if i >= 0 && chosen.Arena != arena {
		return bosses[i]
	}
	return chosen
}

// playThisMap plays the map from its start. The RPG's first map stays what it is,
// but a boss has only one arena, which this becomes.
func (b *board) playThisMap() {
	b.env.Doc.Commit()
	setup := b.env.Play.Setup()
	if b.current().Use == content.MapForRPG {
		start := rpg.Setup{Level: rpgmode.SetupIn(setup).Level}
		if !b.isFirst() {
			start.Map = b.id
		}
		b.env.Play.Start(rpgmode.Playing(setup, start))
		return
	}
	b.do("map.play", func(c *content.Change) {
		if len(c.Project().Bosses) == 0 {
			c.Add("/bosses")
		}
		if bosses := c.Project().Bosses; len(bosses) > 0 {
			boss := bossFor(bosses, b.id, bossmode.SetupIn(setup).Boss)
			c.Set(content.BossPath(boss.ID).Join("arena"), b.id)
			setup = setup.Playing(bossmode.Setup{Boss: boss.ID, Controls: bossmode.SetupIn(setup).Controls})
		}
	})
	b.env.Play.Start(setup)
}

func (b *board) isFirst() bool { return b.id == b.env.Doc.Project().Defaults.Map }

// makeFirst has the RPG begin on this map.
func (b *board) makeFirst() {
	b.do("map.make-first", func(c *content.Change) { c.Set("/defaults/map", b.id) })
	b.playThisMap()
}
