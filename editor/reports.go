package editor

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// consoleLines is how many lines the console keeps.
const consoleLines = 1000

// consoleDelay gathers a flood of console lines into one repaint.
const consoleDelay = 100 * time.Millisecond

const (
	problemsTab = iota
	consoleTab
)

// reportStrip is a button each for the problems and the console, and the list that they unfold.
type reportStrip struct {
	env     *pane.Env
	tabs    *fyne.Container
	buttons [2]*widget.Button
	tab     int
	root    *fyne.Container // hidden while it is folded
	clear   *widget.Button
	list    *controls.RowList
	// resized is told that the list has been folded or unfolded.
	resized func()

	problems []content.Problem
	lines    []pane.Line
	dropped  bool // older lines were let go
	drawing  bool // a refresh of the console is on its way
}

// newReportStrip returns the strip, folded.
func newReportStrip(env *pane.Env, resized func()) *reportStrip {
	s := &reportStrip{env: env, resized: resized}
	s.list = controls.NewRowList(s.count, s.describe)
	s.list.OnTapped, s.list.OnMenu = s.tap, s.showMenu
	for tab := range s.buttons {
		s.buttons[tab] = widget.NewButton(env.Tr.T("reports.console"), func() { s.toggle(tab) })
	}
	s.tabs = container.New(layout.NewCustomPaddedHBoxLayout(0), s.buttons[problemsTab], s.buttons[consoleTab])
	s.clear = &widget.Button{Text: env.Tr.T("reports.clear"), Importance: widget.LowImportance, OnTapped: func() {
		s.lines, s.dropped = nil, false
		s.Show(consoleTab)
	}}
	fold := widget.NewButtonWithIcon(env.Tr.T("reports.fold"), theme.MenuDropDownIcon(), func() { s.toggle(s.tab) })
	fold.Importance = widget.LowImportance
	s.root = container.NewBorder(nil, nil, nil, container.NewVBox(fold, s.clear), s.list)
	s.root.Hide()
	s.refreshTabs()
	return s
}

func (s *reportStrip) onConsole() bool { return s.tab == consoleTab }

func (s *reportStrip) inView(tab int) bool { return s.root.Visible() && s.tab == tab }

// toggle shows a tab, or folds the list if it shows that tab already.
func (s *reportStrip) toggle(tab int) {
	if !s.inView(tab) {
		s.Show(tab)
		return
	}
	s.root.Hide()
	s.resized()
	s.refreshTabs()
}

// Show brings a tab into view.
func (s *reportStrip) Show(tab int) {
	s.tab, s.clear.Hidden = tab, tab != consoleTab
	if controls.SetVisible(s.root, true) {
		s.resized()
	}
	s.refreshTabs()
	s.root.Refresh()
	if tab == consoleTab {
		s.list.ScrollToBottom()
	} else {
		s.list.ScrollToTop()
	}
}

func (s *reportStrip) refreshTabs() {
	problems := s.buttons[problemsTab]
	problems.Text = s.env.Tr.T("reports.problems", locale.Int("Count", len(s.problems)))
	switch {
	case len(s.problems) == 0:
		problems.Icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case slices.ContainsFunc(s.problems, func(p content.Problem) bool { return p.Severity == content.Error }):
		problems.Icon = severityIcon(content.Error)
	default:
		problems.Icon = severityIcon(content.Warning)
	}
	for tab, button := range s.buttons {
		button.Importance = widget.LowImportance
		if s.inView(tab) {
			button.Importance = widget.MediumImportance
		}
	}
	s.tabs.Refresh()
}

// SetProblems replaces the problems.
func (s *reportStrip) SetProblems(problems []content.Problem) {
	if len(problems) == 0 && len(s.problems) == 0 {
		return
	}
	s.problems = problems
	s.refreshTabs()
	s.list.Refresh()
}

// Log adds a line to the console.
func (s *reportStrip) Log(line pane.Line) {
	s.lines = append(s.lines, line)
	if len(s.lines) > consoleLines {
		s.lines, s.dropped = s.lines[1:], true
	}
	if line.Alert && !s.inView(consoleTab) {
		s.Show(consoleTab)
	} else if s.inView(consoleTab) && !s.drawing {
		s.drawing = true
		time.AfterFunc(consoleDelay, func() { s.env.Post(s.showLatestLines) })
	}
}

func (s *reportStrip) showLatestLines() {
	s.drawing = false
	if s.onConsole() {
		s.list.Refresh()
		s.list.ScrollToBottom()
	}
}

func (s *reportStrip) count() int {
	if s.onConsole() {
		return max(1, len(s.lines))
	}
	return max(1, len(s.problems))
}

func (s *reportStrip) describe(i int) controls.Row {
	tr := s.env.Tr
	switch {
	case !s.onConsole() && len(s.problems) == 0:
		return controls.Row{Note: tr.T("reports.no-problems")}
	case !s.onConsole():
		p := s.problems[i]
		return controls.Row{
			Icon: severityIcon(p.Severity), Text: s.env.Doc.Project().Place(placeOf(p), tr) + ": " + tr.Message(p.Message),
		}
	case len(s.lines) == 0:
		return controls.Row{Note: tr.T("reports.no-lines")}
	case i == 0 && s.dropped:
		return controls.Row{Note: tr.T("reports.dropped", locale.Int("Limit", consoleLines))}
	}
	row := controls.Row{Text: strings.ReplaceAll(tr.Message(s.lines[i].Message), "\n", " ")}
	if s.lines[i].Alert {
		row.Icon = severityIcon(content.Warning)
	}
	if s.lines[i].Path != "" {
		row.Note = tr.T("reports.go")
	}
	return row
}

func severityIcon(severity content.Severity) fyne.Resource {
	if severity == content.Error {
		return theme.NewErrorThemedResource(theme.ErrorIcon())
	}
	return theme.NewWarningThemedResource(theme.WarningIcon())
}

func (s *reportStrip) tap(i int, _ controls.RowPart) {
	if !s.onConsole() && i < len(s.problems) {
		s.env.Reveal(s.problems[i].Path)
	} else if s.onConsole() && i < len(s.lines) && s.lines[i].Path != "" {
		s.env.Reveal(s.lines[i].Path)
	}
}

func (s *reportStrip) showMenu(i int, at fyne.Position) {
	copyRows := func(from, to int) func() {
		var texts []string
		for row := from; row < to; row++ {
			texts = append(texts, s.describe(row).Text)
		}
		return func() { fyne.CurrentApp().Clipboard().SetContent(strings.Join(texts, "\n")) }
	}
	s.env.ShowMenu(at, fyne.NewMenuItem(s.env.Tr.T("reports.copy"), copyRows(i, i+1)),
		fyne.NewMenuItem(s.env.Tr.T("reports.copy-all"), copyRows(0, s.count())))
}
