package disk

import "syscall/js"

// Download has the browser save a file, and returns its name.
func Download(name string, data []byte) (string, error) {
	page := js.Global()
	bytes := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := page.Get("Blob").New(page.Get("Array").Call("of", bytes))
	link := page.Get("document").Call("createElement", "a")
	link.Set("href", page.Get("URL").Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
	return name, nil
}
