package arenapane

import (
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/disk"
	"playbench/runtime/formats/sheet"
	"playbench/runtime/locale"
)

// The command line's tables are for scripts. These have the same columns, in the words of the window.

func markSheet(tr *locale.Translator, marks []contest.Mark) [][]string {
	const statusColumn, reasonColumn = 5, 6
	rows := contest.MarkRows(marks, tr)
	rows[0] = translate(tr, "arena.column.name", "arena.column.marks", "arena.column.total", "arena.column.best",
		"contest.column.rounds-won", "contest.column.status", "arena.column.reason", "contest.column.file",
		"contest.column.low", "contest.column.high", "tournament.rounds")
	for i, mark := range marks {
		rows[i+1][statusColumn], rows[i+1][reasonColumn] = tr.T(mark.Status.Label()), reasonFor(tr, mark)
	}
	return rows
}

func standingSheet(tr *locale.Translator, standings []contest.Standing, entrants []arena.Entrant) [][]string {
	rows := contest.StandingRows(standings, entrants, tr)
	rows[0] = translate(tr, "arena.column.name", "arena.column.rank", "arena.column.wins", "arena.column.ties",
		"arena.column.losses", "arena.column.total", "arena.column.reason")
	return rows
}

func translate(tr *locale.Translator, ids ...locale.ID) (row []string) {
	for _, id := range ids {
		row = append(row, tr.T(id))
	}
	return row
}

// saveCSV writes rows to a file that the author picks.
func saveCSV(env *pane.Env, name string, kind disk.Kind, rows [][]string) {
	env.PickToSave("contest.csv.title", name, ".csv", func(file string) {
		env.ReportWritten(file, kind.Write(file, sheet.Encode(rows)))
	})
}
