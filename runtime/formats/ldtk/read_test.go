package ldtk_test

import (
	"bytes"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/ldtk"
)

const room = `{"identifier":"Room","iid":"r-1","pxWid":24,"pxHei":16,"layerInstances":[
	{"__identifier":"Things","__type":"Entities","__gridSize":8,"entityInstances":[
		{"__identifier":"Player","px":[12,16],"__pivot":[0.5,1],"width":8,"height":8,
			"fieldInstances":[{"__identifier":"life","__value":3}]}]},
	{"__identifier":"Grid","__type":"IntGrid","__gridSize":8,"__cWid":3,"__cHei":2,"layerDefUid":1,"__tilesetDefUid":2,
		"intGridCsv":[1,1,0,0,0,2],"autoLayerTiles":[
		{"px":[0,0],"src":[8,8],"f":1},{"px":[3,0],"src":[0,0],"a":0.5},{"px":[8,0],"src":[16,0],"f":2},{"px":[16,8],
			"src":[24,0]}]}]}`

func project(levels string) string {
	return `{"jsonVersion":"1.5.3","defs":{"layers":[{"uid":1,"intGridValues":[{"value":1,"identifier":"walls"},` +
		`{"value":2,"identifier":null}]}],
		"tilesets":[{"uid":2,"identifier":"Tiles","relPath":"tiles.png","pxWid":32,"tileGridSize":8}]},` + levels + `}`
}

func checkRoom(t *testing.T, file *foreignmap.File, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	level := file.Levels[0]
	var rows [][]string
	for _, plane := range level.Art.Layers[0].Planes() {
		rows = append(rows, plane.Tiles.Rows())
	}
	// The third tile lies over the second, so it cannot share the first's plane.
	if want := [][]string{{"5h .*2", ".*2 3"}, {"0 .*2", ".*3"}, {". 2v .", ".*3"}}; !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("got planes %q", rows)
	}
	if faint := level.Art.Layers[0].Stack[0]; faint.Opacity != content.One/2 || faint.OffsetX != 3 ||
		level.Tilesets[0].Picture.Image.File == nil {
		t.Errorf("got %+v of %+v", faint, level.Tilesets[0])
	}
	if walls := level.Areas[0]; walls.Name != "Grid/walls" || level.Areas[1].Name != "Grid/2" ||
		!slices.Equal(slices.Collect(walls.Cells), []image.Point{{0, 0}, {1, 0}}) {
		t.Errorf("got areas %+v", level.Areas)
	}
	if o := level.Objects[0]; o.Class != "Player" || o.Middle != image.Pt(1, 1) || o.Properties["life"] != "3" {
		t.Errorf("got %+v", o)
	}
}

func TestALevelIsTheSameWhereverItIsKept(t *testing.T) {
	separate := project(`"levels":[{"externalRelPath":"game/Room.ldtkl","layerInstances":null},` +
		`{"externalRelPath":"game/Gone.ldtkl"},{"externalRelPath":"notes.txt"}]`)
	folder := contenttest.Folder(t, map[string]string{"game.ldtk": separate, "game/Room.ldtkl": room, "notes.txt": room})
	for _, text := range []string{project(`"levels":[` + room + `]`), project(`"worlds":[{"levels":[` + room + `]}]`), separate} {
		file, err := ldtk.Read(filepath.Join(folder, "game.ldtk"), []byte(text))
		checkRoom(t, file, err)
		if notes := contenttest.English(file.Notes.Messages()); len(file.Levels) != 1 ||
			text == separate && (!strings.Contains(notes, "Gone.ldtkl") || !strings.Contains(notes, "notes.txt")) {
			t.Errorf("got %d levels, and %s", len(file.Levels), notes)
		}
	}
	file, err := ldtk.ReadLevel(filepath.Join(folder, "game", "Room.ldtkl"), []byte(room))
	checkRoom(t, file, err)
}

func TestBadLevelsAreRefusedWithTheirPlace(t *testing.T) {
	for change, want := range map[[2]string]string{
		{`"pxWid":24`, `"pxWid":9000`}:                          "Room: ",
		{`[1,1,0,0,0,2]`, `[1]`}:                                `Room: layer "Grid": got data for 1 cells, want 6`,
		{`"__gridSize":8`, `"__gridSize":0`}:                    "0×0 pixels",
		{`"px":[3,0]`, `"px":"here"`}:                           "autoLayerTiles/1/px",
		{`"layerInstances"`, `"externalRelPath":"a.ldtkl","x"`}: "a.ldtkl was not read",
	} {
		text := project(`"levels":[` + strings.Replace(room, change[0], change[1], 1) + `]`)
		if _, err := ldtk.Read(filepath.Join(contenttest.Folder(t, nil), "game.ldtk"), []byte(text)); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", change[1], err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(project(`"levels":[` + room + `]`)))
	f.Add([]byte(room))
	path := filepath.Join(contenttest.Folder(f, nil), "game.ldtk")
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.ContainsAny(data, `/\`) {
			t.Skip("it might name a file outside the test's folder")
		}
		for _, read := range []func(string, []byte) (*foreignmap.File, error){ldtk.Read, ldtk.ReadLevel} {
			if file, err := read(path, data); err == nil {
				contenttest.CheckReopens(t, func(c *content.Change) { foreignmap.Apply(c, file, foreignmap.Options{}) })
			}
		}
	})
}
