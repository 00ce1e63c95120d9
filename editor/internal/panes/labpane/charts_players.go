package labpane

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/widgets/chart"
)

// skillPanels plots the win rate against skill, if a population has played.
func (a chartMaker) skillPanels() []panel {
	plot := chart.Lines{X: chart.Axis{Title: a.tr.T("lab.chart.skill-axis"), Max: 1, Format: lab.Percent}, Y: a.axis(lab.WinRate)}
	var plotted []series
	for _, s := range a.shown {
		line := chart.Line{Name: s.name}
		for _, band := range s.result.Report.Skills {
			rate := band.WinRate
			line.Points = append(line.Points, chart.Point{
				X: float64(band.From+band.To) / 200, Y: rate.Value, Low: rate.Low, High: rate.High,
			})
		}
		if line.Points != nil {
			plot.Series, plotted = append(plot.Series, line), append(plotted, s)
		} else if s.job.Replays != nil {
			plot.YMarks = []chart.Mark{{At: s.result.Report.WinRate.Value, Label: s.name}}
		}
	}
	if plotted == nil {
		return nil
	}
	return []panel{a.choosable(a.tr.T("lab.chart.skill"), plot, 180, func(spot chart.Spot, at fyne.Position) {
		s := plotted[spot.Series]
		a.offerRuns(at, s.job, s.result.Report.Skills[spot.Index].Summary)
	})}
}

// hitPanels has a bar for each attack that was cast.
func (a chartMaker) hitPanels() []panel {
	var paths []content.Path
	for _, s := range a.shown {
		for _, attack := range s.result.Report.Attacks {
			if !slices.Contains(paths, attack.Path) {
				paths = append(paths, attack.Path)
			}
		}
	}
	if paths == nil {
		return nil
	}
	find := func(s series, row int) (attack lab.Attack) {
		attacks := s.result.Report.Attacks
		if i := slices.IndexFunc(attacks, func(other lab.Attack) bool { return other.Path == paths[row] }); i >= 0 {
			attack = attacks[i]
		}
		return attack
	}
	plot := chart.Bars{Series: make([]chart.Values, len(a.shown))}
	for row, path := range paths {
		plot.Names = append(plot.Names, a.job.Title(path, a.tr))
		for i, s := range a.shown {
			hits := math.NaN() // Runs that never met the attack did not dodge it.
			if attack := find(s, row); attack.Casts > 0 {
				hits = attack.HitsPerCast()
			}
			plot.Series[i] = chart.Values{Name: s.name, Values: append(plot.Series[i].Values, hits)}
		}
	}
	return []panel{a.watchable(a.tr.T("lab.chart.hits"), plot, a.barsHeight(len(paths)), func(spot chart.Spot, _ fyne.Position) {
		s := a.shown[spot.Series]
		a.watch(s.job, find(s, spot.Index).Example, nil)
	})}
}
