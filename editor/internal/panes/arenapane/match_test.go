package arenapane

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"playbench/runtime/arena"
	"playbench/runtime/content"
	"playbench/widgets/widgettest"
)

func (a author) match() *content.Match { return a.project().Matches.Find(a.playing().Match) }

func drag(b *plan, from fyne.Position, through ...fyne.Position) {
	b.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}})
	for _, at := range through {
		b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}})
	}
	b.DragEnd()
}

func TestAMatchIsSetUpByClicksWhileItPlays(t *testing.T) {
	a := open(t, content.Starter(), NewMatch, "/matches/duel")
	a.tap("Add a robot")
	a.tap("Sniper")
	a.tap("3 × damage")
	m := a.match()
	if m.ID != "duel" || len(m.Seats) != 3 || m.Seats[2].Robot != "sniper" || m.Rules.Refund != content.RefundDamage {
		t.Errorf("got %+v", m)
	}
	rows := a.pane.(*entryPane).entryEditor.(*matchEditor).roster.rows
	rows[0].remove.Tapped(nil)
	rows[0].remove.Tapped(nil)
	if seats := a.match().Seats; len(seats) != 2 || seats[0].Robot != "pacer" {
		t.Errorf("got %+v, want the last two kept", seats)
	}
}

func TestATankIsDraggedAndTurnedButNeverOffTheFieldOrOntoAnother(t *testing.T) {
	a := open(t, content.Starter(), NewMatch, "/matches/duel")
	b := widgettest.All[*plan](a.Env.Window.Content())[0]
	at := func(x, y float64) fyne.Position {
		return b.centre(planTank{Start: arena.Start{Point: arena.Point{X: x, Y: y}}})
	}
	start := func(seat int) [3]int {
		s := a.match().Seats[seat].Start
		return [3]int{s.X, s.Y, s.Heading}
	}
	drag(b, b.centre(b.tanks[0]), at(300, 300), at(-50, 200))
	drag(b, b.handle(b.tanks[0]), at(400, 200))
	if got := start(0); got != [3]int{18, 200, 90} {
		t.Errorf("the first starts at %v", got)
	}
	drag(b, b.centre(b.tanks[1]), at(100, 200), at(30, 200))
	if got := start(1); got[0] != 100 || content.CountErrors(a.Problems()) > 0 {
		t.Errorf("the second starts at %v, with %v", got, a.Problems())
	}
	if a.Report(a.Env.Doc.Undo()); a.match().Seats[1].Start != nil || a.match().Seats[0].Start == nil {
		t.Error("a drag was not one undo step")
	}
	if a.tap("All random"); a.match().Seats[0].Start != nil {
		t.Error("a start stayed fixed")
	}
}

func TestTheFirstMatchAndExamOfAProjectCanBePlayedAtOnce(t *testing.T) {
	bare := *content.Starter()
	bare.Robots, bare.Matches, bare.Exams = nil, nil, nil
	a := open(t, &bare, NewMatch, matchesPath)
	a.sees("no matches")
	a.tap("Add match")
	if _, err := arena.MatchOf(a.project(), a.match(), 1, "en"); err != nil {
		t.Error(err)
	}
	a = open(t, &bare, NewExam, examsPath)
	a.tap("Add exam")
	a.tap("Practise and hand in")
	a.awaits("would earn")
}
