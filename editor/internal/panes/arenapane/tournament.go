package arenapane

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// TournamentPath is the tournaments' place in the tree.
const TournamentPath content.Path = "/@tournament"

// The pages of the tournament.
const (
	entrantsPage = iota
	resultsPage
)

// tournamentPane plays a league or a knockout, and keeps it. It edits nothing.
type tournamentPane struct {
	env      *pane.Env
	knockout bool
	// rules is the value of the chosen [duelRules].
	rules string
	job   *job

	entrants            *entrantList
	results             *standings
	pages               *controls.Pages
	format, ruleChooser *form.Chooser
	root                *fyne.Container
}

// duelRules is one way to play the duels.
type duelRules struct {
	form.Option
	setup arena.Setup
}

// NewTournament returns the pane for tournaments.
func NewTournament(env *pane.Env) pane.Pane {
	tr := env.Tr
	p := &tournamentPane{env: env, job: newJob(env), format: form.NewChooser(), ruleChooser: form.NewChooser()}
	p.entrants, p.results = newEntrantList(env, p.duels), newStandings(env)
	run := controls.NewPrimaryButton(tr.T("tournament.run"), theme.MediaPlayIcon(), p.run)
	format := container.NewGridWrap(fyne.NewSize(120, run.MinSize().Height), p.format)
	settings := container.NewVBox(controls.Paragraph(tr.T("tournament.hint")),
		container.NewBorder(nil, nil, format, run, p.ruleChooser), p.job.root, widget.NewSeparator())
	p.pages = controls.NewPages(translate(tr, "tournament.entrants", "tournament.standings"), func() {},
		container.NewBorder(settings, nil, nil, nil, p.entrants.root), p.results.root)
	p.root = p.pages.Root
	if p.results.kept != nil {
		p.pages.Choose(resultsPage)
	}
	return p
}

func (p *tournamentPane) Content() fyne.CanvasObject { return p.root }
func (p *tournamentPane) Show(content.Path)          { p.refresh() }
func (p *tournamentPane) Changed(document.Event)     { p.refresh() }

func (p *tournamentPane) Close() {
	p.job.stop()
	p.entrants.job.stop()
}

func (p *tournamentPane) duels(robots int) int {
	if p.knockout {
		return contest.KnockoutDuels(robots)
	}
	return robots * (robots - 1) / 2
}

// allRules has the standard rules, as long as on the command line and then short enough to watch, and those of each match.
func (p *tournamentPane) allRules() (all []duelRules, chosen duelRules) {
	tr := p.env.Tr
	seed := int64(p.env.Play.Setup().Seed) //nolint:gosec // Only the bits matter.
	for _, rounds := range []int{10, 3, 1} {
		option := form.Option{Value: "/" + strconv.Itoa(rounds), Label: tr.T("tournament.standard", locale.Int("Rounds", rounds))}
		all = append(all, duelRules{option, arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: rounds,
			Seed: seed}})
	}
	for _, match := range p.env.Doc.Project().Matches {
		option := form.Option{Value: string(match.ID), Label: tr.T("tournament.as-in", locale.Wording("Match", match.Name))}
		setup := arena.SetupOf(match, seed)
		setup.Starts = nil
		all = append(all, duelRules{option, setup})
	}
	return all, all[max(0, slices.IndexFunc(all, func(r duelRules) bool { return r.Value == p.rules }))]
}

func formatName(knockout bool) locale.ID {
	if knockout {
		return "tournament.knockout"
	}
	return "tournament.league"
}

func (p *tournamentPane) refresh() {
	p.entrants.refresh()
	all, chosen := p.allRules()
	p.ruleChooser.Offer(p.env, chosen.Option, func() (options []form.Option) {
		for _, rules := range all {
			options = append(options, rules.Option)
		}
		return options
	}, func(value string) {
		p.rules = value
		p.refresh()
	})
	format := func(knockout bool) form.Option {
		return form.Option{Value: strconv.FormatBool(knockout), Label: p.env.Tr.T(formatName(knockout))}
	}
	formats := func() []form.Option { return []form.Option{format(false), format(true)} }
	p.format.Offer(p.env, format(p.knockout), formats, func(value string) {
		p.knockout = value == format(true).Value
		p.refresh()
	})
}

func (p *tournamentPane) run() {
	p.env.Doc.Commit()
	_, rules := p.allRules()
	ticked, play := p.entrants.ticked(), contest.RoundRobin
	if p.knockout {
		play = contest.Knockout
	}
	if err := contest.CheckEntrants(len(ticked)); err != nil {
		p.env.Report(err)
		return
	}
	var record *contest.Record
	p.job.start(func(ctx context.Context, options contest.Options) error {
		var entrants []arena.Entrant
		for _, robot := range ticked {
			entrants = append(entrants, robot.read())
		}
		played, err := play(ctx, rules.setup, entrants, options)
		record = contest.RecordOf(played, rules.setup, entrants)
		return err
	}, func(err error) {
		p.root.Refresh()
		p.env.Report(err)
		if err == nil {
			p.results.add(record)
			p.pages.Choose(resultsPage)
		}
	})
	p.root.Refresh()
}
