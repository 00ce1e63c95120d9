package editor

import (
	"playbench/editor/internal/panes/arenapane"
	"playbench/editor/internal/panes/bosspane"
	"playbench/editor/internal/panes/rpgpane"
	"playbench/editor/internal/playpanel"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/mode"
)

// modes lists the kinds of game in the order of the play panel's switch, a line for each.
func modes() []playpanel.Part {
	return []playpanel.Part{
		rpgpane.PlayPanel(),
		bosspane.PlayPanel(),
		arenapane.PlayPanel(),
	}
}

// newSlowCheck finds the problems that only playing shows.
func newSlowCheck() mode.Check { return fairness.NewSafeSpotCheck() }

func modeList() (list mode.List) {
	for _, part := range modes() {
		list = append(list, part.Mode)
	}
	return list
}
