package contest

import (
	"strconv"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// Points writes a score or a mark with two decimals.
func Points(points float64) string { return strconv.FormatFloat(points, 'f', 2, 64) }

// MarkRows is the marks as a table for a spreadsheet. The headings and the
// statuses are the same in every language, because scripts read them.
func MarkRows(marks []Mark, tr *locale.Translator) [][]string {
	rows := [][]string{{
		"name", "marks", "total", "bestOpponent", "roundsWon", "status", "reason", "file", "marksLow", "marksHigh", "rounds",
	}}
	for _, m := range marks {
		var low, high, rounds string
		if m.Interval != nil {
			low, high, rounds = Points(m.Interval.Low), Points(m.Interval.High), strconv.Itoa(m.Rounds)
		}
		rows = append(rows, []string{
			m.Submission.Name, Points(m.Marks), Points(m.Own.Score.Total()), Points(m.Rival.Score.Total()),
			strconv.Itoa(m.Own.Score.RoundsWon), string(m.Status), m.Explain(tr), m.Submission.File, low, high, rounds,
		})
	}
	return rows
}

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
