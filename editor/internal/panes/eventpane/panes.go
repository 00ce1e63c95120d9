// Package eventpane edits an event: its steps as an outline in plain words, and
// below that the derived form of the row that is chosen.
package eventpane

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
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// ownedEvents shows the editor for a path into an event, and for any other the pane of the maps or monsters that own the events.
type ownedEvents struct {
	env     *pane.Env
	owners  pane.Pane
	editor  *editor
	back    *widget.Button
	chooser *form.Chooser
	page    fyne.CanvasObject
	root    *fyne.Container
}

// Over adds the event editor to the pane for /maps or for /monsters.
func Over(owners func(*pane.Env) pane.Pane) func(*pane.Env) pane.Pane {
	return func(env *pane.Env) pane.Pane {
		p := &ownedEvents{env: env, owners: owners(env), editor: newEditor(env), chooser: form.NewChooser()}
		showOwner := func() { env.Reveal(p.editor.event.Head(2)) }
		p.back = widget.NewButtonWithIcon("", theme.NavigateBackIcon(), showOwner)
		remove := &widget.Button{Text: env.Tr.T("story.delete-event"), Importance: widget.LowImportance, OnTapped: p.deleteEvent}
		p.page = container.NewBorder(container.NewBorder(nil, nil, p.back, remove, p.chooser), nil, nil, nil, p.editor.root)
		p.root = container.NewStack(p.owners.Content())
		if below, ok := p.owners.(pane.TwoPart); ok {
			return twoPart{p, below}
		}
		return p
	}
}

func (p *ownedEvents) Content() fyne.CanvasObject { return p.root }

// Edits returns the event that the editor opens for a path, if there is one. A route is drawn on the map instead.
func Edits(p *content.Project, path content.Path) (event content.Path, opens bool) {
	event, opens = p.EventAround(path)
	return event, opens && path != event.Join("route")
}

// twoPart is the editor over a pane that also has something under the game.
type twoPart struct {
	*ownedEvents
	pane.TwoPart
}

func (p *ownedEvents) Show(path content.Path) {
	event, ok := Edits(p.env.Doc.Project(), path)
	if !ok {
		p.turnTo(p.owners.Content())
		p.editor.show("", "")
		p.owners.Show(path)
		return
	}
	p.turnTo(p.page)
	p.editor.show(event, path)
	p.back.SetText(p.env.Tr.T(locale.ID("story.back." + event.Head(1).Last())))
	p.nameEvent()
}

func (p *ownedEvents) turnTo(page fyne.CanvasObject) {
	if p.root.Objects[0] != page {
		p.env.Doc.Commit()
		p.env.Window.Canvas().Unfocus() // A hidden widget would go on getting keys.
		p.root.Objects[0] = page
		p.root.Refresh()
	}
}

func (p *ownedEvents) Changed(change document.Event) {
	if p.root.Objects[0] != p.page {
		p.owners.Changed(change)
		return
	}
	event := change.Follow(p.editor.event)
	if _, ok := p.env.Doc.Project().At(event); !ok || change.Opened {
		p.Show(event.Head(2))
		return
	}
	p.editor.follow(event, change)
	p.nameEvent()
}

func (p *ownedEvents) nameEvent() {
	project := p.env.Doc.Project()
	event, _ := project.At(p.editor.event)
	owner, option := event.Parent().Parent(), optionOf(p.env, event)
	p.chooser.Display(owner.Title(p.env.Tr)+" › "+option.Label, option.Picture, func() {
		Offer(p.env, form.Below(p.chooser), owner.Path(), event.Key())
	})
}

func (p *ownedEvents) deleteEvent() {
	event := p.editor.event
	p.env.Reveal(event.Head(2))
	p.env.Report(p.env.Doc.Do(locale.M("story.delete-event"), func(c *content.Change) { c.Remove(event) }))
}

// Offer lists the events of a map or a monster, and opens the one that the author picks.
func Offer(env *pane.Env, at fyne.Position, owner content.Path, current string) {
	events, ok := env.Doc.Project().At(owner.Join("events"))
	if !ok {
		return
	}
	var options []form.Option
	for event := range events.Children() {
		options = append(options, optionOf(env, event))
	}
	form.Choose(env, at, options, current, func(id string) { env.Reveal(events.Path().Join(id)) })
}

// sharedEvents is the editor for the entries of /sharedEvents, which the project tree lists.
type sharedEvents struct {
	selection *formpane.Selection
	editor    *editor
	empty     *widget.Label
	root      *fyne.Container
}

// NewShared returns the pane for /sharedEvents.
func NewShared(env *pane.Env) pane.Pane {
	p := &sharedEvents{
		selection: formpane.NewSelection(env, "/sharedEvents"), editor: newEditor(env),
		empty: controls.Paragraph(env.Tr.T("story.no-shared")),
	}
	p.root = container.NewBorder(p.selection.Bar(), nil, nil, nil, container.NewStack(p.empty, p.editor.root))
	return p
}

func (p *sharedEvents) Content() fyne.CanvasObject { return p.root }

func (p *sharedEvents) Show(path content.Path) {
	p.selection.Choose(path)
	p.showEither()
	p.editor.show(p.selection.Path(), path)
}

func (p *sharedEvents) Changed(change document.Event) {
	p.selection.Follow(change)
	p.showEither()
	p.editor.follow(p.selection.Path(), change)
}

func (p *sharedEvents) showEither() {
	controls.SetVisible(p.empty, p.selection.Entry() == nil)
	controls.SetVisible(p.editor.root, p.selection.Entry() != nil)
}
