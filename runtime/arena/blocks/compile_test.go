package blocks_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"playbench/runtime/arena"
	"playbench/runtime/arena/blocks"
	"playbench/runtime/arena/script"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// block takes typed values, blocks for slots, and lists for mouths.
func block(op blocks.Op, parts ...any) *blocks.Block {
	b := &blocks.Block{Op: op}
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			b.Inputs = append(b.Inputs, blocks.Input{Text: part})
		case *blocks.Block:
			b.Inputs = append(b.Inputs, blocks.Input{Block: part})
		case list:
			b.Body = part
		}
	}
	return b
}

type list = []*blocks.Block

func named(name string, b *blocks.Block) *blocks.Block { b.Name = name; return b }

func program(variable string, stacks ...list) *blocks.Program {
	p := &blocks.Program{Variables: []blocks.Variable{{Name: variable, Start: "0"}}}
	for _, stack := range stacks {
		p.Stacks = append(p.Stacks, blocks.Stack{Blocks: stack})
	}
	return p
}

// printed plays some turns, and returns what the robot printed, each as "turn text".
func printed(t *testing.T, p *blocks.Program, turns int) (lines []string) {
	t.Helper()
	setup := arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore, Rounds: 1, Seed: 1}
	entrants := []arena.Entrant{{Source: p.Compile().Source}, {Source: "prototype.onIdle = function () {};"}}
	round := script.NewRound(setup, 0, entrants, script.Options{})
	defer round.Close()
	round.Begin()
	for range turns {
		round.Step()
	}
	for _, note := range round.TakeNotes() {
		if note.Kind != arena.NoteOutput {
			t.Fatalf("%v in:\n%s", note.Message, entrants[0].Source)
		}
		lines = append(lines, fmt.Sprint(note.Turn, " ", note.Message.Error()))
	}
	return lines
}

func TestWhatBlocksDoAndHowManyTurnsTheyTake(t *testing.T) {
	const name = `"; var 속도 = if`
	n, count := named(name, block(blocks.Get)), named(name, block(blocks.Change, "1"))
	thrice := block("equal", n, "3")
	for title, c := range map[string]struct {
		blocks list
		want   []string
	}{
		"repeat takes no turns": {list{block(blocks.Repeat, "5", list{count}), block("debug", n)}, []string{"0 5"}},
		"repeat counts once":    {list{count, block(blocks.Repeat, n, list{count}), block("debug", n)}, []string{"0 2"}},
		"an idle lap takes a turn": {
			list{block(blocks.RepeatUntil, thrice, list{count}), block("debug", n)}, []string{"3 3"},
		},
		"a busy lap takes no more": {
			list{block(blocks.RepeatUntil, thrice, list{count, block(blocks.If, block("true"), list{block("shoot", "1")})}),
				block("debug", n)}, []string{"3 3"},
		},
		"a skipped command cannot hang": {
			list{block(blocks.Forever, list{count, block(blocks.If, thrice, list{block("debug", n), block("shoot", "1")})})},
			[]string{"2 3"},
		},
		"wait": {list{block(blocks.Wait, "4"), block("debug", "now")}, []string{"4 now"}},
		"empty slots": {
			list{block("debug", block(blocks.Add)), block("debug", block(blocks.Not))}, []string{"0 0", "0 true"},
		},
		"degrees": {
			list{block("debug", block("round", block("multiply", block("sin", "30"), "10"))),
				block("debug", block("atan2", "1", "0"))}, []string{"0 5", "0 90"},
		},
		"brackets": {
			list{block("debug", block("subtract", "1", block("subtract", "2", "-3")))}, []string{"0 -4"},
		},
		"joined numbers": {
			list{block("debug", block(blocks.Join, "1", "2")),
				block("debug", block(blocks.Add, block(blocks.Join, "1", "2"), "1"))}, []string{"0 12", "0 13"},
		},
		"text stays text": {
			list{block("debug", block(blocks.Join, `"); this.debug("한`, "007"))}, []string{`0 "); this.debug("한007`},
		},
		"the short way": {
			list{block("debug", block("shortestTurn", "350")), block("debug", block("random", "7", "7"))},
			[]string{"0 -10", "0 7"},
		},
	} {
		stack := slices.Concat(list{block("onIdle")}, c.blocks, list{block(blocks.Forever)})
		if got := printed(t, program(name, stack, list{block("debug", "loose")}), 8); !slices.Equal(got, c.want) {
			t.Errorf("%s: printed %q, want %q", title, got, c.want)
		}
	}
}

func TestProblemsPointToTheirBlocksAndTheRestRuns(t *testing.T) {
	p := program("kept",
		list{block("onIdle"), named("gone", block(blocks.Set, "1")), block("debug", block("enemy.getHp")), block("teleport"),
			block(blocks.Forever)},
		list{block("onIdle"), block("debug", "second")},
		list{block("shoot", block("enemy.getHp"))})
	project := &content.Project{
		Robots: content.List[content.Robot]{{Entry: content.Entry[content.Robot]{ID: "r"}, Blocks: &content.Blocks{Program: *p}}},
	}
	var got []string
	for _, problem := range project.Check() {
		if content.Path("/robots/r/blocks").Contains(problem.Path) {
			got = append(got, problem.Path.Last()+" "+string(problem.Message.ID))
		}
	}
	want := []string{
		"2 blocks.problem.no-variable", "4 blocks.problem.no-enemy", "5 blocks.problem.unknown", "7 blocks.problem.second-hat",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := printed(t, p, 3); !slices.Equal(got, []string{"0 0"}) {
		t.Errorf("printed %q", got)
	}
}

func TestEditingADefinitionCarriesItsCallsAndParametersAlong(t *testing.T) {
	hat := &blocks.Block{Op: blocks.Define, Name: "say", Parameters: []string{"a", "b"}}
	before := program("v", list{hat, block("debug", named("b", block(blocks.Parameter)))},
		list{block("onIdle"), named("say", block(blocks.Call, "1", "2")), block(blocks.Forever)})
	source := before.Compile().Source
	after := before.WithDefinition("say", "shoot", []blocks.Renaming{{Name: "a", Was: 1}, {Name: "new", Was: -1}})
	if got := printed(t, after, 1); !slices.Equal(got, []string{"0 2"}) || before.Compile().Source != source {
		t.Errorf("printed %q from:\n%s", got, after.Compile().Source)
	}
}

func TestTheTreeIsWrittenAsItWasRead(t *testing.T) {
	const text = `{"stacks":[{"x":5,"blocks":[{"op":"join","inputs":["007",{"op":"abs","inputs":[-1.5]}],"note":"mine"}]}]}`
	var p blocks.Program
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		t.Fatal(err)
	}
	if again, _ := json.Marshal(p); string(again) != text {
		t.Errorf("got %s", again)
	}
}

func TestEveryBlockIsWordedWithAllItsSlots(t *testing.T) {
	for _, language := range locale.Languages() {
		tr := locale.New(language)
		for _, spec := range blocks.Vocabulary() {
			label := tr.T(spec.Label(), locale.String("A", "□"), locale.String("B", "□"), locale.String("C", "□"),
				locale.String("Name", "name"))
			if label == string(spec.Label()) || strings.Count(label, "□") != len(spec.Slots) || !tr.Has(spec.Help) ||
				!tr.Has(spec.Category.Label()) {
				t.Errorf("%s in %s: %q", spec.Op, language, label)
			}
		}
	}
}
