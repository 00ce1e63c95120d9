package editor

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

var _ pane.Shell = (*Workbench)(nil)

// The types that the window shares with the panes.
type (
	// FileRequest describes the path that [Workbench.Pick] asks for.
	FileRequest = pane.FileRequest
	// Line is a line of the console.
	Line = pane.Line
)

const lastFolderKey = "lastFolder"

// Log adds a line to the console.
func (w *Workbench) Log(line Line) { w.strip.Log(line) }

// ProjectFile is where the project is saved, or empty if it is untitled.
func (w *Workbench) ProjectFile() string { return w.config.File.Path() }

// Report shows an error in a dialog. It does nothing for nil.
func (w *Workbench) Report(err error) {
	if err != nil {
		w.env.Tell("shell.failed", w.env.Tr.Cause(err))
	}
}

// Pick asks for a file or a folder, and calls picked unless the author cancels.
func (w *Workbench) Pick(request FileRequest, picked func(path string)) {
	tr := w.env.Tr
	accept := [...]locale.ID{pane.OpenFile: "picker.open", pane.SaveFile: "picker.save", pane.ChooseFolder: "picker.choose"}
	key, remembered := lastFolderKey, filepath.Dir
	if request.Purpose == controls.ChooseFolder {
		// A game is exported to the same folder again, whatever was opened in between.
		key, remembered = lastFolderKey+"."+string(request.Title), filepath.Clean
	}
	folder := w.config.Preferences.String(key)
	if folder == "" && w.ProjectFile() != "" {
		folder = filepath.Dir(w.ProjectFile())
	}
	controls.PickPath(w.env.Window, controls.PathRequest{
		Purpose: request.Purpose, Folder: folder, Name: request.Name,
		Extensions: request.Extensions, NewFolderToo: request.NewFolderToo,
		Words: controls.PickerWords{
			Title: strings.TrimSuffix(tr.T(request.Title), "…"), Accept: tr.T(accept[request.Purpose]),
			Cancel: tr.T("shell.cancel"), Up: tr.T("picker.up"), Home: tr.T("picker.home"),
			NewFolder: tr.T("picker.new-folder"), Name: tr.T("picker.name"), Replace: tr.T("picker.replace"),
			Missing: tr.T("picker.missing"), Exists: tr.T("picker.exists"), Empty: tr.T("picker.empty"),
		},
	}, func(path string) {
		w.config.Preferences.SetString(key, remembered(path))
		picked(path)
	})
}

// Delete removes an entry. If it is in use, its users are shown first.
func (w *Workbench) Delete(path content.Path) {
	w.env.Doc.Commit()
	project, tr := w.env.Doc.Project(), w.env.Tr
	entry, ok := project.At(path)
	if !ok {
		return
	}
	remove := func() {
		w.env.Edit(pane.ActionOn("tree.delete", entry.Type), func(c *content.Change) { c.Remove(path) })
		if list, ok := w.env.Doc.Project().At(path.Parent()); ok && path.Contains(w.at) {
			if list.Len() > 0 && kindOfEntry(entry) == "" { // A map's neighbour may be for another kind of game.
				list = list.Element(min(entry.Position(), list.Len()-1))
			}
			w.Reveal(list.Path())
		}
	}
	users := project.Users(path)
	if len(users) == 0 {
		remove()
		return
	}
	var hide func()
	list := controls.NewRowList(func() int { return len(users) }, func(i int) controls.Row {
		return controls.Row{Text: project.Place(users[i], tr), Note: tr.T("reports.go")}
	})
	list.OnTapped = func(i int, _ controls.RowPart) {
		hide()
		w.Reveal(users[i])
	}
	name := locale.String("Name", entry.Title(tr))
	body := container.NewVBox(controls.DialogText(tr.T("shell.in-use", name, locale.Int("Count", len(users)))),
		container.NewGridWrap(fyne.NewSize(controls.DialogWidth, controls.RowPitch()*float32(min(len(users), 8))), list))
	hide = controls.Ask(w.env.Window, tr.T("shell.delete-title", name), body,
		controls.Choice{Label: tr.T("shell.cancel"), Main: true},
		controls.Choice{Label: tr.T("shell.delete-anyway"), Danger: true, Run: remove})
}
