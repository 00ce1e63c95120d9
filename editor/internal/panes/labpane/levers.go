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
	"playbench/runtime/wire"
)

// culpritBlows is how many of a phase's attacks a search begins with.
const culpritBlows = 2

// heroLevers tell against every monster.
func heroLevers() []content.Path { return []content.Path{"/hero/hp", "/hero/attack"} }

// lastRuns is the report of Play many, and empty before there is one.
func (p *Pane) lastRuns() *lab.Report {
	if e := p.desk.results[playTab]; e != nil && e.result != nil && e.result.Report != nil {
		return e.result.Report
	}
	return &lab.Report{}
}

// culprit is the deadliest phase, or the RPG's deadliest monster, in the last runs.
func (p *Pane) culprit() (lab.Part, bool) {
	if p.desk.mode == wire.Boss {
		return lab.Deadliest(p.lastRuns().Stages)
	}
	return lab.Deadliest(p.lastRuns().Causes)
}

// levers are the numbers to begin with for taming a phase or a monster: its health and its worst blows.
func (p *Pane) levers(culprit lab.Part) (paths []content.Path) {
	root, ok := p.env.Doc.Project().At(culprit.Path)
	if !ok || culprit.Path == "" {
		return nil
	}
	for _, below := range []content.Path{"/health", "/hp/base", "/attack/base", "/attack/growth"} {
		if n, ok := p.env.Doc.Project().At(culprit.Path + below); ok && n.Number() > 0 {
			paths = append(paths, n.Path())
		}
	}
	// A spray of small shots often does more harm than a heavy blow that never lands.
	harm := func(blow *content.Node) int64 {
		for _, cause := range p.lastRuns().Causes {
			if cause.Path != "" && cause.Path.Contains(blow.Path()) {
				return cause.Damage
			}
		}
		return 0
	}
	blows := lab.Blows(root)
	slices.SortStableFunc(blows, func(a, b *content.Node) int {
		return cmp.Or(cmp.Compare(harm(b), harm(a)), cmp.Compare(b.Number(), a.Number()))
	})
	for _, blow := range blows[:min(len(blows), culpritBlows)] {
		paths = append(paths, blow.Path())
	}
	return paths
}

// tame sets up a search on a culprit's numbers.
func (p *Pane) tame(s subject, culprit lab.Part) {
	if p.desk.mode == wire.Boss {
		p.ask(tuneTab, s, usualTarget(lab.Survival, culprit.ID), p.levers(culprit)...)
	} else {
		// With one monster tamed, another may still win.
		p.ask(tuneTab, s, usualTarget(lab.WinRate, ""), append(p.levers(culprit), heroLevers()...)...)
	}
}

// tuneWinRate sets up a search for a boss's win rate.
func (p *Pane) tuneWinRate(s subject) { p.ask(tuneTab, s, usualTarget(lab.WinRate, ""), lab.AllDamage) }

// ask turns to Sweep or Tune with a whole new question, so that nothing chosen for an
// earlier one changes its meaning. Each number has its usual range.
func (p *Pane) ask(t tab, s subject, target lab.Target, numbers ...content.Path) {
	d := p.desk
	d.tab, d.subject, d.runs[t] = t, s, usualRuns(d.mode, t)
	if t == tuneTab {
		d.tuned, d.target = nil, target
	} else {
		d.swept = lab.Sweep{Points: lab.UsualPoints}
	}
	for i, path := range numbers {
		p.vary(i, path)
	}
	// The answer to another question would be taken for the answer to this one.
	if e := d.results[t]; e != nil && !p.answers(e) {
		if e == p.running {
			p.Close()
		}
		delete(d.results, t)
		delete(d.pinned, t)
	}
	p.turnTo(t)
}

// answers reports whether an experiment is of what is now chosen.
func (p *Pane) answers(e *experiment) bool {
	job := p.job()
	return e.asked == p.desk.subject && reflect.DeepEqual(e.job.Tune, job.Tune) && reflect.DeepEqual(e.job.Sweep, job.Sweep)
}

// remedy offers the next thing to try after a search that fell short: the numbers
// that tell on the whole game, and once those are in, wider bounds.
func (p *Pane) remedy(e *experiment, gained bool) []action {
	job, tuned := e.job, slices.Clone(e.job.Tune.Numbers)
	strong, most := heroLevers(), 2
	if job.Setup.Mode == wire.Boss {
		if strong, most = lab.Dials(), 1; job.Tune.Target.Measure == lab.Duration {
			slices.Reverse(strong)
		}
	}
	if !gained {
		tuned = slices.DeleteFunc(tuned, func(r lab.Range) bool { return !slices.Contains(strong, r.Path) })
	}
	again := func(label string) []action {
		return []action{{label, theme.ViewRefreshIcon(), e.result.Tuning.Verdict != lab.Reached, func() {
			p.desk.tuned, p.desk.target = tuned[max(len(tuned)-lab.MaxTuned, 0):], job.Tune.Target
			p.desk.subject = e.asked
			p.refresh()
			p.run()
		}}}
	}
	var added []string
	for _, path := range strong {
		if n, err := job.Number(path); err == nil && len(added) < most && !slices.ContainsFunc(tuned, func(r lab.Range) bool { return r.Path == path }) {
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
