package importer_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
)

// importFolder is a project beside a folder in which an author saves room.tmx again and again.
type importFolder struct {
	*content.Change
	t      *testing.T
	folder string
}

func newImportFolder(t *testing.T) importFolder {
	return importFolder{content.Starter().Change(), t, contenttest.Folder(t, nil)}
}

func (s importFolder) take(name string, rules ...content.ImportRule) (warnings string) {
	s.t.Helper()
	report, err := importer.Import(s.Change, filepath.Join(s.folder, name), importer.Options{Rules: rules})
	if err != nil {
		s.t.Fatal(err)
	}
	for _, problem := range s.Project().Check() {
		if problem.Severity == content.Error {
			s.t.Errorf("after the import: %+v", problem)
		}
	}
	return contenttest.English(report.Warnings)
}

func (s importFolder) save(text string, rules ...content.ImportRule) (warnings string) {
	s.t.Helper()
	contenttest.WriteFile(s.t, filepath.Join(s.folder, "room.tmx"), text)
	return s.take("room.tmx", rules...)
}

func (s importFolder) room() *content.Map { return s.Project().Maps.Find("room") }

func (s importFolder) wantCells(rows ...string) {
	s.t.Helper()
	if got := s.room().Cells.Rows(); !slices.Equal(got, rows) {
		s.t.Errorf("got cells %q, want %q", got, rows)
	}
}

func (s importFolder) wantLayers(want ...string) {
	s.t.Helper()
	var got []string
	for _, l := range s.room().Art.Layers {
		got = append(got, string(l.ID)+": "+strings.Join(l.Tiles.Rows(), " / "))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("got layers %q, want %q", got, want)
	}
}

func (s importFolder) paintCell(at image.Point, cell content.Cell) {
	s.Paint("room", at, content.NewGrid(image.Pt(1, 1), func(image.Point) content.Cell { return cell }))
}

func (s importFolder) paintTile(layer content.ID[content.Layer], at image.Point) {
	s.PaintTiles(content.LayerPath("room", layer).Join("tiles"), at,
		content.NewGrid(image.Pt(1, 1), func(image.Point) content.Tile { return content.NewTile(0, 7, 0) }))
}

func (s importFolder) addLayer(position int) {
	s.Insert(content.ArtPath("room").Join("layers"), position, content.Layer{
		Entry: content.Entry[content.Layer]{ID: "mine", Name: locale.Plain("Mine")}, Opacity: content.One,
		Tiles: content.Tiles{Grid: content.NewGrid[content.Tile](s.room().Cells.Size(), nil)},
	})
	s.paintTile("mine", image.Point{})
}

func TestNamesSayWhatBecomesOfWhat(t *testing.T) {
	s := newImportFolder(t)
	monster := s.Project().Monsters[0]
	warnings := s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Shop floor", "1,1,1,1,1,1"),
		contenttest.Layer("충돌레이어", "2,0,0,0,0,0"), contenttest.Layer("Wall shadows", "0,3,0,0,0,0"),
		contenttest.Layer("Roofs", "0,0,3,0,0,0"),
		`<objectgroup name="Things"><object type="Location" name="player-start" x="9" y="1"/>`+
			`<object type="Location" name="well" x="1" y="1"/>
		<object class="EnemySpawn" x="17" y="1"><properties>
			<property name="Monster" value="`+string(monster.ID)+`"/><property name="speed" value="2"/></properties></object>
		<object name="Merchant" x="1" y="9"/><object type="boss" x="8" y="8" width="16" height="8"/>
			<object name="shop" x="99" y="0"/></objectgroup>`))
	s.wantCells("#EM", "SEB")
	if m := s.room(); m.Start.Point() != image.Pt(1, 0) || m.Objects.At(image.Pt(2, 0)).Monster != monster.ID ||
		!m.Art.Layers[3].Over || m.Art.Layers[2].Over {
		t.Errorf("got %+v", m)
	}
	for _, want := range []string{"objects (Location)", "properties (speed)", "outside the map (shop)"} {
		if !strings.Contains(warnings, want) {
			t.Errorf("%q is not in\n%s", want, warnings)
		}
	}
}

func TestImportingAgainKeepsTheRulesAndWhatTheAuthorAdded(t *testing.T) {
	s := newImportFolder(t)
	s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Ground", "1,1,1,1,1,1"),
		contenttest.Layer("Trees", "2,2,0,0,0,0"), contenttest.Layer("Old", "0,0,0,0,0,3")),
		content.ImportRule{From: "layer:Trees", Becomes: content.AsWall})
	s.paintCell(image.Pt(1, 0), content.CellMonster)
	s.PutObject("room", content.Object{X: 1, Monster: s.Project().Defaults.Boss})
	s.AddEvent("room", content.NewCharacter(image.Pt(1, 1)))
	s.Set(content.MapPath("room").Join("start"), content.Position{X: 2, Y: 1})
	s.addLayer(1)
	s.paintTile("ground", image.Pt(2, 1))
	pictures := len(s.Project().Pictures)

	s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Ground", "1,1,1,1,1,1"),
		contenttest.Layer("Trees", "0,2,2,0,0,0"), `<objectgroup><object name="start" x="1" y="9"/></objectgroup>`))
	s.wantCells("EM#", "EEE")
	s.wantLayers("ground: 0*3 / 0*2 7", "mine: 7 .*2 / .*3", "trees: . 1*2 / .*3")
	if m := s.room(); len(m.Objects) != 1 || len(m.Events) != 1 || m.Start.Point() != image.Pt(2, 1) ||
		len(s.Project().Pictures) != pictures {
		t.Errorf("got %+v", m)
	}

	warnings := s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Ground", "4,4,4,4,4,4")))
	s.wantLayers("ground: 3*3 / 3*3", "ground-2: 0*3 / 0*2 7", "mine: 7 .*2 / .*3")
	if !strings.Contains(warnings, "kept as a hidden layer") || !s.room().Art.Layers[1].Hidden ||
		s.room().Start.Point() != image.Pt(2, 1) {
		t.Errorf("got %s", warnings)
	}
}

func TestWhatTheAuthorAddedStaysInPlaceWhenAnInfiniteMapGrowsAndShrinks(t *testing.T) {
	infinite := func(xs ...int) string {
		text := `<map infinite="1" tilewidth="8" tileheight="8">` + contenttest.Tileset +
			`<layer name="Walls"><data encoding="csv">`
		for _, x := range xs {
			text += fmt.Sprintf(`<chunk x="%d" y="0" width="2" height="2">1,0,0,0</chunk>`, x)
		}
		return text + `</data></layer></map>`
	}
	s := newImportFolder(t)
	s.save(infinite(0))
	s.paintCell(image.Pt(0, 1), content.CellShop)
	s.AddEvent("room", content.NewCharacter(image.Pt(1, 0)))
	s.addLayer(1)
	s.save(infinite(-2, 0))
	s.wantCells("#E#E", "EESE")
	s.wantLayers("walls: 0 . 0 . / .*4", "mine: .*2 7 . / .*4")
	s.save(infinite(-2))
	s.wantCells("#EEE", "EESE")
	if at := s.room().Events[0].At.Point(); at != image.Pt(3, 0) {
		t.Errorf("the event is at %v", at)
	}
}

func TestAMissingTilesetOrImageCanBeLocatedLater(t *testing.T) {
	for _, c := range []struct{ tileset, missing, found string }{
		{`<tileset firstgid="1" source="gone/set.tsx"/>`, "set.tsx",
			`<tileset name="Other" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>`},
		{strings.Replace(contenttest.Tileset, "tiles.png", "gone/set.png", 1), "set.png", contenttest.PNG(16, 8)},
	} {
		s := newImportFolder(t)
		text := contenttest.TMX(c.tileset, contenttest.Layer("a", "1,2,1,1,1,1"))
		if warnings := s.save(text); !strings.Contains(warnings, c.missing) {
			t.Errorf("got %s", warnings)
		}
		contenttest.WriteFile(t, filepath.Join(s.folder, c.missing), c.found)
		s.take(c.missing)
		s.save(text)
		s.wantLayers("a: 0 1 0 / 0*3")
		if sets := s.room().Art.Tilesets; len(sets) != 1 || s.Project().Pictures.Find(sets[0]).Sheet().Len() != 2 {
			t.Errorf("%s: got tilesets %v", c.missing, sets)
		}
	}
}

func TestAnExportedMapComesBackAsItWas(t *testing.T) {
	s := newImportFolder(t)
	s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Ground", "1,2147483650,1,1,1,1"),
		contenttest.Layer("Walls", "2,2,0,0,0,0")))
	s.paintCell(image.Pt(1, 0), content.CellEmpty)
	s.paintCell(image.Pt(2, 0), content.CellMonster)
	s.PutObject("room", content.Object{X: 2, Monster: s.Project().Defaults.Boss})
	s.addLayer(2)
	s.Set(content.LayerPath("room", "mine").Join("over"), true)
	s.Set(content.LayerPath("room", "mine").Join("stack"),
		[]content.Plane{{Opacity: content.One / 2, OffsetX: 3, Tiles: s.room().Art.Layers[0].Tiles}})
	before := s.room()
	out := importFolder{t: t, folder: t.TempDir()}
	if _, err := exporter.Map(s.Project(), before, filepath.Join(out.folder, "room.tmx"), exporter.MapOptions{}); err != nil {
		t.Fatal(err)
	}
	for _, out.Change = range []*content.Change{s.Change, content.Starter().Change()} {
		warnings := out.take("room.tmx")
		out.wantCells("#EM", "EEE")
		out.wantLayers("ground: 0 1h 0 / 0*3", "walls: 1*2 . / .*3", "mine: 7 .*2 / .*3")
		m := out.room()
		if mine := m.Art.Layers[2]; !mine.Over || len(mine.Stack) != 1 || mine.Stack[0].OffsetX != 3 ||
			mine.Stack[0].Opacity != content.One/2 {
			t.Errorf("got %+v", mine)
		}
		if warnings != "" || m.Start.Point() != before.Start.Point() || m.Objects[0].Monster != before.Objects[0].Monster ||
			len(m.Art.Tilesets) != 1 {
			t.Errorf("got %+v, %s", m, warnings)
		}
	}
}

func TestAMapWithNoArtComesBackWithItsCells(t *testing.T) {
	s := newImportFolder(t)
	for _, m := range s.Project().Maps {
		if _, err := exporter.Map(s.Project(), m, filepath.Join(s.folder, "room.tmx"), exporter.MapOptions{}); err != nil {
			t.Fatal(err)
		}
		s.Change = content.Starter().Change()
		warnings := s.take("room.tmx")
		if strings.Contains(warnings, "room is a boss arena") != (m.Use == content.MapForBoss) ||
			m.Use == content.MapForRPG && warnings != "" {
			t.Errorf("%s: got %s", m.ID, warnings)
		}
		if s.room().Use != m.Use || s.room().Start.Point() != m.Start.Point() || !s.room().Art.Walls {
			t.Errorf("%s: got %+v, %s", m.ID, s.room(), warnings)
		}
		s.wantCells(m.Cells.Rows()...)
	}
}

func TestAnExportThatFailsLeavesNoImages(t *testing.T) {
	p, folder := content.Starter(), t.TempDir()
	contenttest.WriteFile(t, filepath.Join(folder, "map.tmx", "inside"), "")
	_, err := exporter.Map(p, p.Maps[0], filepath.Join(folder, "map.tmx"), exporter.MapOptions{})
	if left, _ := os.ReadDir(folder); err == nil || len(left) != 1 {
		t.Errorf("got %v, and %v", err, left)
	}
}

func sample(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join("../../../../shared/data/maps", name)
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	return path
}

func TestTheTopDownSampleHasSolidWallsAndAStart(t *testing.T) {
	s := importFolder{content.Starter().Change(), t, sample(t, "ldtk")}
	maps := len(s.Project().Maps)
	s.take("Typical_TopDown_example.ldtk")
	once, _ := s.Project().Encode()
	warnings := s.take("Typical_TopDown_example.ldtk")
	m := s.Project().Maps.Find("typical_topdown_example")
	if m.Start.Point() != image.Pt(10, 10) || m.Cells.Rows()[12] != strings.Repeat("#", 32) ||
		new(content.Project).Reachable(m)(image.Pt(10, 13)) || !new(content.Project).Reachable(m)(image.Pt(31, 9)) {
		t.Errorf("got %v in %q", m.Start, m.Cells.Rows())
	}
	if twice, _ := s.Project().Encode(); !bytes.Equal(once, twice) || len(s.Project().Maps) != maps+3 ||
		!strings.Contains(warnings, "objects (Button, Door, Item, SecretWall)") {
		t.Errorf("a second import changed the project, or got %d maps and %s", len(s.Project().Maps), warnings)
	}
}

// BenchmarkImportTiled reads a map of 1024×1024 with four full layers of noise, and encodes the project.
func BenchmarkImportTiled(b *testing.B) {
	const side = content.MaxMapSide
	text, random := fmt.Appendf(nil, `<map width="%d" height="%[1]d" tilewidth="8" tileheight="8">%s`, side,
		contenttest.Tileset), rand.New(rand.NewPCG(1, 2))
	for layer := range 4 {
		text = fmt.Appendf(text, `<layer name="%d"><data encoding="csv">`, layer)
		for range side * side {
			text = append(strconv.AppendInt(text, random.Int64N(9), 10), ',')
		}
		text = append(text, "</data></layer>"...)
	}
	path := filepath.Join(contenttest.Folder(b, map[string]string{"large.tmx": string(text) + "</map>"}), "large.tmx")
	for b.Loop() {
		change := content.Starter().Change()
		if _, err := importer.Import(change, path, importer.Options{}); err != nil {
			b.Fatal(err)
		}
		if _, err := change.Project().Encode(); err != nil {
			b.Fatal(err)
		}
	}
}
