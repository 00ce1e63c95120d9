package worker

import (
	"context"
	"slices"

	"playbench/runtime/arena/script"
	"playbench/runtime/content"
)

// Auditor checks a project, and also its robots' code, which content cannot
// read. It starts a worker only for code that it has not seen in the check
// before. The zero value is ready, and it is not safe for concurrent use.
type Auditor struct {
	seen map[content.Script]*script.SyntaxError
}

// Problems is the robots' syntax errors, then the project's own problems.
func (a *Auditor) Problems(ctx context.Context, project *content.Project) []content.Problem {
	var w Worker
	defer w.Close()
	var problems []content.Problem
	seen := make(map[content.Script]*script.SyntaxError, len(project.Robots))
	for _, robot := range project.Robots {
		mistake, known := a.seen[robot.Source]
		if !known {
			mistake = w.Check(ctx, string(robot.Source))
		}
		if seen[robot.Source] = mistake; mistake != nil {
			line := content.Root.Join("robots", string(robot.ID), "source").Index(mistake.Line)
			problems = append(problems, content.Problem{Severity: content.Error, Path: line, Message: mistake.Message})
		}
	}
	a.seen = seen
	return slices.Concat(problems, project.Check())
}
