package mappane

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/go-json-experiment/json"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/gridcanvas"
)

// board is the map on its canvas, and all that the author has chosen: tool, brush and selection.
type board struct {
	env    *pane.Env
	canvas *gridcanvas.Canvas
	status *statusLine
	// onChange follows anything that the parts round the board show.
	onChange func()
	// toggles bring up to date the buttons that show whether something is selected.
	toggles []func()
	// onSelect follows a choice of cells, as opposed to painting on them.
	onSelect func()

	id        content.ID[content.Map]
	size      image.Point
	tool      tool
	swatch    swatch
	selection image.Rectangle
	// holds remembers the monster, shop or table chosen for each kind of cell.
	holds  map[content.Cell]string
	region regionChoice

	// drag is nil unless the button is down.
	drag *drag
	// hovered is the cell under the pointer, or empty.
	hovered image.Rectangle
	// draft, if it has a map, is drawn in place of the project's, and outline over it.
	draft   mapedit.Draft
	outline image.Rectangle

	art       artChoices
	clipboard clipboard
	scene     scene
}

func newBoard(env *pane.Env) *board {
	b := &board{env: env, tool: selectTool(), swatch: swatch{cell: content.CellWall}, holds: map[content.Cell]string{}}
	b.art.tool, b.scene.minimap = selectTool(), true
	b.status = &statusLine{board: b, label: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
	b.canvas = gridcanvas.New(b)
	b.canvas.OnDoubleTapped = b.openEvent
	b.canvas.SetMinimap(true)
	return b
}

// current is the map as the project has it, or nil if the project has no maps.
func (b *board) current() *content.Map { return b.env.Doc.Project().Maps.Find(b.id) }

// open shows a map afresh, since edits made out of view were not followed.
func (b *board) open(id content.ID[content.Map]) {
	if id != b.id {
		b.id, b.selection, b.art.layer = id, image.Rectangle{}, ""
		if m := b.current(); m != nil && usesOtherTilesets(m.Art, b.art.tileset) {
			b.art.tileset = ""
		}
		b.canvas.Fit()
	}
	b.cancelDrag()
	if b.current() != nil {
		b.reload()
		b.followHero(b.env.Play.Status())
		b.followProblems()
	}
	b.changed()
}

func usesOtherTilesets(art *content.Art, id content.ID[content.Picture]) bool {
	return art != nil && len(art.Tilesets) > 0 && !slices.Contains(art.Tilesets, id)
}

// reload draws the whole map again, and drops the choices that no longer suit it.
func (b *board) reload() {
	m := b.current()
	if b.size != m.Cells.Size() {
		b.size = m.Cells.Size()
		b.selection = b.selection.Intersect(m.Cells.Bounds())
	}
	b.canvas.SetGrid(b.size)
	if !b.swatch.suits(m.Use) {
		b.swatch = swatch{cell: content.CellWall}
	}
}

// follow draws again what some edits have changed.
func (b *board) follow(event document.Event) {
	if event.FromHistory {
		b.cancelDrag()
	} else if b.art.on && b.drag == nil {
		b.preview(mapedit.Draft{}) // The preview of the stamp was made from the map as it was.
	}
	path, whole := content.MapPath(b.id), false
	for _, edit := range event.Edits {
		if patch := patchOf(edit); !patch.Empty() {
			if path.Contains(edit.Path) {
				b.redraw(patch)
			}
		} else if edit.Path.Last() == "name" || edit.Path.Last() == "locked" || path.Join("start").Contains(edit.Path) {
			continue
		} else if edit.Touches(path) || changesMarkers(edit.Path) {
			whole = true
		}
	}
	if whole {
		b.reload()
	}
	b.followStart()
	b.changed()
}

// changesMarkers reports whether an edit outside a map can change what its cells show.
func changesMarkers(edited content.Path) bool {
	monster := edited.Head(1) == "/monsters" && (edited == edited.Head(2) || edited.Last() == "sprite" || edited.Last() == "id")
	shown := []content.Path{content.PicturesPath, "/defaults", "/encounterTables", "/troops", "/hero/sprite"}
	return monster || slices.ContainsFunc(shown, edited.Overlaps)
}

// patchOf returns the cells that an edit paints, in a map's grid or on a layer,
// or the one whose object it changes. It is empty for any other edit.
func patchOf(edit content.Edit) image.Rectangle {
	corner, ok := edit.Path.Cell()
	if !ok {
		return image.Rectangle{}
	}
	var rows []string
	if edit.New.Kind() != '[' || json.Unmarshal(edit.New, &rows) != nil || len(rows) == 0 {
		return gridcanvas.Cell(corner)
	}
	width := len(rows[0])
	if edit.Path.Parent().Last() == "tiles" {
		row, _ := content.ParseTiles(rows[0])
		width = row.Size().X
	}
	return image.Rect(0, 0, width, len(rows)).Add(corner)
}

// redraw also takes in the cells around, which walls join and tiles overhang.
func (b *board) redraw(cells image.Rectangle) {
	if b.current() != nil && !cells.Empty() {
		b.canvas.Invalidate(mapart.Spread(b.env.Doc.Project(), b.drawn(), cells))
	}
}

func (b *board) changed() {
	b.repairArtChoices()
	b.mark()
	b.onChange()
}

func (b *board) selectCells(cells image.Rectangle) {
	b.selection = cells.Intersect(b.current().Cells.Bounds())
	b.changed()
}

func (b *board) setTool(t tool) {
	b.cancelDrag()
	b.tool, b.canvas.Panning = t, t.drag == nil && t.drop == nil
	b.changed()
}

func (b *board) setSwatch(s swatch) {
	b.swatch = s
	if s.region {
		b.prepareRegions()
	}
	b.usePaintingTool()
}

// usePaintingTool selects the pencil, unless the selected tool paints.
func (b *board) usePaintingTool() {
	if b.tool.paints {
		b.changed()
	} else {
		b.setTool(pencilTool())
	}
}

func (b *board) brush() mapedit.Brush {
	brush := mapedit.Brush{Cell: b.swatch.cell, Holds: b.holds[b.swatch.cell]}
	if _, exists := holding(b.env.Doc.Project(), brush); !exists {
		brush.Holds = ""
	}
	return brush
}

// preview draws a draft in place of the map. The zero draft ends that.
func (b *board) preview(draft mapedit.Draft) {
	b.redraw(b.draft.Area)
	b.draft = draft.KeepingOpen(b.env.Doc.Project())
	b.redraw(draft.Area)
	b.followStart()
}

// cancelDrag ends a drag or a preview without an edit.
func (b *board) cancelDrag() {
	b.drag, b.outline, b.clipboard.placing = nil, image.Rectangle{}, nil
	b.preview(mapedit.Draft{})
}

// do makes one undo step, or says why it cannot.
func (b *board) do(label locale.ID, build func(*content.Change)) {
	b.env.Report(b.env.Doc.Do(locale.M(label), build))
}

// stroke adds a draft to the undo step of the drag under way. A refusal ends the drag.
func (b *board) stroke(draft mapedit.Draft) {
	err := b.env.Doc.DoMerged("map stroke", locale.M(b.tool.label), func(c *content.Change) {
		draft.Apply(c)
		if b.tool.paints && !b.art.on && !draft.Area.Empty() {
			addDefaultsFor(c, b.swatch.cell)
		}
	})
	if err != nil {
		b.cancelDrag()
		b.env.Report(err)
	}
}
