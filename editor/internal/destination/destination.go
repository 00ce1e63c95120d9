// Package destination asks where a teleport leads: to which map, and by a click to which cell of it.
package destination

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/gridcanvas"
)

const mapsPath content.Path = "/maps"

// Request describes the question.
type Request struct {
	// Title also names the undo step.
	Title locale.ID
	// Now is the destination to start from. If its map does not exist, a new map is offered.
	Now content.TeleportStep
	// PortalOn, unless nil, is the map that a new portal is for. It adds switches
	// for a portal in the other direction, and for taking that map's boss along.
	PortalOn *content.Map
	// Apply makes the edits, in a change that already has any new map.
	Apply func(c *content.Change, answer Answer)
}

// Answer is what the author chose.
type Answer struct {
	Map  content.ID[content.Map]
	Cell content.Position
	// New is set if the map was made for this, or was still as it had been added.
	New               bool
	WayBack, MoveBoss bool
}

type question struct {
	env     *pane.Env
	request Request
	// value is a map's id, or [form.NewValue].
	value string
	// finalBoss is set if a boss on the portal's map ends the game.
	finalBoss bool
	// fresh is set if the chosen map is new or untouched.
	fresh bool

	chooser           *form.Chooser
	name              *controls.TextField
	view              *view
	hint              *widget.Label
	wayBack, moveBoss *widget.Check
	top               *fyne.Container
}

// Ask shows the question.
func Ask(env *pane.Env, request Request) {
	tr := env.Tr
	q := &question{
		env: env, request: request, chooser: form.NewChooser(), name: controls.NewTextField(),
		hint: &widget.Label{Truncation: fyne.TextTruncateEllipsis}, wayBack: widget.NewCheck(tr.T("story.way-back"), nil),
	}
	q.view = &view{project: env.Doc.Project(), clicked: q.arriveAt}
	q.view.canvas = gridcanvas.New(q.view)
	q.name.PlaceHolder = tr.T("form.new.name")
	q.wayBack.Checked, q.wayBack.Hidden = request.PortalOn != nil, request.PortalOn == nil
	if request.PortalOn != nil {
		_, q.finalBoss = request.PortalOn.FinalBoss()
	}
	q.moveBoss = widget.NewCheck(tr.T("story.move-boss"), nil)
	q.moveBoss.Hidden = !q.finalBoss
	q.top = container.NewGridWithColumns(2, q.chooser, q.name)
	if m := env.Doc.Project().Maps.Find(request.Now.Map); m != nil {
		q.choose(string(m.ID))
		q.arriveAt(request.Now.Arrival(m))
	} else {
		q.choose(form.NewValue)
	}
	body := container.NewVBox(
		container.NewBorder(nil, nil, widget.NewLabel(tr.T("story.leads-to")), nil, q.top),
		container.NewGridWrap(fyne.NewSize(520, 320), q.view.canvas), q.hint, q.wayBack, q.moveBoss)
	env.AskWithField(tr.T(request.Title), body, q.name, "shell.ok", q.accept)
}

func (q *question) offerMaps() {
	options := []form.Option{{Value: form.NewValue, Label: q.env.Tr.T("story.new-map")}}
	for _, m := range q.env.Doc.Project().Maps {
		if m.Use == content.MapForRPG {
			options = append(options, form.Option{Value: string(m.ID), Label: q.env.Tr.Text(m.ShownName())})
		}
	}
	form.Choose(q.env, form.Below(q.chooser), options, q.value, q.choose)
}

func (q *question) choose(value string) {
	project, label := q.env.Doc.Project(), q.env.Tr.T("story.new-map")
	m := project.Maps.Find(content.ID[content.Map](value))
	var arrival image.Point
	q.value, q.name.Hidden = value, m != nil
	if m != nil {
		label, arrival = q.env.Tr.Text(m.ShownName()), m.Start.Point()
	}
	q.fresh = m == nil || untouched(project, m)
	if q.fresh {
		m = new(*cmp.Or(m, blankMap(project)))
		m.Start.X = -1 // No flag is drawn, since the start will be the arrival.
	}
	q.chooser.Display(label, nil, q.offerMaps)
	q.top.Refresh()
	q.view.show(m)
	q.markArrival(arrival)
	q.moveBoss.SetChecked(false)
	controls.SetEnabled(q.moveBoss, q.leadsPastTheEnd(m))
}

func blankMap(p *content.Project) *content.Map {
	maps, _ := p.At(mapsPath)
	blank, _ := content.As[content.Map](maps.NewElement())
	return &blank
}

// untouched reports whether the game never comes to a map, and nothing on it depends on its start or its difficulty.
func untouched(p *content.Project, m *content.Map) bool {
	blank, empty := blankMap(p), string(content.CellEmpty.Letter())
	if strings.Trim(strings.Join(m.Cells.Rows(), ""), empty) != "" {
		return false
	}
	return len(m.Events) == 0 && m.Start.Point() == blank.Start.Point() && m.BaseDifficulty == blank.BaseDifficulty &&
		!slices.Contains(slices.Concat(p.MapsInOrder()...), m)
}

// leadsPastTheEnd reports whether a portal would open up a map with no boss,
// from one whose boss ends the game.
func (q *question) leadsPastTheEnd(to *content.Map) bool {
	return q.finalBoss && len(to.Find(content.CellBoss)) == 0 &&
		!slices.Contains(slices.Concat(q.env.Doc.Project().MapsInOrder()...), to)
}

// arriveAt takes a cell that the hero can stand in, and says why not of any other.
func (q *question) arriveAt(cell image.Point) {
	if q.env.Doc.Project().Obstacles(q.view.shown).Always(cell) {
		q.hint.SetText(q.env.Tr.T("story.arrival.solid"))
	} else {
		q.markArrival(cell)
	}
}

func (q *question) markArrival(cell image.Point) {
	q.view.mark(cell)
	hint := locale.ID("story.arrival")
	taken := q.request.PortalOn != nil && len(q.view.shown.EventsAt(cell)) > 0
	if taken {
		hint = "story.arrival.taken"
	}
	controls.SetEnabled(q.wayBack, !taken)
	q.hint.SetText(q.env.Tr.T(hint, locale.Int("X", cell.X), locale.Int("Y", cell.Y)))
}

func (q *question) accept() {
	answer := Answer{
		Map: content.ID[content.Map](q.value), Cell: content.PositionOf(q.view.marked), New: q.fresh,
		WayBack: q.wayBack.Checked && !q.wayBack.Disabled(), MoveBoss: q.moveBoss.Checked,
	}
	q.env.Report(q.env.Doc.Do(locale.M(q.request.Title), func(c *content.Change) {
		if q.value == form.NewValue {
			answer.Map = content.ID[content.Map](form.AddNamed(c, mapsPath, q.name.Text).Last())
		}
		if answer.New {
			c.Set(content.MapPath(answer.Map).Join("start"), answer.Cell) // Difficulty then grows from the way in.
		}
		q.request.Apply(c, answer)
	}))
}
