package bossview

import (
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/wire"
)

// offerTouch asks for a fight's stick and buttons. Skills that are cast by them go to the nearest enemy.
func (v *view) offerTouch(c *draw.Canvas) {
	if !c.Touch {
		return
	}
	c.TouchStick(draw.FreeStick)
	c.TouchKey(wire.PadStart, "game.action.P")
	c.TouchAction(wire.PadSouth, locale.M("boss.view.dash"), v.scene.Dash.Left == 0)
	skills := v.game.Fight().Project.BossHero.Skills
	for i, cooldown := range v.scene.Skills {
		keys := skillKeys()[i]
		padButton := keys[len(keys)-1]
		c.TouchAction(padButton, draw.Worded(skills.Find(cooldown.Skill).Name), cooldown.Left == 0)
	}
	if v.scene.CanFocus {
		c.TouchAction(wire.PadLeftShoulder, locale.M("game.action.ShiftLeft"), true)
	}
}
