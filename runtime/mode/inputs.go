package mode

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/locale"
)

// MaxSteps is the most inputs in a log, over four hours of a boss fight.
const MaxSteps = 1_000_000

// Input is what a player does in one step: a pointer to the mode's own type for it, so that
// passing one allocates nothing. A [Scripted] game is given nil.
type Input any

// Inputs is the log of a run's inputs. Its JSON is what a replay stores.
type Inputs interface {
	Len() int
	// At points into the log.
	At(i int) Input
	// Append adds a copy of an input.
	Append(in Input)
	// First returns a log of the first n, which shares their memory and grows by itself.
	First(n int) Inputs

	json.MarshalerTo
	json.UnmarshalerFrom
}

// Relative is an input that a replay stores by how it differs from the one before, which packs much smaller.
type Relative[I any] interface {
	// Since returns the stored form.
	Since(before I) I
	// After undoes Since, and reports whether a player could have given that input.
	After(before I) (I, bool)
}

// InputsOf returns an empty log for a struct with JSON tags, which may be [Relative].
func InputsOf[I comparable]() Inputs { return new(log[I]) }

type log[I comparable] []I

// stretch is an input that is given once, and then so many times more.
type stretch[I any] struct {
	Input I   `json:",embed"`
	Again int `json:"again,omitzero"`
}

func (l *log[I]) Len() int           { return len(*l) }
func (l *log[I]) At(i int) Input     { return &(*l)[i] }
func (l *log[I]) First(n int) Inputs { return new(slices.Clip((*l)[:n])) }

func (l *log[I]) Append(in Input) {
	var value I
	if in != nil {
		value = *in.(*I)
	}
	*l = append(*l, value)
}

func (l *log[I]) MarshalJSONTo(out *jsontext.Encoder) error {
	var all []stretch[I]
	var last I
	for i, in := range *l {
		if i > 0 && in == last {
			all[len(all)-1].Again++
			continue
		}
		stored := in
		if relative, ok := l.At(i).(Relative[I]); ok {
			stored = relative.Since(last)
		}
		all, last = append(all, stretch[I]{Input: stored}), in
	}
	return json.MarshalEncode(out, all)
}

func (l *log[I]) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var all []stretch[I]
	if err := json.UnmarshalDecode(in, &all); err != nil {
		return err
	}
	var last I
	for i := range all {
		s, fits := &all[i], true
		if relative, ok := Input(&s.Input).(Relative[I]); ok {
			s.Input, fits = relative.After(last)
		}
		if s.Again < 0 || !fits {
			return ErrRange()
		}
		if s.Again >= MaxSteps-len(*l) {
			return ErrTooLong()
		}
		last = s.Input
		for range s.Again + 1 {
			*l = append(*l, last)
		}
	}
	return nil
}

// ErrRange says that a stored run has a number that no run could have.
func ErrRange() error { return locale.M("replay.out-of-range") }

// ErrTooLong says that a run has more than [MaxSteps].
func ErrTooLong() error { return locale.M("replay.too-long", locale.Int("Limit", MaxSteps)) }
