package controls

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// PathPurpose is what a path is wanted for.
type PathPurpose int

// The purposes. Saving asks before it replaces a file.
const (
	OpenFile PathPurpose = iota
	SaveFile
	ChooseFolder
)

// PickerWords are the texts of [PickPath].
type PickerWords struct {
	Title, Accept, Cancel, Up, Home, NewFolder, Name, Replace string
	// Missing, Exists and Empty say that a path does not exist, that it would
	// be replaced, and that a folder has nothing to list.
	Missing, Exists, Empty string
}

// PathRequest describes the path that is wanted.
type PathRequest struct {
	Purpose PathPurpose
	Words   PickerWords
	// Folder is where browsing starts, and Name the suggested name.
	Folder, Name string
	// Extensions limit the files listed. A name to save under that has none of them gets the first.
	Extensions []string
	// NewFolderToo accepts the name of a folder that the caller has yet to make.
	NewFolderToo bool
}

type picker struct {
	PathRequest
	picked    func(path string)
	entries   []entry
	replacing string // the path that the author was warned of
	dialog    *Dialog
	list      *RowList
	place     *TextField
	name      *TextField
	notice    *widget.Label
	accept    *widget.Button
}

// PickPath asks for a path, and calls picked unless the author cancels. Fyne's own dialogs have
// no Korean, and its save dialog empties the chosen file before the caller can write it.
func PickPath(window fyne.Window, request PathRequest, picked func(path string)) {
	p := &picker{PathRequest: request, picked: picked, place: NewTextField(), name: NewTextField(), notice: widget.NewLabel("")}
	p.list = NewRowList(func() int { return len(p.entries) }, p.row)
	p.list.OnTapped = func(i int, _ RowPart) { p.tap(p.entries[i]) }
	p.place.OnSubmitted = p.browse
	p.accept = NewPrimaryButton(p.Words.Accept, nil, p.submit)
	p.name.Text, p.name.OnSubmitted = p.Name, func(string) { p.submit() }
	p.name.OnChanged = func(string) { p.tell("", "") }
	p.notice.Truncation, p.notice.Importance = fyne.TextTruncateEllipsis, widget.WarningImportance

	places := container.NewHBox(
		widget.NewButtonWithIcon(p.Words.Up, theme.MoveUpIcon(), func() { p.browse(filepath.Dir(p.Folder)) }),
		widget.NewButtonWithIcon(p.Words.Home, theme.HomeIcon(), func() { p.browse(home()) }))
	foot := container.NewVBox(container.NewBorder(nil, nil, widget.NewLabel(p.Words.Name), nil, p.name), p.notice)
	head := container.NewBorder(nil, nil, places, nil, p.place)
	p.dialog = NewDialog(window, p.Words.Title, container.NewBorder(head, foot, nil, nil, p.list))
	var newFolder fyne.CanvasObject
	if p.Purpose != OpenFile {
		newFolder = widget.NewButtonWithIcon(p.Words.NewFolder, theme.FolderNewIcon(), p.makeFolder)
	}
	p.dialog.SetButtons(newFolder, widget.NewButton(p.Words.Cancel, p.dialog.Close), p.accept)
	if info, err := os.Stat(p.Folder); err != nil || !info.IsDir() {
		p.Folder = home()
	}
	p.browse(p.Folder)
	p.dialog.OpenAtSize(fyne.NewSize(640, 460))
	window.Canvas().Focus(p.name)
	p.name.SelectAll()
}

func home() string {
	folder, _ := os.UserHomeDir() // Empty browses the working folder.
	return folder
}

func (p *picker) row(i int) Row {
	e := p.entries[i]
	row := Row{Text: composed(e.name), Icon: theme.FileIcon(), Selected: composed(e.name) == p.name.Text}
	if e.folder {
		row.Icon = theme.FolderIcon()
	}
	return row
}

// tap enters a folder, marks a file, and takes a file that is already marked.
func (p *picker) tap(e entry) {
	switch {
	case e.folder:
		p.browse(filepath.Join(p.Folder, e.name))
	case p.Purpose == ChooseFolder:
	case composed(e.name) == p.name.Text && p.Purpose == OpenFile:
		p.submit()
	default:
		p.name.SetText(composed(e.name))
	}
}

func (p *picker) browse(folder string) {
	folder, _ = filepath.Abs(folder) // It fails only without a working folder, and then so does listing.
	folder = onDisk(folder)
	entries, err := listFolder(folder, p.Extensions)
	if err != nil {
		p.tell(p.cause(err), "")
		return
	}
	p.Folder, p.entries = folder, entries
	p.place.SetText(composed(folder))
	p.list.ScrollToTop()
	p.tell("", "")
	if len(entries) == 0 && p.Purpose == OpenFile {
		p.notice.SetText(p.Words.Empty)
	}
}

// tell shows a notice. If replacing is a path, accepting again replaces that file.
func (p *picker) tell(notice, replacing string) {
	p.replacing = replacing
	p.notice.SetText(notice)
	p.accept.Text = p.Words.Accept
	if replacing != "" {
		p.accept.Text = p.Words.Replace
	}
	p.accept.Refresh()
	p.list.Refresh()
}

func (p *picker) cause(err error) string {
	if errors.Is(err, os.ErrNotExist) {
		return p.Words.Missing
	}
	return err.Error()
}

// typed is the path in the name field, which may be a whole path, pasted with its quotes.
func (p *picker) typed() string {
	name := strings.Trim(p.name.Text, ` "`)
	if filepath.IsAbs(name) {
		return onDisk(filepath.Clean(name))
	}
	return onDisk(filepath.Join(p.place.Text, name))
}

// makeFolder makes and enters the folder that is named in the name field.
func (p *picker) makeFolder() {
	folder := p.typed()
	if p.name.Text == "" || p.name.Text == p.Name {
		folder = filepath.Join(p.Folder, p.Words.NewFolder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		p.tell(p.cause(err), "")
		return
	}
	p.name.SetText(p.Name)
	p.browse(folder)
}

func (p *picker) submit() {
	path := p.typed()
	info, err := os.Stat(path)
	isFolder := err == nil && info.IsDir()
	switch {
	case isFolder && p.Purpose != ChooseFolder:
		p.name.SetText(p.Name)
		p.browse(path)
		return
	case p.Purpose == SaveFile:
		if !hasExtension(path, p.Extensions) {
			path = onDisk(path + p.Extensions[0])
		}
		if _, err := os.Stat(path); err == nil && path != p.replacing {
			p.tell(p.Words.Exists, path)
			return
		}
	case p.NewFolderToo && errors.Is(err, fs.ErrNotExist):
	case err != nil:
		p.tell(p.cause(err), "")
		return
	case p.Purpose == ChooseFolder && !isFolder:
		p.tell(p.Words.Missing, "")
		return
	}
	p.dialog.Close()
	p.picked(path)
}
