package labpane

import (
	"cmp"
	"math"
	"slices"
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
	"playbench/widgets/controls"
)

// numberRows is the numbers to vary and the target, for a sweep or a search.
type numberRows struct {
	p      *Pane
	root   *fyne.Container
	fields []*controls.NumberField
}

// revert shows the values that will be used, in place of any that were refused.
func (k *numberRows) revert() {
	for _, field := range append(k.fields, k.p.runBar.runs) {
		field.Revert()
	}
}

func (k *numberRows) refresh() {
	p, d, job := k.p, k.p.game, k.p.job()
	gone := func(r lab.Range) bool {
		_, err := job.Number(r.Path)
		return err != nil
	}
	d.tuned = slices.DeleteFunc(d.tuned, gone)
	if gone(d.swept.Range) {
		d.swept.Range = lab.Range{}
	}
	k.root.Objects, k.fields, p.runBar.problem = nil, nil, nil
	switch d.tab {
	case sweepTab:
		field := &content.Field{Min: content.Whole(2), Max: content.Whole(lab.MaxPoints), Whole: true}
		points := k.field(field, "lab.points", content.Whole(d.swept.Points),
			func(v content.Decimal) { d.swept.Points = v.Round() })
		k.addRange(0, &d.swept.Range, points)
	case tuneTab:
		k.addTarget()
		for i := range d.tuned {
			k.addRange(i, &d.tuned[i], widget.NewButtonWithIcon("", theme.DeleteIcon(), func() {
				d.tuned = slices.Delete(d.tuned, i, i+1)
				p.refresh()
			}))
		}
		if len(d.tuned) == 0 {
			k.addRange(0, &lab.Range{}, nil)
		}
	case playTab:
	}
	k.root.Refresh()
}

// field is an entry whose problems show beside Run.
func (k *numberRows) field(
	f *content.Field, unit locale.ID, value content.Decimal, set func(content.Decimal),
) *controls.NumberField {
	words := ""
	if unit != "" {
		words = k.p.tr.T(unit)
	}
	field := form.NewNumber(f, words)
	field.SetValue(value.Float())
	field.OnValue, field.OnProblem = func(v float64) { set(form.Decimal(v)) }, k.p.showProblem
	k.fields = append(k.fields, field)
	return field
}

// addRange adds the picker of the ith number and, once there is one, its bounds and a last object.
func (k *numberRows) addRange(i int, r *lab.Range, last fyne.CanvasObject) {
	p, job, chooser := k.p, k.p.job(), form.NewChooser()
	open := func() { p.pickNumber(i, form.Below(chooser)) }
	n, err := job.Number(r.Path)
	if err != nil {
		chooser.Display(p.tr.T("lab.pick-number"), nil, open)
		k.root.Objects = append(k.root.Objects, chooser)
		return
	}
	chooser.Display(brief(job.Title(r.Path, p.tr))+" = "+n.Value.String(), nil, open)
	low := k.field(n.Field, "", r.Low, func(v content.Decimal) { r.Low = v })
	high := k.field(n.Field, "", r.High, func(v content.Decimal) { r.High = v })
	to := controls.NewNumberLabel("–", high)
	row := container.New(shares{9, 2, 0, 2, 0}, chooser, low, to, high, last)
	if p.game.tab == sweepTab {
		k.root.Objects = append(k.root.Objects, chooser)
		row = container.New(shares{0, 1, 0, 1, 1}, controls.NewNumberLabel(p.tr.T("lab.bounds"), low), low, to, high, last)
	}
	k.root.Objects = append(k.root.Objects, row)
}

// brief keeps of a long title what tells most: whose number it is, and which.
func brief(title string) string {
	const between = " › "
	if words := strings.Split(title, between); len(words) > 4 {
		return strings.Join([]string{words[0], words[1], "…", words[len(words)-1]}, between)
	}
	return title
}

func (k *numberRows) addTarget() {
	p, d, job := k.p, k.p.game, k.p.job()
	options := []form.Option{
		{Value: string(lab.WinRate), Label: p.tr.T(job.Label(lab.WinRate))},
		{Value: string(lab.Duration), Label: p.tr.T(job.Label(lab.Duration))},
	}
	if stages := job.Stages(); len(stages) > 1 {
		for _, stage := range stages {
			options = append(options, form.Option{
				Value: string(lab.Survival) + " " + stage.ID, Label: p.tr.T("lab.through", locale.Nested("Name", stage.Name)),
			})
		}
	}
	chooser, chosen := form.NewChooser(), strings.TrimSpace(string(d.target.Measure)+" "+d.target.Stage)
	offer(p, chooser, options, &chosen, p.aim)
	if chosen == string(lab.WinRate) && d.target.Measure != lab.WinRate {
		p.aim(chosen) // Its phase or map has gone.
	}
	scale, field, unit := 100.0, &content.Field{Max: content.Whole(100)}, locale.ID("unit.percent")
	if d.target.Measure == lab.Duration {
		scale, field, unit = 1, lengthField(), locale.ID("lab.unit."+d.mode.Name)
	}
	value := k.field(field, unit, form.Decimal(d.target.Value*scale),
		func(v content.Decimal) { d.target.Value = v.Float() / scale })
	pick := func(at fyne.Position) { p.pickNumber(len(d.tuned), at) }
	add := form.NewMenuButton(p.tr.T("lab.add-number"), theme.ContentAddIcon(), pick)
	controls.SetEnabled(add, len(d.tuned) < lab.MaxTuned)
	row := container.New(shares{0, 5, 2, 0}, controls.NewNumberLabel(p.tr.T("lab.target"), value), chooser, value, add)
	k.root.Objects = append(k.root.Objects, row)
	if d.target.Measure != lab.Duration {
		k.addLength()
	}
}

func lengthField() *content.Field {
	return &content.Field{Min: content.One, Max: content.Whole(100_000), Whole: true}
}

// addLength offers a length as a second target. Holding two takes two numbers, so it also brings in the dial for lengths.
func (k *numberRows) addLength() {
	p, d := k.p, k.p.game
	row := container.New(shares{0, 2, 5})
	row.Add(&widget.Check{Text: p.tr.T("lab.also-length"), Checked: d.holdsLength, OnChanged: func(on bool) {
		d.holdsLength = on
		if e := d.results[playTab]; on && d.length == usualTarget(lab.Duration, "").Value && e != nil && e.asked == d.subject {
			d.length = cmp.Or(e.wonLength(), d.length)
		}
		if dials := p.job().Dials(); on && len(d.tuned) == 1 && len(dials) > 0 {
			p.vary(1, dials[len(dials)-1])
		}
		p.refresh()
	}})
	if d.holdsLength {
		unit := locale.ID("lab.unit." + d.mode.Name)
		row.Add(k.field(lengthField(), unit, form.Decimal(d.length), func(v content.Decimal) { d.length = v.Float() }))
		row.Add(layout.NewSpacer())
	}
	k.root.Objects = append(k.root.Objects, row)
}

// wonLength is the median length of the runs that were won, or 0 if there are none.
func (e *experiment) wonLength() float64 {
	if e.result == nil || e.result.Report == nil || e.result.Report.Duration == nil {
		return 0
	}
	return math.Round(e.result.Report.Duration.Value)
}

// aim takes a measure and perhaps a stage, with a value to begin with.
func (p *Pane) aim(chosen string) {
	measure, stage, _ := strings.Cut(chosen, " ")
	target := usualTarget(lab.Measure(measure), stage)
	if p.game.target.Measure == target.Measure {
		target.Value = p.game.target.Value
	}
	p.game.target = target
}

func usualTarget(m lab.Measure, stage string) lab.Target {
	usual := map[lab.Measure]float64{lab.WinRate: 0.5, lab.Survival: 0.9, lab.Duration: 240}
	return lab.Target{Measure: m, Value: usual[m], Stage: stage}
}

// vary makes a number the one to sweep, or the ith to tune, with its usual range.
func (p *Pane) vary(i int, path content.Path) {
	d := p.game
	n, err := p.job().Number(path)
	switch {
	case err != nil || d.tab == sweepTab && d.swept.Path == path:
	case d.tab == sweepTab:
		d.swept.Range = n.Usual()
	case slices.ContainsFunc(d.tuned, func(r lab.Range) bool { return r.Path == path }):
	case i < len(d.tuned):
		d.tuned[i] = n.Usual()
	default:
		d.tuned = append(d.tuned[:min(len(d.tuned), lab.MaxTuned-1)], n.Usual())
	}
}

// pickNumber offers every number, and first those of what the last runs found deadliest.
func (p *Pane) pickNumber(i int, at fyne.Position) {
	var options []form.Option
	job := p.job()
	for _, path := range append(job.Dials(), lab.Reaction) {
		n, err := job.Number(path)
		if err == nil && (path != lab.Reaction || p.game.tab == sweepTab) {
			options = append(options, form.Option{Value: string(path), Label: job.Title(path, p.tr), Note: n.Value.String()})
		}
	}
	var first, rest []form.Option
	deadliest, _ := p.deadliest()
	for _, n := range job.Numbers() {
		option := form.Option{Value: string(n.Path()), Label: lab.Title(n, p.tr), Note: n.String()}
		if deadliest.Path != "" && deadliest.Path.Contains(n.Path()) {
			first = append(first, option)
		} else {
			rest = append(rest, option)
		}
	}
	form.Choose(p.env, at, slices.Concat(options, first, rest), "", func(path string) {
		if _, err := p.job().Number(content.Path(path)); err != nil { // It is another match's or boss's.
			p.game.start = p.subjectFor(content.Path(path)).start
		}
		p.vary(i, content.Path(path))
		p.refresh()
	})
}
