package bosspane

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/boss"
	"playbench/runtime/boss/bossmode"
	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/paint"
)

const (
	// usualGiven is the time that is offered first: a little more than a person needs.
	usualGiven = 0.35
	// leadIn is how long before an attack's first sign its replay is shown.
	leadIn = content.Second / 2
)

// reactionPage shows a [shading] in place of a form. It plays the way from a place that is clicked, and gives an attack a time.
type reactionPage struct {
	env               *pane.Env
	shading           *shading
	tuning, recording *background.Job

	root, giving      *fyne.Container
	title, hint       *widget.Label
	time              *controls.NumberField
	byWindUp, bySpeed *widget.Button
	arena             *shadedArena
}

func newReactionPage(env *pane.Env) *reactionPage {
	tr := env.Tr
	p := &reactionPage{env: env, tuning: background.NewJob(env.Post), recording: background.NewJob(env.Post)}
	p.title, p.hint, p.arena = controls.Note(""), controls.Note(tr.T("fairness.hint")), newShadedArena(tr)
	p.arena.onHovered, p.arena.onTapped = p.describe, p.watch
	allowed := &content.Field{Max: fairness.LongestGiven.Seconds()}
	p.time = controls.NewNumberField(controls.NumberOptions{
		Max: allowed.Max.Float(), Step: 0.05, Unit: tr.T("unit.seconds"),
		Parse: func(typed string) (float64, error) {
			n, err := allowed.ParseNumber(typed)
			return n.Float(), err
		},
	})
	p.time.OnValue = func(float64) {} // The buttons read it.
	p.time.SetValue(usualGiven)
	p.byWindUp = widget.NewButton(tr.T("fairness.by-wind-up"), func() { p.give(fairness.ByWindUp) })
	p.bySpeed = widget.NewButton(tr.T("fairness.by-speed"), func() { p.give(fairness.BySpeed) })
	field := container.NewGridWrap(fyne.NewSize(92, p.time.MinSize().Height), p.time)
	p.giving = container.NewHBox(widget.NewLabel(tr.T("fairness.give")), field, p.byWindUp, p.bySpeed)
	p.root = container.New(p, p.giving, p.title, p.arena, p.hint)
	p.root.Hide()
	env.Doc.Subscribe(func(document.Event) { p.forgetTuning() })
	return p
}

func (*reactionPage) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout gives the texts room for two lines each, so that the arena stays under the pointer as they change.
func (p *reactionPage) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const twoLines = 42
	p.giving.Resize(p.giving.MinSize())
	p.title.Resize(fyne.NewSize(size.Width, twoLines))
	controls.Place(p.arena, paint.Rect(0, twoLines, size.Width, max(0, size.Height-2*twoLines)))
	controls.Place(p.hint, paint.Rect(0, size.Height-twoLines, size.Width, twoLines))
}

func (p *reactionPage) show(s *shading) {
	if p.shading == nil || p.shading.about != s.about || p.arena.subject != s.subject {
		p.describe(nil)
	}
	p.shading = s
	attack, single := s.subject.(fairness.Attack)
	controls.SetText(p.title, s.title)
	controls.SetVisible(p.title, s.title != "")
	controls.SetVisible(p.giving, s.title == "")
	canGive := single && !p.tuning.Running()
	controls.SetEnabled(p.byWindUp, canGive)
	controls.SetEnabled(p.bySpeed, canGive && len(fairness.Speeds(p.env.Doc.Project(), attack.Path)) > 0)
	p.arena.set(s)
}

// describe words the answer under the pointer, or else how to use the arena.
func (p *reactionPage) describe(a *fairness.Answer) {
	tr := p.env.Tr
	time := func(way *fairness.Way) locale.Message {
		if way == nil {
			return locale.M("fairness.none-found")
		}
		return locale.M("fairness.seconds", secondsArg(way.Time))
	}
	switch {
	case p.tuning.Running():
		p.say(tr.T("fairness.searching"))
	case a == nil:
		p.say(tr.T("fairness.hint"))
	case !a.Threatened:
		p.say(tr.T("fairness.place.safe"))
	case a.WithDash == nil:
		p.say(tr.T("fairness.place.none-found"))
	default:
		p.say(tr.T("fairness.place", locale.Nested("OnFoot", time(a.OnFoot)), locale.Nested("WithDash", time(a.WithDash))))
	}
}

func (p *reactionPage) say(text string) { controls.SetMessage(p.hint, text, widget.MediumImportance) }

// watch opens a replay of the best way from a place, or of that with a dash.
func (p *reactionPage) watch(a fairness.Answer, dash bool) {
	way, fight, subject := a.Best(), p.shading.fight, p.shading.subject
	if dash && a.WithDash != nil {
		way = a.WithDash
	}
	var data []byte
	p.recording.Start(func(context.Context) error {
		recording, err := a.Record(fight, subject, way)
		if err == nil {
			data, err = recording.Encode()
		}
		return err
	}, func(err error) {
		if err != nil {
			p.env.Report(err)
			return
		}
		p.env.Play.OpenReplay(bossmode.Name, data)
		p.env.Play.Seek(int(max(0, a.Sign-leadIn)))
		p.env.Play.SetPaused(false)
	})
}

// give tunes the attack in view, as one undo step.
func (p *reactionPage) give(by fairness.Means) {
	p.env.Doc.Commit()
	p.time.Revert()
	project, id := p.env.Doc.Project(), p.shading.fight.Boss.ID
	time := content.TicksOf(form.Decimal(p.time.Value()))
	target := fairness.Target{Attack: p.shading.subject.(fairness.Attack), Time: time, By: by}
	var tuning fairness.Tuning
	p.tuning.StartGently(0, func(ctx context.Context) error {
		fight, err := boss.Prepare(project, id)
		if err == nil {
			target.Places = fairness.Places(fight, fairness.UsualPlaces)
			tuning, err = fairness.Give(ctx, fight, target, 1)
		}
		return err
	}, func(err error) {
		p.show(p.shading)
		if err != nil {
			controls.SetMessage(p.hint, p.env.Tr.Cause(err), widget.WarningImportance)
		} else if p.env.Edit(locale.M("fairness.give.edit", secondsArg(target.Time)), tuning.Apply) {
			p.say(p.changes(project, tuning))
		}
	})
	p.show(p.shading)
	p.describe(nil)
}

// changes words what a tuning does to the content before it.
func (p *reactionPage) changes(before *content.Project, tuning fairness.Tuning) string {
	const most = 3
	var clauses []string
	for _, s := range tuning.Settings[:min(len(tuning.Settings), most)] {
		n, _ := before.At(s.Path)
		now := bosstable.WithUnit(s.Value.String(), n.Field.Unit, p.env.Tr)
		clauses = append(clauses, n.Title(p.env.Tr)+" "+n.Number().String()+" → "+now)
	}
	if len(tuning.Settings) > most {
		clauses = append(clauses, "…")
	}
	return strings.Join(clauses, separatorDot)
}

// forgetTuning drops the search under way, and what was said of the last, since their numbers are for other content.
func (p *reactionPage) forgetTuning() {
	if p.tuning.Running() {
		p.tuning.Stop()
		p.show(p.shading)
	}
	p.describe(nil)
}

func (p *reactionPage) close() {
	p.tuning.Stop()
	p.recording.Stop()
}
