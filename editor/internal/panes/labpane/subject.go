package labpane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// subject is who plays, and from where.
type subject struct {
	bot bot.Player
	// start is the path of a map, boss, phase, match or named start, or empty for the beginning.
	start content.Path
	build content.ID[content.Build]
}

func usualSubject() subject { return subject{bot: bot.Player{Name: bot.Novice}} }

func (s subject) setup(mode wire.Mode) wire.Setup {
	setup, id := wire.Setup{Mode: mode, Seed: 1}, s.start.Head(2).Last()
	switch {
	case content.StartsPath.Contains(s.start):
		setup.Start = content.ID[content.NamedStart](id)
	case mode == wire.RPG:
		setup.RPG.Map = content.ID[content.Map](id)
	case mode == wire.Arena:
		setup.Arena.Match = content.ID[content.Match](id)
	default:
		setup.Boss.Boss, setup.Boss.Build = content.ID[content.Boss](id), s.build
		if s.start != s.start.Head(2) {
			setup.Boss.Phase = content.ID[content.Phase](s.start.Last())
		}
	}
	return setup
}

// header is the row of pickers for the game and the subject.
type header struct {
	p                        *Pane
	root                     *fyne.Container
	mode, bot, start, builds *form.Chooser
}

func newHeader(p *Pane) *header {
	h := &header{p: p, mode: form.NewChooser(), bot: form.NewChooser(), start: form.NewChooser(), builds: form.NewChooser()}
	h.root = container.New(shares{0, 3, 4, 6, 4}, widget.NewLabel(p.tr.T("lab.game")), h.mode, h.bot, h.start, h.builds)
	return h
}

// offer shows a choice among options. A value that is no longer among them becomes the first.
func offer[S ~string](p *Pane, chooser *form.Chooser, options []form.Option, value *S, chosen func(S)) {
	if !slices.ContainsFunc(options, func(o form.Option) bool { return o.Value == string(*value) }) {
		*value = S(options[0].Value)
	}
	current := string(*value)
	chooser.Display(labelOf(options, current), nil, func() {
		form.Choose(p.env, form.Below(chooser), options, current, func(picked string) {
			chosen(S(picked))
			p.refresh()
		})
	})
}

func labelOf(options []form.Option, value string) string {
	return options[slices.IndexFunc(options, func(o form.Option) bool { return o.Value == value })].Label
}

func (h *header) refresh() {
	p, d := h.p, h.p.desk
	var modes []form.Option
	for _, mode := range []wire.Mode{wire.RPG, wire.Boss, wire.Arena} {
		modes = append(modes, form.Option{Value: string(mode), Label: p.tr.T(locale.ID("play.mode." + mode))})
	}
	offer(p, h.mode, modes, &d.mode, p.use)
	offer(p, h.bot, h.bots(), &d.bot.Name, func(name bot.Name) { d.bot.Name = name })
	offer(p, h.start, h.starts(), &d.start, func(start content.Path) { d.start = start })
	offer(p, h.builds, h.buildOptions(), &d.build, func(build content.ID[content.Build]) { d.build = build })
	h.bot.Hidden = d.mode == wire.Arena
	h.builds.Hidden = d.mode != wire.Boss || len(p.env.Doc.Project().Builds) == 0 || content.StartsPath.Contains(d.start)
	h.root.Refresh()
}

// describe words the subject, so that a result says what it is of.
func (h *header) describe() string {
	d := h.p.desk
	var words []string
	if !h.bot.Hidden {
		words = append(words, labelOf(h.bots(), string(d.bot.Name)))
	}
	if d.start != "" || d.mode == wire.Arena {
		words = append(words, labelOf(h.starts(), string(d.start)))
	}
	if !h.builds.Hidden && d.build != "" {
		words = append(words, labelOf(h.buildOptions(), string(d.build)))
	}
	return strings.Join(words, ", ")
}

func (h *header) bots() []form.Option {
	var options []form.Option
	for _, name := range []bot.Name{bot.Novice, bot.Skilled} {
		help := locale.ID("lab.bot.rpg." + name)
		if h.p.desk.mode == wire.Boss {
			help = locale.ID("lab.bot.boss." + name)
		}
		options = append(options, form.Option{Value: string(name), Label: h.p.tr.T(name.Label()), Note: h.p.tr.T(help)})
	}
	return options
}

func (h *header) starts() []form.Option {
	tr, project, mode := h.p.tr, h.p.env.Doc.Project(), h.p.desk.mode
	var options []form.Option
	add := func(path content.Path, label locale.ID, name content.Text) {
		options = append(options, form.Option{Value: string(path), Label: tr.T(label, locale.Wording("Name", name))})
	}
	if mode == wire.Arena {
		for _, m := range project.Matches {
			add(content.Root.Join("matches", string(m.ID)), "lab.start.match", m.ShownName())
		}
		if options == nil {
			add("", "lab.start.standard", content.Text{})
		}
		return options
	}
	add("", "lab.start.beginning", content.Text{})
	for _, s := range project.Starts {
		if wire.Mode(s.Mode) == mode {
			add(content.StartsPath.Join(string(s.ID)), "lab.start.named", s.ShownName())
		}
	}
	if mode == wire.RPG {
		for _, m := range project.Maps {
			if m.Use != content.MapForBoss && m.ID != project.Defaults.Map {
				add(content.MapPath(m.ID), "lab.start.map", m.ShownName())
			}
		}
		return options
	}
	for i, b := range project.Bosses {
		if i > 0 {
			add(content.BossPath(b.ID), "lab.start.boss", b.ShownName())
		}
		for _, phase := range b.Phases {
			add(content.BossPath(b.ID).Join("phases", string(phase.ID)), "lab.start.phase", phase.ShownName())
		}
	}
	return options
}

func (h *header) buildOptions() []form.Option {
	options := []form.Option{{Label: h.p.tr.T("lab.no-build")}}
	for _, b := range h.p.env.Doc.Project().Builds {
		options = append(options, form.Option{Value: string(b.ID), Label: h.p.tr.Text(b.ShownName())})
	}
	return options
}
