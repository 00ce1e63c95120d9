package importer_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/formats/importer"
)

func importMapText(t *testing.T, change *content.Change, name, text string) (importer.Report, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return importer.Import(change, path, importer.Options{})
}

func TestAMapImportedOverAnotherKeepsItsSettingsAndResetsItsCells(t *testing.T) {
	change := content.Starter().Change()
	change.PutObject("classic", content.Object{X: 2, Monster: change.Project().Defaults.Boss})
	before := change.Project().Maps.Find("classic")
	path := filepath.Join(t.TempDir(), "Classic.txt")
	if err := os.WriteFile(path, []byte("E @ M\nE E B"), 0o600); err != nil {
		t.Fatal(err)
	}
	report, err := importer.Import(change, path, importer.Options{ID: "classic"})
	if err != nil {
		t.Fatal(err)
	}
	after := change.Project().Maps.Find("classic")
	if !slices.Equal(after.Cells.Rows(), []string{"EEM", "EEB"}) || after.Start.Point() != image.Pt(1, 0) ||
		len(after.Objects) > 0 {
		t.Errorf("got %v from %v with %d objects", after.Cells.Rows(), after.Start, len(after.Objects))
	}
	if after.Name.In("ko") != before.Name.In("ko") || after.Encounters != before.Encounters {
		t.Errorf("the map's settings changed to %+v", after)
	}
	if len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0].Error(), "1 cell had") {
		t.Errorf("got warnings %v", report.Warnings)
	}
}

func TestAMapWithSpawnPointsIsABossArena(t *testing.T) {
	change := content.Starter().Change()
	if _, err := importMapText(t, change, "pit.csv", "*,E,*\n@,E,B"); err != nil {
		t.Fatal(err)
	}
	if use := change.Project().Maps.Find("pit").Use; use != content.MapForBoss {
		t.Errorf("got a map for %s", use)
	}
}

func TestAWallOnTheStartIsLeftOut(t *testing.T) {
	report, err := importMapText(t, content.Starter().Change(), "room.txt", "###\n#B#")
	if err != nil || len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0].Error(), "the wall there is left out") {
		t.Errorf("got %v, %v", report.Warnings, err)
	}
}

func TestAMapIsReadInAnyEncodingThatARobotIs(t *testing.T) {
	for name, saved := range map[string]string{
		"old.csv": "\xc1\xf6\xb5\xb5,\nE,B\nE,M",
		"old.txt": "\xff\xfe" + strings.Join(strings.Split("E\tB\r\nE\tM\r\n", ""), "\x00") + "\x00",
	} {
		change := content.Starter().Change()
		if _, err := importMapText(t, change, name, saved); err != nil {
			t.Fatal(err)
		}
		if got := change.Project().Maps.Find("old").Cells.Rows(); !slices.Equal(got, []string{"EB", "EM"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
