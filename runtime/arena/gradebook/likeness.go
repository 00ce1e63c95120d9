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

// Likenesses compares the work that counts, and any whose owner is in doubt. The most alike come first.
func (s *Sheet) Likenesses(language locale.Language) (found []Likeness) {
	for c, column := range s.Columns {
		var programs []similar.Program
		for _, row := range s.Rows {
			if cell, name := row.Cells[c], row.Student.String(); cell.HasRobot() {
				programs = append(programs, similar.Program{Name: name, Author: name, Source: cell.Source()})
			}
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
		for _, pair := range pairs {
			both := [2]similar.Program{programs[pair.Programs[0]], programs[pair.Programs[1]]}
			found = append(found, Likeness{Column: c, Programs: both, Share: pair.Share, Passages: pair.Passages})
		}
	}
	slices.SortStableFunc(found, func(a, b Likeness) int { return cmp.Compare(b.Share, a.Share) })
	return found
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
