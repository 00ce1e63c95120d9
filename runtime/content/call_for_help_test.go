package content_test

import (
	"testing"

	"playbench/runtime/content"
	"playbench/runtime/content/contenttest"
)

func TestTheDefaultMonsterCallsWeakerHelpThatCallsNobody(t *testing.T) {
	id := content.Starter().Defaults.Monster
	p := contenttest.Edited(content.Starter(), func(c *content.Change) { c.AddCallForHelp(id) })
	caller := p.Monsters.Find(id)
	helper := p.Monsters.Find(caller.Events[0].Steps[1].Summon.Monster)
	if len(helper.Events) > 0 || helper.HP.Base >= caller.HP.Base {
		t.Errorf("%s calls %+v", id, helper)
	}
}
