package mappane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/importing"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/widgets/controls"
)

const (
	difficultyIcon = "M3 14h4.5v7H3zM9.75 9h4.5v12h-4.5zM16.5 3H21v18h-4.5z"
	minimapIcon    = "M2 3h20v18H2zM4 5v14h16V5zM12 12h7v6h-7z"
)

// newToolBar has the tools on the left, and the view and the files on the right.
func newToolBar(b *board) fyne.CanvasObject {
	row := container.New(layout.NewCustomPaddedHBoxLayout(1))
	for _, t := range tools() {
		row.Add(b.toolButton(controls.NewIconButton(pathIcon(t.label, t.icon)), t))
	}
	row.Add(layout.NewSpacer())
	difficulty := b.iconButton(pathIcon("map.difficulty", difficultyIcon), "map.difficulty", b.toggleDifficulty)
	row.Add(b.toggle(difficulty, func() bool { return b.scene.difficulty }))
	b.toggles = append(b.toggles, func() { controls.SetVisible(difficulty, b.current().Use == content.MapForRPG && !b.art.on) })
	minimap := b.iconButton(pathIcon("art.minimap", minimapIcon), "art.minimap", b.toggleMinimap)
	row.Add(b.toggle(minimap, func() bool { return b.scene.minimap }))
	row.Add(b.iconButton(theme.ZoomOutIcon(), "map.zoom-out", func() { b.canvas.Zoom(-1) }))
	row.Add(b.iconButton(theme.ZoomInIcon(), "map.zoom-in", func() { b.canvas.Zoom(+1) }))
	row.Add(b.iconButton(theme.ZoomFitIcon(), "map.zoom-fit", b.canvas.Fit))
	row.Add(widget.NewSeparator())
	row.Add(b.iconButton(theme.FolderOpenIcon(), "map.import", func() { importing.Ask(b.env) }))
	var export *controls.IconButton
	export = b.iconButton(theme.UploadIcon(), "map.export", func() { b.offerExports(form.Below(export)) })
	row.Add(export)
	return row
}

func (b *board) offerExports(at fyne.Position) {
	var items []*fyne.MenuItem
	for _, format := range exporter.MapFormats() {
		items = append(items, fyne.NewMenuItem(b.env.Tr.T(format.Label), func() {
			b.env.PickToSave("map.export", string(b.id), format.Extension, func(path string) { b.export(path, format.Options) })
		}))
	}
	b.env.ShowMenu(at, items...)
}

func (b *board) export(path string, options exporter.MapOptions) {
	warnings, err := exporter.Map(b.env.Doc.Project(), b.current(), path, options)
	if b.env.ReportWritten(path, err) {
		b.warn(warnings)
	}
}
