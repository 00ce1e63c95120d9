// Package changespane lists a merge's clashes and the project's changes since another version. Either side of
// each can be played and chosen. It also has the dialogs for merging a copy and for setting up git.
package changespane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/content/merge"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// row is a heading, a note, or a difference.
type row struct {
	heading, note string
	difference    *merge.Difference
	// line is worded when the row first comes into view.
	line string
}

type changesPane struct {
	env     *pane.Env
	against *versionChoice
	marker  *marker
	list    *controls.RowList
	sides   *sides
	root    *fyne.Container

	rows     []row
	selected int
	// listed is the project and the version that the rows are of.
	listed [2]*content.Project
}

// New returns the pane.
func New(env *pane.Env) pane.Pane {
	p := &changesPane{env: env}
	p.against = newVersionChoice(env, p.compareAgain)
	p.marker = newMarker(env, p.against.project)
	p.sides = newSides(env)
	p.list = controls.NewRowList(func() int { return len(p.rows) }, p.describe)
	p.list.OnTapped = p.tap
	top := container.NewBorder(nil, nil, widget.NewLabel(env.Tr.T("changes.against")), p.marker.check, p.against.choice)
	p.root = container.NewBorder(top, p.sides.root, nil, nil, p.list)
	env.Doc.OnSaved(p.compareAgain)
	return p
}

// Content implements [pane.Pane].
func (p *changesPane) Content() fyne.CanvasObject { return p.root }

// Show implements [pane.Pane].
func (p *changesPane) Show(content.Path) {
	p.refresh()
	p.sides.showTrial()
}

// Changed implements [pane.Pane].
func (p *changesPane) Changed(document.Event) { p.refresh() }

// Close stops the marking of cells.
func (p *changesPane) Close() { p.marker.job.Stop() }

// compareAgain follows a change of the version that is compared with.
func (p *changesPane) compareAgain() {
	if p.listed[0] == p.env.Doc.Project() { // Otherwise the pane is out of view, and Show will do it.
		p.refresh()
	}
	p.marker.update()
}

func (p *changesPane) refresh() {
	project, older, tr := p.env.Doc.Project(), p.against.project(), p.env.Tr
	if p.listed == [2]*content.Project{project, older} {
		return
	}
	p.listed, p.rows = [2]*content.Project{project, older}, nil
	clashes, changes := merge.Clashes(project), changesSince(older, project)
	if len(clashes) > 0 {
		p.addRows(tr.T("changes.clashes", locale.Int("Count", len(clashes))), clashes)
	}
	p.addRows(tr.T("changes.changes", locale.Int("Count", len(changes))), changes)
	if len(changes) == 0 {
		p.rows = append(p.rows, row{note: tr.T("changes.none")})
	}
	// After a clash is settled the next is selected. After a change is taken back, none is, so that a second click harms nothing.
	if len(clashes) > 0 && p.selected <= len(clashes)+1 {
		p.selectRow(min(max(p.selected, 1), len(clashes)))
	} else {
		p.selectRow(0)
	}
}

func changesSince(older, project *content.Project) []merge.Difference {
	if older == project {
		return nil
	}
	return merge.Diff(older, project)
}

func (p *changesPane) addRows(heading string, differences []merge.Difference) {
	p.rows = append(p.rows, row{heading: heading})
	for i := range differences {
		p.rows = append(p.rows, row{difference: &differences[i]})
	}
}

func (p *changesPane) describe(i int) controls.Row {
	r := &p.rows[i]
	if r.difference == nil {
		return controls.Row{Text: r.heading, Note: r.note, Bold: true}
	}
	if r.line == "" {
		r.line = r.difference.Words(p.env.Tr).Line
	}
	if r.difference.IsClash() {
		return controls.Row{Text: r.line, Selected: i == p.selected, Icon: theme.NewWarningThemedResource(theme.WarningIcon())}
	}
	return controls.Row{Text: r.line, Selected: i == p.selected, Indent: 1, Button: theme.ContentUndoIcon()}
}

func (p *changesPane) tap(i int, part controls.RowPart) {
	if d := p.rows[i].difference; d != nil && part == controls.RowButton {
		choose(p.env, *d, true)
	} else if d != nil {
		p.selectRow(i)
	}
}

func (p *changesPane) selectRow(i int) {
	p.selected = i
	p.env.Play.EndTrial()
	p.sides.show(p.rows[i].difference)
	p.root.Refresh()
}

// choose settles a clash, or takes a change back.
func choose(env *pane.Env, d merge.Difference, other bool) {
	if d.IsClash() {
		env.Do("changes.undo.settle", func(c *content.Change) { d.Settle(c, other) })
	} else {
		env.Do("changes.undo.take-back", d.TakeOther)
	}
}
