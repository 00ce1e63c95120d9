package arenaview

import (
	"fmt"
	"slices"
	"strconv"

	"playbench/runtime/arena/contest"
	"playbench/runtime/player/internal/draw"
)

const (
	// mostRows is how many names of [nameSize] fit above each other.
	mostRows = 8
	// mostColumns is those of a bracket that begins with so many.
	mostColumns = 3
)

// drawTable draws the top of a league. The robots that play next take its last rows if they are further down.
func (f *final) drawTable(c *draw.Canvas, room draw.Rect) {
	playsNext := func(s contest.Standing) bool {
		return !f.over() && slices.Contains(f.record.Fixtures[f.shown].Entrants[:], s.Entrant)
	}
	table := slices.Clone(f.table)
	for i := len(table) - 1; len(table) > mostRows; i-- {
		if !playsNext(table[i]) {
			table = slices.Delete(table, i, i+1)
		}
	}
	headings := []string{
		c.Tr.T("arena.column.wins"), c.Tr.T("arena.column.ties"), c.Tr.T("arena.column.losses"), c.Tr.T("arena.column.total"),
	}
	drawFigures(c, draw.R(room.X, room.Y, room.W, 24), headings, draw.TextStyle{Size: draw.Small, Color: draw.Muted})
	rows := draw.R(room.X, room.Y+24, room.W, room.H-24).Grid(mostRows, 1, 3)
	for i, s := range table {
		row, style := rows[i], draw.TextStyle{Size: nameSize, Bold: true}
		c.Fill(row, draw.Slate)
		if playsNext(s) {
			c.Outline(row, 2, draw.Gold)
		}
		c.Label(strconv.Itoa(s.Rank), draw.R(row.X, row.Y, 50, row.H), draw.Headline(draw.Gold))
		drawName(c, f.name(s.Entrant), draw.R(row.X+56, row.Y, 260, row.H), style)
		total := fmt.Sprintf("%.0f", s.Score.Total())
		drawFigures(c, row, []string{strconv.Itoa(s.Wins), strconv.Itoa(s.Ties), strconv.Itoa(s.Losses), total}, style)
	}
}

func drawFigures(c *draw.Canvas, row draw.Rect, figures []string, style draw.TextStyle) {
	style.Align = draw.Right
	x := row.X + 318
	for i, width := range []float64{58, 58, 58, 114} {
		c.Label(figures[i], draw.R(x, row.Y, width, row.H), style)
		x += width
	}
}

// drawBracket draws the part of a knockout's bracket that the next match is in.
func (f *final) drawBracket(c *draw.Canvas, room draw.Rect) {
	const gap, boxHeight = 22, 35
	next := f.record.Fixtures[min(f.shown, len(f.record.Fixtures)-1)]
	first := max(0, min(next.Stage, f.record.Stages()-mostColumns))
	rows := min(mostRows, len(f.bracket[first]))
	part := max(0, slices.Index(f.bracket[first], next.Entrants[0])) / rows
	width := (room.W - gap*(mostColumns-1)) / mostColumns
	for column := range min(mostColumns, len(f.bracket)-first) {
		stage, count := first+column, rows>>column
		pitch := room.H / float64(count)
		for row := range count {
			place := part*count + row
			box := draw.Around(draw.Pt(room.X+width/2+float64(column)*(width+gap), room.Y+pitch*(float64(row)+0.5)), width,
				boxHeight)
			if column+1 < mostColumns && count > 1 {
				drawBranch(c, box, gap, pitch*(0.5-float64(row%2)))
			}
			f.drawPlace(c, box, stage, place)
		}
	}
}

// drawBranch joins a place to the one that its winner takes, which is further down by some height.
func drawBranch(c *draw.Canvas, from draw.Rect, gap, down float64) {
	start := draw.Pt(from.X+from.W, from.Middle().Y)
	c.Line(start, start.Add(gap/2, 0), 2, draw.Edge)
	c.Line(start.Add(gap/2, 0), start.Add(gap/2, down), 2, draw.Edge)
	c.Line(start.Add(gap/2, down), start.Add(gap, down), 2, draw.Edge)
}

func (f *final) drawPlace(c *draw.Canvas, box draw.Rect, stage, place int) {
	entrant, style := f.bracket[stage][place], draw.TextStyle{Size: nameSize, Align: draw.Center, Bold: true}
	c.Fill(box, draw.Slate)
	if entrant == contest.Bye {
		c.Label(c.Tr.T("final.bye"), box, draw.TextStyle{Color: draw.Muted, Align: draw.Center})
	}
	if entrant < 0 {
		return
	}
	winner := entrant
	if stage+1 < len(f.bracket) {
		winner = f.bracket[stage+1][place/2]
	}
	switch {
	case winner != entrant && winner != contest.Undecided:
		style.Color, style.Bold = draw.Muted.Fade(0.6), false
	case f.over() && winner == f.record.Standings[0].Entrant:
		style.Color = draw.Gold
	case winner == contest.Undecided && !f.over() && slices.Contains(f.record.Fixtures[f.shown].Entrants[:], entrant):
		c.Outline(box, 2, draw.Gold)
	}
	drawName(c, f.name(entrant), draw.R(box.X+4, box.Y, box.W-8, box.H), style)
}
