package importer_test

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/importer"
)

// drawn is a map's rows with spaces between them, with . for an empty cell and @ for the start.
func drawn(m *content.Map) string {
	rows := m.Cells.Rows()
	rows[m.Start.Y] = rows[m.Start.Y][:m.Start.X] + "@" + rows[m.Start.Y][m.Start.X+1:]
	return strings.ReplaceAll(strings.Join(rows, " "), "E", ".")
}

func (s importFolder) last() *content.Map { return s.Project().Maps[len(s.Project().Maps)-1] }

func caseStudio(t *testing.T) importFolder {
	return importFolder{content.Starter().Change(), t, "testdata"}
}

func TestTiledObjectsAndTilesBecomeTheCellsThatTheyStandFor(t *testing.T) {
	for name, want := range map[string]string{
		"one-class-in-two-layers.tmx":  "@.... ...#. ...#. .....",
		"figures-among-obstacles.tmx":  "..... .@.M. ..... #####",
		"spawn-point.tmx":              "..... .@... ..... #####",
		"tile-object-without-size.tmx": "@.... ..M.. ..... ....S",
		"object-alignment.tmx":         "@.... ..M.. ...## ...##",
		"templates.tmx":                "@.... ..M.. ..... .###.",
		"inherited-from-tile.tmx":      "@M... ..... ...#. ....S",
		"old-tileproperties.json":      "@..#. ...#. ...#. .....",
		"old-tiles-as-object.json":     "@..#. ...#. ...#. .....",
	} {
		s := caseStudio(t)
		s.take("tiled/" + name)
		if got := drawn(s.last()); got != want || s.last().Use != content.MapForRPG {
			t.Errorf("%s: got %s for %s, want %s", name, got, s.last().Use, want)
		}
	}
}

func TestATileObjectHasItsTilesMonster(t *testing.T) {
	s := caseStudio(t)
	s.take("tiled/imp.csv")
	warnings := s.take("tiled/inherited-from-tile.tmx")
	o := s.last().Objects.At(image.Pt(1, 0))
	if o == nil || o.Monster != "imp" || !strings.Contains(warnings, "properties (wet)") {
		t.Errorf("got %+v, %s", o, warnings)
	}
}

func TestATintWithNoHashIsNoTint(t *testing.T) {
	s := caseStudio(t)
	s.take("tiled/tint-without-hash.tmx")
	if tint := s.last().Art.Layers[0].Tint; tint != "" {
		t.Errorf("got %s", tint)
	}
}

// hue names the colour of a pixel by its brighter channels.
func hue(c color.NRGBA) string {
	if c.A == 0 {
		return "clear"
	}
	half := max(c.R, c.G, c.B) / 4 * 3
	names := map[[3]bool]string{
		{true, false, false}: "red", {false, true, false}: "green", {false, false, true}: "blue",
		{true, true, false}: "yellow", {true, true, true}: "grey",
	}
	return names[[3]bool{c.R > half, c.G > half, c.B > half}]
}

func TestLDtkTilesComeFromWhereLDtkTakesThem(t *testing.T) {
	// Each tile gives its first pixel and its last.
	for name, want := range map[string]string{
		"ragged-tileset.ldtk":   "green green red clear blue clear yellow clear",
		"aseprite-tileset.ldtk": "green green grey grey red red blue blue",
	} {
		s := caseStudio(t)
		s.take("ldtk/" + name)
		warnings, art := s.take("ldtk/"+name), s.last().Art
		var got []string
		for x := range 4 {
			tile := art.Layers[0].Tiles.At(image.Pt(x, 0))
			pixels := s.Project().Pictures.Find(art.Tilesets[tile.Tileset()]).Sheet().Tile(tile.Number())
			got = append(got, hue(pixels.NRGBAAt(0, 0)), hue(pixels.NRGBAAt(15, 15)))
		}
		if strings.Join(got, " ") != want || warnings != "" || len(art.Tilesets) > 2 {
			t.Errorf("%s: got %v of %v, %s", name, got, art.Tilesets, warnings)
		}
	}
	if file, err := importer.ReadImage("testdata/ldtk/four.aseprite"); err != nil || file.Size() != image.Pt(32, 32) {
		t.Errorf("reloading it gives %v", err)
	}
}

func TestLDtksOwnIconsAskForNoFile(t *testing.T) {
	s := caseStudio(t)
	warnings := s.take("ldtk/built-in-icons.ldtk")
	added := len(s.Project().Pictures) - len(content.Starter().Pictures)
	if !strings.Contains(warnings, "built-in icons") || strings.Contains(warnings, ".png") || added != 0 {
		t.Errorf("got %d pictures, and %s", added, warnings)
	}
}

func TestLDtkTagsOnTilesAndEntitiesAndGroupsOfValuesSayWhatTheyAre(t *testing.T) {
	s := newImportFolder(t)
	s.put("room.ldtk", `{"defs":{
		"layers":[{"uid":1,"intGridValues":[{"value":1,"identifier":"lava","groupUid":4},{"value":2,"identifier":"sand"}],
			"intGridValuesGroups":[{"uid":4,"identifier":"Solids"}]}],
		"tilesets":[{"uid":2,"identifier":"T","relPath":"tiles.png","tileGridSize":8,
			"enumTags":[{"enumValueId":"Solid","tileIds":[1]}]}]},
		"levels":[{"identifier":"A","pxWid":24,"pxHei":16,"layerInstances":[
		{"__identifier":"Things","__type":"Entities","__gridSize":8,"entityInstances":[
			{"__identifier":"Blob","__tags":["enemy"],"px":[16,8],"width":8,"height":8}]},
		{"__identifier":"Grid","__type":"IntGrid","__gridSize":8,"__cWid":3,"__cHei":2,"layerDefUid":1,
			"intGridCsv":[1,2,0,0,0,0]},
		{"__identifier":"Land","__type":"Tiles","__gridSize":8,"__tilesetDefUid":2,
			"gridTiles":[{"px":[16,0],"src":[8,0],"t":1},{"px":[0,8],"src":[0,0],"t":0}]}]}]}`)
	s.wantCells("#E#", "EEM")
}

func property(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
}

// marked is the tileset with something in its second tile, whose gid is 2.
func marked(inside string) string {
	return strings.Replace(contenttest.Tileset, "</tileset>", `<tile id="1">`+inside+`</tile></tileset>`, 1)
}

func objects(layer string, inside ...string) string {
	return fmt.Sprintf(`<objectgroup name=%q>%s</objectgroup>`, layer, strings.Join(inside, ""))
}

// box is an object that fills a cell of the top row.
func box(x int, attributes, inside string) string {
	return fmt.Sprintf(`<object x="%d" width="8" height="8" %s>%s</object>`, 8*x, attributes, inside)
}

func TestWallsAreFoundHoweverAGameMarksThem(t *testing.T) {
	const tree = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>
		<tile id="0"><objectgroup><object x="9" y="9" width="6" height="6"/></objectgroup></tile></tileset>`
	const member = `<properties><property name="body" type="class">%s</property></properties>`
	land, solid := contenttest.Layer("Land", "1,2,1,1,1,1"), marked(property("collides", "true"))
	for name, c := range map[string]struct{ inside, want string }{
		"True":               {marked(property("Collidable", "True")) + land, "E#E EEE"},
		"one":                {marked(property("isSolid", "1")) + land, "E#E EEE"},
		"no value":           {marked(property("blocked", "")) + land, "E#E EEE"},
		"not walkable":       {marked(property("walkable", "false")) + land, "E#E EEE"},
		"a type":             {marked(property("type", "wall")) + land, "E#E EEE"},
		"a class's member":   {marked(fmt.Sprintf(member, property("solid", "true"))) + land, "E#E EEE"},
		"not solid":          {marked(property("solid", "false")) + land, "EEE EEE"},
		"another number":     {marked(property("wallHeight", "1")) + land, "EEE EEE"},
		"a point on a tile":  {marked(`<objectgroup><object x="2" y="2"><point/></object></objectgroup>`) + land, "EEE EEE"},
		"above the hero":     {solid + contenttest.Layer("Above Player", "2,2,2,1,1,1") + land, "E#E EEE"},
		"an offset":          {solid + `<group offsetx="8">` + land + `</group>`, "EE# EEE"},
		"a door":             {marked(property("door", "true")) + contenttest.Layer("Walls", "1,2,1,0,0,0"), "#E# EEE"},
		"only some block":    {solid + contenttest.Layer("Walls", "2,1,2,0,0,0"), "#E# EEE"},
		"only one is marked": {solid + contenttest.Layer("Walls", "1,2,1,0,0,0"), "### EEE"},
		"art and collisions": {
			contenttest.Tileset + contenttest.Layer("Walls", "1,1,1,0,0,0") + contenttest.Layer("collisionlayer", "1,0,1,0,0,0"),
			"#E# EEE",
		},
		"art and furniture": {contenttest.Tileset + contenttest.Layer("Walls", "1,1,0,0,0,0") +
			objects("Collision", box(2, "", "")), "### EEE"},
		"any tile will do":   {marked(property("solid", "false")) + contenttest.Layer("Collision", "2,0,0,0,0,0"), "#EE EEE"},
		"a trunk":            {tree + contenttest.Layer("Trees", "0,0,0,1,0,0"), "EEE E#E"},
		"a flipped trunk":    {tree + contenttest.Layer("Trees", "0,0,0,2147483649,0,0"), "EEE #EE"},
		"an object's trunk":  {tree + objects("Trees", `<object gid="1" x="8" y="16"/>`), "EEE EE#"},
		"a layer's property": {objects("Fences", property("collidable", "true"), box(1, "", "")), "E#E EEE"},
		"a group's name":     {`<group name="Collisions">` + objects("North", box(1, "", "")) + `</group>`, "E#E EEE"},
		"own properties": {
			objects("Walls", box(0, "", property("solid", "false"))) + objects("a", box(1, "", property("solid", "true"))),
			"E#E EEE",
		},
		"sides": {
			objects("Collision", box(0, `name="top"`, ""), box(1, `name="top wall"`, ""), box(2, "", "<text>a</text>")),
			"##E EEE",
		},
		"whose collision": {objects("Player collision", box(0, "", ""), box(1, `name="shop wall"`, "")), "##E EEE"},
		"creatures": {
			objects("Obstacles", box(0, `name="Cave Spider 2"`, ""), box(1, `name="spider web"`, ""), box(2, `name="exit"`, "")),
			"M#E EEE",
		},
		"a figure in a wall": {objects("a", box(0, `name="monster"`, ""), box(0, `name="wall"`, "")), "MEE EEE"},
		"a line of the grid": {objects("Walls", `<object x="8"><polyline points="0,0 0,16"/></object>`), "E#E E#E"},
		"a slanting fence":   {objects("Walls", `<object x="2" width="21" height="1" rotation="45"/>`), "#EE E#E"},
		"a corner":           {objects("Walls", `<object><polygon points="0,0 8,0 2,2 0,8"/></object>`), "#EE EEE"},
	} {
		s := newImportFolder(t)
		s.save(contenttest.TMX(c.inside))
		if got := strings.Join(s.room().Cells.Rows(), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestASpawnPointIsTheStartOnlyWhileThereIsNoOther(t *testing.T) {
	s, spawn := newImportFolder(t), box(0, `name="SpawnPoint"`, "")
	s.save(contenttest.TMX(objects("a", spawn)))
	both := contenttest.TMX(objects("a", spawn, box(2, `name="hero"`, "")))
	if s.save(both); drawn(s.room()) != "*.@ ..." {
		t.Errorf("got %s", drawn(s.room()))
	}
	if warnings := s.put("pit.tmx", both); !strings.Contains(warnings, "pit is a boss arena") {
		t.Errorf("got %s", warnings)
	}
}

func TestAnAnswerForAClassOfObjectsOutlivesTheNameOfTheirLayer(t *testing.T) {
	s := newImportFolder(t)
	answer := content.ImportRule{From: "object:crate", Becomes: content.AsShop}
	s.save(contenttest.TMX(objects("Things", box(0, `type="crate"`, ""))), answer)
	s.save(contenttest.TMX(objects("Walls", box(2, `type="crate"`, ""))))
	s.wantCells("EES", "EEE")
}

func TestATemplatesTileCountsInItsOwnTileset(t *testing.T) {
	s := newImportFolder(t)
	for name, text := range map[string]string{
		"parts/people.tsx": `<tileset name="p" tilewidth="8" tileheight="8"><tile id="1" type="shop"/></tileset>`,
		"parts/a.tj":       `{"type":"template","tileset":{"firstgid":1,"source":"people.tsx"},"object":{"gid":2}}`,
		"parts/b.tx":       `<template><object type="wall" width="16" height="8" rotation="90"/></template>`,
	} {
		contenttest.WriteFile(t, filepath.Join(s.folder, name), text)
	}
	warnings := s.save(contenttest.TMX(marked(property("solid", "true")), objects("a",
		`<object template="parts/a.tj" y="8"/>`, `<object template="parts/b.tx" x="8" rotation="0"/>`,
		`<object template="gone.tx"/>`)))
	if s.wantCells("S##", "EEE"); !strings.Contains(warnings, "gone.tx was not read") {
		t.Errorf("got %s", warnings)
	}
}
