package gradebook

import (
	"cmp"
	"slices"

	"playbench/runtime/arena"
	"playbench/runtime/arena/similar"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// Likeness is two robots for one task that share much of their code. It changes no mark.
type Likeness struct {
	Column   int
	Programs [2]similar.Program
	Share    float64
	Passages [][2]similar.Lines
}

// Likenesses compares all that was handed in, and lists two authors once for a task. The most alike come first.
func (s *Sheet) Likenesses(language locale.Language) (found []Likeness) {
	for c, column := range s.Columns {
		var programs []similar.Program
		for _, row := range s.Rows {
			programs = append(programs, row.Cells[c].versions(row.Student.String())...)
		}
		for _, file := range s.Doubtful() {
			for _, work := range file.Work {
				if work.Task == column.ID {
					programs = append(programs,
						similar.Program{Name: file.Origin.Name, Author: string(file.ID()), Source: work.Source()})
				}
			}
		}
		programs, pairs := column.Compare(programs, language)
		listed := map[[2]string]bool{}
		for _, pair := range pairs {
			both := [2]similar.Program{programs[pair.Programs[0]], programs[pair.Programs[1]]}
			if authors := [2]string{both[0].Author, cmp.Or(both[1].Author, both[1].Name)}; !listed[authors] {
				listed[authors] = true
				found = append(found, Likeness{Column: c, Programs: both, Share: pair.Share, Passages: pair.Passages})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Likeness) int { return cmp.Compare(b.Share, a.Share) })
	return found
}

// versions is the code that counts, and then the student's other code, named with its file: a copy may be of an earlier one.
func (c Cell) versions(student string) []similar.Program {
	if !c.HasRobot() {
		return nil
	}
	programs := []similar.Program{{Name: student, Author: student, Source: c.Source()}}
	for _, answer := range c.Answers {
		known := slices.ContainsFunc(programs, func(p similar.Program) bool { return p.Source == answer.Source() })
		if !known {
			name := student + " (" + answer.HandIn.Origin.Name + ")"
			programs = append(programs, similar.Program{Name: name, Author: student, Source: answer.Source()})
		}
	}
	return programs
}

// Compare finds which answers resemble each other, or an opponent or a sample. It returns those after the answers.
func (t Task) Compare(answers []similar.Program, language locale.Language) ([]similar.Program, []similar.Pair) {
	stock, given := slices.Clone(t.Terms.opponents()), []string{t.Starter, string(content.RobotTemplate)}
	switch {
	case t.solution == nil:
	case t.Terms.Goals != nil:
		given = append(given, t.solution.Source) // The task's text and hints lead every honest student to it.
	default:
		stock = append(stock, *t.solution)
	}
	for _, sample := range append(new(content.Project).SampleRobots(), content.Champion()) {
		stock = append(stock, arena.EntrantOf(sample, language))
	}
	programs := slices.Clone(answers)
	for i, robot := range stock {
		if !slices.ContainsFunc(stock[:i], func(other arena.Entrant) bool { return other.Source == robot.Source }) {
			programs = append(programs, similar.Program{Name: robot.Name, Source: robot.Source})
		}
	}
	return programs, similar.Find(programs, given)
}
