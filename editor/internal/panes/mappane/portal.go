package mappane

import (
	"image"
	"slices"

	"playbench/editor/internal/destination"
	"playbench/editor/internal/panes/mappane/internal/mapedit"
	"playbench/runtime/content"
	"playbench/widgets/gridcanvas"
)

// harderBy is how much more difficult a map that a portal opens up is, wherever the portal stands.
const harderBy = 5

func (b *board) placePortal(cell image.Point) {
	from, here := b.current(), content.PositionOf(cell)
	now := content.TeleportStep{Map: unlinked(b.env.Doc.Project(), from)}
	apply := func(c *content.Change, to destination.Answer) {
		if to.New {
			most := content.TypeOf[content.Map]().Field("baseDifficulty").Max
			c.SetNumber(content.MapPath(to.Map).Join("baseDifficulty"), min(content.Whole(from.BaseDifficulty+harderBy), most))
			c.Set(content.MapPath(to.Map).Join("evenDifficulty"), true)
		}
		if to.MoveBoss {
			moveBoss(c, from.ID, to.Map, to.Cell.Point())
		}
		addEvent(c, from.ID, content.NewPortal(cell, to.Map, &to.Cell))
		if to.WayBack {
			addEvent(c, to.Map, content.NewPortal(to.Cell.Point(), from.ID, &here))
		}
	}
	destination.Ask(b.env, destination.Request{Title: "story.place.portal", Now: now, PortalOn: from, Apply: apply})
}

// unlinked is the first RPG map after the given one that nothing leads to yet, if there is one.
func unlinked(p *content.Project, after *content.Map) content.ID[content.Map] {
	links := p.Links()
	for _, m := range p.Maps[slices.Index(p.Maps, after)+1:] {
		if m.Use == content.MapForRPG && !slices.ContainsFunc(links, func(l content.Link) bool { return l.To == m }) {
			return m.ID
		}
	}
	return ""
}

// moveBoss takes the boss that ends the game to the free cell of another map that is furthest from the way in.
func moveBoss(c *content.Change, fromID, toID content.ID[content.Map], arrival image.Point) {
	from, to := c.Project().Maps.Find(fromID), c.Project().Maps.Find(toID)
	walked, taken := *to, map[image.Point]bool{}
	walked.Start = content.PositionOf(arrival)
	for _, e := range to.Events {
		taken[e.At.Point()] = true
	}
	furthest, reachable := arrival, c.Project().Reachable(&walked)
	for cell := range content.CellsIn(to.Cells.Bounds()) {
		free := to.Cells.At(cell) == content.CellEmpty && !taken[cell]
		if free && reachable(cell) && walked.FromStart(cell) > walked.FromStart(furthest) {
			furthest = cell
		}
	}
	if was, ok := from.FinalBoss(); ok && furthest != arrival {
		mapedit.Paint(to, mapedit.Box(gridcanvas.Cell(furthest)), mapedit.BrushAt(from, was)).Apply(c)
		mapedit.Paint(from, mapedit.Box(gridcanvas.Cell(was)), mapedit.Brush{}).Apply(c)
	}
}

func victoryAt(m *content.Map, cell image.Point) *content.Event {
	for _, e := range m.EventsAt(cell) {
		if e.Trigger == content.OnVictory {
			return e
		}
	}
	return nil
}

// setEndsGame takes away the selected boss's victory event, or gives it one so that the game goes on.
func (b *board) setEndsGame(ends bool) {
	cell := b.selection.Min
	b.do("map.ends-game", func(c *content.Change) {
		if victory := victoryAt(b.current(), cell); ends && victory != nil {
			c.Remove(content.EventPath(b.id, victory.ID))
		} else if !ends {
			c.AddEvent(b.id, content.NewVictory(cell))
		}
	})
}
