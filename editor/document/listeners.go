package document

import "slices"

// Listeners are functions to call when something happens. They are used on one thread. The zero value is empty.
type Listeners[T any] struct{ all []*func(T) }

// Add calls listener at each Tell, until stop is called.
func (l *Listeners[T]) Add(listener func(T)) (stop func()) {
	l.all = append(slices.Clip(l.all), &listener)
	return func() {
		// A copy, because a listener may stop while the others are being told.
		l.all = slices.DeleteFunc(slices.Clone(l.all), func(other *func(T)) bool { return other == &listener })
	}
}

// Tell calls the listeners in the order that they were added.
func (l *Listeners[T]) Tell(value T) {
	for _, listener := range l.all {
		(*listener)(value)
	}
}

// Signal is a list whose listeners take no value.
type Signal struct{ list Listeners[struct{}] }

// Add calls listener at each Tell, until stop is called.
func (s *Signal) Add(listener func()) (stop func()) { return s.list.Add(func(struct{}) { listener() }) }

// Tell calls the listeners in the order that they were added.
func (s *Signal) Tell() { s.list.Tell(struct{}{}) }
