package script

import "github.com/dop251/goja"

// largeAllocators wraps the built-ins that can ask for gigabytes in one call.
// That ends the process before any watchdog looks, so the line must be told first.
const largeAllocators = `(function (enter, leave) {
  const {apply, construct} = Reflect;
  const told = call => (...args) => { enter(); try { return call(...args); } finally { leave(); } };
  const wrap = (owner, names) => names.split(" ").forEach(name => {
    owner[name] = new Proxy(owner[name], {apply: told(apply), construct: told(construct)});
  });
  wrap(Array, "from");
  wrap(Array.prototype, "fill join concat");
  wrap(String.prototype, "repeat padStart padEnd");
  wrap(Function.prototype, "apply");
  wrap(globalThis, "ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array " +
    "Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array");
})`

func (r *robot) announceLargeAllocations() {
	wrapper, err := r.vm.RunString(largeAllocators)
	must(err)
	wrap, _ := goja.AssertFunction(wrapper)
	announce := r.round.options.Announce
	_, err = wrap(goja.Undefined(),
		r.vm.ToValue(func() { announce(r.seat, r.currentLine()) }),
		r.vm.ToValue(func() { announce(r.seat, 0) }))
	must(err)
}
