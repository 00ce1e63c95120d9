package mappane

import (
	"image"
	"slices"
	"strings"

	"playbench/editor/internal/form"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// holding returns the monster, shop or table that a brush names, if it exists.
func holding(p *content.Project, brush mapedit.Brush) (*content.Node, bool) {
	if troop, isTroop := strings.CutPrefix(brush.Holds, mapedit.TroopPrefix); isTroop {
		return p.At(content.Root.Join("troops", troop))
	}
	if field, ok := p.At(defaultField(brush.Cell)); ok && brush.Holds != "" {
		entry := field.Targets().Child(brush.Holds)
		return entry, entry != nil
	}
	return nil, false
}

// defaultField is the project's field that says what a kind of cell holds if it names nothing.
func defaultField(kind content.Cell) content.Path {
	return content.Root.Join("defaults", map[content.Cell]string{
		content.CellMonster: "monster", content.CellBoss: "boss", content.CellShop: "shop", content.CellRandom: "randomTable",
	}[kind])
}

// defaultHolding returns what a kind of cell uses on a map if it names nothing.
func defaultHolding(p *content.Project, m *content.Map, kind content.Cell) (*content.Node, bool) {
	if kind == content.CellMonster && m.Encounters != "" {
		return p.At(content.Root.Join("encounterTables", string(m.Encounters)))
	}
	if field, ok := p.At(defaultField(kind)); ok {
		return holding(p, mapedit.Brush{Cell: kind, Holds: field.String()})
	}
	return nil, false
}

// holdingPicker chooses the monster, shop or table of a kind of cell.
type holdingPicker struct {
	board  *board
	object *form.Chooser
	chosen func(mapedit.Brush)

	brush mapedit.Brush
}

func newHoldingPicker(b *board, chosen func(mapedit.Brush)) *holdingPicker {
	return &holdingPicker{board: b, object: form.NewChooser(), chosen: chosen}
}

func (h *holdingPicker) options() []form.Option {
	env := h.board.env
	field, _ := env.Doc.Project().At(defaultField(h.brush.Cell))
	entries := slices.DeleteFunc(form.OptionsOf(env, field), func(o form.Option) bool { return o.Value == "" })
	if troops, _ := env.Doc.Project().At("/troops"); mapedit.Fought(h.brush.Cell) {
		for _, troop := range form.EntryOptions(env, troops) {
			troop.Value, troop.Note = mapedit.TroopPrefix+troop.Value, env.Tr.T("type.Troop")
			entries = append(entries, troop)
		}
	}
	return append([]form.Option{{Label: h.defaultLabel()}}, entries...)
}

func (h *holdingPicker) defaultLabel() string {
	env := h.board.env
	if usual, ok := defaultHolding(env.Doc.Project(), h.board.current(), h.brush.Cell); ok {
		return env.Tr.T("map.default", locale.String("Name", usual.Title(env.Tr)))
	}
	return env.Tr.T("form.none")
}

// show displays a brush's choice if it is wanted and its kind of cell has one.
// It reports whether the picker appeared or disappeared.
func (h *holdingPicker) show(brush mapedit.Brush, wanted bool) bool {
	h.brush, wanted = brush, wanted && mapedit.CanHold(brush.Cell)
	if wanted {
		text, picture := h.describe()
		h.object.Offer(h.board.env, form.Option{Value: brush.Holds, Label: text, Picture: picture}, h.options, func(id string) {
			h.board.focus()
			h.chosen(mapedit.Brush{Cell: brush.Cell, Holds: id})
		})
	}
	return controls.SetVisible(h.object, wanted)
}

func (h *holdingPicker) describe() (text string, picture image.Image) {
	env := h.board.env
	if h.brush.Holds == "" {
		return h.defaultLabel(), nil
	}
	held, ok := holding(env.Doc.Project(), h.brush)
	if !ok {
		return env.Tr.T("form.missing", locale.String("ID", h.brush.Holds)), nil
	}
	if sprite := held.Child("sprite"); sprite != nil {
		_, picture = form.Describe(env, sprite)
	}
	return held.Title(env.Tr), picture
}

// addDefaultsFor gives a project with no shop, or no random table, a first one when
// the first such cell is painted, so that the cell does something at once.
func addDefaultsFor(c *content.Change, painted content.Cell) {
	switch p := c.Project(); {
	case painted == content.CellShop && len(p.Shops) == 0:
		c.Set(defaultField(painted), c.AddFirstShop())
	case painted == content.CellRandom && len(p.RandomTables) == 0:
		starter := content.Starter()
		c.Insert("/randomTables", 0, starter.RandomTables.Find(starter.Defaults.RandomTable))
		c.Set(defaultField(painted), starter.Defaults.RandomTable)
	}
}
