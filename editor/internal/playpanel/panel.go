// Package playpanel is the column in which the game plays: the transport
// controls, the viewport and the run's live values.
package playpanel

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/playtest"
	"playbench/runtime/mode"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/viewport"
)

// Panel is the play-test's column.
type Panel struct {
	// OnFill is told when the panel should have the whole window, and
	// when it should give it back.
	OnFill func(filled bool)
	// OnMode is told that the author is switching to another mode.
	OnMode func(name mode.Name)

	env   *pane.Env
	play  *playtest.Client
	parts []Part

	root     *fyne.Container
	bar      *transportBar
	view     *viewport.Viewport
	timeline *timelineRow
	below    *container.Scroll
	slot     *fyne.Container // Holds the live values of the mode.
	options  *startOptions
	values   map[mode.Name]Values
	menu     *playMenu
	hint     string // What the pointer is on, for the caption.
	filled   bool
	pictured bool      // A frame has come.
	noticed  time.Time // When the notice was first shown, or zero.
}

// New returns the panel for env.Play, whose lines it passes to the console. It has a part for each of env.Modes.
func New(env *pane.Env, parts []Part) *Panel {
	p := &Panel{env: env, play: env.Play, parts: parts, values: map[mode.Name]Values{}}
	p.OnFill, p.OnMode = func(bool) {}, func(mode.Name) {}
	p.view = p.newViewport()
	p.menu = newPlayMenu(p)
	p.bar = newTransportBar(p)
	p.timeline = newTimelineRow(p)
	p.options = newStartOptions(p)
	p.slot = container.NewStack()
	rows := container.NewVBox(p.timeline.offer, p.timeline.comparison, p.slot, p.options.object)
	p.below = container.NewVScroll(container.NewPadded(rows))
	p.root = container.New(column{p}, p.bar.object, p.view, p.timeline.object, p.below)
	p.play.OnChange(p.refresh)
	p.play.OnTimeline(p.timeline.refresh)
	p.play.OnTimeline(p.refreshCaption)
	p.play.OnLine(p.log)
	p.play.OnStatus(p.showStatus)
	p.play.OnFrame(p.showFrame)
	p.play.OnStart(p.view.Focus)
	env.Doc.Subscribe(p.leaveLostStart)
	p.refresh()
	return p
}

// Object is what to put in the window.
func (p *Panel) Object() fyne.CanvasObject { return p.root }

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
	if p.values[m.Mode.Name] == nil && m.NewValues != nil {
		p.values[m.Mode.Name] = m.NewValues(p.env)
		p.slot.Add(p.values[m.Mode.Name].Object())
	}
	for name, values := range p.values {
		controls.SetVisible(values.Object(), name == m.Mode.Name)
	}
	p.showStatus(p.play.Status())
	p.root.Refresh()
}

func (p *Panel) showStatus(status mode.Payload) {
	if values := p.values[p.play.Setup().Mode]; values != nil {
		values.Show(status)
	}
}

func (p *Panel) log(line wire.Line) {
	path := line.Path
	if line.SourceLine > 0 {
		path = path.Index(line.SourceLine)
	}
	p.env.Log(pane.Line{Message: line.Message, Alert: line.Error, Path: path})
}
