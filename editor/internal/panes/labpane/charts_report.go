package labpane

import (
	"cmp"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/chart"
)

// How much of a long list the charts show; the CSV has the rest.
const (
	mostCauses = 10
	mostStages = 40
	mostMaps   = 4
)

// series is an experiment that has a result, as the charts name it.
type series struct {
	*experiment
	name string
}

// charted lists the result in view, the one that it is compared with, and the testers' replays.
func (p *Pane) charted() (all []series) {
	add := func(e *experiment, name locale.ID) {
		if e != nil && e.result != nil {
			all = append(all, series{e, p.tr.T(name)})
		}
	}
	e := p.game.results[p.game.tab]
	add(e, "lab.now")
	switch {
	case all == nil:
	case p.pin() != nil:
		add(p.pin(), "lab.pinned")
	case e.earlier != nil:
		add(e.earlier, "lab.before")
	default:
		all[0].name = p.tr.T("lab.bots")
	}
	testers := p.game.testers
	if p.game.tab == playTab && testers != nil && testers.result != nil && testers.result.Report.Runs > 0 {
		add(testers, "lab.testers")
	} else if len(all) == 1 {
		all[0].name = ""
	}
	return all
}

// chartMaker makes the panels of a result, beside those of others.
type chartMaker struct {
	*Pane
	shown []series
	// job is that of the first.
	job lab.Job
}

func (p *Pane) panels(shown []series) []panel {
	a := chartMaker{Pane: p, shown: shown, job: shown[0].job}
	switch r := shown[0].result; {
	case r.Report != nil:
		return a.reportPanels()
	case r.Tuning != nil:
		return a.tuningPanels()
	case r.Duels != nil:
		return a.duelPanels()
	default:
		return a.sweepPanels()
	}
}

// watchable is a panel on which a click watches a run.
func (a chartMaker) watchable(title string, plot chart.Plot, height int, tap func(chart.Spot, fyne.Position)) panel {
	return panel{
		Figure: chart.Figure{Title: title, Plot: plot}, height: float32(height), hint: a.tr.T("lab.hint.watch"), tap: tap,
	}
}

// choosable is a panel on which a click offers runs to watch.
func (a chartMaker) choosable(title string, plot chart.Plot, height int, tap func(chart.Spot, fyne.Position)) panel {
	p := a.watchable(title, plot, height, tap)
	p.hint = a.tr.T("lab.hint.choose")
	return p
}

func (a chartMaker) axis(m lab.Measure) chart.Axis {
	axis := chart.Axis{Max: 1, Format: func(v float64) string { return a.job.Format(m, v) }}
	if m == lab.Duration {
		axis.Max, axis.Whole = 0, true
		if a.job.Timed() {
			axis.Steps = []float64{1, 2, 5, 10, 15, 30, 60, 120, 300, 600}
		}
	}
	return axis
}

func (a chartMaker) reportPanels() []panel {
	stages := func(r *lab.Report) []lab.Part { return r.Stages }
	causes := func(r *lab.Report) []lab.Part { return r.Causes }
	mode, r := string(a.job.Setup.Mode), a.shown[0].result.Report
	var sides []side
	for _, e := range a.shown {
		sides = append(sides, side{e.name, e.job, e.result.Report.Summary})
	}
	panels := append([]panel{a.estimates(lab.WinRate, sides, nil)}, a.skillPanels()...)
	died := slices.ContainsFunc(sides, func(s side) bool { return s.Lost.Runs > 0 })
	rate := func(p lab.Part) (float64, lab.Example) { return p.DeathRate().Value, p.Deaths.Example }
	perRun := func(p lab.Part) (float64, lab.Example) { return p.DamagePerRun(), p.WorstRun }
	add := func(deaths, damage string, of partList, ranked bool) {
		if died {
			panels = append(panels, a.bars(locale.ID(deaths), chart.Axis{Format: lab.Percent}, of, ranked, rate))
		}
		panels = append(panels, a.bars(locale.ID(damage), chart.Axis{}, of, ranked, perRun))
	}
	if len(r.Stages) > 1 {
		add("lab.chart.deaths-by-stage."+mode, "lab.chart.damage-by-stage."+mode, stages, false)
	}
	if len(r.Causes) > 0 {
		add("lab.chart.deaths-by-cause", "lab.chart.damage-by-cause", causes, true)
	}
	var lengths []panel
	for _, s := range a.apart() {
		if len(s.result.Report.Durations.Won) > 0 {
			lengths = append(lengths, a.own(s, a.histogram(s)))
		}
	}
	panels = append(panels, inRows(lengths)...)
	if r.Won.Runs+r.Lost.Runs > 0 {
		percent := chart.Axis{Max: 100, Format: func(v float64) string { return lab.Percent(v / 100) }}
		panels = append(panels, a.course("lab.chart.health", percent, func(m lab.Moment) lab.Band { return m.Health }))
		if slices.ContainsFunc(r.Course, func(m lab.Moment) bool { return m.Level.High != r.Course[0].Level.Low }) {
			level := func(m lab.Moment) lab.Band { return m.Level }
			panels = append(panels, a.course("lab.chart.level", chart.Axis{Whole: true}, level))
		}
	}
	return slices.Concat(panels, inRows(a.heatMaps()), a.hitPanels())
}

// inRows keeps narrow panels from sharing a row with those around them.
func inRows(panels []panel) []panel {
	if len(panels) > 0 {
		panels[0].newRow = true
		panels[len(panels)-1].narrow = panels[len(panels)-1].narrow && len(panels)%2 == 0
	}
	return panels
}

// side is a row of a comparison.
type side struct {
	name string
	job  lab.Job
	lab.Summary
}

func (a chartMaker) estimates(m lab.Measure, sides []side, marks []chart.Mark) panel {
	plot := chart.Estimates{Axis: a.axis(m), Marks: marks}
	sides = slices.DeleteFunc(sides, func(s side) bool { return m.Of(s.Summary) == nil || s.Runs == 0 })
	for _, s := range sides {
		e := m.Of(s.Summary)
		plot.Rows = append(plot.Rows, chart.Estimate{Name: s.name, Value: e.Value, Low: e.Low, High: e.High})
	}
	title := a.tr.T("lab.chart.interval", locale.Nested("Name", locale.M(a.job.Label(m))))
	return a.choosable(title, plot, 50+24*len(sides), func(spot chart.Spot, at fyne.Position) {
		a.offerRuns(at, sides[spot.Index].job, sides[spot.Index].Summary)
	})
}

// partList is the stages or the causes of a report.
type partList func(*lab.Report) []lab.Part

// partAmount is what a bar shows of a part, and the run that a click on it watches.
type partAmount func(lab.Part) (perRun float64, run lab.Example)

// bars shows an amount per run for each part: in their order, or if ranked the greatest few.
func (a chartMaker) bars(title locale.ID, axis chart.Axis, of partList, ranked bool, amount partAmount) panel {
	find := func(series int, id string) (perRun float64, run lab.Example) {
		r := a.shown[series].result.Report
		if i := slices.IndexFunc(of(r), func(p lab.Part) bool { return p.ID == id }); i >= 0 {
			perRun, run = amount(of(r)[i])
		}
		return perRun, run
	}
	most := func(row lab.Part) (greatest float64) {
		for series := range a.shown {
			value, _ := find(series, row.ID)
			greatest = max(greatest, value)
		}
		return greatest
	}
	var rows []lab.Part
	for _, e := range a.shown {
		for _, part := range of(e.result.Report) {
			if (!ranked || most(part) > 0) && !slices.ContainsFunc(rows, func(p lab.Part) bool { return p.ID == part.ID }) {
				rows = append(rows, part)
			}
		}
	}
	if ranked || len(rows) > mostStages {
		slices.SortStableFunc(rows, func(x, y lab.Part) int { return cmp.Compare(most(y), most(x)) })
		rows = rows[:min(len(rows), mostCauses)]
	}
	plot := chart.Bars{Axis: axis, Series: make([]chart.Values, len(a.shown))}
	for _, row := range rows {
		plot.Names = append(plot.Names, a.tr.Message(row.Name))
		for i := range plot.Series {
			value, _ := find(i, row.ID)
			plot.Series[i] = chart.Values{Name: a.shown[i].name, Values: append(plot.Series[i].Values, value)}
		}
	}
	p := a.watchable(a.tr.T(title), plot, a.barsHeight(len(rows)), func(spot chart.Spot, at fyne.Position) {
		e := a.shown[spot.Series].experiment
		if value, run := find(spot.Series, rows[spot.Index].ID); value > 0 {
			a.watch(e.job, run, nil)
		} else {
			a.offerOtherRuns(at, e)
		}
	})
	p.narrow = true
	return p
}

func (a chartMaker) barsHeight(rows int) int {
	return 32 + 19*min(len(a.shown), 2) + rows*(4+12*len(a.shown))
}

// apart lists those that get a chart of their own where one cannot hold several: the first, and the testers.
func (a chartMaker) apart() []series {
	if last := a.shown[len(a.shown)-1]; len(a.shown) > 1 && last.job.Replays != nil {
		return []series{a.shown[0], last}
	}
	return a.shown[:1]
}

// own makes a panel one of those of apart.
func (a chartMaker) own(s series, p panel) panel {
	if len(a.apart()) > 1 {
		p.Title, p.narrow = a.tr.T("lab.chart.named", locale.String("Name", s.name), locale.String("Chart", p.Title)), true
	}
	return p
}

func (a chartMaker) histogram(s series) panel {
	h := s.result.Report.Durations
	plot := chart.Histogram{Start: float64(h.Start), Width: float64(h.Width), X: a.axis(lab.Duration), Y: chart.Axis{Whole: true}}
	bins := [...][]lab.Count{h.Won, h.Lost}
	for i, name := range [...]locale.ID{"lab.won", "lab.lost"} {
		series := chart.Values{Name: a.tr.T(name)}
		for _, count := range bins[i] {
			series.Values = append(series.Values, float64(count.Runs))
		}
		plot.Series = append(plot.Series, series)
	}
	mark := func(e *experiment, label locale.ID) {
		if median := e.result.Report.Duration; median != nil {
			value := locale.String("Value", plot.X.Format(median.Value))
			plot.Marks = append(plot.Marks, chart.Mark{At: median.Value, Label: a.tr.T(label, value)})
		}
	}
	mark(s.experiment, "lab.median")
	if pinned := a.pin(); pinned != nil && s.job.Replays == nil {
		mark(pinned, "lab.median-pinned")
	}
	return a.watchable(a.tr.T(a.job.Label(lab.Duration)), plot, 170, func(spot chart.Spot, at fyne.Position) {
		if runs := bins[spot.Series][spot.Index]; runs.Runs > 0 {
			a.watch(s.job, runs.Example, nil)
		} else {
			a.offerOtherRuns(at, s.experiment)
		}
	})
}

func (a chartMaker) course(title locale.ID, y chart.Axis, of func(lab.Moment) lab.Band) panel {
	plot := chart.Lines{X: a.axis(lab.Duration), Y: y}
	plot.X.Tight, plot.X.Title = true, a.tr.T(locale.ID("lab.chart.time."+a.job.Setup.Mode))
	for _, e := range a.shown {
		line := chart.Line{Name: e.name}
		for _, moment := range e.result.Report.Course {
			band := of(moment)
			line.Points = append(line.Points, chart.Point{
				X: moment.At, Y: float64(band.Median), Low: float64(band.Low), High: float64(band.High),
			})
		}
		plot.Series = append(plot.Series, line)
	}
	return panel{Figure: chart.Figure{Title: a.tr.T(title), Plot: plot}, height: 180, narrow: true}
}

// heatMaps has the maps with the deadliest cells first.
func (a chartMaker) heatMaps() (panels []panel) {
	var deadly []*content.Map
	for _, s := range a.apart() {
		for _, cell := range s.result.Report.DeathCells {
			if m := a.job.Project.Maps.Find(cell.Map); m != nil && !slices.Contains(deadly, m) {
				deadly = append(deadly, m)
			}
		}
	}
	for _, m := range deadly[:min(len(deadly), mostMaps)] {
		for _, s := range a.apart() {
			panels = append(panels, a.own(s, a.heatMap(s, m)))
		}
	}
	return panels
}

func (a chartMaker) heatMap(s series, m *content.Map) panel {
	size := m.Cells.Size()
	// A replay may be of a map that has since been made smaller.
	elsewhere := func(g lab.DeathCell) bool { return g.Map != m.ID || !g.Cell.In(m.Cells.Bounds()) }
	cells := slices.DeleteFunc(slices.Clone(s.result.Report.DeathCells), elsewhere)
	plot := chart.Matrix{
		Columns: size.X, Rows: size.Y, Backdrop: a.backdrops.of(a.job.Project, m),
		Axis: chart.Axis{Title: a.tr.T("lab.deaths")},
	}
	for _, g := range cells {
		name := a.tr.T("lab.chart.cell", locale.Int("X", g.Cell.X), locale.Int("Y", g.Cell.Y))
		plot.Cells = append(plot.Cells, chart.Cell{Column: g.Cell.X, Row: g.Cell.Y, Value: float64(g.Runs), Name: name})
	}
	title := a.tr.T("lab.chart.heat", locale.Wording("Name", m.ShownName()))
	return a.watchable(title, plot, 50+min(340/len(a.apart()), 34*size.Y), func(spot chart.Spot, _ fyne.Position) {
		a.watch(s.job, cells[spot.Index].Example, nil)
	})
}

// backdrops keeps the pictures of one project's maps.
type backdrops struct {
	project  *content.Project
	pictures map[*content.Map]image.Image
}

func (b *backdrops) of(project *content.Project, m *content.Map) image.Image {
	const side, largestCell = 768, 32
	if b.project != project {
		*b = backdrops{project, map[*content.Map]image.Image{}}
	}
	if b.pictures[m] == nil {
		size := m.Cells.Size()
		cell := min(max(side/max(size.X, size.Y), 1), largestCell)
		picture := image.NewRGBA(image.Rectangle{Max: size.Mul(cell)})
		new(mapart.Painter).Paint(picture, project, m, m.Cells.Bounds(), image.Point{}, cell, mapart.Options{})
		b.pictures[m] = picture
	}
	return b.pictures[m]
}
