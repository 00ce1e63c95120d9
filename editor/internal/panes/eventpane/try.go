package eventpane

import (
	"image"
	"slices"

	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/rpg/rpgmode"
)

// try starts the RPG beside the event, with the flag on that it needs to be there, and walks the hero into it.
func (e *editor) try() {
	e.env.Doc.Commit()
	if monster, inBattle := content.Get[content.Monster](e.env.Doc.Project(), e.event.Head(2)); inBattle {
		e.tryInBattle(monster.ID)
		return
	}
	m, event := eventToTry(e.env.Doc.Project(), e.event)
	if event == nil {
		e.env.Report(locale.M("story.try.unused"))
		return
	}
	setup := e.env.Play.Setup()
	setup.Start, setup.Title = "", false
	start := rpg.Setup{Map: m.ID, Level: rpgmode.SetupIn(setup).Level}
	if event.Placed() {
		cell, ok := beside(e.env.Doc.Project(), m, event.At.Point())
		if !ok {
			e.env.Report(locale.M("story.try.walled-in"))
			return
		}
		start.From, start.SkipOpening = new(content.PositionOf(cell)), true
	}
	e.env.Play.Start(rpgmode.Playing(setup, start))
	if event.ShownBy != "" {
		e.env.Play.Command(rpgmode.Command{Input: &rpg.Input{Action: rpg.SetFlag, Flag: event.ShownBy, Number: 1}})
	}
	for _, move := range rpg.Moves() {
		if from := start.From; from != nil && from.Point().Add(move.Offset()) == event.At.Point() {
			e.env.Play.Command(rpgmode.Command{Input: &rpg.Input{Action: move}})
		}
	}
}

// tryInBattle starts a battle with the event's monster.
func (e *editor) tryInBattle(monster content.ID[content.Monster]) {
	setup := e.env.Play.Setup()
	start := rpg.Setup{Level: rpgmode.SetupIn(setup).Level, Battle: &rpg.TestBattle{Monster: monster}}
	e.env.Play.Start(rpgmode.Playing(setup, start))
}

// eventToTry returns the map's event at a path or, for a shared event, the first that runs it.
func eventToTry(p *content.Project, path content.Path) (*content.Map, *content.Event) {
	shared, isShared := content.Get[content.SharedEvent](p, path)
	if !isShared {
		m := p.Maps.Find(content.ID[content.Map](path.Head(2).Last()))
		return m, m.Events.Find(content.ID[content.Event](path.Last()))
	}
	for _, m := range p.Maps {
		for _, event := range m.Events {
			for s := range p.StepsRunBy(event.Steps) {
				if s.Runs == shared.ID {
					return m, event
				}
			}
		}
	}
	return nil, nil
}

// beside returns a cell next to another to stand in: one with nothing in it if
// there is any, and then the nearest to the start, which is a door's outer side.
func beside(p *content.Project, m *content.Map, cell image.Point) (image.Point, bool) {
	x, y := cell.X, cell.Y
	around := slices.DeleteFunc([]image.Point{{x, y + 1}, {x - 1, y}, {x + 1, y}, {x, y - 1}}, p.Obstacles(m).Always)
	if len(around) == 0 {
		return cell, false
	}
	cost := func(at image.Point) int {
		if m.Cells.At(at) != content.CellEmpty || len(m.EventsAt(at)) > 0 {
			return m.FromStart(at) + 2*content.MaxMapSide
		}
		return m.FromStart(at)
	}
	return slices.MinFunc(around, func(a, b image.Point) int { return cost(a) - cost(b) }), true
}
