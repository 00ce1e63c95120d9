package panes

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/formpane"
	"playbench/runtime/content"
	"playbench/widgets/controls"
	"playbench/widgets/datagrid"
)

// elementsPath is the list that the chart is of.
const elementsPath content.Path = "/elements"

const (
	mostRows    = 8
	columnWidth = 76
)

type elementChart struct {
	env    *pane.Env
	list   *content.Node
	grid   *datagrid.Grid
	spacer *canvas.Rectangle // gives the grid its height
	note   *widget.Label
}

// NewElementChart returns the chart, to stand over the form of an element.
func NewElementChart(env *pane.Env) formpane.Part {
	c := &elementChart{env: env, spacer: canvas.NewRectangle(color.Transparent), note: controls.Note("")}
	c.list, _ = env.Doc.Project().At(elementsPath)
	c.grid = datagrid.New(c)
	c.grid.OnRefused = func(err error) { controls.SetMessage(c.note, env.Tr.Cause(err), widget.DangerImportance) }
	c.grid.OnCursor = func(at datagrid.Place) { env.Reveal(c.list.Element(at.Row).Path()) }
	env.Doc.OnCommit(c.grid.Commit)
	root := container.NewVBox(container.NewStack(c.spacer, c.grid.Scroller()), c.note, widget.NewSeparator())
	return formpane.Part{Content: root, Show: c.show}
}

func (c *elementChart) show(element content.Path) {
	was := c.list.Len()
	c.list, _ = c.env.Doc.Project().At(elementsPath)
	if c.list.Len() != was {
		c.grid.Cancel()
	}
	c.spacer.SetMinSize(fyne.NewSize(0, (float32(min(c.list.Len(), mostRows))+1.5)*datagrid.RowHeight))
	c.grid.Refresh()
	c.grid.SetCursor(datagrid.Place{Row: c.list.Child(element.Last()).Position(), Column: c.grid.At().Column})
	controls.SetMessage(c.note, c.env.Tr.T("elementchart.help"), widget.MediumImportance)
}

func (c *elementChart) Rows() int { return c.list.Len() }

func (c *elementChart) name(i int) datagrid.Cell {
	option := form.EntryOption(c.env, c.list.Element(i))
	return datagrid.Cell{Text: option.Label, Picture: option.Picture}
}

func (c *elementChart) Columns() []datagrid.Column {
	corner := c.env.Tr.T("elementchart.corner")
	columns := []datagrid.Column{{Cell: datagrid.Cell{Text: corner}, Width: datagrid.WidthFor(corner)}}
	for i := range c.list.Len() {
		columns = append(columns, datagrid.Column{Cell: c.name(i), Width: columnWidth})
	}
	return columns
}

// matchups returns a cell's row, its column's element, and that one's position in the row or -1.
func (c *elementChart) matchups(at datagrid.Place) (row []content.Matchup, target content.ID[content.Element], i int) {
	attacker, _ := content.As[content.Element](c.list.Element(at.Row))
	target = content.ID[content.Element](c.list.Element(at.Column - 1).Key())
	row = attacker.Against
	return row, target, slices.IndexFunc(row, func(m content.Matchup) bool { return m.Element == target })
}

func (c *elementChart) multiplier(at datagrid.Place) content.Decimal {
	if row, _, i := c.matchups(at); i >= 0 {
		return row[i].Multiplier
	}
	return content.One
}

func (c *elementChart) Cell(at datagrid.Place) datagrid.Cell {
	if at.Column == 0 {
		return c.name(at.Row)
	}
	switch times := c.multiplier(at); {
	case times > content.One:
		return datagrid.Cell{Text: "▲ ×" + times.String(), Number: true, Color: theme.ColorNameSuccess}
	case times < content.One:
		return datagrid.Cell{Text: "▼ ×" + times.String(), Number: true, Color: theme.ColorNameError}
	default:
		return datagrid.Cell{Text: "×1", Number: true, Color: theme.ColorNamePlaceHolder}
	}
}

func (c *elementChart) Open(at datagrid.Place) (string, bool) {
	if at.Column == 0 {
		return "", false
	}
	return c.multiplier(at).String(), true
}

func multiplierField() *content.Field { return content.TypeOf[content.Matchup]().Field("multiplier") }

func (c *elementChart) Number(at datagrid.Place) (controls.NumberOptions, bool) {
	options := form.NumberOptions(multiplierField(), "")
	options.Step = 0.1
	return options, at.Column > 0
}

func (c *elementChart) Finish(keep bool) { form.FinishCell(c.env, keep) }

func (c *elementChart) Explain(at datagrid.Place, err error) string {
	return form.Kept(c.env.Tr, err, c.multiplier(at).String())
}

// Enter keeps no matchup for a multiplier of 1, which is what having none means.
func (c *elementChart) Enter(at datagrid.Place, typed string) error {
	field := multiplierField()
	number, err := form.NumberOptions(field, "").Parse(strings.Trim(typed, " x×"))
	if err != nil {
		return err
	}
	times := form.Decimal(number)
	row, target, i := c.matchups(at)
	against := c.list.Element(at.Row).Path().Join("against")
	return form.EditCell(c.env, field.Label, func(change *content.Change) {
		switch {
		case i >= 0 && times == content.One:
			change.Remove(against.Index(i))
		case i >= 0:
			change.Set(against.Index(i).Join(field.Name), times)
		case times != content.One:
			change.Insert(against, len(row), content.Matchup{Element: target, Multiplier: times})
		}
	})
}
