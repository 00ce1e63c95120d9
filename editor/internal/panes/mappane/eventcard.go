package mappane

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/eventpane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// shownSteps is how many of an event's steps the inspector shows.
const shownSteps = 3

// eventCard is the story's part of the inspector: the cell's event, the flags that hide the cell, and all the map's events.
type eventCard struct {
	board                 *board
	object                *fyne.Container
	name, summary         *widget.Label
	edit, route, add, all *widget.Button
	flags                 *fyne.Container
	choosers              map[string]*form.Chooser
	// shown is all that the card was last made to say.
	shown []string
}

func newEventCard(b *board) *eventCard {
	tr, tight := b.env.Tr, layout.NewCustomPaddedVBoxLayout(-theme.Padding())
	c := &eventCard{
		board: b, flags: container.New(tight), choosers: map[string]*form.Chooser{},
		name:    controls.Heading(""),
		summary: &widget.Label{SizeName: theme.SizeNameCaptionText, Truncation: fyne.TextTruncateClip},
		edit:    &widget.Button{Text: tr.T("story.edit"), Icon: theme.DocumentCreateIcon(), Importance: widget.HighImportance},
	}
	c.add = widget.NewButtonWithIcon(tr.T("story.add-event"), theme.ContentAddIcon(), nil)
	c.add.OnTapped = func() { b.env.ShowMenu(form.Below(c.add), b.newEventItems(b.selection)...) }
	c.all = widget.NewButtonWithIcon("", theme.ListIcon(), nil)
	c.all.OnTapped = func() { eventpane.Offer(b.env, form.Below(c.all), content.MapPath(b.id), "") }
	c.route = widget.NewButton("", c.toggleRoute)
	c.edit.OnTapped = func() { b.env.Reveal(content.EventPath(b.id, b.current().EventsAt(b.selection.Min)[0].ID)) }
	for _, name := range flagFields() {
		c.choosers[name] = form.NewChooser()
		c.flags.Add(&widget.Label{Text: tr.T(flagField(name).Label), SizeName: theme.SizeNameCaptionText})
		c.flags.Add(c.choosers[name])
	}
	c.object = container.NewVBox(container.New(tight, c.name, c.summary), c.edit, c.route, c.add, c.all, c.flags)
	return c
}

func (c *eventCard) toggleRoute() {
	if b := c.board; b.tool.label == routeLabel {
		b.setTool(selectTool())
	} else {
		b.drawRoute(b.selectedCharacter())
	}
}

func flagFields() []string { return []string{"shownBy", "hiddenBy"} }

func flagField(name string) *content.Field { return content.TypeOf[content.Object]().Field(name) }

// refresh reports whether anything changed.
func (c *eventCard) refresh() bool {
	b, m, tr := c.board, c.board.current(), c.board.env.Tr
	single := b.selection.Size() == image.Pt(1, 1)
	var name, summary, route, all string
	if b.tool.label == routeLabel {
		route = tr.T("story.route.done")
	} else if b.selectedCharacter() != nil {
		route = tr.T(routeLabel)
	}
	if events := m.EventsAt(b.selection.Min); single && len(events) > 0 {
		name, summary = c.describe(events)
	}
	if len(m.Events) > 0 {
		all = tr.T("story.all-events", locale.Int("All", len(m.Events)))
	}
	shown := []string{string(m.Use), name, summary, route, all}
	hideable := single && m.Cells.At(b.selection.Min) != content.CellEmpty
	if hideable {
		for _, field := range flagFields() {
			_, label := c.flagOf(field)
			shown = append(shown, label)
			c.choosers[field].Display(label, nil, func() { c.offerFlags(field) })
		}
	}
	if slices.Equal(shown, c.shown) {
		return false
	}
	c.shown = shown
	c.name.Text, c.summary.Text, c.route.Text, c.all.Text = name, summary, route, all
	controls.SetVisible(c.route, route != "")
	controls.SetVisible(c.name, name != "")
	controls.SetVisible(c.summary, summary != "")
	controls.SetVisible(c.edit, name != "")
	controls.SetVisible(c.all, all != "")
	controls.SetVisible(c.flags, hideable)
	controls.SetVisible(c.object, m.Use == content.MapForRPG)
	c.object.Refresh()
	return true
}

func (c *eventCard) describe(events []*content.Event) (name, summary string) {
	env := c.board.env
	first, _ := env.Doc.Project().At(content.EventPath(c.board.id, events[0].ID))
	name = first.Title(env.Tr)
	if len(events) > 1 {
		name = env.Tr.T("story.and-more", locale.String("Name", name), locale.Int("More", len(events)-1))
	}
	lines := eventpane.FirstLines(env, first, shownSteps)
	for i, line := range lines {
		lines[i] = controls.Shorten(line, theme.CaptionTextSize(), sidebarWidth-3*theme.InnerPadding())
	}
	return name, strings.Join(lines, "\n")
}

// flagOf returns the flag in a field of the selected cell's object, and its wording.
func (c *eventCard) flagOf(field string) (id, label string) {
	b := c.board
	if n, ok := b.env.Doc.Project().At(content.ObjectPath(b.id, b.selection.Min).Join(field)); ok {
		label, _ = form.Describe(b.env, n)
		return n.String(), label
	}
	return "", b.env.Tr.T("form.none")
}

func (c *eventCard) offerFlags(field string) {
	b, env, cell := c.board, c.board.env, c.board.selection.Min
	flags, _ := env.Doc.Project().At("/flags")
	options := append([]form.Option{{Label: env.Tr.T("form.none")}}, form.EntryOptions(env, flags)...)
	current, _ := c.flagOf(field)
	label := pane.FieldEdit(flagField(field).Label)
	form.ChooseEntry(env, form.Below(c.choosers[field]), flags, options, current, label, func(change *content.Change, id string) {
		path := content.ObjectPath(b.id, cell)
		if b.current().Objects.At(cell) == nil {
			change.PutObject(b.id, content.Object{X: cell.X, Y: cell.Y})
		}
		change.Set(path.Join(field), id)
		if o, _ := content.Get[content.Object](change.Project(), path); o.Blank() {
			change.Remove(path)
		}
	})
}
