package workbook

import (
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// textFormat is the built-in number format "Text", under which a cell stays text when it is edited.
const textFormat = 49

// Encode returns a workbook with one sheet, whose first row is its header.
// The columns that are numeric hold numbers, and all else is text, even =1+1.
func Encode(name string, rows [][]string, numeric func(column int) bool) ([]byte, error) {
	file := excelize.NewFile()
	defer file.Close() //nolint:errcheck // It only removes temporary files.
	text, textErr := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	heading, headingErr := file.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	if err := errors.Join(textErr, headingErr, file.SetSheetName(file.GetSheetName(0), name)); err != nil {
		return nil, err
	}
	out, err := startSheet(file, name, len(rows[0]))
	if err != nil {
		return nil, err
	}
	for line, row := range rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			number, err := strconv.ParseFloat(cell, 64)
			switch {
			case line == 0:
				cells[i] = excelize.Cell{StyleID: heading, Value: cell}
			case numeric(i) && err == nil:
				cells[i] = number
			case cell != "":
				cells[i] = excelize.Cell{StyleID: text, Value: cell}
			}
		}
		if err := out.SetRow("A"+strconv.Itoa(line+1), cells); err != nil {
			return nil, err
		}
	}
	if err := out.Flush(); err != nil {
		return nil, err
	}
	data, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// startSheet leaves room for headings, and keeps them in view.
func startSheet(file *excelize.File, name string, columns int) (*excelize.StreamWriter, error) {
	const width = 16
	out, err := file.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	return out, errors.Join(out.SetColWidth(1, columns, width), out.SetPanes(frozen))
}
