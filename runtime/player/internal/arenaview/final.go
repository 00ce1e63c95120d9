package arenaview

import (
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
	"playbench/runtime/player/internal/session"
	"playbench/runtime/replay"
	"playbench/runtime/wire"
)

// scene is what a final shows.
type scene int

const (
	// overviewScene is the bracket or the table, with the next match.
	overviewScene scene = iota
	fightScene
	resultScene
	podiumScene
)

// sideColors stay with the two robots of a fixture when they change seats.
var sideColors = [2]content.Color{"#5ab0ff", "#ff9a3c"}

// final shows a tournament to a class. All of it has been played, and it draws only from the fixtures that have been shown.
type final struct {
	record  *contest.Record
	project *content.Project
	host    *session.Host

	scene scene
	shown int
	// table or bracket is how things stand after those.
	table   []contest.Standing
	bracket [][]int
	menu    draw.Menu
	// fight plays a half of the next fixture.
	fight *run
	half  int
}

func newFinal(asked arenamode.Final, project *content.Project, host *session.Host) *final {
	f := &final{record: asked.Record, project: project, host: host}
	f.reveal(max(0, min(asked.Shown, len(f.record.Fixtures))))
	f.goOn()
	return f
}

func (f *final) reveal(fixtures int) {
	f.shown = fixtures
	if f.record.IsKnockout() {
		f.bracket = f.record.Bracket(fixtures)
	} else {
		f.table = f.record.Table(fixtures)
	}
}

func (f *final) turnTo(next scene) {
	f.Close()
	f.scene, f.menu = next, draw.Menu{}
}

func (f *final) over() bool { return f.shown == len(f.record.Fixtures) }

func (f *final) next() contest.Fixture { return f.record.Fixtures[f.shown] }

func (f *final) goOn() {
	if f.over() {
		f.turnTo(podiumScene)
		f.host.Sound(content.CueVictory)
	} else {
		f.turnTo(overviewScene)
	}
}

func (f *final) playHalf(half int) {
	fixture := f.next()
	if half == len(fixture.Points) || fixture.Faults[0] != nil || fixture.Faults[1] != nil {
		f.showResult()
		return
	}
	match := f.record.Match(fixture, half)
	for seat := range match.Entrants {
		match.Entrants[seat].Color, match.Entrants[seat].Robot = sideColors[seat^half], ""
	}
	f.turnTo(fightScene)
	f.fight, f.half = newRun(f.host), half
	if err := f.fight.load(f.project, arenamode.Given(match)); err != nil {
		f.host.Log(wire.Line{Message: locale.M("arena.view.stopped", locale.Cause("Cause", err)), Error: true})
		f.showResult()
		return
	}
	f.fight.open()
}

func (f *final) showResult() {
	f.reveal(f.shown + 1)
	f.turnTo(resultScene)
}

func (f *final) finishStage() {
	shown := f.shown
	for shown < len(f.record.Fixtures) && f.record.Fixtures[shown].Stage == f.next().Stage {
		shown++
	}
	f.reveal(shown)
	f.goOn()
}

func (f *final) goBack() {
	f.reveal(max(0, f.shown-1))
	f.goOn()
}

func (f *final) buttons() []draw.Button {
	var buttons []draw.Button
	add := func(label locale.ID, choose func()) {
		buttons = append(buttons, draw.Button{Label: locale.M(label), Choose: choose})
	}
	switch {
	case f.scene == fightScene:
		add("final.result", f.showResult)
		return draw.Arrange(buttons, draw.R(draw.Width-130, draw.Height-28, 120, 26), 1, 0)
	case f.scene == resultScene:
		add("final.go-on", f.goOn)
	case f.scene == podiumScene:
		add("final.standings", func() { f.turnTo(overviewScene) })
	case f.over():
		add("final.podium", f.goOn)
		add("final.back", f.goBack)
	default:
		add("final.play", func() { f.playHalf(0) })
		add("final.result", f.showResult)
		add("final.finish-stage", f.finishStage)
		add("final.back", f.goBack)
	}
	row := draw.Around(draw.Pt(draw.Width/2, draw.Height-20), 152*float64(len(buttons)), 28)
	return draw.Arrange(buttons, row, len(buttons), 6)
}

func (f *final) Tick(in *input.Snapshot) {
	if f.menu.Update(in, f.buttons()) || f.scene != fightScene {
		return
	}
	switch fight := f.fight; {
	case fight.game.Stage == arenamode.Fighting || fight.waited < 2*boardDelay:
		fight.Tick(&input.Snapshot{})
	case fight.game.Stage == arenamode.RoundOver:
		fight.goOn()
	default:
		f.playHalf(f.half + 1)
	}
}

// points is the running score of the fixture being played, by side.
func (f *final) points() (points [2]float64) {
	if f.half > 0 {
		points = f.next().Points[0]
	}
	for seat, score := range f.fight.scores() {
		points[seat^f.half] += score.Total()
	}
	return points
}

func (f *final) Resting() bool { return f.scene != fightScene }

func (*final) Edit(*content.Project, []content.Edit) error { return nil }

func (f *final) Command(command mode.Payload) {
	if f.scene == fightScene {
		f.fight.Command(command)
	}
}

func (f *final) Status() mode.Own {
	status := arenamode.Status{Over: true}
	if f.scene == fightScene {
		status = f.fight.Status().(arenamode.Status)
	}
	status.Shown = f.shown
	return status
}

// Tape is nil, since a final is no one run. So there is none to show or to watch.
func (*final) Tape() *replay.Tape { return nil }
func (*final) Show(*replay.Tape)  {}
func (*final) Watch()             {}

func (f *final) Close() {
	if f.fight != nil {
		f.fight.Close()
		f.fight = nil
	}
}
