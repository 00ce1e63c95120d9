package mapart_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/assets/sprites"
	"playbench/runtime/content"
	"playbench/runtime/mapart"
)

// world is a project of one map, which starts at the top left.
func world(t testing.TB, rows ...string) (*content.Project, *content.Map) {
	t.Helper()
	cells, err := content.ParseCells(rows...)
	if err != nil {
		t.Fatal(err)
	}
	m := &content.Map{Use: content.MapForRPG, Cells: cells}
	return &content.Project{
		Defaults: content.Defaults{Monster: "usual", Boss: "chief"},
		Monsters: content.List[content.Monster]{monster("usual", "slime"), monster("chief", "dragon"), monster("flyer", "bat")},
		Maps:     content.List[content.Map]{m},
	}, m
}

func monster(id content.ID[content.Monster], sprite content.SpriteID) *content.Monster {
	return &content.Monster{Entry: content.Entry[content.Monster]{ID: id}, Sprite: sprite}
}

func whole(p *content.Project, m *content.Map, options mapart.Options) []mapart.Placed {
	return new(mapart.Lister).Append(nil, p, m, m.Cells.Bounds(), options)
}

// spell names the pictures of a list, with "_" for any grass and "#" for any wall.
func spell(list []mapart.Placed) string {
	all := sprites.All()
	words := make([]string, len(list))
	for i, placed := range list {
		found := slices.IndexFunc(all, func(s *sprites.Sprite) bool { return slices.Contains(s.Frames, placed.Picture) })
		switch {
		case found < 0:
			words[i] = "#"
		case strings.HasPrefix(all[found].Name, "floor"):
			words[i] = "_"
		default:
			words[i] = all[found].Name
		}
	}
	return strings.Join(words, " ")
}

func expect(t *testing.T, list []mapart.Placed, want string) {
	t.Helper()
	if got := spell(list); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEachKindOfCellHasItsMarker(t *testing.T) {
	p, m := world(t, "EERMSB#*")
	expect(t, whole(p, m, mapart.Options{}), "_ start _ _ random _ slime _ shop _ boss-mark dragon # _ spawn")
	expect(t, whole(p, m, mapart.Options{ArtOnly: true}), "_ _ _ _ _ _ # _")
}

func TestABossArenaIsPaved(t *testing.T) {
	p, m := world(t, "E*")
	m.Use = content.MapForBoss
	expect(t, whole(p, m, mapart.Options{}), "stone-floor start stone-floor spawn")
}

func TestACellShowsItsOwnMonsterElseTheLikeliestEncounter(t *testing.T) {
	p, m := world(t, "EMMMB")
	m.Objects = content.Objects{{X: 1, Monster: "chief"}, {X: 2, Monster: "deleted"}, {X: 3, Shop: "stall"},
		{X: 4, Monster: "usual"}}
	m.Encounters = "cave"
	p.EncounterTables = content.List[content.EncounterTable]{{
		Entry: content.Entry[content.EncounterTable]{ID: "cave"},
		Encounters: []content.Encounter{{Foes: content.Foes{Monster: "usual"}, Weight: 1},
			{Foes: content.Foes{Monster: "flyer"}, Weight: 3},
			{Foes: content.Foes{Monster: "chief"}, Weight: 2}},
	}}
	expect(t, whole(p, m, mapart.Options{}), "_ start _ dragon _ missing _ bat _ boss-mark slime")
}

func TestAGameHidesFoggedAndUsedCells(t *testing.T) {
	p, m := world(t, "EMMM#")
	showing := []mapart.Showing{mapart.Bare, mapart.Bare, mapart.Whole, mapart.Fogged, mapart.Fogged}
	expect(t, whole(p, m, mapart.Options{Show: func(cell image.Point) mapart.Showing { return showing[cell.X] }}),
		"_ _ _ slime fog fog")
}

func TestMonstersMoveWithTheStep(t *testing.T) {
	p, m := world(t, "EM")
	if list := whole(p, m, mapart.Options{Step: 1}); list[3].Picture != mapart.Sprite(p, "slime").Frames[1] {
		t.Error("step 1 does not show the second frame")
	}
}

func TestAnEditedSpriteShowsAtOnce(t *testing.T) {
	p, m := world(t, "EM")
	var lister mapart.Lister
	expect(t, lister.Append(nil, p, m, m.Cells.Bounds(), mapart.Options{}), "_ start _ slime")
	change := p.Change()
	change.Set(content.Root.Join("monsters", "usual", "sprite"), "ghost")
	edited, _, err := change.Result()
	if err != nil {
		t.Fatal(err)
	}
	expect(t, lister.Append(nil, edited, m, m.Cells.Bounds(), mapart.Options{}), "_ start _ ghost")
}

func TestJoinedWallsHaveOneOutlineRoundThemAll(t *testing.T) {
	p, m := world(t, "##E", "###", "E#E")
	picture := image.NewRGBA(image.Rect(0, 0, 48, 48))
	new(mapart.Compositor).Draw(picture, whole(p, m, mapart.Options{ArtOnly: true}), image.Point{}, 16)
	isWall := func(x, y int) bool { return x >= 0 && y >= 0 && m.Cells.At(image.Pt(x/16, y/16)) == content.CellWall }
	outline := picture.RGBAAt(0, 0)
	for y := range 48 {
		for x := range 48 {
			inside := isWall(x-1, y-1) && isWall(x+1, y-1) && isWall(x-1, y+1) && isWall(x+1, y+1)
			if got, want := picture.RGBAAt(x, y) == outline, isWall(x, y) && !inside; got != want {
				t.Fatalf("outline at %d, %d: %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestARectangleListsWhatTheWholeMapHasThere(t *testing.T) {
	row := rapid.StringOfN(rapid.SampledFrom([]rune("EERMSB###*")), 7, 7, -1)
	rapid.Check(t, func(r *rapid.T) {
		p, m := world(t, rapid.SliceOfN(row, 1, 7).Draw(r, "rows")...)
		edges := rapid.SliceOfN(rapid.IntRange(-2, 9), 4, 4).Draw(r, "edges")
		area := image.Rect(edges[0], edges[1], edges[2], edges[3])
		want := slices.DeleteFunc(whole(p, m, mapart.Options{}), func(placed mapart.Placed) bool { return !placed.Cell.In(area) })
		if got := new(mapart.Lister).Append(nil, p, m, area, mapart.Options{}); !slices.Equal(got, want) {
			r.Fatalf("got %s, want %s", spell(got), spell(want))
		}
	})
}
