package draw

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
)

func canvasWithSheet(use content.PictureUse) (*Canvas, content.SpriteID) {
	sheet := contenttest.Outdoors()
	sheet.Use, sheet.Poses.Attack = use, []int{4, 5, 6}
	c := &Canvas{}
	c.Reset(locale.New(locale.English), &content.Project{Pictures: content.List[content.Picture]{sheet}})
	return c, content.SpriteOf(sheet.ID)
}

func TestAnActPlaysOnceAndStaysOnItsLastFrame(t *testing.T) {
	c, figure := canvasWithSheet(content.PictureSprite)
	for share, want := range map[float64]int{0: 0, 0.5: 1, 1: 2, 3: 2} {
		id, style := figure, SpriteStyle{}
		if !c.Act(&id, &style, figure, content.PoseAttack, share) || style.Frame != want || id == figure {
			t.Errorf("at %v: got frame %d of %s, want %d", share, style.Frame, id, want)
		}
	}
	if id := figure; c.Act(&id, &SpriteStyle{}, figure, content.PoseDeath, 0) || id != figure {
		t.Error("a pose with no frames was acted")
	}
}

func TestABackgroundCoversItsRectangleInItsOwnShape(t *testing.T) {
	c, tall := canvasWithSheet(content.PictureWhole) // 128×272
	if c.Background("", Screen()) || !c.Background(tall, R(0, 0, 256, 100)) || c.marks[0].rect != R(0, -222, 256, 544) {
		t.Errorf("got %+v", c.marks)
	}
}
