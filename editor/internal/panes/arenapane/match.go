package arenapane

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"playbench/editor/internal/form"
	"playbench/editor/internal/pane"
	"playbench/runtime/arena"
	"playbench/runtime/arena/arenamode"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/controls"
)

const matchesPath content.Path = "/matches"

// matchEditor sets a match up, while the viewport plays it.
type matchEditor struct {
	env    *pane.Env
	path   content.Path
	match  *content.Match
	fields *form.Form
	roster *roster
	rules  *rulesForm
	plan   *plan
	// start has the numbers of the start that was last selected.
	start      *form.Form
	startTitle *widget.Label
	seat       int
	randomize  *widget.Button
	root       *container.Scroll
}

// NewMatch returns the pane for the project's matches.
func NewMatch(env *pane.Env) pane.Pane {
	tr, nowhere := env.Tr, matchesPath.Join("")
	e := &matchEditor{
		env: env, fields: form.New(env, nowhere, form.Options{Only: []string{"name", "win", "rounds"}}),
		roster: newRoster(env, "field.Match.seats", content.MinRobots, content.MaxRobots), rules: newRulesForm(env, matchesPath),
		start: form.New(env, nowhere, form.Options{Only: []string{"start"}}), startTitle: controls.Heading(""),
	}
	e.plan = newPlan(e.selectSeat, e.place)
	e.randomize = widget.NewButton(tr.T("match.scatter"), e.randomizeStarts)
	fight := func() { watch(env, arenamode.Setup{Match: e.match.ID}) }
	play := controls.NewPrimaryButton(tr.T("robot.fight"), theme.MediaPlayIcon(), fight)
	hint := controls.Note(tr.T("match.hint"))
	e.root = container.NewVScroll(container.NewPadded(container.NewVBox(container.NewGridWithColumns(2,
		container.NewVBox(e.fields, e.roster.root),
		container.NewVBox(container.NewBorder(nil, nil, play, e.randomize), e.plan, hint, e.startTitle, e.start),
	), e.rules.root)))
	// A new seed moves the random starts.
	env.Play.OnChange(e.showStarts)
	return newEntryPane(env, matchesPath, e, e.root, "match.none")
}

func (e *matchEditor) show(entry content.Path) {
	e.path, e.match = entry, e.env.Doc.Project().Matches.Find(content.ID[content.Match](entry.Last()))
	e.fields.SetPath(entry)
	e.roster.show(entry.Join("seats"), len(e.match.Seats))
	e.rules.show(entry, e.match.Rules)
	anyFixed := slices.ContainsFunc(e.match.Seats, func(seat content.Seat) bool { return seat.Start != nil })
	controls.SetEnabled(e.randomize, anyFixed)
	e.showStarts()
	e.selectSeat(e.seat)
	follow(e.env, arenamode.Setup{Match: e.match.ID})
}

func (e *matchEditor) reveal(path content.Path) {
	if seat := path.Head(4); seat.Parent() == e.path.Join("seats") {
		index, _ := strconv.Atoi(seat.Last()) // What is no seat shows the first.
		e.selectSeat(index)
	} else if !e.rules.focus(path) {
		e.fields.Focus(path)
	}
}

func (e *matchEditor) Close() {}

// showStarts draws the opening of the first round.
func (e *matchEditor) showStarts() {
	if e.match == nil {
		return
	}
	seats := e.match.Seats[:min(len(e.match.Seats), content.MaxRobots)]
	setup := arena.SetupOf(e.match, int64(e.env.Play.Setup().Seed)) //nolint:gosec // Only the bits matter.
	setup.Rules.Width = max(setup.Rules.Width, arena.SmallestField)
	setup.Rules.Height = max(setup.Rules.Height, arena.SmallestField)
	setup.Starts = setup.Starts[:len(seats)]
	entrants := make([]arena.Entrant, len(seats))
	for i, seat := range seats {
		if robot := e.env.Doc.Project().Robots.Find(seat.Robot); robot != nil {
			entrants[i].Color = robot.Color
		}
	}
	var tanks []planTank
	colors := arena.Colors(entrants)
	for i, start := range setup.Placed(0, len(seats)) {
		// A start that a smaller field has left outside can still be dragged back.
		start.Point = setup.Rules.Inside(start.Point)
		tanks = append(tanks, planTank{Start: start, color: colors[i], fixed: seats[i].Start != nil})
	}
	e.plan.show(setup.Rules, tanks)
}

// selectSeat shows a seat's start.
func (e *matchEditor) selectSeat(seat int) {
	e.seat = max(0, min(seat, len(e.match.Seats)-1))
	e.start.SetPath(e.path.Join("seats").Index(e.seat))
	title := ""
	if robot, ok := e.env.Doc.Project().At(e.start.Path().Join("robot")); ok {
		name, _ := form.Describe(e.env, robot)
		title = e.env.Tr.T("match.seat", locale.Int("Seat", e.seat+1), locale.String("Robot", name))
	}
	e.startTitle.SetText(title)
	e.root.Refresh()
}

func (e *matchEditor) place(seat int, at arena.Start) {
	edit(e.env, "field.Seat.start", func(c *content.Change) {
		start := e.path.Join("seats").Index(seat).Join("start")
		c.Include(start)
		c.Set(start.Join("x"), int(at.X))
		c.Set(start.Join("y"), int(at.Y))
		c.Set(start.Join("heading"), int(at.Heading))
	})
}

func (e *matchEditor) randomizeStarts() {
	edit(e.env, "field.Seat.start", func(c *content.Change) {
		for seat := range e.match.Seats {
			c.Set(e.path.Join("seats").Index(seat).Join("start"), nil)
		}
	})
}
