package arenapane

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// job is a background job with a progress bar and Cancel.
type job struct {
	env   *pane.Env
	bar   *widget.ProgressBar
	count *widget.Label
	root  *fyne.Container
	work  *background.Job
	ended func(error)
}

func newJob(env *pane.Env) *job {
	j := &job{env: env, work: background.NewJob(env.Post), bar: controls.NewProgressBar(), count: widget.NewLabel("")}
	cancel := widget.NewButtonWithIcon(env.Tr.T("shell.cancel"), theme.CancelIcon(), func() {
		if j.running() {
			j.stop()
			j.ended(locale.M("contest.cancelled"))
		}
	})
	j.root = container.NewBorder(nil, nil, nil, container.NewHBox(j.count, cancel), j.bar)
	j.root.Hide()
	return j
}

// start abandons the contest under way. Ended is called on the UI thread when the work is over or
// the author cancels; what the work wrote may be read only if its error is nil.
func (j *job) start(work func(context.Context, contest.Options) error, ended func(error)) {
	j.ended = ended
	j.bar.SetValue(0)
	j.count.SetText(j.env.Tr.T("contest.starting"))
	j.root.Show()
	j.work.Start(func(ctx context.Context) error {
		report := background.Progress(ctx, j.work, j.show)
		return work(ctx, contest.Options{Progress: func(done, total int) { report(progress{done, total}) }})
	}, func(err error) {
		j.root.Hide()
		ended(err)
	})
}

type progress struct{ done, total int }

func (j *job) show(p progress) {
	j.bar.Max = float64(p.total)
	j.bar.SetValue(float64(p.done))
	j.count.SetText(j.env.Tr.T("arena.progress", locale.Int("Done", p.done), locale.Int("Total", p.total)))
}

func (j *job) running() bool { return j.work.Running() }

func (j *job) stop() {
	j.work.Stop()
	j.root.Hide()
}
