package bosspane

import (
	"cmp"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/playpanel"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// PlayPanel is the boss fight's part of the play panel.
func PlayPanel() playpanel.Part {
	return playpanel.Part{
		Mode: bossmode.Mode(), NewAids: newBossValues, Describe: describeFight,
		FromBeginning: func(setup mode.Setup) mode.Setup {
			return mode.Changed(setup, func(s *bossmode.Setup) { s.Phase, s.At, s.Minion = "", 0, "" })
		},
		Aided: func(setup mode.Setup) bool {
			s := bossmode.SetupIn(setup)
			return !reflect.ValueOf(s.Controls.Aids).IsZero() || s.Controls.Boxes || s.Controls.Bot.Name != "" || s.Build != ""
		},
	}
}

// jumpStep is the time between the moments that the author can jump to.
const jumpStep = 30 * content.Second

// bossValues is the tester's controls over a boss fight.
type bossValues struct {
	env    *pane.Env
	object *fyne.Container
	// takenOver is that of the last status, which may be older than a new choice of bot.
	takenOver bool

	jump, build                  *widget.Button
	player, reaction, ratio      *widget.Select
	reactionBox, ratioBox        *fyne.Container
	invincible, noMinions, boxes *widget.Check
	trails, endless              *widget.Check
}

// bossPlayers starts with the author, who is no bot.
func bossPlayers() []mode.BotName { return append([]mode.BotName{""}, bossmode.Mode().Bots...) }

func bossReactions() []content.Ticks { return []content.Ticks{6, 9, 12, 15, 18, 24, 30, 45, 60} }

func bossRatios() []content.Decimal { return []content.Decimal{0, 250, 500, 750, 1000} }

func newBossValues(env *pane.Env) playpanel.Values {
	tr := env.Tr
	v := &bossValues{env: env}
	v.jump = menuButton(env, tr.T("boss.control.jump"), nil, v.jumps)
	v.build = menuButton(env, "", theme.MenuDropDownIcon(), v.builds)

	players := []string{tr.T("boss.control.you")}
	for _, name := range bossmode.Mode().Bots {
		players = append(players, tr.T(name.Label()))
	}
	v.player = v.choice(players, func(c *bossmode.Controls, i int) { c.Bot = mode.Bot{Name: bossPlayers()[i]} })
	var reactions []string
	for _, t := range bossReactions() {
		reactions = append(reactions, tr.T("boss.control.reaction", locale.String("Seconds", t.Seconds().String())))
	}
	v.reaction = v.choice(reactions, func(c *bossmode.Controls, i int) { c.Bot.Reaction = &bossReactions()[i] })
	ratios := []string{tr.T("boss.control.ratio-played")}
	for _, r := range bossRatios() {
		ratios = append(ratios, tr.T("boss.control.ratio", locale.String("Percent", (100*r).String())))
	}
	v.ratio = v.choice(ratios, func(c *bossmode.Controls, i int) {
		c.Aids.KillRatio = nil
		if i > 0 {
			c.Aids.KillRatio = &bossRatios()[i-1]
		}
	})

	v.invincible = v.check("boss.control.invincible", func(c *bossmode.Controls) *bool { return &c.Aids.Invincible })
	v.noMinions = v.check("boss.control.no-minions", func(c *bossmode.Controls) *bool { return &c.Aids.NoMinions })
	v.endless = v.check("practice.endless", func(c *bossmode.Controls) *bool { return &c.Aids.Endless })
	v.boxes = v.check("boss.control.boxes", func(c *bossmode.Controls) *bool { return &c.Boxes })
	v.trails = widget.NewCheck(tr.T("boss.control.trails"), func(on bool) {
		v.change(func(c *bossmode.Controls) { c.NoTrails = !on })
	})
	v.reactionBox, v.ratioBox = controls.Outlined(v.reaction), controls.Outlined(v.ratio)
	v.object = container.NewVBox(
		container.NewGridWithColumns(3, v.invincible, v.endless, v.boxes, v.trails, v.noMinions),
		container.NewGridWithColumns(3, v.jump, v.build, v.ratioBox, controls.Outlined(v.player), v.reactionBox),
	)
	return v
}

func (v *bossValues) choice(options []string, set func(c *bossmode.Controls, i int)) *widget.Select {
	s := widget.NewSelect(options, func(option string) {
		v.change(func(c *bossmode.Controls) { set(c, slices.Index(options, option)) })
	})
	s.PlaceHolder = " " // A Select is as wide as its placeholder.
	return s
}

func (v *bossValues) check(label locale.ID, field func(*bossmode.Controls) *bool) *widget.Check {
	return widget.NewCheck(v.env.Tr.T(label), func(on bool) {
		v.change(func(c *bossmode.Controls) { *field(c) = on })
	})
}

func (v *bossValues) change(alter func(*bossmode.Controls)) { changeControls(v.env, alter) }

func (v *bossValues) setup() bossmode.Setup { return bossmode.SetupIn(v.env.Play.Setup()) }

// jumps lists the times of the waves and the phases of this boss, and the other bosses.
func (v *bossValues) jumps() []*fyne.MenuItem {
	tr, project := v.env.Tr, v.env.Doc.Project()
	current := playedBoss(v.env)
	if current == nil {
		return nil
	}
	item := func(label string, to bossmode.Setup) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() {
			to.Build, to.Controls = v.setup().Build, v.setup().Controls
			v.env.Play.Start(v.env.Play.Setup().With(to))
		})
	}
	var bosses, times, phases []*fyne.MenuItem
	for _, b := range project.Bosses {
		bosses = append(bosses, item(tr.Text(b.Name), bossmode.Setup{Boss: b.ID}))
		bosses[len(bosses)-1].Checked = b == current
	}
	appears := min(content.TicksOf(current.AppearsAfter), 3600*content.Second)
	for at := content.Ticks(0); at < appears; at += jumpStep * (1 + appears/(12*jumpStep)) {
		times = append(times, item(boss.Clock(at), bossmode.Setup{Boss: current.ID, At: at}))
	}
	appearing := tr.T("boss.control.appears", locale.String("Time", boss.Clock(appears)))
	times = append(times, item(appearing, bossmode.Setup{Boss: current.ID, At: appears}))
	for _, phase := range current.Phases {
		phases = append(phases, item(tr.Text(phase.Name), bossmode.Setup{Boss: current.ID, Phase: phase.ID}))
	}
	return []*fyne.MenuItem{
		submenu(tr.T("boss.control.time"), times), submenu(tr.T("type.Phase"), phases), submenu(tr.T("type.Boss"), bosses),
	}
}

// builds starts the run again with the build that the author picks.
func (v *bossValues) builds() (items []*fyne.MenuItem) {
	setup := v.setup()
	item := func(label string, id content.ID[content.Build]) {
		items = append(items, &fyne.MenuItem{Label: label, Checked: id == setup.Build, Action: func() {
			setup.Build = id
			v.env.Play.Start(v.env.Play.Setup().With(setup))
		}})
	}
	item(v.env.Tr.T("boss.control.no-build"), "")
	for _, build := range v.env.Doc.Project().Builds {
		item(v.env.Tr.Text(build.Name), build.ID)
	}
	return items
}

func (v *bossValues) showBuild() {
	const longest = 12 // A long name would widen the panel.
	builds, label := v.env.Doc.Project().Builds, v.env.Tr.T("boss.control.no-build")
	if build := builds.Find(v.setup().Build); build != nil {
		label = v.env.Tr.Text(build.Name)
		if len([]rune(label)) > longest {
			label = string([]rune(label)[:longest-1]) + "…"
		}
	}
	if has := len(builds) > 0; has != v.build.Visible() || label != v.build.Text {
		v.build.SetText(label)
		controls.SetVisible(v.build, has)
		v.object.Refresh()
	}
}

func (v *bossValues) Object() fyne.CanvasObject { return v.object }

func (v *bossValues) Show(payload mode.Payload) {
	status, was := bossmode.StatusIn(payload), v.takenOver
	v.takenOver = status != nil && status.TakenOver
	if v.takenOver && !was {
		v.change(func(c *bossmode.Controls) { c.Bot, c.Waiting = mode.Bot{}, false })
	}
	tester := v.setup().Controls
	showChoice(v.player, slices.Index(bossPlayers(), tester.Bot.Name))
	showChoice(v.reaction, slices.Index(bossReactions(), bot.Lateness(tester.Bot)))
	controls.SetVisibleIn(v.object, v.reactionBox, tester.Bot.Name == mode.Novice || tester.Bot.Name == mode.Skilled)
	if ratio := tester.Aids.KillRatio; ratio != nil {
		showChoice(v.ratio, 1+slices.Index(bossRatios(), *ratio))
	} else {
		showChoice(v.ratio, 0)
	}
	v.showBuild()
	fought := cmp.Or(playedBoss(v.env), &content.Boss{})
	controls.SetVisibleIn(v.object, v.ratioBox, fought.HasMinions() || tester.Aids.KillRatio != nil)
	controls.SetVisibleIn(v.object, v.noMinions, len(fought.Waves) > 0 || tester.Aids.NoMinions)
	controls.SetChecked(v.invincible, tester.Aids.Invincible)
	controls.SetChecked(v.noMinions, tester.Aids.NoMinions)
	controls.SetChecked(v.endless, tester.Aids.Endless)
	controls.SetChecked(v.boxes, tester.Boxes)
	controls.SetChecked(v.trails, !tester.NoTrails)
}

func describeFight(env *pane.Env, status mode.Payload) string {
	s := bossmode.StatusIn(status)
	if s == nil {
		return ""
	}
	tr := env.Tr
	clock := locale.String("Time", boss.Clock(s.Clock))
	line := tr.T("boss.control.line", clock, locale.Int("Enemies", s.Enemies), locale.Int("Shots", s.Shots))
	tester := bossmode.SetupIn(env.Play.Setup()).Controls
	if tester.Waiting && tester.Bot.Name == "" && !env.Play.Timeline().Recorded {
		line = tr.T("practice.waiting") + " · " + line
	}
	if phase, ok := env.Doc.Project().At(content.PhasePath(s.Boss, s.Phase)); ok && s.Phase != "" {
		line += " · " + phase.Title(tr)
		if s.Factor < content.Unscaled {
			line += " · " + tr.T("boss.control.strength", locale.Int("Percent", s.Factor.Percent().Round()))
		}
	}
	return line
}

// showChoice sets a choice without calling its handler.
func showChoice(s *widget.Select, i int) {
	if i >= 0 && s.Selected != s.Options[i] {
		s.Selected = s.Options[i]
		s.Refresh()
	}
}
