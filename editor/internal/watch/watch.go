// Package watch tells when another program has saved a file.
package watch

import (
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets a program finish writing before the file is read.
const settle = 100 * time.Millisecond

// File calls changed, on another goroutine, after a file is written, replaced
// or removed, until stop is called.
func File(path string, changed func()) (stop func(), err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	stop = func() { _ = watcher.Close() } // It only releases the watch.
	// The folder is watched, because most editors save by renaming a new file over the old.
	if err := watcher.Add(filepath.Dir(path)); err != nil {
		stop()
		return nil, err
	}
	go func() {
		var settled <-chan time.Time
		for {
			select {
			case event, open := <-watcher.Events:
				if !open {
					return
				}
				if filepath.Base(event.Name) == filepath.Base(path) {
					settled = time.After(settle)
				}
			case <-watcher.Errors: // Events were lost, and one may have been ours.
				settled = time.After(settle)
			case <-settled:
				changed()
			}
		}
	}()
	return stop, nil
}
