package arenapane

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/arena/robotfile"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// entrantList ticks who plays in a tournament, among the robots of a folder or a class, and the project's.
type entrantList struct {
	env *pane.Env
	// guests are the candidates from outside the project, and skipped what else their folder holds.
	guests     []candidate
	skipped    []robotfile.Skipped
	candidates []candidate
	// out has the keys of the candidates that are not ticked.
	out map[string]bool
	job *job
	// duels is how many so many robots play.
	duels func(robots int) int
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

func newEntrantList(env *pane.Env, duels func(robots int) int) *entrantList {
	tr := env.Tr
	l := &entrantList{env: env, duels: duels, job: newJob(env), out: map[string]bool{}}
	l.none = controls.Paragraph(tr.T("tournament.no-robots"))
	l.count = &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	l.list = controls.NewRowList(func() int { return len(l.candidates) + len(l.skipped) }, l.row)
	l.list.OnTapped = func(i int, _ controls.RowPart) {
		if i < len(l.candidates) {
			l.out[l.candidates[i].key] = !l.out[l.candidates[i].key]
			l.refresh()
		}
	}
	buttons := container.NewHBox(
		form.NewMenuButton(tr.T("tournament.class"), theme.MenuDropDownIcon(), l.offerClasses),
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
	skipped := l.skipped[i-len(l.candidates)]
	why := l.env.Tr.T("grade.skipped", locale.Nested("Cause", skipped.Reason))
	return controls.Row{Icon: theme.CancelIcon(), Text: skipped.File, Note: why}
}

func (l *entrantList) open(path string) {
	var folder robotfile.Folder
	l.job.start(func(context.Context, contest.Options) (err error) {
		folder, err = robotfile.Scan(path)
		return err
	}, func(err error) {
		l.env.Report(err)
		if err == nil {
			var guests []candidate
			for _, file := range slices.DeleteFunc(folder.Submissions, func(s robotfile.Submission) bool { return s.Missing }) {
				read := func() arena.Entrant { return readEntrant(file.ForExam("")) }
				guests = append(guests, candidate{key: file.File, name: file.Name, read: read})
			}
			l.invite(guests, folder.Skipped)
		}
		l.root.Refresh()
	})
	l.root.Refresh()
}

// offerClasses offers each task that a class of the gradebook has answered, the last first.
func (l *entrantList) offerClasses(at fyne.Position) {
	tr := l.env.Tr
	kept, err := marksFileOf(l.env.ProjectFile()).read()
	course := gradebook.CourseOf(l.env.Doc.Project(), tr)
	var options []form.Option
	var fields [][]candidate
	for _, class := range kept.Classes {
		class.Follow(course)
		sheet := class.Sheet(course)
		for i, column := range slices.Backward(sheet.Columns) {
			if guests := answersTo(sheet, i); len(guests) > 0 {
				options = append(options, form.Option{Value: strconv.Itoa(len(fields)), Label: class.Name + " · " + column.Name})
				fields = append(fields, guests)
			}
		}
	}
	if len(options) == 0 {
		l.env.Report(cmp.Or[error](err, locale.M("tournament.class.none")))
		return
	}
	form.Choose(l.env, at, options, "", func(chosen string) {
		i, _ := strconv.Atoi(chosen) // It is one of the values above.
		l.invite(fields[i], nil)
	})
}

// answersTo names each robot after its student, with their number only if they have a namesake.
func answersTo(sheet *gradebook.Sheet, column int) (guests []candidate) {
	uses := map[string]int{}
	for _, row := range sheet.Rows {
		uses[row.Student.Name]++
	}
	for _, row := range sheet.Rows {
		if cell := row.Cells[column]; cell.HasRobot() {
			entrant := arena.Entrant{Name: row.Student.Name, File: cell.HandIn.Origin.File, Source: cell.Source()}
			if uses[entrant.Name] > 1 || entrant.Name == "" {
				entrant.Name = row.Student.String()
			}
			guests = append(guests, candidate{key: entrant.Name, name: entrant.Name,
				read: func() arena.Entrant { return entrant }})
		}
	}
	return guests
}

// invite lists some robots from outside the project, and ticks only them.
func (l *entrantList) invite(guests []candidate, skipped []robotfile.Skipped) {
	l.guests, l.skipped = guests, skipped
	l.refresh()
	l.tickFirst(len(guests))
}

func (l *entrantList) tickFirst(count int) {
	for i, c := range l.candidates {
		l.out[c.key] = i >= count
	}
	l.refresh()
}

func (l *entrantList) refresh() {
	tr := l.env.Tr
	l.candidates = slices.Clone(l.guests)
	for _, robot := range l.env.Doc.Project().Robots {
		key, read := "/robots/"+string(robot.ID), func() arena.Entrant { return arena.EntrantOf(robot, tr.Language()) }
		l.candidates = append(l.candidates, candidate{key, tr.Text(robot.Name), tr.T("tournament.own"), read})
	}
	count := len(l.ticked())
	l.count.SetText(tr.T("tournament.count", locale.Int("Robots", count), locale.Int("Matches", l.duels(count))))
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
