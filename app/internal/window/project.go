package window

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"playbench/editor"
	"playbench/editor/document"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// shortExtension is for a project that is to open by a double click on Windows, which goes by the last extension alone.
const shortExtension = ".playbench"

func (w *Window) choice(label locale.ID, run func()) controls.Choice {
	return controls.Choice{Label: w.tr.T(label), Run: run}
}

func (w *Window) mainChoice(label locale.ID, run func()) controls.Choice {
	return controls.Choice{Label: w.tr.T(label), Run: run, Main: true}
}

func (w *Window) dangerChoice(label locale.ID, run func()) controls.Choice {
	return controls.Choice{Label: w.tr.T(label), Run: run, Danger: true}
}

// askAboutFile asks a question that names the project's file.
func (w *Window) askAboutFile(title, question locale.ID, choices ...controls.Choice) {
	text := controls.DialogText(w.tr.T(question, locale.String("Name", w.name())))
	controls.Ask(w.window, w.tr.T(title), text, choices...)
}

// afterSaving goes on at once if nothing is unsaved, and otherwise asks first.
func (w *Window) afterSaving(proceed func()) {
	w.doc.Commit()
	if !w.file.Unsaved() {
		proceed()
		return
	}
	w.askAboutFile("window.unsaved", "window.save-first",
		w.dangerChoice("window.discard", proceed), w.choice("shell.cancel", nil),
		w.mainChoice("picker.save", func() { w.save(proceed) }))
}

func (w *Window) pickAndOpen() {
	extensions := []string{content.Extension, shortExtension, ".json", ".json" + disk.BackupSuffix}
	w.bench.Pick(editor.FileRequest{Purpose: controls.OpenFile, Title: "window.open", Extensions: extensions}, w.open)
}

func (w *Window) open(path string) {
	w.afterSaving(func() {
		if err := w.file.Open(path); err != nil {
			w.bench.Report(err)
			return
		}
		w.rememberFile()
		w.bench.ShowAnyClashes()
	})
}

// drop opens a project that is dropped on the window, and imports any other file.
func (w *Window) drop(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		if w.asking() {
			return
		}
		if isProject(file.Path()) {
			w.open(file.Path())
		} else {
			w.bench.ImportFile(file.Path())
		}
	}
}

// isProject tells a bundle from other programs' JSON files, such as Tiled's maps.
func isProject(path string) bool {
	_, _, err := disk.ReadProject(path)
	return err == nil || strings.Contains(strings.ToLower(filepath.Base(path)), shortExtension)
}

func (w *Window) rememberFile() {
	w.preferences.addRecent(w.file.Path())
	w.menus.listRecent()
	w.menus.bar.Refresh()
}

// save calls saved only once the project is on disk.
func (w *Window) save(saved func()) {
	if w.file.Path() == "" {
		w.saveAs(saved)
		return
	}
	err := w.file.Save()
	if errors.Is(err, document.ErrChangedOnDisk) && w.file.Reload() == nil { // Only one that cannot be merged is asked about.
		err = w.file.Save()
	}
	if !errors.Is(err, document.ErrChangedOnDisk) {
		w.finishSaving(err, saved)
		return
	}
	w.askAboutFile("window.changed", "window.overwrite-ask",
		w.dangerChoice("window.overwrite", func() { w.finishSaving(w.file.SaveAs(w.file.Path()), saved) }),
		w.choice("shell.cancel", nil), w.mainChoice("menu.save-as", func() { w.saveAs(saved) }))
}

func (w *Window) saveAs(saved func()) {
	w.doc.Commit()
	name := w.name()
	if w.file.Path() == "" {
		name = content.IDFrom(w.tr.Text(w.doc.Project().Title), func(string) bool { return false })
	}
	request := editor.FileRequest{
		Purpose: controls.SaveFile, Title: "window.save-as", Extensions: []string{content.Extension, shortExtension, ".json"},
		Name: strings.TrimSuffix(name, ".json") + content.Extension,
	}
	w.bench.Pick(request, func(path string) { w.finishSaving(w.file.SaveAs(path), saved) })
}

// saveTo is Save as, once a file has been chosen.
func (w *Window) saveTo(path string) error {
	if err := w.file.SaveAs(path); err != nil {
		return locale.M("window.not-saved", locale.Cause("Cause", err))
	}
	w.rememberFile()
	return nil
}

func (w *Window) finishSaving(err error, saved func()) {
	if err != nil {
		w.bench.Report(locale.M("window.not-saved", locale.Cause("Cause", err)))
		return
	}
	w.rememberFile()
	saved()
}

// offerRecovery asks about each piece of unsaved work in turn, until one is recovered.
func (w *Window) offerRecovery(leftovers []document.Leftover) {
	if len(leftovers) == 0 {
		return
	}
	left, next := leftovers[0], func() { w.offerRecovery(leftovers[1:]) }
	name := cmp.Or(left.File, w.tr.T("window.untitled"))
	text := w.tr.T("window.recover-ask", locale.String("Name", name), locale.String("Time", left.Time.Format("2006-01-02 15:04")))
	if left.Outdated() {
		text += "\n\n" + w.tr.T("window.recover-outdated")
	}
	controls.Ask(w.window, w.tr.T("window.recover-title"), controls.DialogText(text),
		w.dangerChoice("window.recover-discard", func() {
			w.bench.Report(left.Discard())
			next()
		}),
		w.choice("window.recover-later", next),
		w.mainChoice("window.recover", func() { w.bench.Report(w.file.Recover(left)) }))
}

// observer shows the author what happens to the project's file.
type observer struct{ w *Window }

func (o observer) FileChanged() {
	o.w.showFileState()
	if o.w.misfits() {
		o.w.config.Post(o.w.fitProject)
	}
}

func (o observer) Reloaded() {
	o.w.bench.Log(editor.Line{Message: locale.M("window.reloaded", locale.String("Name", o.w.name())), Alert: true})
	o.w.bench.ShowAnyClashes()
}

func (o observer) Merged(clashes int) {
	o.w.bench.Log(editor.Line{Message: locale.M("window.merged", locale.String("Name", o.w.name())), Alert: clashes == 0})
	o.w.bench.ShowAnyClashes()
}

func (o observer) Failed(err error) {
	o.w.config.Post(func() { o.w.bench.Log(editor.Line{Message: locale.At(o.w.name(), err), Alert: true}) })
}
