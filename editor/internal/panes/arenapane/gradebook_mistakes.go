package arenapane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// mistakesPage lists what went wrong for the most students, and who they are.
type mistakesPage struct {
	book          *gradebookPane
	found         []gradebook.Mistake
	chosen        int
	list, authors *controls.RowList
	root          *fyne.Container
}

func newMistakesPage(book *gradebookPane) *mistakesPage {
	tr := book.env.Tr
	p := &mistakesPage{book: book}
	p.list = controls.NewRowList(func() int { return len(p.found) }, func(i int) controls.Row {
		students := tr.T("gradebook.mistakes.students", locale.Int("Students", len(p.found[i].Places)))
		return controls.Row{Text: p.found[i].Text, Keys: students, Selected: i == p.chosen}
	})
	p.list.OnTapped = func(i int, _ controls.RowPart) {
		p.chosen = i
		p.root.Refresh()
	}
	p.authors = controls.NewRowList(func() int { return len(p.places()) }, func(i int) controls.Row {
		at := p.places()[i]
		return controls.Row{Text: book.sheet.Rows[at.Row].Student.String(), Note: book.sheet.Columns[at.Column].Name}
	})
	p.authors.OnTapped = func(i int, _ controls.RowPart) { book.openReport(p.places()[i]) }
	split := container.NewVSplit(p.list, p.authors)
	split.Offset = 0.6
	p.root = container.NewBorder(controls.Note(tr.T("gradebook.mistakes.hint")), nil, nil, nil, split)
	return p
}

func (p *mistakesPage) places() []gradebook.Place {
	if p.chosen >= len(p.found) {
		return nil
	}
	return p.found[p.chosen].Places
}

func (p *mistakesPage) refresh() {
	p.found = p.book.sheet.Mistakes(p.book.env.Tr)
	p.chosen = max(0, min(p.chosen, len(p.found)-1))
	p.root.Refresh()
}
