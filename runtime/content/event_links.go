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
				if s.Teleport != nil && maps[s.Teleport.Map] != nil {
					to := maps[s.Teleport.Map]
					links = append(links, Link{From: from, To: to, Event: event, Arrival: s.Teleport.Arrival(to)})
				}
			}
		}
	}
	return links
}

// StepsRunBy is like [AllSteps], but also yields, once, those of each shared event that they run.
func (p *Project) StepsRunBy(steps []Step) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		followed := map[ID[SharedEvent]]bool{}
		for lists := [][]Step{steps}; len(lists) > 0; lists = lists[1:] {
			for s := range AllSteps(lists[0]) {
				if !yield(s) {
					return
				}
				if s.Run != nil && !followed[s.Run.Event] {
					followed[s.Run.Event] = true
					if e := p.SharedEvents.Find(s.Run.Event); e != nil {
						lists = append(lists, e.Steps)
					}
				}
			}
		}
	}
}

// AsksFor reports whether some event tests for an item or takes it.
func (p *Project) AsksFor(item ID[Item]) bool {
	for s := range p.everyStep() {
		if s.Take != nil && s.Take.Item == item || s.If != nil && s.If.Test == TestItem && s.If.Item == item {
			return true
		}
	}
	return false
}

// everyStep yields the steps of all events, whether they can be reached or not.
func (p *Project) everyStep() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for _, m := range p.Maps {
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
}

// byID indexes a list. Of two entries with one id the first counts, as in [List.Find].
func byID[T any](list List[T]) map[ID[T]]*T {
	index := make(map[ID[T]]*T, len(list))
	for _, entry := range slices.Backward(list) {
		index[ID[T](any(entry).(keyed).key())] = entry
	}
	return index
}
