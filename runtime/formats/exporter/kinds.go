package exporter

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/formats/textmap"
	"playbench/runtime/locale"
)

// PNG is the kind of a picture of a map or a chart.
func PNG() disk.Kind {
	return disk.Kind{Name: "export.kind.png", Is: func(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG")) }}
}

var jsonOrXML = regexp.MustCompile(`^\s*(\{\s*"|<)`)

// Script is the kind of a robot's code. That may have any mistake in it, so it is text that is nothing else.
func Script() disk.Kind {
	return disk.Kind{Name: "export.kind.script", Is: func(data []byte) bool {
		text, err := locale.DecodeText(data)
		if err != nil || bytes.IndexByte(text, 0) >= 0 {
			return false
		}
		return !jsonOrXML.Match(text) && !disk.Project().Is(data)
	}}
}

// StatTable is the kind of a table of [stattable.Monsters] or of [stattable.Units].
func StatTable(list content.Path) disk.Kind {
	name := locale.ID("export.kind.monsters")
	if list == stattable.Units {
		name = "export.kind.units"
	}
	return disk.Kind{Name: name, Is: func(data []byte) bool { return stattable.IsTableOf(list, data) }}
}

// Marks is the kind of a class's marks.
func Marks() disk.Kind {
	return tableWith("export.kind.marks", heading("arena.column.marks", "marks"), heading("arena.column.reason", "reason"))
}

// Standings is the kind of a tournament's result.
func Standings() disk.Kind {
	return tableWith("export.kind.standings", heading("arena.column.rank", "rank"), heading("arena.column.wins", "wins"))
}

// LabTable is the kind of any result of the balance lab.
func LabTable() disk.Kind { return tableWith("export.kind.lab", heading("lab.win-rate")) }

func bossTable() disk.Kind { return tableWith("export.kind.boss", []string{"key"}, []string{"scaled"}) }

// heading lists the spellings of a column's heading: in each language, and any that scripts rely on.
func heading(id locale.ID, spellings ...string) []string {
	return append(spellings, locale.InEveryLanguage(id)...)
}

// tableWith is the kind of a table whose header has each of some columns.
func tableWith(name locale.ID, columns ...[]string) disk.Kind {
	return disk.Kind{Name: name, Is: func(data []byte) bool {
		return !slices.ContainsFunc(columns, func(spellings []string) bool {
			table, _ := sheet.Read(data, func(cell string) bool { return slices.Contains(spellings, cell) })
			return table == nil || len(table.Header.Cells) < 2
		})
	}}
}

// bossJSON is an object with names such as "health@50".
func bossJSON() disk.Kind {
	return disk.Kind{Name: "export.kind.boss", Is: func(data []byte) bool {
		var members map[string]jsontext.Value
		if json.Unmarshal(data, &members) != nil {
			return false
		}
		for name, value := range members {
			if strings.Contains(name, "@") && value.Kind() == '0' {
				return true
			}
		}
		return false
	}}
}

// textMap is the kind of a map as text. The file that a map was imported from is one for as long as it reads as one.
func textMap(isSource bool) disk.Kind {
	return disk.Kind{Name: "export.kind.text-map", Is: func(data []byte) bool {
		if !isSource {
			return textmap.Is(data)
		}
		_, _, err := textmap.Read(data)
		return err == nil
	}}
}

var tmxStart = regexp.MustCompile(`^\W*(<\?xml[^>]*>)?(\s*<![^>]*>)*\s*<map\b`)

func tiledMap() disk.Kind { return disk.Kind{Name: "export.kind.tmx", Is: tmxStart.Match} }
