package disk

import (
	"io/fs"
	"syscall/js"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// StoreFor returns a game's own store, which is in the browser's localStorage. It holds text only.
func StoreFor(p *content.Project) Store { return browser("playbench/" + gameName(p) + "/") }

// browser is the prefix of a game's keys.
type browser string

// call turns into an error what the browser throws when its storage is full or switched off.
func call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		thrown := recover()
		if failure, ok := thrown.(js.Error); ok && failure.Get("name").String() == "QuotaExceededError" {
			err = locale.M("storage.full")
		} else if thrown != nil {
			err = locale.M("storage.refused")
		}
	}()
	// Even reading the property may throw, which only a call can catch.
	local := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return local.Call(method, args...), nil
}

func (b browser) Read(name string) ([]byte, error) {
	item, err := call("getItem", string(b)+name)
	if err != nil || item.IsNull() {
		return nil, fs.ErrNotExist // A browser that refuses holds nothing; writing says why.
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, data []byte) error {
	_, err := call("setItem", string(b)+name, string(data))
	return err
}
