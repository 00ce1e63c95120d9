package mappane

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

// sizeDialog asks for a width and a height, and for where in them the present cells stay.
type sizeDialog struct {
	board         *board
	width, height *controls.NumberField
	// problems says why the width or the height is not valid.
	problems [2]error
	window   *controls.Dialog
	// anchor runs from 0,0 for the top left to 2,2.
	anchor  image.Point
	anchors [9]*widget.Button
	outcome *widget.Label
	accept  *widget.Button
}

func showSizeDialog(b *board) {
	tr := b.env.Tr
	d := &sizeDialog{board: b, outcome: controls.Paragraph("")}
	d.width, d.height = d.newField(b.size.X, &d.problems[0]), d.newField(b.size.Y, &d.problems[1])
	grid := container.NewGridWithColumns(3)
	for i := range d.anchors {
		d.anchors[i] = widget.NewButton("", func() {
			d.anchor = image.Pt(i%3, i/3)
			d.refresh()
		})
		grid.Add(d.anchors[i])
	}
	body := container.NewVBox(container.New(layout.NewFormLayout(),
		controls.NewNumberLabel(tr.T("map.size.width"), d.width), d.width,
		controls.NewNumberLabel(tr.T("map.size.height"), d.height), d.height,
		widget.NewLabel(tr.T("map.size.anchor")), container.NewHBox(grid),
	), container.NewGridWrap(fyne.NewSize(320, 50), d.outcome))

	d.window = controls.NewDialog(b.env.Window, tr.T("map.size.title"), body)
	d.accept = &widget.Button{Text: tr.T("map.tool.resize"), Importance: widget.HighImportance, OnTapped: d.resize}
	d.window.SetButtons(nil, widget.NewButton(tr.T("shell.cancel"), d.window.Close), d.accept)
	d.refresh()
	d.window.Open()
	b.env.Window.Canvas().Focus(d.width)
}

func (d *sizeDialog) newField(cells int, problem *error) *controls.NumberField {
	parse := func(typed string) (float64, error) {
		cells, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || cells < 1 || cells > content.MaxMapSide {
			return 0, locale.M("map.size.invalid", locale.Int("Limit", content.MaxMapSide))
		}
		return float64(cells), nil
	}
	field := controls.NewNumberField(controls.NumberOptions{Min: 1, Max: content.MaxMapSide, Parse: parse})
	field.SetValue(float64(cells))
	field.OnValue = func(float64) { d.refresh() }
	field.OnProblem = func(err error) {
		*problem = err
		d.refresh()
	}
	field.OnSubmitted = func(string) { d.resize() }
	return field
}

func (d *sizeDialog) resize() {
	if !d.accept.Disabled() {
		d.window.Close()
		d.board.resize(d.bounds())
	}
}

// bounds is the new map among the present cells.
func (d *sizeDialog) bounds() image.Rectangle {
	size := image.Pt(int(d.width.Value()), int(d.height.Value()))
	cut := d.board.size.Sub(size)
	return image.Rectangle{Max: size}.Add(image.Pt(cut.X*d.anchor.X/2, cut.Y*d.anchor.Y/2))
}

func (d *sizeDialog) refresh() {
	for i, button := range d.anchors {
		button.Icon, button.Importance = theme.RadioButtonIcon(), widget.MediumImportance
		if image.Pt(i%3, i/3) == d.anchor {
			button.Icon, button.Importance = theme.GridIcon(), widget.HighImportance
		}
		button.Refresh()
	}
	tr, size := d.board.env.Tr, d.board.size
	bounds := d.bounds()
	if problem := cmp.Or(d.problems[:]...); problem != nil {
		controls.SetMessage(d.outcome, tr.Cause(problem), widget.DangerImportance)
		d.accept.Disable()
		return
	}
	signed := func(name string, cells int) locale.Arg {
		if cells > 0 {
			return locale.String(name, "+"+strconv.Itoa(cells))
		}
		return locale.Int(name, cells)
	}
	controls.SetMessage(d.outcome, tr.T("map.size.outcome",
		signed("Left", -bounds.Min.X), signed("Right", bounds.Max.X-size.X),
		signed("Top", -bounds.Min.Y), signed("Bottom", bounds.Max.Y-size.Y)), widget.MediumImportance)
	d.accept.Enable()
}
