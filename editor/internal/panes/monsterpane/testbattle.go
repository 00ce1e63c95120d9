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
	farthest     = 2 * content.MaxMapSide
	chartHeight  = 120
	settingWidth = 72
)

// testBattle sets a monster against the hero: how the fight would go at each
// distance, and a button that plays it.
type testBattle struct {
	env             *pane.Env
	path            content.Path
	level, distance *controls.NumberField
	verdict         *widget.Label
	events          *widget.Button
	// strip turns between the form, which is its first tab, and the plots.
	strip *controls.TabStrip
	form  fyne.CanvasObject
	page  *fyne.Container
	chart *chart.Chart
	plot  chart.Lines
}

func newTestBattle(env *pane.Env, form fyne.CanvasObject) details {
	tr := env.Tr
	t := &testBattle{env: env, form: form, page: container.NewStack(form), chart: chart.New(chartHeight)}
	t.verdict = &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	t.level, t.distance = t.number(1, rpg.MaxLevel), t.number(0, farthest)
	t.level.SetValue(float64(env.Doc.Project().Hero.Level))
	t.distance.SetValue(1)
	titles := []string{tr.T("type.Monster")}
	for _, view := range plotViews() {
		titles = append(titles, tr.T(view.title))
	}
	t.strip = controls.NewTabStrip(func(tab int) {
		t.strip.SetTabs(titles, tab)
		t.turn()
	})
	t.strip.SetTabs(titles, 0)
	t.chart.TapHint = tr.T("monsters.tap-distance")
	t.chart.OnTapped = func(spot chart.Spot) {
		t.distance.SetValue(t.plot.Series[spot.Series].Points[spot.Index].X)
		t.show(t.path)
	}
	fight := controls.NewPrimaryButton(tr.T("monsters.test-battle"), theme.MediaPlayIcon(), t.fight)
	size := fyne.NewSize(settingWidth, t.level.MinSize().Height)
	row := container.NewHBox(fight,
		controls.NewNumberLabel(tr.T("field.Fighter.level"), t.level), container.NewGridWrap(size, t.level),
		controls.NewNumberLabel(tr.T("monsters.distance"), t.distance), container.NewGridWrap(size, t.distance))
	t.events = newEventsButton(env, func() content.Path { return t.path })
	top := container.NewBorder(nil, nil, nil, t.events, t.strip)
	part := formpane.Part{Content: container.NewBorder(top, nil, nil, nil, t.page), Show: t.show}
	return details{part, container.NewPadded(container.NewBorder(nil, nil, row, nil, t.verdict))}
}

// turn shows the page of the selected tab.
func (t *testBattle) turn() {
	t.env.Doc.Commit()
	t.page.Objects[0] = t.chart
	if t.strip.Selected() == 0 {
		t.page.Objects[0] = t.form
	}
	t.show(t.path)
	t.page.Refresh()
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
	m := matchup{project: p, monster: &monster, party: rpg.PartyAt(p, int(t.level.Value())), distance: int(t.distance.Value())}
	controls.SetText(t.verdict, m.verdict(tr))
	controls.Change(&t.events.Text, tr.T("monsters.events", locale.Int("All", len(monster.Events))), t.events.Refresh)
	if tab := t.strip.Selected(); tab > 0 {
		t.plot = m.plot(plotViews()[tab-1], tr)
		t.chart.Set(chart.Figure{Plot: t.plot})
	}
}

func (t *testBattle) fight() {
	t.env.Doc.Commit()
	setup := rpgmode.Playing(t.env.Play.Setup(), rpg.Setup{
		Level:  int(t.level.Value()),
		Battle: &rpg.TestBattle{Monster: content.ID[content.Monster](t.path.Last()), Distance: int(t.distance.Value())},
	})
	t.env.Play.Start(setup)
}
