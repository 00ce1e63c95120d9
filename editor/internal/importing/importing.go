// Package importing brings files into the open project, and keeps linked ones up to date.
package importing

import (
	"context"
	"path/filepath"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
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
// warnings in the console. For a map from Tiled or LDtk it first asks what becomes of what.
func File(env *pane.Env, path string) {
	env.Doc.Commit()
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
			askMapping(env, maps, func(rules []content.ImportRule) { FileWith(env, path, importer.Options{Maps: maps, Rules: rules}) })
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
	var report importer.Report
	before := env.Doc.Project()
	// A failure also fails the change, which is how it comes back here.
	err := env.Doc.Do(importLabel(path), func(c *content.Change) {
		report, _ = importer.Import(c, path, options)
		if told, retired := stattable.RetirePlaceholder(c, before); retired {
			report.Warnings = append(report.Warnings, told)
		}
	})
	if err != nil {
		env.Report(err)
		return
	}
	env.Log(pane.Line{Message: report.Summary, Path: report.Place})
	for _, warning := range report.Warnings {
		env.Log(pane.Line{Message: warning, Alert: true, Path: report.Place})
	}
	env.Reveal(report.Place)
}
