package importer

import (
	"slices"
	"strings"

	"playbench/runtime/content"
	"playbench/runtime/formats/bulletml"
	"playbench/runtime/locale"
)

type patternID = content.ID[content.Pattern]

// readBulletML adds a boss of one phase. One that it replaces keeps its name, its arena and its size.
func readBulletML(j *job) error {
	c, rank := j.change, bulletml.DefaultRank
	if j.options.Rank != nil {
		rank = *j.options.Rank
	}
	id, old := target(j, c.Project().Bosses, func(b *content.Boss) candidate { return candidate{id: string(b.ID)} })
	j.Place = content.BossPath(id)
	summary := locale.ID("bulletml.replaced")
	if old == nil {
		summary = "bulletml.added"
		addBoss(c, id, j.name())
	} else {
		removePatternsOf(c, old)
	}
	taken := map[string]bool{}
	for _, pattern := range c.Project().Patterns {
		taken[string(pattern.ID)] = true
	}
	fight, err := bulletml.Read(j.data, rank, func(label string) patternID {
		free := content.IDFrom(patternPrefix(id)+label, func(id string) bool { return taken[id] })
		taken[free] = true
		return patternID(free)
	})
	if err != nil {
		return err
	}
	if len(fight.Patterns) > 0 {
		c.Set(content.PatternsPath, slices.Concat(c.Project().Patterns, fight.Patterns))
	}
	setOnlyPhase(c, j.Place, fight.Skills, j.name())
	j.Warnings = append(j.Warnings, fight.Warnings...)
	j.Summary = locale.M(summary, locale.String("ID", string(id)), locale.String("Rank", bulletml.FormatRank(rank)))
	return nil
}

// addBoss gives a project that has no hero yet one that can thread dense shots.
func addBoss(c *content.Change, id content.ID[content.Boss], name string) {
	hadHero := c.Project().BossHero != nil
	boss := c.Add("/bosses")
	c.Set(boss.Join("name"), locale.Plain(name))
	if boss.Last() != string(id) {
		c.Rename(boss, string(id))
	}
	if !hadHero {
		c.Include(content.BossHeroPath.Join("hitBox"))
		c.Include(content.BossHeroPath.Join("focus"))
	}
}

// setOnlyPhase has a boss appear at once, and do nothing but cast some skills side by side.
func setOnlyPhase(c *content.Change, boss content.Path, skills content.List[content.Skill], name string) {
	c.SetNumber(boss.Join("appearsAfter"), 0)
	c.SetNumber(boss.Join("speedUnit"), content.Whole(bulletml.SpeedUnit))
	c.Set(boss.Join("phases"), content.List[content.Phase]{})
	phase := c.Add(boss.Join("phases"))
	sequence := content.Sequence{Order: content.SideBySide}
	for _, skill := range skills {
		sequence.Steps = append(sequence.Steps, content.SequenceStep{Times: 1, Weight: 1, Cast: &content.Cast{Skill: skill.ID}})
	}
	c.Set(phase.Join("name"), locale.Plain(name))
	c.SetNumber(phase.Join("speed"), 0)
	c.Set(phase.Join("basic"), nil)
	c.Set(phase.Join("skills"), skills)
	c.Set(phase.Join("sequence"), sequence)
}

// patternPrefix begins the ids of the patterns that are imported with a boss. It leaves room for their labels.
func patternPrefix(boss content.ID[content.Boss]) string {
	const most = 32
	stem := []rune(strings.ToLower(string(boss)))
	return string(stem[:min(len(stem), most)]) + "-"
}

// removePatternsOf removes the patterns that were imported with a boss, other than those that something else plays.
func removePatternsOf(c *content.Change, boss *content.Boss) {
	p, unused := c.Project(), map[patternID]bool{}
	for _, phase := range boss.Phases {
		for _, skill := range phase.Skills {
			for action := range p.AllActions(skill.Actions) {
				if action.Play != nil && strings.HasPrefix(string(action.Play.Pattern), patternPrefix(boss.ID)) {
					unused[action.Play.Pattern] = true
				}
			}
		}
	}
	var others []content.Action
	for _, pattern := range p.Patterns {
		if !unused[pattern.ID] {
			others = append(others, pattern.Actions...)
		}
	}
	for _, skill := range skillsBesides(p, boss) {
		others = append(others, skill.Actions...)
	}
	for action := range p.AllActions(others) {
		if action.Play != nil {
			delete(unused, action.Play.Pattern)
		}
	}
	if len(unused) > 0 {
		isUnused := func(pattern *content.Pattern) bool { return unused[pattern.ID] }
		c.Set(content.PatternsPath, slices.DeleteFunc(slices.Clone(p.Patterns), isUnused))
	}
}

// skillsBesides lists all the skills of a project but those of one boss.
func skillsBesides(p *content.Project, boss *content.Boss) (skills []*content.Skill) {
	if p.BossHero != nil {
		skills = append(skills, p.BossHero.Skills...)
	}
	for _, unit := range p.Units {
		skills = append(skills, unit.Skills...)
	}
	for _, other := range p.Bosses {
		for _, phase := range other.Phases {
			if other != boss {
				skills = append(skills, phase.Skills...)
			}
		}
	}
	return skills
}
