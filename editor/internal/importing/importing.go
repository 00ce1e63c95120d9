// Package importing brings a file into the open project, for the File menu and for the panes' buttons.
package importing

import (
	"path/filepath"

	"playbench/editor/internal/mappingdialog"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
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
	cancelled := false
	hide := controls.Ask(env.Window, env.Tr.T("import.step", locale.String("File", filepath.Base(path))), controls.DialogText(env.Tr.T("foreign.dialog.reading")),
		controls.Choice{Label: env.Tr.T("shell.cancel"), Cancel: true, Run: func() { cancelled = true }})
	go func() {
		maps, err := importer.ReadForeignMaps(path)
		env.Post(func() {
			if cancelled {
				return
			}
			switch hide(); {
			case err != nil:
				env.Report(err)
			case maps != nil:
				mappingdialog.Show(env, maps, func(rules []content.ImportRule) { FileWith(env, path, importer.Options{Maps: maps, Rules: rules}) })
			default:
				FileWith(env, path, importer.Options{})
			}
		})
	}()
}

// FileWith is File with options, and asks nothing.
func FileWith(env *pane.Env, path string, options importer.Options) {
	env.Doc.Commit()
	var report importer.Report
	label := locale.M("import.step", locale.String("File", filepath.Base(path)))
	before := env.Doc.Project()
	// A failure also fails the change, which is how it comes back here.
	err := env.Doc.Do(label, func(c *content.Change) {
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
