package mapart_test

import (
	"testing"

	"playbench/assets/sprites"
	"playbench/runtime/locale"
)

func TestEverySpriteAndGroupHasALabel(t *testing.T) {
	tr := locale.New(locale.English)
	for _, sprite := range sprites.All() {
		for _, id := range []string{"sprite." + sprite.Name, "sprite-group." + string(sprite.Group)} {
			if !tr.Has(locale.ID(id)) {
				t.Errorf("%s is not in the catalogue", id)
			}
		}
	}
}
