package content

import (
	"image"
	"slices"

	"playbench/runtime/locale"
)

// listedCells caps the problems of one kind on one map.
const listedCells = 20

func (h *Hero) check(c *checking, _ Path) {
	if !c.project.hasFreeAttack("", h.Level) {
		c.warn(Root.Join("attacks"), "content.no-free-attack")
	}
}

func (m *Companion) check(c *checking, at Path) {
	if !c.project.hasFreeAttack(m.ID, m.Level) {
		c.warn(at, "content.companion-no-attack")
	}
}

func (p *Project) hasFreeAttack(user ID[Companion], level int) bool {
	return slices.ContainsFunc(p.Attacks, func(a *Attack) bool {
		return a.MP == 0 && a.Level <= max(1, level) && a.Include(user)
	})
}

func (t *RandomTable) check(c *checking, at Path) {
	if !slices.ContainsFunc(t.Outcomes, func(o Outcome) bool { return o.Weight > 0 }) {
		c.warn(at, "content.no-weight")
	}
}

func (t *EncounterTable) check(c *checking, at Path) {
	if !slices.ContainsFunc(t.Encounters, func(e Encounter) bool { return e.Weight > 0 }) {
		c.warn(at, "content.no-weight")
	}
}

func (m *Map) check(c *checking, at Path) {
	start := m.Start.Point()
	if c.project.Obstacles(m).At(start) {
		c.error(CellPath(m.ID, start), "content.start-blocked")
		return
	}
	for _, o := range m.Objects {
		if !o.Point().In(m.Cells.Bounds()) {
			c.warn(ObjectPath(m.ID, o.Point()), "content.object-outside")
		}
	}
	if m.Use == MapForRPG {
		m.checkGoal(c, at)
		m.checkEvents(c)
		m.checkEarlyEnd(c)
	}
}

// checkGoal reports what keeps the hero from using the map's cells and winning.
func (m *Map) checkGoal(c *checking, at Path) {
	var reachable func(image.Point) bool
	w, unreachable := c.exploredStory(), locale.ID("content.boss-unreachable")
	if w != nil && w.areas[m] != nil {
		reachable, unreachable = w.areas[m].has, "event.boss-unreachable"
	} else {
		reachable = c.project.Reachable(m)
	}
	var cutOff []image.Point
	winnable := false
	m.checkCells(c)
	for _, cell := range m.Find(CellBoss) {
		if reachable(cell) {
			winnable = true
		} else if len(cutOff) < listedCells {
			cutOff = append(cutOff, cell)
		}
	}
	report := c.error
	if winnable || w != nil && w.ending {
		report = c.warn
	}
	for _, cell := range cutOff {
		report(CellPath(m.ID, cell), unreachable, locale.Int("X", cell.X), locale.Int("Y", cell.Y))
	}
	switch {
	case m.ID != c.project.Defaults.Map:
	case w != nil && !w.ending:
		c.warn(at, "event.no-ending")
	case w == nil && !winnable && len(cutOff) == 0:
		c.warn(at, "content.no-boss")
	}
}

// checkCells reports the first shop cell and the first random cell with nothing to hold.
func (m *Map) checkCells(c *checking) {
	shopsDone, tablesDone := c.project.Defaults.Shop != "", c.project.Defaults.RandomTable != ""
	for y := 0; y < m.Cells.size.Y && (!shopsDone || !tablesDone); y++ {
		for x := range m.Cells.size.X {
			cell := image.Pt(x, y)
			switch kind := m.Cells.At(cell); {
			case kind == CellShop && !shopsDone && c.project.HeldAt(m, cell).Shop == "":
				shopsDone = true
				c.warn(CellPath(m.ID, cell), "content.no-shop")
			case kind == CellRandom && !tablesDone && c.project.HeldAt(m, cell).RandomTable == "":
				tablesDone = true
				c.warn(CellPath(m.ID, cell), "content.no-random-table")
			}
		}
	}
}
