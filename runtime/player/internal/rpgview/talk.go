package rpgview

import (
	"strconv"
	"strings"

	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

const (
	talkHeight   = 126
	portraitSide = 112
	wordsSize    = 19
	linesPerPage = 3
	// revealTicks is how long a page takes to be written out.
	revealTicks = 24
)

// reading is how far the player has got in what is being said.
type reading struct{ page, age int }

// talkBox is at the bottom, unless it would cover the hero there.
func (v *view) talkBox() draw.Rect {
	box := draw.R(margin, draw.Height-talkHeight-4, draw.Width-2*margin, talkHeight)
	if !v.shown.inBattle() && v.camera().ToScreen(v.crowd.leader().at.Add(0, 1)).Y > box.Y {
		box.Y = margin
	}
	return box
}

func (v *view) wordsRect() draw.Rect {
	box := v.talkBox()
	r := draw.R(box.X+18, box.Y+36, box.W-44, box.H-46)
	if v.shown.talk.Portrait != "" {
		r.X, r.W = r.X+portraitSide+2, r.W-portraitSide-2
	}
	return r
}

func (v *view) linesIn(language locale.Language) []string {
	return draw.TextStyle{Size: wordsSize, Font: v.theme.Font}.Wrap(v.shown.talk.Text.In(language), v.wordsRect().W)
}

// pageCount is the same in every language, since only drawing knows the language.
func (v *view) pageCount() int {
	pages := 1
	for _, language := range locale.Languages() {
		pages = max(pages, (len(v.linesIn(language))+linesPerPage-1)/linesPerPage)
	}
	return pages
}

func (v *view) asking() bool {
	return len(v.shown.talk.Replies) > 0 && v.reading.age >= revealTicks && v.reading.page >= v.pageCount()-1
}

func (v *view) offerReplies() {
	var choices []draw.Button
	for i, reply := range v.shown.talk.Replies {
		choices = append(choices, draw.Button{
			Label: draw.Worded(reply.Text), Note: draw.Worded(locale.Plain(strconv.Itoa(i + 1))),
			Choose: func() { v.play(reply.Give) },
		})
	}
	const width, pitch, most = 380, 42, 5
	count, box := max(1, min(len(choices), most)), v.talkBox()
	r := draw.R(box.X+box.W-width-6, box.Y-float64(count*pitch)-6, width, float64(count*pitch)-4)
	if box.Y < draw.Height/2 {
		r.Y = box.Y + box.H + 10
	}
	v.menu.frame = r.Inset(-6)
	v.menu.offer(choices, r.Grid(count, 1, 4))
}

func (v *view) controlTalk(in *input.Snapshot) {
	switch {
	case v.asking():
		v.controlByNumber(in)
	case !in.Confirmed() && !in.Clicked():
	case v.reading.age < revealTicks:
		v.reading.age = revealTicks
	case v.reading.page < v.pageCount()-1:
		v.reading = reading{page: v.reading.page + 1}
	default:
		v.play(rpg.Input{Action: rpg.Next})
	}
}

func (v *view) drawTalk(c *draw.Canvas) {
	v.drawBelow(c)
	talk, box, words := &v.shown.talk, v.talkBox(), v.wordsRect()
	c.Panel(box)
	if c.Probe != nil {
		c.Source(box, v.game.StepPath())
	}
	if talk.Portrait != "" {
		v.drawFace(c, talk.Portrait, draw.R(box.X+7, box.Y+7, portraitSide, portraitSide), false)
	}
	style := draw.TextStyle{Size: wordsSize, Shadow: true}
	if speaker := c.Tr.Text(talk.Speaker); speaker != "" {
		c.Label(speaker, draw.R(words.X, box.Y+8, words.W, 26), draw.TextStyle{Color: draw.Gold, Bold: true, Shadow: true})
	} else {
		style.Color, words.Y = 0xcfe0ffff, words.Y-12
	}
	lines, pages := v.linesIn(c.Tr.Language()), v.pageCount()
	page := min(v.reading.page, pages-1)
	lines = lines[(page*len(lines)+pages-1)/pages : ((page+1)*len(lines)+pages-1)/pages]
	c.TouchCaption(strings.Join(lines, " "))
	letters := 0
	for _, line := range lines {
		letters += len([]rune(line))
	}
	letters = letters * min(v.reading.age, revealTicks) / revealTicks
	for i, line := range lines {
		shown := []rune(line)
		shown = shown[:min(len(shown), letters)]
		letters -= len(shown)
		c.Text(string(shown), draw.Pt(words.X, words.Y+float64(i)*(style.LineHeight()+2)), style)
	}
	if v.asking() {
		v.menu.draw(c)
		return
	}
	c.TouchAction(wire.PadSouth, locale.M("game.next"), true)
	if v.reading.age >= revealTicks {
		tip := draw.Pt(box.X+box.W-22, box.Y+box.H-14+float64(2*(v.idleStep()%2)))
		c.Polygon(draw.Gold, tip, tip.Add(-8, -10), tip.Add(8, -10))
	}
}
