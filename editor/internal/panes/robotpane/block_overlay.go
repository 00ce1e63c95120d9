package robotpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/runtime/locale"
	"playbench/widgets/blockcanvas"
	"playbench/widgets/controls"
)

// overlay lays a column of buttons and a hint over the canvas, since the pane has no room to spare for bars.
type overlay struct {
	sheet      *blockcanvas.Canvas
	tools      *fyne.Container
	label      *widget.Label
	background *canvas.Rectangle
	hint       *fyne.Container
	root       *fyne.Container
}

func newOverlay(tr *locale.Translator, sheet *blockcanvas.Canvas) *overlay {
	o := &overlay{sheet: sheet, background: &canvas.Rectangle{CornerRadius: 5, StrokeWidth: 1}, tools: container.NewVBox()}
	o.label = controls.Paragraph("")
	tool := func(icon fyne.Resource, name locale.ID, tapped func()) {
		button := controls.NewIconButton(icon)
		button.Name, button.OnTapped = controls.OwnKeys(tr.T(name)), tapped
		button.OnHover = func(name string) { o.say(name, widget.MediumImportance) }
		o.tools.Add(button)
	}
	tool(theme.ZoomInIcon(), "blocks.zoom-in", func() { sheet.Zoom(blockcanvas.ZoomStep) })
	tool(theme.ZoomOutIcon(), "blocks.zoom-out", func() { sheet.Zoom(1 / blockcanvas.ZoomStep) })
	tool(theme.HomeIcon(), "blocks.home", sheet.Home)
	tool(theme.ListIcon(), "blocks.tidy", sheet.Tidy)
	o.hint = container.NewStack(o.background, o.label)
	o.root = container.New(o, sheet, o.tools, o.hint)
	return o
}

func (o *overlay) say(text string, importance widget.Importance) {
	controls.SetMessage(o.label, text, importance)
	if text == "" {
		o.hint.Hide()
		return
	}
	o.background.FillColor = theme.Color(theme.ColorNameInputBackground)
	o.background.StrokeColor = theme.Color(theme.ColorNameInputBorder)
	o.background.Refresh()
	o.hint.Show()
	o.Layout(nil, o.root.Size())
}

// MinSize implements [fyne.Layout].
func (o *overlay) MinSize([]fyne.CanvasObject) fyne.Size { return o.sheet.MinSize() }

// Layout implements [fyne.Layout].
func (o *overlay) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	o.sheet.Resize(size)
	o.tools.Resize(o.tools.MinSize())
	o.tools.Move(fyne.NewPos(size.Width-o.tools.Size().Width-gap, 0))
	width := size.Width - blockcanvas.PaletteWidth - 2*gap
	o.label.Resize(fyne.NewSize(width, o.label.Size().Height)) // Its height follows from its width.
	o.hint.Resize(fyne.NewSize(width, o.label.MinSize().Height))
	o.hint.Move(fyne.NewPos(blockcanvas.PaletteWidth+gap, size.Height-o.hint.Size().Height-gap))
}
