package content

// Scenery is the built-in look of a map's ground and walls, and of its battles.
type Scenery string

// The sceneries. The usual one is grass for the RPG and stone for a boss's arena.
const (
	SceneryUsual  Scenery = ""
	SceneryForest Scenery = "forest"
	SceneryCave   Scenery = "cave"
	SceneryCastle Scenery = "castle"
)

// Options lists the sceneries.
func (Scenery) Options() []Scenery {
	return []Scenery{SceneryUsual, SceneryForest, SceneryCave, SceneryCastle}
}
