package merge_test

import (
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/content/merge"
	"playbench/runtime/locale"
)

type edit = func(*content.Change)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

var english = locale.New(locale.English)

func edited(p *content.Project, edits ...edit) *content.Project {
	for _, e := range edits {
		p = contenttest.Edited(p, e)
	}
	return p
}

func all(edits ...edit) edit {
	return func(c *content.Change) {
		for _, e := range edits {
			e(c)
		}
	}
}

func set[T any](path content.Path, value T) edit {
	return func(c *content.Change) { c.Set(path, value) }
}

func remove(path content.Path) edit { return func(c *content.Change) { c.Remove(path) } }

func rename(path content.Path, id string) edit { return func(c *content.Change) { c.Rename(path, id) } }

func move(path content.Path, to int) edit { return func(c *content.Change) { c.Move(path, to) } }

func insert[T any](list content.Path, at int, element T) edit {
	return func(c *content.Change) { c.Insert(list, at, element) }
}

func addMonster(id content.ID[content.Monster], name string) edit {
	return func(c *content.Change) {
		m := *c.Project().Monsters[0]
		m.ID, m.Name = id, locale.Plain(name)
		c.Insert("/monsters", content.MaxListEntries, m)
	}
}

func place(monster content.ID[content.Monster], x, y int) edit {
	return func(c *content.Change) { c.PutObject("classic", content.Object{X: x, Y: y, Monster: monster}) }
}

func paint(x, y int, rows ...string) edit {
	return func(c *content.Change) {
		patch, err := content.ParseCells(rows...)
		c.Fail(err)
		c.Paint("classic", image.Pt(x, y), patch.Grid)
	}
}

func say(words string) content.Step {
	return content.Step{Say: &content.SayStep{Speech: content.Speech{Text: locale.Plain(words)}}}
}

const (
	wildHP content.Path = "/monsters/wild/hp/base"
	steps  content.Path = "/maps/classic/events/elder/steps"
	code   content.Path = "/robots/my-robot/source"
)

// story is the starter with a character, a spare monster, a short robot and a portal into the first map.
func story() *content.Project {
	elder := content.NewCharacter(image.Pt(3, 2))
	elder.ID, elder.Steps = "elder", []content.Step{say("Good morning"), say("It looks like rain"), say("Farewell")}
	portal := content.NewPortal(image.Pt(1, 1), "classic", &content.Position{X: 4, Y: 4})
	portal.ID = "portal"
	return edited(content.Starter(), addMonster("bat", "Bat"), place("wild", 2, 0), set(code, content.Script("a\nb\nc\nd")),
		insert("/maps/classic/events", 0, elder), insert("/maps/exam-hall/events", 0, portal))
}

func text(t failer, p *content.Project) string {
	t.Helper()
	data, err := p.Encode()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func wantSame(t failer, got, want *content.Project) {
	t.Helper()
	a, b := strings.Split(text(t, got), "\n"), strings.Split(text(t, want), "\n")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			around := func(lines []string) string { return strings.Join(lines[max(0, i-8):min(len(lines), i+4)], "\n") }
			t.Fatalf("line %d differs; got\n%s\nwant\n%s", i+1, around(a), around(b))
		}
	}
}

// merged also saves the result and opens it again, as after git.
func merged(t failer, base, ours, theirs *content.Project) (*content.Project, []merge.Difference) {
	t.Helper()
	result, err := merge.Merge(base, ours, theirs)
	if err != nil {
		t.Fatalf("%v", err)
	}
	opened, err := content.Decode([]byte(text(t, result.Project)))
	if err != nil {
		t.Fatalf("the result does not open: %v", err)
	}
	return opened, result.Clashes
}

func lines(differences []merge.Difference) (worded []string) {
	for _, d := range differences {
		worded = append(worded, d.Words(english).Line)
	}
	return worded
}

// settled takes our side of every clash, or theirs.
func settled(t failer, p *content.Project, ours bool) *content.Project {
	t.Helper()
	for clashes := merge.Clashes(p); len(clashes) > 0; clashes = merge.Clashes(p) {
		c, last := p.Change(), clashes[len(clashes)-1]
		last.Settle(c, last.OtherIsOurs == ours)
		next, _, err := c.Result()
		if err != nil {
			t.Fatalf("%s cannot be settled: %v", last.Words(english).Line, err)
		}
		p = next
	}
	return p
}

func TestChangesThatDoNotClashAreJoined(t *testing.T) {
	annotate := func(members string) edit {
		return func(c *content.Change) { c.SetUnknown("/hero", jsontext.Value(members)) }
	}
	reword := func(language locale.Language, words string) edit {
		return set("/title", content.Reworded(locale.Both("One", "하나"), language, words))
	}
	base := edited(story(), set("/title", locale.Both("One", "하나")))
	// With no want, the result is that of ours and then theirs.
	for name, c := range map[string]struct{ ours, theirs, want edit }{
		"two fields of a monster": {set(wildHP, 1), set("/monsters/wild/hp/growth", 2), nil},
		"the same change":         {set(wildHP, 1), set(wildHP, 1), nil},
		"two new monsters":        {addMonster("ant", "Ant"), addMonster("bee", "Bee"), nil},
		"the same new monster": {
			addMonster("ant", "Ant"), addMonster("ant", "Ant"), addMonster("ant", "Ant"),
		},
		"cells of one row":       {paint(1, 3, "##"), paint(3, 3, "#"), nil},
		"objects":                {place("bat", 3, 0), place("boss", 0, 1), nil},
		"a move and an edit":     {move("/monsters/bat", 0), set("/monsters/bat/hp/base", 3), nil},
		"a deletion and an edit": {remove("/monsters/bat"), set(wildHP, 3), nil},
		"a deletion that leaves references dangling": {set("/hero/gold", 3), remove("/monsters/wild"), nil},
		"a rename, an edit and a new reference": {
			all(set(wildHP, 7), place("wild", 3, 0)), rename("/monsters/wild", "slime"), nil,
		},
		"a new id and name, and an edit": {
			set(wildHP, 7), all(set("/monsters/wild/name", "Slime"), rename("/monsters/wild", "slime")), nil,
		},
		"a renamed map and its cells": {all(paint(1, 1, "#"), remove(steps+"/0")), rename("/maps/classic", "town"), nil},
		"two new monsters with one id": {
			all(addMonster("new", "Ant"), place("new", 3, 0)), all(addMonster("new", "Bee"), place("new", 0, 1)),
			all(addMonster("new", "Ant"), place("new", 3, 0), addMonster("new-2", "Bee"), place("new-2", 0, 1)),
		},
		"a rename to the id of a new monster": {
			rename("/monsters/bat", "new"), all(addMonster("new", "Bee"), place("new", 0, 1)),
			all(rename("/monsters/bat", "new"), addMonster("new-2", "Bee"), place("new-2", 0, 1)),
		},
		"a step edited below a new one": {set(steps+"/2/say/text", "Goodbye"), insert(steps, 0, say("Oh")), nil},
		"two fields of a step that a new one has pushed down": {
			set(steps+"/1/say/speaker", "Kim"),
			all(set(steps+"/1/say/text", "It looks like snow"), insert(steps, 1, say("Oh"))), nil,
		},
		"a step moved and edited":  {set(steps+"/0/say/text", "Hello"), move(steps+"/0", 2), nil},
		"two steps deleted":        {remove(steps + "/2"), remove(steps + "/1"), nil},
		"steps added at both ends": {insert(steps, 3, say("Z")), insert(steps, 0, say("A")), nil},
		"neighbouring lines of code": {
			set(code, content.Script("a\nB\nc\nd")), set(code, content.Script("top\na\nb\nC\nd")),
			set(code, content.Script("top\na\nB\nC\nd")),
		},
		"unknown fields": {annotate(`{"_a":1}`), annotate(`{"_b":[2]}`), annotate(`{"_a":1,"_b":[2]}`)},
		"the two languages of a text": {
			reword(locale.English, "Uno"), reword(locale.Korean, "한 개"), set("/title", locale.Both("Uno", "한 개")),
		},
	} {
		t.Run(name, func(t *testing.T) {
			ours, theirs := edited(base, c.ours), edited(base, c.theirs)
			if c.want == nil {
				c.want = all(c.ours, c.theirs)
			}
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

func TestAClashKeepsBothSides(t *testing.T) {
	base := story()
	for _, c := range []struct {
		line         string
		ours, theirs edit
		// These are the results of choosing each side, where they are not that side's own edit.
		withOurs, withTheirs edit
	}{
		{line: "Wild monster › HP: mine 1, theirs 2", ours: set(wildHP, 1), theirs: set(wildHP, 2)},
		{line: "Bat: mine deleted, theirs changed", ours: remove("/monsters/bat"), theirs: set("/monsters/bat/hp/base", 2)},
		{
			line: "Bat: mine changed or in use, theirs deleted", ours: place("bat", 3, 0), theirs: remove("/monsters/bat"),
			withTheirs: all(place("bat", 3, 0), remove("/monsters/bat")),
		},
		{line: "in use, theirs deleted", ours: rename("/monsters/bat", "x"), theirs: remove("/monsters/bat")},
		{line: "Wild monster › ID: mine a, theirs b", ours: rename("/monsters/wild", "a"), theirs: rename("/monsters/wild", "b")},
		{line: "mine deleted, theirs changed", ours: remove(steps + "/1"), theirs: set(steps+"/1/say/text", "Snow")},
		{line: "Items › Order: mine", ours: move("/items/hp-potion", 2), theirs: move("/items/hp-potion", 4)},
		{line: "mine (1, 0), theirs (0, 1)", ours: set("/maps/classic/start/x", 1), theirs: set("/maps/classic/start/y", 1)},
		{
			line: "(2, 1): mine Wall, theirs Shop", ours: paint(1, 1, "##"), theirs: paint(2, 1, "SS"),
			withOurs: paint(1, 1, "##S"), withTheirs: paint(1, 1, "#SS"),
		},
		{
			line: "mine 2: ours, theirs 2: theirs", ours: set(code, content.Script("a\nours\nc\nd")),
			theirs: set(code, content.Script("a\ntheirs\nc\nD")), withOurs: set(code, content.Script("a\nours\nc\nD")),
		},
	} {
		t.Run(c.line, func(t *testing.T) {
			got, clashes := merged(t, base, edited(base, c.ours), edited(base, c.theirs))
			if len(clashes) != 1 || !strings.Contains(lines(clashes)[0], c.line) {
				t.Fatalf("got %q", lines(clashes))
			}
			if problems := got.Check(); content.CountErrors(problems) > content.CountErrors(base.Check()) {
				t.Errorf("the project is not whole: %v", problems)
			}
			if strings.Contains(text(t, got.Public()), content.ClashesKey) {
				t.Error("the clash would be given to others")
			}
			if c.withOurs == nil {
				c.withOurs = c.ours
			}
			if c.withTheirs == nil {
				c.withTheirs = c.theirs
			}
			wantSame(t, settled(t, got, true), edited(base, c.withOurs))
			wantSame(t, settled(t, got, false), edited(base, c.withTheirs))
		})
	}
}

func TestAClashOutlivesLaterEditsAndMerges(t *testing.T) {
	base := story()
	const speech = steps + "/1/say/text"
	clashed, _ := merged(t, base, edited(base, set(speech, "Ours")), edited(base, set(speech, "Theirs")))
	later := all(insert(steps, 0, say("Oh")), rename("/maps/classic", "town"))
	got, fresh := merged(t, clashed, edited(clashed, later), edited(clashed, set(steps+"/1/say/speaker", "Kim")))
	if len(merge.Clashes(got)) != 1 {
		t.Fatalf("got %q, of which %q are new", lines(merge.Clashes(got)), lines(fresh))
	}
	want := edited(base, set(steps+"/1/say/text", "Theirs"), set(steps+"/1/say/speaker", "Kim"), later)
	wantSame(t, settled(t, got, false), want)

	got, _ = merged(t, clashed, settled(t, clashed, false), edited(clashed, set(steps+"/1/say/speaker", "Kim")))
	wantSame(t, edited(got, later), want)
}

func TestWhatAKeptEntryNeedsIsKeptToo(t *testing.T) {
	base := edited(story(), set("/monsters/bat/affinity", "fixed"), set("/monsters/bat/element", "water"))
	ours := edited(base, remove("/monsters/bat"), remove("/elements/water"))
	got, clashes := merged(t, base, ours, edited(base, place("bat", 3, 0)))
	if len(clashes) != 2 || got.Monsters.Find("bat") == nil || got.Elements.Find("water") == nil {
		t.Errorf("got %q", lines(clashes))
	}
}

func TestANewEntryIsNotTakenForOneThatWasDeleted(t *testing.T) {
	base := story()
	ours := edited(base, remove("/monsters/bat"), func(c *content.Change) { c.Add("/monsters") })
	if _, clashes := merged(t, base, ours, edited(base, set("/monsters/bat/hp/base", 9))); len(clashes) != 1 {
		t.Errorf("got %q", lines(clashes))
	}
}

func TestWithNoBaseWhateverDiffersIsAClash(t *testing.T) {
	ours := edited(story(), set(wildHP, 1), addMonster("ant", "Ant"))
	theirs := edited(story(), set(wildHP, 2), paint(1, 1, "#"), insert(steps, 0, say("Oh")))
	got, clashes := merged(t, nil, ours, theirs)
	if len(clashes) != 3 {
		t.Fatalf("got %q", lines(clashes))
	}
	wantSame(t, settled(t, got, true), ours)
	wantSame(t, settled(t, got, false), edited(theirs, insert("/monsters", 3, ours.Monsters[3])))
}

func TestTilesKeepTheTilesetsThatEachSideAdded(t *testing.T) {
	base := contenttest.Decorate(content.Starter(), "classic")
	const tiles = "/maps/classic/art/layers/layer-1/tiles"
	paintWith := func(id content.ID[content.Picture], x int) edit {
		return func(c *content.Change) {
			picture := *c.Project().Pictures[0]
			picture.ID = id
			c.Insert("/pictures", 9, picture)
			tilesets, at, _ := c.Project().Maps[0].Art.WithTileset(id)
			c.Set("/maps/classic/art/tilesets", tilesets)
			c.PaintTiles(tiles, image.Pt(x, 0), content.NewGrid(image.Pt(1, 1), func(image.Point) content.Tile {
				return content.NewTile(at, 5, 0)
			}))
		}
	}
	got, _ := merged(t, base, edited(base, paintWith("desert", 1)), edited(base, paintWith("cave", 2)))
	wantSame(t, got, edited(base, paintWith("cave", 2), paintWith("desert", 1)))
}

func TestChangesAreListedInAnAuthorsWords(t *testing.T) {
	base := story()
	now := edited(base, set("/hero/gold", 5), set(wildHP, 45), rename("/monsters/wild", "slime"), remove("/monsters/bat"),
		addMonster("ant", "Ant"), set("/monsters/ant/hp/growth", 1), set("/monsters/ant/sprite", "wolf"),
		set("/monsters/ant/exp/base", 1),
		paint(1, 1, "##"), insert(steps, 1, say("Oh")), set(code, content.Script("a\nB\nc\nd")))
	got := lines(merge.Diff(base, now))
	for _, want := range []string{
		"Hero: Gold 0 → 5", "Monsters: deleted Bat", "Wild monster: ID wild → slime", "Wild monster: HP 50 → 45",
		"Monsters: added Ant",
		"Classic: Cells (1, 1) Empty, Random → Wall ×2", "“Oh”", "2: b → 2: B",
	} {
		if len(got) != 8 || !slices.ContainsFunc(got, func(line string) bool { return strings.HasSuffix(line, want) }) {
			t.Fatalf("no %q in\n%s", want, strings.Join(got, "\n"))
		}
	}
}

func TestAnEntryThatGaveUpItsIDInAMergeIsNotListedAsWrittenOver(t *testing.T) {
	base := story()
	for mine, other := range map[string]string{"Ant": "Bee", "Bee": "Ant"} {
		ours := edited(base, addMonster("new", mine), place("new", 3, 0))
		result, err := merge.Merge(base, ours, edited(base, addMonster("new", other)))
		if err != nil {
			t.Fatal(err)
		}
		if got := lines(merge.Diff(ours, result.Project)); !slices.Equal(got, []string{"Monsters: added " + other}) {
			t.Errorf("the author of %s is told %q", mine, got)
		}
	}
}

func BenchmarkMergeTheLargestProject(b *testing.B) {
	base := contenttest.Largest()
	ours := edited(base, rename("/monsters/m500", "renamed"), resize(image.Rect(3, 0, 1024, 1024)), set(wildHP, 1))
	theirs := edited(base, set("/monsters/m500/hp/base", 9), paint(500, 500, "##"), set(wildHP, 2))
	for b.Loop() {
		if result, err := merge.Merge(base, ours, theirs); err != nil || len(result.Clashes) != 1 {
			b.Fatal(lines(result.Clashes), err)
		}
	}
}

// BenchmarkMergeTheLargestFiles does what the command does, on a map with four layers.
func BenchmarkMergeTheLargestFiles(b *testing.B) {
	base := contenttest.LargestDecorated()
	ours := edited(base, rename("/monsters/m500", "renamed"), set(wildHP, 1))
	theirs := edited(base, set("/monsters/m500/hp/base", 9), paint(500, 500, "##"), set(wildHP, 2))
	files := [...][]byte{[]byte(text(b, base)), []byte(text(b, ours)), []byte(text(b, theirs))}
	for b.Loop() {
		var read [len(files)]*content.Project
		var reading sync.WaitGroup
		for i, file := range files {
			reading.Go(func() { read[i], _ = content.Decode(file) })
		}
		reading.Wait()
		result, err := merge.Merge(read[0], read[1], read[2])
		if err != nil || len(result.Clashes) != 1 {
			b.Fatal(lines(result.Clashes), err)
		}
		text(b, result.Project)
	}
}
