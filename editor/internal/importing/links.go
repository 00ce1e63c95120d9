package importing

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playbench/editor/document"
	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
)

// follower keeps pictures and robots up to date with the files that they are copies of.
//
// A project may come from anyone and name any file, so a link alone loads nothing.
// A file is followed only once it has been seen to hold what the project holds, as
// after an import or a [Reload]. Until then a difference is reported, and both stay as they are.
type follower struct {
	env *pane.Env
	// known holds the links as they were after the last edit.
	known map[link]bool
	// followed holds the links whose file has matched since the project was opened.
	followed map[linkKey]bool
	// lastOwner holds the entry that each copy of a file last belonged to, since the project was opened.
	lastOwner map[original]linkKey
	watched   []string
	unwatch   func()
	// unread holds the files that are still to be compared with their copies, each with its entry's list.
	unread  map[string]content.Path
	reading *background.Job
}

// original is a file with the project's copy of it.
type original struct {
	file string
	held contents
}

// FollowLinks reloads the open project's linked files as they are saved, until stop is called.
func FollowLinks(env *pane.Env) (stop func()) {
	f := &follower{env: env, reading: background.NewJob(env.Post), unwatch: func() {}}
	f.changed(document.Event{Opened: true})
	cancel := env.Doc.Subscribe(f.changed)
	return func() {
		cancel()
		f.unwatch()
		f.known = nil
	}
}

func (f *follower) changed(event document.Event) {
	if !event.Touches(content.PicturesPath) && !event.Touches(robotsPath) {
		return
	}
	if event.Opened {
		f.followed, f.lastOwner = map[linkKey]bool{}, map[original]linkKey{}
	}
	known, files := map[link]bool{}, map[string]content.Path{}
	for _, l := range linksOf(f.env.Doc.Project()) {
		if !event.Opened && !f.known[l] && !f.followed[l.linkKey] {
			f.followed[l.linkKey] = f.matches(l)
		}
		f.lastOwner[original{l.file, l.held}] = l.linkKey
		known[l] = true
		// Even to look at a network share would tell its owner who opened the project.
		if f.followed[l.linkKey] || !strings.HasPrefix(filepath.ToSlash(l.file), "//") {
			files[l.file] = l.list()
		}
	}
	f.known = known
	f.watch(files)
	if event.Opened {
		f.unread = maps.Clone(files)
		f.read()
	}
}

// matches judges a link that an edit has made. An entry that was only renamed,
// duplicated or brought back is trusted as before, and its file is left alone.
func (f *follower) matches(l link) bool {
	if earlier, ok := f.lastOwner[original{l.file, l.held}]; ok {
		return f.followed[earlier]
	}
	// The author has just brought the file in, and may save it again at any moment.
	fresh, err := l.part(readLinked(l.list(), l.file))
	return err == nil && l.held.same(fresh)
}

func (f *follower) watch(files map[string]content.Path) {
	names := slices.Sorted(maps.Keys(files))
	if slices.Equal(names, f.watched) {
		return
	}
	f.unwatch()
	f.watched, f.unwatch = names, func() {}
	if len(names) == 0 {
		return
	}
	var failures map[string]error
	f.unwatch, failures = background.WatchFiles(names, func(file string) {
		f.env.Post(func() {
			f.unread[file] = files[file]
			f.read()
		})
	})
	for l := range f.known {
		// A project from another computer has no originals here, and needs none.
		if err := failures[l.file]; err != nil && f.followed[l.linkKey] {
			f.alert(l, locale.M("link.unwatched", locale.Cause("Cause", disk.Error(l.file, err))))
		}
	}
}

// read reads the unread files off the UI thread, and compares each with its copies.
func (f *follower) read() {
	unread := maps.Clone(f.unread)
	f.reading.Start(func(ctx context.Context) error {
		for file, list := range unread {
			_, err := os.Stat(file)
			missing := errors.Is(err, fs.ErrNotExist)
			fresh, err := readLinked(list, file)
			f.reading.Post(ctx, func() {
				delete(f.unread, file)
				for _, l := range linksOf(f.env.Doc.Project()) {
					ofFile := l.file == file && l.list() == list && f.known[l]
					if ofFile && (f.followed[l.linkKey] || !missing) {
						f.compare(l, fresh, err)
					}
				}
			})
		}
		return nil
	}, f.env.Report)
}

func (f *follower) compare(l link, whole contents, err error) {
	fresh, err := l.part(whole, err)
	switch {
	case err != nil:
	case l.held.same(fresh):
		f.followed[l.linkKey] = true
	case f.followed[l.linkKey]:
		err = take(f.env, l, fresh)
	default:
		f.alert(l, locale.M("link.differs", locale.String("File", l.file)))
	}
	if err != nil {
		f.alert(l, locale.M("link.failed", locale.Cause("Cause", err)))
	}
}

func (f *follower) alert(l link, message locale.Message) {
	f.env.Log(pane.Line{Message: message, Alert: true, Path: l.place})
}

// Reload has the picture or robot at a path take what its file holds, as one undo step.
func Reload(env *pane.Env, place content.Path) error {
	env.Doc.Commit()
	links := linksOf(env.Doc.Project())
	i := slices.IndexFunc(links, func(l link) bool { return l.place == place })
	if i < 0 {
		return locale.M("link.elsewhere")
	}
	fresh, err := links[i].part(readLinked(links[i].list(), links[i].file))
	if err != nil {
		return err
	}
	return take(env, links[i], fresh)
}

func take(env *pane.Env, l link, fresh contents) error {
	name := locale.String("File", filepath.Base(l.file))
	if !l.held.same(fresh) {
		if err := env.Doc.Do(locale.M("link.undo", name), func(c *content.Change) { l.put(c, fresh) }); err != nil {
			return err
		}
	}
	env.Log(pane.Line{Message: locale.M("link.reloaded", name), Path: l.place})
	return nil
}
