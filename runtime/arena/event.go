package arena

import "playbench/runtime/arena/robotapi"

// Event is something that a robot can react to. A greater event outranks a lesser.
type Event int

// The events, from the lowest rank.
const (
	NoEvent Event = iota
	EnemySpot
	RobotCollide
	WallCollide
	Hit
)

// Handler is the name of the method that a script gives for the event, or
// onIdle for NoEvent.
func (e Event) Handler() string { return robotapi.HandlerName(int(e)) }

// Events is a set of events.
type Events uint8

// Has reports whether the set holds an event.
func (s Events) Has(e Event) bool { return s&(1<<e) != 0 }

func (s *Events) add(e Event) { *s |= 1 << e }

// Sighting is what a radar tells of another robot.
type Sighting struct {
	Distance, Bearing, Heading, Velocity, Health float64
}
