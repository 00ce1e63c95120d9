package mappane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/mappane/internal/mapedit"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
)

// holdingPath is the path of the monster, shop or table that a brush names, or empty.
func holdingPath(brush mapedit.Brush) content.Path {
	if list, chooses := mapedit.Holdings(brush.Cell); chooses && brush.Holds != "" {
		return list.Join(brush.Holds)
	}
	return ""
}

// holding returns the monster, shop or table that a brush names, if it exists.
func holding(p *content.Project, brush mapedit.Brush) (*content.Node, bool) {
	if path := holdingPath(brush); path != "" {
		return p.At(path)
	}
	return nil, false
}

// defaultHolding is the path of what a kind of cell uses if it names nothing, or empty.
func defaultHolding(p *content.Project, m *content.Map, kind content.Cell) content.Path {
	if kind == content.CellMonster && m.Encounters != "" {
		return content.Root.Join("encounterTables", string(m.Encounters))
	}
	return holdingPath(mapedit.Brush{Cell: kind, Holds: map[content.Cell]string{
		content.CellMonster: string(p.Defaults.Monster), content.CellBoss: string(p.Defaults.Boss),
		content.CellShop: string(p.Defaults.Shop), content.CellRandom: string(p.Defaults.RandomTable),
	}[kind]})
}

// holdingPicker chooses the monster, shop or table of a kind of cell.
type holdingPicker struct {
	env    *pane.Env
	object *widget.Button
	brush  mapedit.Brush
}

func newHoldingPicker(env *pane.Env, chosen func(mapedit.Brush)) *holdingPicker {
	h := &holdingPicker{env: env}
	h.object = widget.NewButton("", func() {
		path, _ := mapedit.Holdings(h.brush.Cell)
		list, _ := env.Doc.Project().At(path)
		menu := fyne.NewMenu("", fyne.NewMenuItem(env.Tr.T("map.default"), func() { chosen(mapedit.Brush{Cell: h.brush.Cell}) }))
		for entry := range list.Children() {
			menu.Items = append(menu.Items, fyne.NewMenuItem(entry.Title(env.Tr), func() { chosen(mapedit.Brush{Cell: h.brush.Cell, Holds: entry.Key()}) }))
		}
		widget.ShowPopUpMenuAtRelativePosition(menu, env.Window.Canvas(), fyne.NewPos(0, h.object.Size().Height), h.object)
	})
	return h
}

// show displays a brush's choice if it is wanted and its kind of cell has one.
// It reports whether the picker appeared or disappeared.
func (h *holdingPicker) show(brush mapedit.Brush, wanted bool) bool {
	_, chooses := mapedit.Holdings(brush.Cell)
	was := h.object.Visible()
	setVisible(h.object, wanted && chooses)
	h.brush = brush
	text := h.env.Tr.T("map.default")
	if held, ok := holding(h.env.Doc.Project(), brush); ok {
		text = held.Title(h.env.Tr)
	} else if brush.Holds != "" {
		text = brush.Holds
	}
	if text != h.object.Text {
		h.object.SetText(text)
	}
	return was != h.object.Visible()
}
