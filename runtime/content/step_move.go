package content

import "playbench/runtime/locale"

// Actor names who moves or turns.
type Actor struct {
	Who   ActorKind `json:"who"`
	Event ID[Event] `json:"event,omitempty" field:"when=who:other"`
}

// ActorKind is who an [Actor] is.
type ActorKind string

// The actors: the character whose event is running, the hero, or another event of the map.
const (
	ThisEvent  ActorKind = "this"
	TheHero    ActorKind = "hero"
	OtherEvent ActorKind = "other"
)

// Options lists the actors.
func (ActorKind) Options() []ActorKind { return []ActorKind{ThisEvent, TheHero, OtherEvent} }

func (a Actor) lineAs(w stepWords, sprite SpriteID, id locale.ID) StepLine {
	if a.Who == OtherEvent {
		id += ".other"
	}
	return w.line(sprite, id)
}

// Direction is a way to walk or to face.
type Direction string

// The directions. For the hero, Toward and Away are from the character whose event is running. For others they are from the hero.
const (
	DirectionDown   Direction = "down"
	DirectionUp     Direction = "up"
	DirectionLeft   Direction = "left"
	DirectionRight  Direction = "right"
	DirectionToward Direction = "toward"
	DirectionAway   Direction = "away"
)

// Options lists the directions.
func (Direction) Options() []Direction {
	return []Direction{DirectionDown, DirectionUp, DirectionLeft, DirectionRight, DirectionToward, DirectionAway}
}

// MoveStep walks someone some cells, or until something is in the way. It sets nothing off.
type MoveStep struct {
	Actor
	Direction Direction `json:"direction"`
	Cells     int       `json:"cells" field:"min=1,max=99,default=1"`
	Extra
}

func (s *MoveStep) perform(g StepRunner) { g.Move(s.Actor, s.Direction, s.Cells) }

func (s *MoveStep) summary() StepSummary {
	return StepSummary{Waits: WaitsForScene, NeedsMap: true, moves: s.Actor}
}

func (s *MoveStep) line(w stepWords) StepLine { return s.lineAs(w, "stairs", "story.step.move") }

// TurnStep has someone face another way.
type TurnStep struct {
	Actor
	Direction Direction `json:"direction"`
	Extra
}

func (s *TurnStep) perform(g StepRunner) { g.Turn(s.Actor, s.Direction) }

func (*TurnStep) summary() StepSummary { return StepSummary{NeedsMap: true} }

func (s *TurnStep) line(w stepWords) StepLine { return s.lineAs(w, "arrow", "story.step.turn") }
