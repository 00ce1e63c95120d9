package disk_test

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/disk"
)

// Node has no localStorage, so the test gives it one that holds 20 characters under a key.
func TestTheBrowserKeepsTextAndSaysWhenItIsFull(t *testing.T) {
	js.Global().Call("eval", `{
		const items = new Map();
		Object.defineProperty(globalThis, "localStorage", {value: {
			getItem: key => items.get(key) ?? null,
			setItem(key, value) {
				if (value.length > 20) throw new DOMException("", "QuotaExceededError");
				items.set(key, value);
			},
		}});
	}`)
	store := disk.StoreFor(&content.Project{})
	if _, err := store.Read("save-1.json"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before any write: got %v", err)
	}
	if err := store.Write("save-1.json", []byte("용사")); err != nil {
		t.Fatal(err)
	}
	if err := store.Write("save-1.json", make([]byte, 21)); err == nil || !strings.Contains(err.Error(), "storage is full") {
		t.Errorf("when full: got %v", err)
	}
	if data, err := store.Read("save-1.json"); string(data) != "용사" {
		t.Errorf("got %q, %v", data, err)
	}
}
