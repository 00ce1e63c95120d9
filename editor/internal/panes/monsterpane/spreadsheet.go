package monsterpane

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/importer"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// showCellMenu first offers the lab's tools for the cell's number.
func (p *statPane) showCellMenu(at fyne.Position) {
	p.env.Doc.Commit()
	var items []*fyne.MenuItem
	if cell := p.grid.At(); cell.Row < p.table.Rows() {
		if n := p.table.columns[cell.Column].Node(p.table.entry(cell.Row)); n != nil && !p.table.isTurns(cell.Column) {
			items = form.LabItems(p.env, n)
		}
		if p.list == stattable.Monsters {
			tune := pane.LabToolPath(pane.TuneTool, p.table.entry(cell.Row).Path())
			items = append(items, fyne.NewMenuItem(p.env.Tr.T("lab.offer.monster"), func() { p.env.Reveal(tune) }))
		}
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	p.showMenu(at, items...)
}

// showMenu offers the ways to and from a spreadsheet, under any other items.
func (p *statPane) showMenu(at fyne.Position, others ...*fyne.MenuItem) {
	p.env.Doc.Commit()
	tr, clipboard, none := p.env.Tr, fyne.CurrentApp().Clipboard(), p.table.Rows() == 0
	paste := func() {
		p.paste(clipboard.Content(), stattable.Block{Columns: p.table.fields(0, len(p.table.columns))})
	}
	p.env.ShowMenu(at, append(others,
		&fyne.MenuItem{Label: tr.T("monsters.copy-rows"), Disabled: none, Action: func() {
			clipboard.SetContent(stattable.Copy(p.selectedEntries(), tr))
		}},
		fyne.NewMenuItem(tr.T("monsters.paste-rows"), paste),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(tr.T("monsters.import"), p.importFile),
		p.exportItem("monsters.export-workbook", workbook.Extension),
		p.exportItem("monsters.export", ".csv"),
	)...)
}

func (p *statPane) selectedEntries() []*content.Node {
	var entries []*content.Node
	first, last := p.grid.Selection()
	for row := first.Row; row <= last.Row; row++ {
		entries = append(entries, p.table.entry(row))
	}
	return entries
}

// copyCells gives whole rows their headings and ids, so that they find their entries again.
func (p *statPane) copyCells() string {
	first, last := p.grid.Selection()
	if first.Column > 0 || last.Column < len(p.table.columns)-1 {
		return stattable.CopyCells(p.selectedEntries(), p.table.fields(first.Column, last.Column+1), p.env.Tr)
	}
	return stattable.Copy(p.selectedEntries(), p.env.Tr)
}

func (p *statPane) pasteCells(copied string) {
	first, _ := p.grid.Selection()
	p.paste(copied, stattable.Block{Columns: p.table.fields(first.Column, len(p.table.columns)), Rows: p.table.rows[first.Row:]})
}

// paste first adds any new elements, which the author has agreed to.
func (p *statPane) paste(copied string, at stattable.Block, newElements ...string) {
	var report stattable.Report
	tr, before := p.env.Tr, p.env.Doc.Project()
	err := p.env.Doc.Do(locale.M("monsters.paste-rows"), func(c *content.Change) {
		stattable.AddElements(c, newElements)
		report = stattable.Paste(c, p.list, copied, at)
		if told, retired := stattable.RetirePlaceholder(c, before); retired {
			report.Warnings = append(report.Warnings, told)
		}
	})
	unknown := report.UnknownElements
	if err != nil && len(unknown) > 0 && len(newElements) == 0 {
		question := tr.T("monsters.new-elements", locale.String("Names", strings.Join(unknown, ", ")))
		addAndPaste := func() { p.paste(copied, at, unknown...) }
		controls.Ask(p.env.Window, tr.T("monsters.paste-rows"), controls.DialogText(question),
			controls.Choice{Label: tr.T("shell.cancel")},
			controls.Choice{Label: tr.T("monsters.new-elements.add"), Main: true, Run: addAndPaste})
		return
	} else if err != nil {
		p.env.Report(locale.M("monsters.not-pasted", locale.Cause("Cause", err)))
		return
	}
	for _, warning := range report.Warnings {
		p.env.Log(pane.Line{Message: warning, Alert: true, Path: p.section})
	}
	if list := p.selection.List(); report.Added > 0 {
		p.reveal(list.Element(list.Len() - 1).Path())
	}
	pasted := p.env.Tr.T("monsters.pasted", locale.Nested("Counts", report.Summary()))
	controls.SetMessage(p.status, pasted, widget.MediumImportance)
}

func (p *statPane) importFile() {
	request := pane.FileRequest{Purpose: pane.OpenFile, Title: "import.title", Extensions: stattable.Extensions()}
	p.env.Pick(request, func(path string) {
		importing.FileWith(p.env, path, importer.Options{Table: p.list})
		p.env.Reveal(p.section)
	})
}

func (p *statPane) exportItem(title locale.ID, extension string) *fyne.MenuItem {
	export := func(path string) {
		data, err := stattable.ExportTo(path, p.env.Doc.Project(), p.list, p.env.Tr)
		if err == nil {
			err = exporter.StatTable(p.list).Write(path, data)
		}
		if p.env.ReportWritten(path, err) {
			controls.SetMessage(p.status, p.env.Tr.T("export.written", locale.String("Path", path)), widget.MediumImportance)
		}
	}
	return fyne.NewMenuItem(p.env.Tr.T(title), func() { p.env.PickToSave(title, p.list.Last(), extension, export) })
}
