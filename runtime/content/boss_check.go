package content

import (
	"slices"

	"playbench/runtime/locale"
)

func (b *Boss) check(c *checking, at Path) {
	if len(b.Phases) == 0 {
		c.error(at, "boss.no-phases")
	}
	c.atMost(at.Join("phases"), len(b.Phases), MaxPhases)
	if c.project.BossHero == nil {
		c.error(at, "boss.no-hero")
	}
	if b.Growth != nil && len(c.project.Upgrades) == 0 {
		c.warn(at.Join("growth"), "boss.no-upgrades")
	}
	b.checkTurns(c, at)
	arena := c.project.Maps.Find(b.Arena)
	if arena == nil {
		return
	}
	if arena.Use != MapForBoss {
		c.warn(at.Join("arena"), "boss.not-an-arena", locale.Wording("Map", arena.Name))
	}
	if err := CheckArenaSize(arena); err != nil {
		c.error(at.Join("arena"), err.ID, err.Args...)
		return
	}
	if len(b.Waves) > 0 && len(arena.Find(CellSpawn)) == 0 {
		c.error(at.Join("arena"), "boss.no-spawn", locale.Wording("Map", arena.Name))
	}
	// Bosses may share an arena, whose problems are listed once.
	first := slices.IndexFunc(c.project.Bosses, func(o *Boss) bool { return o.Arena == b.Arena })
	if c.project.Bosses[first] == b {
		arena.checkEntrances(c)
	}
}

// CheckArenaSize says why a map is too large to fight on, or returns nil.
func CheckArenaSize(m *Map) *locale.Message {
	if size := m.Cells.Size(); size.X > MaxArenaSide || size.Y > MaxArenaSide {
		return new(locale.M("boss.arena-size", locale.Wording("Map", m.Name), locale.Int("Limit", MaxArenaSide)))
	}
	return nil
}

func (m *Map) checkEntrances(c *checking) {
	reachable := c.project.Reachable(m)
	if !reachable(m.Start.Point()) {
		return // The map reports that itself.
	}
	walledIn := slices.DeleteFunc(append(m.Find(CellBoss), m.Find(CellSpawn)...), reachable)
	for _, cell := range walledIn[:min(len(walledIn), listedCells)] {
		c.error(CellPath(m.ID, cell), "boss.walled-in", locale.Int("X", cell.X), locale.Int("Y", cell.Y))
	}
}

func (c *checking) atMost(list Path, length, limit int) {
	if length > limit {
		c.error(list, "boss.too-many", locale.Int("Got", length), locale.Int("Limit", limit))
	}
}

func (p *Phase) check(c *checking, at Path) {
	c.skills(at, p.Skills, p.Mad != nil)
	p.checkParts(c, at)
	p.checkSequence(c, at)
}

func (h *BossHero) check(c *checking, at Path) {
	c.skills(at, h.Skills, false)
	pressed := 0
	for _, s := range h.Skills {
		if s.Trigger == TriggerReady {
			pressed++
		}
	}
	c.atMost(at.Join("skills"), pressed, MaxHeroSkills)
}

func (u *Unit) check(c *checking, at Path) {
	c.skills(at, u.Skills, u.Mad != nil)
	if c.summons(u, u.ID, map[ID[Unit]]bool{}) {
		c.warn(at, "boss.summons-itself", locale.Wording("Unit", u.Name))
	}
}

// summons reports whether a unit brings another, itself or through those it brings.
func (c *checking) summons(from *Unit, wanted ID[Unit], seen map[ID[Unit]]bool) bool {
	for _, s := range from.Skills {
		for action := range c.project.AllActions(s.Actions) {
			summon := action.Summon
			if summon == nil || seen[summon.Unit] {
				continue
			}
			seen[summon.Unit] = true
			next := c.project.Units.Find(summon.Unit)
			if next != nil && (next.ID == wanted || c.summons(next, wanted, seen)) {
				return true
			}
		}
	}
	return false
}

func (c *checking) skills(owner Path, skills List[Skill], turnsMad bool) {
	c.atMost(owner.Join("skills"), len(skills), MaxSkills)
	for _, s := range skills {
		if !turnsMad && (s.Trigger == TriggerMad || s.Mood == MoodMad) {
			c.warn(owner.Join("skills", string(s.ID)), "boss.never-mad")
		}
	}
}

func (s *Skill) check(c *checking, at Path) {
	c.atMost(at.Join("actions"), len(s.Actions), MaxActions)
	if (s.Trigger == TriggerReady || s.Trigger == TriggerAuto) && s.Within.Value > 0 && s.Beyond.Value >= s.Within.Value {
		c.warn(at.Join("beyond"), "boss.no-distance")
	}
}

func (w *Wave) check(c *checking, at Path) {
	if w.Until != 0 && w.Until < w.From {
		c.warn(at.Join("until"), "boss.wave-backward")
	}
}

func (u *Upgrade) check(c *checking, at Path) {
	before := u
	for range min(len(c.project.Upgrades), longestChain) {
		before = c.project.Upgrades.Find(before.After)
		if before == nil {
			return
		}
		if before == u {
			c.warn(at.Join("after"), "boss.upgrade-circle")
			return
		}
	}
}

// longestChain is how far a circle of upgrades is looked for.
const longestChain = 32

func (r *Rank) check(c *checking, at Path) {
	if u := c.project.Upgrades.Find(r.Upgrade); u != nil && r.Ranks > u.Ranks {
		c.warn(at.Join("ranks"), "boss.too-many", locale.Int("Got", r.Ranks), locale.Int("Limit", u.Ranks))
	}
}
