package mappane

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"playbench/editor/internal/form"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

const chestGold = 50

// eventTool places a kind of event with one click.
type eventTool struct {
	// label names it. The catalogue explains it under label + ".help".
	label  locale.ID
	sprite content.SpriteID
	place  func(b *board, cell image.Point)
}

func eventTools() []eventTool {
	return []eventTool{
		{"story.place.character", "villager", placing(content.NewCharacter)},
		{"story.place.door", "door", (*board).placeDoor},
		{"story.place.chest", "chest", (*board).placeChest},
		{"story.place.portal", "portal", (*board).placePortal},
	}
}

func (e eventTool) tool() tool { return tool{label: e.label, drop: e.drop} }

// newEventBar is the palette's buttons for them.
func newEventBar(b *board) *fyne.Container {
	bar := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for _, e := range eventTools() {
		button := b.toolButton(controls.NewPixelArtButton(), e.tool())
		button.SetPicture(mapart.Fit(mapart.Sprite(b.env.Doc.Project(), e.sprite).Frame(0), swatchSide))
		bar.Add(button)
	}
	return bar
}

// drop hands over to the select tool, so that the new event can be dragged or opened.
func (e eventTool) drop(b *board, d drag) {
	if m := b.current(); d.at.In(m.Cells.Bounds()) && m.Use == content.MapForRPG {
		b.setTool(selectTool())
		b.onSelect()
		b.selectCells(gridcanvas.Cell(d.at))
		b.env.Post(func() { e.place(b, d.at) }) // Fyne takes the keyboard from whatever opens during a release.
	}
}

// addEvent adds an event to a map, and takes away a wall that would keep the hero from it.
func addEvent(c *content.Change, id content.ID[content.Map], event content.Event) content.Path {
	m, cell := c.Project().Maps.Find(id), event.At.Point()
	if m != nil && event.Placed() && m.Solid(cell) {
		mapedit.Paint(m, mapedit.Line(cell, cell), mapedit.Brush{}).Apply(c)
	}
	return c.AddEvent(id, event)
}

func (b *board) placeDoor(cell image.Point) {
	place := func(key string) {
		b.do("story.add-event", func(c *content.Change) { addEvent(c, b.id, content.NewDoor(cell, itemFor(c, key))) })
	}
	keys := b.itemOptions("story.door.key", func(item *content.Item) bool { return item.Sprite == content.KeySprite })
	if len(keys) == 1 {
		place(form.NewValue)
		return
	}
	form.Choose(b.env, b.under(cell), keys, "", place)
}

func (b *board) placeChest(cell image.Point) {
	project, tr := b.env.Doc.Project(), b.env.Tr
	gold := form.Option{Label: tr.T("story.chest.gold", locale.Int("Amount", chestGold))}
	gold.Picture = mapart.Sprite(project, "coin").Frame(0)
	options := append([]form.Option{gold}, b.itemOptions("story.chest.item", func(*content.Item) bool { return true })...)
	form.Choose(b.env, b.under(cell), options, "", func(item string) {
		b.do("story.add-event", func(c *content.Change) {
			if item == "" {
				addEvent(c, b.id, content.NewChest(cell, "", chestGold))
			} else {
				addEvent(c, b.id, content.NewChest(cell, itemFor(c, item), 0))
			}
		})
	})
}

// itemOptions offers some of the items and then a new key, each in a wording that takes its name.
func (b *board) itemOptions(wording locale.ID, wanted func(*content.Item) bool) (options []form.Option) {
	project, tr := b.env.Doc.Project(), b.env.Tr
	offer := func(value, name string, sprite content.SpriteID) {
		label := tr.T(wording, locale.String("Name", name))
		options = append(options, form.Option{Value: value, Label: label, Picture: mapart.Sprite(project, sprite).Frame(0)})
	}
	for _, item := range project.Items {
		if wanted(item) {
			offer(string(item.ID), tr.Text(item.ShownName()), item.Sprite)
		}
	}
	offer(form.NewValue, tr.T("story.new-key"), content.KeySprite)
	return options
}

// itemFor returns the item of an option, and makes it first if it is a new key.
func itemFor(c *content.Change, value string) content.ID[content.Item] {
	if value != form.NewValue {
		return content.ID[content.Item](value)
	}
	return c.AddKey()
}

// under is the place in the window where a picker for a cell opens.
func (b *board) under(cell image.Point) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(b.canvas).Add(b.canvas.PositionOf(cell))
}

// placeBlank adds an event with no steps, and opens it.
func (b *board) placeBlank(trigger content.EventTrigger, cell image.Point) {
	add := func(c *content.Change) content.Path { return addEvent(c, b.id, content.NewScene(trigger, cell)) }
	b.env.EditAndShow(locale.M("story.add-event"), b.env.Reveal, add)
}

// newEventItems offers each kind of event for a selection. Unless that is one cell, a click then places it.
func (b *board) newEventItems(cells image.Rectangle) (items []*fyne.MenuItem) {
	cell, single := cells.Min, cells.Size() == image.Pt(1, 1)
	offer := func(label locale.ID, possible bool, place func()) {
		items = append(items, &fyne.MenuItem{Label: b.env.Tr.T(label), Disabled: !possible, Action: place})
	}
	offerPlaced := func(kind eventTool) {
		offer(kind.label, true, func() {
			if single {
				b.selectCells(cells)
				b.onSelect()
				kind.place(b, cell)
			} else {
				b.setTool(kind.tool())
			}
		})
	}
	for _, kind := range slices.Concat(eventTools(), furtherEventTools()) {
		offerPlaced(kind)
	}
	items = append(items, fyne.NewMenuItemSeparator())
	fought := mapedit.Fought(b.current().Cells.At(cell))
	// This one is not in the palette, since it has no picture.
	offerPlaced(eventTool{label: "story.place.step", place: func(b *board, at image.Point) { b.placeBlank(content.OnStep, at) }})
	offer("story.place.victory", single && fought, func() { b.placeBlank(content.OnVictory, cell) })
	offer("story.place.enter", true, func() { b.placeBlank(content.OnEnter, cell) })
	return items
}

// eventItems is the events' part of a cell's menu.
func (b *board) eventItems(cell image.Point) (items []*fyne.MenuItem) {
	m, tr := b.current(), b.env.Tr
	if m.Use != content.MapForRPG {
		return nil
	}
	for _, e := range m.EventsAt(cell) {
		label := tr.T("story.edit-named", locale.Wording("Name", e.ShownName()))
		items = append(items, fyne.NewMenuItem(label, func() { b.env.Reveal(content.EventPath(m.ID, e.ID)) }))
	}
	add := &fyne.MenuItem{Label: tr.T("story.add-event"), ChildMenu: fyne.NewMenu("", b.newEventItems(gridcanvas.Cell(cell))...)}
	return append(items, add, fyne.NewMenuItemSeparator())
}

// openEvent answers a double click.
func (b *board) openEvent(cell image.Point) {
	selecting := b.tool.label == selectTool().label && !b.art.on
	if m := b.current(); m != nil && selecting {
		if events := m.EventsAt(cell); len(events) > 0 {
			b.env.Reveal(content.EventPath(m.ID, events[0].ID))
		}
	}
}

// paintUnseenEvents puts a small scroll in the corner of each event that the game does not draw.
func (b *board) paintUnseenEvents(surface gridcanvas.Surface, m *content.Map, cells image.Rectangle) {
	badge := []mapart.Placed{{Picture: mapart.Sprite(b.env.Doc.Project(), "scroll").Frame(0)}}
	for _, e := range m.Events {
		cell, unseen := e.At.Point(), e.Sprite == "" || e.Trigger == content.OnVictory
		if unseen && e.Placed() && cell.In(cells) {
			b.scene.badges.Draw(surface.Image, badge, surface.Pixels(gridcanvas.Cell(cell)).Min, max(1, surface.CellSize*2/3))
		}
	}
}
