package content

import (
	"testing"

	"playbench/runtime/locale"
)

func TestAnElementWithNoLookGoesByItsNameItsIDOrItsPicture(t *testing.T) {
	named := func(id ID[Element], name string) Entry[Element] {
		return Entry[Element]{ID: id, Name: locale.Plain(name)}
	}
	for want, e := range map[ElementLook]Element{
		LookThunder: {Entry: named("element", "Lightning"), Sprite: "fire"},
		LookIce:     {Entry: named("element", "얼음 속성")},
		LookLeaves:  {Entry: named("grass", "Verdure")},
		LookWater:   {Entry: named("element", "Tide"), Sprite: "water"},
		LookDark:    {Entry: named("fire", "Fire"), Look: LookDark},
		LookLight:   {Entry: named("element", "Odd"), Sprite: "star"},
	} {
		if got := e.ShownLook(); got != want {
			t.Errorf("%v: got %s, want %s", e.Name, got, want)
		}
	}
}
