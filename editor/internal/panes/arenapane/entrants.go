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
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// entrantList ticks who plays in a tournament, among a folder's robots and the project's.
type entrantList struct {
	env        *pane.Env
	folder     robotfile.Folder
	candidates []candidate
	// out has the keys of the candidates that are not ticked.
	out   map[string]bool
	job   *job
	count *widget.Label
	none  *widget.Label
	list  *controls.RowList
	root  *fyne.Container
}

// candidate is a file or a robot of the project.
type candidate struct {
	key, name, note string
	// read may be called off the UI thread.
	read func() arena.Entrant
}

func newEntrantList(env *pane.Env) *entrantList {
	tr := env.Tr
	l := &entrantList{env: env, job: newJob(env), out: map[string]bool{}, none: controls.Paragraph(tr.T("tournament.no-robots"))}
	l.count = &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	l.list = controls.NewRowList(func() int { return len(l.candidates) + len(l.folder.Skipped) }, l.row)
	l.list.OnTapped = func(i int, _ controls.RowPart) {
		if i < len(l.candidates) {
			l.out[l.candidates[i].key] = !l.out[l.candidates[i].key]
			l.refresh()
		}
	}
	buttons := container.NewHBox(
		widget.NewButtonWithIcon(tr.T("tournament.folder"), theme.FolderOpenIcon(), func() {
			env.Pick(pane.FileRequest{Purpose: pane.ChooseFolder, Title: "grade.folder"}, l.open)
		}),
		widget.NewButton(tr.T("tournament.all"), func() { l.tickFirst(len(l.candidates)) }),
		widget.NewButton(tr.T("tournament.nobody"), func() { l.tickFirst(0) }))
	l.root = container.NewBorder(container.NewBorder(nil, nil, buttons, nil, l.count), l.job.root, nil, nil, l.list, l.none)
	return l
}

func (l *entrantList) row(i int) controls.Row {
	if i < len(l.candidates) {
		c := l.candidates[i]
		return controls.Row{Icon: controls.TickIcon(!l.out[c.key]), Text: c.name, Note: c.note}
	}
	skipped := l.folder.Skipped[i-len(l.candidates)]
	why := l.env.Tr.T("grade.skipped", locale.Nested("Cause", skipped.Reason))
	return controls.Row{Icon: theme.CancelIcon(), Text: skipped.File, Note: why}
}

// open lists a folder's robots, and ticks only them.
func (l *entrantList) open(path string) {
	var folder robotfile.Folder
	l.job.start(func(context.Context, contest.Options) (err error) {
		folder, err = robotfile.Scan(path)
		return err
	}, func(err error) {
		l.env.Report(err)
		if err == nil {
			folder.Submissions = slices.DeleteFunc(folder.Submissions, func(s robotfile.Submission) bool { return s.Missing })
			l.folder = folder
			l.refresh()
			l.tickFirst(len(folder.Submissions))
		}
		l.root.Refresh()
	})
	l.root.Refresh()
}

func (l *entrantList) tickFirst(count int) {
	for i, c := range l.candidates {
		l.out[c.key] = i >= count
	}
	l.refresh()
}

func (l *entrantList) refresh() {
	tr := l.env.Tr
	l.candidates = nil
	for _, file := range l.folder.Submissions {
		read := func() arena.Entrant { return readEntrant(file) }
		l.candidates = append(l.candidates, candidate{key: file.File, name: file.Name, read: read})
	}
	for _, robot := range l.env.Doc.Project().Robots {
		key, read := "/robots/"+string(robot.ID), func() arena.Entrant { return arena.EntrantOf(robot, tr.Language()) }
		l.candidates = append(l.candidates, candidate{key, tr.Text(robot.Name), tr.T("tournament.own"), read})
	}
	count := len(l.ticked())
	l.count.SetText(tr.T("tournament.count", locale.Int("Robots", count), locale.Int("Matches", count*(count-1)/2)))
	controls.SetVisible(l.none, len(l.candidates) == 0)
	l.root.Refresh()
}

func (l *entrantList) ticked() []candidate {
	return slices.DeleteFunc(slices.Clone(l.candidates), func(c candidate) bool { return l.out[c.key] })
}

// readEntrant enters a file that cannot be read as disqualified, so that it stops nobody else.
func readEntrant(file robotfile.Submission) arena.Entrant {
	entrant, err := file.Entrant()
	if err != nil {
		why := locale.M("arena.grade.unreadable", locale.Cause("Cause", err))
		entrant.Fault = &arena.Note{Kind: arena.NoteDisqualified, Message: why}
	}
	return entrant
}
