package textmap

import "image"

// Text writes the map with a space between cells.
func (m Map) Text() []byte { return m.write(nil, ' ', "\n") }

// CSV writes the map as a table, with the byte-order mark that Excel needs.
func (m Map) CSV() []byte { return m.write([]byte("\ufeff"), ',', "\r\n") }

// MarksStart reports whether writing puts @ in place of the start's own cell.
// A start at the top left needs no mark.
func (m Map) MarksStart() bool { return m.Start != image.Point{} }

func (m Map) write(out []byte, separator byte, lineEnd string) []byte {
	size := m.Cells.Size()
	for y := range size.Y {
		for x := range size.X {
			if x > 0 {
				out = append(out, separator)
			}
			if p := image.Pt(x, y); p == m.Start && m.MarksStart() {
				out = append(out, startLetter)
			} else {
				out = append(out, m.Cells.At(p).Letter())
			}
		}
		out = append(out, lineEnd...)
	}
	return out
}
