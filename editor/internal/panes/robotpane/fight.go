package robotpane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/pane"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
	"playbench/widgets/controls"
)

// practiceMatch is the match that choosing opponents writes, so that the author's own matches stay as they are.
const practiceMatch content.ID[content.Match] = "practice"

const matchesPath content.Path = "/matches"

// setupFor is the present set-up with a robot in the arena. A task's robot plays that task.
func setupFor(env *pane.Env, robot robotID) mode.Setup {
	setup := env.Play.Setup()
	setup.Mode = arenamode.Name
	return mode.Changed(setup, func(s *arenamode.Setup) {
		s.Robot, s.Given = robot, nil
		if task := taskOf(env.Doc.Project(), robot); task != nil {
			attempt := arenamode.ForTask(task, robot)
			s.Task, s.Exam = attempt.Task, attempt.Exam
		}
	})
}

// watchFight puts a robot that has been opened into the viewport. A fight that
// has it already goes on if it is being examined: paused, pointed at, or followed to a line.
func watchFight(env *pane.Env, robot robotID, examining bool) {
	was := env.Play.Setup()
	playing := was.Mode == arenamode.Name && arenamode.SetupIn(was).Given == nil
	seated := seatOf(arenamode.StatusIn(env.Play.Status()), robot) != nil
	examined := seated && (examining || env.Play.Transport().Paused)
	if env.Play.Picking() || playing && (arenamode.SetupIn(was).Robot == robot || examined) {
		return
	}
	env.Play.Remember(setupFor(env, robot))
	env.Play.Restart()
}

// fight plays the match from its start, or asks for opponents if there is nothing to play.
func fight(env *pane.Env, robot robotID) {
	isTask := arenamode.SetupIn(setupFor(env, robot)).TaskIn(env.Doc.Project()) != nil
	if !isTask && len(opponentsOf(env, robot)) == 0 {
		chooseOpponents(env, robot)
		return
	}
	env.Play.Start(setupFor(env, robot))
}

// opponentsOf is the robots that a robot meets under the present set-up.
func opponentsOf(env *pane.Env, robot robotID) []robotID {
	project, setup := env.Doc.Project(), arenamode.SetupIn(env.Play.Setup())
	var robots []robotID
	if exam := project.Exams.Find(setup.Exam); exam != nil {
		for _, opponent := range exam.Opponents {
			robots = append(robots, opponent.Robot)
		}
		return robots
	}
	match := setup.MatchIn(project)
	if match == nil || len(match.Seats) == 0 {
		return nil
	}
	for _, seat := range match.Seats {
		robots = append(robots, seat.Robot)
	}
	own := max(0, slices.Index(robots, robot))
	return slices.Delete(robots, own, own+1)
}

// chooseOpponents asks whom to fight, and starts the fight.
func chooseOpponents(env *pane.Env, robot robotID) {
	tr, robots := env.Tr, slices.Concat(env.Doc.Project().Robots, env.Doc.Project().SampleRobots())
	chosen := map[robotID]bool{}
	for _, id := range opponentsOf(env, robot) {
		chosen[id] = true
	}
	opponents := func() (ids []robotID) {
		for _, r := range robots {
			if chosen[r.ID] {
				ids = append(ids, r.ID)
			}
		}
		return ids
	}
	start := controls.NewPrimaryButton(tr.T("robot.fight"), theme.MediaPlayIcon(), nil)
	count := widget.NewLabel("")
	recount := func() {
		n := len(opponents())
		count.SetText(tr.T("robot.opponents.count", locale.Int("Got", n), locale.Int("Most", content.MaxRobots-1)))
		controls.SetEnabled(start, n > 0 && n < content.MaxRobots)
	}
	list := controls.NewRowList(func() int { return len(robots) }, func(i int) controls.Row {
		r := robots[i]
		row := controls.Row{Text: tr.Text(r.Name), Icon: controls.TickIcon(chosen[r.ID])}
		if r.ID == robot {
			row.Text = tr.T("robot.opponents.itself", locale.Wording("Name", r.Name))
		}
		return row
	})
	list.OnTapped = func(i int, _ controls.RowPart) {
		chosen[robots[i].ID] = !chosen[robots[i].ID]
		list.Refresh()
		recount()
	}
	recount()

	d := controls.NewDialog(env.Window, tr.T("robot.opponents.title"), container.NewBorder(nil, count, nil, nil, list))
	start.OnTapped = func() {
		d.Close()
		practise(env, robot, opponents())
	}
	d.SetButtons(nil, widget.NewButton(tr.T("shell.cancel"), d.Close), start)
	d.OpenAtSize(fyne.NewSize(340, 470))
}

// practise seats a robot and its opponents in the practice match, and plays it.
func practise(env *pane.Env, robot robotID, opponents []robotID) {
	seats := []content.Seat{{Robot: robot}}
	for _, id := range opponents {
		seats = append(seats, content.Seat{Robot: id})
	}
	done := env.Do("robot.undo.opponents", func(c *content.Change) {
		for _, id := range opponents {
			c.IncludeRobot(id)
		}
		path := matchesPath.Join(string(practiceMatch))
		if c.Project().Matches.Find(practiceMatch) == nil {
			c.Rename(c.Add(matchesPath), string(practiceMatch))
			c.Set(path.Join("name"), locale.InBoth("robot.practice"))
		}
		c.Set(path.Join("seats"), seats)
	})
	if !done {
		return
	}
	inPractice := func(s *arenamode.Setup) { s.Match, s.Exam, s.Task = practiceMatch, "", "" }
	env.Play.Start(mode.Changed(setupFor(env, robot), inPractice))
}
