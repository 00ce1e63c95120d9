package arenapane

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// progressEvery keeps thousands of short matches from flooding the UI thread.
const progressEvery = 100 * time.Millisecond

// job runs one contest at a time off the UI thread, with a progress bar and Cancel.
type job struct {
	env   *pane.Env
	bar   *widget.ProgressBar
	count *widget.Label
	root  *fyne.Container
	// cancel is nil while nothing runs.
	cancel context.CancelFunc
	ended  func(error)
}

func newJob(env *pane.Env) *job {
	j := &job{env: env, bar: controls.NewProgressBar(), count: widget.NewLabel("")}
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
	j.stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.ended = cancel, ended
	j.bar.SetValue(0)
	j.count.SetText(j.env.Tr.T("contest.starting"))
	j.root.Show()
	go func() {
		var shown time.Time
		err := work(ctx, contest.Options{Progress: func(done, total int) {
			if time.Since(shown) >= progressEvery {
				shown = time.Now()
				j.post(ctx, func() {
					j.bar.Max = float64(total)
					j.bar.SetValue(float64(done))
					j.count.SetText(j.env.Tr.T("arena.progress", locale.Int("Done", done), locale.Int("Total", total)))
				})
			}
		}})
		j.post(ctx, func() {
			j.stop()
			ended(err)
		})
	}()
}

// post runs f on the UI thread, unless the work that ctx belongs to has been stopped by then.
func (j *job) post(ctx context.Context, f func()) {
	j.env.Post(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

func (j *job) running() bool { return j.cancel != nil }

func (j *job) stop() {
	if j.running() {
		j.cancel()
		j.cancel = nil
		j.root.Hide()
	}
}
