package arenacli

import (
	"fmt"
	"testing"
)

func FuzzARobotsStartReadsBackAsItWasUnderstood(f *testing.F) {
	f.Add("100, 200.5,90")
	f.Fuzz(func(t *testing.T, given string) {
		start, ok := parseStart(given)
		written := fmt.Sprintf("%v,%v,%v", start.X, start.Y, start.Heading)
		if again, read := parseStart(written); ok && (!read || fmt.Sprint(again) != fmt.Sprint(start)) {
			t.Errorf("%q gave %v, and then %v", given, start, again)
		}
	})
}
