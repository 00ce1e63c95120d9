package rpg

import (
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// The limits past which events count as running for ever.
const (
	// maxRounds is how often an event may lead back to itself with no choice between.
	maxRounds = 100
	// maxStepsAtOnce is how many steps may pass before one waits for the player.
	maxStepsAtOnce = 100_000
	// namedInLoop caps the events that the report of a loop names.
	namedInLoop = 8
)

// frameKind is what a frame stands for.
type frameKind int

const (
	// queuedEvent starts when its turn comes, if it is still there for the hero.
	queuedEvent frameKind = iota
	// queuedCell fires the hero's cell after the event on it.
	queuedCell
	runningEvent
	// runningBranch is a list of the step that the frame below is at.
	runningBranch
)

// frame is one list of steps on the stack. An event stays there until those
// that it set off have ended, so the stack is also the chain of causes.
type frame struct {
	kind   frameKind
	source source
	branch int
	// index is the step being run, and -1 before the first.
	index int
	// story is how things stood when the event started or was queued.
	story hash
	// steps is looked up in the project again after an edit.
	steps []content.Step
}

// arrival is a teleport whose consequences wait for its event to end.
type arrival struct {
	pending bool
	from    content.ID[content.Map]
}

func (g *Game) positionHash() hash {
	return hash(0).text(string(g.state.mapID)).ints(g.state.at.X, g.state.at.Y)
}

// story sums up all that a step can test.
func (g *Game) story() hash {
	s := &g.state
	leader := g.member(0)
	h := s.gone.mixInto(s.flags.mixInto(g.positionHash())).ints(s.gold, leader.levels, leader.exp, len(g.party), s.draws)
	return h + sumOf(s.bag, 2) + sumOf(s.variables, 4)
}

func (g *Game) queue(e *content.Event) {
	g.state.frames = append(g.state.frames, frame{source: source{mapID: g.state.mapID, event: e.ID}, story: g.positionHash()})
}

// queueArrival queues the map's own events if the hero is new to it, and then that of the cell.
func (g *Game) queueArrival(from content.ID[content.Map]) {
	// Landing on the portal back is how a two-way door works, so it does not fire.
	e := g.eventFrom(g.state.at, content.OnStep)
	if e != nil && from != "" && !g.leadsTo(e, from) {
		g.queue(e)
	}
	for _, e := range slices.Backward(g.grid.Events) {
		if e.Trigger == content.OnEnter && from != g.state.mapID {
			g.queue(e)
		}
	}
}

// leadsTo reports whether an event can teleport to a map.
func (g *Game) leadsTo(e *content.Event, to content.ID[content.Map]) bool {
	for s := range g.project.StepsRunBy(e.Steps) {
		if s.Teleport != nil && s.Teleport.Map == to {
			return true
		}
	}
	return false
}

// run carries events and a battle on, until something waits for the player or nothing is left to do.
func (g *Game) run() {
	s := &g.state
	for left := maxStepsAtOnce; s.screen == MapScreen || s.screen == BattleScreen; left-- {
		eventsRun := len(s.frames) > s.battle.base
		switch {
		case eventsRun && left <= 0:
			g.stopLoop(s.battle.base)
		case eventsRun:
			g.advanceEvent()
		case s.screen == MapScreen || !g.advanceBattle():
			g.clearOverlay()
			return
		}
	}
}

func (g *Game) advanceEvent() {
	s := &g.state
	switch top := &s.frames[len(s.frames)-1]; {
	case top.kind == queuedEvent || top.kind == queuedCell:
		g.beginQueued(g.pop())
	case top.index+1 < len(top.steps):
		top.index++
		step := &top.steps[top.index]
		if g.InBattle() && step.Summary().NeedsMap {
			g.emit(Event{Kind: NeedsMap, Path: g.StepPath()})
		} else {
			step.Perform(stepRunner{g})
		}
	case top.kind == runningEvent && top.source.mapID != "" && s.arrival.pending:
		from := s.arrival.from
		s.arrival = arrival{}
		g.queueArrival(from)
	default:
		g.pop()
	}
}

// resume goes back to the battle or the map, after words or a scene.
func (g *Game) resume() {
	g.state.screen = MapScreen
	if g.InBattle() {
		g.state.screen = BattleScreen
	}
}

func (g *Game) pop() frame {
	s := &g.state
	top := s.frames[len(s.frames)-1]
	s.frames = s.frames[:len(s.frames)-1]
	s.chosenAt = min(s.chosenAt, len(s.frames))
	return top
}

func (g *Game) beginQueued(f frame) {
	if f.story != g.positionHash() {
		return
	}
	if f.kind == queuedCell {
		g.fireCell()
	} else if e := g.grid.Events.Find(f.source.event); e != nil && g.present(e) {
		g.state.gone = g.state.gone.with(e.ID, e.Once)
		g.begin(f.source, e.Steps)
	}
}

// begin starts an event, unless it has led back to itself with nothing changed, or too often.
func (g *Game) begin(from source, steps []content.Step) {
	s, story, rounds := &g.state, g.story(), 0
	for i := s.chosenAt; i < len(s.frames); i++ {
		if f := &s.frames[i]; f.kind == runningEvent && f.source == from {
			rounds++
			if f.story == story || rounds == maxRounds {
				g.stopLoop(i)
				return
			}
		}
	}
	s.frames = append(s.frames, frame{kind: runningEvent, source: from, index: -1, story: story, steps: steps})
}

// stopLoop ends all events, and names those on the stack from a height up.
func (g *Game) stopLoop(height int) {
	var loop []source
	for _, f := range g.state.frames[height:] {
		if f.kind == runningEvent && len(loop) < namedInLoop && !slices.Contains(loop, f.source) {
			loop = append(loop, f.source)
		}
	}
	report := Event{Kind: Looped}
	if len(loop) > 0 {
		in := func(language locale.Language) string {
			names := make([]string, len(loop))
			for i, s := range loop {
				names[i] = s.name(g.project, language)
			}
			return strings.Join(names, " → ")
		}
		report.Name, report.Path = locale.Both(in(locale.English), in(locale.Korean)), loop[0].path()
	}
	// Nobody wants to watch every round.
	g.events = append(g.events[:0], report)
	g.stopEvents()
}

// stopEvents ends a battle's own events, or outside one all of them.
func (g *Game) stopEvents() {
	s := &g.state
	s.frames, s.chosenAt = s.frames[:s.battle.base], min(s.chosenAt, s.battle.base)
	if s.battle.base == 0 {
		s.arrival = arrival{}
	}
}

// step is the step that the running event is at, or nil.
func (g *Game) step() *content.Step { return g.stepAt(len(g.state.frames)) }

// stepAt is the step that waits at a height of the stack, or nil.
func (g *Game) stepAt(height int) *content.Step {
	if height > 0 {
		f := &g.state.frames[height-1]
		if f.kind >= runningEvent && f.index >= 0 && f.index < len(f.steps) {
			return &f.steps[f.index]
		}
	}
	return nil
}

// takeBranch goes on in one of the lists of the present step.
func (g *Game) takeBranch(branch int) {
	g.state.frames = append(g.state.frames, frame{kind: runningBranch, branch: branch, index: -1, steps: g.step().Branch(branch)})
}

// StepPath is the place in the project of the step that an event is at, or empty if none is running.
func (g *Game) StepPath() (path content.Path) {
	if g.step() == nil {
		return ""
	}
	frames := g.state.frames
	root := len(frames) - 1
	for frames[root].kind == runningBranch {
		root--
	}
	path = frames[root].source.path().Join("steps").Index(frames[root].index)
	for i := root + 1; i < len(frames); i++ {
		parent := &frames[i-1]
		path = parent.steps[parent.index].BranchPath(path, frames[i].branch).Index(frames[i].index)
	}
	return path
}
