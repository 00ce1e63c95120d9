package gradebook

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"playbench/runtime/arena/classlist"
	"playbench/runtime/arena/contest"
)

// LateRule takes a share of a mark for each day, or part of one, after the deadline. The zero value takes nothing.
type LateRule struct {
	// PerDay is in percent of the mark, and so is Floor, which is left however late the work is.
	PerDay float64 `json:"perDay"`
	Floor  float64 `json:"floor"`
}

// Deduction is in percent.
func (r LateRule) Deduction(days int) float64 { return min(r.PerDay*float64(days), 100-r.Floor) }

// Sheet is a class as a table of students by tasks. It is not changed once it is made.
type Sheet struct {
	Columns []Column
	Rows    []Row
	// Files has every hand-in, the doubtful ones first.
	Files []File
}

// Column is a task, with the terms by which it was graded.
type Column struct {
	Task
	// Begun is set once anybody has a mark for it. Until then it is no part of the totals.
	Begun bool
	// Stale is set if the task has changed since.
	Stale bool
}

// Row is one student.
type Row struct {
	Student classlist.Student
	Cells   []Cell
	// Total is the weighted mean of the tasks, out of 100.
	Total   float64
	Comment string
}

// Cell is one student's task.
type Cell struct {
	// Answers is all that they handed in for it, the latest first, and Answer is the one that counts. It is nil if there is none.
	Answers []Answer
	*Answer
	Note Note
	// DaysLate counts each day that has begun. Deduction is what that cost, in percent.
	DaysLate  int
	Deduction float64
	Marks     float64
}

// Answer is some work, with the file that it came in.
type Answer struct {
	*Work
	HandIn *HandIn
}

// HasRobot is false if nothing was handed in that could be read.
func (c Cell) HasRobot() bool { return c.Answer != nil && c.Mark.Robot != nil }

// Status is [contest.Missing] if nothing was handed in.
func (c Cell) Status() contest.Status {
	if c.Answer == nil {
		return contest.Missing
	}
	return c.Mark.Status
}

// File is a hand-in, and whose it is.
type File struct {
	*HandIn
	// Row is negative if it is nobody's: either Doubtful, or left out by the teacher.
	Row      int
	Doubtful bool
}

// Sheet works out every mark and total. The marks of a task that the course no longer has come last, and weigh nothing.
func (c *Class) Sheet(course Course) *Sheet {
	s := &Sheet{Columns: c.columns(course)}
	students, owners := c.students()
	for _, student := range students {
		comment := c.Notes[IDOf(student)][WholeCourse].Comment
		s.Rows = append(s.Rows, Row{Student: student, Cells: make([]Cell, len(s.Columns)), Comment: comment})
	}
	var matched []File
	for i, owner := range owners {
		file := File{HandIn: &c.Grading.HandIns[i], Row: owner, Doubtful: owner == doubtful}
		if file.Doubtful {
			s.Files = append(s.Files, file)
		} else {
			matched = append(matched, file)
		}
		s.addAnswers(file)
	}
	s.Files = append(s.Files, matched...)
	for _, row := range s.Rows {
		for i := range row.Cells {
			cell, column := &row.Cells[i], &s.Columns[i]
			cell.Note = c.Notes[IDOf(row.Student)][column.ID]
			cell.settle(column.Deadline, c.Late)
			column.Begun = column.Begun || cell.Answer != nil || cell.Note.Override != nil
		}
	}
	for i := range s.Rows {
		s.Rows[i].Total = s.total(s.Rows[i])
	}
	return s
}

func (c *Class) columns(course Course) (columns []Column) {
	rest := maps.Clone(c.Grading.Terms)
	for _, task := range course {
		column := Column{Task: task}
		if graded, ok := rest[task.ID]; ok {
			column.Terms, column.Stale = graded, task.Problem != nil || !graded.same(task.Terms)
		}
		delete(rest, task.ID)
		columns = append(columns, column)
	}
	for _, id := range slices.Sorted(maps.Keys(rest)) {
		columns = append(columns, Column{Task: Task{ID: id, Name: string(id), Terms: rest[id]}})
	}
	return columns
}

func (s *Sheet) addAnswers(file File) {
	for i, work := range file.Work {
		if column := slices.IndexFunc(s.Columns, func(c Column) bool { return c.ID == work.Task }); column >= 0 && file.Row >= 0 {
			cell := &s.Rows[file.Row].Cells[column]
			cell.Answers = append(cell.Answers, Answer{&file.Work[i], file.HandIn})
		}
	}
}

// settle chooses the answer that counts, and works out its mark.
func (c *Cell) settle(deadline time.Time, rule LateRule) {
	if len(c.Answers) > 0 {
		slices.SortStableFunc(c.Answers, latestFirst)
		c.Answer = &c.Answers[max(0, slices.IndexFunc(c.Answers, func(a Answer) bool { return a.HandIn.ID() == c.Note.Pick }))]
		c.DaysLate = c.daysLate(deadline)
		if !c.Note.Excused && c.Note.Override == nil {
			c.Deduction = rule.Deduction(c.DaysLate)
		}
		c.Marks = hundredths(c.Mark.Marks * (100 - c.Deduction) / 100)
	}
	if c.Note.Override != nil {
		c.Marks = *c.Note.Override
	}
}

// latestFirst puts any robot before what is none. Unpacking can give files one time, and then the longer name is the later.
func latestFirst(a, b Answer) int {
	switch {
	case a.Mark.Robot != nil && b.Mark.Robot == nil:
		return -1
	case a.Mark.Robot == nil && b.Mark.Robot != nil:
		return 1
	}
	first, second := a.HandIn.Origin, b.HandIn.Origin
	return cmp.Or(
		second.When.Truncate(time.Second).Compare(first.When.Truncate(time.Second)),
		cmp.Compare(len(second.Name), len(first.Name)), cmp.Compare(second.Name, first.Name))
}

// daysLate goes by the first time that this code came, since every later hand-in for a course has it again.
func (c *Cell) daysLate(deadline time.Time) int {
	if !c.HasRobot() {
		return 0
	}
	least := math.MaxInt
	for _, answer := range c.Answers {
		days := 0
		switch said := answer.HandIn.Origin.Late; {
		case answer.Source() != c.Source():
			continue
		case said != nil && *said:
			days = 1
		case said == nil && !deadline.IsZero() && !answer.Since.Before(deadline):
			days = 1 + int(answer.Since.Sub(deadline)/(24*time.Hour))
		}
		least = min(least, days)
	}
	return least
}

func (s *Sheet) total(row Row) float64 {
	earned, weights := 0.0, 0.0
	for i, column := range s.Columns {
		if column.Begun {
			earned += column.Weight * row.Cells[i].Marks / column.Terms.FullMarks()
			weights += column.Weight
		}
	}
	if weights == 0 {
		return 0
	}
	return hundredths(100 * earned / weights)
}

// Mean is that of the totals, with one for each student.
func (s *Sheet) Mean() float64 {
	sum := 0.0
	for _, row := range s.Rows {
		sum += row.Total
	}
	return hundredths(sum / float64(max(1, len(s.Rows))))
}

// Doubtful is the files that the teacher has yet to match.
func (s *Sheet) Doubtful() []File {
	return slices.DeleteFunc(slices.Clone(s.Files), func(f File) bool { return !f.Doubtful })
}

func hundredths(marks float64) float64 { return math.Round(marks*100) / 100 }

// Figure writes a mark with no more decimals than it has.
func Figure(marks float64) string { return strconv.FormatFloat(marks, 'f', -1, 64) }
