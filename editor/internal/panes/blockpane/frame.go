package blockpane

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

// frame lays a column of buttons and a hint over the canvas, since the pane has no room to spare for bars.
type frame struct {
	sheet *blockcanvas.Canvas
	tools *fyne.Container
	label *widget.Label
	paper *canvas.Rectangle
	hint  *fyne.Container
	root  *fyne.Container
}

var _ fyne.Layout = (*frame)(nil)

func newFrame(tr *locale.Translator, sheet *blockcanvas.Canvas) *frame {
	f := &frame{sheet: sheet, paper: &canvas.Rectangle{CornerRadius: 5, StrokeWidth: 1}, tools: container.NewVBox(), label: &widget.Label{Wrapping: fyne.TextWrapWord}}
	tool := func(icon fyne.Resource, name locale.ID, tapped func()) {
		button := controls.NewIconButton(icon)
		button.Name, button.OnTapped, button.OnHover = tr.T(name), tapped, func(name string) { f.say(name, false) }
		f.tools.Add(button)
	}
	tool(theme.ZoomInIcon(), "blocks.zoom-in", func() { sheet.Zoom(blockcanvas.ZoomStep) })
	tool(theme.ZoomOutIcon(), "blocks.zoom-out", func() { sheet.Zoom(1 / blockcanvas.ZoomStep) })
	tool(theme.HomeIcon(), "blocks.home", sheet.Home)
	tool(theme.ListIcon(), "blocks.tidy", sheet.Tidy)
	f.hint = container.NewStack(f.paper, f.label)
	f.root = container.New(f, sheet, f.tools, f.hint)
	sheet.OnFolded = func() { f.Layout(nil, f.root.Size()) }
	return f
}

func (f *frame) say(text string, alarming bool) {
	f.label.Importance = widget.MediumImportance
	if alarming {
		f.label.Importance = widget.DangerImportance
	}
	f.label.SetText(text)
	if text == "" {
		f.hint.Hide()
		return
	}
	f.paper.FillColor, f.paper.StrokeColor = theme.Color(theme.ColorNameInputBackground), theme.Color(theme.ColorNameInputBorder)
	f.paper.Refresh()
	f.hint.Show()
	f.Layout(nil, f.root.Size())
}

// MinSize implements [fyne.Layout].
func (f *frame) MinSize([]fyne.CanvasObject) fyne.Size { return f.sheet.MinSize() }

// Layout implements [fyne.Layout].
func (f *frame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	f.sheet.Resize(size)
	f.tools.Resize(f.tools.MinSize())
	f.tools.Move(fyne.NewPos(size.Width-f.tools.Size().Width-gap, 0))
	width := size.Width - f.sheet.PaletteRight() - 2*gap
	f.label.Resize(fyne.NewSize(width, f.label.Size().Height)) // Its height follows from its width.
	f.hint.Resize(fyne.NewSize(width, f.label.MinSize().Height))
	f.hint.Move(fyne.NewPos(f.sheet.PaletteRight()+gap, size.Height-f.hint.Size().Height-gap))
}
