package script

import (
	"strings"

	"github.com/dop251/goja"

	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
)

// newConsole makes the console of a browser, which prints as debug does.
func (r *robot) newConsole() *goja.Object {
	console := r.vm.NewObject()
	define := func(names string, act func(goja.FunctionCall)) {
		method := r.vm.ToValue(r.asMethod(robotapi.Output, act))
		for name := range strings.FieldsSeq(names) {
			must(console.DefineDataProperty(name, method, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
		}
	}
	define("log info warn error debug trace dir dirxml table group groupCollapsed", func(call goja.FunctionCall) {
		r.print(func() string { return r.joined(call.Arguments) })
	})
	define("assert", func(call goja.FunctionCall) {
		if !call.Argument(0).ToBoolean() {
			// Like every text that a script makes, it does not depend on the user's language.
			r.print(func() string { return "Assertion failed: " + r.joined(call.Arguments[min(1, len(call.Arguments)):]) })
		}
	})
	define("groupEnd clear count countReset time timeLog timeEnd timeStamp profile profileEnd", func(goja.FunctionCall) {})
	return console
}

// joined words values with spaces between them. A value that cannot be made a string is no error.
func (r *robot) joined(values []goja.Value) string {
	texts := make([]string, min(len(values), longestOutput))
	for i := range texts {
		if failure := r.vm.Try(func() { texts[i] = locale.Abridge(values[i].String(), longestOutput) }); failure != nil {
			texts[i] = shortText(values[i])
		}
	}
	return strings.Join(texts, " ")
}
