package monsterpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/widgets/chart"
	"playbench/widgets/controls"
)

const (
	// farthest is the distance across the largest map.
	farthest    = 2 * content.MaxMapSide
	chartHeight = 120
)

// testBattle sets a monster against the hero: how the fight would go at each
// distance, and a button that plays it.
type testBattle struct {
	env             *pane.Env
	path            content.Path
	level, distance *controls.NumberField
	verdict         *widget.Label
	strip           *controls.TabStrip
	view            int
	chart           *chart.Chart
	plot            chart.Lines
}

func newTestBattle(env *pane.Env) formpane.Part {
	tr := env.Tr
	t := &testBattle{env: env, verdict: controls.Paragraph(""), chart: chart.New(chartHeight)}
	t.level, t.distance = t.number(1, rpg.MaxLevel), t.number(0, farthest)
	t.level.SetValue(float64(env.Doc.Project().Hero.Level))
	t.distance.SetValue(1)
	t.strip = controls.NewTabStrip(func(view int) {
		t.view = view
		t.show(t.path)
	})
	t.chart.TapHint = tr.T("monsters.tap-distance")
	t.chart.OnTapped = func(spot chart.Spot) {
		t.distance.SetValue(t.plot.Series[spot.Series].Points[spot.Index].X)
		t.show(t.path)
	}
	label := func(id locale.ID) fyne.CanvasObject {
		return &widget.Label{Text: tr.T(id), SizeName: theme.SizeNameCaptionText}
	}
	fight := controls.NewPrimaryButton(tr.T("monsters.test-battle"), theme.MediaPlayIcon(), t.fight)
	root := container.NewBorder(container.NewVBox(
		container.NewGridWithColumns(2,
			container.NewBorder(nil, nil, label("field.Hero.level"), nil, t.level),
			container.NewBorder(nil, nil, label("monsters.distance"), nil, t.distance)),
		fight, t.verdict, t.strip), nil, nil, nil, t.chart)
	return formpane.Part{Content: root, Show: t.show}
}

func (t *testBattle) number(least, most int) *controls.NumberField {
	f := form.NewNumber(&content.Field{Min: content.Whole(least), Max: content.Whole(most), Whole: true}, "")
	f.OnValue = func(float64) { t.show(t.path) }
	f.OnProblem = func(err error) {
		if err != nil {
			t.verdict.SetText(t.env.Tr.Cause(err))
		} else {
			t.show(t.path)
		}
	}
	f.OnFocus = func(focused bool) {
		if !focused {
			f.Revert()
		}
	}
	return f
}

func (t *testBattle) show(path content.Path) {
	t.path = path
	p, tr := t.env.Doc.Project(), t.env.Tr
	monster, ok := content.Get[content.Monster](p, path)
	if !ok {
		return
	}
	m := matchup{project: p, monster: &monster, hero: rpg.HeroAt(p, int(t.level.Value())), distance: int(t.distance.Value())}
	controls.SetText(t.verdict, m.verdict(tr))
	var titles []string
	for _, view := range plotViews() {
		titles = append(titles, tr.T(view.title))
	}
	t.strip.SetTabs(titles, t.view)
	t.plot = m.plot(plotViews()[t.view], tr)
	t.chart.Set(chart.Figure{Plot: t.plot})
}

func (t *testBattle) fight() {
	t.env.Doc.Commit()
	setup := rpgmode.Playing(t.env.Play.Setup(), rpg.Setup{
		Level:  int(t.level.Value()),
		Battle: &rpg.TestBattle{Monster: content.ID[content.Monster](t.path.Last()), Distance: int(t.distance.Value())},
	})
	t.env.Play.Start(setup)
}
