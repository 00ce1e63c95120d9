package rpg_test

import (
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

var starter = sync.OnceValue(content.Starter)

// failer is a testing.T or a rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func change(t failer, p *content.Project, edit func(*content.Change)) *content.Project {
	t.Helper()
	c := p.Change()
	edit(c)
	changed, _, err := c.Result()
	if err != nil {
		t.Fatalf("editing: %v", err)
	}
	return changed
}

// with sets values, given as path, value, path, value and so on.
func with(t failer, p *content.Project, pairs ...any) *content.Project {
	t.Helper()
	return change(t, p, func(c *content.Change) {
		for pair := range slices.Chunk(pairs, 2) {
			c.Set(content.Path(pair[0].(string)), pair[1])
		}
	})
}

// onMap replaces the cells of the starter map.
func onMap(t failer, p *content.Project, rows ...string) *content.Project {
	t.Helper()
	return with(t, p, "/maps/classic/cells", rows)
}

func begin(t failer, p *content.Project, seed uint64, setup rpg.Setup) *rpg.Game {
	t.Helper()
	g, err := rpg.New(p, seed, setup)
	if err != nil {
		t.Fatalf("starting: %v", err)
	}
	return g
}

func step(t failer, g *rpg.Game, in rpg.Input) []rpg.Event {
	t.Helper()
	events, err := g.Step(in)
	if err != nil {
		t.Fatalf("%+v: %v", in, err)
	}
	return events
}

// play returns the log of some words, a line to an event.
func play(t failer, g *rpg.Game, words string) string {
	t.Helper()
	var log []string
	for word := range strings.FieldsSeq(words) {
		for _, event := range step(t, g, g.ParseWord(word)) {
			if message, ok := event.Message(); ok {
				log = append(log, message.Error())
			}
		}
	}
	return strings.Join(log, "\n")
}

func played(t failer, p *content.Project, words string) *rpg.Game {
	t.Helper()
	g := begin(t, p, 1, rpg.Setup{})
	play(t, g, words)
	return g
}

func against(monster content.ID[content.Monster], distance int) rpg.Setup {
	return rpg.Setup{Battle: &rpg.TestBattle{Monster: monster, Distance: distance}}
}

func enemy(t failer, g *rpg.Game) rpg.Enemy {
	t.Helper()
	e, ok := g.Enemy()
	if !ok {
		t.Fatalf("no battle on the %s screen", g.Screen())
	}
	return e
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func seen(g *rpg.Game, x, y int) string {
	if kind, ok := g.Seen(image.Pt(x, y)); ok {
		return string(kind.Letter())
	}
	return "?"
}
