package bulletml_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/boss"
	"playbench/runtime/boss/plane"
	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/importer"
)

// file is BulletML whose one top action holds some commands. The rest goes beside that.
func file(top, rest string) string {
	return `<bulletml><action label="top">` + top + `</action>` + rest + `</bulletml>`
}

const (
	hold = `<wait>3000</wait>`
	down = `<direction type="absolute">180</direction>`
	shot = `<fire><bullet/></fire>`
)

func repeat(times, commands string) string {
	return `<repeat><times>` + times + `</times><action>` + commands + `</action></repeat>`
}

// falling fires one bullet straight down, at 1 px a tick.
func falling(commands string) string {
	return file(`<fire>`+down+`<bullet><action>`+commands+`</action></bullet></fire>`+hold, "")
}

func turned(degrees string) string {
	return `<fire><direction type="sequence">` + degrees + `</direction><bullet/></fire>`
}

// importFile imports into an empty project, which must then have no problem.
func importFile(t testing.TB, path string, rank float64) (*content.Project, importer.Report) {
	t.Helper()
	empty, err := content.Example(examples.Empty)
	if err != nil {
		t.Fatal(err)
	}
	change := empty.Change()
	report, err := importer.Import(change, path, importer.Options{ID: "b", Rank: &rank})
	if err != nil {
		t.Fatal(err)
	}
	if problems := change.Project().Check(); len(problems) > 0 {
		t.Fatalf("%s: %v", path, problems)
	}
	return change.Project(), report
}

func imported(t testing.TB, text string) (*content.Project, importer.Report) {
	t.Helper()
	return importFile(t, filepath.Join(contenttest.Folder(t, map[string]string{"b.xml": text}), "b.xml"), 0.5)
}

// fight has the hero stand to the boss's right.
type fight struct {
	*boss.Game
	scene boss.Scene
	start plane.Vec
}

func newFight(t testing.TB, p *content.Project) *fight {
	t.Helper()
	prepared, err := boss.Prepare(p, "b")
	if err != nil {
		t.Fatal(err)
	}
	game, err := boss.New(prepared, 1, boss.Setup{Distance: new(150 * content.One), Aids: boss.Aids{Invincible: true}})
	if err != nil {
		t.Fatal(err)
	}
	return &fight{Game: game}
}

// shotsAt plays to the end of a tick, and counts the shots from where the boss began.
func (f *fight) shotsAt(tick content.Ticks) (shots []plane.Point) {
	for f.scene.Tick <= tick {
		f.Step(boss.Input{HoldPunch: true})
		f.Look(&f.scene)
		if f.scene.Tick == 1 {
			f.start = f.scene.Bodies[0].Box.Centre
		}
	}
	for _, shot := range f.scene.Shots {
		shots = append(shots, shot.Box.Centre.Sub(f.start).Pixels())
	}
	return shots
}

func hasNear(shots []plane.Point, want plane.Point, within float64) bool {
	return slices.ContainsFunc(shots, func(p plane.Point) bool { return math.Hypot(p.X-want.X, p.Y-want.Y) <= within })
}

func TestShotsFlyAsTheFileSays(t *testing.T) {
	speed := func(kind, value string) string { return `<speed type="` + kind + `">` + value + `</speed>` }
	fired := func(parts string) string { return `<fire>` + parts + `<bullet/></fire>` }
	change := func(what, part, term string) string {
		return `<` + what + `>` + part + `<term>` + term + `</term></` + what + `>`
	}
	for name, c := range map[string]struct {
		text string
		tick content.Ticks
		want [][2]float64
	}{
		"a plain shot goes for the hero, and through": {file(shot+hold, ""), 200, [][2]float64{{200, 0}}},
		"the boss faces down": {
			file(fired(`<direction type="relative">90</direction>`)+hold, ""), 10, [][2]float64{{-10, 0}},
		},
		"up is left in a horizontal file": {
			`<bulletml type="horizontal"><action label="top">` + fired(down) + hold + `</action></bulletml>`,
			10, [][2]float64{{10, 0}},
		},
		"formulas have the rank": {
			file(fired(speed("absolute", "08/4--1\n+$rank*(1+1)"))+hold, ""), 10, [][2]float64{{40, 0}},
		},
		"a sequence begins at the hero": {file(repeat("3", turned("90"))+hold, ""), 10, [][2]float64{{10, 0}, {0, 10}, {-10, 0}}},
		"a sequence goes on from the end of a fan": {
			file(fired(down)+repeat("2", turned("-45"))+turned("-90")+hold, ""),
			10, [][2]float64{{0, 10}, {7.07, 7.07}, {10, 0}, {0, -10}},
		},
		"a sequence of speeds begins at 1": {
			file(repeat("3", fired(speed("sequence", "2")))+hold, ""), 10, [][2]float64{{10, 0}, {30, 0}, {50, 0}},
		},
		"a bullet overrides its fire": {
			file(`<fire>`+speed("absolute", "5")+`<bulletRef label="b"><param>2</param></bulletRef></fire>`+hold,
				`<bullet label="b">`+down+`<speed>$1</speed></bullet>`), 10, [][2]float64{{0, 20}},
		},
		"waits and times are cut, and a repeat runs once at least": {
			file(repeat("0", shot+`<wait>4.9</wait>`)+repeat("1.9", shot)+hold, ""), 10, [][2]float64{{10, 0}, {6, 0}},
		},
		"the pattern plays again when it ends": {file(shot+`<wait>6</wait>`, ""), 10, [][2]float64{{10, 0}, {4, 0}}},
		"a vanish of the boss ends every top action": {
			file(`<wait>7</wait><vanish/>`+hold, `<action label="top2">`+repeat("99", shot+`<wait>5</wait>`)+`</action>`),
			10, [][2]float64{{10, 0}, {5, 0}, {3, 0}},
		},
		"the boss moves": {
			file(`<wait>11</wait>`+shot+hold,
				`<action label="topmove">`+change("changeSpeed", speed("absolute", "2"), "1")+`</action>`),
			11, [][2]float64{{0, 20}},
		},
		"a change acts from the next tick": {
			falling(change("changeSpeed", speed("absolute", "0"), "0")), 9, [][2]float64{{0, 1}},
		},
		"a speed gains in each tick": {
			falling(change("changeSpeed", speed("sequence", "1"), "9999")), 4, [][2]float64{{0, 10}},
		},
		"a curve takes over from a turn": {
			falling(change("changeDirection", `<direction type="relative">90</direction>`, "2") +
				change("changeDirection", `<direction type="sequence">0</direction>`, "9")), 10, [][2]float64{{0, 10}},
		},
		"a sequence counts from where a turn leads": {
			file(change("changeDirection", `<direction type="relative">90</direction>`, "20")+
				`<wait>5</wait>`+turned("90")+hold, ""),
			15, [][2]float64{{0, -10}},
		},
		"an acceleration keeps the other axis": {
			falling(change("accel", `<horizontal>2</horizontal>`, "1") + `<wait>5</wait>` +
				change("accel", `<vertical>-1</vertical>`, "1")),
			11, [][2]float64{{20, 6}},
		},
		"a bullet fires as it vanishes": {
			falling(`<wait>10</wait><vanish/>` + fired(down) + `<wait>1</wait>` + shot), 20, [][2]float64{{0, 19}},
		},
		"an action that ends in itself loops": {
			file(`<actionRef label="a"/>`, `<action label="a">`+turned("90")+`<wait>4</wait><actionRef label="a"/></action>`),
			10, [][2]float64{{10, 0}, {0, 6}, {-2, 0}},
		},
		"a list longer than a timeline keeps its order": {
			falling(strings.Repeat(change("changeSpeed", speed("relative", "-0.025"), "1")+`<wait>1</wait>`, 40)),
			60, [][2]float64{{0, 20.5}},
		},
		"a repeat may pass a thousand": {
			falling(repeat("2500", `<wait>1</wait>`+change("changeSpeed", speed("absolute", "0"), "1")) + fired(down)),
			2511, [][2]float64{{0, 2}, {0, 12}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, _ := imported(t, c.text)
			shots := newFight(t, p).shotsAt(c.tick)
			for _, want := range c.want {
				if len(shots) != len(c.want) || !hasNear(shots, plane.Point{X: want[0], Y: want[1]}, 0.1) {
					t.Fatalf("got %.2f, want %v", shots, c.want)
				}
			}
		})
	}
}

func TestAPatternThatMultipliesMeetsTheCapOnShots(t *testing.T) {
	child := `<fire><direction type="relative">100</direction><speed>0.1</speed><bulletRef label="cell"/></fire>`
	p, _ := imported(t, file(child+hold, `<bullet label="cell"><action>`+child+child+`</action></bullet>`))
	f := newFight(t, p)
	if shots := f.shotsAt(20); len(shots) != boss.MaxHazards || f.Notices() != boss.HazardsCapped {
		t.Errorf("got %d shots, and %v", len(shots), f.Notices().Messages())
	}
}
