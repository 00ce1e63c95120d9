package sheet_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/formats/sheet"
)

func known(heading string) bool { return heading == "name" || heading == "hp" }

func TestFormulasAreWrittenAsTextAndNumbersAsNumbers(t *testing.T) {
	got := string(sheet.Encode([][]string{{"=1+1", "@x", "-2+3", "-2.5", "슬라임, 왕"}}))
	if want := "\uFEFF'=1+1,'@x,'-2+3,-2.5,\"슬라임, 왕\"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyTextRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell := strings.TrimSpace(rapid.StringOf(rapid.RuneFrom([]rune("'=-+@1.,;\t\n\" 가"))).Draw(t, "cell"))
		table, err := sheet.Read(sheet.Encode([][]string{{"name", "hp"}, {cell, "1"}}), known)
		if err != nil || len(table.Rows) != 1 || table.Rows[0].Cell(0) != cell {
			t.Fatalf("got %+v, %v", table, err)
		}
	})
}

func TestTablesAsPeopleSaveThemReadAlike(t *testing.T) {
	for _, file := range []string{
		"name,hp\n\"a,b\",5",
		"\uFEFFname;hp\r\na,b;5\r\n;\r\n",
		"name\thp\ra,b\t5\r",
		"sep=|\nname|hp\na,b|5\n",
		"The \"big\" list,\nname\n\n name , hp \n,\n \"a,b\", 5\n",
	} {
		table, err := sheet.Read([]byte(file), known)
		if err != nil || len(table.Rows) != 1 || !reflect.DeepEqual(table.Rows[0].Cells, []string{"a,b", "5"}) {
			t.Errorf("%q: got %+v, %v", file, table, err)
		}
	}
}

func TestBadTablesAreRefusedWithTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"name,hp\nCaf\xe9,5":       "line 2",
		"n\x00a\x00m\x00e\x00":     "CSV UTF-8",
		"a,b\n1,2":                 "header",
		"name,hp\na,1\n\"b,2\nc,3": "row 3",
	} {
		if _, err := sheet.Read([]byte(file), known); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestNumbersAreReadByTheTablesOwnNotationOrRefused(t *testing.T) {
	for _, c := range []struct {
		separator         rune
		cell, other, want string
	}{
		{';', "0,5", "1", "0.5"},
		{';', "1.250", "0,5", "1250"},
		{';', "1,250", "0,5", "1.250"},
		{',', "1,250", "0.5", "1250"},
		{',', "1.250", "1", "1.250"},
		{'\t', "−1 250,5", "1", "-1250.5"},
		{',', "1,250", "1", ""},
		{';', "1.250", "1", ""},
	} {
		table := sheet.Table{Separator: c.separator, Rows: []sheet.Row{{Cells: []string{c.cell, c.other}}}}
		got, err := table.Notation([]int{0, 1}).Plain(c.cell)
		if got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func FuzzWhatIsReadIsWrittenAndReadTheSame(f *testing.F) {
	f.Add("name,hp\n'=1+1,\"1,200\"\n")
	f.Add("\uFEFFsep=;\r\nnotes\r\nhp;name\r\n1,5;슬라임\r\n")
	f.Fuzz(func(t *testing.T, file string) {
		table, err := sheet.Read([]byte(file), known)
		if err != nil {
			return
		}
		rows := [][]string{{"name", "hp"}}
		for _, row := range table.Rows {
			rows = append(rows, append([]string{"row"}, row.Cells...))
		}
		again, err := sheet.Read(sheet.Encode(rows), func(heading string) bool { return heading == "name" })
		if err != nil {
			t.Fatal(err)
		}
		if again.Header.Line != 1 {
			return // A row of the file looks more like a header.
		}
		var got [][]string
		for _, row := range again.Rows {
			got = append(got, row.Cells)
		}
		if !slices.EqualFunc(got, rows[1:], slices.Equal) {
			t.Errorf("got %q, want %q", got, rows[1:])
		}
	})
}
