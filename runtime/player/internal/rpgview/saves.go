package rpgview

import (
	"slices"
	"time"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/replay"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

// saveSlot is what one slot was found to hold: a save, a fault or neither.
type saveSlot struct {
	slot  slotNumber
	saved *savedGame
	fault error
}

func (s saveSlot) taken() bool { return s.saved != nil || s.fault != nil }

// saveList is the state of the Save and Continue screens.
type saveList struct {
	slots []saveSlot
	// back is the screen to return to.
	back   rpg.Screen
	notice locale.Message
}

func (v *view) readSlots() (slots []saveSlot) {
	for _, slot := range saveSlots() {
		saved, err := readSave(v.host.Store(), slot)
		slots = append(slots, saveSlot{slot, saved, err})
	}
	return slots
}

// continueButton is the Continue button, if any slot is taken.
func (v *view) continueButton() []draw.Button {
	if !slices.ContainsFunc(v.readSlots(), saveSlot.taken) {
		return nil
	}
	return []draw.Button{{Label: locale.M("save.continue"), Choose: func() { v.openSaves(loadScreen) }}}
}

// openSaves selects the newest save to continue from, or the first empty slot to save to.
func (v *view) openSaves(screen rpg.Screen) {
	v.saveList = saveList{slots: v.readSlots(), back: v.overlay}
	if screen == saveScreen {
		v.saveList.slots = v.saveList.slots[1:]
	}
	v.open(screen)
	var newest time.Time
	for i, s := range v.saveList.slots {
		if s.saved != nil && s.saved.Time.After(newest) {
			v.menu.Selected, newest = i, s.saved.Time
		}
		if !s.taken() && screen == saveScreen {
			v.menu.Selected = i
			break
		}
	}
}

func slotRects() []draw.Rect { return draw.R(60, 78, draw.Width-120, 292).Grid(4, 1, 8) }

func (v *view) offerSaves() {
	var choices []draw.Button
	for _, s := range v.saveList.slots {
		choose := func() { v.continueFrom(s) }
		if v.overlay == saveScreen {
			choose = func() { v.chooseSlot(s) }
		}
		choices = append(choices, draw.Button{Alone: s.slot.title(), Choose: choose})
	}
	v.menu.back = func() { v.open(v.saveList.back) }
	back := draw.Button{Rect: draw.R(230, draw.Height-55, 180, 40), Label: locale.M("rpg.back"), Choose: v.menu.back}
	v.menu.offer(choices, slotRects(), back)
}

func (v *view) chooseSlot(s saveSlot) {
	if s.taken() {
		v.ask(locale.M("save.replace", locale.Int("Slot", s.slot)), "save.keep", "save.overwrite", func() { v.saveTo(s) })
	} else {
		v.saveTo(s)
	}
}

func (v *view) saveTo(s saveSlot) {
	if err := v.save(s.slot); err != nil {
		v.saveList.notice = locale.M("save.failed", locale.Cause("Cause", err))
		return
	}
	v.host.Sound(content.CueCoin)
	v.say(locale.M("save.done", locale.Int("Slot", s.slot)), draw.Green)
	v.open("")
}

func (v *view) save(slot slotNumber) error {
	kept, err := writeSave(v.host.Store(), slot, v.game.Save(), time.Now())
	if kept != "" {
		v.say(locale.M("save.kept", locale.String("Name", kept)), draw.Orange)
	}
	return err
}

func (v *view) continueFrom(s saveSlot) {
	if s.fault != nil {
		v.saveList.notice = locale.M("game.text", locale.Cause("Text", s.fault))
	}
	if s.saved == nil {
		return
	}
	parts := mode.Pack(rpgmode.Setup{Setup: rpg.Setup{Save: s.saved.Run}})
	setup := mode.Setup{Mode: rpgmode.Name, Seed: s.saved.Run.Seed, Parts: parts}
	tape, err := replay.Start(rpgmode.Mode(), v.game.Project(), setup)
	if err != nil {
		v.saveList.notice = locale.M("game.text", locale.Cause("Text", err))
		return
	}
	v.tape.Close()
	v.Show(tape)
	v.continueAutosaving(s.saved)
	for _, event := range v.game.Events() {
		v.record(event)
	}
}

func (v *view) drawSaves(c *draw.Canvas) {
	drawBackdrop(c, v.backdrop(), draw.Night.Fade(0.6))
	title := locale.ID("save.continue")
	if v.overlay == saveScreen {
		title = "save.save"
	}
	c.Panel(draw.R(48, 12, draw.Width-96, draw.Height-18))
	c.Label(c.Tr.T(title), draw.R(60, 20, draw.Width-120, 52), draw.Headline(draw.Gold))
	v.menu.draw(c)
	for i, s := range v.saveList.slots {
		r := slotRects()[i].Inset(10)
		r.W -= 6 // Words need more room from the frame than the picture does.
		v.drawSlot(c, s, r)
	}
	if v.saveList.notice.ID != "" {
		c.TouchCaption(c.Tr.Message(v.saveList.notice))
		style := draw.TextStyle{Size: draw.Small, Color: draw.Orange, Align: draw.Center, Shadow: true}
		c.Paragraph(c.Tr.Message(v.saveList.notice), draw.R(60, 378, draw.Width-120, 44), style)
	}
}

func (v *view) drawSlot(c *draw.Canvas, s saveSlot, r draw.Rect) {
	title := c.Tr.Message(s.slot.title())
	small := draw.TextStyle{Size: draw.Small, Color: draw.Muted}
	upper, lower := draw.R(r.X+60, r.Y, r.W-60, r.H/2), draw.R(r.X+60, r.Y+r.H/2, r.W-60, r.H/2)
	corner := small
	corner.Align = draw.Right
	c.Label(title, upper, corner)
	upper.W -= c.Measure(title, corner) + 8
	icon := draw.R(r.X, r.Y, r.H, r.H)
	switch {
	case s.fault != nil:
		c.Sprite("missing", icon, draw.SpriteStyle{})
		c.Label(c.Tr.T("save.unreadable"), upper, draw.TextStyle{Color: draw.Orange, Bold: true})
		c.Label(c.Tr.T("save.unreadable.kept"), lower, small)
	case s.saved == nil:
		c.Fill(icon, draw.Night.Fade(0.4))
		c.Label(c.Tr.T("save.empty"), draw.R(upper.X, r.Y, upper.W, r.H), draw.TextStyle{Color: draw.Muted})
	default:
		run, place := s.saved.Run, string(s.saved.Run.Map)
		if m := v.game.Project().Maps.Find(run.Map); m != nil {
			place = c.Tr.Text(m.ShownName())
		}
		v.drawFace(c, v.game.Project().Hero.Sprite, icon, false)
		c.Label(place, upper, draw.TextStyle{Bold: true})
		h := run.Hero
		stats := c.Tr.T("save.hero", locale.Int("Level", h.Level), locale.Int("HP", h.HP), locale.Int("Gold", h.Gold))
		c.Label(stats, lower, small)
		c.Label(s.saved.Time.Local().Format("2006-01-02 15:04"), lower, corner)
	}
}
