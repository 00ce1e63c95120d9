package manual

import (
	"image"
	"image/png"
	"net/url"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/docs"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
	"playbench/widgets/markdown"
)

const windowWidth, windowHeight, listWidth = 960, 640, 220

// Window is the manual's own window, so that it can stand beside the editor.
type Window struct {
	// OnClosed may be nil.
	OnClosed func()

	app     fyne.App
	tr      *locale.Translator
	book    *book
	window  fyne.Window
	view    *markdown.View
	search  *controls.TextField
	back    *widget.Button
	english *widget.Label // says that the page has no translation
	list    *controls.RowList
	rows    []row
	now     visit
	history []visit
}

// visit is a page that is or was in view, or with no page the results of a search.
type visit struct {
	place
	typed  string
	offset float32
}

// row is a line of the list of pages. One with no page is the heading of a group.
type row struct {
	controls.Row
	place
}

// Open makes the window, in the translator's language. A student's has only the pages for a student.
func Open(app fyne.App, tr *locale.Translator, student bool) (*Window, error) {
	book, err := openBook(docs.Files, tr.Language(), student)
	if err != nil {
		return nil, err
	}
	w := &Window{app: app, tr: tr, book: book, view: markdown.NewView(), search: controls.NewTextField()}
	w.search.PlaceHolder, w.search.OnChanged = tr.T("manual.search"), w.searchFor
	w.search.OnKey = w.view.Scroll
	w.back = widget.NewButtonWithIcon(tr.T("manual.back"), theme.NavigateBackIcon(), w.goBack)
	w.english = &widget.Label{Importance: widget.WarningImportance}
	w.list = controls.NewRowList(func() int { return len(w.rows) }, func(i int) controls.Row { return w.rows[i].Row })
	w.list.OnTapped = func(i int, _ controls.RowPart) {
		if to := w.rows[i].place; to.page != nil {
			w.goTo(visit{place: to})
		}
	}
	side := container.NewStack(container.NewGridWrap(fyne.NewSize(listWidth, 0)), container.NewPadded(w.list))
	fold := widget.NewButtonWithIcon(tr.T("manual.pages"), theme.MenuIcon(), nil)
	body := container.NewBorder(nil, nil, side, nil, container.NewBorder(nil, nil, widget.NewSeparator(), nil, w.view))
	fold.OnTapped = func() { controls.SetVisibleIn(body, side, !side.Visible()) }
	bar := container.NewBorder(nil, nil, container.NewHBox(fold, w.back), w.english, w.search)
	top := container.New(layout.NewCustomPaddedVBoxLayout(0), container.NewPadded(bar), widget.NewSeparator())

	w.window = app.NewWindow(tr.T("manual.title"))
	w.window.SetPadded(false)
	w.window.SetContent(container.NewBorder(top, nil, nil, nil, body))
	w.window.Resize(fyne.NewSize(windowWidth, windowHeight))
	w.window.SetOnClosed(func() {
		if w.OnClosed != nil {
			w.OnClosed()
		}
	})
	w.window.Canvas().SetOnTypedKey(w.typedKey)
	w.window.Canvas().AddShortcut(controls.Shortcut(fyne.KeyF, 0), func(fyne.Shortcut) { w.window.Canvas().Focus(w.search) })
	return w, nil
}

// Show brings the window to the front, at a topic such as "boss.md#skills". For one that it lacks, it shows its first page.
func (w *Window) Show(topic string) {
	to, found := w.book.find(Contents, topic)
	if !found {
		to = place{page: w.book.pages[0]}
	}
	w.goTo(visit{place: to})
	w.window.Show()
	w.window.RequestFocus()
}

// Close closes the window.
func (w *Window) Close() { w.window.Close() }

func (w *Window) typedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name != fyne.KeyEscape:
		w.view.Scroll(event.Name)
	case w.search.Text != "":
		w.search.SetText("")
	default:
		w.Close()
	}
}

// searchFor shows the results in place of the page. All the letters of one search are one step of the history.
func (w *Window) searchFor(typed string) {
	searching, empty := w.now.page == nil, strings.TrimSpace(typed) == ""
	switch {
	case searching && empty:
		w.goBack()
	case searching:
		w.show(visit{typed: typed})
	case empty:
		offset := w.view.Offset()
		w.show(visit{place: w.now.place})
		w.view.ScrollTo(offset)
	default:
		w.goTo(visit{typed: typed})
	}
}

func (w *Window) goTo(next visit) {
	if w.now != (visit{}) {
		w.now.offset = w.view.Offset()
		w.history = append(w.history, w.now)
	}
	w.show(next)
}

func (w *Window) goBack() {
	last := w.history[len(w.history)-1]
	w.history = w.history[:len(w.history)-1]
	w.show(last)
	w.view.ScrollTo(last.offset)
}

func (w *Window) show(v visit) {
	w.now = v
	q := parseQuery(v.typed)
	from, note := Contents, ""
	var blocks []markdown.Block
	if v.page == nil {
		blocks = w.results(q)
	} else {
		from, blocks = v.page.file, v.page.blocks
		if !w.book.translated(v.page) {
			note = w.tr.T("manual.untranslated")
		}
	}
	w.view.SetPage(markdown.Page{
		Blocks: blocks, Marked: q.pattern, Picture: w.pictures(from),
		Leads:  func(link string) bool { _, found := w.book.find(from, link); return found || onTheWeb(link) != nil },
		Follow: func(link string) { w.follow(from, link) },
	}, v.block)
	w.search.Display(v.typed)
	w.english.SetText(note)
	controls.SetEnabled(w.back, len(w.history) > 0)
	w.listPages()
	w.window.Canvas().Focus(w.search)
}

func (w *Window) results(q query) (blocks []markdown.Block) {
	for _, result := range w.book.search(q) {
		blocks = append(blocks, result.blocks()...)
	}
	if len(blocks) == 0 {
		return []markdown.Block{{Words: markdown.Spans{{Text: w.tr.T("manual.nothing")}}}}
	}
	return blocks
}

func (w *Window) follow(from, link string) {
	if address := onTheWeb(link); address != nil {
		if w.app.OpenURL(address) != nil {
			controls.Ask(w.window, w.tr.T("shell.failed"), controls.DialogText(link),
				controls.Choice{Label: w.tr.T("shell.ok"), Main: true})
		}
		return
	}
	next := visit{}
	next.place, _ = w.book.find(from, link) // Only a link that leads somewhere can be clicked.
	if w.now.page == nil {
		next.typed = w.now.typed // The words that were searched for stay marked.
	}
	w.goTo(next)
}

// onTheWeb is nil for a link to a file.
func onTheWeb(link string) *url.URL {
	if address, err := url.Parse(link); err == nil && address.Scheme == "https" {
		return address
	}
	return nil
}

// pictures returns what reads the pictures that a file names, each only once.
func (w *Window) pictures(from string) func(source string) image.Image {
	read := map[string]image.Image{}
	return func(source string) image.Image {
		if read[source] == nil {
			if file, err := w.book.files.Open(path.Join(path.Dir(from), source)); err == nil {
				read[source], _ = png.Decode(file) // The view shows the description of one that is nil.
				_ = file.Close()
			}
		}
		return read[source]
	}
}

// listPages lists every page under its group, and the main headings of the page in view.
func (w *Window) listPages() {
	w.rows = nil
	group := ""
	for _, p := range w.book.pages {
		if p.group != group {
			group = p.group
			w.rows = append(w.rows, row{Row: controls.Row{Text: group, Bold: true}})
		}
		line := controls.Row{Text: p.title, Bold: p.group == "", Selected: p == w.now.page}
		if p.group != "" {
			line.Indent = 1
		}
		w.rows = append(w.rows, row{line, place{page: p}})
		for i, block := range p.blocks {
			if line.Selected && p.name != Contents && block.Level == 2 {
				w.rows = append(w.rows, row{controls.Row{Note: block.Words.String(), Indent: 1}, place{p, i}})
			}
		}
	}
	w.list.Refresh()
	if selected := slices.IndexFunc(w.rows, func(r row) bool { return r.Selected }); selected >= 0 {
		w.list.ScrollTo(min(selected+6, len(w.rows)-1))
		w.list.ScrollTo(selected)
	}
}
