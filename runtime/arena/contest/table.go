package contest

import (
	"strconv"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// Points writes a score or a mark with two decimals.
func Points(points float64) string { return strconv.FormatFloat(points, 'f', 2, 64) }

// StandingRows is the standings as a table for a spreadsheet.
func StandingRows(standings []Standing, entrants []arena.Entrant, tr *locale.Translator) [][]string {
	rows := [][]string{{"name", "rank", "wins", "ties", "losses", "total", "reason"}}
	for _, s := range standings {
		rows = append(rows, []string{
			entrants[s.Entrant].Name, strconv.Itoa(s.Rank), strconv.Itoa(s.Wins), strconv.Itoa(s.Ties), strconv.Itoa(s.Losses),
			Points(s.Score.Total()), s.Trouble.Explain(entrants[s.Entrant].File, tr),
		})
	}
	return rows
}
