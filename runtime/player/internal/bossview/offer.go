package bossview

import (
	"fmt"
	"strconv"

	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/formats/bosstable"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/wire"
)

const (
	// offerGuardTicks pass before a card can be taken, since the keys that take one also dash and cast.
	offerGuardTicks = 24
	// botReadsTicks is how long a bot leaves the cards up for whoever watches.
	botReadsTicks = 60
)

// upgradeMenu is a player's way through the cards of a new level.
type upgradeMenu struct {
	age  int
	menu draw.Menu
}

func cardsFor(count int) []draw.Button {
	area := draw.Around(draw.Pt(draw.Width/2, 255), 200*float64(count), 250)
	return draw.Arrange(make([]draw.Button, count), area, count, 12)
}

// read returns a person's pick among some cards, or 0, and whether the run can go on.
func (ch *upgradeMenu) read(in *input.Snapshot, cards int, botPlays bool) (pick int, goOn bool) {
	ch.age++
	switch {
	case cards == 0, botPlays && ch.age > botReadsTicks:
	case botPlays, ch.age <= offerGuardTicks:
		return 0, false
	default:
		if ch.menu.Update(in, cardsFor(cards)) {
			pick = ch.menu.Selected + 1
		}
		for n := 1; n <= cards; n++ {
			if in.Pressed(wire.Digit(n)) {
				pick = n
			}
		}
		if pick == 0 {
			return 0, false
		}
	}
	*ch = upgradeMenu{}
	return pick, true
}

func (v *view) drawOffer(c *draw.Canvas, offer []boss.Ranked) {
	dimming := 0.5 + 0.3*fraction(v.upgradeMenu.age, offerGuardTicks)
	c.Fill(draw.R(0, stripHeight, draw.Width, draw.Height-2*stripHeight), draw.Night.Fade(dimming))
	heading := c.Tr.T("boss.view.level-up", locale.Int("Level", v.game.Progress().Level))
	style := draw.Headline(draw.Gold)
	style.Shadow = true
	c.Label(heading, draw.R(20, 78, draw.Width-40, 40), style)
	cards := cardsFor(len(offer))
	c.Menu(v.upgradeMenu.menu, cards)
	for i, u := range offer {
		c.Source(cards[i].Rect, content.UpgradesPath, string(u.ID))
		r := cards[i].Rect.Inset(10)
		c.Text(strconv.Itoa(i+1), draw.Pt(r.X, r.Y), small(draw.Gold, draw.Left))
		c.Text(fmt.Sprintf("%d/%d", u.Rank, u.Ranks), draw.Pt(r.X+r.W, r.Y), small(draw.Muted, draw.Right))
		c.Sprite(u.Sprite, draw.Around(draw.Pt(r.Middle().X, r.Y+44), 56, 56), draw.SpriteStyle{})
		c.Label(c.Tr.Text(u.Name), draw.R(r.X, r.Y+80, r.W, 26), draw.TextStyle{Align: draw.Center, Bold: true})
		gives := bosstable.DescribeUpgrade(v.game.Fight().Project, u.ID, u.Rank, c.Tr)
		c.Paragraph(gives, draw.R(r.X, r.Y+112, r.W, r.H-112), small(draw.Ink, draw.Center))
	}
}

// drawGrowth shows the way to the next level over the hero's strip, and the upgrades so far.
func (v *view) drawGrowth(c *draw.Canvas) {
	const top = draw.Height - stripHeight
	if p := v.game.Progress(); p.Needed > 0 {
		c.Bar(draw.R(0, top-4, draw.Width, 7), fraction(p.Experience, p.Needed), draw.Gold)
		c.Text(c.Tr.T("boss.view.level", locale.Int("Level", p.Level)), draw.Pt(26, top-24), small(draw.Gold, draw.Left))
	}
	const most = 12
	upgrades := v.game.Upgrades()
	for i, u := range upgrades[:min(len(upgrades), most)] {
		r := draw.R(draw.Width-20, float64(top-30-28*i), 18, 18)
		c.Sprite(u.Sprite, r, draw.SpriteStyle{})
		c.Source(r, content.UpgradesPath, string(u.ID))
		c.Text(strconv.Itoa(u.Rank), draw.Pt(r.X-1, r.Y), small(draw.Ink, draw.Right))
	}
}
