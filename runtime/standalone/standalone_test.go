package standalone

import (
	"bytes"
	"debug/macho"
	"errors"
	"html"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"howett.net/plist"

	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

func TestMain(m *testing.M) {
	worker.ServeIfChild()
	m.Run()
}

const awkwardTitle = `용사 "A" </title><b>/{{game}}`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// options has stand-ins for the players. The real ones are tried by the tests of app/game.
func options(t *testing.T, target Target) Options {
	players := t.TempDir()
	for name, data := range map[string][]byte{
		licencesName: []byte("licences"), "linux-amd64": []byte("program"),
		webPlayer: []byte("wasm"), "wasm_exec.js": []byte("// support"),
		"windows-amd64.exe": []byte("damaged"),
		intelMacPlayer:      macProgram(t, macho.CpuAmd64), appleMacPlayer: macProgram(t, macho.CpuArm64),
	} {
		must(t, os.WriteFile(filepath.Join(players, name), data, 0o644))
	}
	to := filepath.Join(t.TempDir(), "내 게임", "out")
	return Options{Target: target, Players: Players{Folder: players}, To: to, Language: locale.English}
}

func rpgOnly() *content.Project {
	return contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set("/title", locale.Plain(awkwardTitle))
		c.Set(content.GamePath, content.Game{Icon: "slime", RPG: true})
	})
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func contents(t *testing.T, folder string) map[string]string {
	all := map[string]string{}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if all[path] = ""; err == nil && !entry.IsDir() {
			all[path] = string(read(t, path))
		}
		return err
	}))
	return all
}

func TestAProgramCarriesItsProjectButNotTheAuthorsExams(t *testing.T) {
	path, err := Export(t.Context(), rpgOnly(), options(t, Linux))
	must(t, err)
	program := read(t, path)
	carried, err := disk.UnpackGame(bytes.NewReader(program), int64(len(program)))
	must(t, err)
	if !bytes.HasPrefix(program, []byte("program")) || carried.Title.In(locale.English) != awkwardTitle ||
		len(carried.Exams)+len(carried.Robots) > 0 {
		t.Error("the program or its project is wrong")
	}
	if name := filepath.Base(path); name != "용사 ＂A＂ ＜／title＞＜b＞／{{game}}" {
		t.Error(name)
	}
}

func TestAGameTellsNothingOfTheAuthorsFilesOrEarlierVersions(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) {
		c.Set("/game/arena", true)
		c.Set("/robots/my-robot/link", "/private/robot.js")
		c.Set(c.Add(content.PicturesPath).Join("link"), "/private/hero.png")
		c.Set(c.Add(content.StartsPath).Join("moment"), "private")
		m := c.Project().Maps[0]
		c.Set(content.MapPath(m.ID).Join("source"), content.MapSource{File: "/private/cave.tmx", Cells: m.Cells})
	})
	shipped, err := forPlayers(p).Encode()
	must(t, err)
	own, err := p.Encode()
	must(t, err)
	if carried, kept := bytes.Count(shipped, []byte("private")), bytes.Count(own, []byte("private")); carried != 0 || kept != 4 {
		t.Errorf("the game has %d of the 4 private things, and the project still has %d", carried, kept)
	}
}

func TestAGameHoldsOnlyTheRobotsThatAPlayerCanMeet(t *testing.T) {
	p := contenttest.Edited(content.Starter(), func(c *content.Change) { c.Set("/game/arena", true) })
	p.Matches = content.List[content.Match]{{Seats: []content.Seat{{Robot: "my-robot"}, {Robot: "spinner"}}}}
	shipped := forPlayers(p)
	if len(shipped.Robots) != 2 || shipped.Robots.Find("spinner") == nil || len(shipped.Exams) > 0 {
		t.Errorf("a game of one duel has %d robots and %d exams", len(shipped.Robots), len(shipped.Exams))
	}
}

func TestATitleStaysTextInThePageAndThePlist(t *testing.T) {
	page, err := Export(t.Context(), rpgOnly(), options(t, Web))
	must(t, err)
	if !bytes.Contains(read(t, page), []byte("<title>"+html.EscapeString(awkwardTitle)+"</title>")) {
		t.Error("the page's title is not the project's")
	}
	app, err := Export(t.Context(), rpgOnly(), options(t, MacOS))
	must(t, err)
	var info infoPlist
	_, err = plist.Unmarshal(read(t, app, "Contents/Info.plist"), &info)
	must(t, err)
	fat, err := macho.NewFatFile(bytes.NewReader(read(t, app, "Contents/MacOS", info.CFBundleExecutable)))
	must(t, err)
	if info.CFBundleName != awkwardTitle || len(fat.Arches) != 2 ||
		!bytes.HasPrefix(read(t, app, "Contents/Resources", info.CFBundleIconFile), []byte("icns")) {
		t.Errorf("the app is wrong: %+v", info)
	}
}

func TestNoTitleGivesAnUnusableFileName(t *testing.T) {
	for title, want := range map[string]string{"": "game", "..": "game", "CON": "game CON", "../up": "／up",
		"LICENSES.txt": "game LICENSES.txt", "a\nb. ": "a b"} {
		if got := fileName(title); got != want {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
	}
}

func TestExportingReplacesOnlyItsOwnFiles(t *testing.T) {
	o := options(t, MacOS)
	app, err := Export(t.Context(), rpgOnly(), o)
	must(t, err)
	_, err = Export(t.Context(), contenttest.Edited(rpgOnly(), func(c *content.Change) { c.Set("/hero/gold", 5) }), o)
	must(t, err)
	for _, theirs := range []string{filepath.Join(app, "Contents", "notes.txt"), filepath.Join(o.To, licencesName)} {
		must(t, os.WriteFile(theirs, []byte("mine"), 0o644))
		before := contents(t, o.To)
		if _, err := Export(t.Context(), rpgOnly(), o); err == nil || !strings.Contains(err.Error(), theirs) ||
			!maps.Equal(before, contents(t, o.To)) {
			t.Errorf("over %s: %v", theirs, err)
		}
		must(t, os.Remove(theirs))
	}
}

func TestARefusedOrFailedExportSaysWhyAndLeavesNothing(t *testing.T) {
	for want, build := range map[string]func(*content.Change){
		`Default boss: Monster "boss" does not exist`: func(c *content.Change) { c.Remove("/monsters/boss") },
		"at least one mode":                           func(c *content.Change) { c.Set("/game/rpg", false) },
		"disqualified in a trial": func(c *content.Change) {
			c.Set("/game/arena", true)
			c.Set("/robots/my-robot/source", content.Script("function f() { f(); }\nprototype.onIdle = f;"))
		},
		"EOF": func(*content.Change) {}, // The stand-in for the Windows player is no program.
	} {
		o := options(t, Windows)
		_, err := Export(t.Context(), contenttest.Edited(rpgOnly(), build), o)
		if _, left := os.Stat(filepath.Dir(o.To)); err == nil || !strings.Contains(err.Error(), want) ||
			!errors.Is(left, fs.ErrNotExist) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
