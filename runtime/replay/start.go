package replay

import (
	"cmp"
	"encoding/base64"
	"math"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// deepestStart bounds a chain of named starts, each saved in a run from the last.
const deepestStart = 32

// NamedStart packs the moment in view, and leaves the id and the name empty.
//
// It holds the run up to that moment with the content that it was played under,
// so no later edit can change what had happened by then. A start of an exam
// holds only a bookmark, since that content is secret.
func (t *Tape) NamedStart() (*content.NamedStart, error) {
	if t.head.game.Over() {
		return nil, locale.M("replay.start.over")
	}
	past := t.upTo(t.head.at)
	past.checksum = t.head.game.Checksum()
	if t.substituteFor(t.head.game) != nil {
		setup, bookmark, err := t.head.game.(mode.Scripted).Bookmark()
		if err != nil {
			return nil, err
		}
		past = &Recording{Mode: t.mode, Project: &content.Project{Format: content.Format}, Setup: setup, bookmark: bookmark}
		past.inputs = t.mode.NewInputs()
	}
	moment, err := past.packStart()
	if err != nil {
		return nil, err
	}
	return &content.NamedStart{Mode: string(t.setup.Mode), Seed: int(t.setup.Seed & math.MaxInt32), Moment: moment}, nil
}

func (r *Recording) packStart() (string, error) {
	r.unseen = true
	data, err := r.Encode()
	return base64.StdEncoding.EncodeToString(data), err
}

func unpackStart(m *mode.Mode, start *content.NamedStart) (*Recording, error) {
	data, err := base64.StdEncoding.DecodeString(start.Moment)
	if err != nil {
		return nil, errDamaged()
	}
	r, err := Decode(mode.List{m}, data)
	if err != nil {
		return nil, err
	}
	if !r.bookmark.IsZero() && m.Scripts == nil {
		return nil, errDamaged()
	}
	return r, nil
}

// repackStart lists a copy of a start for a replay, or nothing for nil.
// It is packed afresh, because a stored one may hold what is private.
func repackStart(m *mode.Mode, start *content.NamedStart) (content.List[content.NamedStart], error) {
	if start == nil {
		return nil, nil
	}
	r, err := unpackStart(m, start)
	if err != nil {
		return nil, err
	}
	moment, err := r.packStart()
	return content.List[content.NamedStart]{{Entry: start.Entry, Mode: start.Mode, Seed: start.Seed, Moment: moment}}, err
}

// Begin starts a game of a mode, or says why it cannot be played. Every number of the project must be within
// its range. From a named start it plays up to there, and carries on with the project and the set-up's seed and aids.
func Begin(m *mode.Mode, project *content.Project, setup mode.Setup) (mode.Game, error) {
	return begin(m, project, setup, 0)
}

func begin(m *mode.Mode, project *content.Project, setup mode.Setup, depth int) (mode.Game, error) {
	if setup.Start == "" {
		return m.Begin(project, setup)
	}
	start := project.Starts.Find(setup.Start)
	switch {
	case start == nil:
		return nil, locale.M("replay.start.unknown", locale.String("ID", string(setup.Start)))
	case start.Moment == "":
		return nil, locale.M("replay.start.empty")
	case mode.Name(start.Mode) != m.Name:
		return nil, locale.M("replay.start.mode", locale.Wording("Name", start.Name), locale.String("Mode", start.Mode))
	case depth == deepestStart:
		return nil, locale.M("replay.start.deep", locale.Int("Limit", deepestStart))
	}
	game, err := goOnFrom(m, start, project, depth)
	if err != nil {
		return nil, errUnusable(start, err)
	}
	if setup.Seed != uint64(start.Seed) {
		game.Reseed(setup.Seed)
	}
	if aided, ok := game.(mode.Aided); ok {
		return game, aided.SetAids(m.Aids(setup))
	}
	return game, nil
}

func errUnusable(start *content.NamedStart, cause error) locale.Message {
	return locale.M("replay.start.unusable", locale.Wording("Name", start.Name), locale.Cause("Cause", cause))
}

func goOnFrom(m *mode.Mode, start *content.NamedStart, project *content.Project, depth int) (mode.Game, error) {
	r, err := unpackStart(m, start)
	if err != nil {
		return nil, err
	}
	if !r.bookmark.IsZero() {
		game, reach, err := m.Scripts.BeginAt(project, r.Setup, r.bookmark)
		if err == nil {
			reach()
		}
		return game, err
	}
	game, err := r.reach(depth)
	if err != nil {
		return nil, err
	}
	if err := game.SetProject(project, content.InferRenames(r.lastProject(), project)); err != nil {
		release(game)
		return nil, err
	}
	return game, nil
}

// lastProject is the content that the run ends in.
func (r *Recording) lastProject() *content.Project {
	project := r.Project
	for _, c := range r.changes {
		project = cmp.Or(c.project, project)
	}
	return project
}

// reach plays a named start's recording to its end.
func (r *Recording) reach(depth int) (mode.Game, error) {
	t, err := r.open(depth + 1)
	if err != nil {
		return nil, err
	}
	t.Seek(r.Steps())
	if t.At() < r.Steps() {
		t.Close()
		return nil, locale.M("replay.differs", locale.Int("Step", t.At()+1))
	}
	// A scripted game's floating point may differ between processors, by too little to matter.
	if t.TakesInput() && t.Game().Checksum() != r.checksum {
		t.Close()
		return nil, locale.M("replay.start.drifted")
	}
	return t.Game(), nil
}
