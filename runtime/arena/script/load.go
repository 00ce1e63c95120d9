package script

import (
	"github.com/dop251/goja"

	"playbench/runtime/arena"
	"playbench/runtime/locale"
)

// longestChain bounds the walk up a prototype chain, which a proxy can make endless.
const longestChain = 100

// load runs the script's top level and constructs the robot. It reports
// whether both went without an error; if not, the robot plays on with the
// handlers that were defined by then.
func (r *robot) load() bool {
	api, prototype := r.newAPI(), r.vm.NewObject()
	constructor := r.vm.ToValue(func(goja.ConstructorCall) *goja.Object { return nil }).ToObject(r.vm)
	must(prototype.SetPrototype(api))
	must(constructor.Set("prototype", prototype))
	must(r.vm.Set("prototype", prototype))
	must(r.vm.Set("Robot", constructor))
	if r.round.setup.Rules.BrowserScripts {
		must(r.vm.Set("console", r.newConsole()))
	}
	r.this = r.vm.CreateObject(prototype)

	r.loading = true
	defer func() { r.loading = false }()
	_, err := r.vm.RunProgram(r.program.code)
	ran := r.finishCall(err)
	built := r.ended || r.protect(func() { r.construct(api) })
	r.round.NoHandler[r.seat] = built && !r.ended && !r.hasHandler()
	if misspelt := r.program.misspelt; misspelt != nil {
		r.note(arena.NoteWarning, misspelt.Line, misspelt.Message)
	} else if ran && r.round.NoHandler[r.seat] {
		r.note(arena.NoteWarning, 0, locale.M("arena.note.no-handler"))
	}
	for _, slip := range r.program.missingCalls {
		r.note(arena.NoteWarning, slip.Line, slip.Message)
	}
	return ran && built
}

// construct makes the robot from whatever the script left in Robot and
// prototype, either of which it may have replaced. The robot inherits from
// Robot.prototype, then prototype, then the API.
func (r *robot) construct(api *goja.Object) {
	inherited := api
	if prototype, ok := r.vm.Get("prototype").(*goja.Object); ok {
		inherit(prototype, api, api)
		inherited = prototype
	}
	constructor, isObject := r.vm.Get("Robot").(*goja.Object)
	if !isObject {
		r.this = r.vm.CreateObject(inherited)
		return
	}
	if prototype, ok := constructor.Get("prototype").(*goja.Object); ok {
		inherit(prototype, inherited, api)
		inherited = prototype
	}
	r.this = r.vm.CreateObject(inherited)
	if construct, ok := goja.AssertConstructor(constructor); ok {
		this, err := construct(nil)
		if err != nil {
			panic(err) // The engine's way to pass an exception on.
		}
		r.this = this
	}
}

// inherit puts parent at the far end of the chain that the script built for child.
func inherit(child, parent, api *goja.Object) {
	root := api.Prototype()
	for range longestChain {
		if child == parent {
			return
		}
		next := child.Prototype()
		if next == nil || next == root || next == api {
			if err := child.SetPrototype(parent); err != nil {
				panic(err) // A frozen prototype; the script gets the TypeError.
			}
			return
		}
		child = next
	}
}

func (r *robot) hasHandler() bool {
	for event := arena.NoEvent; event <= arena.Hit; event++ {
		if r.handler(event) != nil {
			return true
		}
	}
	return false
}

// must is for changes to objects that no script has touched, which cannot fail.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
