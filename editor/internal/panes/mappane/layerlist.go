package mappane

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const (
	lockedIcon   = "M7 10V7a5 5 0 0 1 10 0v3h3v12H4V10zm2.5 0h5V7a2.5 2.5 0 0 0-5 0z"
	unlockedIcon = "M13 11V6a5 5 0 0 1 10 0v3h-2V6a3 3 0 0 0-6 0v5h2v11H2V11zM4 13v7h11v-7z"
	solidIcon    = "M2 4h9v4.5H2zM12.5 4H22v4.5h-9.5zM2 10h4v4.5H2zM7.5 10h9v4.5h-9zM18 10h4v4.5h-4z" +
		"M2 16h9v4.5H2zM12.5 16H22v4.5h-9.5z"
	layerPitch = 24
	// visibleLayers is how many rows show at once. The half row tells that there are more.
	visibleLayers = 5.5
)

// layerList has a row for each layer from the front to the back, and among them one for the cells.
type layerList struct {
	board   *board
	object  *fyne.Container
	list    *controls.RowList
	spacer  *canvas.Rectangle
	opacity *widget.Slider
	// rows has nil for the cells.
	rows  []*content.Layer
	shown []controls.Row

	locked, unlocked fyne.Resource
}

func newLayerList(b *board, settings func(at fyne.Position)) *layerList {
	l := &layerList{
		board: b, spacer: canvas.NewRectangle(color.Transparent), opacity: widget.NewSlider(0, 100),
		locked: pathIcon("field.Layer.locked", lockedIcon), unlocked: pathIcon("art.lock-or-unlock", unlockedIcon),
	}
	l.list = controls.NewRowList(func() int { return len(l.shown) }, func(i int) controls.Row { return l.shown[i] })
	l.list.OnTapped = l.tap
	l.list.OnMenu = func(i int, at fyne.Position) {
		if l.rows[i] != nil {
			l.tap(i, controls.RowBody)
			settings(at)
		}
	}
	l.opacity.OnChanged = l.setOpacity
	l.opacity.OnChangeEnded = func(float64) { b.env.Doc.Seal() }
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(4))
	buttons.Add(b.iconButton(theme.ContentAddIcon(), "art.add-layer", b.addLayer))
	buttons.Add(b.iconButton(theme.MoveUpIcon(), "art.raise", func() { l.move(-1) }))
	buttons.Add(b.iconButton(theme.MoveDownIcon(), "art.lower", func() { l.move(+1) }))
	isSolid := func() bool { return b.layer() != nil && b.layer().Solid }
	toggleSolid := func() { b.do("field.Layer.solid", b.tiles().SetSolid(!isSolid()).Apply) }
	buttons.Add(b.toggle(b.iconButton(pathIcon("art.solid", solidIcon), "art.solid", toggleSolid), isSolid))
	buttons.Add(b.iconButton(theme.SettingsIcon(), "art.settings", func() { settings(form.Below(buttons)) }))
	buttons.Add(b.iconButton(theme.DeleteIcon(), "art.delete-layer", b.deleteLayer))
	label := &widget.Label{Text: b.env.Tr.T("field.Layer.opacity"), SizeName: theme.SizeNameCaptionText}
	l.object = container.New(layout.NewCustomPaddedVBoxLayout(0),
		container.NewStack(l.spacer, l.list), buttons, container.NewBorder(nil, nil, label, nil, l.opacity))
	return l
}

// refresh reports whether the list's height changed.
func (l *layerList) refresh() bool {
	b, tr := l.board, l.board.env.Tr
	l.rows = frontToBack(b.current().Art.Layers)
	shown := make([]controls.Row, len(l.rows))
	for i, layer := range l.rows {
		if layer == nil {
			shown[i] = controls.Row{Note: tr.T("art.cells-row")}
			continue
		}
		shown[i] = controls.Row{Text: tr.Text(layer.Name), Selected: layer.ID == b.art.layer, InTree: true}
		shown[i].Toggle, shown[i].Button = theme.VisibilityIcon(), l.unlocked
		if layer.Hidden {
			shown[i].Toggle = theme.VisibilityOffIcon()
		}
		if layer.Solid {
			shown[i].Note = tr.T("field.Layer.solid")
		}
		if layer.Locked {
			shown[i].Button = l.locked
		}
	}
	if percent := float64(b.layer().Opacity) * 100 / float64(content.One); percent != l.opacity.Value {
		l.opacity.Value = percent
		l.opacity.Refresh()
	}
	grew := len(shown) != len(l.shown)
	if !slices.Equal(shown, l.shown) {
		l.shown = shown
		l.spacer.SetMinSize(fyne.NewSize(0, min(float32(len(shown)), visibleLayers)*layerPitch))
		l.list.Refresh()
	}
	return grew
}

// frontToBack has nil between the layers that are over the cells and those that are under them.
func frontToBack(layers content.List[content.Layer]) []*content.Layer {
	var over, under []*content.Layer
	for _, layer := range slices.Backward(layers) {
		if layer.Over {
			over = append(over, layer)
		} else {
			under = append(under, layer)
		}
	}
	return slices.Concat(over, []*content.Layer{nil}, under)
}

func (l *layerList) tap(i int, part controls.RowPart) {
	b, layer := l.board, l.rows[i]
	b.focus()
	if layer == nil {
		return
	}
	path := content.LayerPath(b.id, layer.ID)
	switch part {
	case controls.RowToggle:
		b.do("art.show-or-hide", func(c *content.Change) { c.Set(path.Join("hidden"), !layer.Hidden) })
	case controls.RowButton:
		b.do("art.lock-or-unlock", func(c *content.Change) { c.Set(path.Join("locked"), !layer.Locked) })
	case controls.RowBody:
		b.selectLayer(layer.ID)
	}
}

func (l *layerList) setOpacity(percent float64) {
	b := l.board
	b.env.Report(b.env.Doc.DoMerged("layer opacity", locale.M("field.Layer.opacity"), func(c *content.Change) {
		c.SetNumber(b.layerPath().Join("opacity"), content.Decimal(percent)*content.One/100)
	}))
}

// move takes the layer past the row above or below it. Past the cells, it changes sides.
func (l *layerList) move(by int) {
	b := l.board
	to := slices.Index(l.rows, b.layer()) + by
	if to < 0 || to >= len(l.rows) {
		return
	}
	b.do("art.move-layer", func(c *content.Change) {
		if l.rows[to] == nil {
			c.Set(b.layerPath().Join("over"), by < 0)
		}
		// It comes to lie next to the cells, or where the other layer was.
		position := slices.Index(b.current().Art.Layers, l.rows[to])
		if l.rows[to] == nil {
			position = max(0, by*(len(b.current().Art.Layers)-1))
		}
		c.Move(b.layerPath(), position)
	})
}

// deleteLayer takes a solid layer's walls with it.
func (b *board) deleteLayer() {
	b.do("art.delete-layer", func(c *content.Change) {
		if b.layer().Solid {
			b.tiles().SetSolid(false).Apply(c)
		}
		c.Remove(b.layerPath())
	})
}

// addLayer puts a new layer in front of the selected one. A map's first is its ground, and a project's brings a tileset.
func (b *board) addLayer() {
	var added content.Path
	b.do("art.add-layer", func(c *content.Change) {
		if !slices.ContainsFunc(c.Project().Pictures, isTileset) {
			addTileset(c, mapedit.BuiltInTilesets()[0])
		}
		c.Include(content.ArtPath(b.id))
		if b.layer() == nil {
			added = c.Insert(content.ArtPath(b.id).Join("layers"), 0, mapedit.NewLayer(content.LevelGround))
			return
		}
		added = c.Add(content.ArtPath(b.id).Join("layers"))
		c.Set(added.Join("over"), b.layer().Over)
		c.Move(added, slices.Index(b.current().Art.Layers, b.layer())+1)
	})
	b.selectLayer(content.ID[content.Layer](added.Last()))
	b.usePaintingTool()
}

func addTileset(c *content.Change, tileset *content.Picture) content.ID[content.Picture] {
	pictures := c.Project().Pictures
	tileset.ID = pictures.FreeID(string(tileset.ID))
	c.Insert(content.PicturesPath, len(pictures), tileset)
	return tileset.ID
}
