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
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// tab is a kind of experiment.
type tab string

const (
	playTab  tab = "play"
	sweepTab tab = pane.SweepTool
	tuneTab  tab = pane.TuneTool
)

// game is what the author has chosen for one game, and the results of it.
type game struct {
	mode *mode.Mode
	tab  tab
	subject
	// followed is the start that matched the author's own play when the lab was last shown.
	followed content.Path

	runs   map[tab]int
	swept  lab.Sweep
	tuned  []lab.Range
	target lab.Target
	// length is held as well as the target, if holdsLength.
	length      float64
	holdsLength bool

	results, pinned map[tab]*experiment
	// testers is the replays that are shown beside Play many, or nil.
	testers *experiment
}

func newGame(m *mode.Mode) *game {
	d := &game{
		mode: m, tab: playTab, subject: usualSubject(m), length: usualTarget(lab.Duration, "").Value, runs: map[tab]int{},
		swept: lab.Sweep{Points: lab.UsualPoints}, target: usualTarget(lab.WinRate, ""),
		results: map[tab]*experiment{}, pinned: map[tab]*experiment{},
	}
	for _, t := range tabs() {
		d.runs[t] = usualRuns(m, t)
	}
	return d
}

func usualRuns(m *mode.Mode, t tab) int {
	if t == tuneTab {
		return lab.UsualTuningRuns(m)
	}
	return m.Lab.Runs
}

func tabs() []tab { return []tab{playTab, sweepTab, tuneTab} }

// duelling reports that the tab in view sets the project's players against each other.
func (d *game) duelling() bool { return d.tab == playTab && d.mode.Lab.Duels != nil }

// Pane is the balance lab.
type Pane struct {
	env   *pane.Env
	tr    *locale.Translator
	games map[mode.Name]*game
	// game is the one in view.
	game *game
	// running is nil unless a job is under way.
	running *experiment
	work    *background.Job
	// reading counts testers' replays.
	reading *background.Job
	rerun   *rerun

	root      *fyne.Container
	scroll    *container.Scroll
	tabs      *controls.TabStrip
	header    *header
	numbers   *numberRows
	runBar    *runBar
	chartList *chartList
	// backdrops are the pictures of the maps in the charts.
	backdrops backdrops
}

// New builds the pane.
func New(env *pane.Env) pane.Pane {
	p := &Pane{env: env, work: background.NewJob(env.Post), tr: env.Tr, chartList: newChartList()}
	p.reading, p.rerun = background.NewJob(env.Post), &rerun{p: p, work: background.NewJob(env.Post)}
	p.forget()
	p.tabs = controls.NewTabStrip(func(i int) {
		p.game.tab = tabs()[i]
		if p.game.tab == tuneTab && len(p.game.tuned) == 0 {
			p.vary(0, p.winRateDial())
		}
		p.turnTo(p.game.tab)
	})
	p.header, p.numbers, p.runBar = newHeader(p), &numberRows{p: p, root: container.NewVBox()}, newRunBar(p)
	clearOfScrollBar := layout.NewCustomPaddedLayout(0, 0, 0, 8)
	p.scroll = container.NewVScroll(container.New(clearOfScrollBar,
		container.NewVBox(p.numbers.root, p.runBar.root, p.chartList.root)))
	p.root = container.NewBorder(container.NewVBox(p.header.root, p.tabs), nil, nil, nil, p.scroll)
	// Edits must be noticed while the pane is out of view, too.
	env.Doc.Subscribe(func(event document.Event) {
		if event.Opened {
			p.forget()
			p.refresh()
		}
		p.rerun.postpone()
	})
	env.Play.OnTimeline(p.rerun.postpone) // Frames also come from a game that only waits for a key.
	return p
}

func (p *Pane) forget() {
	p.Close()
	p.games = map[mode.Name]*game{}
	for _, m := range p.env.Modes {
		p.games[m.Name] = newGame(m)
	}
	p.use(p.env.Play.Setup().Mode)
}

func (p *Pane) use(name mode.Name) { p.game = p.games[name] }

func (p *Pane) turnTo(t tab) {
	p.game.tab = t
	p.scroll.ScrollToTop()
	p.refresh()
}

// Content implements [pane.Pane].
func (p *Pane) Content() fyne.CanvasObject { return p.root }

// Show goes to the game being played, to the folder of a [pane.LabReplaysPath], or to the number
// of a [pane.LabToolPath]. For a whole entry it tunes the win rate.
func (p *Pane) Show(path content.Path) {
	if folder, ok := pane.ReplaysFolder(path); ok {
		p.refresh()
		p.addTesters(folder)
		return
	}
	segments := path.Segments()
	if len(segments) < 3 {
		if p.running == nil {
			p.followPlay()
		}
		p.refresh()
		return
	}
	number := content.Root.Join(segments[2:]...)
	owner := p.env.Modes.Owner(number)
	if owner == nil {
		p.refresh()
		return
	}
	p.use(owner.Name)
	if n, ok := p.env.Doc.Project().At(number); ok && n.Type.IsEntry() {
		p.tuneEntry(number)
		return
	}
	p.ask(tab(segments[1]), p.subjectFor(number), usualTarget(lab.WinRate, ""), number)
}

// followPlay goes to the game being played. It leaves the chosen start alone unless the author has turned to another boss.
func (p *Pane) followPlay() {
	p.use(p.env.Play.Setup().Mode)
	if d, start := p.game, p.subjectFor(content.Root).start; start != d.followed {
		d.start, d.followed = start, start
	}
}

// subjectFor is the usual bot, from the beginning of the game that a number belongs to.
func (p *Pane) subjectFor(number content.Path) subject {
	s := usualSubject(p.game.mode)
	if startFor := p.game.mode.Lab.StartFor; startFor != nil {
		s.start = startFor(p.env.Doc.Project(), number, p.env.Play.Setup())
	}
	return s
}

// Changed marks the results as stale.
func (p *Pane) Changed(document.Event) { p.refresh() }

// Close ends all work.
func (p *Pane) Close() {
	p.stop()
	p.stopReading()
	p.rerun.follow(nil, "")
}

// stop ends the job under way, whose figures so far remain.
func (p *Pane) stop() {
	if p.running != nil {
		p.work.Stop()
		p.running.stopped, p.running = true, nil
	}
}

func (p *Pane) refresh() {
	var titles []string
	for _, t := range tabs() {
		titles = append(titles, p.tr.T(locale.ID("lab.tab."+t)))
	}
	p.tabs.SetTabs(titles, slices.Index(tabs(), p.game.tab))
	p.header.refresh()
	p.numbers.refresh()
	p.refreshResults()
}

func (p *Pane) refreshResults() {
	p.runBar.refresh()
	p.chartList.show(p.charted(), p.panels)
	p.scroll.Refresh()
}

// pin is the result to compare the one in view with, or nil.
func (p *Pane) pin() *experiment {
	if pinned := p.game.pinned[p.game.tab]; pinned != p.game.results[p.game.tab] {
		return pinned
	}
	return nil
}
