package bosspane

import (
	"strings"

	"playbench/editor/internal/pane"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// firstWait is how long a new boss keeps its author waiting.
const firstWait = 20 * content.One

// AddBoss adds a boss with one phase and its minion, and returns its path.
func AddBoss(c *content.Change) content.Path {
	boss, phase := addBareBoss(c, firstWait)
	addMinion(c, phase)
	return boss
}

// AddBulletBoss adds a boss that appears at once, stands its ground and fires rings, and returns its path.
// If the project had no hero for it, the new one shoots instead of punching.
func AddBulletBoss(c *content.Change) content.Path {
	isFirst := c.Project().BossHero == nil
	boss, phase := addBareBoss(c, 0)
	c.SetNumber(phase.Join("speed"), 0)
	skillNamed("ring").addTo(c, phase)
	if isFirst {
		overlay(c, content.BossHeroPath,
			`{"punchDamage": 0, "punchRange": 0, "width": 10, "height": 20, "hitBox": {}, "focus": {}}`)
		shot := addAutoShot(c)
		overlay(c, shot, `{"cooldown": 0.3, "within": 240}`)
		action := shot.Join("actions").Index(0)
		overlay(c, action, `{"projectile": {"color": "#bfe6ff", "speed": 40, "hit": {"damage": 12}}}`)
	}
	return boss
}

func addBareBoss(c *content.Change, wait content.Decimal) (boss, phase content.Path) {
	if p := c.Project(); len(p.Bosses) == 0 && pane.HasBareRPG(p) {
		// The fight is all that there is to play, so the project opens on it and is exported as it.
		c.Set(content.GamePath.Join("rpg"), false)
		c.Set(content.GamePath.Join("boss"), true)
	}
	boss = c.Add("/bosses")
	c.SetNumber(boss.Join("appearsAfter"), wait)
	if b, ok := content.Get[content.Boss](c.Project(), boss); ok {
		phase = content.PhasePath(b.ID, b.Phases[0].ID)
		c.Set(phase.Join("name"), inBothLanguages("type.Phase", " 1"))
	}
	return boss, phase
}

// addPhase appends a phase with the sprite and the pace of the boss's last, and returns its path.
func addPhase(c *content.Change, boss *content.Boss) content.Path {
	colors := [...]content.Color{"#e0604c", "#4c9be0", "#e0b84c", "#a06ce0", "#4cc9a0", "#e07cb4"}
	phase := c.Add(content.BossPath(boss.ID).Join("phases"))
	c.Set(phase.Join("color"), colors[len(boss.Phases)%len(colors)])
	if len(boss.Phases) > 0 {
		last := boss.Phases[len(boss.Phases)-1]
		c.Set(phase.Join("sprite"), last.Sprite)
		c.Set(phase.Join("speed"), last.Speed)
	}
	return phase
}

// addMinion gives a phase a new minion of its colour, with a wave that brings it, and returns the minion's path.
func addMinion(c *content.Change, phase content.Path) content.Path {
	unit := AddUnit(c)
	if p, ok := content.Get[content.Phase](c.Project(), phase); ok {
		c.Set(unit.Join("color"), p.Color)
	}
	c.Set(phase.Join("minion"), unit.Last())
	addWave(c, phase.Head(2), content.ID[content.Unit](unit.Last()))
	return unit
}

// AddUnit adds a minion that turns mad and drops healing, and returns its path.
func AddUnit(c *content.Change) content.Path {
	unit := addNamed(c, "/units", "template.minion")
	c.Include(unit.Join("mad"))
	c.Include(unit.Join("drop"))
	return unit
}

// addWave adds a wave that comes from the start until the boss appears, and returns its path.
func addWave(c *content.Change, boss content.Path, unit content.ID[content.Unit]) content.Path {
	wave := c.Add(boss.Join("waves"))
	c.Set(wave.Join("unit"), unit)
	if b, ok := content.Get[content.Boss](c.Project(), boss); ok {
		c.Set(wave.Join("until"), b.AppearsAfter)
	}
	return wave
}

// addNamed appends a new entry with a name from the catalogue, numbered if its id is taken.
func addNamed(c *content.Change, list content.Path, name locale.ID) content.Path {
	entries, ok := c.Project().At(list)
	if !ok {
		return c.Add(list) // It fails, and says why.
	}
	stem := content.IDFrom(locale.New(locale.English).T(name), func(string) bool { return false })
	id := content.IDFrom(stem, func(id string) bool { return entries.Child(id) != nil })
	entry := c.Add(list)
	c.Set(entry.Join("name"), inBothLanguages(name, strings.Replace(strings.TrimPrefix(id, stem), "-", " ", 1)))
	return c.Rename(entry, id)
}

func inBothLanguages(id locale.ID, suffix string) content.Text {
	return locale.Both(locale.New(locale.English).T(id)+suffix, locale.New(locale.Korean).T(id)+suffix)
}
