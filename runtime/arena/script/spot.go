package script

import (
	"maps"
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// spotted is the argument of onEnemySpot. It keeps its values for as long as
// the script keeps it, and is much cheaper to make than an object with five closures.
type spotted struct {
	arena.Sighting
	// fields is whatever the script has stored on the event.
	fields map[string]goja.Value
}

func (r *robot) newSpotEvent() *goja.Object {
	if r.spotEvent == nil {
		r.spotEvent = r.vm.NewObject()
		for _, method := range robotapi.OnSpotEvent() {
			r.define(r.spotEvent, method.Name, r.spotReading(method.Name))
		}
	}
	event := r.vm.NewDynamicObject(&spotted{Sighting: r.tank.Spotted})
	must(event.SetPrototype(r.spotEvent))
	return event
}

func (r *robot) spotReading(name string) native {
	read := map[string]func(*spotted) float64{
		"getDistance": func(s *spotted) float64 { return s.Distance },
		"getBearing":  func(s *spotted) float64 { return s.Bearing },
		"getHeading":  func(s *spotted) float64 { return s.Heading },
		"getVelocity": func(s *spotted) float64 { return s.Velocity },
		"getHp":       func(s *spotted) float64 { return s.Health },
	}[name]
	return func(call goja.FunctionCall) goja.Value {
		if call.This.ExportType() != reflect.TypeFor[*spotted]() {
			r.throw("TypeError", locale.M("arena.error.not-event", locale.String("Method", name)))
		}
		event, _ := call.This.Export().(*spotted)
		return r.vm.ToValue(read(event))
	}
}

func (s *spotted) Get(key string) goja.Value { return s.fields[key] }
func (s *spotted) Has(key string) bool       { return s.fields[key] != nil }
func (s *spotted) Keys() []string            { return slices.Sorted(maps.Keys(s.fields)) }

func (s *spotted) Set(key string, value goja.Value) bool {
	if s.fields == nil {
		s.fields = map[string]goja.Value{}
	}
	s.fields[key] = value
	return true
}

func (s *spotted) Delete(key string) bool {
	delete(s.fields, key)
	return true
}
