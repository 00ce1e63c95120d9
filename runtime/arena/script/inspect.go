package script

import (
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

const (
	// framesToSearch reaches the script's own line through a few built-ins, such as forEach.
	framesToSearch = 8
	mostFields     = 40
	mostMembers    = 6
	longestValue   = 80
)

// position is where the script is. It is kept only while debugging.
type position struct {
	line, idleLine int
	// statements is those of this turn, and linesRun their lines, if the script is traced.
	statements []arena.Statement
	linesRun   map[int]bool
}

func firstLine(stack []goja.StackFrame) int {
	for i := range stack {
		if stack[i].SrcName() == sourceName {
			return stack[i].Position().Line
		}
	}
	return 0
}

func (r *robot) currentLine() int { return firstLine(r.vm.CaptureCallStack(framesToSearch, nil)) }

// mark records the line of a command.
func (r *robot) mark(kind robotapi.Kind) {
	if !r.round.options.Debug || kind != robotapi.Command {
		return
	}
	r.line = r.currentLine()
	if r.running == arena.NoEvent {
		r.idleLine = r.line
	}
}

// state runs none of the script's code, getters included, so that debugging
// cannot change a match.
func (r *robot) state() arena.ScriptState {
	if r.engine == nil || r.ended {
		return arena.ScriptState{}
	}
	state := arena.ScriptState{Statements: r.statements, Fields: r.fields()}
	if r.tank.Alive {
		state.Running, state.Line = r.running, r.line
		if r.running != arena.NoEvent {
			state.IdleLine = r.idleLine
		}
	}
	return state
}

func (r *robot) fields() []arena.Field {
	var fields []arena.Field
	add := func(name string, value goja.Value) {
		_, isFunction := goja.AssertFunction(value)
		if value != nil && !isFunction && len(fields) < mostFields {
			shown := locale.Abridge(r.preview(value), longestValue)
			fields = append(fields, arena.Field{Name: locale.Abridge(name, longestValue), Value: shown})
		}
	}
	if isPlain(r.this) {
		keys := r.this.Keys()
		for _, key := range keys[:min(len(keys), mostFields)] {
			add("this."+key, r.stored(r.this, key))
		}
	}
	for _, name := range r.program.variables {
		// A let or const that the script has not reached yet throws, and is left out.
		_ = r.vm.Try(func() { add(name, r.vm.Get(name)) })
	}
	return fields
}

// stored is the value of an own property, or nil if it has a getter.
func (r *robot) stored(object *goja.Object, key string) goja.Value {
	described, _ := r.describe(goja.Undefined(), object, r.vm.ToValue(key))
	descriptor, ok := described.(*goja.Object)
	if !ok || descriptor.SetPrototype(nil) != nil {
		return nil
	}
	return descriptor.Get("value")
}

func isPlain(object *goja.Object) bool {
	return object.ExportType() == reflect.TypeFor[map[string]any]()
}

// preview shows a value, and the first few members of an array or an object.
func (r *robot) preview(value goja.Value) string {
	object, ok := value.(*goja.Object)
	var members []string
	switch {
	case ok && object.ExportType() == reflect.TypeFor[[]any]() && object.ClassName() == "Array":
		length := object.Get("length").ToInteger()
		for i := range min(length, mostMembers) {
			members = append(members, shortText(r.stored(object, strconv.FormatInt(i, 10))))
		}
		if length > mostMembers {
			members = append(members, "… "+strconv.FormatInt(length, 10))
		}
		return "[" + strings.Join(members, ", ") + "]"
	case ok && object.ExportType() == reflect.TypeFor[*spotted]():
		event, _ := object.Export().(*spotted)
		distance, bearing := shortText(r.vm.ToValue(event.Distance)), shortText(r.vm.ToValue(event.Bearing))
		return "{getDistance(): " + distance + ", getBearing(): " + bearing + ", …}"
	case ok && isPlain(object):
		keys := object.Keys()
		for _, key := range keys[:min(len(keys), mostMembers)] {
			members = append(members, key+": "+shortText(r.stored(object, key)))
		}
		if len(keys) > mostMembers {
			members = append(members, "…")
		}
		return "{" + strings.Join(members, ", ") + "}"
	default:
		return shortText(value)
	}
}

// shortText shows a value without looking inside it.
func shortText(value goja.Value) string {
	switch value := value.(type) {
	case nil:
		return "…"
	case *goja.Object:
		return "{…}"
	case goja.String:
		return `"` + locale.Abridge(value.Substring(0, min(value.Length(), longestValue+1)).String(), longestValue) + `"`
	}
	if goja.IsNumber(value) && math.Abs(value.ToFloat()) < 1e15 {
		return strconv.FormatFloat(math.Round(value.ToFloat()*1000)/1000+0, 'f', -1, 64)
	}
	return locale.Abridge(value.String(), longestValue)
}
