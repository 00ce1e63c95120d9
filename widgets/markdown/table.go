package markdown

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"playbench/widgets/paint"
)

// cellPadding is the room above and below a cell's words.
const cellPadding = 5

func faceOfRow(row int) face { return face{size: textSize - 1, bold: row == 0} }

// table adds a table, and returns its height. A row of headings that are all empty is left out.
func (l *layout) table(rows [][]Spans, in paint.Box) (height float32) {
	widths := columnWidths(rows, in.W)
	rule := func() { l.fill(paint.Rect(in.X, in.Y+height, in.W, 1), theme.Color(theme.ColorNameSeparator), 0) }
	rule()
	for i, row := range rows {
		switch {
		case i > 0:
			height += l.row(row, faceOfRow(i), widths, in.X, in.Y+height)
		case slices.ContainsFunc(row, func(cell Spans) bool { return len(cell) > 0 }):
			back := l.fill(paint.Rect(in.X, in.Y+1, in.W, 0), theme.Color(theme.ColorNameInputBackground), 0)
			height += l.row(row, faceOfRow(i), widths, in.X, in.Y)
			back.Resize(fyne.NewSize(in.W, height-1))
		}
		rule()
	}
	return height
}

func (l *layout) row(cells []Spans, f face, widths []float32, x, y float32) (height float32) {
	for i, cell := range cells {
		height = max(height, l.text(cell, f, paint.Rect(x+boxPadding, y+cellPadding, widths[i]-2*boxPadding, 0)))
		x += widths[i]
	}
	return height + 2*cellPadding
}

// columnWidths gives each column room for its longest word. The rest is shared evenly, but no column gets more than it can fill.
func columnWidths(rows [][]Spans, width float32) []float32 {
	const slack = 2*boxPadding + 1 // Rounding must not wrap a cell that just fits.
	least, most := make([]float32, len(rows[0])), make([]float32, len(rows[0]))
	for i, row := range rows {
		for column, cell := range row {
			word, whole := faceOfRow(i).widths(cell)
			least[column], most[column] = max(least[column], word+slack), max(most[column], whole+slack)
		}
	}
	widths := slices.Clone(most)
	if sum(most) <= width {
		for i := range widths {
			widths[i] *= width / sum(most)
		}
		return widths
	}
	if sum(least) > width { // The longest words will be broken.
		for i := range least {
			least[i] = min(least[i], width/float32(len(least)))
		}
	}
	copy(widths, least)
	for limit := float32(0); sum(widths) < width; limit += 2 {
		for i := range widths {
			// A column of long texts grows sooner, or it would make every row tall.
			widths[i] = max(least[i], min(most[i], limit*(1+most[i]/width)/2))
		}
	}
	widths[slices.Index(widths, slices.Max(widths))] -= sum(widths) - width
	return widths
}

func sum(widths []float32) (total float32) {
	for _, width := range widths {
		total += width
	}
	return total
}
