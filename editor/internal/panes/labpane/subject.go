package labpane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// subject is who plays, and from where.
type subject struct {
	bot mode.Bot
	// start is one of the mode's starts or a named start, and hero one of its heroes.
	start, hero content.Path
}

func usualSubject(m *mode.Mode) subject {
	return subject{bot: mode.Bot{Name: lab.UsualBot(m, mode.Novice)}}
}

func (s subject) setup(m *mode.Mode) mode.Setup {
	setup := mode.Setup{Mode: m.Name, Seed: 1}
	if content.StartsPath.Contains(s.start) {
		setup.Start = content.ID[content.NamedStart](s.start.Last())
	} else if m.Lab.Setup != nil {
		setup = setup.With(m.Lab.Setup(s.start, s.hero))
	}
	return setup
}

// header is the row of pickers for the game and the subject.
type header struct {
	p                      *Pane
	root                   *fyne.Container
	mode, bot, start, hero *form.Chooser
}

func newHeader(p *Pane) *header {
	h := &header{p: p, mode: form.NewChooser(), bot: form.NewChooser(), start: form.NewChooser(), hero: form.NewChooser()}
	h.root = container.New(shares{0, 3, 4, 6, 4}, widget.NewLabel(p.tr.T("lab.game")), h.mode, h.bot, h.start, h.hero)
	return h
}

// offer shows a choice among options. A value that is no longer among them becomes the first.
func offer[S ~string](p *Pane, chooser *form.Chooser, options []form.Option, value *S, chosen func(S)) {
	if !slices.ContainsFunc(options, func(o form.Option) bool { return o.Value == string(*value) }) {
		*value = S(options[0].Value)
	}
	shown := form.Option{Value: string(*value), Label: labelOf(options, string(*value))}
	chooser.Offer(p.env, shown, func() []form.Option { return options }, func(picked string) {
		chosen(S(picked))
		p.refresh()
	})
}

func labelOf(options []form.Option, value string) string {
	return options[slices.IndexFunc(options, func(o form.Option) bool { return o.Value == value })].Label
}

func (h *header) refresh() {
	p, d := h.p, h.p.game
	var modes []form.Option
	for _, name := range p.env.Modes.Names() {
		modes = append(modes, form.Option{Value: string(name), Label: p.tr.Message(name.Label())})
	}
	offer(p, h.mode, modes, new(d.mode.Name), p.use)
	offer(p, h.start, h.starts(), &d.start, func(start content.Path) { d.start = start })
	h.bot.Hidden = len(d.mode.Bots) == 0
	if !h.bot.Hidden {
		offer(p, h.bot, h.bots(), &d.bot.Name, func(name mode.BotName) { d.bot.Name = name })
	}
	heroes := h.options(d.mode.Lab.Heroes)
	offer(p, h.hero, heroes, &d.hero, func(hero content.Path) { d.hero = hero })
	h.hero.Hidden = len(heroes) < 2 || d.duelling() || content.StartsPath.Contains(d.start)
	h.root.Refresh()
}

// describe words the subject, so that a result says what it is of.
func (h *header) describe() string {
	d := h.p.game
	var words []string
	if !h.bot.Hidden {
		words = append(words, labelOf(h.bots(), string(d.bot.Name)))
	}
	if d.start != "" || h.bot.Hidden {
		words = append(words, labelOf(h.starts(), string(d.start)))
	}
	if !h.hero.Hidden && d.hero != "" {
		words = append(words, labelOf(h.options(d.mode.Lab.Heroes), string(d.hero)))
	}
	return strings.Join(words, ", ")
}

func (h *header) bots() (options []form.Option) {
	for _, name := range []mode.BotName{mode.Population, mode.Novice, mode.Skilled} {
		if !slices.Contains(h.p.game.mode.Bots, name) {
			continue
		}
		help := locale.ID("lab.bot." + string(h.p.game.mode.Name) + "." + string(name))
		options = append(options, form.Option{Value: string(name), Label: h.p.tr.T(name.Label()), Note: h.p.tr.T(help)})
	}
	return options
}

// starts has the named starts after the mode's usual one. Every run of a scripted game from one would be the same.
func (h *header) starts() []form.Option {
	m := h.p.game.mode
	var named []form.Option
	for _, s := range h.p.env.Doc.Project().Starts {
		if mode.Name(s.Mode) == m.Name && m.Scripts == nil {
			label := h.p.tr.T("lab.start.named", locale.Wording("Name", s.ShownName()))
			named = append(named, form.Option{Value: string(content.StartsPath.Join(string(s.ID))), Label: label})
		}
	}
	return slices.Insert(h.options(m.Lab.Starts), 1, named...)
}

// options words one of a mode's lists. A mode without it has only the beginning.
func (h *header) options(list func(*content.Project) []mode.Option) (options []form.Option) {
	if list == nil {
		return []form.Option{{Label: h.p.tr.T("lab.start.beginning")}}
	}
	for _, option := range list(h.p.env.Doc.Project()) {
		options = append(options, form.Option{Value: string(option.Path), Label: h.p.tr.Message(option.Label)})
	}
	return options
}
