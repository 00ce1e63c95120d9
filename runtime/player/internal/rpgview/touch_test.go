package rpgview

import (
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
)

func (p player) controls() draw.Controls {
	c := draw.NewCanvas(locale.New(locale.English))
	c.Touch = true
	c.Reset(c.Tr, p.game.Project())
	p.Draw(c)
	return c.Controls
}

// touch uses only the large buttons beside the picture, each of which must be there once.
func (p player) touch(labels ...string) {
	p.Helper()
	for _, label := range labels {
		var found []*input.Snapshot
		controls := p.controls()
		for _, control := range append(controls.Menu, controls.Keys...) {
			if control.Label == label && control.Key != "" {
				found = append(found, input.Tap(control.Key))
			} else if control.Label == label {
				found = append(found, input.Click(control.At.X, control.At.Y))
			}
		}
		if len(found) != 1 {
			p.Fatalf("%d of %q among %+v", len(found), label, controls)
		}
		p.do(found[0])
	}
}

func (p player) seeInCaption(words string) {
	p.Helper()
	if caption := p.controls().Caption; !strings.Contains(caption, words) {
		p.Errorf("no %q in the caption %q", words, caption)
	}
}

func TestABattleIsReadAndPlayedBesideThePicture(t *testing.T) {
	p := sitAt(t, withParty("E", func(*content.Change) {}), against("pack"), nil)
	p.touch("Storm", "Back", "Strike")
	p.seeInCaption("Target: Slime")
	p.touch("Wolf")
	p.seeInCaption("Wolf")
	if p.touch("Strike"); p.controls().Menu[2].Note != "30/40" {
		t.Errorf("the targets are %+v", p.controls().Menu)
	}
}

func TestTheMenuAndAShopAreReadBesideThePicture(t *testing.T) {
	p := sitAt(t, withParty("ES", func(c *content.Change) {
		c.Set("/hero/items", []content.Carried{{Item: "blade", Count: 2}})
	}), mode.Setup{}, nil)
	p.touch("Menu", "Items")
	p.seeInCaption("Old, but sharp.")
	p.touch("Back", "Quit")
	p.seeInCaption("Really quit?")
	p.touch("Stay")
	p.touch("Back")
	p.press("D")
	p.touch("Sell")
	p.seeInCaption("Blade: Old, but sharp.")
	p.touch("Blade")
	p.seeInCaption("Gold: 45")
}
