package rpgview

import (
	"math"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

// endPauseTicks pass before the last screen offers its buttons, so that a
// player who is still hammering the attack key sees how the game ended.
const endPauseTicks = 50

func (v *view) offerPair(first locale.ID, choose func()) {
	v.menu.offer([]choice{
		{label: locale.M(first), choose: choose},
		{label: locale.M("rpg.exit"), choose: v.host.Quit},
	}, draw.R(210, 362, 220, 100).Grid(2, 1, 8))
}

func (v *view) offerTitle() {
	v.offerPair("rpg.start", func() {
		v.shown.screen = ""
		v.catchUp()
	})
}

func (v *view) offerEnd() { v.offerPair("rpg.again", v.host.Restart) }

func (v *view) controlEnd(in *input.Snapshot) {
	if v.screenAge >= endPauseTicks {
		v.menu.update(in)
	}
}

func banner(color draw.Color) draw.TextStyle {
	return draw.TextStyle{Size: draw.Title, Color: color, Align: draw.Center, Bold: true, Shadow: true}
}

func (v *view) drawTitle(c *draw.Canvas) {
	p := v.game.Project()
	if !c.Background(p.Backgrounds.Title, draw.Screen()) {
		drawBackdrop(c, meadow(), 288, draw.Height)
	}
	c.Paragraph(c.Tr.Text(p.Title), draw.R(30, 34, draw.Width-60, 120), banner(draw.Gold))
	hero, style := v.standingHero(c)
	style.Frame = v.idleStep()
	v.drawFigure(c, hero, draw.Pt(130, 356), fighterSize, style)
	if boss := p.Monsters.Find(p.Defaults.Boss); boss != nil {
		v.drawFigure(c, boss.Sprite, draw.Pt(510, 356), 144, draw.SpriteStyle{Frame: v.idleStep(), Flip: true})
	}
	v.menu.draw(c, true)
}

func (v *view) drawEnd(c *draw.Canvas) {
	hero, _ := v.heroSprite(rpg.Down)
	foot, heading := draw.Pt(170, 330), draw.R(30, 40, draw.Width-60, 70)
	if v.game.Outcome() == rpg.Won {
		drawBackdrop(c, meadow(), 288, draw.Height)
		c.Label(c.Tr.T("rpg.victory"), heading, banner(draw.Gold))
		for i := range 7 {
			y, x := math.Sincos(math.Pi * (1 + float64(i)/6))
			size := float64(24 + 8*((i+v.idleStep())%2))
			c.Sprite("star", draw.Around(foot.Add(96*x, 96*y-50), size, size), draw.SpriteStyle{})
		}
		v.drawFigure(c, hero, foot, fighterSize, draw.SpriteStyle{Frame: v.idleStep()})
	} else {
		drawBackdrop(c, lair(), 288, draw.Height)
		c.Label(c.Tr.T("rpg.defeat"), heading, banner(draw.Red))
		if style := (draw.SpriteStyle{}); c.Act(&hero, &style, v.game.Project().Hero.Sprite, content.PoseDeath, 1) {
			v.drawFigure(c, hero, foot, fighterSize, style)
		} else {
			c.Sprite(hero, draw.Around(foot.Add(0, -16), fighterSize, fighterSize), draw.SpriteStyle{Degrees: -90, Tint: 0xa9a2c4ff})
		}
	}
	v.drawHeroCard(c, draw.Pt(370, 128))
	v.drawLog(c, draw.R(370, 132+cardHeight, cardWidth, 76))
	if v.screenAge >= endPauseTicks {
		v.menu.draw(c, true)
	}
}
