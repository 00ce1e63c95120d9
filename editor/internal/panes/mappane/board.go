package mappane

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-json-experiment/json"

	"playbench/editor/document"
	"playbench/editor/internal/pane"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/widgets/gridcanvas"
)

// board is the map on its canvas, and all that the author has in hand: tool, brush and selection.
type board struct {
	env    *pane.Env
	canvas *gridcanvas.Canvas
	// onChange follows anything that the parts round the board show, and onHover the pointer.
	onChange, onHover func()
	// onSelect follows a choice of cells, as opposed to painting on them.
	onSelect func()

	id        content.ID[content.Map]
	size      image.Point
	tool      toolKind
	swatch    swatch
	selection image.Rectangle
	// holds remembers the monster, shop or table chosen for each kind of cell.
	holds map[content.Cell]string

	// drag is nil unless the button is down.
	drag *drag
	// hovered is the cell under the pointer, or empty.
	hovered image.Rectangle
	// draft, if it has a map, is drawn in place of the project's, and outline over it.
	draft   mapedit.Draft
	outline image.Rectangle

	art       artHand
	clipboard clipboard
	scene     scene
}

func newBoard(env *pane.Env) *board {
	b := &board{env: env, tool: selectKind(), swatch: swatch{cell: content.CellWall}, holds: map[content.Cell]string{}}
	b.scene.difficulty = true
	b.canvas = gridcanvas.New(b)
	b.canvas.OnDoubleTapped = b.openEvent
	b.scene.minimap = true
	b.canvas.SetMinimap(true)
	return b
}

// current is the map as the project has it, or nil if the project has no maps.
func (b *board) current() *content.Map { return b.env.Doc.Project().Maps.Find(b.id) }

// open shows a map afresh, since edits made out of view were not followed.
func (b *board) open(id content.ID[content.Map]) {
	if id != b.id {
		b.id, b.selection, b.art.layer = id, image.Rectangle{}, ""
		if m := b.current(); m != nil && m.Art != nil && len(m.Art.Tilesets) > 0 && !slices.Contains(m.Art.Tilesets, b.art.tileset) {
			b.art.tileset = ""
		}
		b.canvas.Fit()
	}
	b.abandon()
	if b.current() != nil {
		b.reload()
		b.followHero(b.env.Play.Status())
		b.followProblems()
	}
	b.changed()
}

// reload draws the whole map again, and lets go of what no longer suits it.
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
		b.abandon()
	} else if b.art.on && b.drag == nil {
		b.preview(mapedit.Draft{}) // The ghost of the stamp was made from the map as it was.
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
	return monster || edited.Overlaps(content.PicturesPath) || edited.Overlaps("/defaults") || edited.Overlaps("/encounterTables") || edited.Overlaps("/hero/sprite")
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
	if m := b.current(); m != nil && !cells.Empty() {
		b.canvas.Invalidate(mapart.Spread(b.env.Doc.Project(), cmp.Or(b.draft.Map, m), cells))
	}
}

func (b *board) changed() {
	b.settleArt()
	b.mark()
	b.onChange()
}

func (b *board) selectCells(cells image.Rectangle) {
	b.selection = cells.Intersect(b.current().Cells.Bounds())
	b.changed()
}

func (b *board) setTool(kind toolKind) {
	b.abandon()
	b.tool, b.canvas.Panning = kind, kind.tool == nil
	b.changed()
}

func (b *board) setSwatch(s swatch) {
	b.swatch = s
	b.takeUpPaint()
}

// takeUpPaint takes up the pencil, unless the tool in hand paints.
func (b *board) takeUpPaint() {
	if b.tool.paints {
		b.changed()
	} else {
		b.setTool(pencilKind())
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
	b.draft = draft.Sparing(b.env.Doc.Project())
	b.redraw(draft.Area)
	b.followStart()
}

// abandon ends a drag or a preview without an edit.
func (b *board) abandon() {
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
		if draft.Apply(c); b.tool.paints && !b.art.on && !draft.Area.Empty() {
			furnish(c, b.swatch.cell)
		}
	})
	if err != nil {
		b.abandon()
		b.env.Report(err)
	}
}
