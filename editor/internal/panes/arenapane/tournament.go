package arenapane

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/robotpane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// standardRounds is the length of half a duel under the standard rules, as on the command line.
const standardRounds = 10

// The pages of the tournament.
const (
	entrantsPage = iota
	standingsPage
)

// tournamentPane has every robot duel every other. It edits nothing.
type tournamentPane struct {
	env *pane.Env
	// rules is the match whose settings the duels take, or empty for the standard ones.
	rules    content.ID[content.Match]
	entrants *entrantList
	job      *job
	pages    *controls.Pages

	played []arena.Entrant
	result contest.Tournament
	// duels is the selected robot's, as listed.
	duels []contest.Duel

	chooser            *form.Chooser
	standings, matches *table
	detail, none       *widget.Label
	results            *container.Split
	csv                *widget.Button
	// watch is by half.
	watch [2]*widget.Button
	root  *fyne.Container
}

// NewTournament returns the pane for round robins.
func NewTournament(env *pane.Env) pane.Pane {
	tr := env.Tr
	p := &tournamentPane{env: env, entrants: newEntrantList(env), job: newJob(env)}
	p.chooser, p.detail, p.none = form.NewChooser(), controls.Paragraph(""), controls.Paragraph("")
	p.csv = widget.NewButtonWithIcon(tr.T("contest.csv"), theme.DocumentSaveIcon(), func() {
		saveCSV(env, "tournament", exporter.Standings(), standingSheet(tr, p.result.Standings, p.played))
	})
	for half, label := range []locale.ID{"tournament.watch-first", "tournament.watch-second"} {
		p.watch[half] = widget.NewButtonWithIcon(tr.T(label), theme.MediaPlayIcon(), func() { p.watchSelected(half) })
	}
	p.matches = newTable(tr, columns{
		{"tournament.opponent", 0.2, false}, {"tournament.result", 0.16, false}, {"tournament.rounds", 0.12, false},
		{"tournament.first", 0.17, false}, {"tournament.second", 0.17, false}, {"arena.column.total", 0.18, false},
	}, func() {
		for _, button := range p.watch {
			controls.SetEnabled(button, p.matches.selected != noRow)
		}
	})
	p.standings = newTable(tr, columns{
		{"arena.column.rank", 0.09, true}, {"arena.column.robot", 0.22, false},
		{"arena.column.wins", 0.09, true}, {"arena.column.ties", 0.09, true}, {"arena.column.losses", 0.09, true},
		{"arena.column.total", 0.15, true}, {"arena.column.reason", 0.27, false},
	}, p.listDuels)
	buttons := container.NewHBox(p.watch[0], p.watch[1], layout.NewSpacer(), p.csv)
	duels := container.NewBorder(p.detail, buttons, nil, nil, p.matches.root)
	p.results = container.NewVSplit(p.standings.root, duels)
	p.results.Offset = 0.45
	p.pages = controls.NewPages(translate(tr, "tournament.entrants", "tournament.standings"), func() {},
		p.entrants.root, container.NewStack(p.results, p.none))
	run := controls.NewPrimaryButton(tr.T("tournament.run"), theme.MediaPlayIcon(), p.run)
	top := container.NewBorder(nil, nil, widget.NewLabel(tr.T("tournament.rules")), run, p.chooser)
	header := container.NewVBox(controls.Paragraph(tr.T("tournament.hint")), top, p.job.root)
	p.root = container.NewBorder(header, nil, nil, nil, p.pages.Root)
	p.showResult(nil, contest.Tournament{})
	env.Doc.Subscribe(func(event document.Event) {
		if event.Opened {
			p.Close()
			p.showResult(nil, contest.Tournament{})
			p.pages.Choose(entrantsPage)
		}
	})
	return p
}

func (p *tournamentPane) Content() fyne.CanvasObject { return p.root }
func (p *tournamentPane) Show(content.Path)          { p.refresh() }
func (p *tournamentPane) Changed(document.Event)     { p.refresh() }

func (p *tournamentPane) Close() {
	p.job.stop()
	p.entrants.job.stop()
}

func (p *tournamentPane) refresh() {
	tr := p.env.Tr
	p.entrants.refresh()
	options := []form.Option{{Label: tr.T("tournament.standard", locale.Int("Rounds", standardRounds))}}
	for _, match := range p.env.Doc.Project().Matches {
		label := tr.T("tournament.as-in", locale.Wording("Match", match.Name))
		options = append(options, form.Option{Value: string(match.ID), Label: label})
	}
	chosen := options[max(0, slices.IndexFunc(options, func(o form.Option) bool { return o.Value == string(p.rules) }))]
	p.chooser.Offer(p.env, chosen, func() []form.Option { return options }, func(id string) {
		p.rules = content.ID[content.Match](id)
		p.refresh()
	})
}

func (p *tournamentPane) run() {
	p.env.Doc.Commit()
	seed := int64(p.env.Play.Setup().Seed) //nolint:gosec // Only the bits matter.
	setup := arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: standardRounds, Seed: seed}
	if match := p.env.Doc.Project().Matches.Find(p.rules); match != nil {
		setup = arena.SetupOf(match, seed)
		setup.Starts = nil
	}
	ticked := p.entrants.ticked()
	if err := contest.CheckEntrants(len(ticked)); err != nil {
		p.env.Report(err)
		return
	}
	var entrants []arena.Entrant
	var result contest.Tournament
	p.job.start(func(ctx context.Context, options contest.Options) (err error) {
		for _, robot := range ticked {
			entrants = append(entrants, robot.read())
		}
		result, err = contest.RoundRobin(ctx, setup, entrants, options)
		return err
	}, func(err error) {
		p.root.Refresh()
		p.pages.Choose(standingsPage)
		if err != nil {
			p.showResult(nil, contest.Tournament{})
			p.none.SetText(p.env.Tr.Cause(err))
		} else {
			p.showResult(entrants, result)
		}
	})
	p.root.Refresh()
}

func (p *tournamentPane) showResult(entrants []arena.Entrant, result contest.Tournament) {
	p.played, p.result = entrants, result
	var rows []tableRow
	for _, s := range result.Standings {
		robot, trouble := entrants[s.Entrant], ""
		if s.Trouble != nil {
			trouble = p.env.Tr.Message(robotpane.Briefly(s.Trouble))
		}
		rows = append(rows, tableRow{[]string{
			strconv.Itoa(s.Rank), robot.Name, strconv.Itoa(s.Wins), strconv.Itoa(s.Ties), strconv.Itoa(s.Losses),
			contest.Points(s.Score.Total()), trouble,
		}, s.Trouble != nil})
	}
	p.none.SetText(p.env.Tr.T("tournament.none"))
	controls.SetVisible(p.none, len(rows) == 0)
	controls.SetVisible(p.results, len(rows) > 0)
	p.pages.Root.Refresh()
	p.standings.set(rows)
	if len(rows) > 0 {
		p.standings.list.Select(0)
	}
}

// listDuels shows the selected robot's matches.
func (p *tournamentPane) listDuels() {
	tr := p.env.Tr
	p.duels = nil
	if p.standings.selected == noRow {
		p.matches.set(nil)
		return
	}
	standing := p.result.Standings[p.standings.selected]
	robot := p.played[standing.Entrant]
	p.detail.SetText(tr.T("tournament.duels", locale.String("Robot", robot.Name)))
	if standing.Trouble != nil {
		p.detail.SetText(oneLine(standing.Trouble.Explain(robot.File, tr)))
	}
	var rows []tableRow
	for _, duel := range p.result.Duels {
		if seat := slices.Index(duel.Entrants[:], standing.Entrant); seat >= 0 {
			own, other := duel.Result.Scores[seat], duel.Result.Scores[1-seat]
			p.duels = append(p.duels, duel)
			rows = append(rows, tableRow{cells: []string{
				p.played[duel.Entrants[1-seat]].Name, tr.T(outcome(duel, seat)),
				fmt.Sprintf("%d : %d", own.RoundsWon, other.RoundsWon),
				totals(duel.Halves[0].Result, seat), totals(duel.Halves[1].Result, 1-seat), totals(duel.Result, seat),
			}})
		}
	}
	p.matches.set(rows)
	p.matches.list.Select(0)
}

// totals has a seat's score first.
func totals(result arena.Result, seat int) string {
	return fmt.Sprintf("%.0f : %.0f", result.Scores[seat].Total(), result.Scores[1-seat].Total())
}

func outcome(duel contest.Duel, seat int) locale.ID {
	switch {
	case duel.Match.Entrants[seat].Fault != nil:
		return "arena.status.disqualified"
	case duel.Result.Winner == seat:
		return "arena.column.wins"
	case duel.Result.Winner == arena.Nobody:
		return "arena.column.ties"
	default:
		return "arena.column.losses"
	}
}

func (p *tournamentPane) watchSelected(half int) {
	watch(p.env, arenamode.Setup{Given: new(p.duels[p.matches.selected].Halves[half].Match)})
}
