package arenaview

import (
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/runtime/player/internal/draw"
	"playbench/runtime/player/internal/input"
)

const matchesPerPage = 6

// title is the screen on which a player picks one of the project's matches.
type title struct {
	menu draw.Menu
	// first is the first match of the page that is shown.
	first int
}

func (r *run) page() []*content.Match {
	return r.tape.Project().Matches[r.title.first:min(r.title.first+matchesPerPage, len(r.tape.Project().Matches))]
}

// titleButtons is the matches of the page, then More if there are other pages, then Quit if there is a way out.
func (r *run) titleButtons() (buttons []draw.Button) {
	for _, match := range r.page() {
		buttons = append(buttons, draw.Button{
			Label: draw.Worded(match.Name), Choose: func() { r.playMatch(match) },
			Detail: func(c *draw.Canvas) { drawLineUp(c, r.tape.Project(), match) },
		})
	}
	if len(r.tape.Project().Matches) > matchesPerPage {
		buttons = append(buttons, draw.Button{Label: locale.M("arena.title.more"), Choose: r.turnPage})
	}
	if !r.host.Confined {
		buttons = append(buttons, draw.Button{Label: locale.M("game.quit"), Choose: r.host.Quit})
	}
	return draw.Arrange(buttons, draw.R(30, 120, 280, 43*float64(len(buttons))), 1, 6)
}

func (r *run) choose(in *input.Snapshot) {
	r.title.menu.Update(in, r.titleButtons())
	if in.Cancelled() && !r.host.Confined {
		r.host.Quit()
	}
}

func (r *run) turnPage() {
	r.title.first += matchesPerPage
	if r.title.first >= len(r.tape.Project().Matches) {
		r.title.first = 0
	}
	r.title.menu.Selected = len(r.page())
}

func (r *run) playMatch(match *content.Match) {
	setup := mode.Changed(r.setup, func(s *arenamode.Setup) { s.Match = match.ID })
	// The title screen already says why a match cannot be played.
	if r.load(r.tape.Project(), setup) == nil {
		r.choosing = false
		r.open()
	}
}

func (r *run) drawTitle(c *draw.Canvas) {
	c.Fill(draw.Screen(), draw.Night.Fade(0.7))
	c.Label(c.Tr.Text(r.tape.Project().Title), draw.R(20, 20, draw.Width-40, 60), draw.Banner(draw.Gold))
	c.Label(c.Tr.T("arena.title.pick"), draw.R(20, 82, draw.Width-40, 24), draw.TextStyle{Color: draw.Muted, Align: draw.Center})
	c.Menu(r.title.menu, r.titleButtons())
}

// drawLineUp shows who fights in a match.
func drawLineUp(c *draw.Canvas, project *content.Project, chosen *content.Match) {
	const columns, tankRoom = 2, 62.0
	match, err := arena.MatchOf(project, chosen, 0, c.Tr.Language())
	rows := (max(len(match.Entrants), content.MinRobots) + 1) / columns
	panel := draw.R(330, 120, 280, 40+tankRoom*float64(rows))
	c.Panel(panel)
	if err != nil {
		c.Paragraph(c.Tr.Cause(err), panel.Inset(10), draw.TextStyle{Size: draw.Small, Color: draw.Orange})
		return
	}
	win := locale.Nested("Win", locale.M(locale.ID("choice.Win."+chosen.Win)))
	rules := c.Tr.T("arena.title.rules", locale.Int("Rounds", match.Setup.Rounds), win)
	muted := draw.TextStyle{Size: draw.Small, Color: draw.Muted, Align: draw.Center}
	c.Label(rules, draw.R(panel.X, panel.Y+6, panel.W, 22), muted)
	colors := arena.Colors(match.Entrants)
	tanks := draw.R(panel.X+6, panel.Y+32, panel.W-12, tankRoom*float64(rows))
	for seat, cell := range tanks.Grid(len(match.Entrants), columns, 0) {
		pose := arena.Readings{Point: arena.Point{X: cell.Middle().X, Y: cell.Y + 20}, Heading: 90, Turret: 90, Radar: 90}
		drawTank(c, pose, draw.ColorOf(colors[seat]), tankMotion{})
		c.Label(match.Entrants[seat].Name, draw.R(cell.X, cell.Y+40, cell.W, 20),
			draw.TextStyle{Size: draw.Small, Align: draw.Center})
	}
}
