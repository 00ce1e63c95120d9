package arenapane

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// entrantList ticks who plays in a tournament, among a folder's robots and the project's.
type entrantList struct {
	env    *pane.Env
	folder robotfile.Folder
	robots content.List[content.Robot]
	// out has the candidates that are not ticked.
	out   map[candidate]bool
	job   *job
	count *widget.Label
	none  *widget.Label
	list  *controls.RowList
	root  *fyne.Container
}

// candidate is a file or a robot of the project.
type candidate struct {
	file  string
	robot content.ID[content.Robot]
}

func newEntrantList(env *pane.Env) *entrantList {
	tr := env.Tr
	l := &entrantList{env: env, job: newJob(env), out: map[candidate]bool{}, count: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
	l.none = paragraph(tr.T("tournament.no-robots"))
	l.list = controls.NewRowList(func() int { return l.candidates() + len(l.folder.Skipped) }, l.row)
	l.list.OnTapped = func(i int, _ controls.RowPart) {
		if i < l.candidates() {
			l.out[l.candidate(i)] = !l.out[l.candidate(i)]
			l.refresh()
		}
	}
	buttons := container.NewHBox(
		widget.NewButtonWithIcon(tr.T("tournament.folder"), theme.FolderOpenIcon(), func() {
			env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "grade.folder"}, l.open)
		}),
		widget.NewButton(tr.T("tournament.all"), func() { l.tickFirst(l.candidates()) }),
		widget.NewButton(tr.T("tournament.nobody"), func() { l.tickFirst(0) }))
	l.root = container.NewBorder(container.NewBorder(nil, nil, buttons, nil, l.count), l.job.root, nil, nil, l.list, l.none)
	return l
}

func (l *entrantList) candidates() int { return len(l.folder.Submissions) + len(l.robots) }

func (l *entrantList) candidate(i int) candidate {
	if files := len(l.folder.Submissions); i >= files {
		return candidate{robot: l.robots[i-files].ID}
	}
	return candidate{file: l.folder.Submissions[i].File}
}

func (l *entrantList) row(i int) controls.Row {
	tr := l.env.Tr
	if i >= l.candidates() {
		skipped := l.folder.Skipped[i-l.candidates()]
		return controls.Row{Icon: theme.CancelIcon(), Text: skipped.File, Note: tr.T("grade.skipped", locale.Nested("Cause", skipped.Reason))}
	}
	row := controls.Row{Icon: controls.TickIcon(!l.out[l.candidate(i)])}
	if files := len(l.folder.Submissions); i >= files {
		row.Text, row.Note = tr.Text(l.robots[i-files].Name), tr.T("tournament.own")
	} else {
		row.Text = l.folder.Submissions[i].Name
	}
	return row
}

// open lists a folder's robots, and ticks only them.
func (l *entrantList) open(path string) {
	var folder robotfile.Folder
	l.job.start(func(context.Context, contest.Options) (err error) {
		folder, err = robotfile.Scan(path)
		return err
	}, func(err error) {
		if l.env.Report(err); err == nil {
			folder.Submissions = slices.DeleteFunc(folder.Submissions, func(s robotfile.Submission) bool { return s.Missing })
			l.folder = folder
			l.tickFirst(len(folder.Submissions))
		}
		l.root.Refresh()
	})
	l.root.Refresh()
}

func (l *entrantList) tickFirst(count int) {
	for i := range l.candidates() {
		l.out[l.candidate(i)] = i >= count
	}
	l.refresh()
}

func (l *entrantList) refresh() {
	l.robots = l.env.Doc.Project().Robots
	count := l.ticked().size()
	l.count.SetText(l.env.Tr.T("tournament.count", locale.Int("Robots", count), locale.Int("Matches", count*(count-1)/2)))
	controls.SetVisible(l.none, l.candidates() == 0)
	l.root.Refresh()
}

// field is those who play. Its files are not yet read.
type field struct {
	files  []robotfile.Submission
	robots []*content.Robot
}

func (l *entrantList) ticked() field {
	return field{
		slices.DeleteFunc(slices.Clone(l.folder.Submissions), func(s robotfile.Submission) bool { return l.out[candidate{file: s.File}] }),
		slices.DeleteFunc(slices.Clone(l.robots), func(r *content.Robot) bool { return l.out[candidate{robot: r.ID}] }),
	}
}

func (f field) size() int { return len(f.files) + len(f.robots) }

// read enters a file that cannot be read as disqualified, so that it stops nobody else.
func (f field) read(language locale.Language) []arena.Entrant {
	var entrants []arena.Entrant
	for _, file := range f.files {
		entrant, err := file.Entrant()
		if err != nil {
			entrant.Fault = &arena.Note{Kind: arena.NoteDisqualified, Message: locale.M("arena.grade.unreadable", locale.Cause("Cause", err))}
		}
		entrants = append(entrants, entrant)
	}
	for _, robot := range f.robots {
		entrants = append(entrants, arena.EntrantOf(robot, language))
	}
	return entrants
}
