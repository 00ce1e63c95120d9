// Package importing brings files into the open project, and keeps linked ones up to date.
package importing

import (
	"context"
	"path/filepath"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/bulletml"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/importer"
	"playbench/runtime/formats/stattable"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// Ask has the author pick a file, and imports it.
func Ask(env *pane.Env) {
	request := pane.FileRequest{Purpose: pane.OpenFile, Title: "import.title", Extensions: importer.Extensions()}
	env.Pick(request, func(path string) { File(env, path) })
}

// File imports a file as one undo step, shows what came of it, and puts its
// warnings in the console. For a map from Tiled or LDtk it first asks what becomes of what,
// and for a BulletML file it asks for the rank.
func File(env *pane.Env, path string) {
	env.Doc.Commit()
	if foreignmap.Extension(path) == bulletml.Extension {
		askRank(env, path)
		return
	}
	if !importer.MayHoldForeignMaps(path) {
		FileWith(env, path, importer.Options{})
		return
	}
	// A large map with its images takes seconds to read.
	job, tr := background.NewJob(env.Post), env.Tr
	hide := controls.Ask(env.Window, tr.Message(importLabel(path)), controls.DialogText(tr.T("foreign.dialog.reading")),
		controls.Choice{Label: tr.T("shell.cancel"), Cancel: true, Run: job.Stop})
	var maps *foreignmap.File
	job.Start(func(context.Context) (err error) {
		maps, err = importer.ReadForeignMaps(path)
		return err
	}, func(err error) {
		hide()
		switch {
		case err != nil:
			env.Report(err)
		case maps != nil:
			askMapping(env, maps, func(options importer.Options) { FileWith(env, path, options) })
		default:
			FileWith(env, path, importer.Options{})
		}
	})
}

func importLabel(path string) locale.Message {
	return locale.M("import.step", locale.String("File", filepath.Base(path)))
}

// FileWith is File with options, and asks nothing.
func FileWith(env *pane.Env, path string, options importer.Options) {
	env.Doc.Commit()
	before := env.Doc.Project()
	place, ok := importThen(env, path, options, func(c *content.Change, report *importer.Report) {
		if told, retired := stattable.RetirePlaceholder(c, before); retired {
			report.Warnings = append(report.Warnings, told)
		}
		if len(before.Bosses) == 0 && len(c.Project().Bosses) > 0 && pane.HasBareRPG(before) {
			// The fight is all that there is to play, so the project opens on it and is exported as it.
			c.Set(content.GamePath.Join("rpg"), false)
			c.Set(content.GamePath.Join("boss"), true)
		}
	})
	if ok {
		env.Reveal(place)
	}
}

// importThen imports a file and makes further edits in the same undo step. It puts the report in the console.
func importThen(
	env *pane.Env, path string, options importer.Options, then func(*content.Change, *importer.Report),
) (place content.Path, ok bool) {
	var report importer.Report
	ok = env.Edit(importLabel(path), func(c *content.Change) {
		report, _ = importer.Import(c, path, options) // A failure also fails the change.
		then(c, &report)
	})
	if ok {
		env.Log(pane.Line{Message: report.Summary, Path: report.Place})
		for _, warning := range report.Warnings {
			env.Log(pane.Line{Message: warning, Alert: true, Path: report.Place})
		}
	}
	return report.Place, ok
}

// PickImage has the author pick an image file, or one with some other extensions.
func PickImage(env *pane.Env, picked func(path string), others ...string) {
	extensions := append(bitmap.Extensions(), others...)
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "picture.import", Extensions: extensions}, picked)
}

// PickSound has the author pick a sound file.
func PickSound(env *pane.Env, picked func(path string)) {
	request := pane.FileRequest{Purpose: pane.OpenFile, Title: "sound.import-title", Extensions: importer.SoundExtensions()}
	env.Pick(request, picked)
}

type pictureID = content.ID[content.Picture]

// AskForPicture has the author pick an image, and imports it without leaving
// the pane. In the same undo step it calls apply, and afterwards done. Either may be nil.
func AskForPicture(env *pane.Env, use content.PictureUse, apply func(*content.Change, pictureID), done func(pictureID)) {
	PickImage(env, func(path string) {
		place, ok := importThen(env, path, importer.Options{Picture: use}, func(c *content.Change, report *importer.Report) {
			if apply != nil {
				apply(c, pictureID(report.Place.Last()))
			}
		})
		if ok && done != nil {
			done(pictureID(place.Last()))
		}
	})
}
