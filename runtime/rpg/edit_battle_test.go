package rpg_test

import (
	"image"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
	"playbench/runtime/rpg"
)

// ambushed is in an event's battle, at the ogre's first words.
func ambushed(t *testing.T) *rpg.Game {
	p := band(t, "/monsters/ogre/events", jsontext.Value(bossEvents), "/companions/mage/magic", 999)
	return played(t, town(t, p, `[{"id": "ambush", "trigger": "step", "at": {"x": 1, "y": 0},
		"steps": [{"battle": {"monster": "ogre", "won": [{"gold": {"amount": 1000}}]}}]}]`, "EEB"), "right")
}

func TestDeletingAMonstersWordsLetsAnEventsBattleGoOn(t *testing.T) {
	g := ambushed(t)
	carryOnAfter(t, g, func(c *content.Change) { c.Remove("/monsters/ogre/events/hello/steps/0") })
	equal(t, "the screen", g.Screen(), rpg.BattleScreen)
	play(t, g, "storm basic storm")
	equal(t, "the event's reward was given", g.Gold() >= 1000, true)
}

func TestAnEventsBattleCannotOutliveItsStepWhileAMonsterTalks(t *testing.T) {
	g := ambushed(t)
	other := with(t, g.Project(), "/maps/classic/events/ambush/steps", []content.Step{pay(5)})
	if g.SetProject(other, nil) == nil {
		t.Error("the battle goes on, although its step is gone")
	}
}

func TestARenamedBossKeepsItsFirstPhase(t *testing.T) {
	g := ambushed(t)
	carryOnAfter(t, g, func(c *content.Change) { c.Rename("/monsters/ogre", "troll") })
	equal(t, "the monster that it came as", enemy(t, g).First, "troll")
}

func TestACharacterUnderNewBlockingTilesGoesHome(t *testing.T) {
	p := town(t, plain(t), `[{"id": "guard", "trigger": "talk", "at": {"x": 1, "y": 1}, "movement": "patrol", "pace": 1,
		"route": [{"x": 3, "y": 1}], "steps": []}]`, "EEEEB", "EEEEE")
	g := played(t, p, "wait wait")
	equal(t, "its cell before", g.Characters()[0].At, image.Pt(3, 1))
	save := g.Save()
	built := carryOnAfter(t, g, func(c *content.Change) {
		house := contenttest.Outdoors()
		house.Passages = house.Passages.With(content.PassageBlocked, 0)
		c.Insert("/pictures", 0, house)
		c.Set("/maps/classic/art", jsontext.Value(`{"tilesets": ["`+house.ID+`"],
			"layers": [{"id": "houses", "tiles": [".*5", ".*3 0 ."]}]}`))
	})
	equal(t, "its cell", g.Characters()[0].At, image.Pt(1, 1))
	equal(t, "and from a save", begin(t, built, 0, rpg.Setup{Save: save}).Characters()[0].At, image.Pt(1, 1))
}
