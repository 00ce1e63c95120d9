package arenapane

import (
	"context"
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/background"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// similarPage lists the pairs of robots that resemble each other, and shows one side by side.
type similarPage struct {
	book *gradebookPane
	job  *background.Job
	// found is in the tasks of the sheet that was searched.
	found []gradebook.Likeness
	tasks []gradebook.Column
	table *table
	note  *widget.Label
	root  *fyne.Container
}

func newSimilarPage(book *gradebookPane) *similarPage {
	p := &similarPage{book: book, job: background.NewJob(book.env.Post), note: controls.Note("")}
	p.table = newTable(book.env.Tr, columns{
		{"gradebook.column.student", 0.27, false}, {"gradebook.column.like", 0.29, false},
		{"gradebook.column.share", 0.16, true}, {"gradebook.column.task", 0.28, false},
	}, func() {
		if row := p.table.selected; row != noRow {
			p.table.unselect()
			p.compare(p.found[row])
		}
	})
	p.root = container.NewBorder(p.note, nil, nil, nil, p.table.root)
	return p
}

func (p *similarPage) search() {
	tr, sheet := p.book.env.Tr, p.book.sheet
	var found []gradebook.Likeness
	p.job.Start(func(context.Context) error {
		found = sheet.Likenesses(tr.Language())
		return nil
	}, func(error) {
		p.found, p.tasks = found, sheet.Columns
		var rows []tableRow
		for _, l := range found {
			other := l.Programs[1].Name
			if l.Programs[1].Author == "" {
				other = tr.T("gradebook.similar.stock", locale.String("Name", other))
			}
			rows = append(rows, tableRow{cells: []string{l.Programs[0].Name, other, percent(l.Share), p.tasks[l.Column].Name}})
		}
		p.table.set(rows)
		p.note.SetText(tr.T("gradebook.similar.hint"))
		if len(found) == 0 {
			p.note.SetText(tr.T("gradebook.similar.none"))
		}
		p.book.refreshHeader()
	})
}

func percent(share float64) string { return fmt.Sprintf("%.0f", 100*share) }

func (p *similarPage) compare(l gradebook.Likeness) {
	env := p.book.env
	sides := container.NewGridWithColumns(len(l.Programs))
	for side, program := range l.Programs {
		sides.Add(container.NewBorder(controls.Heading(program.Name), nil, nil, nil, listing(l, side)))
	}
	title := env.Tr.T("gradebook.similar.title", locale.String("Task", p.tasks[l.Column].Name),
		locale.String("Share", percent(l.Share)))
	dialog := controls.NewDialog(env.Window, title, sides)
	dialog.SetButtons(widget.NewLabel(env.Tr.T("gradebook.similar.colours")),
		widget.NewButton(env.Tr.T("shell.ok"), dialog.Close))
	dialog.OpenAtSize(env.Window.Canvas().Size().SubtractWidthHeight(60, 60))
}

// listing shows one side's code, with each shared passage in the colour that it has on the other.
func listing(l gradebook.Likeness, side int) fyne.CanvasObject {
	const alpha = 0x48
	tints := []color.NRGBA{
		{0xff, 0xb0, 0x20, alpha}, {0x30, 0xa0, 0xff, alpha}, {0x40, 0xc8, 0x60, alpha}, {0xe0, 0x50, 0xc0, alpha}, {0x20, 0xc8,
			0xc8, alpha},
	}
	lines := strings.Split(strings.ReplaceAll(l.Programs[side].Source, "\t", "  "), "\n")
	fills := make([]color.NRGBA, len(lines))
	for i, passage := range l.Passages {
		for line := passage[side].First; line <= min(passage[side].Last, len(lines)); line++ {
			fills[line-1] = tints[i%len(tints)]
		}
	}
	list := widget.NewList(func() int { return len(lines) }, func() fyne.CanvasObject {
		text := canvas.NewText("", theme.Color(theme.ColorNameForeground))
		text.TextStyle.Monospace, text.TextSize = true, theme.CaptionTextSize()+1
		return container.NewStack(canvas.NewRectangle(color.Transparent), text)
	}, func(i widget.ListItemID, item fyne.CanvasObject) {
		parts := item.(*fyne.Container).Objects
		parts[0].(*canvas.Rectangle).FillColor = fills[i]
		parts[1].(*canvas.Text).Text = fmt.Sprintf("%3d  %s", i+1, locale.Abridge(lines[i], longestCell))
		item.Refresh()
	})
	list.HideSeparators = true
	return list
}
