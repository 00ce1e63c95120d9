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
	"playbench/runtime/content/contenttest"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// openArt opens an empty map of 4×3 cells on the art tab, with a tileset and one layer of the author's own.
func openArt(t *testing.T) *author {
	t.Helper()
	a := openRows(t, "EEEE", "EEEE", "EEEE")
	a.pane.board.do("art.add-layer", func(c *content.Change) {
		addTileset(c, contenttest.Outdoors())
		c.Include(content.ArtPath(a.pane.board.id))
		c.Add(content.ArtPath(a.pane.board.id).Join("layers"))
	})
	a.tap("Art")
	a.press("Pencil")
	return a
}

// openTown opens an empty map of 6×4 cells on the art tab, as a newcomer comes to it.
func openTown(t *testing.T) *author {
	t.Helper()
	a := openRows(t, "EEEEEE", "EEEEEE", "EEEEEE", "EEEEEE")
	a.tap("Art")
	a.tap("Add a layer")
	return a
}

func (a *author) wantBlocked(want string) {
	a.t.Helper()
	m := a.pane.board.current()
	got := ""
	for cell := range content.CellsIn(m.Cells.Bounds()) {
		if cell.X == 0 && cell.Y > 0 {
			got += "/"
		}
		got += map[bool]string{true: "x", false: "."}[a.Env.Doc.Project().Obstacles(m).At(cell)]
	}
	if got != want || len(a.Errors) > 0 {
		a.t.Fatalf("got %s, want %s; errors: %v", got, want, a.Errors)
	}
}

func TestATreeOnARoadGoesOnItsOwnLayerAndBlocksAtItsTrunk(t *testing.T) {
	a := openTown(t)
	a.press("Oak")
	a.drag(1, 0)
	a.press("Dirt road")
	a.drag(0, 2, 5, 2)
	road := a.pane.board.layer()
	a.press("Oak")
	a.drag(2, 0)
	layers := a.pane.board.current().Art.Layers
	if len(layers) != 3 || layers[1] != road || layers[2] != a.pane.board.layer() {
		t.Fatalf("got %d layers, want the ground, the road as it was, and the trees", len(layers))
	}
	if cell := image.Pt(2, 1); len(layers[2].Stack) != 1 || layers[2].Tiles.At(cell) == layers[2].Stack[0].Tiles.At(cell) {
		t.Error("the second tree cut a hole in the first")
	}
	a.wantBlocked("....../....../..xx../......")
	a.undo()
	a.wantBlocked("....../....../..x.../......")
}

func TestWaterBlocksUntilItIsBridged(t *testing.T) {
	a := openTown(t)
	a.press("Water")
	a.drag(3, 0, 3, 3)
	a.pane.board.Hover(image.Pt(3, 1))
	a.wantText("Blocked by a tile")
	a.press("Bridge across")
	a.drag(3, 1)
	a.wantBlocked("...x../....../...x../...x..")
}

func TestMixedGrassIsFilledAsOne(t *testing.T) {
	a := openTown(t)
	a.press("Fill")
	a.drag(1, 1)
	if region := a.pane.board.tiles(); region.Erase(region.Region(image.Pt(1, 1))).Map.Art.Layers[0].Tiles.Rows()[3] != ".*6" {
		t.Errorf("the region stops short in %v", region.Layer.Tiles.Rows())
	}
}

func TestALayerThatIsClickedTakesTheStampWhateverItsLevel(t *testing.T) {
	a := openTown(t)
	a.press("Barrel")
	a.pane.artPanel.layers.list.OnTapped(1, controls.RowBody)
	a.drag(1, 1)
	if layers := a.pane.board.current().Art.Layers; len(layers) != 1 || layers[0].Tiles.At(image.Pt(1, 1)) == 0 {
		t.Errorf("got %d layers, want the barrel on the ground", len(layers))
	}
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
