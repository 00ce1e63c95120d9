package rpg_test

import (
	"image"
	"strings"
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/rpg"
)

func carryOn(t *testing.T, g *rpg.Game, p *content.Project) {
	t.Helper()
	if err := g.SetProject(p, nil); err != nil {
		t.Fatal(err)
	}
}

func carryOnAfter(t *testing.T, g *rpg.Game, edit func(*content.Change)) *content.Project {
	t.Helper()
	c := g.Project().Change()
	edit(c)
	p, edits, err := c.Result()
	if err == nil {
		err = g.SetProject(p, edits)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnEditedMonsterKeepsItsDamage(t *testing.T) {
	g := played(t, starter(), "down basic basic")
	// Typing 200 passes through 2, which is less than the damage taken.
	carryOn(t, g, with(t, starter(), "/monsters/wild/hp/base", 2))
	equal(t, "HP while typing", enemy(t, g).HP, 0)
	carryOn(t, g, with(t, starter(), "/monsters/wild/hp/base", 200, "/monsters/wild/attack/base", 20))
	equal(t, "HP", enemy(t, g).HP, 205-16)
	equal(t, "next blow", play(t, g, "basic"), "Strike deals 8 damage\nWild monster hits you for 20")
}

func TestAnEditedHeroKeepsWoundsAndEarnings(t *testing.T) {
	g := played(t, starter(), "down skill use:mp-potion")
	carryOn(t, g, with(t, starter(), "/hero/hp", 1))
	equal(t, "outcome", g.Outcome(), rpg.Playing)
	carryOn(t, g, with(t, starter(), "/hero/hp", 300, "/hero/attack", 12, "/hero/gold", 7, "/hero/items/1/count", 3,
		"/attacks/basic/multiplier", 2))
	equal(t, "hero", g.Hero(), rpg.Hero{Magic: 10, Speed: 10, HP: 290, MaxHP: 300, MP: 20, MaxMP: 20, Attack: 12,
		Defense: 2, Gold: 7, Level: 1,
		MaxExp: 100})
	equal(t, "potions", g.Count("mp-potion"), 2)
	play(t, g, "basic")
	equal(t, "enemy", enemy(t, g).HP, 55-13-22)
}

func TestAnEditedShopKeepsWhatWasSold(t *testing.T) {
	p := onMap(t, with(t, starter(), "/hero/gold", 700), "ES")
	g := played(t, p, "right buy:attack-up")
	carryOn(t, g, with(t, p, "/shops/shop/goods/0/stock", 3, "/shops/shop/goods/0/price", 5))
	equal(t, "stock and price", [2]int{g.Offers()[0].Stock, g.Offers()[0].Price}, [2]int{2, 5})
	carryOn(t, g, change(t, p, func(c *content.Change) { c.Remove("/shops/shop") }))
	equal(t, "screen", g.Screen(), rpg.MapScreen)
}

func TestARepaintedCellFiresAgain(t *testing.T) {
	g := played(t, onMap(t, starter(), "ERE"), "right right")
	carryOn(t, g, onMap(t, starter(), "EME"))
	play(t, g, "left")
	equal(t, "screen", g.Screen(), rpg.BattleScreen)
}

func TestTheHeroMovesWithAMapResizedFromTheLeft(t *testing.T) {
	g := played(t, onMap(t, starter(), "ERE"), "right")
	carryOn(t, g, with(t, onMap(t, starter(), "EEERE"), "/maps/classic/start/x", 2))
	equal(t, "position", g.Position(), image.Pt(3, 0))
	equal(t, "cells", seen(g, 0, 0)+seen(g, 1, 0)+seen(g, 2, 0)+seen(g, 3, 0)+seen(g, 4, 0), "??EE?")
}

func TestRenamingDoesNotRestart(t *testing.T) {
	g := played(t, starter(), "down basic use:hp-potion")
	carryOnAfter(t, g, func(c *content.Change) {
		c.Rename("/maps/classic", "field")
		c.Rename("/monsters/wild", "slime")
		c.Rename("/items/hp-potion", "tonic")
	})
	equal(t, "enemy and tonics", [2]int{enemy(t, g).HP, g.Count("tonic")}, [2]int{47, 0})
}

func TestAnEditWithNoWayOnGivesTheReason(t *testing.T) {
	remove := func(path content.Path) *content.Project {
		return change(t, starter(), func(c *content.Change) { c.Remove(path) })
	}
	for reason, p := range map[string]*content.Project{
		"became a wall":            onMap(t, starter(), "E", "#"),
		"no longer reaches":        onMap(t, starter(), "EE"),
		"Classic was deleted":      remove("/maps/classic"),
		"Wild monster was deleted": remove("/monsters/wild"),
	} {
		g := played(t, starter(), "down")
		if err := g.SetProject(p, nil); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
		equal(t, "project", g.Project(), starter())
	}
}

func TestLiveChangesCostNoTurn(t *testing.T) {
	g := played(t, starter(), "down basic")
	step(t, g, rpg.Input{Action: rpg.SetLevel, Number: 3})
	step(t, g, rpg.Input{Action: rpg.SetGold, Number: 900})
	step(t, g, rpg.Input{Action: rpg.SetCount, Item: "hp-potion", Number: 5})
	equal(t, "hero", g.Hero(), rpg.Hero{Magic: 10, Speed: 10, HP: 200, MaxHP: 200, MP: 40, MaxMP: 40, Attack: 16,
		Defense: 4, Gold: 900, Level: 3,
		MaxExp: 300})
	equal(t, "potions and enemy", [2]int{g.Count("hp-potion"), enemy(t, g).HP}, [2]int{5, 47})
}
