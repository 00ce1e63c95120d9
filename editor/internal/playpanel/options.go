package playpanel

import (
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// startOptions are the settings of a run that every mode has.
type startOptions struct {
	p           *Panel
	object, row *fyne.Container
	seed        *widget.Entry
	shownSeed   uint64
	fault       *widget.Label
	newSeed     *widget.Button
	title       *widget.Check
	// beginning stands in the bar, while the run starts somewhere else.
	beginning *widget.Button
}

func newStartOptions(p *Panel) *startOptions {
	tr := p.env.Tr
	o := &startOptions{
		p:         p,
		seed:      widget.NewEntry(),
		shownSeed: p.play.Setup().Seed,
		fault:     widget.NewLabel(tr.T("play.badSeed", locale.Int("Most", math.MaxInt32))),
		newSeed:   widget.NewButton(tr.T("play.newSeed"), p.pickNewSeed),
		title:     widget.NewCheck(tr.T("play.title"), p.setTitle),
		beginning: widget.NewButtonWithIcon(tr.T("play.fromBeginning"), theme.MediaSkipPreviousIcon(), p.playFromBeginning),
	}
	o.beginning.Importance = widget.LowImportance
	o.seed.Text = strconv.FormatUint(o.shownSeed, 10)
	o.seed.OnChanged = o.typed
	o.seed.OnSubmitted = func(string) { p.takeKeyboard() }
	o.fault.Importance, o.fault.Wrapping, o.fault.Hidden = widget.DangerImportance, fyne.TextWrapWord, true
	o.row = container.NewBorder(nil, nil, widget.NewLabel(tr.T("play.seed")), container.NewHBox(o.newSeed, o.title), o.seed)
	o.object = container.NewVBox(o.row, o.fault)
	return o
}

// typed restarts with each seed that is typed. Anything else leaves the last one.
func (o *startOptions) typed(text string) {
	text = strings.TrimSpace(text)
	seed, err := strconv.ParseUint(text, 10, 31)
	controls.SetVisible(o.fault, err != nil && text != "")
	if err == nil {
		o.shownSeed = seed
		o.p.setSeed(seed)
	}
}

// refresh sets the controls' fields. The panel then refreshes them all at once.
func (o *startOptions) refresh() {
	setup := o.p.play.Setup()
	controls.Change(&o.shownSeed, setup.Seed, func() { o.seed.SetText(strconv.FormatUint(setup.Seed, 10)) })
	o.title.Checked = setup.Title
	seeded := o.p.part().Seeded != nil && o.p.part().Seeded(o.p.env.Doc.Project(), setup)
	o.beginning.Text = o.p.env.Tr.T("play.fromBeginning")
	if seeded {
		o.beginning.Text = o.p.env.Tr.T("play.freely")
	}
	controls.SetVisible(o.row, !seeded)
	_, elsewhere := o.p.beginning()
	controls.SetVisible(o.beginning, elsewhere && !o.p.simple)
}
