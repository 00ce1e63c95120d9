package eventpane

import (
	"slices"

	"playbench/editor/internal/form"
	"playbench/runtime/content"
)

// role is what a row of the outline stands for.
type role int

const (
	// headRow is the event itself.
	headRow role = iota
	stepRow
	answerRow
	// branchRow is a heading such as "Otherwise".
	branchRow
	// addRow is the place after the last step, or in a branch that has none.
	addRow
)

// row is a line of the outline.
type row struct {
	role  role
	depth int
	// path is the row's own, and node is what is there. An addRow has the path of a step to come, and no node.
	path content.Path
	node *content.Node
	// list and position are where a step that is added at this row goes.
	list     content.Path
	position int
}

// outline lists an event's rows from top to bottom.
func outline(p *content.Project, event content.Path) []row {
	head, ok := p.At(event)
	if !ok {
		return nil
	}
	steps := head.Child("steps")
	rows := appendSteps([]row{{role: headRow, path: event, node: head, list: steps.Path(), position: steps.Len()}}, steps, 0)
	if steps.Len() > 0 {
		rows = append(rows, placeAfter(steps, 0))
	}
	return rows
}

func placeAfter(steps *content.Node, depth int) row {
	list := steps.Path()
	return row{role: addRow, depth: depth, path: list.Index(steps.Len()), list: list, position: steps.Len()}
}

func appendSteps(rows []row, steps *content.Node, depth int) []row {
	if steps.Len() == 0 {
		return append(rows, placeAfter(steps, depth))
	}
	list := steps.Path()
	for step := range steps.Children() {
		i := step.Position()
		rows = append(rows, row{role: stepRow, depth: depth, path: list.Index(i), node: step, list: list, position: i + 1})
		rows = appendBranches(rows, step, depth)
	}
	return rows
}

// appendBranches gives each list of steps in a step a heading, but for "then", whose heading is the test itself.
func appendBranches(rows []row, step *content.Node, depth int) []row {
	branch := func(role role, heading, steps *content.Node, depth int) {
		rows = append(rows, row{role: role, depth: depth, path: heading.Path(), node: heading, list: steps.Path()})
		rows = appendSteps(rows, steps, depth+1)
	}
	for _, field := range fieldsOf(step) {
		switch element := field.Type.Element; {
		case element == content.TypeOf[content.Answer]():
			for answer := range field.Children() {
				branch(answerRow, answer, answer.Child("steps"), depth+1)
			}
		case field.Key() == "then":
			rows = appendSteps(rows, field, depth+1)
		case field.Key() == "else":
			branch(branchRow, field, field, depth)
		case element == step.Type:
			branch(branchRow, field, field, depth+1)
		}
	}
	return rows
}

func fieldsOf(step *content.Node) []*content.Node {
	if body := form.KindOf(step); body != nil {
		return slices.Collect(body.Children())
	}
	return nil
}

// rowOf returns the innermost row that holds a path, or else the first.
func rowOf(rows []row, path content.Path) (found int) {
	for i, r := range rows {
		if r.path.Contains(path) && len(r.path) > len(rows[found].path) {
			found = i
		}
	}
	return found
}

// edited returns the struct whose form the row shows, or nil.
func (r row) edited() *content.Node {
	switch r.role {
	case stepRow:
		return form.KindOf(r.node)
	case headRow, answerRow:
		return r.node
	case branchRow, addRow:
	}
	return nil
}

// summary is zero unless the row is a step.
func (r row) summary() content.StepSummary {
	if r.role != stepRow {
		return content.StepSummary{}
	}
	step, _ := content.As[content.Step](r.node)
	return step.Summary()
}

func (r row) patrols() bool {
	event, _ := content.As[content.Event](r.node)
	return event.Walks() && event.Movement == content.Patrols
}

// movable reports whether the row is an element of a list within the event.
func (r row) movable() bool { return r.role == stepRow || r.role == answerRow }
