package bulletml_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/formats/bulletml"
	"playbench/runtime/formats/importer"
)

func topActions(p *content.Project) []content.Action { return p.Bosses[0].Phases[0].Skills[0].Actions }

func TestRepeatsStayRepeatsAndRingsBecomeCounts(t *testing.T) {
	p, _ := imported(t, file(repeat("10", `<fire>`+down+`<bullet/></fire>`+repeat("11", turned("30"))+`<wait>30</wait>`), ""))
	actions := topActions(p)
	if len(actions) != 1 || actions[0].Projectile == nil {
		t.Fatalf("got %+v", actions)
	}
	ring := actions[0]
	got := fmt.Sprint(ring.Repeats.Value, ring.Every.Value, ring.Projectile.Count.Value, ring.Projectile.Spread.Value)
	if got != "10 0.5 12 360" {
		t.Errorf("got repeats, every, count and spread of %s", got)
	}
}

const seedBullet = `<bullet label="seed"><action><wait>$1</wait><vanish/></action></bullet>`

func seed(life string) string {
	return `<fire><bulletRef label="seed"><param>` + life + `</param></bulletRef></fire>`
}

func TestALabelThatIsUsedTwiceBecomesAPattern(t *testing.T) {
	p, _ := imported(t, file(seed("30")+seed("60")+`<wait>9</wait>`+seed("30"), seedBullet))
	if len(p.Patterns) != 1 || p.Patterns[0].ID != "b-seed" || p.Patterns[0].Name.In("en") != "seed (30)" {
		t.Fatalf("got %+v", p.Patterns)
	}
	if once := topActions(p)[1].Projectile.Actions; once[0].Vanish == nil {
		t.Errorf("what is used once has %+v", once)
	}
}

func TestRandIsARangeAndARandomWaitMovesAllThatFollows(t *testing.T) {
	p, _ := imported(t, file(`<wait>30+$rand*31</wait><fire><direction>20-$rand*40</direction><bullet/></fire>`+shot, ""))
	group := topActions(p)[0]
	if group.At != (content.Scalable{Value: 500, Above: 500}) || len(group.Group.Actions) != 2 {
		t.Fatalf("got %+v", group)
	}
	if angle := group.Group.Actions[0].Aim.Angle; angle.Value != -20*content.One || angle.Top().Value != 20*content.One {
		t.Errorf("got %+v", angle)
	}
}

func TestAnImportOverABossRemovesOnlyThePatternsThatNothingElsePlays(t *testing.T) {
	folder := contenttest.Folder(t, map[string]string{"b.xml": file(seed("30")+seed("30")+hold, seedBullet)})
	p, _ := importFile(t, filepath.Join(folder, "b.xml"), 0.5)
	change := p.Change()
	again := func() {
		if _, err := importer.Import(change, filepath.Join(folder, "b.xml"), importer.Options{ID: "b"}); err != nil {
			t.Fatal(err)
		}
	}
	again()
	if p := change.Project(); len(p.Bosses) != 1 || len(p.Patterns) != 1 {
		t.Fatalf("got %d bosses and %d patterns", len(p.Bosses), len(p.Patterns))
	}
	change.Duplicate(content.BossPath("b"))
	again()
	if p := change.Project(); len(p.Patterns) != 2 || len(p.Check()) > 0 {
		t.Errorf("got %d patterns, and %v", len(p.Patterns), p.Check())
	}
}

func TestWhatIsNotCarriedOverExactlyGetsAWarning(t *testing.T) {
	for text, want := range map[string]string{
		file(repeat("999999", shot+`<wait>9</wait>`), ""): "only the first 10 are kept",
		file(seed("$rand*9")+hold, seedBullet):            "$1 is random",
		file(`<wait>$2</wait>`, ""):                       "no parameter is given for $2",
		file(shot, ""):                                    "never waits",
	} {
		if _, report := imported(t, text); !strings.Contains(contenttest.English(report.Warnings), want) {
			t.Errorf("got %q, want %q", contenttest.English(report.Warnings), want)
		}
	}
}

// doubling has actions that each refer twice to the next.
func doubling(levels int) string {
	var actions strings.Builder
	for i := range levels {
		fmt.Fprintf(&actions, `<action label="a%d"><actionRef label="a%d"/><actionRef label="a%[2]d"/></action>`, i, i+1)
	}
	return file(`<actionRef label="a0"/>`, actions.String()+fmt.Sprintf(`<action label="a%d">%s</action>`, levels, shot))
}

func refusals() map[string]string {
	growing := `<fire><bulletRef label="b"><param>$1+1</param></bulletRef></fire>`
	return map[string]string{
		"":                      "not BulletML",
		"<map/>":                "not BulletML",
		"<bulletml/>":           "nothing to play",
		"<bulletml>\n<action>":  "line 2: the file is damaged",
		file("\n\n<fier/>", ""): "line 3: <action> cannot hold <fier>",
		file("<fire/>", ""):     "<fire> has no <bullet>",

		file(`<actionRef label="a"/>`, ""):                                       "no <action> has the label “a”",
		file(`<wait>sin(1)</wait>`, ""):                                          "holds “sin(1)”",
		file(`<wait>*2</wait>`, ""):                                              "holds “*2”",
		file(`<wait>1,5</wait>`, ""):                                             "holds “1,5”",
		file(`<wait>1/($rank-0.5)</wait>`, ""):                                   "divides by 0",
		file(`<fire><speed type="aim">1</speed><bullet/></fire>`, ""):            "has the type “aim”",
		file(`<fire><speed>34</speed><bullet/></fire>`, ""):                      "33 px a tick",
		file(shot+`<actionRef label="top"/>`, ""):                                "without a <wait>",
		file(repeat("99999999", shot), ""):                                       "without a <wait>",
		file(growing, `<bullet label="b"><action>`+growing+`</action></bullet>`): "48 deep",
		file(strings.Repeat("<action>", 9999), ""):                               "48 deep",
		file(strings.Repeat(`<wait>$rand*9</wait>`+shot, 99), ""):                "48 deep",
		file(strings.Repeat(shot, 5000), ""):                                     "4000 actions",
		file("", strings.Repeat(`<action label="top2"/>`, 8)):                    "at most 8 skills",
		doubling(40): "100000 elements",
	}
}

func TestARefusalGivesTheReasonAndThePlace(t *testing.T) {
	for text, want := range refusals() {
		_, err := bulletml.Read([]byte(text), 0.5, func(string) content.ID[content.Pattern] { return "p" })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range refusals() {
		f.Add(text[:min(len(text), 600)])
	}
	f.Add(file(repeat("3+$rank*9", seed("$rand*9")+repeat("4", turned("10"))+`<wait>9</wait>`)+seed("2")+seed("2"), seedBullet))
	f.Add(falling(`<accel><vertical type="sequence">1</vertical><term>9</term></accel><wait>1+$rand*9</wait>` +
		`<changeDirection><direction type="sequence">9</direction><term>9</term></changeDirection>` +
		`<changeSpeed><speed>2</speed><term>9</term></changeSpeed><actionRef label="top"/>`))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := bulletml.Read([]byte(text), 0.5, func(string) content.ID[content.Pattern] { return "p" }); err == nil {
			p, _ := imported(t, text)
			newFight(t, p).shotsAt(5)
		}
	})
}
