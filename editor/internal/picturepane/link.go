package picturepane

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/watch"
	"playbench/internal/runtime/importer"
	"playbench/runtime/bitmap"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// FollowLinks reloads each picture when its project is opened and when its
// original is saved, whether or not the pane is in view, until stop is called.
func FollowLinks(env *pane.Env) (stop func()) {
	var watched []string
	unwatch := func() {}
	follow := func(event document.Event) {
		if !event.Touches(content.PicturesPath) {
			return
		}
		files := linksOf(env.Doc.Project())
		if !slices.Equal(files, watched) {
			unwatch()
			if watched, unwatch = files, func() {}; len(files) > 0 {
				// A project from another computer has no originals here, and needs none.
				unwatch, _ = watch.Files(files, func(file string) { reload(env, file) })
			}
		}
		if event.Opened {
			go func() {
				for _, file := range files {
					reload(env, file)
				}
			}()
		}
	}
	follow(document.Event{Opened: true})
	cancel := env.Doc.Subscribe(follow)
	return func() {
		cancel()
		unwatch()
	}
}

func linksOf(p *content.Project) (files []string) {
	for _, picture := range p.Pictures {
		if filepath.IsAbs(picture.Link) {
			files = append(files, picture.Link)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// reload decodes a file off the UI thread, and then has its pictures take it.
func reload(env *pane.Env, path string) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return
	}
	file, err := importer.ReadImage(path)
	env.Post(func() {
		for _, picture := range env.Doc.Project().Pictures {
			if picture.Link == path {
				takeReloaded(env, picture, file, err)
			}
		}
	})
}

func takeReloaded(env *pane.Env, picture *content.Picture, file *bitmap.File, err error) {
	name, place := locale.String("File", filepath.Base(picture.Link)), content.PicturePath(picture.ID)
	if err == nil && picture.Image.File != nil && bytes.Equal(file.Bytes(), picture.Image.File.Bytes()) {
		return
	}
	if err == nil {
		err = env.Doc.Do(locale.M("picture.reload", name), func(c *content.Change) { c.SetImage(picture.ID, file) })
	}
	if err != nil {
		env.Log(pane.Line{Message: locale.M("picture.not-reloaded", locale.Cause("Cause", err)), Alert: true, Path: place})
	} else {
		env.Log(pane.Line{Message: locale.M("picture.reloaded", name), Path: place})
	}
}
