// Package playpanel is the column in which the game plays: the transport
// controls, the viewport and the run's live values.
package playpanel

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/internal/pane"
	"playbench/editor/internal/playtest"
	"playbench/runtime/wire"
	"playbench/widgets/controls"
	"playbench/widgets/viewport"
)

// Panel is the play-test's column.
type Panel struct {
	// OnFill, if set, is told when the panel should have the whole window, and
	// when it should give it back.
	OnFill func(filled bool)
	// OnMode, if set, is told that the author is switching to another mode.
	OnMode func(mode wire.Mode)

	env   *pane.Env
	play  *playtest.Client
	modes []gameMode

	root     *fyne.Container
	bar      *transportBar
	view     *viewport.Viewport
	timeline *timelineRow
	below    *container.Scroll
	slot     *fyne.Container // Holds the live values of the mode.
	options  *startOptions
	values   map[wire.Mode]liveValues
	menu     *playMenu
	stops    []func()
	hint     string // What the pointer is on, for the caption.
	filled   bool
	pictured bool      // A frame has come.
	noticed  time.Time // When the notice was first shown, or zero.
}

// New returns the panel for env.Play, whose lines it passes to the console.
func New(env *pane.Env) *Panel { return newPanel(env, modes()) }

func newPanel(env *pane.Env, modes []gameMode) *Panel {
	p := &Panel{env: env, play: env.Play, modes: modes, values: map[wire.Mode]liveValues{}}
	p.view = p.newViewport()
	p.menu = newPlayMenu(p)
	p.bar = newTransportBar(p)
	p.timeline = newTimelineRow(p)
	p.options = newStartOptions(p)
	p.slot = container.NewStack()
	rows := container.NewVBox(p.timeline.offer, p.timeline.comparison, p.slot, p.options.object)
	p.below = container.NewVScroll(container.NewPadded(rows))
	p.root = container.New(column{p}, p.bar.object, p.view, p.timeline.object, p.below)
	p.stops = []func(){
		p.play.OnChange(p.refresh),
		p.play.OnTimeline(p.timeline.refresh),
		p.play.OnTimeline(p.refreshCaption),
		env.Doc.Subscribe(p.leaveLostStart),
		p.play.OnLine(p.log),
		p.play.OnStatus(p.showStatus),
		p.play.OnFrame(p.showFrame),
		p.play.OnStart(p.view.Focus),
	}
	p.refresh()
	return p
}

// Object is what to put in the window.
func (p *Panel) Object() fyne.CanvasObject { return p.root }

// Menu is the Play menu.
func (p *Panel) Menu() *fyne.Menu { return p.menu.menu }

// Viewport is the widget that shows the game.
func (p *Panel) Viewport() *viewport.Viewport { return p.view }

// Close stops following the play-test, which goes on.
func (p *Panel) Close() {
	for _, stop := range p.stops {
		stop()
	}
}

// mode is the entry of the mode being played.
func (p *Panel) mode() gameMode {
	for _, m := range p.modes {
		if m.mode == p.play.Setup().Mode {
			return m
		}
	}
	return gameMode{}
}

func (p *Panel) refresh() {
	p.hint = ""
	p.bar.refresh()
	p.options.refresh()
	p.menu.refresh()
	p.refreshCaption()
	p.refreshVolume()

	m := p.mode()
	if p.values[m.mode] == nil && m.values != nil {
		p.values[m.mode] = m.values(p.env)
		p.slot.Add(p.values[m.mode].Object())
	}
	for mode, values := range p.values {
		controls.SetVisible(values.Object(), mode == m.mode)
	}
	p.showStatus(p.play.Status())
	p.root.Refresh()
}

func (p *Panel) showStatus(status wire.Status) {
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
