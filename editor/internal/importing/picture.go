package importing

import (
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/formats/importer"
)

// PickImage has the author pick an image file.
func PickImage(env *pane.Env, picked func(path string)) {
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "picture.import", Extensions: bitmap.Extensions()}, picked)
}

// PickImageOrTileset also offers Tiled's tilesets, since one of those may be what a picture is missing.
func PickImageOrTileset(env *pane.Env, picked func(path string)) {
	extensions := append(bitmap.Extensions(), importer.TilesetExtensions()...)
	env.Pick(pane.FileRequest{Purpose: pane.OpenFile, Title: "picture.import", Extensions: extensions}, picked)
}

// AskForPicture has the author pick an image, and imports it without leaving
// the pane. In the same undo step it calls apply, and afterwards done. Either may be nil.
func AskForPicture(env *pane.Env, use content.PictureUse, apply func(*content.Change, content.ID[content.Picture]), done func(content.ID[content.Picture])) {
	PickImage(env, func(path string) {
		env.Doc.Commit()
		var report importer.Report
		err := env.Doc.Do(importLabel(path), func(c *content.Change) {
			// A failure also fails the change, which is how it comes back.
			if report, _ = importer.Import(c, path, importer.Options{Picture: use}); apply != nil {
				apply(c, content.ID[content.Picture](report.Place.Last()))
			}
		})
		if env.Report(err); err != nil {
			return
		}
		env.Log(pane.Line{Message: report.Summary, Path: report.Place})
		if done != nil {
			done(content.ID[content.Picture](report.Place.Last()))
		}
	})
}
