package content

import (
	"image"
	"slices"
)

// Flag is something that a story remembers. It is off when a run begins.
type Flag struct {
	Entry[Flag]
	Extra
}

// Visibility lets flags hide an event, a cell or an answer. What is hidden is
// not there at all: it neither shows, nor blocks, nor fires.
type Visibility struct {
	ShownBy  ID[Flag] `json:"shownBy,omitempty" field:"optional"`
	HiddenBy ID[Flag] `json:"hiddenBy,omitempty" field:"optional"`
}

// Visible reports whether the thing is there, given which flags are on.
func (v Visibility) Visible(on func(ID[Flag]) bool) bool {
	return (v.ShownBy == "" || on(v.ShownBy)) && (v.HiddenBy == "" || !on(v.HiddenBy))
}

// Event is a list of steps that something on a map sets off. Of the events
// that share a cell and a trigger, the first that is there counts.
type Event struct {
	Entry[Event]
	Trigger EventTrigger `json:"trigger"`
	At      Position     `json:"at" field:"when=trigger:talk|step|victory"`
	Sprite  SpriteID     `json:"sprite,omitempty" field:"optional,default=villager,when=trigger:talk|step"`
	// Remains is drawn once the event is over for good, like an open chest.
	Remains  SpriteID `json:"remains,omitempty" field:"optional,when=trigger:talk|step"`
	Movement Movement `json:"movement,omitempty" field:"when=trigger:talk"`
	// Range is how far a wanderer strays from its cell, and from how far a follower notices the hero.
	Range int `json:"range" field:"min=1,max=99,default=3,when=movement:wander|follow"`
	// Route is the cells that a patrol walks to in turn, before it goes back to its own.
	Route []Position `json:"route,omitempty" field:"hidden"`
	// Pace is how many steps the hero takes for each of the character's.
	Pace int `json:"pace" field:"min=1,max=9,default=2,when=movement:wander|patrol|follow"`
	// Touch has the event run by itself when the character comes beside the hero.
	Touch bool `json:"touch,omitzero" field:"when=movement:wander|patrol|follow"`
	Once  bool `json:"once,omitzero"`
	Visibility
	Steps []Step `json:"steps"`
	Extra
}

// Placed reports whether the event has a cell.
func (e *Event) Placed() bool { return e.Trigger != OnEnter }

// Walks reports whether the event is a character that moves by itself.
func (e *Event) Walks() bool { return e.Trigger == OnTalk && e.Movement != Stands }

// Movement is how a character moves by itself.
type Movement string

// The movements.
const (
	Stands  Movement = ""
	Wanders Movement = "wander"
	Patrols Movement = "patrol"
	Follows Movement = "follow"
)

// Options lists the movements.
func (Movement) Options() []Movement { return []Movement{Stands, Wanders, Patrols, Follows} }

// EventsAt lists the events that are placed in a cell.
func (m *Map) EventsAt(cell image.Point) (events []*Event) {
	for _, e := range m.Events {
		if e.Placed() && e.At.Point() == cell {
			events = append(events, e)
		}
	}
	return events
}

// EventTrigger is what sets an event off.
type EventTrigger string

// The triggers.
const (
	// OnTalk is a character or a thing that stands in the way, and fires when walked into.
	OnTalk EventTrigger = "talk"
	// OnStep fires when the hero arrives in its cell.
	OnStep EventTrigger = "step"
	// OnEnter fires when the hero arrives on the map.
	OnEnter EventTrigger = "enter"
	// OnVictory fires when its cell's monster is beaten. A boss then does not end the game.
	OnVictory EventTrigger = "victory"
)

// Options lists the triggers.
func (EventTrigger) Options() []EventTrigger {
	return []EventTrigger{OnTalk, OnStep, OnEnter, OnVictory}
}

// SharedEvent is a list of steps that any event can run.
type SharedEvent struct {
	Entry[SharedEvent]
	Steps []Step `json:"steps"`
	Extra
}

// EventDepth is the number of segments in the path of a map's or a monster's event.
const EventDepth = 4

// EventAround returns the path of the map's or the monster's event that holds a place, if one does.
func (p *Project) EventAround(place Path) (Path, bool) {
	event, found := p.At(place.Head(EventDepth))
	if !found || event.Type != TypeOf[Event]() && event.Type != TypeOf[BattleEvent]() {
		return "", false
	}
	return event.Path(), true
}

// EventPath is the path of a map's event.
func EventPath(m ID[Map], event ID[Event]) Path { return MapPath(m).Join("events", string(event)) }

// SharedEventPath is the path of a shared event.
func SharedEventPath(id ID[SharedEvent]) Path { return Root.Join("sharedEvents", string(id)) }

// PositionOf is a point as a position.
func PositionOf(cell image.Point) Position { return Position{X: cell.X, Y: cell.Y} }

// AddEvent appends an event to a map, under a free id like its own, and returns its path.
func (c *Change) AddEvent(m ID[Map], event Event) Path {
	list := MapPath(m).Join("events")
	events, _ := Get[List[Event]](c.project, list)
	event.ID = events.FreeID(string(event.ID))
	return c.Insert(list, len(events), event)
}

// MovedEvents is a copy of a list in which each event that has a cell is in another. Its route goes with it.
func MovedEvents(events List[Event], move func(cell image.Point) image.Point) List[Event] {
	return editEach(events, func(e *Event) {
		if e.Placed() {
			cell := move(e.At.Point())
			shift := cell.Sub(e.At.Point())
			e.At.X, e.At.Y = cell.X, cell.Y
			e.Route = slices.Clone(e.Route)
			for i := range e.Route {
				stop := &e.Route[i]
				stop.X, stop.Y = max(0, stop.X+shift.X), max(0, stop.Y+shift.Y)
			}
		}
	})
}
