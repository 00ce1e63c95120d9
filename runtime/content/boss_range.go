package content

import (
	"reflect"

	"playbench/runtime/locale"
)

// Top is the greatest value that s can take.
func (s Scalable) Top() Scalable { return Scalable{Value: s.Value + s.Above, Scaled: s.Scaled} }

// MayVary reports whether n is a number that may be a random range: one of a skill, a pattern or a sequence.
func (n *Node) MayVary() bool {
	if n.Type.Kind != KindScalable {
		return false
	}
	for owner := n.parent; owner != nil; owner = owner.parent {
		if t := owner.Type; t == TypeOf[Skill]() || t == TypeOf[Pattern]() || t == TypeOf[Sequence]() {
			return true
		}
	}
	return false
}

func (c *checking) numberRange(n *Node) {
	s, _ := As[Scalable](n)
	switch {
	case s.Above == 0:
	case !n.MayVary():
		c.error(n.Path(), "boss.no-range")
	case s.Above < 0:
		from, to := locale.String("From", s.Value.String()), locale.String("To", s.Top().Value.String())
		c.error(n.Path(), "boss.range-backward", from, to)
	default:
		c.refuse(n, n.Field.CheckNumber(s.Top().Value))
	}
}

// Varies reports whether a struct has a random range, other than in its lists.
func Varies[T any](value *T) (found bool) {
	visitRanges(reflect.ValueOf(value).Elem(), TypeOf[T](), false, func(*Scalable, *Field) { found = true })
	return found
}

// Drawn returns a copy of a struct with a number in place of each such range. A range is cut
// into so many levels, and level gives the one to take, from 0, for the nth range.
func Drawn[T any](value *T, levels int, level func(nth int) int) *T {
	twin, nth := new(*value), 0
	visitRanges(reflect.ValueOf(twin).Elem(), TypeOf[T](), true, func(s *Scalable, f *Field) {
		above, share := min(s.Above, max(0, f.Max-s.Value)), Decimal(level(nth))
		if f.Whole {
			s.Value += (above + One) * (2*share + 1) / Decimal(2*levels) / One * One
		} else {
			s.Value += above * share / Decimal(levels-1)
		}
		s.Above = 0
		nth++
	})
	return twin
}

// visitRanges goes through a struct and its parts. With own, it first gives the struct copies of its parts.
func visitRanges(value reflect.Value, t *Type, own bool, visit func(*Scalable, *Field)) {
	for _, f := range t.Fields {
		field := value.FieldByIndex(f.index)
		if f.Type.Kind == KindScalable {
			if s := field.Addr().Interface().(*Scalable); s.Above > 0 {
				visit(s, f)
			}
		} else if part := reflect.Indirect(field); f.Type.Kind == KindStruct && part.IsValid() {
			if own && f.Optional {
				field.Set(reflect.New(part.Type()))
				field.Elem().Set(part)
			}
			visitRanges(reflect.Indirect(field), f.Type, own, visit)
		}
	}
}
