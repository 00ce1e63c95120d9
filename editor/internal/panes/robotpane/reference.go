package robotpane

import (
	"image/color"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/arena"
	"playbench/runtime/arena/robotapi"
	"playbench/runtime/locale"
	"playbench/widgets/codeeditor"
	"playbench/widgets/controls"
)

const referenceWidth = 215

// reference lists the API beside the code. A click explains a method, and its button writes it.
type reference struct {
	editor *codeeditor.Editor
	// rows has a method without a name above each kind, as its heading.
	rows   []robotapi.Method
	chosen int
	list   *controls.RowList
	help   *widget.Label
	root   *fyne.Container
}

func newReference(tr *locale.Translator, editor *codeeditor.Editor) *reference {
	r := &reference{editor: editor, chosen: -1}
	r.help = controls.Paragraph(tr.T("robot.reference.hint"))
	for _, m := range slices.Concat(robotapi.Handlers(), robotapi.OnThis(), robotapi.OnSpotEvent()) {
		if len(r.rows) == 0 || r.rows[len(r.rows)-1].Kind != m.Kind {
			r.rows = append(r.rows, robotapi.Method{Kind: m.Kind})
		}
		r.rows = append(r.rows, m)
	}
	r.list = controls.NewRowList(func() int { return len(r.rows) }, func(i int) controls.Row {
		if m := r.rows[i]; m.Name != "" {
			return controls.Row{Text: m.Signature(), Selected: i == r.chosen, Button: theme.ContentAddIcon()}
		}
		return controls.Row{Text: tr.T(locale.ID("robot.reference." + r.rows[i].Kind)), Bold: true}
	})
	r.list.OnTapped = func(i int, part controls.RowPart) {
		m := r.rows[i]
		if m.Name == "" {
			return
		}
		r.chosen = i
		r.help.SetText(tr.T(m.Help()))
		r.root.Refresh()
		if part == controls.RowButton {
			r.write(m)
		}
	}
	width := canvas.NewRectangle(color.Transparent)
	width.SetMinSize(fyne.NewSize(referenceWidth, 0))
	r.root = container.NewBorder(width, container.NewVBox(widget.NewSeparator(), r.help), nil, nil, r.list)
	r.root.Hide()
	return r
}

// write puts a method where it can work: a reading at the caret, a command on
// a line of its own inside a handler, and a handler at the end.
func (r *reference) write(m robotapi.Method) {
	snippet := snippetFor(m)
	switch m.Kind {
	case robotapi.Handler:
		r.enter(m)
	case robotapi.Reading:
		snippet.Before = "this." + snippet.Before
		r.editor.Insert(snippet)
	case robotapi.SpotReading:
		snippet.Before = eventName(r.editor.Text()) + "." + snippet.Before
		r.editor.Insert(snippet)
	case robotapi.Command, robotapi.SetTurn, robotapi.Cap, robotapi.Output:
		if !r.editor.InBlock() {
			r.enter(robotapi.Method{Name: arena.NoEvent.Handler(), Kind: robotapi.Handler})
		}
		snippet.Before = "this." + snippet.Before
		r.editor.InsertLine(snippet)
	}
}

// enter goes to a handler, and first writes it if the script has none.
func (r *reference) enter(handler robotapi.Method) {
	source := r.editor.Text()
	definition := regexp.MustCompile(`(?m)^[ \t]*[\w.]*\b` + handler.Name + `\s*(?:[=:]|\(.*\{)`)
	if at := definition.FindStringIndex(source); at != nil {
		r.editor.GoTo(strings.Count(source[:at[0]], "\n") + 1)
		return
	}
	r.editor.GoTo(strings.Count(source, "\n") + 1)
	snippet := snippetFor(handler)
	snippet.Before, snippet.After = "prototype."+snippet.Before, snippet.After+"\n"
	if strings.TrimSpace(source) != "" {
		snippet.Before = "\n" + snippet.Before
	}
	r.editor.InsertLine(snippet)
}
