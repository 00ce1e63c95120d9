package rpgview

import (
	"math"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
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
	slots := draw.R(210, 362, 220, 100).Grid(2, 1, 8)
	if len(choices) > 2 || v.overlay == "" && v.game.Ending() != nil {
		slots = draw.Around(draw.Pt(draw.Width/2, 434), 180*float64(len(choices)), 44).Grid(len(choices), len(choices), 12)
	}
	v.menu.offer(choices, slots)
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

func (v *view) drawTitle(c *draw.Canvas) {
	p := v.game.Project()
	if !c.Background(p.Backgrounds.Title, draw.Screen()) {
		drawBackdrop(c, v.scenery(), 288, draw.Height)
	}
	c.Paragraph(c.Tr.Text(p.Title), draw.R(30, 34, draw.Width-60, 120), draw.Banner(draw.Gold))
	hero, style := v.standingHero(c)
	style.Frame = v.idleStep()
	v.drawFigure(c, hero, draw.Pt(130, 356), fighterSize, style)
	if v.titleBoss != "" {
		v.drawFigure(c, v.titleBoss, draw.Pt(510, 356), 144, draw.SpriteStyle{Frame: v.idleStep(), Flip: true})
	}
	v.menu.draw(c)
}

// drawEnding shows one of the author's own endings.
func (v *view) drawEnding(c *draw.Canvas, ending *content.EndingStep) {
	setting, color := meadow(), draw.Gold
	if !ending.Won {
		setting, color = sunset(), draw.Ink
	}
	drawBackdrop(c, setting, 184, draw.Height)
	c.Label(c.Tr.Text(ending.Title), draw.R(30, 14, draw.Width-60, 60), draw.Banner(color))
	hero, style := v.standingHero(c)
	foot := draw.Pt(draw.Width/2, 222)
	if ending.Sprite != "" {
		v.drawFigure(c, ending.Sprite, foot.Add(70, 0), fighterSize, draw.SpriteStyle{Frame: v.idleStep(), Flip: true})
		foot.X -= 70
	}
	v.drawFigure(c, hero, foot, fighterSize, style)
	if text := c.Tr.Text(ending.Text); text != "" {
		panel, words := draw.R(24, 240, draw.Width-48, 168), draw.TextStyle{Align: draw.Center}
		room := panel.Inset(14)
		if float64(len(words.Wrap(text, room.W)))*words.LineHeight() > room.H+1 {
			words.Size = draw.Small
		}
		spare := max(0, room.H-float64(len(words.Wrap(text, room.W)))*words.LineHeight())
		c.Panel(panel)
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
	hero, _ := v.heroSprite(rpg.Down)
	foot, heading := draw.Pt(170, 330), draw.R(30, 40, draw.Width-60, 70)
	if v.game.Outcome() == rpg.Won {
		drawBackdrop(c, meadow(), 288, draw.Height)
		c.Label(c.Tr.T("rpg.victory"), heading, draw.Banner(draw.Gold))
		for i := range 7 {
			y, x := math.Sincos(math.Pi * (1 + float64(i)/6))
			size := float64(24 + 8*((i+v.idleStep())%2))
			c.Sprite("star", draw.Around(foot.Add(96*x, 96*y-50), size, size), draw.SpriteStyle{})
		}
		v.drawFigure(c, hero, foot, fighterSize, draw.SpriteStyle{Frame: v.idleStep()})
	} else {
		drawBackdrop(c, sunset(), 288, draw.Height)
		c.Label(c.Tr.T("rpg.defeat"), heading, draw.Banner(draw.Red))
		if style := (draw.SpriteStyle{}); c.Act(&hero, &style, v.game.Project().Hero.Sprite, content.PoseDeath, 1) {
			v.drawFigure(c, hero, foot, fighterSize, style)
		} else {
			lying := draw.SpriteStyle{Degrees: -90, Tint: 0xa9a2c4ff}
			c.Sprite(hero, draw.Around(foot.Add(0, -16), fighterSize, fighterSize), lying)
		}
	}
	v.drawHeroCard(c, draw.Pt(370, 128))
	v.drawLog(c, draw.R(370, 132+cardHeight, cardWidth, 76))
}
