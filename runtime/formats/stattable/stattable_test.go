package stattable_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/runtime/content"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
)

func load(t testing.TB, p *content.Project, file string) (*content.Project, stattable.Report) {
	t.Helper()
	c := p.Change()
	report := stattable.Import(c, stattable.Monsters, []byte(file))
	p, _, err := c.Result()
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	return p, report
}

func TestAnExportRebuildsTheMonstersInAnotherProject(t *testing.T) {
	p, _ := load(t, content.Starter(), "name,element,hp growth\n=1+1,Fire,-0.125\n")
	for _, language := range locale.Languages() {
		file := string(csvOf(t, p, locale.New(language)))
		bare := *p
		bare.Monsters = nil
		rebuilt, _ := load(t, &bare, file)
		for i, want := range p.Monsters {
			got := *rebuilt.Monsters[i]
			if want.Affinity != content.AffinityFixed {
				got.Element = want.Element // It has no effect, and no cell.
			}
			if !reflect.DeepEqual(&got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
		if same, report := load(t, p, file); same != p || report.Unchanged != len(p.Monsters) {
			t.Errorf("importing its own export changed the project: %+v", report)
		}
	}
}

func TestHeadingsAndNumbersAsPeopleWriteThem(t *testing.T) {
	starter := content.Starter()
	wild := starter.Monsters[0]
	want := *wild
	want.HP.Base, want.Defense.Growth, want.Affinity, want.Element = 1200, 1500, content.AffinityFixed, "fire"
	for _, file := range []string{
		"id,hp.base,defense_growth,element\n" + string(wild.ID) + ",1200,1.5,fire",
		"몬스터 표\n\n속성;방어력 증가량;체력;이름\n불;1,5;1.200;" + wild.Name.In(locale.Korean),
		"NAME\tHP\tDEF growth\tELEMENT\tGold\r\n" + wild.Name.In(locale.English) + "\t1,200\t1.5\tFIRE\t\r\n",
	} {
		p, report := load(t, starter, file)
		if !reflect.DeepEqual(p.Monsters[0], &want) || report.Changed != 1 || report.Added != 0 {
			t.Errorf("%q: got %+v, %+v", file, p.Monsters[0], report)
		}
	}
}

func TestANewMonsterIsWhatItsRowSays(t *testing.T) {
	p, _ := load(t, content.Starter(), "name,hp,attack,attack growth,picture\n박쥐,12,4,2,\nWolf,30,,,slime")
	bat, wolf := p.Monsters[len(p.Monsters)-2], p.Monsters[len(p.Monsters)-1]
	if bat.HP.At(10) != 12 || bat.Attack.At(10) != 24 || bat.Sprite != "bat" {
		t.Errorf("got %+v", bat)
	}
	if wolf.Attack.Growth != content.One/4 || wolf.Sprite != "slime" {
		t.Errorf("got %+v", wolf)
	}
}

func TestAnUnknownColumnIsNamed(t *testing.T) {
	_, report := load(t, content.Starter(), "name,flavour\nImp,3")
	if len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0].Error(), "2 (flavour)") {
		t.Errorf("got %v", report.Warnings)
	}
}

func TestErrorsNameThePlaceAndFailTheChange(t *testing.T) {
	for file, want := range map[string]string{
		"name,hp\nImp,5\nOrc,lots":      "row 3, column 2 (hp): lots is not a number",
		"name,hp\nImp,-5":               "row 2, column 2 (hp): -5 is outside",
		"name,hp growth\nImp,\"1,200\"": "row 2, column 2 (hp growth): 1,200 could be",
		"name,hp growth\nImp,0,5":       "row 2, column 3",
		"name,element\nImp,ice":         "\"ice\" is not one of",
		"name,picture\nImp,nothing":     "column 2 (picture)",
		"name,hp\nImp,1\nimp,2":         "rows 2 and 3",
		"id,hp\na b,1":                  "cannot be an id",
		"name,hp,HP\nImp,1,2":           "column 3 (HP)",
		"hp,attack\n1,2":                "Name",
		"name,hp\n,2":                   "row 2",
	} {
		c := content.Starter().Change()
		stattable.Import(c, stattable.Monsters, []byte(file))
		if _, _, err := c.Result(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestBareCellsOverwriteTheBlockAndAddRowsPastItsEnd(t *testing.T) {
	c := content.Starter().Change()
	columns := stattable.Columns(content.TypeOf[content.Monster]())
	report := stattable.Paste(c, stattable.Monsters, "7\t0.5\n9\t2\n", stattable.Block{Columns: columns[3:], Rows: []int{1}})
	p, _, err := c.Result()
	if err != nil {
		t.Fatal(err)
	}
	if hp, added := p.Monsters[1].HP, p.Monsters[len(p.Monsters)-1].HP; hp.At(2) != 8 || added.At(2) != 13 || report.Added != 1 {
		t.Errorf("got %+v and %+v, %+v", hp, added, report)
	}
}

func manyRows(n int) string {
	var file strings.Builder
	file.WriteString("name,hp,attack,element\n")
	for i := range n {
		fmt.Fprintf(&file, "Imp %d,%d,7,fire\n", i, i)
	}
	return file.String()
}

func TestTheListsLimitIsKept(t *testing.T) {
	c := content.Starter().Change()
	stattable.Import(c, stattable.Monsters, []byte(manyRows(content.MaxListEntries)))
	if _, _, err := c.Result(); err == nil || !strings.Contains(err.Error(), "at most 10000") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkImportOfAFullList(b *testing.B) {
	p, file := content.Starter(), manyRows(content.MaxListEntries-100)
	for b.Loop() {
		load(b, p, file)
	}
}

func TestATotalIsNoMonsterAndTypedFormsReadAsPlainOnes(t *testing.T) {
	c := content.Starter().Change()
	report := stattable.Import(c, stattable.Monsters, []byte("name,hp\n\u110b\u116d\u11bc,１２\n합계,12\n"))
	if m := c.Project().Monsters.Find("용"); m == nil || m.HP.Base != 12 || report.Added != 1 || len(report.Warnings) != 1 {
		t.Errorf("got %+v, %+v", m, report)
	}
}

func TestATotalIsKnownInWhicheverColumnItIsNamed(t *testing.T) {
	for _, file := range []string{
		"No.,Name,HP\n1,Imp,9\n,Total,9\n",
		"No.,Name,HP\n1,Imp,9\nTotal,,9\n",
		",이름,체력\n,Imp,9\n,합계,9\n",
		"HP,Name\n9,Imp\n9,Total\n",
	} {
		c := content.Starter().Change()
		report := stattable.Import(c, stattable.Monsters, []byte(file))
		if _, _, err := c.Result(); err != nil || report.Added != 1 || c.Project().Monsters.Find("imp") == nil {
			t.Errorf("%q gave %+v, %v", file, report, err)
		}
	}
}

func FuzzWhatIsImportedSavesAndOpens(f *testing.F) {
	f.Add("id,name,hp,hp growth,element\nimp,Imp,\"1,200\",-0.5,Fire\n")
	f.Add("몬스터 표\n\n이름;체력;속성\n슬라임;1.200;불\n합계;1200\n")
	starter := content.Starter()
	f.Fuzz(func(t *testing.T, file string) {
		c := starter.Change()
		report := stattable.Import(c, stattable.Monsters, []byte(file))
		p, _, err := c.Result()
		if err != nil {
			return
		}
		data, err := p.Encode()
		if err == nil {
			p, err = content.Decode(data)
		}
		if err != nil {
			t.Fatal(err)
		}
		if added := len(p.Monsters) - len(starter.Monsters); added != report.Added {
			t.Errorf("added %d monsters, and reported %d", added, report.Added)
		}
	})
}

func TestADesignersSheetFurnishesAnEmptyProject(t *testing.T) {
	empty, _ := content.Example(examples.Empty)
	c := empty.Change()
	report := stattable.Paste(c, stattable.Monsters, "몬스터명\t체력(HP)\t공격력\t드랍 골드\t속성\r\n"+
		"레드드래곤\t1,200\t30\t0\t불\r\n해골 병사\t70\t12\t40\t무\r\n박쥐\t25\t7\t12\t\r\n도깨비\t90\t9\t5\t번개\r\n", stattable.Block{})
	_, retired := stattable.RetirePlaceholder(c, empty)
	p, _, err := c.Result()
	if err != nil || !retired || len(report.Warnings) != 1 || len(p.Check()) > 0 {
		t.Fatalf("got %v, %+v, retired: %v", err, report, retired)
	}
	var got []string
	for _, m := range p.Monsters {
		got = append(got, fmt.Sprint(m.Sprite, " ", m.HP.Base, " ", m.Gold.Base, " ", m.Affinity))
	}
	if want := []string{
		"dragon 1200 0 fixed",
		"skeleton 70 40 none",
		"bat 25 12 none",
		"slime 90 5 fixed",
	}; !slices.Equal(
		got,
		want,
	) {
		t.Errorf("got %q", got)
	}
	if p.Elements.Find(p.Monsters[0].Element).Sprite != "fire" || p.Monsters[3].Element != "번개" || p.Defaults.Monster != "박쥐" ||
		p.Defaults.Boss != "레드드래곤" {
		t.Errorf("got %+v and %+v", p.Elements, p.Defaults)
	}
}

func TestAHeadingWithARemarkIsNotGuessed(t *testing.T) {
	if _, report := load(t, content.Starter(), "name,attack,HP (level 10)\nImp,1,300"); len(report.Warnings) != 1 {
		t.Errorf("got %v", report.Warnings)
	}
}

func TestAUsualWordForACreatureBringsItsPicture(t *testing.T) {
	for name, want := range map[string]content.SpriteID{
		"마왕": "demon", "대마왕": "demon", "붉은 용": "dragon", "용병": "slime",
		"스켈레톤 궁수": "skeleton", "Orc chief": "goblin",
	} {
		p, _ := load(t, content.Starter(), "name,hp\n"+name+",10")
		if got := p.Monsters[len(p.Monsters)-1].Sprite; got != want {
			t.Errorf("%s has the picture %s, want %s", name, got, want)
		}
	}
}
