package labpane

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// mostAttacks is how many of a phase's attacks a search begins with.
const mostAttacks = 2

// winRateDial is the dial to tune a win rate with, or empty if the mode has none.
func (p *Pane) winRateDial() content.Path {
	if dials := p.game.mode.Lab.Dials; len(dials) > 0 {
		return dials[0].Path
	}
	return ""
}

// lastRuns is the report of Play many, and empty before there is one.
func (p *Pane) lastRuns() *lab.Report {
	e := p.game.results[playTab]
	if e != nil && e.result != nil && e.result.Report != nil {
		return e.result.Report
	}
	return &lab.Report{}
}

// deadliest is the deadliest cause in the last runs or, in a mode whose dials turn its stages, the deadliest stage.
func (p *Pane) deadliest() (lab.Part, bool) {
	if p.winRateDial() != "" {
		return lab.Deadliest(p.lastRuns().Stages)
	}
	return lab.Deadliest(p.lastRuns().Causes)
}

// numbersOf lists the numbers to begin with for tuning a phase or a monster: its health and its worst attacks.
func (p *Pane) numbersOf(deadliest lab.Part) (paths []content.Path) {
	root, ok := p.env.Doc.Project().At(deadliest.Path)
	if !ok || deadliest.Path == "" {
		return nil
	}
	for _, below := range []content.Path{"/health", "/hp/base", "/hp/growth", "/attack/base", "/attack/growth"} {
		if n, ok := p.env.Doc.Project().At(deadliest.Path + below); ok && n.Number() != 0 {
			paths = append(paths, n.Path())
		}
	}
	// A spray of small shots often does more harm than a heavy attack that never lands.
	harm := func(attack *content.Node) int64 {
		for _, cause := range p.lastRuns().Causes {
			if cause.Path != "" && cause.Path.Contains(attack.Path()) {
				return cause.Damage
			}
		}
		return 0
	}
	attacks := mode.Attacks(root)
	slices.SortStableFunc(attacks, func(a, b *content.Node) int {
		return cmp.Or(cmp.Compare(harm(b), harm(a)), cmp.Compare(b.Number(), a.Number()))
	})
	for _, attack := range attacks[:min(len(attacks), mostAttacks)] {
		paths = append(paths, attack.Path())
	}
	return paths
}

// tunePart sets up a search on a stage's or a cause's numbers.
func (p *Pane) tunePart(s subject, deadliest lab.Part) {
	if p.winRateDial() != "" {
		p.ask(tuneTab, s, usualTarget(lab.Survival, deadliest.ID), p.numbersOf(deadliest)...)
	} else {
		p.ask(tuneTab, s, usualTarget(lab.WinRate, ""), p.numbersOf(deadliest)...)
	}
}

// tuneEntry sets up a search for the win rate: with a boss's dial, or with a monster's own numbers.
func (p *Pane) tuneEntry(entry content.Path) {
	if p.winRateDial() != "" {
		p.tuneWinRate(p.subjectFor(entry))
	} else {
		p.tunePart(p.subjectFor(entry), lab.Part{Part: mode.Part{Path: entry}})
	}
}

// tuneWinRate sets up a search for a boss's win rate.
func (p *Pane) tuneWinRate(s subject) {
	p.ask(tuneTab, s, usualTarget(lab.WinRate, ""), p.winRateDial())
}

// ask turns to Sweep or Tune with a whole new question, so that nothing chosen for an
// earlier one changes its meaning. Each number has its usual range.
func (p *Pane) ask(t tab, s subject, target lab.Target, numbers ...content.Path) {
	d := p.game
	d.tab, d.subject, d.runs[t] = t, s, usualRuns(d.mode, t)
	if t == tuneTab {
		d.tuned, d.target, d.holdsLength = nil, target, false
	} else {
		d.swept = lab.Sweep{Points: lab.UsualPoints}
	}
	for i, path := range numbers {
		p.vary(i, path)
	}
	// The answer to another question would be taken for the answer to this one.
	if e := d.results[t]; e != nil && !p.answers(e) {
		if e == p.running {
			p.stop()
		}
		delete(d.results, t)
		delete(d.pinned, t)
	}
	p.turnTo(t)
}

// answers reports whether an experiment is of what is now chosen.
func (p *Pane) answers(e *experiment) bool {
	job := p.job()
	return e.asked == p.game.subject && reflect.DeepEqual(e.job.Tune, job.Tune) && reflect.DeepEqual(e.job.Sweep, job.Sweep)
}

// offerRetry offers the next thing to try after a search that fell short: the numbers
// that tell on the whole game, and once those are in, wider bounds.
func (p *Pane) offerRetry(e *experiment, gained bool) []action {
	job, tuned := e.job, slices.Clone(e.job.Tune.Numbers)
	strong, most := job.Mode.Lab.HeroNumbers, 2
	if dials := job.Dials(); len(dials) > 0 {
		strong = dials
		if job.Tune.Target.Measure == lab.Duration {
			slices.Reverse(strong)
		}
		most = len(job.Tune.Targets())
	}
	if !gained {
		tuned = slices.DeleteFunc(tuned, func(r lab.Range) bool { return !slices.Contains(strong, r.Path) })
	}
	again := func(label string) []action {
		return []action{{label, theme.ViewRefreshIcon(), e.result.Tuning.Verdict != lab.Reached, func() {
			p.game.tuned, p.game.target = tuned[max(len(tuned)-lab.MaxTuned, 0):], job.Tune.Target
			p.game.subject, p.game.holdsLength = e.asked, job.Tune.Length > 0
			p.game.length = cmp.Or(job.Tune.Length, p.game.length)
			p.refresh()
			p.run()
		}}}
	}
	var added []string
	for _, path := range strong {
		n, err := job.Number(path)
		chosen := slices.ContainsFunc(tuned, func(r lab.Range) bool { return r.Path == path })
		if err == nil && len(added) < most && !chosen {
			tuned, added = append(tuned, n.Usual()), append(added, job.Title(path, p.tr))
		}
	}
	if added != nil {
		return again(p.tr.T("lab.retry-with", locale.String("Name", strings.Join(added, ", "))))
	}
	narrow := slices.Clone(tuned)
	for i, r := range tuned {
		if n, err := job.Number(r.Path); err == nil {
			tuned[i] = n.Wider(r)
		}
	}
	if e.result.Tuning.Verdict == lab.OutOfReach && !slices.Equal(narrow, tuned) {
		return again(p.tr.T("lab.retry-wider"))
	}
	return nil
}
