package main

import (
	"bytes"
	"syscall/js"

	"playbench/runtime/content"
	"playbench/runtime/disk"
)

// carriedProject reads the archive that the page has left for it.
func carriedProject() (*content.Project, error) {
	carried := js.Global().Get("playbenchGame")
	archive := make([]byte, carried.Length())
	js.CopyBytesToGo(archive, carried)
	return disk.UnpackGame(bytes.NewReader(archive), int64(len(archive)))
}
