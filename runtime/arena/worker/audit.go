package worker

import (
	"context"
	"errors"
	"slices"

	"playbench/runtime/arena/script"
	"playbench/runtime/content"
	"playbench/runtime/locale"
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
		source := content.Root.Join("robots", string(robot.ID), "source")
		if !known {
			var err error
			mistake, err = w.Check(ctx, string(robot.Source))
			if err != nil {
				// The computer may only have been busy, so the next check tries again.
				message, _ := errors.AsType[locale.Message](err)
				problems = append(problems, content.Problem{Severity: content.Warning, Path: source, Message: message})
				continue
			}
		}
		seen[robot.Source] = mistake
		if mistake != nil {
			line := source.Index(mistake.Line)
			problems = append(problems, content.Problem{Severity: content.Error, Path: line, Message: mistake.Message})
		}
	}
	a.seen = seen
	return slices.Concat(problems, project.Check())
}
