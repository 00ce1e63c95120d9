package content

import "playbench/runtime/locale"

// VariableStep changes a variable.
type VariableStep struct {
	Variable ID[Variable]   `json:"variable"`
	Change   VariableChange `json:"change"`
	Amount   int            `json:"amount" field:"default=1"`
	Extra
}

// VariableChange is what a [VariableStep] does with its amount.
type VariableChange string

// The changes. DrawValue sets the variable to any number from 1 to the amount.
const (
	AddValue      VariableChange = "add"
	SubtractValue VariableChange = "subtract"
	SetValue      VariableChange = "set"
	DrawValue     VariableChange = "draw"
)

// Options lists the changes.
func (VariableChange) Options() []VariableChange {
	return []VariableChange{AddValue, SubtractValue, SetValue, DrawValue}
}

func (s *VariableStep) perform(g StepRunner) {
	value := max(0, s.Amount)
	switch s.Change {
	case AddValue:
		value += g.Variable(s.Variable)
	case SubtractValue:
		value = g.Variable(s.Variable) - value
	case DrawValue:
		value = 1 + g.Draw(max(1, value))
	case SetValue:
	}
	g.SetVariable(s.Variable, value)
}

func (s *VariableStep) summary() StepSummary {
	var does StepSummary
	if s.Change != AddValue {
		does.lowers = s.Variable
	}
	if s.Change != SubtractValue {
		does.gives, does.amount = variableKey(s.Variable), s.Amount
	}
	return does
}

func (s *VariableStep) line(w stepWords) StepLine {
	return w.line("report", locale.ID("story.step.variable."+s.Change))
}
