package cli

import (
	"fmt"
	"testing"
)

func FuzzARangeReadsBackAsItWasUnderstood(f *testing.F) {
	for _, given := range []string{"hero/hp=10..20", "reaction", "/a/=.5..1e2", "a=1...2"} {
		f.Add(given)
	}
	f.Fuzz(func(t *testing.T, given string) {
		r, err := parseRange("vary", given)
		if err != nil || !r.bounded {
			return
		}
		again, err := parseRange("vary", fmt.Sprintf("x=%v..%v", r.Low, r.High))
		if err != nil || again.Low != r.Low || again.High != r.High {
			t.Errorf("%q gave %+v, and then %+v, %v", given, r, again, err)
		}
	})
}
