package draw

import (
	"testing"

	"playbench/assets/fonts"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

func themed(theme content.Theme) *Canvas {
	c := NewCanvas(locale.New(locale.English))
	c.Theme = &Theme{}
	c.Theme.Follow(&content.Project{Theme: theme})
	return c
}

func TestTextIsMeasuredInTheAuthorsFontUnlessThatIsDamaged(t *testing.T) {
	for file, even := range map[content.File]bool{content.File(fonts.Monospace()): true, "no font": false, "": false} {
		c := themed(content.Theme{Font: file})
		c.Text("iii", Point{}, TextStyle{})
		if got := c.marks[0].rect.W == c.Measure("WWW", TextStyle{}); got != even {
			t.Errorf("with a file of %d bytes, all letters are as wide: %v", len(file), got)
		}
	}
}

func TestAPictureSkinKeepsItsCornersAndCoversTheWindow(t *testing.T) {
	c, window := themed(content.Theme{Skin: content.SkinPicture, Picture: "wall"}), R(10, 20, 300, 100)
	c.Panel(window)
	covered := 0.0
	for _, m := range c.marks {
		covered += m.rect.W * m.rect.H
	}
	if first, last := c.marks[0].rect, c.marks[8].rect; first != R(10, 20, 10, 10) || last != R(300, 110, 10, 10) {
		t.Errorf("the corners are %v and %v", first, last)
	}
	if covered != window.W*window.H {
		t.Errorf("it covers %v", covered)
	}
}
