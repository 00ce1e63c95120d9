package content

import (
	"slices"

	"playbench/runtime/locale"
)

// Migrated returns, in today's format, a project that was read from an older one. It plays as it did then.
//
// A field that a file leaves out is read with today's default, so each step writes out the value that the
// older format meant.
func (p *Project) Migrated(from int) *Project {
	migrated := *p
	migrated.Format = Format
	if from < 2 {
		migrated.fromFormat1()
	}
	if from < 3 {
		migrated.fromFormat2()
	}
	return &migrated
}

func (p *Project) fromFormat2() {
	var effects formerEffects
	p.Attacks = editEach(p.Attacks, func(a *Attack) { a.Effects = effects.migrate(a.Effects) })
	p.Monsters = editEach(p.Monsters, func(m *Monster) {
		m.Attacks = slices.Clone(m.Attacks)
		for i := range m.Attacks {
			m.Attacks[i].Effects = effects.migrate(m.Attacks[i].Effects)
		}
	})
	p.States = effects.states

	// Braces were mere text.
	c := p.Change()
	c.rewritePlaceholders(p, func(_ locale.Language, written string) string {
		if _, entry := p.counted(written); entry != nil {
			return "{" + written + "}"
		}
		return written
	})
	*p = *c.Project()
}

// fromFormat1 edits a shallow copy, so it reaches into lists with [editEach] only.
func (p *Project) fromFormat1() {
	p.Matches = editEach(p.Matches, func(m *Match) { m.Rules.FireAssist, m.Rules.BrowserScripts = false, false })
	p.Exams = editEach(p.Exams, func(e *Exam) { e.Rules.FireAssist, e.Rules.BrowserScripts, e.PlayOn = false, false, false })
	p.Bosses = editEach(p.Bosses, func(b *Boss) { b.SkillOrder = SkillsAsListed })
	p.Rules.WasteItems = true
}

// editEach returns a list of edited copies of the entries.
func editEach[S ~[]*T, T any](entries S, edit func(*T)) S {
	if len(entries) == 0 {
		return entries
	}
	edited := make(S, len(entries))
	for i, entry := range entries {
		edited[i] = new(*entry)
		edit(edited[i])
	}
	return edited
}
