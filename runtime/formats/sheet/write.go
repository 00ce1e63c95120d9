// Package sheet writes and reads tables as spreadsheets exchange them: CSV
// files, and the tab-separated text of the clipboard. Workbooks are in package
// workbook, so that exported games, which contain this one, need not hold excelize.
package sheet

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
)

const byteOrderMark = "\uFEFF"

// Encode returns rows as a CSV file: UTF-8 with a byte-order mark, which Excel
// needs for Hangul. A cell that a spreadsheet would run as a formula gets a
// leading apostrophe, which [Read] takes off again. Numbers are left as they are.
func Encode(rows [][]string) []byte { return encode(byteOrderMark, ',', rows) }

// Clipboard returns rows as the text that a spreadsheet pastes as cells.
func Clipboard(rows [][]string) string { return string(encode("", '\t', rows)) }

func encode(prefix string, separator rune, rows [][]string) []byte {
	out := bytes.NewBufferString(prefix)
	w := csv.NewWriter(out)
	w.Comma = separator
	var guarded []string
	for _, row := range rows {
		guarded = guarded[:0]
		for _, cell := range row {
			if needsGuard(cell) {
				cell = "'" + cell
			}
			guarded = append(guarded, cell)
		}
		_ = w.Write(guarded) // A buffer takes every write.
	}
	w.Flush()
	return out.Bytes()
}

var (
	// Apostrophes count as part of the lead-in, so that a text which starts
	// with one of its own is told apart from a guarded one.
	formula      = regexp.MustCompile(`^['\s]*[-=+@]`)
	signedNumber = regexp.MustCompile(`^[-+]\d+(\.\d+)?%?$`)
)

func needsGuard(cell string) bool {
	return formula.MatchString(cell) && !signedNumber.MatchString(cell)
}

func unguard(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && needsGuard(rest) {
		return rest
	}
	return cell
}
