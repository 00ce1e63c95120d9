// Package monsterpane shows the RPG's monsters, or the boss mode's units, as a
// table of stats that is edited in place, over the form of the chosen one.
package monsterpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/runtime/formats/stattable"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
)

// UnitStats reveals the table of units. A unit's id may follow it.
const UnitStats content.Path = "/@unitStats"

// source is what one of the two tables lists.
type source struct {
	// section is the path that reveals it, and list is where its entries are.
	section, list content.Path
	// parts names the optional parts of an entry that have columns too.
	parts []string
	// details puts the form with what else there is to see of an entry.
	details func(env *pane.Env, form fyne.CanvasObject) details
}

// details is all that stands under the table.
type details struct {
	formpane.Part
	// below has the full width.
	below fyne.CanvasObject
}

// New returns the pane of the RPG's monsters.
func New(env *pane.Env) pane.Pane {
	return newPane(env, source{section: stattable.Monsters, list: stattable.Monsters, details: newTestBattle})
}

// NewUnits returns the pane of the boss mode's minions and summons.
func NewUnits(env *pane.Env) pane.Pane {
	return newPane(env, source{section: UnitStats, list: stattable.Units, parts: []string{"basic"}, details: newSkillLink})
}

type statPane struct {
	source
	env       *pane.Env
	selection *formpane.Selection
	table     *table
	grid      *datagrid.Grid
	filter    *controls.TextField
	status    *widget.Label
	form      *form.Form
	part      details
	root      fyne.CanvasObject
	// listed is the project that the table's rows were last right for.
	listed *content.Project
	// keysWanted is set while the whole table, and no entry of it, is what was last asked for.
	keysWanted bool
}

func newPane(env *pane.Env, listed source) *statPane {
	p := &statPane{source: listed, env: env, filter: controls.NewTextField()}
	p.selection = formpane.NewSelection(env, p.list)
	p.selection.Reveal = p.reveal
	p.table = newTable(env, p.list, p.parts)
	if p.list == stattable.Monsters {
		p.table.addTurns(newMeetings(env, p.showTurns))
	}
	p.grid = datagrid.New(p.table)
	p.table.below = p.grid.Below
	p.grid.OnCursor, p.grid.OnHeading, p.grid.OnMenu = p.moved, p.sort, p.showCellMenu
	p.grid.OnCopy, p.grid.OnPaste = p.copyCells, p.pasteCells
	p.grid.OnRefused = func(err error) { controls.SetMessage(p.status, env.Tr.Cause(err), widget.DangerImportance) }
	p.filter.PlaceHolder = env.Tr.T("monsters.filter")
	p.filter.OnChanged = func(string) { p.arrange() }
	p.status = &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: theme.SizeNameCaptionText}
	p.form = form.New(env, p.selection.Path(), form.Options{Remark: formpane.Share})
	p.part = p.details(env, form.NewScroll(p.form))
	env.Doc.OnCommit(p.grid.Commit)
	env.OnProblems(p.markProblems)

	showMenu := func(at fyne.Position) { p.showMenu(at) }
	menu := form.NewMenuButton(env.Tr.T("monsters.spreadsheet"), theme.MenuDropDownIcon(), showMenu)
	top := container.NewVBox(p.selection.Bar(), container.NewBorder(nil, nil, nil, menu, p.filter))
	split := container.NewVSplit(container.NewBorder(nil, p.status, nil, nil, p.grid.Scroller()), p.part.Content)
	split.Offset = 0.36
	p.root = container.NewBorder(top, nil, nil, nil, split)
	return p
}

func (p *statPane) Content() fyne.CanvasObject { return p.root }

func (p *statPane) Below() fyne.CanvasObject { return p.part.below }

// reveal goes to an entry in this pane, although units have another too.
func (p *statPane) reveal(path content.Path) { p.env.Reveal(p.section + path[len(p.list):]) }

func (p *statPane) Show(path content.Path) {
	if p.section.Contains(path) {
		path = p.list + path[len(p.section):]
	}
	p.selection.Choose(path)
	if p.listed != p.env.Doc.Project() {
		p.table.arrange(p.filter.Text)
		p.table.markProblems()
	}
	entry := p.selection.Entry()
	if entry != nil && entry.Path().Contains(path) && p.table.rowOf(entry) < 0 {
		p.filter.Display("") // It hides what was asked for.
		p.table.arrange("")
	}
	p.refresh()
	if path != p.form.Path() && p.form.Path().Contains(path) {
		p.form.Focus(path)
	}
	p.keysWanted = path == p.list
	if p.keysWanted {
		p.env.Post(p.takeKeys) // Fyne cannot focus the grid until it has been laid out.
	}
}

// takeKeys lets rows be pasted as soon as the table is opened.
func (p *statPane) takeKeys() {
	if p.keysWanted {
		p.keysWanted = false
		p.env.Window.Canvas().Focus(p.grid)
	}
}

// Changed leaves the rows where they are when only values change, so that the
// one being edited does not jump away.
func (p *statPane) Changed(event document.Event) {
	p.selection.Follow(event)
	reorder := event.Opened
	for _, edit := range event.Edits {
		reorder = reorder || edit.Path.Contains(p.list) || edit.Path.Parent() == p.list
	}
	if reorder {
		p.grid.Cancel()
		p.table.arrange(p.filter.Text)
	}
	p.refresh()
}

func (p *statPane) markProblems() {
	if p.listed == p.env.Doc.Project() && p.table.markProblems() {
		p.grid.Refresh()
	}
}

// showTurns leaves a table that is out of view, and so behind the project, as it is.
func (p *statPane) showTurns() {
	if p.listed == p.env.Doc.Project() {
		p.grid.Refresh()
	}
}

func (p *statPane) refresh() {
	p.listed = p.env.Doc.Project()
	p.table.read()
	if p.table.bots != nil {
		p.table.bots.follow()
	}
	p.grid.Refresh()
	entry := p.selection.Entry()
	if row := p.table.rowOf(entry); row >= 0 {
		p.grid.SetCursor(datagrid.Place{Row: row, Column: p.grid.At().Column})
	}
	p.form.SetPath(p.selection.Path())
	controls.SetVisible(p.part.Content, entry != nil)
	controls.SetVisible(p.part.below, entry != nil)
	if entry != nil {
		p.part.Show(entry.Path())
	}
	p.explain()
}

// arrange filters and sorts afresh, and chooses the first row if the chosen entry is filtered out.
func (p *statPane) arrange() {
	p.grid.Commit()
	p.table.arrange(p.filter.Text)
	if p.table.Rows() > 0 && p.table.rowOf(p.selection.Entry()) < 0 {
		p.reveal(p.table.entry(0).Path())
	}
	p.refresh()
}

func (p *statPane) sort(column int) {
	p.table.sortBy(column)
	p.arrange()
}

func (p *statPane) moved(at datagrid.Place) {
	if path := p.table.entry(at.Row).Path(); path != p.selection.Path() {
		p.reveal(path)
	}
	p.explain()
}

// explain words the cursor's cell under the table, or why there is none.
func (p *statPane) explain() {
	tr := p.env.Tr
	switch {
	case p.selection.Entry() == nil:
		controls.SetMessage(p.status, tr.T("monsters.empty"), widget.MediumImportance)
	case p.table.Rows() == 0:
		controls.SetMessage(p.status, tr.T("monsters.no-match"), widget.MediumImportance)
	case p.grid.At().Column == 0:
		controls.SetMessage(p.status, controls.OwnKeys(tr.T("monsters.paste-hint")), widget.MediumImportance)
	case p.table.isTurns(p.grid.At().Column):
		controls.SetMessage(p.status, p.table.bots.explain(p.selection.Entry()), widget.MediumImportance)
	default:
		column := p.table.columns[p.grid.At().Column]
		field := column.Field()
		if column.Leading() {
			field = column.Fields[0]
		}
		controls.SetMessage(p.status, column.Heading(tr)+": "+form.Help(tr, field), widget.MediumImportance)
	}
}
