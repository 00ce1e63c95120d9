// Package classlist reads a class list as schools keep it, and tells whose a handed-in file is.
package classlist

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"playbench/runtime/disk"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/formats/workbook"
	"playbench/runtime/locale"
)

// MaxStudents is the limit on a list.
const MaxStudents = 10_000

// Student is one row of a list. It has a number, a name or both.
type Student struct {
	Number string `json:"number,omitzero"`
	Name   string `json:"name,omitzero"`
	// Aliases are other ways to write the number, such as 1-2-3 for 10203, and the student's logins.
	Aliases []string `json:"aliases,omitempty"`
}

// String is the number and the name, which no other student of the list has.
func (s Student) String() string { return strings.TrimSpace(s.Number + " " + s.Name) }

// List is a class, in the school's order.
type List []Student

// Extensions are those of the files that can hold a list.
func Extensions() []string { return []string{workbook.Extension, ".csv", ".tsv", ".txt"} }

// ReadFile is [Read] for a file.
func ReadFile(path string) (List, error) {
	data, err := disk.Read(path, sheet.MaxBytes)
	if err != nil {
		return nil, err
	}
	list, err := Read(data)
	return list, locale.ErrorAt(path, err)
}

// Read reads a CSV file, or all the sheets of a workbook.
func Read(data []byte) (List, error) {
	rows, err := rowsIn(data)
	switch {
	case err != nil:
		return nil, err
	case len(rows) == 0:
		return nil, locale.M("classlist.empty")
	case len(rows) > MaxStudents:
		return nil, locale.M("classlist.too-long", locale.Int("Most", MaxStudents))
	}
	for _, r := range rows {
		if rounded.MatchString(r.number()) {
			return nil, locale.M("classlist.rounded", locale.Int("Row", r.line), locale.String("Got", r.number()))
		}
	}
	if list, err := listOf(rows, row.number); err == nil {
		return list, nil
	}
	// Each class of several counts from 1.
	return listOf(rows, row.schoolNumber)
}

func errNoHeader() error { return locale.M("classlist.no-header") }

func rowsIn(data []byte) ([]row, error) {
	if workbook.Is(data) {
		return rowsInWorkbook(data)
	}
	table, err := sheet.Read(data, isHeading)
	cause, _ := errors.AsType[locale.Message](err)
	if cause.ID == "sheet.no-header" || table != nil && !namesStudents(table.Header) {
		return nil, errNoHeader()
	}
	if err != nil {
		return nil, err
	}
	return rowsOf(table, ""), nil
}

func rowsInWorkbook(data []byte) (rows []row, err error) {
	book, err := workbook.Open(data)
	if err != nil {
		return nil, err
	}
	sheets, err := book.Sheets(isHeading)
	sheets = slices.DeleteFunc(sheets, func(s workbook.Sheet) bool { return !namesStudents(s.Header) })
	if len(sheets) == 0 {
		return nil, cmp.Or(err, errNoHeader())
	}
	// A sheet with fewer of a list's headings than another is something else, such as the groups.
	for _, found := range sheets {
		if found.Known < sheets[0].Known {
			break
		}
		table, err := book.Table(found)
		if err != nil {
			return nil, err
		}
		rows = append(rows, rowsOf(table, found.Name)...)
	}
	return rows, nil
}

// row is what a list says of one student.
type row struct {
	line  int
	cells [columnKinds]string
	// logins is the values of all the columns that identify a student.
	logins []string
}

// summary starts a row that counts the students, or gives the full marks.
var summary = regexp.MustCompile(`(?i)^(합\s*계|총\s*계|총\s*원|총|계|소계|평균|재적|total|sum|average|count|points possible)($|[\s:(\d])`)

// rowsOf takes the class from the sheet's name if no column has it.
func rowsOf(table *sheet.Table, sheetName string) (rows []row) {
	for _, block := range blocksOf(table.Header) {
		above := row{}
		above.cells[classColumn] = sheetName
		for _, line := range table.Rows {
			r := block.read(line)
			if r.isStudent(block) {
				// A year or a class is often written only where it changes.
				r.cells[yearColumn] = cmp.Or(r.cells[yearColumn], above.cells[yearColumn])
				r.cells[classColumn] = cmp.Or(r.cells[classColumn], above.cells[classColumn])
				rows, above = append(rows, r), r
			}
		}
	}
	return rows
}

func (r row) isStudent(in block) bool {
	number, name := r.number(), r.name()
	switch {
	case isHeading(number) && !digits.MatchString(number), number == "" && isHeading(name):
		return false // The header again, on a new page.
	case summary.MatchString(cmp.Or(number, name)), strings.Trim(number+name, "-=:. ") == "":
		return false
	case name == "":
		// A number that nobody has, or a note below the list.
		return digits.MatchString(number) && !strings.Contains(number, " ") && (r.cells[idColumn] != "" || !in.hasNames())
	default:
		return true
	}
}

var (
	digits = regexp.MustCompile(`\d+`)
	// asQuantity is a number that a spreadsheet has written as 20,301 or 20301.0.
	asQuantity = regexp.MustCompile(`^(\d+|\d{1,3}([,. '\x{a0}\x{202f}]\d{3})+)([.,]00?)?$`)
	decimals   = regexp.MustCompile(`[.,]00?$`)
	rounded    = regexp.MustCompile(`(?i)^\d([.,]\d+)?e\+\d+$`)
)

func (r row) number() string {
	number := width.Fold.String(cmp.Or(r.cells[idColumn], r.cells[seatColumn]))
	number = strings.TrimSuffix(strings.Trim(number, `="'`), "번")
	if asQuantity.MatchString(number) {
		return strings.Join(digits.FindAllString(decimals.ReplaceAllString(number, ""), -1), "")
	}
	return number
}

func (r row) name() string {
	given, family := cmp.Or(r.cells[givenColumn], r.cells[nameColumn]), r.cells[familyColumn]
	switch {
	case family == "" || r.cells[givenColumn] != "" && r.cells[nameColumn] != "":
		return cmp.Or(r.cells[nameColumn], given)
	case isHangul(family):
		return family + given
	default:
		return strings.TrimSpace(given + " " + family)
	}
}

// place is the year, the class and the seat, as far as the row has them.
func (r row) place() []string {
	if r.cells[seatColumn] == "" {
		return nil
	}
	var parts []string
	for _, kind := range []columnKind{yearColumn, classColumn, seatColumn} {
		parts = append(parts, numbersIn(decimals.ReplaceAllString(r.cells[kind], ""))...)
	}
	return parts[max(0, len(parts)-3):]
}

// schoolNumber writes seat 3 of class 2 in year 1 as Korean schools do: 10203.
func (r row) schoolNumber() string {
	place := r.place()
	if r.cells[idColumn] != "" || len(place) < 2 {
		return r.number()
	}
	for i := 1; i < len(place); i++ {
		place[i] = fmt.Sprintf("%02s", place[i])
	}
	return strings.Join(place, "")
}

func (r row) aliases() []string {
	aliases, place := slices.Clone(r.logins), r.place()
	for i := range place {
		aliases = append(aliases, strings.Join(place[i:], "-"))
	}
	if len(place) == 3 {
		aliases = append(aliases, fmt.Sprintf("%s%02s%02s", place[0], place[1], place[2]),
			fmt.Sprintf("%s%s%02s", place[0], place[1], place[2]))
	}
	return aliases
}

// listOf takes a student who is listed twice once, and refuses two that cannot be told apart.
func listOf(rows []row, numberOf func(row) string) (list List, err error) {
	earlier := map[string]row{}
	for _, r := range rows {
		student := Student{Number: numberOf(r), Name: r.name()}
		student.Aliases = slices.DeleteFunc(r.aliases(), func(alias string) bool { return alias == student.Number })
		key := cmp.Or(student.Number, student.Name)
		other, listed := earlier[key]
		if !listed {
			list, earlier[key] = append(list, student), r
		} else if other.name() != r.name() || student.Number == "" || other.schoolNumber() != r.schoolNumber() {
			return nil, locale.M("classlist.twice",
				locale.String("Got", key), locale.Int("First", other.line), locale.Int("Second", r.line))
		}
	}
	return list, nil
}
