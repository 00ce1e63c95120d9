package sprites

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"
	"slices"
	"strings"
)

// palette gives the colour of each letter of a grid.
type palette map[byte]color.NRGBA

// outlineLetter is the colour of derived outlines.
const outlineLetter = 'k'

// lines yields the number and the words of each line that is neither blank
// nor a comment.
func lines(text string) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		for i, line := range strings.Split(text, "\n") {
			words := strings.Fields(line)
			if len(words) > 0 && words[0] != "#" && !yield(i+1, words) {
				return
			}
		}
	}
}

func parsePalette(text string) (palette, error) {
	colours := palette{}
	for number, words := range lines(text) {
		for pair := range slices.Chunk(words, 2) {
			rgba, err := hex.DecodeString(pair[len(pair)-1])
			if err != nil || len(pair[0]) != 1 || len(rgba) != 4 {
				return nil, fmt.Errorf("line %d: got %q, want a letter and RRGGBBAA", number, pair)
			}
			colours[pair[0][0]] = color.NRGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]}
		}
	}
	return colours, nil
}

// drawing is a sprite as its file spells it.
type drawing struct {
	line    int
	name    string
	options []string
	// rows holds, for each row of pixels, that row of every frame.
	rows [][]string
}

func (p palette) parseSheet(text string) ([]*Sprite, error) {
	var drawings []*drawing
	for number, words := range lines(text) {
		switch {
		case words[0] == "=" && len(words) > 1:
			drawings = append(drawings, &drawing{line: number, name: words[1], options: words[2:]})
		case len(drawings) == 0:
			return nil, fmt.Errorf("line %d: want \"= NAME\" before the first grid", number)
		default:
			last := drawings[len(drawings)-1]
			last.rows = append(last.rows, words)
		}
	}
	sheet := make([]*Sprite, len(drawings))
	for i, d := range drawings {
		if i > 0 && d.rows == nil {
			d.rows = drawings[i-1].rows
		}
		frames, err := p.frames(d)
		if err != nil {
			return nil, fmt.Errorf("%s at line %d: %w", d.name, d.line, err)
		}
		sheet[i] = &Sprite{Name: d.name, Frames: frames}
	}
	return sheet, nil
}

func (p palette) frames(d *drawing) ([]*image.NRGBA, error) {
	frames, err := p.paint(d.rows)
	if err != nil {
		return nil, err
	}
	for _, option := range d.options {
		if option == "outline" {
			continue
		}
		animate := motions[option]
		if animate == nil {
			return nil, fmt.Errorf("no option is named %q", option)
		}
		frames = animate(frames[0])
	}
	// The outline comes last, so that it follows what has moved.
	if slices.Contains(d.options, "outline") {
		for i, frame := range frames {
			frames[i] = outlined(frame, p[outlineLetter])
		}
	}
	return frames, nil
}

func (p palette) paint(rows [][]string) ([]*image.NRGBA, error) {
	if len(rows) == 0 {
		return nil, errors.New("no grid")
	}
	width := len(rows[0][0])
	frames := make([]*image.NRGBA, len(rows[0]))
	for i := range frames {
		frames[i] = image.NewNRGBA(image.Rect(0, 0, width, len(rows)))
	}
	for y, row := range rows {
		if len(row) != len(frames) {
			return nil, fmt.Errorf("row %d: got %d frames, want %d", y+1, len(row), len(frames))
		}
		for i, letters := range row {
			if len(letters) != width {
				return nil, fmt.Errorf("row %d: got %d pixels, want %d", y+1, len(letters), width)
			}
			for x, letter := range []byte(letters) {
				colour, ok := p[letter]
				if !ok {
					return nil, fmt.Errorf("row %d: %q is not in the palette", y+1, letter)
				}
				frames[i].SetNRGBA(x, y, colour)
			}
		}
	}
	return frames, nil
}
