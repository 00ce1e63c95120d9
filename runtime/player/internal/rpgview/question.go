package rpgview

import (
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/wire"
)

// doublePressTicks is the longest that the second half of a double click or key press takes to come.
const doublePressTicks = session.TicksPerSecond / 2

// question lies over a screen, and asks before something is lost. Repeating the press that opened it
// can never agree: the keyboard starts on the safe answer, and the buttons keep away from the pointer.
type question struct {
	text  locale.Message
	panel draw.Rect
	menu  menu
}

// ask opens a question. The labels are those of the safe answer and of the one that calls agreed.
func (v *view) ask(text locale.Message, refuse, agree locale.ID, agreed func()) {
	q := &question{text: text, panel: draw.Around(draw.Screen().Middle(), 440, 160)}
	if q.buttons().Inset(-20).Under(v.pressedAt) {
		q.panel.Y -= 110
	}
	q.menu.offer([]draw.Button{
		{Label: locale.M(refuse), Choose: v.closeQuestion},
		{Label: locale.M(agree), Choose: func() {
			v.closeQuestion()
			agreed()
		}},
	}, q.buttons().Grid(2, 2, 12))
	v.question, v.doubleTicks = q, doublePressTicks
}

func (v *view) closeQuestion() { v.question, v.doubleTicks = nil, doublePressTicks }

func (q *question) buttons() draw.Rect {
	return draw.R(q.panel.X+20, q.panel.Y+q.panel.H-60, q.panel.W-40, 42)
}

// answerQuestion reports whether a question took the input, which then is not for the screen below.
// It also takes the second half of a double press that opened or closed one.
func (v *view) answerQuestion(in *input.Snapshot) bool {
	const jitter = 8 // How far a hand moves within a double click.
	clickedAgain := in.Clicked() && draw.Around(draw.Pt(v.pressedAt.X, v.pressedAt.Y), 2*jitter, 2*jitter).Under(in.Pointer)
	repeated := v.doubleTicks > 0 && (clickedAgain || in.Confirmed())
	v.doubleTicks = max(0, v.doubleTicks-1)
	if in.Any() && !repeated {
		v.pressedAt, v.doubleTicks = in.Pointer, 0
	}
	switch {
	case repeated:
	case v.question == nil:
		return v.doubleTicks > 0 && in.Held(wire.MouseLeft)
	case in.Cancelled():
		v.closeQuestion()
	case in.Any():
		v.question.menu.update(in)
	default: // A key that is still held from walking must not move to the other answer.
		v.question.menu.update(&input.Snapshot{Pointer: in.Pointer, PointerMoved: in.PointerMoved})
	}
	return true
}

func (q *question) draw(c *draw.Canvas) {
	c.Fill(draw.Screen(), draw.Night.Fade(0.7))
	c.Panel(q.panel)
	c.TouchCaption(c.Tr.Message(q.text))
	words := draw.R(q.panel.X+20, q.panel.Y+18, q.panel.W-40, 78)
	c.Paragraph(c.Tr.Message(q.text), words, draw.TextStyle{Align: draw.Center})
	q.menu.draw(c)
}

func (v *view) askToQuit() { v.ask(locale.M("rpg.exit.sure"), "rpg.stay", "rpg.exit", v.host.Quit) }
