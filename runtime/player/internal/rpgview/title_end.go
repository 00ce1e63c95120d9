package rpgview

import (
	"cmp"
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mapart"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

// endPauseTicks pass before the last screen offers its buttons, so that a
// player who is still hammering the attack key sees how the game ended.
const endPauseTicks = 50

// offerStart offers to continue if there is a save, then a new game, and to exit if that leads anywhere.
func (v *view) offerStart(anew locale.ID, choose func()) {
	choices := v.continueButton()
	if len(choices) > 0 {
		anew = "save.new-game"
	}
	choices = append(choices, draw.Button{Label: locale.M(anew), Choose: choose})
	if !v.host.Confined {
		choices = append(choices, draw.Button{Label: locale.M("rpg.exit"), Choose: v.host.Quit})
	}
	room, columns := draw.Around(draw.Pt(draw.Width/2, 402), 220, 42*float64(len(choices))), 1
	if v.overlay == "" {
		room, columns = draw.Around(draw.Pt(draw.Width/2, 440), 180*float64(len(choices)), 42), len(choices)
	}
	v.menu.frame = room.Inset(-6)
	v.menu.offer(choices, room.Grid(len(choices), columns, 3))
}

func (v *view) offerTitle() {
	v.titleBoss = lastBossSprite(v.game.Project())
	v.offerStart("rpg.start", v.startAnew)
}

// lastBossSprite is the picture of the boss that lies furthest from the first map. It is empty if no cell has one.
func lastBossSprite(p *content.Project) content.SpriteID {
	for _, m := range slices.Backward(slices.Concat(p.MapsInOrder()...)) {
		for _, cell := range slices.Backward(m.Find(content.CellBoss)) {
			if boss := p.Monsters.Find(p.HeldAt(m, cell).Monster); boss != nil {
				return boss.Sprite
			}
		}
	}
	return ""
}

func (v *view) offerEnd() { v.offerStart("rpg.again", v.host.Restart) }

func (v *view) controlEnd(in *input.Snapshot) {
	if v.screenAge >= endPauseTicks {
		v.menu.update(in)
	}
}

// drawParty stands those who fight in a row, with the leader on the right.
func (v *view) drawParty(c *draw.Canvas, middle draw.Point) {
	party, size := v.shown.fighting(), float64(largeSize)
	if len(party) > 1 {
		size = fighterSize
	}
	for place, h := range slices.Backward(party) {
		sprite, style := v.sideOn(c, h.member.Sprite)
		style.Frame = v.idleStep()
		v.drawFigure(c, sprite, middle.Add(48*(float64(len(party)-1)/2-float64(place)), 0), size, style)
	}
}

func (v *view) drawTitle(c *draw.Canvas) {
	p := v.game.Project()
	drawBackdrop(c, cmp.Or(p.Backgrounds.Title, v.backdrop()), 0)
	shade := draw.Night.Fade(0.6)
	c.Shade(draw.R(0, 0, draw.Width, 150), shade, shade, 0, 0)
	c.Paragraph(c.Tr.Text(p.Title), draw.R(30, 44, draw.Width-60, 120), draw.Banner(draw.Gold))
	v.drawParty(c, draw.Pt(130, 340))
	if v.titleBoss != "" {
		v.drawFigure(c, mapart.Battler(v.titleBoss), draw.Pt(510, 340), 160, draw.SpriteStyle{Frame: v.idleStep(), Flip: true})
	}
	v.menu.draw(c)
}

// drawEnding shows one of the author's own endings.
func (v *view) drawEnding(c *draw.Canvas, ending *content.EndingStep) {
	shade, color := draw.Night.Fade(0.2), draw.Gold
	if !ending.Won {
		shade, color = dusk, draw.Ink
	}
	drawBackdrop(c, fieldBackdrop, shade)
	c.Label(c.Tr.Text(ending.Title), draw.R(30, 24, draw.Width-60, 60), draw.Banner(color))
	foot := draw.Pt(draw.Width/2, 232)
	if ending.Sprite != "" {
		v.drawFigure(c, ending.Sprite, foot.Add(90, 0), largeSize, draw.SpriteStyle{Frame: v.idleStep(), Flip: true})
		foot.X -= 90
	}
	v.drawParty(c, foot)
	if text := c.Tr.Text(ending.Text); text != "" {
		panel, words := draw.R(24, 240, draw.Width-48, 168), c.Styled(draw.TextStyle{Align: draw.Center})
		room := panel.Inset(14)
		if float64(len(words.Wrap(text, room.W)))*words.LineHeight() > room.H+1 {
			words.Size = draw.Small
		}
		spare := max(0, room.H-float64(len(words.Wrap(text, room.W)))*words.LineHeight())
		c.Panel(panel)
		c.TouchCaption(text)
		c.Paragraph(text, draw.R(room.X, room.Y+spare/2, room.W, room.H+8), words)
	}
}

func (v *view) drawEnd(c *draw.Canvas) {
	if ending := v.game.Ending(); ending != nil {
		v.drawEnding(c, ending)
	} else {
		v.drawOutcome(c)
	}
	if v.screenAge >= endPauseTicks {
		v.menu.draw(c)
	}
}

func (v *view) drawOutcome(c *draw.Canvas) {
	leader, foot, banner := v.shown.party[0], draw.Pt(170, 330), draw.R(30, 24, draw.Width-60, 70)
	if v.game.Outcome() == rpg.Won {
		drawBackdrop(c, fieldBackdrop, draw.Night.Fade(0.2))
		c.Label(c.Tr.T("rpg.victory"), banner, draw.Banner(draw.Gold))
		for i := range 7 {
			y, x := math.Sincos(math.Pi * (1 + float64(i)/6))
			size := float64(24 + 8*((i+v.idleStep())%2))
			c.Sprite("star", draw.Around(foot.Add(96*x, 96*y-50), size, size), draw.SpriteStyle{})
		}
		v.drawParty(c, foot)
	} else {
		drawBackdrop(c, v.backdrop(), dusk)
		c.Label(c.Tr.T("rpg.defeat"), banner, draw.Banner(draw.Red))
		if sprite, style := leader.member.Sprite, (draw.SpriteStyle{}); c.Act(&sprite, &style, sprite, content.PoseDeath, 1) {
			v.drawFigure(c, sprite, foot, largeSize, style)
		} else {
			lying := draw.SpriteStyle{Degrees: -90, Tint: fallenTint}
			c.Sprite(sprite, draw.Around(foot.Add(0, -16), largeSize, largeSize), lying)
		}
	}
	v.drawHeroCard(c, leader, draw.R(350, 110, 258, 152))
	v.drawLog(c, draw.R(350, 266, 258, 72))
}
