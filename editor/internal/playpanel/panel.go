// Package playpanel is the running game and all that goes with it: the transport
// controls, the test aids, the run's timeline and its live values.
package playpanel

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/playtest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/viewport"
)

// Panel is the play-test. The window arranges its [Parts].
type Panel struct {
	// OnPlace is told that the game has moved.
	OnPlace func(place Place)
	// OnMode is told that the author is switching to another mode.
	OnMode func(name mode.Name)

	env   *pane.Env
	play  *playtest.Client
	parts []Part

	game     *fyne.Container
	bar      *transportBar
	view     *viewport.Viewport
	timeline *timelineRow
	below    *container.Scroll
	slot     *fyne.Container // Holds the live values of the mode.
	advice   *widget.Label   // What to try first. It goes with the first edit.
	options  *startOptions
	aids     *aids
	values   map[mode.Name][]Values
	menu     *playMenu
	hint     string // What the pointer is on, for the caption.
	place    Place
	window   fyne.Window // The game's own, or nil.
	picture  *image.RGBA // The latest frame.
	simple   bool        // See [Panel.Simplify].
	pictured bool        // A frame has come.
	handles  bool        // It shows something to drag.
	noticed  time.Time   // When the notice was first shown, or zero.
}

// New returns the panel for env.Play, whose lines it passes to the console. It has a part for each of env.Modes.
func New(env *pane.Env, parts []Part) *Panel {
	p := &Panel{env: env, play: env.Play, parts: parts, values: map[mode.Name][]Values{}}
	p.OnPlace, p.OnMode = func(Place) {}, func(mode.Name) {}
	p.view = p.newViewport()
	p.menu = newPlayMenu(p)
	p.timeline = newTimelineRow(p)
	p.options = newStartOptions(p)
	p.slot = container.NewStack()
	p.aids, p.advice = newAids(p), controls.Note("")
	p.advice.Alignment = fyne.TextAlignCenter
	p.bar = newTransportBar(p)
	p.below = container.NewVScroll(container.NewVBox(p.slot, p.advice))
	p.game = container.New(gameColumn{p}, p.view, p.below)
	p.play.OnChange(p.refresh)
	p.play.OnTimeline(p.timeline.refresh)
	p.play.OnTimeline(p.refreshCaption)
	p.play.OnLine(p.log)
	p.play.OnStatus(p.showStatus)
	p.play.OnFrame(p.showFrame)
	p.play.OnPick(p.open)
	p.play.OnDrag(p.drag)
	p.play.OnStart(p.takeKeyboard)
	p.play.OnStart(p.fillForAudience)
	env.Doc.Subscribe(p.leaveLostStart)
	env.Doc.Subscribe(func(event document.Event) { controls.SetVisible(p.advice, event.Opened) })
	p.refresh()
	return p
}

// Menu is the Play menu.
func (p *Panel) Menu() *fyne.Menu { return p.menu.menu }

// Viewport is the widget that shows the game.
func (p *Panel) Viewport() *viewport.Viewport { return p.view }

// part is that of the mode being played.
func (p *Panel) part() Part { return p.partOf(p.play.Setup().Mode) }

func (p *Panel) partOf(name mode.Name) Part {
	return p.parts[slices.IndexFunc(p.parts, func(part Part) bool { return part.Mode.Name == name })]
}

func (p *Panel) refresh() {
	p.hint = ""
	p.bar.refresh()
	p.options.refresh()
	p.menu.refresh()
	p.refreshCaption()
	p.refreshVolume()

	m := p.part()
	if _, built := p.values[m.Mode.Name]; !built {
		p.values[m.Mode.Name] = slices.Concat(p.build(m.NewValues, p.slot), p.build(m.NewAids, p.aids.slot))
	}
	for name, all := range p.values {
		for _, values := range all {
			controls.SetVisible(values.Object(), name == m.Mode.Name)
		}
	}
	p.advice.Text = p.env.Tr.T(locale.ID("play.try." + m.Mode.Name))
	p.aids.showInUse(m.Aided != nil && m.Aided(p.play.Setup()))
	p.showStatus(p.play.Status())
	for _, part := range []fyne.CanvasObject{p.bar.kinds, p.bar.object, p.below, p.aids.body} {
		part.Refresh()
	}
}

// build adds a mode's values to a slot, if it has any.
func (p *Panel) build(newValues func(*pane.Env) Values, slot *fyne.Container) []Values {
	if newValues == nil {
		return nil
	}
	values := newValues(p.env)
	slot.Add(values.Object())
	return []Values{values}
}

func (p *Panel) showStatus(status mode.Payload) {
	for _, values := range p.values[p.play.Setup().Mode] {
		values.Show(status)
	}
	line := ""
	if describe := p.part().Describe; describe != nil {
		line = describe(p.env, status)
	}
	controls.SetText(p.bar.line, line)
}

func (p *Panel) log(line wire.Line) {
	path := line.Path
	if line.SourceLine > 0 {
		path = path.Index(line.SourceLine)
	}
	p.env.Log(pane.Line{Message: line.Message, Alert: line.Error, Path: path})
}
