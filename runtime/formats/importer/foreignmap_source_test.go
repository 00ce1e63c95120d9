package importer_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/formats/importer"
)

// wantMap compares a map's rows, which are joined by spaces.
func (s importFolder) wantMap(id content.ID[content.Map], want string) *content.Map {
	s.t.Helper()
	m := s.Project().Maps.Find(id)
	if m == nil {
		s.t.Fatalf("there is no map %s", id)
	}
	if got := strings.Join(m.Cells.Rows(), " "); got != want {
		s.t.Errorf("%s: got %s, want %s", id, got, want)
	}
	return m
}

func (s importFolder) wantAdded(count int) {
	s.t.Helper()
	if got := len(s.Project().Maps) - len(content.Starter().Maps); got != count {
		s.t.Errorf("got %d more maps, want %d", got, count)
	}
}

func (s importFolder) put(name, text string) (warnings string) {
	s.t.Helper()
	contenttest.WriteFile(s.t, filepath.Join(s.folder, name), text)
	return s.take(name)
}

func (s importFolder) remove(name string) {
	s.t.Helper()
	if err := os.RemoveAll(filepath.Join(s.folder, name)); err != nil {
		s.t.Fatal(err)
	}
}

func mapCase(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestProjectsCopiedFromOneTemplateGiveMapsOfTheirOwn(t *testing.T) {
	const caveCells, townCells = "EEE# EEE# EEE#", "EEEEE #####"
	s, cave, town := newImportFolder(t), mapCase(t, "ldtk/same-iid-cave.ldtk"), mapCase(t, "ldtk/same-iid-town.ldtk")
	s.put("cave.ldtk", cave)
	s.remove("cave.ldtk")
	s.put("town.ldtk", town)
	s.wantMap("cave", caveCells)
	s.wantMap("town", townCells)

	s.put("other/town.ldtk", cave)
	s.wantMap("town", townCells)
	s.wantMap("town-2", caveCells)

	s.put("copy/town.ldtk", town)
	s.put("moved/cave.ldtk", town)
	s.wantMap("cave", townCells)
	s.put("moved/cave.ldtk", cave)
	s.wantMap("cave", caveCells)
	s.wantMap("town", townCells)
	s.wantAdded(3)
}

func TestAMapIsReplacedOnlyByItsOwnFileOrByName(t *testing.T) {
	s := newImportFolder(t)
	walls := func(csv string) string { return contenttest.TMX(contenttest.Tileset, contenttest.Layer("Walls", csv)) }
	classic := s.Project().Maps.Find("classic")
	s.put("lee/classic.tmx", walls("1,0,0,0,0,0"))
	s.put("kim/classic.tmx", walls("0,0,1,0,0,0"))
	s.remove("lee")
	s.put("moved/classic.tmx", walls("1,1,0,0,0,0"))
	s.wantMap("classic-2", "##E EEE")
	exported := filepath.Join(s.folder, "classic.tmx")
	if _, err := exporter.Map(s.Project(), s.wantMap("classic-3", "EE# EEE"), exported, exporter.MapOptions{}); err != nil {
		t.Fatal(err)
	}
	s.take("classic.tmx")
	if !slices.Equal(s.Project().Maps.Find("classic").Cells.Rows(), classic.Cells.Rows()) {
		t.Error("a map that was made here was replaced")
	}
	report, err := importer.Import(s.Change, filepath.Join(s.folder, "kim", "classic.tmx"), importer.Options{ID: "classic"})
	if err != nil || !strings.Contains(contenttest.English(report.Warnings), "replaces the cells of classic") {
		t.Errorf("got %+v, %v", report, err)
	}
	s.wantMap("classic", "EE# EEE")
}

// addPortal adds a portal that leads to a cell of its own map.
func (s importFolder) addPortal(at, to image.Point) {
	s.AddEvent("room", content.Event{
		Entry: content.Entry[content.Event]{ID: "portal"}, Trigger: content.OnStep, At: content.PositionOf(at),
		Steps: []content.Step{{Teleport: &content.TeleportStep{Map: "room", To: new(content.PositionOf(to))}}},
	})
}

func TestImportingAgainWallsUpNoPortalArrivalOrStartOfTheAuthors(t *testing.T) {
	s := newImportFolder(t)
	s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Walls", "1,0,0,0,0,0")))
	s.addPortal(image.Pt(1, 0), image.Pt(2, 1))
	s.Set(content.MapPath("room").Join("start"), content.Position{Y: 1})
	closed := contenttest.TMX(contenttest.Tileset, contenttest.Layer("Walls", "1,1,1,1,1,1"))
	if warnings := s.save(closed); !strings.Contains(warnings, "room 1,0") {
		t.Errorf("got %s", warnings)
	}
	s.wantCells("#E#", "E#E")
	s.Remove(content.EventPath("room", "portal"))
	s.save(closed)
	s.wantCells("###", "E##")
}

func TestATextMapWallsUpNoPortalArrivalOrStart(t *testing.T) {
	s := newImportFolder(t)
	s.put("room.txt", "@EE\nEEE\n")
	s.addPortal(image.Pt(1, 0), image.Pt(2, 1))
	s.put("room.txt", "###\n###\n")
	s.wantCells("EE#", "##E")
}

func TestATeleportFollowsItsCellWhenAnInfiniteMapGrowsAndShrinks(t *testing.T) {
	infinite := func(chunks string) string {
		return `<map infinite="1" tilewidth="8" tileheight="8"><layer name="a"><data encoding="csv">` + chunks +
			`</data></layer></map>`
	}
	const left, right = `<chunk x="-2" width="2" height="1">0,0</chunk>`, `<chunk width="3" height="1">0,0,0</chunk>`
	s := newImportFolder(t)
	s.save(infinite(right))
	s.addPortal(image.Pt(0, 0), image.Pt(2, 0))
	for _, chunks := range []string{left + right, left} {
		s.save(infinite(chunks))
		if to := s.room().Events[0].Steps[0].Teleport.To.Point(); to != image.Pt(4, 0) {
			t.Errorf("it leads to %v", to)
		}
	}
}

func TestALevelThatIsAllWallsGetsACellToStartOn(t *testing.T) {
	s := newImportFolder(t)
	for range 2 {
		if warnings := s.put("sea.ldtk", mapCase(t, "ldtk/start-on-water.ldtk")); !strings.Contains(warnings,
			"sea-sea is all walls") {
			t.Errorf("got %s", warnings)
		}
		s.wantMap("sea", "EEE# EE## E###")
		s.wantMap("sea-sea", "#### ##E# ####")
	}
}

func TestAMapWithNoStartStartsWhereItsBossCanBeReached(t *testing.T) {
	s := newImportFolder(t)
	s.save(contenttest.TMX(contenttest.Tileset, contenttest.Layer("Walls", "0,1,0,1,0,1"),
		`<objectgroup><object name="boss" x="1" y="1"/></objectgroup>`))
	if start := s.room().Start.Point(); start != (image.Point{}) {
		t.Errorf("it starts at %v", start)
	}
}

func TestAMapThatFormatOneStoredIsUpdatedByItsFileAndKeepsItsAnswers(t *testing.T) {
	p, err := content.Decode([]byte(mapCase(t, "imported-format-1.playbench.json")))
	if err != nil {
		t.Fatal(err)
	}
	s := importFolder{p.Change(), t, t.TempDir()}
	s.put("same-iid-cave.ldtk", mapCase(t, "ldtk/same-iid-town.ldtk"))
	s.wantMap("same-iid-cave", "EEEEE #####")
	s.put("figures-among-obstacles.tmx", mapCase(t, "tiled/figures-among-obstacles.tmx"))
	s.wantMap("figures-among-obstacles", "EEEEE EEE#E EEEEE #####")
	if got := len(s.Project().Maps); got != len(p.Maps) {
		t.Errorf("got %d maps, want %d", got, len(p.Maps))
	}
}
