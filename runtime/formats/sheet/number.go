package sheet

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"playbench/runtime/locale"
)

// Notation is how one table writes its numbers. 1,250 is a thousand times
// more in Seoul than in Berlin, and only the table's other numbers can tell.
type Notation struct {
	point, comma bool // a number was seen that makes sense with this decimal mark only
	pointFile    bool
	whole        bool
}

var (
	withPoint = regexp.MustCompile(`^[-+]?(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}([ '’\x{a0}\x{202f}]\d{3})+)(\.\d+)?$`)
	withComma = regexp.MustCompile(`^[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+|[1-9]\d{0,2}([ '’\x{a0}\x{202f}]\d{3})+)(,\d+)?$`)
	grouping  = regexp.MustCompile(`[ '’\x{a0}\x{202f}]`)
)

// Notation learns the notation from the cells of the columns that hold numbers.
func (t *Table) Notation(columns []int) Notation {
	if t.Typed {
		return Notation{pointFile: true}
	}
	n := Notation{pointFile: t.Separator == ','}
	for _, row := range t.Rows {
		for _, column := range columns {
			if cell := ascii(row.Cell(column)); strings.ContainsAny(cell, ".,") {
				point, comma := withPoint.MatchString(cell), withComma.MatchString(cell)
				n.point, n.comma = n.point || point && !comma, n.comma || comma && !point
			}
		}
	}
	return n
}

// ascii replaces the typographic minus, and the full-width digits of an input method.
func ascii(cell string) string { return strings.Replace(width.Fold.String(cell), "−", "-", 1) }

// Whole is the notation for a number that can have no fraction. Unless the
// table has shown a decimal comma, the comma of 1,200 then parts thousands.
func (n Notation) Whole() Notation {
	n.whole = true
	return n
}

// Plain rewrites a number with a decimal point and no thousands separators, and
// refuses one that could be either of two. What is not a number comes back as it is.
func (n Notation) Plain(cell string) (string, error) {
	if !strings.ContainsFunc(cell, func(r rune) bool { return r < '0' || r > '9' }) {
		return cell, nil
	}
	number := ascii(cell)
	point, comma := withPoint.MatchString(number), withComma.MatchString(number)
	number = grouping.ReplaceAllString(number, "")
	byPoint, byComma := strings.ReplaceAll(number, ",", ""), strings.NewReplacer(".", "", ",", ".").Replace(number)
	if point && comma && byPoint != byComma {
		point, comma = n.point && !n.comma, n.comma && !n.point
		// A workbook has decimal points, and so does a file that separates cells with commas.
		point = point || n.pointFile && !n.comma && !strings.Contains(cell, ",")
		point = point || n.whole && !n.comma && strings.Contains(cell, ",")
		if !point && !comma {
			return "", locale.M("sheet.ambiguous-number", locale.String("Got", cell),
				locale.String("Whole", strings.NewReplacer(".", "", ",", "").Replace(number)))
		}
	}
	switch {
	case point:
		return byPoint, nil
	case comma:
		return byComma, nil
	default:
		return cell, nil
	}
}
