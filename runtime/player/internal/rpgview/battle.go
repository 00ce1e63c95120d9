package rpgview

import (
	"cmp"
	"math"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const (
	stageHeight = 300
	fighterSize = 96
)

func heroFoot() draw.Point    { return draw.Pt(190, 280) }
func monsterFoot() draw.Point { return draw.Pt(450, 280) }

func (v *view) offerBattle() {
	var choices []draw.Button
	for _, a := range v.game.Project().Attacks {
		if !v.shown.hero.Knows(a) {
			continue
		}
		attack := draw.Button{
			Label: draw.Worded(a.ShownName()), Sprite: a.Sprite, Dim: a.MP > v.shown.hero.MP,
			Path:   content.Root.Join("attacks", string(a.ID)),
			Choose: func() { v.play(rpg.Input{Action: rpg.Attack, Attack: a.ID}) },
		}
		if a.MP > 0 {
			attack.Note = locale.M("rpg.mp-cost", locale.Int("MP", a.MP))
		}
		choices = append(choices, attack)
	}
	choices = append(choices, v.usableItems()...)
	if v.game.CanFlee() {
		flee := func() { v.play(rpg.Input{Action: rpg.Flee}) }
		choices = append(choices, draw.Button{Label: locale.M("rpg.flee"), Sprite: "door", Choose: flee})
	}
	slots := 8
	if len(choices) > slots {
		slots = 10
	}
	v.menu.offer(choices, draw.R(margin, stageHeight+margin, 412, draw.Height-stageHeight-2*margin).Grid(slots, 2, 4))
}

func (v *view) drawBattle(c *draw.Canvas) {
	stage, setting := draw.R(0, 0, draw.Width, stageHeight), v.scenery()
	if v.shown.enemy.Final && v.shown.enemy.Boss {
		setting = sunset()
	}
	camera := draw.Camera{Zoom: 1}
	if e, t, ok := v.animating(rpg.MonsterStruck); ok && e.Amount > 0 {
		camera.Origin.X = 4 * (1 - t) * math.Sin(t*6*math.Pi)
	}
	c.World(stage, camera, func() {
		if !c.Background(v.battleBackground(), stage.Inset(-4)) { // The stage shakes.
			drawBackdrop(c, setting, 204, stageHeight)
		}
		v.drawMonster(c)
		v.drawFighter(c)
		v.drawEffects(c)
	})
	v.drawHeroCard(c, draw.Pt(margin, margin))
	v.drawEnemyCard(c, draw.Pt(columnX, margin))
	drawStatus(c, v.shown.status, draw.Pt(margin, margin+cardHeight+4))
	drawStatus(c, v.shown.enemyStatus, draw.Pt(draw.Width-138, margin+cardHeight-12))
	v.drawCast(c)
	v.menu.draw(c)
	v.drawLog(c, draw.R(426, stageHeight+margin, 206, draw.Height-stageHeight-2*margin))

	// The battle opens like a pair of shutters.
	if _, t, ok := v.animating(rpg.BattleBegan); ok {
		shut := stageHeight / 2 * (1 - 2*t)
		c.Fill(draw.R(0, 0, draw.Width, shut), draw.Night)
		c.Fill(draw.R(0, stageHeight-shut, draw.Width, shut), draw.Night)
	}
	v.drawGhostInBattle(c)
}

// battleBackground is the author's picture for this battle, or empty.
func (v *view) battleBackground() content.SpriteID {
	own, m := v.game.Project().Backgrounds, v.game.Map()
	switch {
	case m == nil:
		return own.Battle
	case v.shown.enemy.Boss:
		return cmp.Or(own.Boss, m.Background, own.Battle)
	default:
		return cmp.Or(m.Background, own.Battle)
	}
}

// lunge is how far forward an attacker is. It is there almost at once, since the blow has landed.
func lunge(t float64) float64 {
	const reach, strike = 130, 0.15
	if t < strike {
		return reach * t / strike
	}
	back := (1 - t) / (1 - strike)
	return reach * back * back
}

// recoil flashes a fighter who was hurt, and returns how far back that knocks it.
func recoil(e rpg.Event, t float64, style *draw.SpriteStyle) float64 {
	if e.Amount == 0 {
		return 0
	}
	style.Flash = 1 - 1.6*t
	return 14 * math.Sin(t*math.Pi)
}

func (v *view) drawFighter(c *draw.Canvas) {
	foot, figure := heroFoot(), v.game.Project().Hero.Sprite
	id, style := v.standingHero(c)
	if _, t, ok := v.animating(rpg.HeroStruck); ok {
		foot.X, style.Frame = foot.X+lunge(t), 1+int(4*t)
		if c.Act(&id, &style, figure, content.PoseAttack, t) {
			style.Flip = false
		}
	} else if e, t, ok := v.animating(rpg.MonsterStruck); ok {
		foot.X -= recoil(e, t, &style)
	} else if _, t, ok := v.animating(rpg.Fled); ok {
		foot.X, style.Flip, style.Frame = foot.X-260*t, !style.Flip, 1+int(8*t)
	} else if _, t, ok := v.animating(rpg.HeroFell); ok {
		style.Degrees = -90 * min(1, 2*t)
	} else if _, t, ok := v.animating(rpg.GameLost); ok && !c.Act(&id, &style, figure, content.PoseDeath, t) {
		style.Degrees, style.Tint = -90*min(1, 2*t), draw.White.Fade(1.5-t)
	}
	r := v.drawFigure(c, id, foot, fighterSize, style)
	c.Source(r, "/hero")
}

func (v *view) drawMonster(c *draw.Canvas) {
	foot, size := monsterFoot(), float64(fighterSize)
	id, style := v.shown.enemy.Monster.Sprite, draw.SpriteStyle{Frame: v.idleStep(), Flip: true}
	if v.shown.enemy.Boss {
		size = 144
	}
	if _, t, ok := v.animating(rpg.MonsterStruck); ok {
		foot.X -= lunge(t)
		c.Act(&id, &style, id, content.PoseAttack, t)
	} else if e, t, ok := v.animating(rpg.HeroStruck); ok {
		foot.X += recoil(e, t, &style)
	} else if _, t, ok := v.animating(rpg.BattleBegan); ok {
		foot.X += 240 * (1 - t) * (1 - t)
	} else if _, t, ok := v.animating(rpg.MonsterFell); ok {
		if !c.Act(&id, &style, id, content.PoseDeath, t) {
			style.Flash, style.Tint, size = t, draw.White.Fade(1.01-t), size*(1-t*t/2)
		}
	} else if v.shown.fallen {
		return
	}
	r := v.drawFigure(c, id, foot, size, style)
	c.Source(r, "/monsters", string(v.shown.enemy.Monster.ID))
}

func (v *view) drawEffects(c *draw.Canvas) {
	overHero := heroFoot().Add(0, -fighterSize/2)
	if e, t, ok := v.animating(rpg.HeroStruck); ok {
		size, fading := 48+64*t, draw.SpriteStyle{Tint: draw.White.Fade(2 * (1 - t))}
		c.Sprite(e.Sprite, draw.Around(monsterFoot().Add(-24, -40), size, size), fading)
	}
	if e, t, ok := v.animating(rpg.UsedItem); ok {
		c.Sprite(e.Sprite, draw.Around(overHero.Add(52, -24*t), 48, 48), draw.SpriteStyle{Degrees: -50 * t})
	}
	if _, t, ok := v.animating(rpg.LackedMP); ok {
		style := draw.TextStyle{Size: draw.Title, Color: draw.Blue, Bold: true, Shadow: true}
		c.Text("?", overHero.Add(44, -50-10*t), style)
	}
	v.drawLevelUp(c, overHero)
	v.drawGained(c, overHero.Add(0, -48))
	for kind, sprite := range map[rpg.EventKind]content.SpriteID{
		rpg.LostTurn: "star", rpg.MonsterHealed: "heart",
	} {
		if e, t, ok := v.animating(kind); ok {
			head := footOf(e).Add(0, -fighterSize)
			for i := range 3 {
				y, x := math.Sincos(2 * math.Pi * (float64(i)/3 + t/2))
				c.Sprite(sprite, draw.Around(head.Add(36*x, 10*y), 24, 24), draw.SpriteStyle{})
			}
		}
	}
}

func footOf(e rpg.Event) draw.Point {
	if !e.By.Monster {
		return heroFoot()
	}
	return monsterFoot()
}

// drawCast names the attack that is about to land.
func (v *view) drawCast(c *draw.Canvas) {
	e, t, ok := v.animating(rpg.Cast)
	if !ok {
		return
	}
	size := 32 + 32*t
	c.Sprite(e.Sprite, draw.Around(footOf(e).Add(0, -60-20*t), size, size), draw.SpriteStyle{Tint: draw.White.Fade(3 * (1 - t))})
	drawCaption(c, c.Tr.Text(e.Name), draw.Pt(draw.Width/2, 166))
}
