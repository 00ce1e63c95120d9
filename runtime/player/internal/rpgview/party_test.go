package rpgview

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	story "playbench/runtime/content/contenttest"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
	"playbench/runtime/wire"
)

// add appends an entry with a name to a list, and sets some of its fields to values in JSON.
func add(c *content.Change, list content.Path, id, name string, fields ...string) {
	path := c.Insert(list, 9999, jsontext.Value(`{"id":"`+id+`","name":"`+name+`"}`))
	for pair := range slices.Chunk(fields, 2) {
		c.Set(path+content.Path("/"+pair[0]), jsontext.Value(pair[1]))
	}
}

// addParty adds two companions, a spell that heals and one for all enemies, a sword, and two troops.
func addParty(c *content.Change) {
	c.Set("/rules/guard", 50)
	c.Set("/rules/sellShare", 50)
	for _, who := range [][3]string{{"mage", "Mina", "9"}, {"healer", "Sol", "8"}} {
		add(c, "/companions", who[0], who[1], "sprite", `"`+who[0]+`"`, "level", "1", "hp", "80", "mp", "40", "attack", "8",
			"speed", who[2], "levelUp/expPerLevel", "100")
	}
	add(c, "/attacks", "cure", "Cure", "target", `"ally"`, "mp", "4", "for", `"companion"`, "companion", `"healer"`,
		"multiplier", "1", "sprite", `"heart"`, "description", `"Closes wounds."`)
	add(c, "/attacks", "storm", "Storm", "target", `"enemies"`, "multiplier", "9", "sprite", `"star"`, "element", `"fire"`)
	add(c, "/items", "blade", "Blade", "equipment", `{"slot":"weapon","attack":7}`, "worth", "90", "sprite", `"sword"`,
		"description", `"Old, but sharp."`)
	monsters := [][2]string{{"slime", "Slime"}, {"bat", "Bat"}, {"wolf", "Wolf"}, {"dark-dragon", "Wyrm"}, {"dark-lord", "Lord"}}
	for _, who := range monsters {
		add(c, "/monsters", "m-"+who[0], who[1], "sprite", `"`+who[0]+`"`, "hp", `{"base":40,"growth":0}`, "speed/base", "1",
			"affinity", `"none"`, "attack/base", "6", "gold/base", "50", "exp/base", "50")
	}
	c.Set("/monsters/m-dark-lord/events", jsontext.Value(`[{"id":"turn","trigger":"hurt","below":50,"steps":[
		{"say":{"text":"Enough!"}},{"summon":{"monster":"m-bat","count":1}},{"transform":{"monster":"m-dark-dragon"}}]}]`))
	add(c, "/troops", "pack", "Pack", "members",
		`[{"monster":"m-slime","x":10,"y":50},{"monster":"m-bat","x":50,"y":10},{"monster":"m-wolf","x":85,"y":80}]`)
	add(c, "/troops", "lord", "The lord", "members", `[{"monster":"m-dark-lord","x":60,"y":80}]`)
}

func withParty(cells string, build func(*content.Change)) *content.Project {
	return story.Story(cells, "E", func(c *content.Change) {
		addParty(c)
		build(c)
	})
}

func against(troop content.ID[content.Troop]) mode.Setup {
	return mode.Setup{Parts: mode.Pack(rpgmode.Setup{Setup: rpg.Setup{Battle: &rpg.TestBattle{Troop: troop}}})}
}

func (p player) order(in rpg.Input) { p.Command(mode.Pack(rpgmode.Command{Input: &in})) }

func (p player) monsterHP() (hp []int) {
	for _, e := range p.game.Enemies() {
		hp = append(hp, e.HP)
	}
	return hp
}

func TestATargetIsChosenByKeyboardOrByClickingIt(t *testing.T) {
	for name, strikeTheWolf := range map[string]func(player){
		"arrows": func(p player) { p.press(wire.KeyEnter, wire.KeyRight, wire.KeyRight, wire.KeyEnter) },
		"digits": func(p player) { p.press(wire.Digit(1), wire.Digit(3)) },
		"mouse": func(p player) {
			p.click("Storm", "Back", "Strike")
			wolf := p.placeOf(rpg.Fighter{Monster: true, Index: 2}).Middle()
			p.do(input.Click(wolf.X, wolf.Y))
		},
	} {
		p := sitAt(t, withParty("E", func(*content.Change) {}), against("pack"), nil)
		if strikeTheWolf(p); !slices.Equal(p.monsterHP(), []int{40, 40, 30}) || p.game.Actor() != 1 {
			t.Errorf("%s: the monsters have %v, and it is the turn of %d", name, p.monsterHP(), p.game.Actor())
		}
	}
}

func TestAnAttackOnAllWinsAndShowsItsRewards(t *testing.T) {
	p := sitAt(t, withParty("E", func(*content.Change) {}), against("pack"), nil)
	p.click("Storm")
	p.see("Target: all")
	p.Tick(input.Tap(wire.KeyEnter))
	for len(p.pending) > 1 && !p.reads("EXP +150") {
		p.Tick(&input.Snapshot{})
	}
	if p.see("Victory!"); p.shown.screen != rpg.BattleScreen || !p.reads("Gold +150") {
		t.Errorf("got %q", p.screen().Texts())
	}
}

func TestAMonsterThatStrikesFirstIsSeenToCome(t *testing.T) {
	p := sitAt(t, story.Story("EM", "E", func(c *content.Change) {
		c.Set("/monsters/wild/speed/base", 99)
		c.Set("/monsters/wild/attack/base", 999)
	}), mode.Setup{}, nil)
	p.Tick(input.Tap("D"))
	for p.shown.screen == rpg.MapScreen {
		p.Tick(&input.Snapshot{})
	}
	if p.game.Outcome() != rpg.Lost || !p.reads("55/55") || !p.reads("100/100") {
		t.Errorf("got %s, and %q", p.game.Outcome(), p.screen().Texts())
	}
}

// probed is a frame in which the author points at a place with something selected.
func (p player) probed(selected content.Path, at draw.Point) *draw.Probe {
	c := draw.NewCanvas(locale.New(locale.English))
	c.Probe = &draw.Probe{Selected: selected, Pointer: at}
	c.Reset(c.Tr, p.game.Project())
	p.Draw(c)
	return c.Probe
}

func TestABossShowsItsPhasesSpeaksAndChanges(t *testing.T) {
	p := sitAt(t, withParty("E", func(*content.Change) {}), against("lord"), nil)
	for x, want := range map[float64]content.Path{400: "/monsters/m-dark-dragon", 600: "/monsters/m-dark-lord"} {
		if got := p.probed("", draw.Pt(x, 50)).Target.Path; got != want {
			t.Errorf("the bar at %v stands for %s, want %s", x, got, want)
		}
	}
	p.click("Storm")
	if p.see("Enough!"); !slices.Contains(p.screen().Sprites(), "dark-lord") {
		t.Error("the words are not over the battle")
	}
	p.press(wire.KeyEnter)
	if sprites := p.screen().Sprites(); !slices.Contains(sprites, "dark-dragon") || !slices.Contains(sprites, "bat-large") {
		t.Errorf("got %q", sprites)
	}
}

func TestASelectedTroopsMonstersAreDragged(t *testing.T) {
	p := sitAt(t, withParty("E", func(*content.Change) {}), against("pack"), nil)
	if len(p.probed("/hero", draw.Point{}).Handles) > 0 {
		t.Error("a troop that is not selected has handles")
	}
	handle, change := p.probed("/troops/pack", draw.Point{}).Handles[1], p.game.Project().Change()
	handle.Move(change, handle.At.Add(monsterField().W/5, 999))
	if got := change.Project().Troops.Find("pack").Members[1]; got.X != 70 || got.Y != 100 {
		t.Errorf("got %+v", got)
	}
}

func TestTheMenuHealsEquipsAndReordersTheParty(t *testing.T) {
	p := sitAt(t, withParty("E", func(*content.Change) {}), mode.Setup{}, nil)
	p.order(rpg.Input{Action: rpg.SetHP, Target: 2, Number: 5})
	p.order(rpg.Input{Action: rpg.SetCount, Item: "blade", Number: 1})
	p.click("Menu", "Spells")
	p.see("Closes wounds.")
	p.click("Cure", "Mina")
	p.press(wire.KeyEscape, wire.KeyEscape, wire.KeyEscape, "I", wire.KeyEnter, wire.KeyEnter)
	if party := p.game.Party(); party[1].HP != 5+8+50 || party[2].MP != 36 {
		t.Errorf("got %+v", party)
	}
	p.click("Equipment", "Sol", "Weapon")
	p.see("+7")
	p.click("Blade", "Order", "Sol", "Hero")
	if leader := p.game.Hero(); leader.ID != "healer" || leader.Attack != 15 || p.crowd.leader().sprite != "healer" {
		t.Errorf("got %+v", leader)
	}
}

func TestTheQuestLogFollowsTheStory(t *testing.T) {
	p := sitAt(t, withParty("EE", func(c *content.Change) {
		add(c, "/quests", "gems", "Gems", "text", `"{gem} of 3 gems"`, "begunBy", `"a"`, "doneBy", `"b"`)
		c.AddEvent("classic", story.Event(content.OnTalk, 1, story.Raise("a")))
	}), mode.Setup{}, nil)
	p.click("Menu", "Quests")
	p.see("No quests yet")
	p.press("I", "D")
	p.see("New quest: Gems")
	p.order(rpg.Input{Action: rpg.SetCount, Item: "gem", Number: 2})
	p.click("Menu", "Quests")
	p.see("2 of 3 gems")
}

func TestAShopBuysBack(t *testing.T) {
	p := sitAt(t, withParty("ES", func(*content.Change) {}), mode.Setup{}, nil)
	p.order(rpg.Input{Action: rpg.SetCount, Item: "blade", Number: 1})
	p.press("D")
	p.click("Sell")
	p.see("Old, but sharp.")
	p.press(wire.KeyEnter)
	if p.click("Leave"); p.game.Gold() != 45 || p.game.Screen() != rpg.MapScreen {
		t.Errorf("got %d gold, on the screen %s", p.game.Gold(), p.game.Screen())
	}
}

func TestEachLookHasItsOwnEffect(t *testing.T) {
	var drawn []*draw.Canvas
	for _, look := range content.LookGuessed.Options()[1:] {
		p := sitAt(t, story.With(content.Starter(), "/elements/fire/look", look), mode.Setup{}, nil)
		c := draw.NewCanvas(locale.New(locale.English))
		p.effectOf(rpg.Event{Element: "fire"})(c, draw.Pt(300, 200), 0.4)
		if slices.ContainsFunc(drawn, c.Equal) {
			t.Errorf("%s looks like another", look)
		}
		drawn = append(drawn, c)
	}
}

func TestNoKeysClicksOrEditsBreakAPartysGame(t *testing.T) {
	project := withParty("EMSEB", func(c *content.Change) {
		c.Set("/rules/fleeChance", 50)
		c.PutObject("classic", content.Object{X: 1, Troop: "pack"})
		c.PutObject("classic", content.Object{X: 4, Troop: "lord"})
	})
	change := project.Change()
	change.Remove("/companions/mage")
	fewer, edits, err := change.Result()
	if err != nil {
		t.Fatal(err)
	}
	keys := []wire.Key{
		"D", "D", "A", "W", "S", "I", "B", wire.KeyEnter, wire.KeyEnter, wire.KeyEscape, wire.Digit(2), wire.Digit(6),
	}
	for seed := range uint64(30) {
		p, random := sitAt(t, project, mode.Setup{Seed: seed}, nil), rand.New(rand.NewPCG(seed, 0))
		for i := range 300 {
			in := input.Tap(keys[random.IntN(len(keys))])
			if random.IntN(3) == 0 {
				in = input.Click(draw.Width*random.Float64(), draw.Height*random.Float64())
			}
			p.Tick(in)
			for range random.IntN(40) {
				p.Tick(&input.Snapshot{})
			}
			if i == 10*int(seed) && p.Edit(fewer, edits) != nil {
				break
			}
			p.screen()
		}
		if len(p.asked.Lines) > 0 {
			t.Errorf("seed %d: the view sent an input that does not fit: %v", seed, p.asked.Lines[0].Message)
		}
	}
}
