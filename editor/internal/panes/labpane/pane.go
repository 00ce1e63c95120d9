// Package labpane is the balance lab: bots play the open project in a child
// process, and charts show how it goes as the results arrive.
package labpane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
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
	d := &desk{
		mode: mode, tab: playTab, subject: usualSubject(), runs: map[tab]int{},
		swept: lab.Sweep{Points: lab.UsualPoints}, target: usualTarget(lab.WinRate, ""),
		results: map[tab]*experiment{}, pinned: map[tab]*experiment{},
	}
	for _, t := range d.tabs() {
		d.runs[t] = usualRuns(mode, t)
	}
	return d
}

func usualRuns(mode wire.Mode, t tab) int {
	if t == tuneTab {
		return lab.UsualTuningRuns(mode)
	}
	return lab.UsualRuns(mode)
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
	// running is nil unless a job is under way.
	running *experiment
	work    *background.Job

	root    *fyne.Container
	scroll  *container.Scroll
	tabs    *controls.TabStrip
	header  *header
	knobs   *knobs
	console *console
	board   *board
	// backdrops are the pictures of the maps in the charts.
	backdrops backdrops
}

// New builds the pane.
func New(env *pane.Env) pane.Pane {
	p := &Pane{env: env, work: background.NewJob(env.Post), tr: env.Tr, board: newBoard()}
	p.forget()
	p.tabs = controls.NewTabStrip(func(i int) {
		p.desk.tab = p.desk.tabs()[i]
		if p.desk.tab == tuneTab && len(p.desk.tuned) == 0 {
			p.vary(0, lab.AllDamage) // The RPG has no such dial, and starts with none.
		}
		p.turnTo(p.desk.tab)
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
	mode := lab.ModeOf(number)
	if mode == "" {
		p.refresh()
		return
	}
	p.use(mode)
	if _, isBoss := content.Get[content.Boss](p.env.Doc.Project(), number); isBoss {
		p.tuneWinRate(p.subjectFor(number))
		return
	}
	p.ask(tab(segments[1]), p.subjectFor(number), usualTarget(lab.WinRate, ""), number)
}

// subjectFor is the usual bot, from the beginning of the game that a number belongs
// to. For a number of a unit or of the action hero, that is the boss being played.
func (p *Pane) subjectFor(number content.Path) subject {
	s, project := usualSubject(), p.env.Doc.Project()
	if p.desk.mode != wire.Boss {
		return s
	}
	boss := p.env.Play.Setup().Boss.Boss
	if owner, ok := content.Get[content.Boss](project, number.Head(2)); ok {
		boss = owner.ID
	}
	if project.Bosses.Find(boss) != nil && boss != project.Bosses[0].ID {
		s.start = content.BossPath(boss)
	}
	return s
}

// Changed marks the results as stale.
func (p *Pane) Changed(document.Event) { p.refresh() }

// Close ends the job under way, whose figures so far remain.
func (p *Pane) Close() {
	if p.running != nil {
		p.work.Stop()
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
