package stattable_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"playbench/runtime/content"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
)

// added words the monsters that a file adds to the starter, each as its name, HP and attack.
func added(t *testing.T, file string) (monsters []string, report stattable.Report) {
	t.Helper()
	starter := content.Starter()
	p, report := load(t, starter, file)
	for _, m := range p.Monsters[len(starter.Monsters):] {
		monsters = append(monsters, fmt.Sprint(m.Name.In(locale.English), " ", m.HP.Base, " ", m.Attack.Base))
	}
	return monsters, report
}

func refusal(file string) string {
	c := content.Starter().Change()
	stattable.Import(c, stattable.Monsters, []byte(file))
	_, _, err := c.Result()
	return fmt.Sprint(err)
}

func TestNotesHeadingsAndTotalsAreNoMonstersAndEachIsNamed(t *testing.T) {
	const header, imp, rest = "Name,HP,Attack,Element\n", "Imp,10,2,fire\n", "Max,20,3,\nTotal Eclipse,40,4,\n"
	want := []string{"Imp 10 2", "Max 20 3", "Total Eclipse 40 4"}
	for file, leftOut := range map[string]int{
		header + imp + rest: 0,
		"Monsters\nDraft of May, by the team\n\n" + header + imp + rest:       0,
		header + imp + rest + "Values are for level 1\n":                      1,
		header + imp + rest + ",,,\n※ 수치는 임시입니다,,,\n출처: 기획서\n":                2,
		header + imp + rest + "Note: rough, ask me, or see the wiki\n":        1,
		header + imp + rest + ",,,to be decided\n":                            1,
		header + imp + rest + "\nVersion,3\n":                                 1,
		header + imp + rest + "Total (3):,70,9\nAvg,23.3,3\nMax value,40,4\n": 3,
		header + imp + rest + "Summe,70,9,\n":                                 1,
		header + imp + "숲 소계,10,2\n\nCave,,,\n이름,체력,공격력,속성\n" + rest:          3,
		header + ",(points),(points)\n" + imp + rest:                          1,
		"Orc,5,1\n" + header + imp + rest:                                     1,
	} {
		got, report := added(t, file)
		if !slices.Equal(got, want) || len(report.Warnings) != leftOut {
			t.Errorf("%q: got %q, %v", file, got, report.Warnings)
		}
	}
}

func TestAListOfNamesAloneStillAddsMonsters(t *testing.T) {
	if _, report := added(t, "Monster\nName\nImp\nDr. Bat\n* more to come\n"); report.Added != 2 || len(report.Warnings) != 2 {
		t.Errorf("got %+v", report)
	}
}

// book makes a workbook whose first sheet has these rows.
func book(t *testing.T, rows [][]any, edit func(f *excelize.File, sheet string)) string {
	t.Helper()
	f := excelize.NewFile()
	for i, row := range rows {
		if err := f.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	if edit != nil {
		edit(f, "Sheet1")
	}
	data, err := f.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestAWorkbookCarriesEveryMonsterAndKeepsTextAsText(t *testing.T) {
	p, _ := load(t, content.Starter(), "id,name,hp growth,element\n"+
		"a,=1+1,-0.125,fire\nb,''=2,1.125,none\nc,007,1,none\ntotal,Total,1,none\nd,<b> & _x0041_,1,none\ne,1-2,1,none\n")
	for _, language := range locale.Languages() {
		data, err := stattable.ExportTo("a.XLSX", p, stattable.Monsters, locale.New(language))
		if err != nil {
			t.Fatal(err)
		}
		bare := *p
		bare.Monsters = nil
		rebuilt, _ := load(t, &bare, string(data))
		tr := locale.New(language)
		got, want := csvOf(t, rebuilt, tr), csvOf(t, p, tr)
		if !bytes.Equal(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
		f, _ := excelize.OpenReader(bytes.NewReader(data))
		name, row := f.GetSheetName(0), len(content.Starter().Monsters)+2
		value, _ := f.GetCellValue(name, fmt.Sprint("B", row))
		formula, _ := f.GetCellFormula(name, fmt.Sprint("B", row))
		kind, _ := f.GetCellType(name, fmt.Sprint("E", row))
		if value != "=1+1" || formula != "" || kind != excelize.CellTypeUnset {
			t.Errorf("got the name %q with the formula %q, and HP of kind %v", value, formula, kind)
		}
		units, _ := stattable.ExportTo("a.xlsx", p, stattable.Units, tr)
		if stattable.ListOf(data) != stattable.Monsters || stattable.ListOf(units) != stattable.Units {
			t.Error("the lists are not told apart")
		}
	}
}

func TestAWorkbookIsReadByItsValuesWhateverItShows(t *testing.T) {
	file := book(t, [][]any{
		{"Monsters"}, {}, {nil, "이름", "체력", "HP growth", "Element"},
		{nil, "Imp", 1200, 1.125, "fire"}, {nil, "Orc", "1,300", 0.30000000000000004}, {}, {nil, "See the wiki"},
	}, func(f *excelize.File, sheet string) {
		rounded, _ := f.NewStyle(&excelize.Style{CustomNumFmt: new(`#,##0" pt"`)})
		_ = f.SetCellStyle(sheet, "C4", "D5", rounded)
		_ = f.MergeCell(sheet, "E4", "E5")
		_ = f.MergeCell(sheet, "B7", "E7")
		_, _ = f.NewSheet("Old")
		_ = f.SetSheetRow("Old", "A1", &[]any{"Name", "HP"})
		_ = f.MoveSheet("Old", sheet)
	})
	p, report := load(t, content.Starter(), file)
	imp, orc := p.Monsters.Find("imp"), p.Monsters.Find("orc")
	got := []any{report.Added, len(report.Warnings), imp.HP, orc.HP, string(orc.Element)}
	want := []any{2, 2, content.Stat{Base: 1200, Growth: 1125}, content.Stat{Base: 1300, Growth: 300}, "fire"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v: %v", got, want, report.Warnings)
	}
}

func TestAWorkbookThatCannotBeReadRightIsRefusedWithTheCause(t *testing.T) {
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: 1 << 40})
	_ = archive.Close()
	withHP := func(hp any) [][]any { return [][]any{{"Name", "HP"}, {}, {"Imp", hp}} }
	wide := func(f *excelize.File, sheet string) {
		for row := range 130 {
			_ = f.SetCellValue(sheet, fmt.Sprint("XFD", row+1), 1)
		}
	}
	for _, c := range []struct{ file, want string }{
		{book(t, withHP(time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)), nil), "row 3, column 2 (HP)"},
		{book(t, withHP("#DIV/0!"), nil), "row 3, column 2 (HP)"},
		{book(t, withHP(nil), func(f *excelize.File, sheet string) { _ = f.SetCellFormula(sheet, "B3", "2*3") }), "B3"},
		{book(t, [][]any{{"a", "b"}}, nil), "header"},
		{book(t, withHP(1), nil)[:900], "damaged"},
		{"\xd0\xcf\x11\xe0", "password"},
		{huge.String(), "32 MiB"},
		{book(t, withHP(1), wide), "at most 20000 rows"},
	} {
		if got := refusal(c.file); !strings.Contains(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAnExportMayReplaceOnlyATableOfItsListAndNoMore(t *testing.T) {
	monsters := [][]any{{"Name", "HP", "Gold"}}
	for _, c := range []struct {
		file string
		want bool
	}{
		{book(t, monsters, nil), true},
		{book(t, monsters, func(f *excelize.File, _ string) { _, _ = f.NewSheet("Items") }), false},
		{book(t, [][]any{{"ID", "Name", "Class"}}, nil), false},
		{book(t, [][]any{{"Budget"}}, nil), false},
		{"PK\x03\x04", false},
	} {
		if got := stattable.IsTableOf(stattable.Monsters, []byte(c.file)); got != c.want {
			t.Errorf("got %v for a file of %d bytes", got, len(c.file))
		}
	}
}

func TestATableIsReadAsExcelSavesItInKorea(t *testing.T) {
	for name, want := range map[string][]string{
		"korean-excel.csv": {"돌거북 80 7", "불여우 45 12"},
		"unicode-text.txt": {"돌거북 80 7", "Mud crab 45 12"},
	} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := added(t, string(data)); !slices.Equal(got, want) || stattable.ListOf(data) != stattable.Monsters {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func csvOf(t *testing.T, p *content.Project, tr *locale.Translator) []byte {
	t.Helper()
	data, err := stattable.ExportTo("monsters.csv", p, stattable.Monsters, tr)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
