package replay

import (
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Follow has play step through the recorded run, which is much quicker than a tape. The inputs that it is given make
// the recorded edits to its game. It is an error if the game does not end as recorded. The mode must take input.
func (r *Recording) Follow(play func(game mode.Game, next mode.Pilot) error) error {
	game, err := Begin(r.Mode, r.Project, r.Setup)
	if err != nil {
		return err
	}
	c := cursor{game: game, project: r.Project}
	err = play(game, func() (mode.Input, bool) {
		if c.at == r.Steps() {
			return nil, false
		}
		for ; c.changes < len(r.changes) && r.changes[c.changes].at == c.at; c.changes++ {
			if c.apply(r.changes[c.changes]) != nil {
				return nil, false
			}
		}
		c.at++
		return r.inputs.At(c.at - 1), true
	})
	if err == nil && game.Checksum() != r.checksum {
		return locale.M("replay.differs", locale.Int("Step", c.at))
	}
	return err
}
