package contenttest

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// With sets values, given as path, value, path, value and so on.
func With(p *content.Project, pairs ...any) *content.Project {
	return Edited(p, func(c *content.Change) {
		for pair := range slices.Chunk(pairs, 2) {
			c.Set(content.Path(pair[0].(string)), pair[1])
		}
	})
}

func empty() *content.Project {
	p, err := content.Example("empty")
	if err != nil {
		panic(err)
	}
	return With(p, "/rules", content.Rules{ShowElement: true, CriticalPower: content.One}) // The odds below are for these rules.
}

// Corridor leads a hero of 100 HP over four cells to a boss that takes 30 HP to
// beat. One time in three, a cell is a trap that takes 40. So 48 runs in 81 are won.
func Corridor() *content.Project {
	return With(empty(),
		"/randomTables", jsontext.Value(`[{"id": "traps", "name": "Traps", "outcomes": [
			{"message": "Trap", "weight": 100, "effects": [{"stat": "hp", "amount": -40, "measure": "points"}]},
			{"message": "Nothing", "weight": 200, "effects": []}]}]`),
		"/defaults/randomTable", "traps", "/maps/map/cells", []string{"ERRRRB"}, "/hero/defense", 0,
		"/monsters/monster/hp", content.Stat{Base: 35}, "/monsters/monster/attack", content.Stat{Base: 10},
		"/monsters/monster/defense", content.Stat{})
}

// Duellists has a robot that sits still, and then one that shoots whatever it sees, and a match of one round between them.
func Duellists() *content.Project {
	return Edited(empty(), func(c *content.Change) {
		for _, robot := range [...][2]string{{"Sitter", sitter}, {"Shooter", shooter}} {
			path := c.Add("/robots")
			c.Set(path.Join("name"), robot[0])
			c.Set(path.Join("source"), content.Script(robot[1]))
		}
		match, robots := c.Add("/matches"), c.Project().Robots
		c.Set(match.Join("seats"), []content.Seat{{Robot: robots[0].ID}, {Robot: robots[1].ID}})
		c.Set(match.Join("win"), content.WinSingle)
	})
}

const (
	sitter  = `prototype.onIdle = function () { this.turnTurretRight(1); };`
	shooter = `prototype.onIdle = function () { this.turnTurretRight(360); };
prototype.onEnemySpot = function () { this.shoot(3); };`
)
