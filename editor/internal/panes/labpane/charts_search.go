package labpane

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/chart"
)

// offerRuns opens a menu of some items, and then a run of each outcome to watch.
func (p *Pane) offerRuns(at fyne.Position, job lab.Job, s lab.Summary, items ...*fyne.MenuItem) {
	add := func(label locale.ID, runs lab.Count) {
		if runs.Runs > 0 {
			items = append(items, fyne.NewMenuItem(p.tr.T(label), func() { p.watch(job, runs.Example, nil) }))
		}
	}
	add("lab.watch.won", s.Won)
	add("lab.watch.lost", s.Lost)
	add("lab.watch.unfinished", s.Unfinished)
	p.env.ShowMenu(at, items...)
}

// offerOtherRuns answers a click on an empty bar.
func (p *Pane) offerOtherRuns(at fyne.Position, e *experiment) {
	p.offerRuns(at, e.job, e.result.Report.Summary, &fyne.MenuItem{Label: p.tr.T("lab.no-such-run"), Disabled: true})
}

func (a chartMaker) sweepPanels() []panel {
	panels := []panel{a.curve(lab.WinRate, 0, 220)}
	if slices.ContainsFunc(a.shown[0].result.Swept, func(p lab.Probe) bool { return p.Duration != nil }) {
		panels = append(panels, a.curve(lab.Duration, 0, 190))
	}
	return panels
}

func (a chartMaker) tuningPanels() []panel {
	e := a.shown[0].experiment
	t := e.result.Tuning
	var panels []panel
	if t.After != nil {
		sides := []side{
			{a.tr.T("lab.after"), a.withValues(e, t.Values), t.After.Summary},
			{a.tr.T("lab.before"), a.job, t.Before.Summary},
		}
		for _, target := range a.job.Tune.Targets() {
			panels = append(panels, a.estimates(target.Measure, slices.Clone(sides), []chart.Mark{{At: target.Value}}))
		}
	}
	for i := range a.job.Tune.Numbers {
		panels = append(panels, a.curve(a.job.Tune.Target.Measure, i, 190))
		panels[len(panels)-1].narrow = true
	}
	return panels
}

// curve plots a measure against the ith number that was varied.
func (a chartMaker) curve(m lab.Measure, i int, height int) panel {
	r := rangesOf(a.job)[i]
	plot := chart.Lines{
		X: chart.Axis{Title: brief(a.job.Title(r.Path, a.tr)), Min: r.Low.Float(), Max: r.High.Float(), Tight: true},
		Y: a.axis(m),
	}
	if n, err := a.job.Number(r.Path); err == nil {
		present := a.tr.T("lab.present", locale.String("Value", n.Value.String()))
		plot.X.Whole, plot.XMarks = n.Field.Whole, []chart.Mark{{At: n.Value.Float(), Label: present}}
	}
	if tune := a.job.Tune; tune != nil {
		plot.YMarks = []chart.Mark{{At: tune.Target.Value, Label: a.tr.T("lab.target")}}
	}
	var shown [][]lab.Probe
	for _, e := range a.shown {
		if rangesOf(e.job)[i].Path != r.Path {
			break // The pinned sweep is of another number.
		}
		probes := e.result.Swept
		if t := e.result.Tuning; t != nil {
			probes = t.Probes
		}
		probes = slices.DeleteFunc(slices.Clone(probes), func(p lab.Probe) bool { return m.Of(p.Summary) == nil })
		slices.SortStableFunc(probes, func(x, y lab.Probe) int { return cmp.Compare(x.Values[i], y.Values[i]) })
		tune := e.job.Tune
		if tune != nil && len(tune.Numbers) == 1 && len(probes) > 2 {
			probes = withoutPlateaus(probes, m)
			plot.X.Min, plot.X.Max = probes[0].Values[0].Float(), probes[len(probes)-1].Values[0].Float()
		}
		line := chart.Line{Name: e.name, Scattered: len(rangesOf(a.job)) > 1}
		for _, p := range probes {
			got := m.Of(p.Summary)
			line.Points = append(line.Points, chart.Point{X: p.Values[i].Float(), Y: got.Value, Low: got.Low, High: got.High})
		}
		plot.Series, shown = append(plot.Series, line), append(shown, probes)
	}
	return a.choosable(a.tr.T(a.job.Label(m)), plot, height, func(spot chart.Spot, at fyne.Position) {
		e, probe := a.shown[spot.Series].experiment, shown[spot.Series][spot.Index]
		var use []*fyne.MenuItem
		if e.job.Sweep != nil && r.Path != lab.Reaction {
			label := a.tr.T("lab.use-value", locale.String("Value", probe.Values[0].String()))
			use = append(use, fyne.NewMenuItem(label, func() { a.writeValues(e, probe.Values) }))
		}
		a.offerRuns(at, a.withValues(e, probe.Values), probe.Summary, use...)
	})
}

// withoutPlateaus leaves out the far ends of a sorted search, where nothing changes, so that the slope fills the chart.
func withoutPlateaus(probes []lab.Probe, m lab.Measure) []lab.Probe {
	level := func(i int) bool { return m.Of(probes[i].Summary).Value == m.Of(probes[i+1].Summary).Value }
	all := probes
	for len(probes) > 1 && level(0) {
		probes = probes[1:]
	}
	for len(probes) > 1 && level(len(probes)-2) {
		probes = probes[:len(probes)-1]
	}
	if len(probes) < 2 {
		return all
	}
	return probes
}

func (a chartMaker) duelPanels() []panel {
	d, names := a.shown[0].result.Duels, a.job.RobotNames(a.tr)
	matrix := chart.Matrix{
		Columns: len(names), Rows: len(names), ColumnNames: names, RowNames: names,
		Axis: chart.Axis{Max: 1, Format: lab.Percent},
	}
	for row, wins := range d.Wins {
		for column, count := range wins {
			if row != column {
				name := a.tr.T("lab.chart.beats", locale.String("Winner", names[row]), locale.String("Loser", names[column]))
				matrix.Cells = append(matrix.Cells, chart.Cell{
					Column: column, Row: row, Value: lab.Rate(count.Runs, d.Rounds).Value, Name: name,
				})
			}
		}
	}
	players := a.job.Mode.Lab.Duels.Players
	overall := chart.Bars{Names: names, Axis: a.axis(lab.WinRate)}
	for _, e := range a.shown {
		series := chart.Values{Name: e.name, Values: make([]float64, len(names))}
		for j, player := range players(e.job.Project) {
			if row := slices.IndexFunc(players(a.job.Project), func(p mode.Part) bool { return p.ID == player.ID }); row >= 0 {
				series.Values[row] = e.result.Duels.WinRate(j).Value
			}
		}
		overall.Series = append(overall.Series, series)
	}
	return []panel{
		a.watchable(a.tr.T("lab.chart.duels"), matrix, 70+28*len(names), func(spot chart.Spot, _ fyne.Position) {
			a.watchDuel(matrix.Cells[spot.Index].Row, matrix.Cells[spot.Index].Column)
		}),
		a.watchable(a.tr.T("lab.win-rate"), overall, 70+18*len(names)*len(a.shown), func(spot chart.Spot, _ fyne.Position) {
			other := slices.IndexFunc(d.Wins[spot.Index], func(c lab.Victories) bool { return c.Runs > 0 })
			if other < 0 {
				other = (spot.Index + 1) % len(names)
			}
			a.watchDuel(spot.Index, other)
		}),
	}
}

// watchDuel shows a round that one robot won against another, or else their first.
func (a chartMaker) watchDuel(winner, loser int) {
	seed, seated := a.job.Setup.Seed, [2]int{winner, loser}
	if wins := a.shown[0].result.Duels.Wins[winner][loser]; wins.Runs > 0 {
		seed, seated[wins.Seat], seated[1-wins.Seat] = wins.Seed, winner, loser
	}
	job := a.job
	job.Setup.Seed = seed
	job.Setup = job.Mode.Lab.Duels.Setup(job.Project, job.Setup, seated, a.tr.Language())
	a.watch(job, lab.Example{Seed: seed}, nil)
}
