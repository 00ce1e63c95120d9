package bosspane

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/timeline"
)

// waves is a timeline of the encounter. Its first lane is the boss, and each other lane a wave.
type waves struct {
	env      *pane.Env
	boss     *content.Boss
	at       int // the selected wave, or -1 for the boss
	timeline *timeline.Timeline
	form     *form.Form
	root     *fyne.Container
}

func newWaves(env *pane.Env) *waves {
	w := &waves{
		env: env, timeline: timeline.New(),
		form: form.New(env, "/bosses/-", form.Options{Only: []string{"unit", "count", "every", "from", "until", "appearsAfter"}}),
	}
	w.timeline.MostLanes = 3
	w.timeline.Format = func(seconds float64) string { return boss.Clock(content.TicksOf(form.Decimal(seconds))) }
	w.timeline.OnSelected = func(lane int) {
		env.Doc.Commit()
		w.at = lane - 1
		w.refresh()
	}
	w.timeline.OnDragged, w.timeline.OnDropped = w.drag, env.Doc.Seal
	w.timeline.OnMenu = func(_ int, at fyne.Position) { showMenu(env, at, w.menu()) }
	add := form.NewMenuButton(env.Tr.Message(labelFor[content.Wave]("tree.add")), theme.ContentAddIcon(), w.chooseUnit)
	buttons := container.NewHBox(
		playButton(env, "bosspane.play-wave", w.play), add,
		menuButton(env, env.Tr.T("type.Wave"), theme.MenuDropDownIcon(), w.menu),
	)
	split := container.NewVSplit(w.timeline, form.NewScroll(w.form))
	split.Offset = 0.66
	w.root = above(buttons, split)
	return w
}

func (w *waves) object() fyne.CanvasObject { return w.root }

// pathOf is the path of a wave, or of the boss for -1.
func (w *waves) pathOf(wave int) content.Path {
	if wave < 0 {
		return content.BossPath(w.boss.ID)
	}
	return content.BossPath(w.boss.ID).Join("waves").Index(wave)
}

func (w *waves) show(b *content.Boss, path content.Path) {
	segments := path.Segments()
	if len(segments) > 3 {
		w.at, _ = strconv.Atoi(segments[3]) // A wave that is not there selects the first.
	}
	w.changed(b, document.Event{})
	if len(segments) > 4 {
		w.form.Focus(path)
	}
}

func (w *waves) changed(b *content.Boss, _ document.Event) {
	w.boss = b
	w.refresh()
}

func (w *waves) refresh() {
	tr, project := w.env.Tr, w.env.Doc.Project()
	w.at = min(w.at, len(w.boss.Waves)-1)
	last := w.boss.AppearsAfter
	for _, wave := range w.boss.Waves {
		last = max(last, wave.From, wave.Until)
	}
	span := min(max(last.Float()*1.25, 60), 9000)
	appears := w.boss.AppearsAfter.Float()
	lanes := []timeline.Lane{{
		Label: tr.T("type.Boss"), Note: tr.T("bosspane.appears", locale.String("Time", w.timeline.Format(appears))),
		Color: color.NRGBA{0xd0, 0x4a, 0x4a, 0xff}, From: appears, To: span, Grips: timeline.Start | timeline.Middle,
	}}
	for _, wave := range w.boss.Waves {
		lane := timeline.Lane{
			Label: string(wave.Unit),
			Note:  tr.T("bosspane.wave", locale.Int("Size", wave.Count), locale.String("Every", wave.Every.String())),
			Color: color.Gray{Y: 0x90}, From: wave.From.Float(), To: wave.Until.Float(), Every: wave.Every.Float(),
			Grips: timeline.Start | timeline.Middle | timeline.End,
		}
		if wave.Until == 0 {
			lane.To = span
		}
		lane.Beats = int((lane.To-lane.From)/max(lane.Every, 0.05)) + 1
		if unit := project.Units.Find(wave.Unit); unit != nil {
			lane.Label = tr.Text(unit.Name)
			lane.Color, _ = unit.Color.NRGBA()
		}
		lanes = append(lanes, lane)
	}
	w.timeline.SetLanes(lanes, span)
	w.timeline.Select(w.at + 1)
	w.form.SetPath(w.pathOf(w.at))
}

func (w *waves) follow(status *bossmode.Status) {
	at := -1.0
	if status != nil {
		at = status.Clock.Seconds().Float()
	}
	w.timeline.SetPlayhead(at)
}

func (w *waves) drag(lane int, grip timeline.Grip, seconds float64) {
	path, time := w.pathOf(lane-1), form.Decimal(seconds)
	w.env.Report(w.env.Doc.DoMerged("waves", labelFor[content.Wave]("tree.move"), func(c *content.Change) {
		if lane == 0 {
			setWithin(c, path.Join("appearsAfter"), time)
			return
		}
		wave := w.boss.Waves[lane-1]
		from, until := wave.From, wave.Until
		switch {
		case grip == timeline.End:
			until = max(time, from, content.One) // 0 would mean that it never ends.
		case until == 0:
			from = time
		case grip == timeline.Start:
			from = min(time, until)
		default:
			from, until = time, max(until+time-from, content.One)
		}
		setWithin(c, path.Join("from"), from)
		setWithin(c, path.Join("until"), until)
	}))
}

func (w *waves) play() {
	start := w.boss.AppearsAfter
	if w.at >= 0 {
		start = w.boss.Waves[w.at].From
	}
	startRun(w.env, bossmode.Setup{Boss: w.boss.ID, At: content.TicksOf(start)})
}

// chooseUnit adds a wave of the unit that the author picks, which may be a new one.
func (w *waves) chooseUnit(at fyne.Position) {
	options := []form.Option{{Label: w.env.Tr.T("bosspane.new-minion")}}
	for _, unit := range w.env.Doc.Project().Units {
		options = append(options, form.Option{Value: string(unit.ID), Label: w.env.Tr.Text(unit.Name)})
	}
	form.Choose(w.env, at, options, "", func(id string) {
		edit(w.env, labelFor[content.Wave]("tree.add"), func(c *content.Change) content.Path {
			if id == "" {
				id = AddUnit(c).Last()
			}
			return addWave(c, w.pathOf(-1), content.ID[content.Unit](id))
		})
	})
}

func (w *waves) menu() []*fyne.MenuItem {
	path := w.pathOf(w.at)
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(w.env.Tr.T("bosspane.edit-minion"), func() { w.env.Reveal(content.UnitPath(w.boss.Waves[w.at].Unit)) }),
		editItem(w.env, labelFor[content.Wave]("tree.duplicate"), duplicating(path)),
		editItem(w.env, labelFor[content.Wave]("tree.delete"), removing(path, path.Parent())),
	}
	for _, item := range items {
		item.Disabled = w.at < 0
	}
	return items
}
