package background_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"playbench/editor/internal/background"
)

// queue stands in for the UI thread.
type queue chan func()

func (q queue) post(f func()) { q <- f }

// drain runs all that is posted within a second.
func (q queue) drain() {
	time.Sleep(time.Second)
	for len(q) > 0 {
		(<-q)()
	}
}

func TestOnlyTheLatestRunIsHeardOfAndRunsNeverOverlap(t *testing.T) {
	ui, broken := make(queue, 10), errors.New("broken")
	job, started, working := background.NewJob(ui.post), make(chan struct{}), false
	job.Start(func(ctx context.Context) error {
		working = true
		close(started)
		<-ctx.Done()
		job.Post(ctx, func() { t.Error("a stopped run posted") })
		working = false
		return nil
	}, func(error) { t.Error("a stopped run ended") })
	<-started
	var got error
	job.Start(func(context.Context) error {
		if working {
			t.Error("two runs overlap")
		}
		return broken
	}, func(err error) { got = err })
	for job.Running() {
		(<-ui)()
	}
	if !errors.Is(got, broken) {
		t.Errorf("the run ended with %v", got)
	}
}

func TestStoppingDropsAResultThatIsOnItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ui := make(queue, 10)
		job := background.NewJob(ui.post)
		job.Start(func(context.Context) error { return nil }, func(error) { t.Error("a stopped run ended") })
		synctest.Wait()
		job.StopAndWait()
		ui.drain()
	})
}

func TestProgressSkipsToTheLatestValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ui := make(queue, 10)
		var shown []int
		report := background.Progress(t.Context(), background.NewJob(ui.post), func(n int) { shown = append(shown, n) })
		for n := range 2000 {
			report(n)
			if n%1000 == 999 {
				ui.drain()
			}
		}
		if !slices.Equal(shown, []int{999, 1999}) {
			t.Errorf("showed %v", shown)
		}
	})
}
