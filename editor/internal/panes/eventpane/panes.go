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

// mapEvents shows the editor for a path into a map's event, and the maps' own pane for any other.
type mapEvents struct {
	env     *pane.Env
	maps    pane.Pane
	editor  *editor
	back    *widget.Button
	chooser *form.Chooser
	page    fyne.CanvasObject
	root    *fyne.Container
}

// Over adds the event editor to the pane for /maps.
func Over(maps func(*pane.Env) pane.Pane) func(*pane.Env) pane.Pane {
	return func(env *pane.Env) pane.Pane {
		p := &mapEvents{env: env, maps: maps(env), editor: newEditor(env), chooser: form.NewChooser()}
		showMap := func() { env.Reveal(p.editor.event.Head(2)) }
		p.back = widget.NewButtonWithIcon(env.Tr.T("story.back"), theme.NavigateBackIcon(), showMap)
		remove := &widget.Button{Text: env.Tr.T("story.delete-event"), Importance: widget.LowImportance, OnTapped: p.deleteEvent}
		p.page = container.NewBorder(container.NewBorder(nil, nil, p.back, remove, p.chooser), nil, nil, nil, p.editor.root)
		p.root = container.NewStack(p.maps.Content())
		return p
	}
}

func (p *mapEvents) Content() fyne.CanvasObject { return p.root }

func (p *mapEvents) Show(path content.Path) {
	event := path.Head(content.EventDepth)
	if _, ok := content.Get[content.Event](p.env.Doc.Project(), event); !ok {
		p.turnTo(p.maps.Content())
		p.editor.show("", "")
		p.maps.Show(path)
		return
	}
	p.turnTo(p.page)
	p.editor.show(event, path)
	p.nameEvent()
}

func (p *mapEvents) turnTo(page fyne.CanvasObject) {
	if p.root.Objects[0] != page {
		p.env.Doc.Commit()
		p.env.Window.Canvas().Unfocus() // A hidden widget would go on getting keys.
		p.root.Objects[0] = page
		p.root.Refresh()
	}
}

func (p *mapEvents) Changed(change document.Event) {
	if p.root.Objects[0] != p.page {
		p.maps.Changed(change)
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

func (p *mapEvents) nameEvent() {
	project := p.env.Doc.Project()
	event, _ := project.At(p.editor.event)
	owner, option := event.Parent().Parent(), optionOf(p.env, event)
	p.chooser.Display(owner.Title(p.env.Tr)+" › "+option.Label, option.Picture, func() {
		Offer(p.env, form.Below(p.chooser), content.ID[content.Map](owner.Key()), event.Key())
	})
}

func (p *mapEvents) deleteEvent() {
	event := p.editor.event
	p.env.Reveal(event.Head(2))
	p.env.Report(p.env.Doc.Do(locale.M("story.delete-event"), func(c *content.Change) { c.Remove(event) }))
}

// Offer lists a map's events, and opens the one that the author picks.
func Offer(env *pane.Env, at fyne.Position, m content.ID[content.Map], current string) {
	events, ok := env.Doc.Project().At(content.MapPath(m).Join("events"))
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
