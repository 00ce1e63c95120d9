package importing

import (
	"context"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/background"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/foreignmap"
	"playbench/runtime/formats/importer"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// The dialog fits a window of 1280×720.
const (
	width       = 960
	height      = 540
	notesHeight = 140
	choiceWidth = 150
)

// mappingDialog asks what the layers, values and objects of a map from
// Tiled or LDtk are to become, and shows what would come of the answers.
type mappingDialog struct {
	env  *pane.Env
	file *foreignmap.File
	rows []*foreignmap.Row
	// answered has the positions of the rows that the author has chosen for.
	// The others keep their guess, which may differ by level.
	answered map[int]bool

	level      *widget.Select
	picture    *canvas.Image
	notes      *widget.Label
	previewing *background.Job
}

// askMapping calls accept with the answers unless the author cancels.
func askMapping(env *pane.Env, file *foreignmap.File, accept func(importer.Options)) {
	d := &mappingDialog{env: env, file: file, previewing: background.NewJob(env.Post), answered: map[int]bool{}}
	d.rows = foreignmap.Rows(env.Doc.Project(), file, foreignmap.Options{})
	controls.Ask(env.Window, env.Tr.Message(importLabel(file.Path)), d.build(),
		controls.Choice{Label: env.Tr.T("shell.cancel")},
		controls.Choice{Label: env.Tr.T("import.title"), Main: true, Run: func() {
			accept(importer.Options{Maps: file, Rules: d.rules()})
		}})
	d.preview()
}

func (d *mappingDialog) rules() (rules []content.ImportRule) {
	for i, row := range d.rows {
		if d.answered[i] {
			rules = append(rules, row.Rule())
		}
	}
	return rules
}

func (d *mappingDialog) build() fyne.CanvasObject {
	tr := d.env.Tr
	var names []string
	for _, level := range d.file.Levels {
		names = append(names, level.Name)
	}
	d.level = &widget.Select{Options: names, Selected: names[0], OnChanged: func(string) { d.preview() }}
	level := controls.Outlined(d.level)
	level.Hidden = len(names) == 1
	d.picture = &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}
	d.notes = &widget.Label{Text: tr.T("foreign.dialog.working"), Wrapping: fyne.TextWrapWord}
	notes := container.NewVScroll(d.notes)
	notes.SetMinSize(fyne.NewSize(0, notesHeight))

	help := locale.ID("foreign.dialog.help")
	if len(d.rows) == 0 {
		help = "foreign.dialog.only-art"
	}
	left := container.NewBorder(&widget.Label{Text: tr.T(help), Wrapping: fyne.TextWrapWord}, nil, nil, nil, d.list())
	right := container.NewBorder(level, nil, nil, nil, d.picture)
	heading := &widget.Label{Text: tr.T("foreign.dialog.notes"), TextStyle: fyne.TextStyle{Bold: true}}
	below := container.NewBorder(container.NewVBox(widget.NewSeparator(), heading), nil, nil, nil, notes)
	room := d.env.Window.Canvas().Size().SubtractWidthHeight(60, 150).Max(fyne.NewSize(width/2, height/2))
	body := container.NewBorder(nil, below, nil, nil, container.NewGridWithColumns(2, left, right))
	return container.NewGridWrap(fyne.NewSize(width, height).Min(room), body)
}

// list makes widgets only for the rows in view, since a map may have thousands of kinds of object.
func (d *mappingDialog) list() fyne.CanvasObject {
	tr, choices := d.env.Tr, content.AsNothing.Options()
	list := widget.NewList(func() int { return len(d.rows) }, func() fyne.CanvasObject {
		choice := widget.NewSelect(nil, nil)
		tile := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}
		tile.SetMinSize(fyne.NewSquareSize(choice.MinSize().Height))
		sized := container.NewGridWrap(fyne.NewSize(choiceWidth, choice.MinSize().Height), controls.Outlined(choice))
		return container.NewBorder(nil, nil, tile, sized, &widget.Label{Truncation: fyne.TextTruncateEllipsis})
	}, func(i widget.ListItemID, item fyne.CanvasObject) {
		row, parts := d.rows[i], item.(*fyne.Container).Objects
		name := tr.T("foreign.row."+locale.ID(row.Kind), locale.String("Name", row.Name), locale.Int("Count", row.Count))
		parts[0].(*widget.Label).SetText(name)
		tile := parts[1].(*canvas.Image)
		tile.Image = nil
		if row.Tileset != nil {
			if picture := row.Tileset.Sheet().Texture(row.Tile); picture != nil {
				tile.Image = picture
			}
		}
		tile.Refresh()
		var labels []string
		for _, choice := range choices {
			labels = append(labels, tr.T(content.TypeOf[content.ImportedAs]().OptionLabel(string(choice))))
		}
		if row.Kind == foreignmap.KindLayer || row.Kind == foreignmap.KindSingle {
			labels[slices.Index(choices, content.AsNothing)] = tr.T("foreign.dialog.art")
		}
		choice := parts[2].(*fyne.Container).Objects[0].(*fyne.Container).Objects[0].(*widget.Select)
		choice.Options, choice.Selected = labels, labels[slices.Index(choices, row.Becomes)]
		choice.OnChanged = func(label string) {
			row.Becomes, d.answered[i] = choices[slices.Index(labels, label)], true
			d.preview()
		}
		choice.Refresh()
	})
	list.OnSelected = list.Unselect
	return list
}

// preview tries the import on a copy of the project, off the UI thread.
func (d *mappingDialog) preview() {
	project, rules, level := d.env.Doc.Project(), d.rules(), max(d.level.SelectedIndex(), 0)
	var picture image.Image
	var warnings []locale.Message
	d.previewing.Start(func(context.Context) (err error) {
		picture, warnings, err = drawImported(project, d.file, rules, level)
		return err
	}, func(err error) {
		var lines []string
		for _, warning := range warnings {
			lines = append(lines, "• "+d.env.Tr.Message(warning))
		}
		if err != nil {
			lines = []string{d.env.Tr.Cause(err)}
		} else if len(lines) == 0 {
			lines = []string{d.env.Tr.T("foreign.dialog.nothing-lost")}
		}
		d.notes.SetText(strings.Join(lines, "\n"))
		d.picture.Image = picture
		d.picture.Refresh()
	})
}
