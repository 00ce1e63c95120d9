// Package labpane is the balance lab: bots play the open project in a child
// process, and charts show how it goes as the results arrive.
package labpane

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/tabstrip"
)

// tab is a kind of experiment.
type tab string

const (
	playTab  tab = "play"
	sweepTab tab = pane.SweepTool
	tuneTab  tab = pane.TuneTool
)

// desk is what the author has chosen for one game, and the results of it.
type desk struct {
	mode wire.Mode
	tab  tab
	subject
	runs   map[tab]int
	swept  lab.Sweep
	tuned  []lab.Range
	target lab.Target

	results, pinned map[tab]*experiment
}

func newDesk(mode wire.Mode) *desk {
	return &desk{
		mode: mode, tab: playTab, subject: subject{bot: bot.Player{Name: bot.Novice}}, swept: lab.Sweep{Points: lab.UsualPoints},
		runs:   map[tab]int{playTab: lab.UsualRuns(mode), sweepTab: lab.UsualRuns(mode), tuneTab: lab.UsualTuningRuns(mode)},
		target: lab.Target{Measure: lab.WinRate, Value: 0.5}, results: map[tab]*experiment{}, pinned: map[tab]*experiment{},
	}
}

func (d *desk) tabs() []tab {
	if d.mode == wire.Arena {
		return []tab{playTab}
	}
	return []tab{playTab, sweepTab, tuneTab}
}

// Pane is the balance lab.
type Pane struct {
	env   *pane.Env
	tr    *locale.Translator
	desks map[wire.Mode]*desk
	// desk is the one in view.
	desk *desk
	// running is nil unless a job is under way, which stop ends.
	running *experiment
	stop    context.CancelFunc

	root    *fyne.Container
	scroll  *container.Scroll
	tabs    *tabstrip.Strip
	header  *header
	knobs   *knobs
	console *console
	board   *board
	// backdrops are the pictures of the maps in the charts.
	backdrops backdrops
}

// New builds the pane.
func New(env *pane.Env) pane.Pane {
	p := &Pane{env: env, tr: env.Tr, board: newBoard()}
	p.forget()
	p.tabs = tabstrip.New(func(i int) {
		if t := p.desk.tabs()[i]; t == tuneTab && len(p.desk.tuned) == 0 {
			p.propose(lab.AllDamage) // The RPG has no such dial, and starts with none.
		} else {
			p.turnTo(t)
		}
	})
	p.header, p.knobs, p.console = newHeader(p), newKnobs(p), newConsole(p)
	clearOfScrollBar := layout.NewCustomPaddedLayout(0, 0, 0, 8)
	p.scroll = container.NewVScroll(container.New(clearOfScrollBar, container.NewVBox(p.knobs.root, p.console.root, p.board.root)))
	p.root = container.NewBorder(container.NewVBox(p.header.root, p.tabs), nil, nil, nil, p.scroll)
	// Another project must be noticed while the pane is out of view, too.
	env.Doc.Subscribe(func(event document.Event) {
		if event.Opened {
			p.forget()
			p.refresh()
		}
	})
	return p
}

func (p *Pane) forget() {
	p.Close()
	p.desks = map[wire.Mode]*desk{}
	p.use(p.env.Play.Setup().Mode)
}

func (p *Pane) use(mode wire.Mode) {
	if p.desks[mode] == nil {
		p.desks[mode] = newDesk(mode)
	}
	p.desk = p.desks[mode]
}

func (p *Pane) turnTo(t tab) {
	p.desk.tab = t
	p.scroll.ScrollToTop()
	p.refresh()
}

// Content implements [pane.Pane].
func (p *Pane) Content() fyne.CanvasObject { return p.root }

// Show goes to the game being played, or to the number or the boss of a [pane.LabToolPath].
func (p *Pane) Show(path content.Path) {
	segments := path.Segments()
	if len(segments) < 3 {
		if p.running == nil {
			p.use(p.env.Play.Setup().Mode)
		}
		p.refresh()
		return
	}
	number := content.Root.Join(segments[2:]...)
	if mode := lab.ModeOf(number); mode != "" {
		p.use(mode)
		p.face(number.Head(2))
		if _, isBoss := content.Get[content.Boss](p.env.Doc.Project(), number); isBoss {
			p.tuneWinRate()
			return
		}
		// The author asked about this number, and a dial would do its work for it.
		p.desk.tuned = slices.DeleteFunc(p.desk.tuned, func(r lab.Range) bool { return slices.Contains(lab.Dials(), r.Path) })
		if p.desk.tab = sweepTab; tab(segments[1]) == tuneTab {
			p.desk.tab = tuneTab
		}
		p.vary(len(p.desk.tuned), number)
	}
	p.turnTo(p.desk.tab)
}

// face makes runs start against the boss at a path, unless it is no boss or they do so already.
func (p *Pane) face(path content.Path) {
	project := p.env.Doc.Project()
	if boss, ok := content.Get[content.Boss](project, path); ok && !path.Contains(p.desk.start) {
		if p.desk.start = path; boss.ID == project.Bosses[0].ID {
			p.desk.start = ""
		}
	}
}

// Changed marks the results as stale.
func (p *Pane) Changed(document.Event) { p.refresh() }

// Close ends the job under way, whose figures so far remain.
func (p *Pane) Close() {
	if p.running != nil {
		p.stop()
		p.running.state, p.running = stopped, nil
	}
}

func (p *Pane) refresh() {
	var titles []string
	for _, t := range p.desk.tabs() {
		titles = append(titles, p.tr.T(locale.ID("lab.tab."+t)))
	}
	p.tabs.SetTabs(titles, slices.Index(p.desk.tabs(), p.desk.tab))
	p.header.refresh()
	p.knobs.refresh()
	p.refreshResults()
}

func (p *Pane) refreshResults() {
	p.console.refresh()
	p.board.show(p.desk.results[p.desk.tab], p.pin(), p.panels)
	p.scroll.Refresh()
}

// pin is the result to compare the one in view with, or nil.
func (p *Pane) pin() *experiment {
	if pinned := p.desk.pinned[p.desk.tab]; pinned != p.desk.results[p.desk.tab] {
		return pinned
	}
	return nil
}
