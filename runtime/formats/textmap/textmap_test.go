package textmap_test

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playbench/runtime/content"
	"playbench/runtime/formats/textmap"
)

func read(t *testing.T, text string) (m textmap.Map, rows string, warnings []string) {
	t.Helper()
	m, messages, err := textmap.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, message := range messages {
		warnings = append(warnings, message.Error())
	}
	return m, strings.Join(m.Cells.Rows(), "/"), warnings
}

func wantWarnings(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got warnings %q, want %q", got, want)
	}
}

func TestEverySpellingGivesTheSameMap(t *testing.T) {
	for name, text := range map[string]string{
		"spaces":              "E R M S\n# @ * E\nM E E B\n",
		"no separator":        "ERMS\n#@*E\nMEEB",
		"lower case":          "e r m s\n# @ * e\nm e e b\n",
		"tabs":                "E\tR\tM\tS\n#\t@\t*\tE\t\nM\tE\tE\tB\n",
		"commas and spaces":   "E, R, M, S\n#, @, *, E\nM, E, E, B\n",
		"semicolons":          "sep=;\r\nE;R;M;S\r\n#;@;*;E\r\nM;E;E;B\r\n",
		"tabs among spaces":   "E R\tM S\n#  @ * E \n\tM E E B\n",
		"old Mac line ends":   "E R M S\r# @ * E\rM E E B\r",
		"quoted, with a mark": "\ufeff\"E\",\"R\",\"M\",\"S\"\n\"#\",\"'@\",\"*\",\"E\"\n\"M\",\"E\",\"E\",\"B\"\n",
		"padded sheet":        "My map,,,,,\n,,,,,\n,E,R,M,S,\n,#,@,*,E,\n,M,E,E,B,\n,,,,,\nE,Empty,,,,\n",
		"one sheet column":    "ERMS,,\n#@*E,,\nMEEB,,\n",
		"double spaced":       "E R M S\n\n# @ * E\n\nM E E B\n",
		"touching notes":      "DUNGEON\nE R M S\n# @ * E\nM E E B\nE: EMPTY\nB: BOSS\n",
		"title and size":      "Monsters:\nERMS\n#@*E\nMEEB\n4x3\n",
		"comment":             "# first floor\nE R M S\n# @ * E\nM E E B\n",
		"column letters":      "A,B,C,D\nE,R,M,S\n#,@,*,E\nM,E,E,B\n",
		"boxes":               "┌─┬─┬─┬─┐\n│E│R│M│S│\n├─┼─┼─┼─┤\n│#│@│*│E│\n├─┼─┼─┼─┤\n│M│E│E│B│\n└─┴─┴─┴─┘\n",
		"lists":               "[['E','R','M','S'],\n ['#','@','*','E'],\n ['M','E','E','B']]\n",
		"full width":          "Ｅ　Ｒ　Ｍ　Ｓ\n＃　＠　＊　Ｅ\nＭ　Ｅ　Ｅ　Ｂ\n",
		"CP949 note":          "\xc1\xf6\xb5\xb5\n\nERMS\n#@*E\nMEEB\n",
		"UTF-16":              "\xff\xfe" + strings.Join(strings.Split("ERMS\n#@*E\nMEEB\n", ""), "\x00") + "\x00",
	} {
		t.Run(name, func(t *testing.T) {
			m, rows, warnings := read(t, text)
			if rows != "ERMS/#E*E/MEEB" || m.Start != image.Pt(1, 1) {
				t.Errorf("got %s with the start at %v", rows, m.Start)
			}
			wantWarnings(t, warnings)
		})
	}
}

func TestWhatIsAssumedIsSaid(t *testing.T) {
	for name, c := range map[string]struct {
		text, rows string
		warnings   []string
	}{
		"unknown edge row":      {"X Y\nE M\nS B", "EE/EM/SB", []string{"row 1, column 1", "row 1, column 2"}},
		"unknown middle row":    {"EM\nXY\nSB", "EM/EE/SB", []string{"row 2, column 1", "row 2, column 2"}},
		"dots":                  {"..\n.B", "EE/EB", []string{`"."`, `"."`, `"."`}},
		"word in a cell":        {"E,Monster,R\nE,E,B", "EER/EEB", []string{`"Monster"`}},
		"blank cells":           {"E,,M\n,,\n,S,B", "EEM/EEE/ESB", []string{"5 blank"}},
		"empty line":            {"E M\nR E\n\nS B", "EM/RE/SB", []string{"line 3"}},
		"stray short row":       {"E M R\nR E B\n\nS E", "EMR/REB", []string{"line 4"}},
		"title of cell letters": {"BOSS\nE M R E\nR E E B", "EMRE/REEB", []string{`"BOSS"`}},
		"title as wide":         {"Cave\nEMRE\nREEB", "EMRE/REEB", []string{`"Cave"`}},
		"short unknown row":     {"E M R\nR E B\nX Y", "EMR/REB", []string{"line 3"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, rows, warnings := read(t, c.text)
			if rows != c.rows {
				t.Errorf("got %s, want %s", rows, c.rows)
			}
			wantWarnings(t, warnings, c.warnings...)
		})
	}
}

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"short first row":     {"E R\nE R M\nE E B", "row 1 (line 1) has 2 cells"},
		"long last row":       {"note\nERM\nERM\nEEBE", "row 3 (line 4) has 4 cells"},
		"short table row":     {"E,R,M\nE,R\nE,E,B", "row 2 (line 2) has 2 cells"},
		"missing space":       {"E RM\nE R M\nE E B", "row 1"},
		"remark after a row":  {"E R M this is where the hero begins\nE R M\nE E B", "row 1"},
		"spaces for floor":    {"#####\n# M #\n# B #\n#####", "cells"},
		"banner as wide":      {"###\nE R M\nE E B", "line 1"},
		"two starts":          {"@ E\nE @", "row 2, column 2"},
		"two whole grids":     {"E M\nE B\n\nE R\nM B", "lines 1 and 4"},
		"two titled grids":    {"one\nE M\nE E\ntwo\nE R\nM B", "lines 2 and 5"},
		"two sizes":           {"E M\nE E\n\nE R M\nM E B", "lines 1 and 4"},
		"nothing":             {"", "no grid"},
		"prose":               {"Dear\nMEMBERS\nof the club", "no grid"},
		"a table of monsters": {"id,name,hp\nbat,Bat,20", "no grid"},
		"binary":              {"\x89PNG\x00\x00", "not a text file"},
		"Latin-1 in the grid": {"E M R\nE \xe9 B", "UTF-8"},
		"too wide":            {strings.Repeat("E", 1025), "1024"},
		"too many lines":      {strings.Repeat("E\n", 20_000), "10000"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, _, err := textmap.Read([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want an error with %q", err, c.want)
			}
		})
	}
}

func TestAWorksheetIsReadFromAmongItsNotes(t *testing.T) {
	data, err := os.ReadFile("testdata/worksheet.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, rows, warnings := read(t, string(data))
	if want := "EMER#S/R#EE#E/E#MEEM/MEE#RB"; rows != want {
		t.Errorf("got %s, want %s", rows, want)
	}
	wantWarnings(t, warnings, "row 2, column 3 (line 9)", "row 3, column 4 (line 10)")
}

func TestTheHandoutIsTheClassicMap(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/data/maps/handout/map_info.txt")
	if err != nil {
		t.Skip(err)
	}
	_, rows, warnings := read(t, string(data))
	if want := strings.Join(content.Starter().Maps.Find("classic").Cells.Rows(), "/"); rows != want {
		t.Errorf("got %s, want %s", rows, want)
	}
	wantWarnings(t, warnings, "row 2, column 4", "row 6, column 6")
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 6).Draw(t, "width"), rapid.IntRange(1, 6).Draw(t, "height"))
		want := textmap.Map{Start: image.Pt(rapid.IntRange(0, size.X-1).Draw(t, "x"), rapid.IntRange(0, size.Y-1).Draw(t, "y"))}
		want.Cells.Grid = content.NewGrid(size, func(p image.Point) content.Cell {
			if p == want.Start {
				return content.CellEmpty
			}
			return content.Cell(rapid.Uint8Max(uint8(content.CellSpawn)).Draw(t, "cell"))
		})
		for _, data := range [][]byte{want.Text(), want.CSV()} {
			got, warnings, err := textmap.Read(data)
			if err != nil || len(warnings) > 0 || got.Start != want.Start || !slices.Equal(got.Cells.Rows(), want.Cells.Rows()) {
				t.Fatalf("%q gave %v, %v, %v", data, got.Cells.Rows(), warnings, err)
			}
		}
	})
}

func FuzzWhatIsReadCanBeWritten(f *testing.F) {
	for _, seed := range []string{"E R\n@ B", ",E,,M\n,,,\n,S,B,", "title\nERM\n\nE B\n│E│"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _, err := textmap.Read(data)
		if err != nil {
			return
		}
		if again, _, err := textmap.Read(m.Text()); err != nil || !slices.Equal(again.Cells.Rows(), m.Cells.Rows()) {
			t.Fatalf("%q does not read back: %v", m.Text(), err)
		}
	})
}

func BenchmarkReadLargest(b *testing.B) {
	data := []byte(strings.Repeat(strings.Repeat("E M ", 512)+"\n", 1024))
	for b.Loop() {
		if _, _, err := textmap.Read(data); err != nil {
			b.Fatal(err)
		}
	}
}
