package replay

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/mode"
)

// Tape is a run with its past. It plays on unrecorded after [mode.MaxSteps], and is not safe for concurrent use.
type Tape struct {
	mode   *mode.Mode
	origin *content.Project
	setup  mode.Setup
	// Tapes share their slices, so one is always clipped when it is shortened.
	inputs  mode.Inputs
	changes []change
	// end is the last moment that can be reached: the number of inputs, unless
	// the game is over sooner or misfit says why the next cannot be played.
	end    int
	misfit error

	index   index
	head    cursor
	indexer cursor
	// overrun is set once the head has played past mode.MaxSteps.
	overrun bool
	// recorded is set while the log holds moments that the author has gone back
	// over or has not played, so that its end is a place to stop.
	recorded bool
	// playOut lengthens the log of a game that takes no input until it is over.
	playOut bool

	// present is the content that the author has, which the head lacks while it
	// is at a moment before an edit.
	present *content.Project
	compare comparison
}

// change is something done to a game between two steps: new content or new aids.
type change struct {
	at      int
	project *content.Project
	// edits made the project from the one before, or are nil if that is not known.
	edits []content.Edit
	aids  mode.Value
}

// apply changes a game that is in the content before.
func (c change) apply(game mode.Game, before *content.Project) error {
	if c.isEdit() && c.edits == nil {
		return game.SetProject(c.project, content.InferRenames(before, c.project))
	}
	if c.isEdit() {
		return game.SetProject(c.project, c.edits)
	}
	if aided, ok := game.(mode.Aided); ok {
		return aided.SetAids(c.aids)
	}
	return nil
}

func (c change) isEdit() bool { return c.project != nil }

// Start begins a run, as [Begin] does, on an empty tape. The tape must be closed.
func Start(m *mode.Mode, project *content.Project, setup mode.Setup) (*Tape, error) {
	return start(m, project, setup, 0)
}

// start counts in depth the named starts that it has gone through.
func start(m *mode.Mode, project *content.Project, setup mode.Setup, depth int) (*Tape, error) {
	setup.Mode = m.Name
	game, err := begin(m, project, setup, depth)
	if err != nil {
		return nil, err
	}
	t := &Tape{mode: m, origin: project, setup: setup, inputs: m.NewInputs(), present: project}
	t.head = cursor{game: game, project: project}
	t.index = index{interval: firstInterval, checkpoints: []cursor{t.head.clone()}}
	return t, nil
}

// Perform has a bot play a run to its end, and returns the tape at its beginning.
func Perform(m *mode.Mode, project *content.Project, setup mode.Setup, bot mode.Bot) (*Tape, error) {
	t, err := Start(m, project, setup)
	if err != nil {
		return nil, err
	}
	if !t.TakesInput() {
		t.inputs.Append(nil)
		t.load(t.inputs, nil)
		t.playOut = true
		return t, nil
	}
	next := t.Game().Pilot(bot, setup.Seed)
	for going := true; going && !t.Game().Over() && t.end < mode.MaxSteps; {
		in, ok := next()
		going = ok && t.Play(in) == nil // A bot that is stuck leaves its run unfinished.
	}
	t.Seek(0)
	return t, nil
}

// TakesInput is false for a game that plays by itself, which is the same whenever it is begun again.
func (t *Tape) TakesInput() bool { return t.mode.Scripts == nil }

// Mode is the kind of game.
func (t *Tape) Mode() *mode.Mode { return t.mode }

// Origin is the content that the run began with.
func (t *Tape) Origin() *content.Project { return t.origin }

// Game is the game at the moment in view, to be read and not changed. Seek may
// replace it with another.
func (t *Tape) Game() mode.Game { return t.head.game }

// Project is the content at the moment in view.
func (t *Tape) Project() *content.Project { return t.head.project }

// Setup is how the run began.
func (t *Tape) Setup() mode.Setup { return t.setup }

// At is the moment in view.
func (t *Tape) At() int { return t.head.at }

// End is the last moment. While the tape is Indexing, it may yet turn out sooner.
func (t *Tape) End() int { return t.end }

// Ahead reports that there are recorded steps after the moment in view.
func (t *Tape) Ahead() bool { return t.head.at < t.end }

// Recorded reports that the log has the controls, until the author takes over.
// With nothing Ahead, it has then stopped in a game that is not over.
func (t *Tape) Recorded() bool { return t.recorded && t.TakesInput() && !t.head.game.Over() }

// Misfit is why the run cannot go on as recorded after its End, or nil.
func (t *Tape) Misfit() error { return t.misfit }

// Play takes over at the moment in view and plays an input. One that does not
// fit is an error and is not logged, and a game that is over ignores it. A game
// that takes no input keeps the steps ahead, since they would be the same.
func (t *Tape) Play(in mode.Input) error {
	if t.head.game.Over() {
		return nil
	}
	if !t.TakesInput() && t.advance(&t.head) {
		return nil
	}
	t.TakeOver()
	if err := t.head.game.Step(in); err != nil {
		return err
	}
	t.overrun = t.end == mode.MaxSteps
	if !t.overrun {
		t.inputs.Append(in)
		t.head.at, t.end = t.end+1, t.end+1
		t.index.add(&t.head)
	}
	return nil
}

// TakeOver forgets all that came after the moment in view, but keeps the
// present content and aids. Content that the game cannot go on in is left out.
func (t *Tape) TakeOver() {
	if !t.recorded {
		return
	}
	later, missed := t.changes[t.head.changes:], t.missed()
	t.forget(nil)
	t.inputs, t.end = t.inputs.First(t.head.at), t.head.at
	t.recorded, t.playOut, t.compare = false, false, comparison{ghost: t.compare.ghost}
	if t.head.project != t.present {
		_ = t.log(change{project: t.present, edits: missed}) // The next edit meets the same refusal, and reports it.
	}
	for _, c := range slices.Backward(later) {
		if c.project == nil {
			t.SetAids(c.aids)
			break
		}
	}
}

// Edit carries on in content that edits have made from the present content, or
// says why the game cannot. In the past, it plays the inputs that follow under
// the new content, and what they did before becomes the ghost.
func (t *Tape) Edit(project *content.Project, edits []content.Edit) error {
	// Saving a named start must not disturb the run that it is saved from.
	if len(edits) > 0 && len(editsOutside(content.StartsPath, edits)) == 0 {
		return nil
	}
	if !t.TakesInput() {
		t.TakeOver()
	}
	if missed := t.missed(); missed != nil {
		edits = append(missed, edits...)
	} else if t.head.project != t.present {
		edits = nil
	}
	t.present = project
	return t.addChange(change{project: project, edits: edits})
}

// missed returns the edits that lead from the content in view to the present
// content, or nil if there are none or they are not known.
func (t *Tape) missed() (edits []content.Edit) {
	reached := t.head.project
	for _, c := range t.changes[t.head.changes:] {
		if !c.isEdit() {
			continue
		}
		if c.edits == nil {
			return nil
		}
		edits, reached = append(edits, c.edits...), c.project
	}
	if reached != t.present {
		return nil
	}
	return edits
}

// SetAids changes the aids of a [mode.Aided] game, in the way that Edit changes content.
func (t *Tape) SetAids(aids mode.Value) {
	_ = t.addChange(change{aids: aids}) // Those that do not fit change nothing.
}

// SetPresent names the content that the author has, for a tape that was not
// played under it. It takes effect when the author edits, redoes or takes over.
func (t *Tape) SetPresent(project *content.Project) { t.present = project }

// Await has a run that has missed edits wait to be taken over, which applies them.
func (t *Tape) Await() { t.recorded = t.recorded || t.head.project != t.present }

func (t *Tape) addChange(c change) error {
	if t.head.at == t.inputs.Len() || t.head.game.Over() {
		return t.log(c)
	}
	if !t.compare.compared {
		t.SetGhost(t.fork())
	}
	t.forget(func(later change) bool { return later.isEdit() != c.isEdit() })
	return t.log(c)
}

// log makes a change at the moment in view.
func (t *Tape) log(c change) error {
	c.at = t.head.at
	if err := t.head.apply(c); err != nil {
		return err
	}
	if t.overrun {
		return nil
	}
	if t.head.changes < len(t.changes) {
		t.changes = slices.Clip(t.changes) // Insert would shift what another tape shares.
	}
	t.changes = slices.Insert(t.changes, t.head.changes, c)
	t.head.changes++
	t.indexer = cursor{}
	return nil
}

// forget drops what is known of the moments after the one in view, and their
// changes but for those to keep.
func (t *Tape) forget(keep func(change) bool) {
	later := t.changes[t.head.changes:]
	t.changes = slices.Clip(t.changes[:t.head.changes])
	for _, c := range later {
		if keep != nil && keep(c) {
			t.changes = append(t.changes, c)
		}
	}
	t.index.forgetAfter(t.head.at)
	t.end, t.misfit, t.indexer, t.compare.verdict = t.inputs.Len(), nil, cursor{}, nil
}

// Close frees what the game and its ghost hold.
func (t *Tape) Close() {
	t.SetGhost(nil)
	release(t.head.game)
}

// release frees what a game and all its clones hold.
func release(game mode.Game) {
	if scripted, ok := game.(mode.Scripted); ok {
		scripted.Close()
	}
}

func editsOutside(path content.Path, edits []content.Edit) []content.Edit {
	return slices.DeleteFunc(slices.Clone(edits), func(e content.Edit) bool { return path.Contains(e.Path) })
}
