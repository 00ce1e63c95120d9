package arenaview

import (
	"fmt"
	"strconv"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/locale"
	"playbench/runtime/player/internal/draw"
)

// nameSize is a twentieth of the screen's height, which can be read from the back of a classroom.
const nameSize = 24

func (f *final) Draw(c *draw.Canvas) {
	switch f.scene {
	case overviewScene:
		f.drawOverview(c)
	case fightScene:
		f.drawFight(c)
	case resultScene:
		f.drawResult(c)
	case podiumScene:
		f.drawPodium(c)
	}
	c.Menu(f.menu, f.buttons())
}

func (f *final) name(entrant int) string { return f.record.Entrants[entrant].Name }

func (f *final) stageName(tr *locale.Translator, fixture int) string {
	stage := f.record.Fixtures[fixture].Stage
	switch left := f.record.Stages() - stage; {
	case !f.record.IsKnockout():
		return tr.T("final.day", locale.Int("Day", stage+1), locale.Int("Days", f.record.Stages()))
	case f.record.ForThirdPlace(fixture):
		return tr.T("final.third-place")
	case left == 1:
		return tr.T("final.final")
	case left == 2:
		return tr.T("final.semi-final")
	default:
		return tr.T("final.last", locale.Int("Robots", 1<<left))
	}
}

// drawName makes a name that is too long smaller before it cuts it short.
func drawName(c *draw.Canvas, name string, in draw.Rect, style draw.TextStyle) {
	for style.Size > draw.Normal && style.Width(name) > in.W {
		style.Size -= 2
	}
	c.Label(name, in, style)
}

func drawHeading(c *draw.Canvas, heading string) {
	c.Label(heading, draw.R(10, 4, draw.Width-20, 38), draw.Headline(draw.Gold))
}

// drawSides writes a fixture's names to the left and the right of a text.
func (f *final) drawSides(c *draw.Canvas, fixture contest.Fixture, row draw.Rect, between string, size float64) {
	middle := draw.TextStyle{Size: size, Align: draw.Center, Bold: true}
	width := (row.W - middle.Width(between) - 32) / 2
	for side, align := range []draw.Align{draw.Right, draw.Left} {
		style := draw.TextStyle{Size: size, Color: draw.ColorOf(sideColors[side]), Align: align, Bold: true}
		drawName(c, f.name(fixture.Entrants[side]), draw.R(row.X+float64(side)*(row.W-width), row.Y, width, row.H), style)
	}
	c.Label(between, row, middle)
}

func (f *final) drawOverview(c *draw.Canvas) {
	room := draw.R(12, 46, draw.Width-24, 312)
	if f.record.IsKnockout() {
		f.drawBracket(c, room)
	} else {
		f.drawTable(c, room)
	}
	if f.over() {
		drawHeading(c, c.Tr.T("final.over"))
		return
	}
	drawHeading(c, f.stageName(c.Tr, f.shown))
	panel := draw.R(12, 364, draw.Width-24, 76)
	c.Panel(panel)
	next := c.Tr.T("final.next", locale.Int("Match", f.shown+1), locale.Int("Matches", len(f.record.Fixtures)))
	c.Label(next, draw.R(panel.X, panel.Y+4, panel.W, 22), draw.TextStyle{Color: draw.Muted, Align: draw.Center})
	f.drawSides(c, f.next(), draw.R(panel.X+10, panel.Y+26, panel.W-20, 44), c.Tr.T("final.versus"), 32)
}

func (f *final) drawFight(c *draw.Canvas) {
	room, game := draw.R(0, 52, draw.Width, draw.Height-82), f.fight.game
	f.fight.drawTags(c, f.fight.drawField(c, room), room, draw.TextStyle{Size: nameSize, Bold: true, MaxWidth: 220})
	points := f.points()
	f.drawSides(c, f.next(), draw.R(8, 2, draw.Width-16, 48), fmt.Sprintf("%.0f : %.0f", points[0], points[1]), 32)
	half := []locale.ID{"tournament.first", "tournament.second"}[f.half]
	round := c.Tr.T("arena.values.round", locale.Int("Round", game.Round+1), locale.Int("Rounds", game.Match.Setup.Rounds))
	clock := f.stageName(c.Tr, f.shown) + " · " + c.Tr.T(half) + " · " + round
	c.Label(clock, draw.R(10, draw.Height-28, draw.Width-150, 26), draw.TextStyle{Color: draw.Muted})
}

func (f *final) drawResult(c *draw.Canvas) {
	fixture := f.record.Fixtures[f.shown-1]
	drawHeading(c, f.stageName(c.Tr, f.shown-1))
	verdict := c.Tr.T("arena.result.tie")
	if fixture.Winner != arena.Nobody {
		verdict = c.Tr.T("arena.result.winner", locale.String("Robot", f.name(fixture.Entrants[fixture.Winner])))
	}
	drawName(c, verdict, draw.R(12, 60, draw.Width-24, 80), draw.Banner(draw.Gold))
	for side, entrant := range fixture.Entrants {
		panel, color := draw.R(20+310*float64(side), 160, 290, 220), draw.ColorOf(sideColors[side])
		c.Panel(panel)
		if side == fixture.Winner {
			c.Outline(panel, 4, draw.Gold)
		}
		line := func(y, height float64) draw.Rect { return draw.R(panel.X+10, panel.Y+y, panel.W-20, height) }
		drawName(c, f.name(entrant), line(14, 48), draw.TextStyle{Size: 32, Color: color, Align: draw.Center, Bold: true})
		if fixture.Faults[side] != nil {
			drawName(c, c.Tr.T("arena.status.disqualified"), line(70, 90), draw.Banner(draw.Red))
			continue
		}
		c.Label(fmt.Sprintf("%.0f", fixture.Total(side)), line(70, 90), draw.TextStyle{Size: 64, Align: draw.Center, Bold: true})
		won := c.Tr.T("final.rounds-won", locale.Int("Rounds", fixture.RoundsWon[side]))
		c.Label(won, line(168, 36), draw.TextStyle{Size: nameSize, Color: draw.Muted, Align: draw.Center})
	}
	if fixture.ByLot {
		c.Label(c.Tr.T("final.by-lot"), draw.R(12, 392, draw.Width-24, 36), draw.TextStyle{Size: nameSize, Align: draw.Center})
	}
}

func (f *final) drawPodium(c *draw.Canvas) {
	const floor, mostNames = 430, 3
	c.Label(c.Tr.T("final.podium"), draw.R(10, 6, draw.Width-20, 60), draw.Banner(draw.Gold))
	for place, step := range []struct {
		x, height float64
		color     draw.Color
	}{{218, 190, draw.Gold}, {12, 135, steelColor}, {424, 90, 0xd08c52ff}} {
		var names []string
		for _, s := range f.record.Standings {
			if s.Rank == place+1 {
				names = append(names, f.name(s.Entrant))
			}
		}
		if len(names) == 0 {
			continue
		}
		if len(names) > mostNames {
			names = append(names[:mostNames-1], c.Tr.T("final.more", locale.Int("Robots", len(names)-mostNames+1)))
		}
		box := draw.R(step.x, floor-step.height, 204, step.height)
		c.Fill(box, step.color)
		c.Label(strconv.Itoa(place+1), box, draw.TextStyle{Size: 64, Color: draw.Night, Align: draw.Center, Bold: true})
		pose := arena.Readings{Point: arena.Point{X: box.Middle().X, Y: box.Y - 22}, Heading: 90, Turret: 60, Radar: 90}
		drawTank(c, pose, step.color, tankMotion{})
		for i, name := range names {
			line := draw.R(box.X+4, box.Y-48-42*float64(len(names)-i), box.W-8, 42)
			drawName(c, name, line, draw.TextStyle{Size: 32, Align: draw.Center, Bold: true})
		}
	}
}
