package pane

import (
	"reflect"

	"playbench/assets/examples"
	"playbench/runtime/content"
)

// HasBareRPG reports whether the maps, the monsters and the hero are still those of the
// empty project, whose author is then making another kind of game.
func HasBareRPG(p *content.Project) bool {
	empty, err := content.Example(examples.Empty)
	return err == nil && reflect.DeepEqual(p.Maps, empty.Maps) && reflect.DeepEqual(p.Monsters, empty.Monsters) &&
		reflect.DeepEqual(p.Hero, empty.Hero)
}
