package labpane

import (
	"context"
	"runtime"
	"strings"
	"time"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
)

// idleAfter is how long there must have been no edit and no step of the game.
const idleAfter = 2 * time.Second

// rerun repeats the last experiment after an edit, while the editor is idle. It gives way at once when that ends.
type rerun struct {
	p    *Pane
	work *background.Job
	off  bool
	// game and tab hold the last experiment. The game is nil if there is none.
	game *game
	tab  tab
	// failedOn is a project in which it could not be played.
	failedOn *content.Project
	// busy is when the editor last was, and timer is set while it waits for that to be long ago.
	busy  time.Time
	timer *time.Timer
}

// due is the experiment to repeat, or nil. A search takes long and ends in an offer, so it is not repeated unasked.
func (r *rerun) due() *experiment {
	if r.off || r.game == nil || r.tab == tuneTab || r.p.running != nil || r.failedOn == r.p.env.Doc.Project() {
		return nil
	}
	e := r.game.results[r.tab]
	if e == nil || e.result == nil || e.stopped || e.err != nil || !r.p.stale(e) {
		return nil
	}
	return e
}

// postpone is called whenever the author edits or the game moves.
func (r *rerun) postpone() {
	r.busy = time.Now()
	if r.work.Running() {
		r.work.Stop()
		r.p.refreshResults()
	}
	r.wait()
}

func (r *rerun) wait() {
	if r.timer == nil && r.due() != nil {
		r.timer = time.AfterFunc(idleAfter-time.Since(r.busy), func() { r.p.env.Post(r.startIfIdle) })
	}
}

func (r *rerun) startIfIdle() {
	r.timer = nil
	old := r.due()
	if old == nil || time.Since(r.busy) < idleAfter {
		r.wait()
		return
	}
	p, earlier := r.p, *old
	earlier.earlier = nil
	e := &experiment{job: old.job, asked: old.asked, subject: old.subject, earlier: &earlier}
	e.job.Project = p.env.Doc.Project()
	job := e.job
	job.Jobs = max(1, runtime.GOMAXPROCS(0)-1) // One processor is left to the editor.
	var result lab.Result
	r.work.Start(func(ctx context.Context) (err error) {
		result, err = lab.DoInChild(ctx, p.env.Program, job, func(lab.Result) {})
		return err
	}, func(err error) {
		if err != nil {
			r.failedOn = job.Project
		} else if r.due() == old {
			e.result, r.game.results[r.tab] = &result, e
			p.env.Log(pane.Line{Message: locale.M("lab.name", locale.String("Name", p.whatMoved(e))), Path: pane.LabPath})
		}
		p.refreshResults()
	})
	p.refreshResults()
}

// follow makes the experiment in a tab of a game the last one.
func (r *rerun) follow(g *game, t tab) {
	r.work.Stop()
	r.game, r.tab = g, t
}

// whatMoved words an experiment that ran by itself.
func (p *Pane) whatMoved(e *experiment) string {
	sentences := []string{p.tr.T("lab.again.done")}
	if e.result.Report != nil {
		sentences = append(sentences, e.job.Moved(e.earlier.result.Report, e.result.Report, p.tr)...)
	}
	return strings.Join(sentences, " ")
}
