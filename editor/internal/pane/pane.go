// Package pane is the contract between the workbench and the panes in it.
// Everything here is used on the UI thread.
package pane

import (
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/document"
	"playbench/editor/internal/playtest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// Pane edits one kind of content. The workbench makes it when first needed, and keeps it.
// If it has a Close method, that is called when the workbench closes.
type Pane interface {
	// Content is the pane's widgets. It is always the same object.
	Content() fyne.CanvasObject
	// Show brings the pane up to date and goes to a path: a list, an entry, or a
	// field or cell to put in view. It is called each time the pane comes into
	// view, and the path may name something that does not exist.
	Show(path content.Path)
	// Changed follows an edit, its own too, while the pane is in view.
	Changed(event document.Event)
}

// TwoPart is a pane that also has something for the room under the game, such as a timeline.
type TwoPart interface {
	// Below is always the same object. It has the full width, and its least height or else the 100 or so that the game leaves.
	// That of a wide pane has the game's width and more height, so that the pane keeps the window's height.
	Below() fyne.CanvasObject
}

// Env is all that a pane works with.
type Env struct {
	// Modes is the kinds of game.
	Modes  mode.List
	Doc    *document.Document
	Tr     *locale.Translator
	Window fyne.Window
	// Play is the play-test, which follows Doc by itself.
	Play *playtest.Client
	// Program is the path of the program whose hidden commands do heavy work outside the editor.
	Program string
	// Post runs a function on the UI thread without waiting for it. It may be called from any goroutine.
	Post func(func())
	// ChangedCells is what the Changes pane has the map mark.
	ChangedCells CellMarks
	Shell
}

// Edit makes one undo step, after that of whatever is being typed. If the edit is refused it says why, and returns false.
func (e *Env) Edit(label locale.Message, build func(*content.Change)) bool {
	e.Doc.Commit()
	err := e.Doc.Do(label, build)
	e.Report(err)
	return err == nil
}

// ShowMenu opens a menu at a place in the window.
func (e *Env) ShowMenu(at fyne.Position, items ...*fyne.MenuItem) {
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), e.Window.Canvas(), at)
}

// ActionOn words an action on a kind of entry, as in "Add monster".
func ActionOn(action locale.ID, kind *content.Type) locale.Message {
	return locale.M(action, locale.Nested("Kind", locale.M(kind.Label())))
}

// Shell is what the workbench does for its panes.
type Shell interface {
	// Reveal opens the pane for a path and shows the path in it.
	Reveal(path content.Path)
	// Delete removes an entry. If it is in use, its users are shown first.
	Delete(entry content.Path)
	// Problems is the latest check of the project, which lags edits a little.
	Problems() []content.Problem
	// OnProblems calls checked after each check, until cancel is called.
	OnProblems(checked func()) (cancel func())
	// Log adds a line to the console.
	Log(line Line)
	// Report shows an error in a dialog. It does nothing for nil.
	Report(err error)
	// Pick asks for a file or a folder, and calls picked unless the author cancels.
	Pick(request FileRequest, picked func(path string))
	// ProjectFile is where the project is saved, or empty if it is untitled.
	ProjectFile() string
}

// LabPath is the balance lab's place in the tree.
const LabPath content.Path = "/@lab"

// ChangesPath is the Changes pane's place in the tree.
const ChangesPath content.Path = "/@changes"

// The tools of the lab that work on a number.
const (
	SweepTool = "sweep"
	TuneTool  = "tune"
)

// LabToolPath is the path that, when revealed, opens a tool of the lab on a number.
func LabToolPath(tool string, number content.Path) content.Path { return LabPath.Join(tool) + number }

const labReplays = LabPath + "/replays"

// LabReplaysPath is the path that, when revealed, shows a folder of testers' replays in the lab.
func LabReplaysPath(folder string) content.Path { return labReplays.Join(url.PathEscape(folder)) }

// ReplaysFolder undoes [LabReplaysPath].
func ReplaysFolder(path content.Path) (folder string, ok bool) {
	folder, err := url.PathUnescape(path.Last())
	return folder, err == nil && path.Parent() == labReplays
}

// Line is a line of the console.
type Line struct {
	Message locale.Message
	// Alert marks something that went wrong, and brings the console into view.
	Alert bool
	// Path, unless empty, is revealed by a click on the line. A line of a
	// script is one more segment after the script's field, counted from 1.
	Path content.Path
}

// What a path is wanted for. Saving asks before it replaces a file.
const (
	OpenFile     = controls.OpenFile
	SaveFile     = controls.SaveFile
	ChooseFolder = controls.ChooseFolder
)

// FileRequest describes the path that Pick asks for.
type FileRequest struct {
	Purpose controls.PathPurpose
	Title   locale.ID
	// Extensions, such as ".csv", limit the files listed. A name to save under
	// that has none of them gets the first.
	Extensions []string
	// Name is the suggested name to save under.
	Name string
	// NewFolderToo accepts the name of a folder that the pane has yet to make.
	NewFolderToo bool
}

// Tell shows a text in a dialog that only has OK.
func (e *Env) Tell(title locale.ID, text string) {
	controls.Ask(e.Window, e.Tr.T(title), controls.DialogText(text), controls.Choice{Label: e.Tr.T("shell.ok"), Main: true})
}

// AskWithField shows a body that holds a field, which gets the keyboard. Enter in it does the same as the accepting button.
func (e *Env) AskWithField(title string, body fyne.CanvasObject, field *controls.TextField, button locale.ID, accept func()) {
	hide := controls.Ask(e.Window, title, body,
		controls.Choice{Label: e.Tr.T("shell.cancel")}, controls.Choice{Label: e.Tr.T(button), Main: true, Run: accept})
	field.OnSubmitted = func(string) {
		hide()
		accept()
	}
	if field.Visible() {
		e.Window.Canvas().Focus(field)
		field.SelectAll()
	}
}
