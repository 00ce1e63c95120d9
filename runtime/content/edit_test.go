package content_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

func TestRenamingCarriesEveryReference(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.PutObject("classic", content.Object{X: 2, Monster: "wild"})
		c.Rename("/monsters/wild", "slime")
		c.Rename("/elements/fire", "불")
	})
	if p.Defaults.Monster != "slime" || p.Maps[0].Objects[0].Monster != "slime" || p.Monsters[0].ID != "slime" {
		t.Error("a reference kept the old id, or the monster moved")
	}
	if p.Attacks.Find("fire").Element != "불" {
		t.Error("the attack called fire was confused with the element")
	}
	if problems := p.Check(); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestUsersAreWhatWouldDangle(t *testing.T) {
	p := content.Starter()
	users := p.Users("/monsters/wild")
	var dangling []content.Path
	for _, problem := range contenttest.Edited(p, func(c *content.Change) { c.Remove("/monsters/wild") }).Check() {
		dangling = append(dangling, problem.Path)
	}
	want := []content.Path{"/defaults/monster", "/encounterTables/wilds/encounters/0/monster"}
	if !slices.Equal(users, want) || !slices.Equal(dangling, want) {
		t.Errorf("users %v, dangling %v", users, dangling)
	}
	if got := p.Place(want[1], locale.New(locale.Korean)); got != "조우 표 › 들판 › 몬스터 › 1 › 몬스터" {
		t.Error(got)
	}
}

func TestNewEntriesGetFreeIDsAndHaveNoErrors(t *testing.T) {
	var paths []content.Path
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		paths = append(paths, c.Add("/monsters"), c.Add("/monsters"), c.Duplicate("/monsters/monster-2"))
		root, _ := c.Project().At(content.Root)
		for list := range root.Children() {
			if list.Type.Kind == content.KindList {
				c.Add(list.Path())
			}
		}
	})
	if !slices.Equal(paths, []content.Path{"/monsters/monster", "/monsters/monster-2", "/monsters/monster-3"}) {
		t.Error(paths)
	}
	if name := p.Monsters.Find("monster-3").Name.In(locale.Korean); name != "몬스터 3" {
		t.Error(name)
	}
	if problems := p.Check(); content.CountErrors(problems) > 0 {
		t.Error(problems)
	}
}

func TestEditsThatWouldNotOpenAgainAreRefused(t *testing.T) {
	p := contenttest.Largest()
	for want, build := range map[string]func(*content.Change){
		"at most 10000 entries": func(c *content.Change) { c.Add("/monsters") },
		"outside the limit": func(c *content.Change) {
			c.Set("/maps/classic/cells", content.Cells{Grid: content.NewGrid[content.Cell](image.Pt(1025, 1), nil)})
		},
		"already has the id": func(c *content.Change) { c.Rename("/items/exp-up", "full-hp") },
		"cannot be an id":    func(c *content.Change) { c.Rename("/items/exp-up", "a b") },
		"outside the range":  func(c *content.Change) { c.SetNumber("/hero/hp", 0) },
		"want a whole":       func(c *content.Change) { c.Set("/hero/hp", "many") },
		"nothing to edit":    func(c *content.Change) { c.Set("/hero/luck", 1) },
	} {
		c := p.Change()
		build(c)
		if _, _, err := c.Result(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestABossBehindWallsIsAProblemAtItsCell(t *testing.T) {
	walls, _ := content.ParseCells("E#", "#B")
	problems := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Paint("classic", image.Pt(6, 6), walls.Grid)
	}).Check()
	if len(problems) != 1 || problems[0].Severity != content.Error || problems[0].Path != "/maps/classic/cells/7,7" {
		t.Error(problems)
	}
}

func TestAHugeNumberIsListedAndCappedForPlay(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/hero/attack", int64(1)<<62) })
	if problems := p.Check(); len(problems) != 1 || problems[0].Path != "/hero/attack" {
		t.Error(problems)
	}
	if got := p.Capped(content.Root).Hero.Attack; got != 1_000_000 {
		t.Error(got)
	}
}

func TestPastingChangesThePatchAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		point := func(low, high int) image.Point {
			return image.Pt(rapid.IntRange(low, high).Draw(t, "x"), rapid.IntRange(low, high).Draw(t, "y"))
		}
		before := content.NewGrid(point(1, 70), func(p image.Point) int { return p.X * p.Y % 3 })
		patch, at := content.NewGrid(point(1, 40), func(p image.Point) int { return 5 + p.X - p.Y }), point(-20, 70)
		after := before.Paste(at, patch)
		for i := range before.Size().X * before.Size().Y {
			p := image.Pt(i%before.Size().X, i/before.Size().X)
			want := p.X * p.Y % 3
			if before.At(p) != want {
				t.Fatalf("the original changed at %v", p)
			}
			if inPatch := p.Sub(at); inPatch.In(patch.Bounds()) {
				want = patch.At(inPatch)
			}
			if after.At(p) != want {
				t.Fatalf("got %d at %v, want %d", after.At(p), p, want)
			}
		}
	})
}
