package replay

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// Recording is a run that can be kept: its content, set-up, log and checksums.
type Recording struct {
	// Project is the content that the run began with.
	Project *content.Project
	Setup   wire.Setup

	inputs  []Input
	changes []change
	sums    []Sum
	// checksum is the whole of the last.
	checksum uint64
	// unseen leaves pictures and sounds out of the file, for a run that is never shown.
	unseen bool
	// secret, if set, is recorded for the file in place of this run.
	secret *secretMatch
	// bookmark, if set, is all that there is to a named start.
	bookmark *bookmark
}

// Steps is the length of the run.
func (r *Recording) Steps() int { return len(r.inputs) }

// Recording returns the whole run, wherever the moment in view is. The file of an exam, or of a
// match with a hidden opponent, has only a few rounds with that code left out, as [ForStudent] does.
func (t *Tape) Recording() *Recording {
	last := t.ending()
	r := t.upTo(t.end)
	r.sums, r.checksum = slices.Clip(t.survey.sums[:t.end]), last.Checksum()
	r.secret = t.secretOf(last)
	return r
}

// upTo returns the log up to a moment, without checksums.
func (t *Tape) upTo(moment int) *Recording {
	r := &Recording{Project: t.origin, Setup: t.setup, inputs: slices.Clip(t.inputs[:moment])}
	r.changes = slices.DeleteFunc(slices.Clone(t.changes), func(c change) bool { return c.at > moment })
	r.Setup.Title, r.Setup.Boss.Controls = false, wire.BossControls{Aids: t.setup.Boss.Controls.Aids}
	r.Setup.Arena.Breakpoints = nil
	return r
}

// Open puts the recording on a tape, at its beginning. The tape must be closed.
func (r *Recording) Open() (*Tape, error) { return r.open(0) }

func (r *Recording) open(depth int) (*Tape, error) {
	game, err := begin(r.Project, r.Setup, depth)
	if err != nil {
		return nil, err
	}
	t := newTape(game, r.Project, r.Setup)
	t.load(r.inputs, slices.Clip(r.changes))
	t.compare.expected = r.sums
	for _, c := range r.changes {
		if c.project != nil {
			t.present = c.project
		}
	}
	return t, nil
}

// Under returns the same inputs and checksums with other content throughout. The robots of a
// match that came from files get the code of the project's robots of the same names.
func (r *Recording) Under(project *content.Project) (*Recording, error) {
	other := *r
	other.Project = project
	other.changes = slices.DeleteFunc(slices.Clone(r.changes), func(c change) bool { return c.aids == nil })
	if r.Setup.Mode != wire.Arena {
		return &other, nil
	}
	if r.Setup.Start == "" {
		return other.withCodeOf(project)
	}
	game, err := Begin(project, r.Setup)
	if err != nil {
		return nil, err
	}
	defer release(game)
	if game.(*Arena).setup.Arena.Given != nil {
		return nil, locale.M("replay.start.given")
	}
	return &other, nil
}

// Abridged reports that the file has other rounds than the run, in which some robots' moves stand for their code.
func (r *Recording) Abridged() bool { return r.secret != nil }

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
