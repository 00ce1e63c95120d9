package batch_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/internal/batch"
)

func TestResultsComeInOrderUpToTheFirstError(t *testing.T) {
	broken := errors.New("broken")
	rapid.Check(t, func(t *rapid.T) {
		jobs, count := rapid.IntRange(1, 8).Draw(t, "jobs"), rapid.IntRange(0, 700).Draw(t, "count")
		failsFrom, taken := rapid.IntRange(0, 900).Draw(t, "failsFrom"), 0
		inOrder := true
		err := batch.InOrder(t.Context(), jobs, count, func(_ context.Context, _, i int) (int, error) {
			if i%7 == 0 {
				runtime.Gosched()
			}
			if i >= failsFrom {
				return 0, broken
			}
			return i, nil
		}, func(i int) bool {
			inOrder = inOrder && i == taken
			taken++
			return true
		})
		if !inOrder || taken != min(count, failsFrom) || errors.Is(err, broken) != (failsFrom < count) {
			t.Fatalf("took %d, in order: %v, with %v", taken, inOrder, err)
		}
	})
}

func TestStoppingCancelsTheTasksUnderWay(t *testing.T) {
	err := batch.InOrder(t.Context(), 4, 1000, func(ctx context.Context, _, i int) (int, error) {
		if i > 0 {
			<-ctx.Done()
		}
		return i, ctx.Err()
	}, func(int) bool { return false })
	if err != nil {
		t.Error(err)
	}
}
