package arenacli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playbench/app/internal/cli"
	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/gradebook"
	"playbench/runtime/arena/similar"
	"playbench/runtime/locale"
)

type gradeJSON struct {
	FullMarks   float64    `json:"fullMarks"`
	Submissions []markJSON `json:"submissions"`
	// Unmatched is the files that are not surely of one student on the list.
	Unmatched []markJSON    `json:"unmatched,omitempty"`
	Skipped   []skippedJSON `json:"skipped"`

	listed bool
}

type markJSON struct {
	Name         string         `json:"name"`
	File         string         `json:"file"`
	Marks        float64        `json:"marks"`
	MarksLow     float64        `json:"marksLow"`
	MarksHigh    float64        `json:"marksHigh"`
	Rounds       int            `json:"rounds"`
	Total        float64        `json:"total"`
	BestOpponent float64        `json:"bestOpponent"`
	RoundsWon    int            `json:"roundsWon"`
	Status       contest.Status `json:"status"`
	Reason       string         `json:"reason,omitzero"`
	// Student is nil without a list.
	Student   *string  `json:"student,omitzero"`
	SimilarTo []string `json:"similarTo"`
	// Superseded is the student's other files, and Candidates whose an unmatched file may be.
	Superseded []string `json:"superseded,omitempty"`
	Candidates []string `json:"candidates,omitempty"`

	program similar.Program
}

type skippedJSON struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func markJSONOf(e *cli.Env, m contest.Mark, name, author string) markJSON {
	entry := markJSON{
		Name: name, File: m.Submission.File, Marks: m.Marks,
		MarksLow: m.Interval.Low, MarksHigh: m.Interval.High, Rounds: m.Rounds,
		Total: m.Own.Score.Total(), BestOpponent: m.Rival.Score.Total(), RoundsWon: m.Own.Score.RoundsWon,
		Status: m.Status, Reason: m.Explain(e.Tr), program: similar.Program{Name: name, Author: author},
	}
	if m.Robot != nil {
		entry.program.Source = m.Robot.Source
	}
	return entry
}

// addMarks makes an entry for each student of a list, or without one for each file.
func (g *gradeJSON) addMarks(e *cli.Env, graded gradedTask, list classlist.List, marks []contest.Mark) {
	task := gradebook.Task{ID: "exam", Terms: gradebook.Terms{Exam: &graded.exam}, Starter: graded.starter}
	if g.listed = len(list) > 0; g.listed {
		class := gradebook.OfExam(gradebook.Folder{Task: task.ID}, graded.exam, marks)
		class.SetList(list)
		g.addStudents(e, class.Sheet(gradebook.Course{task}))
	} else {
		for _, mark := range marks {
			g.Submissions = append(g.Submissions, markJSONOf(e, mark, mark.Submission.Name, mark.Submission.Student()))
		}
	}
	var programs []similar.Program
	for _, entry := range slices.Concat(g.Submissions, g.Unmatched) {
		programs = append(programs, entry.program)
	}
	names := similar.Names(task.Compare(programs, e.Language))
	for i := range g.Submissions {
		g.Submissions[i].SimilarTo = names[i]
	}
	for i := range g.Unmatched {
		g.Unmatched[i].SimilarTo = names[len(g.Submissions)+i]
	}
}

func (g *gradeJSON) addStudents(e *cli.Env, sheet *gradebook.Sheet) {
	for _, row := range sheet.Rows {
		cell, student := row.Cells[0], row.Student
		mark := contest.Mark{Interval: &contest.Interval{}, Status: contest.Missing, Reason: new(locale.M("gradebook.nothing"))}
		if cell.Answer != nil {
			mark = cell.Mark
		}
		entry := markJSONOf(e, mark, cmp.Or(student.Name, student.Number), student.String())
		entry.Student = &student.Number
		for _, other := range cell.Answers[min(1, len(cell.Answers)):] {
			entry.Superseded = append(entry.Superseded, other.HandIn.Origin.File)
		}
		g.Submissions = append(g.Submissions, entry)
	}
	for _, file := range sheet.Doubtful() {
		entry := markJSONOf(e, file.Work[0].Mark, file.Origin.Name, string(file.ID()))
		for _, i := range file.Guess.Students {
			entry.Candidates = append(entry.Candidates, sheet.Rows[i].Student.String())
		}
		doubt := locale.M("gradebook.file.unknown")
		if entry.Candidates != nil {
			doubt = locale.M("gradebook.file.perhaps", locale.String("Students", strings.Join(entry.Candidates, ", ")))
		}
		e.Warn(locale.M("arena.grade.unmatched", locale.String("File", entry.File), locale.Nested("Cause", doubt)))
		g.Unmatched = append(g.Unmatched, entry)
	}
}

func (g *gradeJSON) print(e *cli.Env, asJSON bool) error {
	if asJSON {
		return cli.PrintJSON(e, g)
	}
	var rows [][]string
	for _, m := range g.Submissions {
		name, reason := m.Name, m.Reason
		if g.listed {
			name = m.program.Author
		}
		if len(m.SimilarTo) > 0 {
			likeness := e.Tr.T("arena.grade.similar", locale.String("Names", strings.Join(m.SimilarTo, ", ")))
			reason = strings.TrimPrefix(reason+"; "+likeness, "; ")
		}
		interval := &contest.Interval{Low: m.MarksLow, High: m.MarksHigh}
		rows = append(rows, []string{
			name, contest.Points(m.Marks), interval.String(), contest.Points(m.Total), contest.Points(m.BestOpponent), reason,
		})
	}
	return e.PrintColumns([]locale.ID{
		"arena.column.name", "arena.column.marks", "arena.column.interval",
		"arena.column.total", "arena.column.best", "arena.column.reason",
	}, rows)
}

// table is for a spreadsheet. The headings and the statuses are the same in every language, because scripts read them.
func (g *gradeJSON) table() [][]string {
	rows := [][]string{{
		"name", "marks", "total", "bestOpponent", "roundsWon", "status", "reason", "file", "marksLow", "marksHigh", "rounds",
		"student", "similarTo",
	}}
	for _, m := range g.Submissions {
		rows = append(rows, []string{
			m.Name, contest.Points(m.Marks), contest.Points(m.Total), contest.Points(m.BestOpponent), strconv.Itoa(m.RoundsWon),
			string(m.Status), m.Reason, m.File, contest.Points(m.MarksLow), contest.Points(m.MarksHigh), strconv.Itoa(m.Rounds),
			*cmp.Or(m.Student, new("")), strings.Join(m.SimilarTo, "; "),
		})
	}
	return rows
}
