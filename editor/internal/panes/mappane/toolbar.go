package mappane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const (
	difficultyIcon = "M3 14h4.5v7H3zM9.75 9h4.5v12h-4.5zM16.5 3H21v18h-4.5z"
	minimapIcon    = "M2 3h20v18H2zM4 5v14h16V5zM12 12h7v6h-7z"
)

// toolBar has the tools on the left, and the view and the files on the right.
type toolBar struct {
	board      *board
	object     fyne.CanvasObject
	tools      map[locale.ID]*controls.IconButton
	difficulty *controls.IconButton
	minimap    *controls.IconButton
	export     *controls.IconButton
}

func newToolBar(b *board, status *statusLine) *toolBar {
	t, tr := &toolBar{board: b, tools: map[locale.ID]*controls.IconButton{}}, b.env.Tr
	row := container.New(layout.NewCustomPaddedHBoxLayout(1))
	for _, kind := range toolKinds() {
		button := status.named(controls.NewIconButton(pathIcon(kind.label, kind.icon)), status.toolHelp(kind), func() { b.setTool(kind) })
		t.tools[kind.label] = button
		row.Add(button)
	}
	row.Add(layout.NewSpacer())
	add := func(icon fyne.Resource, label locale.ID, action func()) *controls.IconButton {
		button := status.named(controls.NewIconButton(icon), tr.T(label), action)
		row.Add(button)
		return button
	}
	t.difficulty = add(pathIcon("map.difficulty", difficultyIcon), "map.difficulty", b.toggleDifficulty)
	t.minimap = add(pathIcon("art.minimap", minimapIcon), "art.minimap", b.toggleMinimap)
	add(theme.ZoomOutIcon(), "map.zoom-out", func() { b.canvas.Zoom(-1) })
	add(theme.ZoomInIcon(), "map.zoom-in", func() { b.canvas.Zoom(+1) })
	add(theme.ZoomFitIcon(), "map.zoom-fit", b.canvas.Fit)
	row.Add(widget.NewSeparator())
	add(theme.FolderOpenIcon(), "map.import", func() { importing.Ask(b.env) })
	t.export = add(theme.UploadIcon(), "map.export", t.offerExports)
	t.object = row
	return t
}

func (t *toolBar) refresh() {
	for label, button := range t.tools {
		button.SetSelected(label == t.board.tool.label)
	}
	t.difficulty.SetSelected(t.board.scene.difficulty)
	t.minimap.SetSelected(t.board.scene.minimap)
	controls.SetVisible(t.difficulty, t.board.current().Use == content.MapForRPG && !t.board.art.on)
}

func (t *toolBar) offerExports() {
	env := t.board.env
	item := func(label locale.ID, extension string, options exporter.MapOptions) *fyne.MenuItem {
		return fyne.NewMenuItem(env.Tr.T(label), func() {
			request := pane.FileRequest{Purpose: pane.SaveFile, Title: "map.export", Extensions: []string{extension}, Name: string(t.board.id) + extension}
			env.Pick(request, func(path string) { t.board.export(path, options) })
		})
	}
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("",
		item("map.export.text", ".txt", exporter.MapOptions{}),
		item("map.export.table", ".csv", exporter.MapOptions{}),
		item("foreign.export", ".tmx", exporter.MapOptions{}),
		item("map.export.picture", ".png", exporter.MapOptions{}),
		item("map.export.art", ".png", exporter.MapOptions{ArtOnly: true}),
	), env.Window.Canvas(), fyne.NewPos(0, t.export.Size().Height), t.export)
}

func (b *board) export(path string, options exporter.MapOptions) {
	warnings, err := exporter.Map(b.env.Doc.Project(), b.current(), path, options)
	if err != nil {
		b.env.Report(err)
		return
	}
	b.env.Log(pane.Line{Message: locale.M("export.written", locale.String("Path", path))})
	for _, warning := range warnings {
		b.env.Log(pane.Line{Message: warning, Alert: true})
	}
}
