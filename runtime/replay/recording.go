package replay

import (
	"context"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// Recording is a run that can be kept: its content, set-up, log and checksums.
type Recording struct {
	Mode *mode.Mode
	// Project is the content that the run began with.
	Project *content.Project
	Setup   mode.Setup

	inputs  mode.Inputs
	changes []change
	sums    []Sum
	// checksum is the whole of the last.
	checksum uint64
	// unseen leaves pictures and sounds out of the file, for a run that is never shown.
	unseen bool
	// substitute, if set, is recorded for the file in place of this run.
	substitute mode.Substitute
	// bookmark, if set, is all that there is to a named start.
	bookmark mode.Value
}

// Steps is the length of the run.
func (r *Recording) Steps() int { return r.inputs.Len() }

// Recording returns the whole run, wherever the moment in view is. The file of one with secret scripts is [Recording.Abridged].
func (t *Tape) Recording() *Recording {
	last := t.ending()
	r := t.upTo(t.end)
	r.sums, r.checksum = slices.Clip(t.index.sums[:t.end]), last.Checksum()
	r.substitute = t.substituteFor(last)
	return r
}

// upTo returns the log up to a moment, without checksums.
func (t *Tape) upTo(moment int) *Recording {
	r := &Recording{Mode: t.mode, Project: t.origin, Setup: t.setup, inputs: t.inputs.First(moment)}
	r.changes = slices.DeleteFunc(slices.Clone(t.changes), func(c change) bool { return c.at > moment })
	return r
}

// substituteFor is nil unless the run, which has come to a game, has a secret.
func (t *Tape) substituteFor(game mode.Game) mode.Substitute {
	scripted, ok := game.(mode.Scripted)
	if !ok {
		return nil
	}
	played := []*content.Project{t.origin}
	for _, c := range t.changes {
		if c.isEdit() {
			played = append(played, c.project)
		}
	}
	return scripted.Substitute(t.present, played)
}

// Record plays a game that has its own scripts to its end.
func Record(ctx context.Context, m *mode.Mode, setup mode.Setup) (*Recording, error) {
	const stride = 100
	tape, err := Perform(m, &content.Project{Format: content.Format}, setup, mode.Bot{})
	if err != nil {
		return nil, err
	}
	defer tape.Close()
	for tape.Indexing() {
		tape.Index(stride)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return tape.Recording(), nil
}

// Open puts the recording on a tape, at its beginning. The tape must be closed.
func (r *Recording) Open() (*Tape, error) { return r.open(0) }

func (r *Recording) open(depth int) (*Tape, error) {
	t, err := start(r.Mode, r.Project, r.Setup, depth)
	if err != nil {
		return nil, err
	}
	t.load(r.inputs, slices.Clip(r.changes))
	t.compare.expected = r.sums
	t.present = r.lastProject()
	return t, nil
}

// Under returns the same inputs and checksums with other content throughout. Scripts that
// came from files get the code of the project's of the same names.
func (r *Recording) Under(project *content.Project) (*Recording, error) {
	other := *r
	other.Project = project
	other.changes = slices.DeleteFunc(slices.Clone(r.changes), change.isEdit)
	if r.Mode.Scripts == nil {
		return &other, nil
	}
	if r.Setup.Start == "" {
		setup, err := r.Mode.Scripts.Recoded(r.Setup, project)
		other.Setup = setup
		return &other, err
	}
	game, err := Begin(r.Mode, project, r.Setup)
	if err != nil {
		return nil, err
	}
	defer release(game)
	if game.(mode.Scripted).OwnScripts() {
		return nil, locale.M("replay.start.given")
	}
	return &other, nil
}

// Abridged reports that the file has a shorter game in place of the run, without its secret scripts.
func (r *Recording) Abridged() bool { return r.substitute != nil }

// Result is what playing a recording gave.
type Result struct {
	// Steps is how many could be played, and Checksum and Standing are those after the last.
	Steps    int
	Checksum uint64
	Standing locale.Message
	// Difference is the first step, counted from 1, that is not as recorded, or 0.
	Difference int
	// Clock is the game's time at that step, and Misfit is why its input could not be played.
	Clock  locale.Message
	Misfit error
}

// Verify plays the recording and compares each step with its checksum. An error
// means that it could not begin.
func (r *Recording) Verify() (Result, error) {
	t, err := r.Open()
	if err != nil {
		return Result{}, err
	}
	defer t.Close()
	last := t.ending()
	result := Result{Steps: t.end, Checksum: last.Checksum(), Standing: last.Standing(), Difference: t.difference()}
	switch {
	case result.Difference > 0:
	case t.end < r.Steps():
		result.Difference, result.Misfit = t.end+1, t.misfit
	case result.Checksum != r.checksum:
		result.Difference = max(1, t.end)
	}
	t.Seek(result.Difference)
	result.Clock = t.Game().Clock()
	return result, nil
}

// Mismatch words the Difference, or is nil if there is none.
func (r Result) Mismatch() error {
	step, clock := locale.Int("Step", r.Difference), locale.Nested("Clock", r.Clock)
	switch {
	case r.Difference == 0:
		return nil
	case r.Misfit != nil:
		return locale.M("replay.mismatch.misfit", step, locale.Cause("Cause", r.Misfit))
	default:
		return locale.M("replay.mismatch", step, clock)
	}
}
