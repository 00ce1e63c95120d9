package labpane

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// runBar starts and stops a job, says what it found, and offers what to do next.
type runBar struct {
	p                *Pane
	root             *fyne.Container
	run, pin, export *widget.Button
	runs             *controls.NumberField
	progress         *widget.ProgressBar
	warning, finding *widget.Label
	// extras holds the next three.
	extras         *fyne.Container
	about, testers *widget.Button
	again          *widget.Check
	actions        *fyne.Container
	buttons        []*widget.Button
	// problem is why the text of a field is not used.
	problem error
}

// action is a button under the finding.
type action struct {
	label string
	icon  fyne.Resource
	main  bool
	do    func()
}

func newRunBar(p *Pane) *runBar {
	c := &runBar{
		p: p, progress: controls.NewProgressBar(), actions: container.New(layout.NewRowWrapLayout()),
		warning: &widget.Label{
			Wrapping: fyne.TextWrapWord, Importance: widget.WarningImportance, TextStyle: fyne.TextStyle{Bold: true},
		},
		finding: controls.Paragraph(""),
		runs: form.NewNumber(&content.Field{Min: content.One, Max: content.Whole(lab.MaxRuns), Whole: true},
			p.tr.T("lab.unit.runs")),
	}
	c.runs.OnValue, c.runs.OnProblem = func(runs float64) { p.game.runs[p.game.tab] = int(runs) }, p.showProblem
	c.run = widget.NewButton("", func() {
		if e := p.game.results[p.game.tab]; e != nil && e == p.running {
			p.stop()
			p.refreshResults()
		} else {
			p.run()
		}
	})
	c.pin = widget.NewButton("", p.togglePin)
	c.export = form.NewMenuButton(p.tr.T("lab.export"), theme.DocumentSaveIcon(), p.offerExports)
	row := container.New(shares{3, 4, 4, 0, 0}, c.run, c.runs, container.NewStack(c.progress), c.pin, c.export)
	c.about = widget.NewButtonWithIcon(p.tr.T("lab.population.about"), theme.InfoIcon(), func() {
		p.env.Tell("lab.population.about", p.tr.T(locale.ID("lab.population."+p.game.mode.Name)))
	})
	c.testers = widget.NewButtonWithIcon("", theme.FolderOpenIcon(), p.toggleTesters)
	c.about.Importance, c.testers.Importance = widget.LowImportance, widget.LowImportance
	c.again = &widget.Check{Text: p.tr.T("lab.again.switch"), Checked: true, OnChanged: func(on bool) {
		p.rerun.off = !on
		p.rerun.postpone()
		p.refreshResults()
	}}
	c.extras = container.New(layout.NewRowWrapLayout())
	c.root = container.NewVBox(row, c.extras, c.warning, c.finding, c.actions)
	return c
}

func (c *runBar) refreshExtras() {
	d := c.p.game
	c.extras.Objects = nil
	if d.tab != tuneTab {
		c.extras.Objects = append(c.extras.Objects, c.again)
	}
	if d.tab == playTab && d.mode.Scripts == nil {
		c.testers.Text = c.p.tr.T("lab.replays.add")
		if d.testers != nil {
			c.testers.Text = c.p.tr.T("lab.replays.remove")
		}
		c.extras.Objects = append(c.extras.Objects, c.testers)
	}
	if d.bot.Name == mode.Population {
		c.extras.Objects = append(c.extras.Objects, c.about)
	}
	c.extras.Hidden = len(c.extras.Objects) == 0
}

func (p *Pane) showProblem(problem error) {
	p.runBar.problem = problem
	p.refreshResults()
}

func (p *Pane) togglePin() {
	if d := p.game; d.pinned[d.tab] != nil {
		delete(d.pinned, d.tab)
	} else {
		d.pinned[d.tab] = d.results[d.tab]
	}
	p.refreshResults()
}

func (c *runBar) refresh() {
	p, d := c.p, c.p.game
	e := d.results[d.tab]
	busy, shown := e != nil && e == p.running, e != nil && e.result != nil
	c.run.Text, c.run.Icon, c.run.Importance = p.tr.T(locale.ID("lab.run."+d.tab)), theme.MediaPlayIcon(), widget.HighImportance
	if busy {
		c.run.Text, c.run.Icon, c.run.Importance = p.tr.T("lab.stop"), theme.MediaStopIcon(), widget.MediumImportance
	}
	ready := d.tab == playTab || d.tab == sweepTab && d.swept.Path != "" || d.tab == tuneTab && len(d.tuned) > 0
	controls.SetEnabled(c.run, busy || ready)
	c.runs.SetValue(float64(d.runs[d.tab]))
	c.progress.Hidden, c.progress.Value = !busy, 0
	if shown {
		c.progress.Value = e.result.Progress
	}
	c.pin.Hidden, c.pin.Text = d.tab == tuneTab, p.tr.T("lab.pin")
	if d.pinned[d.tab] != nil {
		c.pin.Text = p.tr.T("lab.unpin")
	}
	controls.SetEnabled(c.pin, shown && !busy || d.pinned[d.tab] != nil)
	controls.SetEnabled(c.export, shown)
	c.warning.Text = c.caution(e)
	c.warning.Hidden = c.warning.Text == ""

	var actions []action
	switch {
	case shown:
		var lines []string
		lines, actions = p.findings(e)
		c.finding.Text = strings.Join(lines, "\n")
	case busy:
		c.finding.Text = p.tr.T("lab.starting")
	case d.duelling():
		c.finding.Text = p.tr.T("lab.intro.duels")
	default:
		c.finding.Text = p.tr.T(locale.ID("lab.intro." + d.tab))
	}
	c.finding.Text = strings.Join(append([]string{c.finding.Text}, p.testersFindings()...), "\n")
	c.refreshExtras()
	c.offer(actions)
	c.root.Refresh()
}

func (c *runBar) caution(e *experiment) string {
	switch tr := c.p.tr; {
	case c.problem != nil:
		return tr.Cause(c.problem)
	case content.CountErrors(c.p.env.Problems()) > 0 && (e == nil || e.err == nil && !c.p.stale(e)):
		return tr.T("lab.errors")
	case e == nil:
		return ""
	case e.err != nil:
		return tr.Cause(e.err)
	case c.p.rerun.due() == e && c.p.rerun.work.Running():
		return tr.T("lab.again.running")
	case c.p.rerun.due() == e:
		return tr.T("lab.again.waiting")
	case c.p.stale(e):
		return tr.T("lab.stale")
	case e.stopped:
		return tr.T("lab.stopped")
	default:
		return ""
	}
}

// offer keeps its buttons, so that figures arriving during a click do not swallow it.
func (c *runBar) offer(actions []action) {
	c.actions.Objects, c.actions.Hidden = nil, len(actions) == 0
	for i, a := range actions {
		if i == len(c.buttons) {
			c.buttons = append(c.buttons, widget.NewButton("", nil))
		}
		b := c.buttons[i]
		b.Text, b.Icon, b.OnTapped = a.label, a.icon, a.do
		controls.SetPrimary(b, a.main)
		b.Refresh()
		c.actions.Objects = append(c.actions.Objects, b)
	}
}
