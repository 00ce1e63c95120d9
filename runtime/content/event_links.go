package content

import "image"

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
	maps, shared := byID(p.Maps), byID(p.SharedEvents)
	var links []Link
	for _, from := range p.Maps {
		for _, event := range from.Events {
			followed := map[*SharedEvent]bool{}
			var follow func([]Step)
			follow = func(steps []Step) {
				for s := range AllSteps(steps) {
					if s.Teleport != nil {
						if to := maps[s.Teleport.Map]; to != nil {
							links = append(links, Link{From: from, To: to, Event: event, Arrival: s.Teleport.Arrival(to)})
						}
					} else if s.Run != nil {
						if next := shared[s.Run.Event]; next != nil && !followed[next] {
							followed[next] = true
							follow(next.Steps)
						}
					}
				}
			}
			follow(event.Steps)
		}
	}
	return links
}

// byID indexes a list. Of two entries with one id the first counts, as in [List.Find].
func byID[T any](list List[T]) map[ID[T]]*T {
	index := make(map[ID[T]]*T, len(list))
	for i := len(list) - 1; i >= 0; i-- {
		index[ID[T](any(list[i]).(keyed).key())] = list[i]
	}
	return index
}
