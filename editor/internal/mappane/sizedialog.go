package mappane

import (
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// sizeDialog asks for a width and a height, and for where in them the present cells stay.
type sizeDialog struct {
	board         *board
	width, height *widget.Entry
	// anchor runs from 0,0 for the top left to 2,2.
	anchor  image.Point
	anchors [9]*widget.Button
	outcome *widget.Label
	accept  *widget.Button
}

func showSizeDialog(b *board) {
	tr := b.env.Tr
	d := &sizeDialog{board: b, outcome: &widget.Label{Wrapping: fyne.TextWrapWord}}
	d.width, d.height = d.newEntry(b.size.X), d.newEntry(b.size.Y)
	grid := container.NewGridWithColumns(3)
	for i := range d.anchors {
		d.anchors[i] = widget.NewButton("", func() {
			d.anchor = image.Pt(i%3, i/3)
			d.refresh()
		})
		grid.Add(d.anchors[i])
	}
	body := container.NewVBox(container.New(layout.NewFormLayout(),
		widget.NewLabel(tr.T("map.size.width")), d.stepper(d.width),
		widget.NewLabel(tr.T("map.size.height")), d.stepper(d.height),
		widget.NewLabel(tr.T("map.size.anchor")), container.NewHBox(grid),
	), container.NewGridWrap(fyne.NewSize(320, 50), d.outcome))

	window := dialog.NewCustomWithoutButtons(tr.T("map.size.title"), body, b.env.Window)
	d.accept = &widget.Button{Text: tr.T("map.tool.resize"), Importance: widget.HighImportance, OnTapped: func() {
		if bounds, err := d.bounds(); err == nil {
			window.Hide()
			b.resize(bounds)
		}
	}}
	window.SetButtons([]fyne.CanvasObject{widget.NewButton(tr.T("shell.cancel"), window.Hide), d.accept})
	d.refresh()
	window.Show()
	b.env.Window.Canvas().Focus(d.width)
	d.width.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (d *sizeDialog) newEntry(cells int) *widget.Entry {
	entry := widget.NewEntry()
	entry.SetText(strconv.Itoa(cells))
	entry.OnChanged = func(string) { d.refresh() }
	entry.OnSubmitted = func(string) { d.accept.OnTapped() }
	return entry
}

func (d *sizeDialog) stepper(entry *widget.Entry) fyne.CanvasObject {
	step := func(icon fyne.Resource, by int) *widget.Button {
		return widget.NewButtonWithIcon("", icon, func() {
			cells, _ := strconv.Atoi(entry.Text) // What is not a number counts from 0.
			entry.SetText(strconv.Itoa(min(max(cells+by, 1), content.MaxMapSide)))
		})
	}
	return container.NewBorder(nil, nil, nil, container.NewHBox(step(theme.ContentRemoveIcon(), -1), step(theme.ContentAddIcon(), +1)), entry)
}

// bounds is the new map among the present cells.
func (d *sizeDialog) bounds() (image.Rectangle, error) {
	width, errWidth := strconv.Atoi(strings.TrimSpace(d.width.Text))
	height, errHeight := strconv.Atoi(strings.TrimSpace(d.height.Text))
	size := image.Pt(width, height)
	if errWidth != nil || errHeight != nil || content.CheckMapSize(size) != nil {
		return image.Rectangle{}, locale.M("map.size.invalid", locale.Int("Limit", content.MaxMapSide))
	}
	cut := d.board.size.Sub(size)
	return image.Rectangle{Max: size}.Add(image.Pt(cut.X*d.anchor.X/2, cut.Y*d.anchor.Y/2)), nil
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
	bounds, err := d.bounds()
	if err != nil {
		d.outcome.Importance = widget.DangerImportance
		d.outcome.SetText(tr.Cause(err))
		d.accept.Disable()
		return
	}
	signed := func(name string, cells int) locale.Arg {
		if cells > 0 {
			return locale.String(name, "+"+strconv.Itoa(cells))
		}
		return locale.Int(name, cells)
	}
	d.outcome.Importance = widget.MediumImportance
	d.outcome.SetText(tr.T("map.size.outcome",
		signed("Left", -bounds.Min.X), signed("Right", bounds.Max.X-size.X), signed("Top", -bounds.Min.Y), signed("Bottom", bounds.Max.Y-size.Y)))
	d.accept.Enable()
}
