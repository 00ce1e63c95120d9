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
	rules, tank := &r.round.setup.Rules, r.tank
	readings := map[string]*float64{
		"getBattleFieldWidth": &rules.Width, "getBattleFieldHeight": &rules.Height,
		"getHeading": &tank.Heading, "getTurretHeading": &tank.Turret, "getRadarHeading": &tank.Radar,
		"getHp": &tank.Health, "getVelocity": &tank.Velocity, "getX": &tank.X, "getY": &tank.Y,
	}
	api := r.vm.NewObject()
	for _, method := range robotapi.OnThis() {
		if reading := readings[method.Name]; reading != nil {
			r.define(api, method.Name, func(goja.FunctionCall) goja.Value { return r.vm.ToValue(*reading) })
		} else {
			r.define(api, method.Name, r.asMethod(method.Kind, func(call goja.FunctionCall) { r.perform(method, call) }))
		}
	}
	return api
}

// define adds a method that a script may replace, and that for-in passes over.
func (r *robot) define(object *goja.Object, name string, method native) {
	function := r.vm.ToValue(method).ToObject(r.vm)
	// Printed, it would otherwise go by the name of its Go function.
	must(function.DefineDataProperty("name", r.vm.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	must(object.DefineDataProperty(name, function, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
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

func (r *robot) perform(method robotapi.Method, call goja.FunctionCall) {
	switch {
	case method.Kind == robotapi.Output:
		r.debug(call)
	case method.Name == "setMaxVelocity":
		r.tank.VelocityCap = r.capOf(method, call, arena.MaxVelocity)
	case method.Name == "setMaxTurnRate":
		r.tank.TurnRateCap = r.capOf(method, call, arena.MaxTurnRate)
	case method.Name == "shoot":
		r.tank.Power, r.tank.Shoot = r.number(method, call), true
		r.tank.OnSight = r.running == arena.EnemySpot && r.waits == r.began
		r.await(noPart)
	case method.Kind == robotapi.SetTurn:
		r.setTurns[method.Part] = setTurn{method.Sign * r.number(method, call), true}
	case method.Part == robotapi.Drive:
		r.move(method.Sign * r.number(method, call))
		r.await(robotapi.Drive)
	default:
		r.order(method.Part, method.Sign*r.number(method, call))
		r.await(method.Part)
	}
}

// number is a call's argument, converted as JavaScript would, so "90" is 90.
func (r *robot) number(method robotapi.Method, call goja.FunctionCall) float64 {
	argument := call.Argument(0)
	if goja.IsUndefined(argument) || goja.IsNull(argument) {
		r.throw("TypeError", badArgument("arena.error.missing", method, argument))
	}
	value := argument.ToFloat()
	if math.IsNaN(value) || math.IsInf(value, 0) {
		r.throw("TypeError", badArgument("arena.error.not-finite", method, argument))
	}
	return value
}

func (r *robot) capOf(method robotapi.Method, call goja.FunctionCall, most float64) float64 {
	value := r.number(method, call)
	if value <= 0 || value > most {
		r.throw("RangeError", badArgument("arena.error.cap", method, call.Argument(0), locale.Int("Most", int(most))))
	}
	return value
}

func badArgument(id locale.ID, method robotapi.Method, got goja.Value, more ...locale.Arg) locale.Message {
	return locale.M(id, append(more, locale.String("Method", method.Name), locale.String("Got", shortText(got)))...)
}

// throw raises an error in the script. The script sees English, whatever the
// user's language, so that a match cannot depend on it.
func (r *robot) throw(class string, why locale.Message) {
	text := locale.M("arena.error.on-line", locale.Nested("Cause", why), locale.Int("Line", r.currentLine())).Error()
	thrown, err := r.vm.New(r.vm.Get(class), r.vm.ToValue(text))
	if err != nil {
		panic(err) // The script has broken the class, and gets that error instead.
	}
	r.thrown, r.thrownMessage = thrown, why
	panic(thrown)
}
