package workbook

import (
	"bytes"
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// textFormat is the built-in number format "Text", under which a cell stays text when it is edited.
const textFormat = 49

// Encode returns a workbook with one sheet, whose first row is its header.
// Numbers are stored as numbers, and all else is text, even =1+1.
func Encode(name string, rows [][]string, isNumber func(column int) bool) ([]byte, error) {
	file := excelize.NewFile()
	defer file.Close() //nolint:errcheck // It only removes temporary files.
	text, textErr := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	heading, headingErr := file.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	if err := errors.Join(textErr, headingErr, file.SetSheetName(file.GetSheetName(0), name)); err != nil {
		return nil, err
	}
	out, err := file.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	const width = 16 // Room for the headings, which stay in view.
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	err = errors.Join(out.SetColWidth(1, len(rows[0]), width), out.SetPanes(frozen))
	for line, row := range rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			number, err := strconv.ParseFloat(cell, 64)
			switch {
			case line == 0:
				cells[i] = excelize.Cell{StyleID: heading, Value: cell}
			case isNumber(i) && err == nil:
				cells[i] = number
			case cell != "":
				cells[i] = excelize.Cell{StyleID: text, Value: cell}
			}
		}
		err = errors.Join(err, out.SetRow("A"+strconv.Itoa(line+1), cells))
	}
	var data bytes.Buffer
	err = errors.Join(err, out.Flush(), file.Write(&data))
	return data.Bytes(), err
}
