package cli

import (
	"playbench/runtime/content"
	"playbench/runtime/disk"
)

// Open reads a project for a command that gives a result from it. It refuses one with a
// misspelt field, since the result would not be the one asked for, and warns of other unknown fields.
func (e *Env) Open(file string) (*content.Project, []content.Problem, error) {
	p, _, err := disk.ReadProject(file)
	if err != nil {
		return nil, nil, err
	}
	problems := p.Check()
	var refusal error
	for _, problem := range problems {
		switch {
		case problem.Message.ID == content.MisspeltField && refusal == nil:
			refusal = ProblemLine(file, problem)
		case problem.IsUnknownField():
			e.Warn(ProblemLine(file, problem))
		}
	}
	return p, problems, refusal
}

// OpenToPlay is [Env.Open] that also warns of the project's errors, and holds its numbers within range.
func (e *Env) OpenToPlay(file string) (*content.Project, error) {
	p, problems, err := e.Open(file)
	if err != nil {
		return nil, err
	}
	for _, problem := range problems[:content.CountErrors(problems)] {
		if !problem.IsUnknownField() {
			e.Warn(ProblemLine(file, problem))
		}
	}
	return p.Capped(content.Root), nil
}

// warnOfUnknownFields is for a command that only edits a project, and keeps such fields as they are.
func (e *Env) warnOfUnknownFields(file string, p *content.Project) {
	for _, problem := range p.Check() {
		if problem.IsUnknownField() {
			e.Warn(ProblemLine(file, problem))
		}
	}
}
