package cli

import (
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/width"

	"playbench/runtime/disk"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// CheckTableFile refuses, before a long run, a --to that could not be written after it.
func CheckTableFile(path string, kind disk.Kind) error {
	if path == "" {
		return nil
	}
	if !strings.EqualFold(filepath.Ext(path), ".csv") {
		return oneOf("--to", path, []string{".csv"})
	}
	return kind.Check(path)
}

// WriteTableFile writes rows as CSV, unless the path is empty.
func WriteTableFile(path string, kind disk.Kind, rows [][]string) error {
	if path == "" {
		return nil
	}
	return kind.Write(path, sheet.Encode(rows))
}

// PrintColumns prints rows under headings.
func (e *Env) PrintColumns(headings []locale.ID, rows [][]string) error {
	top := make([]string, len(headings))
	for i, heading := range headings {
		top[i] = e.Tr.T(heading)
	}
	return e.PrintRows(append([][]string{top}, rows...))
}

// PrintRows writes a table to standard output. It does not use text/tabwriter,
// which takes Hangul to be one column wide.
func (e *Env) PrintRows(rows [][]string) error {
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
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-terminalWidth(cell)+2))
		}
		table.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	_, err := io.WriteString(e.Out, table.String())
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
