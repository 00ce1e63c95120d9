package labpane

import (
	"cmp"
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
func (p *Pane) tame(culprit lab.Part) {
	if p.desk.mode == wire.Boss {
		p.aim(string(lab.Survival) + " " + culprit.ID)
		p.propose(p.levers(culprit)...)
	} else {
		// With one monster tamed, another may still win.
		p.propose(append(p.levers(culprit), heroLevers()...)...)
	}
}

// tuneWinRate sets up a search for a boss's win rate.
func (p *Pane) tuneWinRate() {
	p.aim(string(lab.WinRate))
	p.propose(lab.AllDamage)
}

// propose turns to Tune with some numbers, each in its usual range.
func (p *Pane) propose(paths ...content.Path) {
	p.desk.tab, p.desk.tuned = tuneTab, nil
	for i, path := range paths {
		p.vary(i, path)
	}
	p.turnTo(tuneTab)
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
