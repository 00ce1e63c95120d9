// Package batch does many tasks at once and hands over their results in order,
// so what is made of them does not depend on the number of jobs. It keeps only
// the few results that wait for an earlier one.
package batch

import (
	"context"
	"sync"
)

// lookAhead is how many results each job may have waiting.
const lookAhead = 64

// Task does the ith task, as one of the jobs, which count from 0.
type Task[R any] func(ctx context.Context, job, i int) (R, error)

// InOrder does count tasks, jobs at a time, and passes their results to take,
// one at a time and in order, until it returns false or the turn of an error
// comes. No task is running when InOrder returns.
func InOrder[R any](ctx context.Context, jobs, count int, task Task[R], take func(R) bool) error {
	inner, cancel := context.WithCancel(ctx)
	defer cancel()
	q := &queue[R]{count: count, take: take, cancel: cancel, waiting: make([]*result[R], jobs*lookAhead)}
	q.room.L = &q.mu
	var running sync.WaitGroup
	for job := range min(jobs, count) {
		running.Go(func() {
			for i, ok := q.claim(); ok; i, ok = q.claim() {
				r := result[R]{err: inner.Err()}
				if r.err == nil {
					r.value, r.err = task(inner, job, i)
				}
				q.deliver(i, &r)
			}
		})
	}
	running.Wait()
	return q.err
}

type result[R any] struct {
	value R
	err   error
}

// queue puts results back in order. The job that fills a gap hands over what
// was waiting behind it, so a task of microseconds wakes no other thread.
type queue[R any] struct {
	count  int
	take   func(R) bool
	cancel func()

	mu             sync.Mutex
	room           sync.Cond
	waiting        []*result[R] // a ring
	claimed, taken int
	stopped        bool
	err            error
}

func (q *queue[R]) claim() (int, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopped && q.claimed-q.taken == len(q.waiting) {
		q.room.Wait()
	}
	if q.stopped || q.claimed == q.count {
		return 0, false
	}
	q.claimed++
	return q.claimed - 1, true
}

func (q *queue[R]) deliver(i int, r *result[R]) {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer q.room.Broadcast()
	q.waiting[i%len(q.waiting)] = r
	for ; !q.stopped; q.taken++ {
		slot := &q.waiting[q.taken%len(q.waiting)]
		r, *slot = *slot, nil
		if r == nil {
			return
		}
		q.err = r.err
		goOn := q.err == nil && q.take(r.value)
		if !goOn {
			q.stopped = true
			q.cancel()
		}
	}
}
