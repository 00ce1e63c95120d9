package mappane

import (
	"image"

	"github.com/go-json-experiment/json"

	"playbench/editor/document"
	"playbench/editor/internal/mappane/internal/mapedit"
	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/gridcanvas"
)

// board is the map on its canvas, and all that the author has in hand: tool, brush and selection.
type board struct {
	env    *pane.Env
	canvas *gridcanvas.Canvas
	// onChange follows anything that the parts round the board show, and onHover the pointer.
	onChange, onHover func()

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

	clipboard clipboard
	scene     scene
}

func newBoard(env *pane.Env) *board {
	b := &board{env: env, tool: selectKind(), swatch: swatch{cell: content.CellWall}, holds: map[content.Cell]string{}}
	b.scene.difficulty = true
	b.canvas = gridcanvas.New(b)
	return b
}

// current is the map as the project has it, or nil if the project has no maps.
func (b *board) current() *content.Map { return b.env.Doc.Project().Maps.Find(b.id) }

// open shows a map afresh, since edits made out of view were not followed.
func (b *board) open(id content.ID[content.Map]) {
	if id != b.id {
		b.id, b.selection = id, image.Rectangle{}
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
	}
	path, whole := content.MapPath(b.id), false
	for _, edit := range event.Edits {
		if corner, ok := edit.Path.Cell(); ok && path.Contains(edit.Path) {
			b.redraw(image.Rectangle{Max: patchSize(edit)}.Add(corner))
		} else if path.Join("name").Contains(edit.Path) || path.Join("start").Contains(edit.Path) {
			continue
		} else if edit.Path.Overlaps(path) || changesMarkers(edit.Path) {
			whole = true
		}
	}
	if whole {
		b.reload()
	}
	b.followStart()
	b.changed()
}

// changesMarkers reports whether an edit outside a map can change which monster its cells show.
func changesMarkers(edited content.Path) bool {
	monster := edited.Head(1) == "/monsters" && (edited == edited.Head(2) || edited.Last() == "sprite" || edited.Last() == "id")
	return monster || edited.Overlaps("/defaults") || edited.Overlaps("/encounterTables") || edited.Overlaps("/hero/sprite")
}

// patchSize is how many cells an edit at a cell covers. An object's covers one.
func patchSize(edit content.Edit) image.Point {
	var rows []string
	if edit.New.Kind() != '[' || json.Unmarshal(edit.New, &rows) != nil || len(rows) == 0 {
		return image.Pt(1, 1)
	}
	return image.Pt(len(rows[0]), len(rows))
}

// redraw also takes in the cells around, whose walls join these.
func (b *board) redraw(cells image.Rectangle) {
	if !cells.Empty() {
		b.canvas.Invalidate(cells.Inset(-1))
	}
}

func (b *board) changed() {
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

// setSwatch also takes up the pencil, unless the tool in hand paints.
func (b *board) setSwatch(s swatch) {
	if b.swatch = s; b.tool.paints {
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

// painted is the map with a shape painted, or with the start where the drag is.
func (b *board) painted(shape mapedit.Shape, d drag) mapedit.Draft {
	if b.swatch.start {
		return mapedit.PlaceStart(b.current(), d.at)
	}
	return mapedit.Paint(b.current(), shape, b.brush())
}

// preview draws a draft in place of the map. The zero draft ends that.
func (b *board) preview(draft mapedit.Draft) {
	b.redraw(b.draft.Area)
	b.redraw(draft.Area)
	b.draft = draft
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
	if err := b.env.Doc.DoMerged("map stroke", locale.M(b.tool.label), draft.Apply); err != nil {
		b.abandon()
		b.env.Report(err)
	}
}
