package rpgview

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const (
	// stageHeight is where the commands begin.
	stageHeight    = 322
	tallestMonster = 176
	// A fighter who has a side to itself is large.
	fighterSize, loneHeroSize, largeSize, bossSize = 64, 80, 96, 144
)

const fallenTint draw.Color = 0xa9a2c4ff

// monsterField holds the feet of the monsters.
func monsterField() draw.Rect { return draw.R(320, 216, 270, 92) }

func monsterFoot(place image.Point) draw.Point {
	field := monsterField()
	return draw.Pt(field.X+field.W*float64(place.X)/100, field.Y+field.H*float64(place.Y)/100)
}

// footing is where a fighter who is shown stands, and how tall it is.
func (v *view) footing(f rpg.Fighter) (foot draw.Point, height float64) {
	s := &v.shown
	if !f.Monster && s.alone() {
		return draw.Pt(170, 292), loneHeroSize
	} else if !f.Monster {
		along := float64(f.Index) - float64(len(s.fighting())-1)/2
		return draw.Pt(140-58*along, 262+27*along), fighterSize
	}
	foe := s.foes[f.Index]
	foot = monsterFoot(foe.Place)
	_, pixels := v.sizeOf(s.sprite(f))
	height = min(max(2*pixels, min(5*pixels, largeSize)), tallestMonster)
	switch lone := s.troop == "" && f.Index == 0; {
	case lone && foe.Boss:
		return foot.Add(0, 30), max(height, bossSize)
	case lone:
		return foot.Add(0, 30), max(height, largeSize)
	case len(s.foes) > content.TroopSize/2 && (f.Index > 0 || !foe.Boss):
		return foot, height * 3 / 4
	default:
		return foot, height
	}
}

func (v *view) placeOf(f rpg.Fighter) draw.Rect {
	foot, height := v.footing(f)
	return v.standing(v.shown.sprite(f), foot, height)
}

func (v *view) drawBattle(c *draw.Canvas) {
	camera := draw.Camera{Origin: draw.Pt(v.shake(), 0), Zoom: 1}
	if e, t, ok := v.animating(rpg.MonsterStruck, rpg.HeroStruck, rpg.Transformed); ok && e.Amount > 0 {
		if e.Kind != rpg.HeroStruck || e.Critical {
			camera.Origin.X += 4 * (1 - t) * math.Sin(t*6*math.Pi)
		}
	}
	c.World(draw.Screen(), camera, func() {
		v.drawBattleBackdrop(c)
		v.drawFighters(c)
		v.drawBursts(c)
		v.drawSigns(c)
		v.drawGains(c)
	})
	v.drawOverlay(c)
	v.drawBattlePanels(c)
	v.drawGhostInBattle(c)
	v.drawTroopHandles(c)

	// The battle opens like a pair of shutters.
	if _, t, ok := v.animating(rpg.BattleBegan); ok {
		shut := draw.Height / 2 * (1 - 2*t)
		c.Fill(draw.R(0, 0, draw.Width, shut), draw.Black)
		c.Fill(draw.R(0, draw.Height-shut, draw.Width, shut), draw.Black)
	}
}

func (v *view) drawBattleBackdrop(c *draw.Canvas) {
	own, first := v.game.Project().Backgrounds, v.shown.foes[0]
	picture := cmp.Or(own.Battle, v.backdrop())
	if m := v.game.Map(); m != nil && first.Boss {
		picture = cmp.Or(own.Boss, m.Background, picture)
	} else if m != nil {
		picture = cmp.Or(m.Background, picture)
	}
	if width, height := v.sizeOf(picture); width > 1.8*height { // The screen's shape would cut much of it off.
		c.Background(picture, draw.R(0, 0, draw.Width, stageHeight).Inset(-4))
	} else {
		c.Background(picture, draw.Screen().Inset(-4))
	}
	if dark := darknessOf(v.game.Map()); dark > 0 {
		c.Fill(draw.Screen().Inset(-4), darkness.Fade(dark/2))
	}
}

func (v *view) drawFighters(c *draw.Canvas) {
	fighters := append(v.shown.side(false), v.shown.side(true)...)
	if e, _, ok := v.animating(rpg.MonsterFell); ok && v.shown.has(e.To) {
		fighters = append(fighters, e.To)
	}
	depth := func(f rpg.Fighter) float64 { foot, _ := v.footing(f); return foot.Y }
	slices.SortStableFunc(fighters, func(a, b rpg.Fighter) int { return cmp.Compare(depth(a), depth(b)) })
	for _, f := range fighters {
		if f.Monster {
			v.drawMonster(c, f)
		} else {
			v.drawHero(c, f)
		}
	}
	for _, f := range fighters {
		v.drawCondition(c, f)
	}
}

// stance is how a fighter is drawn at one moment.
type stance struct {
	sprite content.SpriteID
	style  draw.SpriteStyle
	foot   draw.Point
	height float64
}

// fight has a fighter lunge with its own blow, and reel from or dodge another's.
func (v *view) fight(c *draw.Canvas, f rpg.Fighter, s *stance) {
	back := -1.0
	if f.Monster {
		back = 1
	}
	if left := float64(v.shown.condition(f).flinchUntil-v.clock) / flinchTicks; left > 0 {
		s.foot.X, s.style.Flash = s.foot.X+back*14*math.Sin(left*math.Pi), 1.6*left-0.6
	}
	e, t, ok := v.animating(rpg.HeroStruck, rpg.MonsterStruck, rpg.Missed, rpg.Cast)
	switch {
	case !ok || !v.shown.has(e.To):
	case e.By == f && (e.Kind == rpg.Cast || e.Element != "" || v.animation.volley):
		s.foot.X -= back * 20
		c.Glow(s.foot.Add(0, -s.height/2), s.height*0.8, draw.White.Fade(0.4*(1-t)))
	case e.By == f:
		target, _ := v.footing(e.To)
		s.foot = s.foot.Add((target.X-s.foot.X)*lunge(t), (target.Y-s.foot.Y)*lunge(t))
		s.style.Frame = 1 + int(4*t)
		if c.Act(&s.sprite, &s.style, v.shown.sprite(f), content.PoseAttack, t) {
			s.style.Flip = f.Monster
		}
	case e.To == f && e.Kind == rpg.Missed:
		s.foot.X += back * 32 * math.Sin(t*math.Pi)
	}
}

// lunge is the share of the way to its target that an attacker has gone. It is there almost at once, since the blow has landed.
func lunge(t float64) float64 {
	const reach, strike = 0.72, 0.15
	if t < strike {
		return reach * t / strike
	}
	back := (1 - t) / (1 - strike)
	return reach * back * back
}

func (v *view) drawHero(c *draw.Canvas, f rpg.Fighter) {
	h := v.shown.party[f.Index]
	var s stance
	s.sprite, s.style = v.sideOn(c, h.member.Sprite)
	s.foot, s.height = v.footing(f)
	v.fight(c, f, &s)
	fallen := 0.0
	if e, t, ok := v.animating(rpg.MemberFell); ok && e.To == f {
		fallen = min(1, 2*t)
	} else if h.Down {
		fallen = 1
	} else if _, t, ok := v.animating(rpg.HeroFell, rpg.GameLost); ok {
		fallen = min(1, 2*t)
	} else if _, t, ok := v.animating(rpg.Fled); ok {
		s.foot.X, s.style.Flip, s.style.Frame = s.foot.X-280*t, !s.style.Flip, 1+int(8*t)
	} else if v.shown.won {
		s.foot.Y -= 6 * float64(v.idleStep()%2)
	} else if v.choosing() && !v.shown.alone() && f.Index == v.shown.actor {
		s.foot.X, s.style.Frame = s.foot.X+14, v.idleStep()
	}
	if fallen > 0 && !c.Act(&s.sprite, &s.style, h.member.Sprite, content.PoseDeath, fallen) {
		s.style.Degrees, s.style.Tint = -90*fallen, fallenTint
	}
	c.Source(v.drawFigure(c, s.sprite, s.foot, s.height, s.style), content.MemberPath(h.ID))
}

func (v *view) drawMonster(c *draw.Canvas, f rpg.Fighter) {
	monster := v.shown.foes[f.Index].Monster
	s := stance{sprite: v.shown.sprite(f), style: draw.SpriteStyle{Frame: v.idleStep() + f.Index, Flip: true}}
	s.foot, s.height = v.footing(f)
	s.height += float64(2 * ((v.idleStep()/2 + f.Index) % 2)) // It breathes.
	v.fight(c, f, &s)
	switch e, t, ok := v.animating(rpg.BattleBegan, rpg.Summoned, rpg.Transformed, rpg.MonsterFell); {
	case !ok || e.Kind != rpg.BattleBegan && e.To != f:
	case e.Kind == rpg.Transformed:
		s.style.Flash, s.height = 1-t, s.height*(1+0.25*math.Sin(t*math.Pi))
	case e.Kind != rpg.MonsterFell:
		s.foot.X += 300 * (1 - t) * (1 - t)
	case !c.Act(&s.sprite, &s.style, monster.Sprite, content.PoseDeath, t):
		s.style.Flash, s.style.Tint, s.height = t, draw.Color(0xff8080ff).Fade(1.01-t), s.height*(1-t*t/2)
	}
	c.Source(v.drawFigure(c, s.sprite, s.foot, s.height, s.style), content.MonsterPath(monster.ID))
}

// drawCondition puts a fighter's states over its head, and the HP of one of several monsters under its feet.
func (v *view) drawCondition(c *draw.Canvas, f rpg.Fighter) {
	r, own, duel := v.placeOf(f), v.shown.condition(f), v.shown.alone() && len(v.shown.foes) == 1
	if foes := v.shown.foes; f.Monster && len(foes) > 1 && !foes[f.Index].Gone {
		drawBar(c, draw.Around(draw.Pt(r.Middle().X, r.Y+r.H+6), 48, 6), foes[f.Index].HP, foes[f.Index].MaxHP, hurt)
	}
	if own.guarding {
		c.Sprite("shield", draw.Around(draw.Pt(r.X+r.W, r.Y+r.H-18), 32, 32), draw.SpriteStyle{})
	}
	for i, status := range own.statuses {
		text := strconv.Itoa(status.Turns)
		if duel {
			text = c.Tr.Text(status.State.ShownName()) + " " + text
		}
		width := c.Measure(text, small(0, draw.Left)) + 30
		chip := draw.R(r.X+r.W-8, max(r.Y, 104)+23*float64(i), width, 22)
		if !f.Monster {
			chip.X = r.X + 8 - width
		}
		chip.X = min(max(chip.X, 0), draw.Width-width)
		c.Fill(chip, draw.Black.Fade(0.6))
		drawBadge(c, status.State.Sprite, text, chip.Inset(1))
		c.Source(chip, "/states", string(status.State.ID))
	}
}

// drawSigns shows what the pending event has to say beside its fighter.
func (v *view) drawSigns(c *draw.Canvas) {
	e, t, ok := v.animating(rpg.HeroStruck, rpg.MonsterStruck, rpg.Missed, rpg.LackedMP, rpg.StateBegan, rpg.LostTurn)
	if !ok || !v.shown.has(e.To) {
		return
	}
	r := v.placeOf(e.To)
	word := func(text string, color draw.Color) {
		style := draw.TextStyle{Color: color, Align: draw.Center, Bold: true}
		plate := draw.Around(r.Middle().Add(0, 24-8*t), c.Measure(text, style)+16, 26)
		c.Fill(plate, draw.Black.Fade(0.7))
		c.Label(text, plate, style)
	}
	switch {
	case e.Kind == rpg.Missed:
		word(c.Tr.T("rpg.view.miss"), draw.White)
	case e.Kind == rpg.LackedMP:
		word(c.Tr.T("rpg.view.no-mp"), draw.Blue)
	case e.Critical:
		word(c.Tr.T("rpg.view.critical"), draw.Orange)
	case e.Effective:
		word(c.Tr.T("rpg.view.weak"), draw.Gold)
	case e.Kind == rpg.StateBegan || e.Kind == rpg.LostTurn:
		for i := range 3 {
			y, x := math.Sincos(2 * math.Pi * (float64(i)/3 + t/2))
			c.Sprite(cmp.Or(e.Sprite, "star"), draw.Around(draw.Pt(r.Middle().X+30*x, r.Y+8*y), 24, 24), draw.SpriteStyle{})
		}
	}
}

// drawTroopHandles lets the author drag each monster of the selected troop by its middle.
func (v *view) drawTroopHandles(c *draw.Canvas) {
	troop, path := v.game.Project().Troops.Find(v.shown.troop), content.Root.Join("troops", string(v.shown.troop))
	if troop == nil || c.Selected() == "" || !c.Selected().Overlaps(path) {
		return
	}
	field := monsterField()
	percent := func(along, length float64) int { return min(max(int(math.Round(100*along/length)), 0), 100) }
	c.Outline(field, 1, draw.Cyan.Fade(0.5))
	for i, member := range troop.Members[:min(len(troop.Members), len(v.shown.foes))] {
		_, height := v.footing(rpg.Fighter{Monster: true, Index: i})
		memberPath := path.Join("members").Index(i)
		c.Handle(draw.Handle{
			Path: memberPath, Label: "type.TroopMember", At: monsterFoot(image.Pt(member.X, member.Y)).Add(0, -height/2),
			Move: func(change *content.Change, to draw.Point) bool {
				change.Set(memberPath.Join("x"), percent(to.X-field.X, field.W))
				change.Set(memberPath.Join("y"), percent(to.Y+height/2-field.Y, field.H))
				return true
			},
		})
	}
}
