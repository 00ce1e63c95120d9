package rpgview

import (
	"cmp"
	"fmt"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/rpg"
)

const (
	cardWidth  = 232
	cardHeight = 134
	cardMargin = 10
	cardRow    = 22
)

// card lays out a status panel from the top down.
type card struct {
	*draw.Canvas
	whole, row draw.Rect
}

func newCard(c *draw.Canvas, corner draw.Point, height float64, name, tag string) *card {
	whole := draw.R(corner.X, corner.Y, cardWidth, height)
	c.Panel(whole)
	heading := draw.R(corner.X+cardMargin, corner.Y+6, cardWidth-2*cardMargin, 26)
	k := &card{c, whole, draw.R(heading.X, heading.Y+28, heading.W, cardRow-2)}
	tagStyle := draw.TextStyle{Color: draw.Gold, Align: draw.Right, Bold: true}
	c.Label(tag, heading, tagStyle)
	heading.W -= tagStyle.Width(tag) + 6
	c.Label(name, heading, draw.TextStyle{Bold: true})
	return k
}

func (k *card) gauge(stat content.HeroStat, now, most int, color draw.Color) {
	k.Bar(k.row, float64(now)/float64(most), color)
	text := draw.R(k.row.X+5, k.row.Y, k.row.W-10, k.row.H)
	style := draw.TextStyle{Size: draw.Small, Bold: true, Shadow: true}
	k.Label(k.Tr.T(statLabel(stat)), text, style)
	style.Align = draw.Right
	k.Label(fmt.Sprintf("%d/%d", max(now, 0), most), text, style)
	k.row.Y += cardRow
}

// badge is a picture with a value beside it.
type badge struct {
	sprite content.SpriteID
	text   string
}

func number(sprite content.SpriteID, n int) badge { return badge{sprite, strconv.Itoa(n)} }

// badges shares a row among some badges, by the room that each needs.
func (k *card) badges(badges ...badge) {
	const icon = 24
	style, needed := draw.TextStyle{}, 0.0
	for _, b := range badges {
		needed += icon + 6 + style.Width(b.text)
	}
	if needed > k.row.W {
		style.Size = draw.Small
	}
	x := k.row.X
	for _, b := range badges {
		room := (icon + 6 + draw.TextStyle{}.Width(b.text)) * k.row.W / needed
		k.Sprite(b.sprite, draw.R(x, k.row.Y+2, icon, icon), draw.SpriteStyle{})
		k.Label(b.text, draw.R(x+icon+3, k.row.Y+2, room-icon-3, icon), style)
		x += room
	}
	k.row.Y += icon + 4
}

func statLabel(stat content.HeroStat) locale.ID { return locale.ID("choice.HeroStat." + stat) }

const (
	healthy draw.Color = 0x3a9a4aff
	hurt    draw.Color = 0xc8403dff
	magic   draw.Color = 0x3578c4ff
	growth  draw.Color = 0x8058bdff
)

func (v *view) drawHeroCard(c *draw.Canvas, corner draw.Point) {
	h, name := v.shown.hero, c.Tr.Text(v.game.Project().Hero.Name)
	k := newCard(c, corner, cardHeight, name, c.Tr.T("rpg.level-tag", locale.Int("Level", h.Level)))
	c.Source(k.whole, "/hero")
	color := healthy
	if h.HP*4 <= h.MaxHP {
		color = hurt
	}
	k.gauge(content.StatHP, h.HP, h.MaxHP, color)
	k.gauge(content.StatMP, h.MP, h.MaxMP, magic)
	k.gauge(content.StatExp, h.Exp, h.MaxExp, growth)
	k.badges(number("sword", h.Attack), number("shield", h.Defense), number("coin", h.Gold))
}

func (v *view) drawEnemyCard(c *draw.Canvas, corner draw.Point) {
	e, p := v.shown.enemy, v.game.Project()
	k := newCard(c, corner, cardHeight-16, c.Tr.Text(e.Monster.ShownName()), "")
	c.Source(k.whole, "/monsters", string(e.Monster.ID))
	k.gauge(content.StatHP, e.HP, e.MaxHP, hurt)
	k.badges(number("sword", e.Attack), number("shield", e.Defense))
	if element := p.Elements.Find(e.Element); element != nil {
		k.badges(badge{element.Sprite, c.Tr.T("rpg.element", locale.Wording("Name", element.ShownName()))})
		return
	}
	text := c.Tr.T("rpg.element.none")
	if !p.Rules.ShowElement {
		text = c.Tr.T("rpg.element", locale.String("Name", "?"))
	}
	k.row.Y += 4
	c.Label(text, k.row, draw.TextStyle{Color: draw.Muted})
}

// drawStatus lists a fighter's status down from a corner, each with the turns that it has left.
func drawStatus(c *draw.Canvas, statuses []rpg.Status, corner draw.Point) {
	for _, s := range statuses {
		style := draw.TextStyle{Size: draw.Small, Bold: true}
		text := fmt.Sprintf("%s %d", c.Tr.Text(s.State.ShownName()), s.Turns)
		r := draw.R(corner.X, corner.Y, style.Width(text)+42, 28)
		c.Panel(r)
		c.Sprite(s.State.Sprite, draw.R(r.X+5, r.Y+2, 24, 24), draw.SpriteStyle{})
		c.Label(text, draw.R(r.X+32, r.Y, r.W-34, r.H), style)
		corner.Y += r.H + 2
	}
}

// describe words an item's effects, one to a line.
func describe(tr *locale.Translator, item *content.Item) (text string) {
	for _, e := range item.Effects {
		id := map[content.Measure]locale.ID{
			content.PercentOfCurrent: "rpg.effect.current", content.PercentOfMax: "rpg.effect.max",
		}[e.Measure]
		id = cmp.Or(id, "rpg.effect.points")
		text += tr.T(id, locale.Nested("Stat", locale.M(statLabel(e.Stat))), locale.String("Amount", signed(e.Amount))) + "\n"
	}
	if item.Cures {
		text += tr.T("field.Item.cures") + "\n"
	}
	return text
}
