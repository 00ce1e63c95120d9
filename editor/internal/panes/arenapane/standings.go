package arenapane

import (
	"fmt"
	"os"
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
	"playbench/runtime/disk"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// standings shows one of the kept tournaments. Its results stay covered until they are asked for, since a class may be watching.
type standings struct {
	env *pane.Env
	// kept is nil if there is none to show.
	kept *keptTournament
	// fixtures is the selected robot's, as listed.
	fixtures []contest.Fixture

	chooser        *form.Chooser
	ranks, matches *table
	detail, note   *widget.Label
	resume, reveal *widget.Button
	// watch is by half.
	watch                [2]*widget.Button
	results              *container.Split
	actions, cover, root *fyne.Container
}

func newStandings(env *pane.Env) *standings {
	tr := env.Tr
	s := &standings{env: env, chooser: form.NewChooser(), detail: controls.Paragraph(""), note: controls.Paragraph("")}
	for half, label := range []locale.ID{"tournament.watch-first", "tournament.watch-second"} {
		s.watch[half] = widget.NewButtonWithIcon(tr.T(label), theme.MediaPlayIcon(), func() {
			watch(env, arenamode.Setup{Given: new(s.kept.Record.Match(s.fixtures[s.matches.selected], half))})
		})
	}
	s.matches = newTable(tr, columns{
		{"tournament.opponent", 0.2, false}, {"tournament.result", 0.16, false}, {"tournament.rounds", 0.12, false},
		{"tournament.first", 0.17, false}, {"tournament.second", 0.17, false}, {"arena.column.total", 0.18, false},
	}, func() {
		for _, button := range s.watch {
			controls.SetEnabled(button, s.matches.selected != noRow)
		}
	})
	s.ranks = newTable(tr, columns{
		{"arena.column.rank", 0.09, true}, {"arena.column.robot", 0.22, false},
		{"arena.column.wins", 0.09, true}, {"arena.column.ties", 0.09, true}, {"arena.column.losses", 0.09, true},
		{"arena.column.total", 0.15, true}, {"arena.column.reason", 0.27, false},
	}, s.listFixtures)
	csv := widget.NewButtonWithIcon(tr.T("contest.csv"), theme.DocumentSaveIcon(), s.saveCSV)
	buttons := container.NewHBox(s.watch[0], s.watch[1], layout.NewSpacer(), csv)
	s.results = container.NewVSplit(s.ranks.root, container.NewBorder(s.detail, buttons, nil, nil, s.matches.root))
	s.resume = widget.NewButtonWithIcon("", theme.MediaSkipNextIcon(), func() { s.project(s.kept.Shown) })
	s.reveal = widget.NewButtonWithIcon("", theme.VisibilityIcon(), func() {
		s.kept.Revealed = !s.kept.Revealed
		s.keep()
	})
	s.actions = container.NewHBox(controls.NewPrimaryButton(tr.T("tournament.project"), theme.ComputerIcon(),
		func() { s.project(0) }),
		s.resume, s.reveal, layout.NewSpacer(), widget.NewButtonWithIcon(tr.T("gradebook.delete"), theme.DeleteIcon(),
			s.askToDelete))
	s.cover = container.NewVBox(s.note)
	s.root = container.NewBorder(container.NewVBox(s.chooser, s.actions), nil, nil, nil, s.results, s.cover)
	env.Play.OnStatus(s.followFinal)
	s.openLatest()
	return s
}

func (s *standings) openLatest() {
	if files := tournamentFiles(); len(files) > 0 {
		s.open(files[0])
		return
	}
	s.kept = nil
	s.refresh()
}

func (s *standings) open(file string) {
	var err error
	s.kept, err = readTournament(file)
	s.refresh()
	if err != nil {
		s.note.SetText(s.env.Tr.Cause(err))
	}
}

func (s *standings) add(record *contest.Record) {
	s.kept = newKeptTournament(record)
	s.keep()
}

func (s *standings) keep() {
	s.env.Report(s.kept.write())
	s.refresh()
}

func (s *standings) askToDelete() {
	tr := s.env.Tr
	controls.Ask(s.env.Window, describeTournament(tr, s.kept.file), controls.DialogText(tr.T("tournament.delete")),
		controls.Choice{Label: tr.T("shell.cancel"), Main: true},
		controls.Choice{Label: tr.T("gradebook.delete"), Danger: true, Run: s.delete})
}

// delete is one undo step. Undoing and redoing it bring the tournaments into view.
func (s *standings) delete() {
	kept := s.kept
	remove := func() {
		if err := os.Remove(kept.path()); err != nil {
			s.env.Report(disk.Error(kept.path(), err))
		}
		s.openLatest()
		s.env.Reveal(TournamentPath)
	}
	remove()
	s.env.Doc.Record("", locale.M("tournament.undo.delete"), document.Outside{Redo: remove, Undo: func() {
		s.kept = kept
		s.keep()
		s.env.Reveal(TournamentPath)
	}})
}

// project covers the results again, so that the class does not see them when the game leaves the window.
func (s *standings) project(shown int) {
	s.kept.Shown, s.kept.Revealed = shown, false
	s.keep()
	watch(s.env, s.kept.Setup())
}

// followFinal keeps how far the class has watched, for another lesson or for a restart of the game.
func (s *standings) followFinal(payload mode.Payload) {
	playing, status := arenamode.SetupIn(s.env.Play.Setup()), arenamode.StatusIn(payload)
	if s.kept == nil || status == nil || !playing.Projects() || playing.Final.Record != s.kept.Record ||
		status.Shown == s.kept.Shown {
		return
	}
	s.kept.Shown = status.Shown
	s.keep()
	s.env.Play.Remember(setupFor(s.env, s.kept.Setup()))
}

func (s *standings) refresh() {
	tr, kept := s.env.Tr, s.kept
	shown, note := form.Option{Label: tr.T("tournament.choose")}, tr.T("tournament.none")
	var rows []tableRow
	if kept != nil {
		shown, note = form.Option{Value: kept.file, Label: describeTournament(tr, kept.file)}, tr.T("tournament.covered")
		s.resume.SetText(tr.T("tournament.resume", locale.Int("Match", kept.Shown+1)))
		controls.SetVisible(s.resume, kept.Shown > 0 && kept.Shown < len(kept.Record.Fixtures))
		s.reveal.SetText(tr.T("tournament.reveal"))
	}
	if kept != nil && kept.Revealed {
		rows = standingRows(tr, kept.Record)
		s.reveal.SetText(tr.T("tournament.cover"))
	}
	s.chooser.Offer(s.env, shown, func() (options []form.Option) {
		for _, file := range tournamentFiles() {
			options = append(options, form.Option{Value: file, Label: describeTournament(tr, file)})
		}
		return options
	}, s.open)
	s.note.SetText(note)
	controls.SetVisible(s.actions, kept != nil)
	controls.SetVisible(s.cover, len(rows) == 0)
	controls.SetVisible(s.results, len(rows) > 0)
	s.root.Refresh()
	s.ranks.set(rows)
	if len(rows) > 0 {
		s.ranks.list.Select(0)
	}
}

func standingRows(tr *locale.Translator, record *contest.Record) (rows []tableRow) {
	for _, s := range record.Standings {
		trouble := ""
		if s.Trouble != nil {
			trouble = tr.Message(robotpane.Briefly(s.Trouble))
		}
		rows = append(rows, tableRow{[]string{
			strconv.Itoa(s.Rank), record.Entrants[s.Entrant].Name,
			strconv.Itoa(s.Wins), strconv.Itoa(s.Ties), strconv.Itoa(s.Losses), contest.Points(s.Score.Total()), trouble,
		}, s.Trouble != nil})
	}
	return rows
}

// listFixtures shows the selected robot's matches.
func (s *standings) listFixtures() {
	tr := s.env.Tr
	s.fixtures = nil
	if s.ranks.selected == noRow {
		s.matches.set(nil)
		return
	}
	record := s.kept.Record
	standing := record.Standings[s.ranks.selected]
	robot := record.Entrants[standing.Entrant]
	s.detail.SetText(tr.T("tournament.duels", locale.String("Robot", robot.Name)))
	if standing.Trouble != nil {
		s.detail.SetText(oneLine(standing.Trouble.Explain(robot.File, tr)))
	}
	var rows []tableRow
	for _, f := range record.Fixtures {
		if side := slices.Index(f.Entrants[:], standing.Entrant); side >= 0 {
			score := func(points [2]float64) string { return fmt.Sprintf("%.0f : %.0f", points[side], points[1-side]) }
			s.fixtures = append(s.fixtures, f)
			rows = append(rows, tableRow{cells: []string{
				record.Entrants[f.Entrants[1-side]].Name, tr.T(outcome(f, side)),
				fmt.Sprintf("%d : %d", f.RoundsWon[side], f.RoundsWon[1-side]),
				score(f.Points[0]), score(f.Points[1]), score([2]float64{f.Total(0), f.Total(1)}),
			}})
		}
	}
	s.matches.set(rows)
	s.matches.list.Select(0)
}

func outcome(f contest.Fixture, side int) locale.ID {
	switch {
	case f.Faults[side] != nil:
		return "arena.status.disqualified"
	case f.Winner == side:
		return "arena.column.wins"
	case f.Winner == arena.Nobody:
		return "arena.column.ties"
	default:
		return "arena.column.losses"
	}
}

// saveCSV writes the command line's columns, in the words of the window.
func (s *standings) saveCSV() {
	tr := s.env.Tr
	rows := contest.StandingRows(s.kept.Record.Standings, s.kept.Record.Entrants, tr)
	rows[0] = translate(tr, "arena.column.name", "arena.column.rank", "arena.column.wins", "arena.column.ties",
		"arena.column.losses", "arena.column.total", "arena.column.reason")
	s.env.PickToSave("contest.csv.title", tr.T("tournament.tree"), ".csv", func(file string) {
		s.env.ReportWritten(file, exporter.Standings().Write(file, sheet.Encode(rows)))
	})
}
