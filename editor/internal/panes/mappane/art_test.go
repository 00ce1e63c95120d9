package mappane

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/runtime/boss/bossmode"
	"playbench/runtime/content"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// openArt opens an empty map of 4×3 cells on the art tab, with one layer.
func openArt(t *testing.T) *author {
	t.Helper()
	a := openRows(t, "EEEE", "EEEE", "EEEE")
	a.tap("Art")
	a.tap("Add a layer")
	return a
}

// takeTiles drags over the tileset, which is eight tiles wide.
func (a *author) takeTiles(from, to image.Point) {
	sheet := a.pane.artPanel.sheet
	sheet.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: sheet.PositionOf(from)},
		Button: desktop.MouseButtonPrimary})
	sheet.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: sheet.PositionOf(to)}})
	sheet.DragEnd()
}

func (a *author) wantTiles(want string) {
	a.t.Helper()
	if got := strings.Join(a.pane.board.layer().Tiles.Rows(), "/"); got != want || len(a.Errors) > 0 {
		a.t.Fatalf("got %s, want %s; errors: %v", got, want, a.Errors)
	}
}

func TestAStampIsFlippedAndTurnedAsAWhole(t *testing.T) {
	a := openArt(t)
	a.takeTiles(image.Pt(3, 0), image.Pt(4, 1))
	a.drag(0, 0, 1, 0, 2, 0)
	a.wantTiles("3 4 3 4/11 12 11 12/.*4")
	a.undo()
	a.press("Flip the stamp left")
	a.drag(0, 0)
	a.key(fyne.KeyX)
	a.key(fyne.KeyZ)
	a.drag(2, 1)
	a.wantTiles("4h 3h .*2/12h 11h 11dh 3dh/.*2 12dh 4dh")
	a.wantRows("EEEE/EEEE/EEEE")
}

func TestTheRandomBrushScattersTheStampsTiles(t *testing.T) {
	a := openArt(t)
	a.takeTiles(image.Pt(3, 2), image.Pt(5, 2))
	a.press("Random brush", "Fill")
	a.drag(1, 1)
	seen := map[int]bool{}
	for i := range 12 {
		seen[a.pane.board.layer().Tiles.At(image.Pt(i%4, i/4)).Number()] = true
	}
	if len(seen) != 3 || !seen[19] || !seen[20] || !seen[21] {
		t.Errorf("got the tiles %v, want 19, 20 and 21", seen)
	}
}

func TestTerrainJoinsUpAsItIsPaintedAndErased(t *testing.T) {
	a := openArt(t)
	a.press("Path") // Its tiles start at 56, and add 1, 2, 4 and 8 for going up, left, right and down.
	a.drag(0, 0, 2, 0, 2, 2)
	a.wantTiles("60 62 66 ./.*2 65 ./.*2 57 .")
	a.press("Eraser")
	a.drag(2, 1)
	a.wantTiles("60 62 58 ./.*4/.*2 56 .")
}

func TestASolidLayerKeepsWallsUnderItsTiles(t *testing.T) {
	a := openArt(t)
	a.press("Fence")
	a.drag(0, 0, 2, 0)
	a.press("Solid layer")
	a.wantRows("E##E/EEEE/EEEE") // The start stays open.
	a.drag(3, 2)
	a.press("Eraser")
	a.drag(1, 0)
	a.wantRows("EE#E/EEEE/EEE#")
	a.press("Delete the layer")
	a.wantRows("EEEE/EEEE/EEEE")
}

func TestALockedOrHiddenLayerSaysWhyItIsNotPainted(t *testing.T) {
	for part, why := range map[controls.RowPart]string{controls.RowButton: "is locked", controls.RowToggle: "is hidden"} {
		a := openArt(t)
		a.pane.artPanel.layers.list.OnTapped(1, part)
		a.drag(1, 1)
		a.wantTiles("")
		a.wantText(why)
	}
}

func TestALayerMovesPastOthersAndPastTheCells(t *testing.T) {
	a := openArt(t)
	a.press("Add a layer", "Send the layer back")
	order := func() (order string) {
		for _, layer := range frontToBack(a.pane.board.current().Art.Layers) {
			if order += " "; layer != nil {
				order += string(layer.ID)
			}
		}
		return order
	}
	for _, want := range []string{"  layer layer-2", "  layer-2 layer", " layer-2  layer", " layer-2  layer"} {
		if got := order(); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		a.press("Bring the layer forward")
	}
}

func TestTilesAreMovedCopiedAndKeptInPlaceByAResize(t *testing.T) {
	a := openArt(t)
	a.takeTiles(image.Pt(6, 0), image.Pt(7, 0))
	a.drag(0, 0)
	a.press("Select")
	a.drag(0, 0, 1, 0)
	a.drag(0, 0, 1, 1)
	a.pane.board.canvas.TypedShortcut(&fyne.ShortcutCopy{})
	a.pane.board.canvas.TypedShortcut(&fyne.ShortcutPaste{})
	a.drag(2, 2)
	a.wantTiles(".*4/. 6 7 ./.*2 6 7")
	a.pane.board.resize(image.Rect(-1, 1, 4, 3))
	a.wantTiles(".*2 6 7 ./.*3 6 7")
}

func TestRepaintingOnlyTheStrokesGivesTheSamePictureAsRepaintingAll(t *testing.T) {
	a := openArt(t)
	a.drag(1, 1, 2, 1)
	a.takeTiles(image.Pt(0, 0), image.Pt(2, 2))
	a.drag(0, 0)
	a.undo()
	a.pane.board.canvas.MouseOut()
	patched := a.picture()
	a.pane.Show(mapsPath)
	if !bytes.Equal(patched, a.picture()) {
		t.Error("the pictures differ")
	}
}

func TestThePaneStaysOnAMapThatGetsAnotherID(t *testing.T) {
	a := openRows(t, "EE")
	a.Reveal("/maps/exam-hall/id")
	a.pane.board.do("map.add", func(c *content.Change) { c.Rename("/maps/exam-hall", "hall") })
	if a.pane.board.id != "hall" || a.pane.settings.Path() != "/maps/hall" || !a.pane.settings.Scroll.Visible() {
		t.Errorf("the pane is on %s", a.pane.board.id)
	}
}

func TestTheBossModesHeroIsMarkedOnItsArena(t *testing.T) {
	a := openRows(t, "EE")
	boss := a.Env.Doc.Project().Bosses[0]
	a.Reveal(content.MapPath(boss.Arena))
	a.pane.board.followHero(mode.Pack(bossmode.Status{Boss: boss.ID, HeroCell: image.Pt(4, 5)}))
	a.pane.board.Hover(image.Pt(4, 5))
	a.wantText(a.Env.Tr.T("map.cell.hero"))
}

func TestThePencilOfTheArtDoesNotPaintCells(t *testing.T) {
	a := openArt(t)
	a.takeTiles(image.Pt(3, 0), image.Pt(3, 0))
	a.tap("Cells")
	a.drag(1, 1)
	a.wantRows("EEEE/EEEE/EEEE")
	a.tap("Art")
	a.drag(0, 0)
	a.wantTiles("3 .*3/.*4/.*4")
}
