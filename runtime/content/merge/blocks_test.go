package merge_test

import (
	"fmt"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
)

// program is a stack with a sum of two inputs, and then further blocks.
func program(inputs, further string) edit {
	const stack = `{"stacks": [{"blocks": [{"op": "onEnemySpot"}, {"op": "wait", "inputs": [{"op": "add", "inputs": [%s]}]}%s]}]}`
	return set("/robots/my-robot/blocks", jsontext.Value(fmt.Sprintf(stack, inputs, further)))
}

func TestTwoEditsToABlockProgramAreJoinedByBlockAndSlot(t *testing.T) {
	const loop, stop = `, {"op": "forever"}`, `, {"op": "stop"}`
	for name, c := range map[string]struct{ base, ours, theirs, want edit }{
		"two slots":             {program("1, 2", ""), program("3, 2", ""), program("1, 4", ""), program("3, 4", "")},
		"slots that were alike": {program("0, 0", ""), program("5, 0", ""), program("0, 7", ""), program("5, 7", "")},
		"slots that trade":      {program("1, 2", ""), program("2, 2", ""), program("1, 1", ""), program("2, 1", "")},
		"a slot and a new block": {
			program("1, 2", loop), program("3, 2", loop), program("1, 2", loop+stop), program("3, 2", loop+stop),
		},
	} {
		t.Run(name, func(t *testing.T) {
			base := edited(story(), c.base)
			ours, theirs := edited(base, c.ours), edited(base, c.theirs)
			for _, sides := range [][2]*content.Project{{ours, theirs}, {theirs, ours}} {
				got, clashes := merged(t, base, sides[0], sides[1])
				if len(clashes) > 0 {
					t.Fatal(lines(clashes))
				}
				wantSame(t, got, edited(base, c.want))
			}
		})
	}
}

func TestTwoValuesForOneSlotClashAndNeitherMovesToAnother(t *testing.T) {
	base := edited(story(), program("10, 20", ""))
	got, clashes := merged(t, base, edited(base, program("20, 30", "")), edited(base, program("10, 25", "")))
	if len(clashes) != 1 {
		t.Fatalf("got the clashes %q", lines(clashes))
	}
	wantSame(t, settled(t, got, true), edited(base, program("20, 30", "")))
	wantSame(t, settled(t, got, false), edited(base, program("20, 25", "")))
}
