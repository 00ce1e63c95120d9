package replay

import (
	"encoding/base64"
	"math"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// deepestStart bounds a chain of named starts, each saved in a run from the last.
const deepestStart = 32

// NamedStart packs the moment in view, and leaves the id and the name empty.
//
// It holds the run up to that moment with the content that it was played under,
// so no later edit can change what had happened by then.
func (t *Tape) NamedStart() (*content.NamedStart, error) {
	if t.head.game.Over() {
		return nil, locale.M("replay.start.over")
	}
	past := t.upTo(t.head.at)
	past.unseen, past.checksum = true, t.head.game.Checksum()
	data, err := past.Encode()
	if err != nil {
		return nil, err
	}
	return &content.NamedStart{
		Mode: string(t.setup.Mode), Seed: int(t.setup.Seed & math.MaxInt32), Moment: base64.StdEncoding.EncodeToString(data),
	}, nil
}

// resume plays up to a named start, and carries on with the project and the set-up's seed and aids.
func resume(project *content.Project, setup wire.Setup, depth int) (Game, error) {
	start := project.Starts.Find(setup.Start)
	switch {
	case start == nil:
		return nil, locale.M("replay.start.unknown", locale.String("ID", string(setup.Start)))
	case start.Moment == "":
		return nil, locale.M("replay.start.empty")
	case wire.Mode(start.Mode) != setup.Mode:
		return nil, locale.M("replay.start.mode", locale.Wording("Name", start.Name), locale.String("Mode", start.Mode))
	case depth == deepestStart:
		return nil, locale.M("replay.start.deep", locale.Int("Limit", deepestStart))
	}
	game, err := reach(start, depth)
	if err == nil {
		if err = game.SetProject(project); err != nil {
			release(game)
		}
	}
	if err != nil {
		return nil, locale.M("replay.start.unusable", locale.Wording("Name", start.Name), locale.Cause("Cause", err))
	}
	if setup.Seed != uint64(start.Seed) {
		game.Reseed(setup.Seed)
	}
	game.SetAids(setup.Boss.Controls.Aids)
	return game, nil
}

func reach(start *content.NamedStart, depth int) (Game, error) {
	data, err := base64.StdEncoding.DecodeString(start.Moment)
	if err != nil {
		return nil, errDamaged()
	}
	r, err := Decode(data)
	if err != nil {
		return nil, err
	}
	if string(r.Setup.Mode) != start.Mode {
		return nil, errDamaged()
	}
	t, err := r.open(depth + 1)
	if err != nil {
		return nil, err
	}
	if t.Seek(r.Steps()); t.At() < r.Steps() {
		t.Close()
		return nil, locale.M("replay.differs", locale.Int("Step", t.At()+1))
	}
	// The arena's floating point may differ between processors, by too little to matter.
	if r.Setup.Mode != wire.Arena && t.Game().Checksum() != r.checksum {
		t.Close()
		return nil, locale.M("replay.start.drifted")
	}
	return t.Game(), nil
}
