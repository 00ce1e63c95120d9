package background

import (
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets a program finish writing before the file is read.
const settle = 100 * time.Millisecond

// WatchFiles calls changed, on another goroutine, after a file is written, replaced or removed, until stop
// is called. One watcher serves them all, since the system allows few. It says which cannot be watched.
func WatchFiles(paths []string, changed func(path string)) (stop func(), failures map[string]error) {
	failures = map[string]error{}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		for _, path := range paths {
			failures[path] = err
		}
		return func() {}, failures
	}
	// byTarget holds the paths under the name that events will have.
	byTarget := map[string][]string{}
	for _, path := range paths {
		target, err := filepath.EvalSymlinks(path)
		if err != nil {
			target = filepath.Clean(path)
		}
		// The folder is watched, because most editors save by renaming a new file over the old.
		if err := watcher.Add(filepath.Dir(target)); err != nil {
			failures[path] = err
		} else {
			byTarget[target] = append(byTarget[target], path)
		}
	}
	go relay(watcher, byTarget, changed)
	return func() { _ = watcher.Close() }, failures // Closing only releases the watch.
}

func relay(watcher *fsnotify.Watcher, byTarget map[string][]string, changed func(path string)) {
	var settled <-chan time.Time
	touched := map[string][]string{}
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			if target := filepath.Clean(event.Name); byTarget[target] != nil {
				touched[target], settled = byTarget[target], time.After(settle)
			}
		case <-watcher.Errors: //nolint:errcheck // Events were lost, and any may have been ours.
			touched, settled = maps.Clone(byTarget), time.After(settle)
		case <-settled:
			for _, path := range slices.Concat(slices.Collect(maps.Values(touched))...) {
				changed(path)
			}
			clear(touched)
		}
	}
}
