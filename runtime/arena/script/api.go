package script

import (
	"math"

	"github.com/dop251/goja"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

type native = func(goja.FunctionCall) goja.Value

// newAPI makes the object from which a robot inherits its methods.
func (r *robot) newAPI() *goja.Object {
	api := r.vm.NewObject()
	for _, method := range robotapi.OnThis() {
		r.define(api, method.Name, r.implement(method))
	}
	return api
}

// define adds a method that a script may replace, and that for-in passes over.
func (r *robot) define(object *goja.Object, name string, method native) {
	must(object.DefineDataProperty(name, r.vm.ToValue(method), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

func (r *robot) implement(method robotapi.Method) native {
	if method.Kind == robotapi.Reading {
		reading := r.reading(method.Name)
		return func(goja.FunctionCall) goja.Value { return r.vm.ToValue(*reading) }
	}
	return r.asMethod(method.Kind, r.action(method))
}

// asMethod makes an action one that the debugger sees, and that does nothing while the script unwinds.
func (r *robot) asMethod(kind robotapi.Kind, act func(goja.FunctionCall)) native {
	return func(call goja.FunctionCall) goja.Value {
		if !r.unwinding() {
			r.mark(kind)
			act(call)
		}
		return goja.Undefined()
	}
}

// reading is where the value of a reading is kept.
func (r *robot) reading(name string) *float64 {
	switch name {
	case "getBattleFieldWidth":
		return &r.round.setup.Rules.Width
	case "getBattleFieldHeight":
		return &r.round.setup.Rules.Height
	case "getHp":
		return &r.tank.Health
	case "getHeading":
		return &r.tank.Heading
	case "getTurretHeading":
		return &r.tank.Turret
	case "getRadarHeading":
		return &r.tank.Radar
	case "getVelocity":
		return &r.tank.Velocity
	case "getX":
		return &r.tank.X
	case "getY":
		return &r.tank.Y
	}
	panic("no such reading: " + name)
}

func (r *robot) action(method robotapi.Method) func(goja.FunctionCall) {
	switch {
	case method.Kind == robotapi.Output:
		return r.debug
	case method.Name == "setMaxVelocity":
		return func(call goja.FunctionCall) { r.tank.VelocityCap = r.capOf(method, call, arena.MaxVelocity) }
	case method.Name == "setMaxTurnRate":
		return func(call goja.FunctionCall) { r.tank.TurnRateCap = r.capOf(method, call, arena.MaxTurnRate) }
	case method.Name == "shoot":
		return func(call goja.FunctionCall) {
			r.tank.Power, r.tank.Shoot = r.number(method, call), true
			r.tank.OnSight = r.running == arena.EnemySpot && r.waits == r.began
			r.await(noPart)
		}
	case method.Kind == robotapi.SetTurn:
		return func(call goja.FunctionCall) {
			r.setTurns[method.Part] = setTurn{method.Sign * r.number(method, call), true}
		}
	case method.Part == arena.Drive:
		return func(call goja.FunctionCall) {
			r.move(method.Sign * r.number(method, call))
			r.await(arena.Drive)
		}
	default:
		return func(call goja.FunctionCall) {
			r.order(method.Part, method.Sign*r.number(method, call))
			r.await(method.Part)
		}
	}
}

// number is a call's argument, converted as JavaScript would, so "90" is 90.
func (r *robot) number(method robotapi.Method, call goja.FunctionCall) float64 {
	argument := call.Argument(0)
	if goja.IsUndefined(argument) || goja.IsNull(argument) {
		r.refuse("TypeError", locale.M("arena.error.missing", locale.String("Method", method.Name), locale.String("Got", argument.String())))
	}
	value := argument.ToFloat()
	if math.IsNaN(value) || math.IsInf(value, 0) {
		r.refuse("TypeError", locale.M("arena.error.not-finite", locale.String("Method", method.Name), locale.String("Got", glance(argument))))
	}
	return value
}

func (r *robot) capOf(method robotapi.Method, call goja.FunctionCall, most float64) float64 {
	value := r.number(method, call)
	if value <= 0 || value > most {
		r.refuse("RangeError", locale.M("arena.error.cap",
			locale.String("Method", method.Name), locale.Int("Most", int(most)), locale.String("Got", glance(call.Argument(0)))))
	}
	return value
}

// refuse throws an error into the script. The script sees English, whatever the
// user's language, so that a match cannot depend on it.
func (r *robot) refuse(class string, why locale.Message) {
	text := locale.M("arena.error.on-line", locale.Nested("Cause", why), locale.Int("Line", r.currentLine())).Error()
	thrown, err := r.vm.New(r.vm.Get(class), r.vm.ToValue(text))
	if err != nil {
		panic(err) // The script has broken the class, and gets that error instead.
	}
	r.refusal, r.refusalMessage = thrown, why
	panic(thrown)
}
