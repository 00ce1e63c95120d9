// Package robotapi describes what a robot's script can call and define. The
// script engine, code completion and the block palette all read this one list.
package robotapi

import (
	"slices"

	"playbench/runtime/locale"
)

// Part is something on a tank that takes orders.
type Part int

// The parts of a tank.
const (
	Drive Part = iota
	Body
	Turret
	Radar
	// Parts is how many there are.
	Parts
)

// Kind says how a method behaves.
type Kind string

// The kinds of method.
const (
	Command     Kind = "command"     // returns when done, after at least one turn
	SetTurn     Kind = "setTurn"     // a turn that starts with the next move
	Cap         Kind = "cap"         // a limit that lasts for the round
	Reading     Kind = "reading"     // returns a number
	Output      Kind = "output"      // prints to the console
	SpotReading Kind = "spotReading" // a reading of the event that onEnemySpot receives
	Handler     Kind = "handler"     // defined by the script on prototype
)

// Method is one name of the API.
type Method struct {
	Name string
	Kind Kind
	// Parameter names the only parameter, and is empty if there is none.
	Parameter string
	// Example is a sensible argument for a method that takes a number.
	Example float64
	// Part is what a move or a turn works, and Sign is +1 for forwards or right,
	// -1 for backwards or left, and 0 for any other method.
	Part Part
	Sign float64
}

// Help is the id of a sentence or two on the method.
func (m Method) Help() locale.ID {
	if m.Kind == SpotReading {
		return locale.ID("robotapi.spot." + m.Name)
	}
	return locale.ID("robotapi." + m.Name)
}

// Signature is the method as it is called, such as "shoot(power)".
func (m Method) Signature() string { return m.Name + "(" + m.Parameter + ")" }

// OnThis lists the methods of a robot.
func OnThis() []Method {
	return []Method{
		{"moveForwards", Command, "distance", 100, Drive, 1},
		{"moveBackwards", Command, "distance", 100, Drive, -1},
		{"turnLeft", Command, "angle", 90, Body, -1},
		{"turnRight", Command, "angle", 90, Body, 1},
		{"turnTurretLeft", Command, "angle", 360, Turret, -1},
		{"turnTurretRight", Command, "angle", 360, Turret, 1},
		{"turnRadarLeft", Command, "angle", 360, Radar, -1},
		{"turnRadarRight", Command, "angle", 360, Radar, 1},
		{Name: "shoot", Kind: Command, Parameter: "power", Example: 1},
		{"setTurnLeft", SetTurn, "angle", 90, Body, -1},
		{"setTurnRight", SetTurn, "angle", 90, Body, 1},
		{"setTurnTurretLeft", SetTurn, "angle", 360, Turret, -1},
		{"setTurnTurretRight", SetTurn, "angle", 360, Turret, 1},
		{"setTurnRadarLeft", SetTurn, "angle", 360, Radar, -1},
		{"setTurnRadarRight", SetTurn, "angle", 360, Radar, 1},
		{Name: "setMaxVelocity", Kind: Cap, Parameter: "velocity", Example: 5},
		{Name: "setMaxTurnRate", Kind: Cap, Parameter: "angle", Example: 5},
		{Name: "getBattleFieldWidth", Kind: Reading},
		{Name: "getBattleFieldHeight", Kind: Reading},
		{Name: "getHp", Kind: Reading},
		{Name: "getHeading", Kind: Reading},
		{Name: "getTurretHeading", Kind: Reading},
		{Name: "getRadarHeading", Kind: Reading},
		{Name: "getVelocity", Kind: Reading},
		{Name: "getX", Kind: Reading},
		{Name: "getY", Kind: Reading},
		{Name: "debug", Kind: Output, Parameter: "value"},
	}
}

// IsMethod reports whether a name is that of a robot's method or of a handler.
func IsMethod(name string) bool {
	return slices.ContainsFunc(append(OnThis(), Handlers()...), func(m Method) bool { return m.Name == name })
}

// OnSpotEvent lists the methods of the event that onEnemySpot receives.
func OnSpotEvent() []Method {
	return []Method{
		{Name: "getDistance", Kind: SpotReading},
		{Name: "getBearing", Kind: SpotReading},
		{Name: "getHeading", Kind: SpotReading},
		{Name: "getVelocity", Kind: SpotReading},
		{Name: "getHp", Kind: SpotReading},
	}
}

// Handlers lists the methods that a script can define, from the lowest rank.
func Handlers() []Method {
	return []Method{
		{Name: HandlerName(0), Kind: Handler},
		{Name: HandlerName(1), Kind: Handler, Parameter: "e"},
		{Name: HandlerName(2), Kind: Handler},
		{Name: HandlerName(3), Kind: Handler},
		{Name: HandlerName(4), Kind: Handler},
	}
}

// HandlerName names the handler at a place in [Handlers].
func HandlerName(rank int) string {
	return [...]string{"onIdle", "onEnemySpot", "onRobotCollide", "onWallCollide", "onHit"}[rank]
}
