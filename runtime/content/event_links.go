package content

import (
	"image"
	"iter"
	"slices"
)

// Link is one way from a map to another, or to elsewhere on itself.
type Link struct {
	From, To *Map
	// Event, of From, teleports by its own steps or by those of a shared event.
	Event   *Event
	Arrival image.Point
}

// Links lists how the maps connect, in the order of the file. It leaves out
// teleports to maps that do not exist.
func (p *Project) Links() []Link {
	maps := byID(p.Maps)
	var links []Link
	for _, from := range p.Maps {
		for _, event := range from.Events {
			for s := range p.StepsRunBy(event.Steps) {
				if t := s.Teleport; t != nil && maps[t.Map] != nil {
					links = append(links, Link{From: from, To: maps[t.Map], Event: event, Arrival: t.Arrival(maps[t.Map])})
				}
			}
		}
	}
	return links
}

// walkSteps yields the summaries of steps and of all that their branches hold, parents first.
func walkSteps(steps []Step, yield func(StepSummary) bool) bool {
	for i := range steps {
		if !yield(steps[i].Summary()) {
			return false
		}
		for b := range steps[i].branches {
			if !walkSteps(b.steps, yield) {
				return false
			}
		}
	}
	return true
}

// StepsRunBy yields the summaries of steps, of those in their branches and, once, of those of each shared event that they run.
func (p *Project) StepsRunBy(steps []Step) iter.Seq[StepSummary] {
	return func(yield func(StepSummary) bool) {
		followed, lists := map[ID[SharedEvent]]bool{}, [][]Step{steps}
		visit := func(s StepSummary) bool {
			if s.Runs != "" && !followed[s.Runs] {
				followed[s.Runs] = true
				if e := p.SharedEvents.Find(s.Runs); e != nil {
					lists = append(lists, e.Steps)
				}
			}
			return yield(s)
		}
		for len(lists) > 0 && walkSteps(lists[0], visit) {
			lists = lists[1:]
		}
	}
}

// AsksFor reports whether some event tests for an item or takes it.
func (p *Project) AsksFor(item ID[Item]) bool {
	for s := range p.everyStep {
		if s.asksFor(item) {
			return true
		}
	}
	return false
}

// asksFor reports whether the step tests or takes one of the [goods].
func (s *StepSummary) asksFor(id ID[Item]) bool {
	if s.test == nil {
		return s.takes == id
	}
	for c := range s.test.conditions {
		if c.Test == TestItem && c.Item == id || c.Test == TestGold && id == goldKey {
			return true
		}
	}
	return false
}

// Reversible returns a test of whether a step changes a flag or a variable that can go both ways, as a lever's does.
func (p *Project) Reversible() func(StepSummary) bool {
	turnedOff, lowered := map[ID[Flag]]bool{}, map[ID[Item]]bool{}
	for s := range p.everyStep {
		if s.turnsOff != "" {
			turnedOff[s.turnsOff] = true
		}
		if s.lowers != "" {
			lowered[variableKey(s.lowers)] = true
		}
	}
	return func(s StepSummary) bool {
		return s.turnsOff != "" || s.lowers != "" || turnedOff[s.turnsOn] || lowered[s.gives]
	}
}

// HighestTests is the largest amount that each variable and item is compared with. Past it, counting on changes no test.
func (p *Project) HighestTests() (variables map[ID[Variable]]int, items map[ID[Item]]int) {
	variables, items = map[ID[Variable]]int{}, map[ID[Item]]int{}
	for s := range p.everyStep {
		if s.test == nil {
			continue
		}
		for c := range s.test.conditions {
			if c.Test == TestVariable {
				variables[c.Variable] = max(variables[c.Variable], c.Amount)
			}
			if c.Test == TestItem {
				items[c.Item] = max(items[c.Item], c.Amount)
			}
		}
	}
	return variables, items
}

// everyStep yields the summaries of the steps of all events, whether they can be reached or not.
func (p *Project) everyStep(yield func(StepSummary) bool) {
	for _, m := range p.Maps {
		for _, e := range m.Events {
			if !walkSteps(e.Steps, yield) {
				return
			}
		}
	}
	for _, m := range p.Monsters {
		for _, e := range m.Events {
			if !walkSteps(e.Steps, yield) {
				return
			}
		}
	}
	for _, e := range p.SharedEvents {
		if !walkSteps(e.Steps, yield) {
			return
		}
	}
}

// byID indexes a list. Of two entries with one id the first counts, as in [List.Find].
func byID[T any](list List[T]) map[ID[T]]*T {
	index := make(map[ID[T]]*T, len(list))
	for _, entry := range slices.Backward(list) {
		index[ID[T](any(entry).(keyed).key())] = entry
	}
	return index
}
