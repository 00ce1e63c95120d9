package rpg_test

import (
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

func FuzzAWordThatIsRefusedChangesNothing(f *testing.F) {
	f.Add("right down basic use:potion buy:potion leave answer:2 next FLEE down right")
	starter := content.Starter()
	f.Fuzz(func(t *testing.T, words string) {
		g, err := rpg.New(starter, 1, rpg.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		for word := range strings.FieldsSeq(words) {
			before := g.Checksum()
			if _, err := g.Step(g.ParseWord(word)); err != nil && g.Checksum() != before {
				t.Fatalf("%q changed the game, and gave %v", word, err)
			}
		}
	})
}
