package cli

import (
	"io"
	"strings"

	"golang.org/x/text/width"
)

// printRows writes a table to standard output. It does not use text/tabwriter,
// which takes Hangul to be one column wide.
func (e *env) printRows(rows [][]string) error {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], terminalWidth(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			table.WriteString(cell)
			if i < len(row)-1 {
				table.WriteString(strings.Repeat(" ", widths[i]-terminalWidth(cell)+2))
			}
		}
		table.WriteByte('\n')
	}
	_, err := io.WriteString(e.out, table.String())
	return err
}

func terminalWidth(text string) (columns int) {
	for _, r := range text {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}
