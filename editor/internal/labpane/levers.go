package labpane

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/theme"

	"playbench/internal/runtime/lab"
	"playbench/internal/runtime/wire"
	"playbench/runtime/content"
)

// How many blows a search begins with, for one culprit and for a whole fight.
const (
	culpritBlows = 2
	fightBlows   = 4
)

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

// blows are the damage numbers of some parts that did most harm in the last runs, or else the largest.
// A spray of small shots often does more than a heavy blow that never lands.
func (p *Pane) blows(most int, parts ...lab.Part) []content.Path {
	type blow struct {
		*content.Node
		harm int64
	}
	var all []blow
	causes := p.lastRuns().Causes
	for _, part := range parts {
		root, ok := p.env.Doc.Project().At(part.Path)
		if !ok || part.Path == "" {
			continue
		}
		root.Walk(func(n *content.Node) bool {
			if lab.Tunable(n) && n.Key() == "damage" && n.Number() > 0 {
				b, path := blow{Node: n}, n.Path()
				if i := slices.IndexFunc(causes, func(c lab.Part) bool { return c.Path != "" && c.Path.Contains(path) }); i >= 0 {
					b.harm = causes[i].Damage
				}
				all = append(all, b)
			}
			return n.Applies()
		})
	}
	slices.SortStableFunc(all, func(a, b blow) int { return cmp.Or(cmp.Compare(b.harm, a.harm), cmp.Compare(b.Number(), a.Number())) })
	var paths []content.Path
	for _, b := range all[:min(len(all), most)] {
		paths = append(paths, b.Path())
	}
	return paths
}

// levers are the numbers to begin with for taming a phase or a monster: its health and its worst blows.
func (p *Pane) levers(culprit lab.Part) []content.Path {
	if culprit.Path == "" {
		return nil
	}
	var paths []content.Path
	for _, below := range []content.Path{"/health", "/hp/base", "/attack/base", "/attack/growth"} {
		if n, ok := p.env.Doc.Project().At(culprit.Path + below); ok && n.Number() > 0 {
			paths = append(paths, n.Path())
		}
	}
	return append(paths, p.blows(culpritBlows, culprit)...)
}

// tame sets up a search on a culprit's numbers.
func (p *Pane) tame(culprit lab.Part) {
	if p.desk.mode == wire.Boss {
		p.aim(string(lab.Survival) + " " + culprit.ID)
		p.propose(p.levers(culprit))
	} else {
		// With one monster tamed another may still win, and the hero's HP and attack tell against all.
		p.propose(append(p.levers(culprit), "/hero/hp", "/hero/attack"))
	}
}

// winRateAction offers a search for a boss's win rate on the worst blows of all its phases, if it has any.
func (p *Pane) winRateAction() []action {
	if p.desk.mode != wire.Boss {
		return nil
	}
	stages := p.lastRuns().Stages
	if len(stages) == 0 {
		stages = p.job().Stages()
	}
	paths := p.blows(fightBlows, stages...)
	if len(paths) == 0 {
		return nil
	}
	return []action{{label: p.tr.T("lab.tune-win-rate"), icon: theme.SettingsIcon(), do: func() {
		p.aim(string(lab.WinRate))
		p.propose(paths)
	}}}
}

// propose turns to Tune with some numbers, each in its usual range.
func (p *Pane) propose(paths []content.Path) {
	p.desk.tab, p.desk.tuned = tuneTab, nil
	for i, path := range paths {
		p.vary(i, path)
	}
	p.turnTo(tuneTab)
}
