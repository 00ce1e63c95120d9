package sprites_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"playbench/assets/sprites"
)

func TestEverySpriteIsFoundByItsOwnName(t *testing.T) {
	for _, sprite := range sprites.All() {
		if found, _ := sprites.Find(sprite.Name); found != sprite {
			t.Errorf("two sprites are named %s", sprite.Name)
		}
	}
	if _, found := sprites.Find("unicorn"); found || sprites.Named("unicorn").Name != "missing" {
		t.Error("an unknown name does not give the missing sprite")
	}
}

func TestSpritesHaveTheSizeOfTheirGroup(t *testing.T) {
	for _, sprite := range sprites.All() {
		want := image.Rect(0, 0, sprites.TileSize, sprites.TileSize)
		if slices.Contains([]sprites.Group{sprites.Shots, sprites.Bosses, sprites.Battlers, sprites.Backdrops}, sprite.Group) {
			continue
		}
		switch {
		case sprite.Group == sprites.Projectiles:
			want = image.Rect(0, 0, 8, 8)
		case sprite.Group == sprites.Faces:
			want = image.Rect(0, 0, 48, 48)
		case sprite.Name == "professor":
			want = image.Rect(0, 0, 32, 24)
		}
		for _, frame := range sprite.Frames {
			if frame.Rect != want {
				t.Errorf("%s is %v, want %v", sprite.Name, frame.Rect, want)
			}
		}
	}
}

func TestWhatIsAliveMoves(t *testing.T) {
	alive := []sprites.Group{sprites.Heroes, sprites.People, sprites.Monsters, sprites.Minions}
	for _, sprite := range sprites.All() {
		if slices.Contains(alive, sprite.Group) && bytes.Equal(sprite.Frame(0).Pix, sprite.Frame(1).Pix) {
			t.Errorf("%s stands still", sprite.Name)
		}
	}
}
