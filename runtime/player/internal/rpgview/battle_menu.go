package rpgview

import (
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
)

// A lone hero's commands may take a fifth row, so that each stays one key away.
const commandSlots, loneCommandSlots = 8, 10

// offerCommands lists all that the hero can do. If that is too much, the items and then the skills get a page.
func (v *view) offerCommands() {
	attacks, items, most := v.attackButtons(), v.battleItemButtons(), commandSlots
	var others []draw.Button
	if v.game.CanGuard() {
		guard := func() { v.play(rpg.Input{Action: rpg.Guard}) }
		others = append(others, draw.Button{Label: locale.M("rpg.view.guard"), Sprite: "shield", Choose: guard})
	}
	if v.game.CanFlee() {
		flee := func() { v.play(rpg.Input{Action: rpg.Flee}) }
		others = append(others, draw.Button{Label: locale.M("rpg.flee"), Sprite: "door", Choose: flee})
	}
	if v.shown.alone() {
		most = loneCommandSlots
	}
	if !v.shown.alone() || len(items) > 1 && len(attacks)+len(items)+len(others) > most {
		folded := v.folder("rpg.items", "potion-red", v.battleItemButtons)
		folded.Dim = len(items) == 0
		items = []draw.Button{folded}
	}
	if len(attacks)+len(items)+len(others) > most {
		skills := v.folder("rpg.view.skills", "scroll", func() []draw.Button { return v.attackButtons()[1:] })
		attacks = append(attacks[:1], skills)
	}
	all := slices.Concat(attacks, items, others)
	if len(all) <= commandSlots {
		most = commandSlots
	}
	v.menu.offer(all, commandPanel().Inset(6).Grid(most, 2, 3))
}

// folder is a button that opens a page of others.
func (v *view) folder(label locale.ID, sprite content.SpriteID, list func() []draw.Button) draw.Button {
	offer := func() {
		slots := commandPanel().Inset(6).Grid(commandSlots, 2, 3)
		v.menu.offer(list(), slots[:commandSlots-1], v.backButton(slots[commandSlots-1]))
	}
	return draw.Button{Label: locale.M(label), Sprite: sprite, Choose: func() { v.push(page{offer: offer}) }}
}

func (v *view) backButton(r draw.Rect) draw.Button {
	return draw.Button{Rect: r, Label: locale.M("rpg.back"), Choose: v.pop}
}

func attackButton(a *content.Attack, user shownHero) draw.Button {
	button := draw.Button{
		Label: draw.Worded(a.ShownName()), Sprite: a.Sprite, Dim: a.MP > user.MP,
		Path: content.Root.Join("attacks", string(a.ID)),
	}
	if a.MP > 0 {
		button.Note = locale.M("rpg.mp-cost", locale.Int("MP", a.MP))
	}
	return button
}

func (v *view) attackButtons() (buttons []draw.Button) {
	user := v.shown.party[v.shown.actor]
	for _, a := range v.game.Project().Attacks {
		if !user.Knows(a) {
			continue
		}
		button := attackButton(a, user)
		button.Detail = func(c *draw.Canvas) { v.drawBattleHelp(c, c.Tr.Text(a.Description)) }
		button.Choose = func() { v.aim(button.Label, a.Target, rpg.Input{Action: rpg.Attack, Attack: a.ID}) }
		buttons = append(buttons, button)
	}
	return buttons
}

func (v *view) battleItemButtons() (buttons []draw.Button) {
	for _, item := range v.game.Project().Items {
		if v.game.Count(item.ID) == 0 || !rpg.Usable(item) {
			continue
		}
		button, target := v.itemButton(item), content.OneAlly
		if item.ForAll {
			target = content.AllAllies
		}
		button.Detail = func(c *draw.Canvas) { v.drawBattleHelp(c, c.Tr.Text(item.Description)) }
		button.Choose = func() { v.aim(button.Label, target, rpg.Input{Action: rpg.Use, Item: item.ID}) }
		buttons = append(buttons, button)
	}
	return buttons
}

// aim asks whom an attack or an item is for, unless it can be for only one, and plays it.
func (v *view) aim(name locale.Message, target content.BlowTarget, in rpg.Input) {
	candidates := v.shown.side(!target.Friendly())
	if len(candidates) <= 1 || target == content.Self {
		v.play(in)
		return
	}
	first, _ := v.focused()
	if target.Friendly() {
		first = v.mostHurt()
	}
	v.push(page{
		offer: func() { v.offerTargets(candidates, target.All(), in) },
		draw:  func(c *draw.Canvas) { v.drawAimPrompt(c, name, target.All()) },
	})
	v.aimed, v.menu.Selected = candidates, max(0, slices.Index(candidates, first))
}

func (v *view) mostHurt() (worst rpg.Fighter) {
	least := 2.0
	for place, h := range v.shown.fighting() {
		if share := float64(h.HP) / float64(h.MaxHP); !h.Down && share < least {
			worst, least = rpg.Fighter{Index: place}, share
		}
	}
	return worst
}

// offerTargets makes a button of each fighter, and of each hero's row.
func (v *view) offerTargets(candidates []rpg.Fighter, all bool, in rpg.Input) {
	panel := commandPanel()
	v.menu.aside = []draw.Button{v.backButton(draw.R(panel.X+panel.W-136, panel.Y+panel.H-50, 130, 44))}
	var buttons []draw.Button
	for _, f := range candidates {
		r := v.placeOf(f)
		button := draw.Button{
			Rect: draw.Around(r.Middle(), max(r.W*0.75, 40), r.H*0.9), Label: draw.Worded(v.shown.name(f)),
			Note: v.shown.health(f),
			Choose: func() {
				in.Target = f.Index + 1
				v.play(in)
			},
			Paint: func(c *draw.Canvas, _ draw.Rect, selected bool) {
				if selected || all {
					v.drawCursor(c, f)
				}
			},
		}
		buttons = append(buttons, button)
		if !f.Monster {
			v.menu.aside = append(v.menu.aside, draw.Button{Rect: partyRows()[f.Index], Choose: button.Choose, Paint: unseen})
		}
	}
	v.menu.offer(nil, nil, buttons...)
}

func unseen(*draw.Canvas, draw.Rect, bool) {}

func (v *view) drawCursor(c *draw.Canvas, f rpg.Fighter) {
	r := v.placeOf(f)
	tip := draw.Pt(r.Middle().X, max(r.Y, 116)+float64(3*(v.idleStep()%2)))
	c.Glow(r.Middle(), r.H*0.7, draw.White.Fade(0.4))
	c.Polygon(draw.Black, tip.Add(0, 3), tip.Add(-13, -16), tip.Add(13, -16))
	c.Polygon(draw.Gold, tip, tip.Add(-9, -14), tip.Add(9, -14))
	if !f.Monster {
		c.Outline(partyRows()[f.Index], 2, draw.White)
	}
}

func (v *view) drawAimPrompt(c *draw.Canvas, name locale.Message, all bool) {
	r, whom := commandPanel().Inset(16), c.Tr.T("rpg.view.aim.all")
	if !all {
		whom = c.Tr.T("rpg.view.aim", locale.Wording("Name", v.shown.name(v.aimed[v.menu.Selected])))
	}
	c.TouchCaption(c.Tr.Message(name) + "\n" + whom)
	c.Label(c.Tr.Message(name), draw.R(r.X, r.Y, r.W, 28), draw.TextStyle{Color: draw.Gold, Bold: true})
	c.Label(whom, draw.R(r.X, r.Y+30, r.W, 28), draw.TextStyle{})
	c.Paragraph(c.KeyHint("rpg.view.aim.hint"), draw.R(r.X, r.Y+r.H-40, r.W-140, 44), small(draw.Muted, draw.Left))
}

// controlBattle has the monster's card follow the cursor, or else the pointer.
func (v *view) controlBattle(in *input.Snapshot) {
	v.controlByNumber(in)
	if len(v.aimed) > 0 && v.aimed[0].Monster {
		v.focus = v.aimed[v.menu.Selected].Index
		return
	}
	for _, f := range v.shown.side(true) {
		if in.PointerMoved && v.placeOf(f).Under(in.Pointer) {
			v.focus = f.Index
		}
	}
}
