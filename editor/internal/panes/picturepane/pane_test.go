package picturepane

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/editor/internal/form"
	"playbench/editor/internal/importing"
	"playbench/editor/internal/pane/panetest"
	"playbench/runtime/content"
	"playbench/runtime/content/bitmap"
	"playbench/runtime/content/contenttest"
	"playbench/widgets/widgettest"
)

type author struct {
	*panetest.Bench
	t    *testing.T
	pane *picturePane
}

func open(t *testing.T, p *content.Project) *author {
	t.Helper()
	a := &author{Bench: panetest.New(t, p), t: t}
	a.pane = New(a.Env).(*picturePane)
	a.Host(a.pane, content.PicturesPath)
	return a
}

// save writes a sheet of 3×4 frames of 24×32, each with a block of one colour in it.
func (a *author) save(path string, ink color.Color) {
	a.t.Helper()
	sheet := image.NewNRGBA(image.Rect(0, 0, 72, 128))
	for i := range 12 {
		draw.Draw(sheet, image.Rect(4, 2, 20, 31).Add(image.Pt(i%3*24, i/3*32)), image.NewUniform(ink), image.Point{}, draw.Src)
	}
	var data bytes.Buffer
	if err := png.Encode(&data, sheet); err != nil || os.WriteFile(path, data.Bytes(), 0o600) != nil {
		a.t.Fatal("cannot write", path)
	}
	a.Picked = path
}

func (a *author) bringIn(name string) {
	a.t.Helper()
	a.save(filepath.Join(a.t.TempDir(), name), color.White)
	a.tap("Import…")
}

func (a *author) tap(words string) { a.t.Helper(); widgettest.Tap(a.t, a.Env.Window.Canvas(), words) }

// drag goes between the middles of two tiles, moved by some units.
func (a *author) drag(from, to image.Point, by float32) {
	sheet := a.pane.sheet
	sheet.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: sheet.PositionOf(from).AddXY(by, by)},
		Button: desktop.MouseButtonPrimary})
	sheet.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: sheet.PositionOf(to).AddXY(by, by)}})
	sheet.DragEnd()
}

func TestASheetIsSlicedOnImportAndFramesAreAssignedByMouse(t *testing.T) {
	a := open(t, content.Starter())
	a.bringIn("고양이.png")
	if p := a.pane.picture(); p.ID != "고양이" || p.TileWidth != 24 || p.TileHeight != 32 ||
		!slices.Equal(p.Poses.Up, []int{9, 10, 11}) {
		t.Fatalf("got %+v", p)
	}
	a.pane.markers[content.PictureSprite].(*poses).buttons[content.PoseAttack].OnTapped()
	a.drag(image.Pt(2, 1), image.Pt(0, 1), 0)
	a.drag(image.Pt(1, 1), image.Pt(1, 1), 0)
	a.drag(image.Pt(0, 0), image.Pt(0, 0), 0)
	a.tap("Drop last")
	a.tap("Use for…")
	a.tap("Hero › ")
	a.tap("Use for…")
	if a.tap("Bosses › Exam Period"); a.Env.Doc.Project().Bosses[0].Phases[13].Sprite != "picture:고양이" {
		t.Error("the boss's last phase has another sprite")
	}
	if got, hero := a.pane.picture().Poses.Attack, a.Env.Doc.Project().Hero; !slices.Equal(got, []int{5, 4, 3, 4}) ||
		hero.Sprite != "picture:고양이" {
		t.Errorf("got the frames %v and the hero %s", got, hero.Sprite)
	}
}

func TestATerrainIsMarkedByClickingCornersWhichItTakesFromOthers(t *testing.T) {
	a := open(t, content.Starter())
	a.bringIn("tiles.png")
	a.turnTo(1)
	a.tap("Add a terrain")
	a.drag(image.Pt(0, 0), image.Pt(1, 0), 3)
	a.drag(image.Pt(1, 0), image.Pt(1, 0), -3)
	a.tap("Add a terrain")
	a.drag(image.Pt(0, 0), image.Pt(0, 0), 3)
	first, second := a.pane.picture().Terrains[0].Tiles, a.pane.picture().Terrains[1].Tiles
	if len(first) != 1 || first[1].String() != "#.. ... ..#" || second[0].String() != "... ... ..#" {
		t.Errorf("got %v and %v", first, second)
	}
}

func (a *author) turnTo(page int) {
	pages := a.pane.markers[content.PictureTileset].(*tilesetPages)
	pages.pages.Choose(page)
	pages.turned()
}

func TestPassagesAreSetByClickingAndDragging(t *testing.T) {
	a := open(t, content.Starter())
	a.bringIn("tiles.png")
	a.pane.env.Do("picture.use", func(c *content.Change) { c.Set("/pictures/tiles/tileWidth", 24) })
	a.drag(image.Pt(0, 0), image.Pt(1, 1), 0)
	a.drag(image.Pt(1, 0), image.Pt(1, 0), 0)
	a.tap("Bridge")
	a.drag(image.Pt(0, 1), image.Pt(0, 1), 0)
	want := content.Passages{}.With(content.PassageBlocked, 0, 4).With(content.PassageBridge, 3)
	if got := a.pane.picture().Passages; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStampsLightsAndAnimationsAreMadeByDragging(t *testing.T) {
	a := open(t, content.Starter())
	a.bringIn("tiles.png")
	a.pane.env.Do("picture.use", func(c *content.Change) { c.Set("/pictures/tiles/tileWidth", 24) })
	for page := 2; page <= 4; page++ {
		a.turnTo(page)
		a.drag(image.Pt(2, 2), image.Pt(1, 1), 0)
		a.drag(image.Pt(1, 1), image.Pt(1, 1), 0) // This only selects it.
	}
	p := a.pane.picture()
	if len(p.Stamps) != 1 || p.Stamps[0].TileArea != (content.TileArea{Tile: 4, Width: 2, Height: 2}) {
		t.Errorf("got the stamps %+v", p.Stamps)
	}
	if !slices.Equal(p.TileFrames(7), []int{7, 8}) || len(p.Lights) != 1 || p.Lights[0].Tile != 4 || len(a.Errors) > 0 {
		t.Errorf("got the frames %v and the lights %+v; errors: %v", p.TileFrames(7), p.Lights, a.Errors)
	}
}

func TestSavingTheOriginalReloadsItAndKeepsTheSlicing(t *testing.T) {
	a := open(t, content.Starter())
	t.Cleanup(importing.FollowLinks(a.Env))
	a.bringIn("cat.png")
	a.pane.env.Do("picture.use", func(c *content.Change) { c.Set("/pictures/cat/tileHeight", 16) })
	a.save(a.Picked, color.Black)
	a.Await(t, func() bool { return a.pane.picture().Sheet().Tile(0).NRGBAAt(9, 9) == color.NRGBA{A: 255} })

	if err := os.WriteFile(a.Picked, []byte("half written"), 0o600); err != nil {
		t.Fatal(err)
	}
	a.Await(t, func() bool { return a.Lines[len(a.Lines)-1].Alert })
	if sheet := a.pane.picture().Sheet(); sheet.Len() != 24 || sheet.Tile(0) == nil {
		t.Errorf("got %d tiles, want the 24 that there were", sheet.Len())
	}
}

func TestSavingAnAutotileSheetReloadsItsTerrains(t *testing.T) {
	a := open(t, content.Starter())
	t.Cleanup(importing.FollowLinks(a.Env))
	a.Picked = filepath.Join(t.TempDir(), "Town_A3.png")
	save := func(ink color.Color) {
		sheet := image.NewNRGBA(image.Rect(0, 0, 512, 256))
		draw.Draw(sheet, image.Rect(0, 0, 64, 64), image.NewUniform(ink), image.Point{}, draw.Src)
		if err := os.WriteFile(a.Picked, bitmap.EncodePNG(sheet), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(color.White)
	a.tap("Import…")
	save(color.Black)
	a.Await(t, func() bool { return a.pane.picture().Sheet().Tile(7).NRGBAAt(9, 9) == color.NRGBA{A: 255} })
	if terrains := a.pane.picture().Terrains; len(terrains) != 1 || len(terrains[0].Tiles) != 16 {
		t.Errorf("got the terrains %v", terrains)
	}
}

func TestAMissingImageIsLocatedAndTheMapKeepsItsTiles(t *testing.T) {
	p := contenttest.Decorate(content.Starter(), "classic")
	p.Pictures[0].Image, p.Pictures[0].Link = content.Image{}, "lost.png"
	a := open(t, p)
	if text := widgettest.Text(a.pane.Content()); !strings.Contains(text, "lost.png is missing") {
		t.Errorf("got %s", text)
	}
	a.save(filepath.Join(t.TempDir(), "found.png"), color.White)
	a.tap("Locate…")
	if now := a.Env.Doc.Project(); a.pane.picture().Image.File == nil || now.Maps[0] != p.Maps[0] || len(now.Pictures) != 1 {
		t.Errorf("got %+v; errors: %v", a.pane.picture(), a.Errors)
	}
}

func TestASpritePickerImportsAndUsesAPictureInOneStep(t *testing.T) {
	a := open(t, content.Starter())
	a.save(filepath.Join(t.TempDir(), "dusk.png"), color.White)
	form.Pick(a.Env, fyne.Position{}, "/backgrounds/battle")
	a.tap("Import…")
	if p := a.Env.Doc.Project(); p.Backgrounds.Battle != "picture:dusk" || p.Pictures[0].Use != content.PictureWhole {
		t.Fatalf("got %+v; errors: %v", p.Backgrounds, a.Errors)
	}
	if err := a.Env.Doc.Undo(); err != nil || len(a.Env.Doc.Project().Pictures) > 0 {
		t.Error("one undo left the picture;", err)
	}
}
