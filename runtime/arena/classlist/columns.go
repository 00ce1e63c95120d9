package classlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

type columnKind int

const (
	otherColumn columnKind = iota
	idColumn               // a number that is the student's in the whole school
	seatColumn             // a number within their class
	nameColumn
	givenColumn
	familyColumn
	yearColumn
	classColumn
	loginColumn
	columnKinds
)

// headings is by kind, in lower case and without spaces or punctuation. Of two columns of a kind, the earlier spelling counts.
var headings = [columnKinds][]string{
	idColumn:     {"학번", "학생번호", "학적번호", "studentnumber", "studentid", "studentno", "idnumber", "sisuserid", "sid", "id"},
	seatColumn:   {"학년반번호", "반번호", "출석번호", "번호", "번", "number", "rollnumber", "rollno", "num", "no"},
	nameColumn:   {"성명", "이름", "학생명", "학생이름", "학생성명", "학생", "fullname", "studentname", "name", "student"},
	givenColumn:  {"firstname", "givenname", "forename"},
	familyColumn: {"성", "lastname", "familyname", "surname"},
	yearColumn:   {"학년", "year", "grade"},
	classColumn:  {"반", "학급", "학년반", "분반", "class", "section"},
	loginColumn:  {"아이디", "이메일", "이메일주소", "username", "login", "sisloginid", "email", "emailaddress"},
}

var notOfHeading = regexp.MustCompile(`\(.*\)|\PL`)

// kindOf also returns the heading's place among the spellings of its kind.
func kindOf(heading string) (kind columnKind, spelling int) {
	heading = notOfHeading.ReplaceAllString(strings.ToLower(width.Fold.String(heading)), "")
	for kind, spellings := range headings {
		if i := slices.Index(spellings, heading); i >= 0 {
			return columnKind(kind), i
		}
	}
	return otherColumn, 0
}

// isHeading takes no "1학년" or "3번" for one.
func isHeading(cell string) bool {
	kind, _ := kindOf(cell)
	return kind != otherColumn && !digits.MatchString(cell)
}

func namesStudents(header sheet.Row) bool {
	first := blocksOf(header)[0]
	return first.hasNames() || first.has(idColumn) || first.has(seatColumn)
}

type column struct {
	index    int
	kind     columnKind
	spelling int
}

// block is the columns of one student, the preferred spellings first.
type block []column

// blocksOf splits a header that repeats itself, as that of a list which is printed in two halves side by side.
func blocksOf(header sheet.Row) []block {
	blocks := []block{nil}
	for i, cell := range header.Cells {
		kind, spelling := kindOf(cell)
		if !isHeading(cell) {
			continue
		}
		last := blocks[len(blocks)-1]
		if last.hasNames() && last[0].kind == kind && last[0].spelling == spelling {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], column{i, kind, spelling})
	}
	for _, b := range blocks {
		slices.SortStableFunc(b, func(x, y column) int { return cmp.Compare(x.spelling, y.spelling) })
	}
	return blocks
}

func (b block) has(kind columnKind) bool {
	return slices.ContainsFunc(b, func(c column) bool { return c.kind == kind })
}

func (b block) hasNames() bool { return b.has(nameColumn) || b.has(givenColumn) || b.has(familyColumn) }

func (b block) read(line sheet.Row) row {
	const longestCell = 200
	r := row{line: line.Line}
	for _, c := range b {
		cell := strings.Join(strings.Fields(locale.Abridge(line.Cell(c.index), longestCell)), " ")
		r.cells[c.kind] = cmp.Or(r.cells[c.kind], cell)
		if login, _, _ := strings.Cut(cell, "@"); login != "" && (c.kind == loginColumn || c.kind == idColumn) {
			r.logins = append(r.logins, login)
		}
	}
	// A course site may know a student only by their login.
	if !b.has(idColumn) && !b.has(seatColumn) && len(r.logins) > 0 {
		r.cells[idColumn] = r.logins[0]
	}
	return r
}
