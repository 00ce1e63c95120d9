package labpane

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// mostChanges keeps Apply in view when a dial turns many numbers.
const mostChanges = 6

// findings words a result, and lists what can be done with it.
func (p *Pane) findings(e *experiment) (lines []string, actions []action) {
	subject := locale.String("Subject", e.subject)
	switch r := e.result; {
	case r.Report != nil:
		lines, actions = p.reportFindings(e)
	case r.Tuning != nil:
		return p.tuningFindings(e)
	case r.Duels != nil:
		lines = []string{p.tr.T("lab.found.duels", subject, locale.Int("Rounds", r.Duels.Rounds))}
	default:
		lines = []string{p.tr.T("lab.found.sweep", subject)}
	}
	if e.earlier != nil {
		lines = slices.Insert(lines, 0, p.whatMoved(e))
	}
	if p.game.pinned[p.game.tab] == e {
		lines = append(lines, p.tr.T("lab.found.pinned"))
	}
	return lines, actions
}

func (p *Pane) reportFindings(e *experiment) (lines []string, actions []action) {
	r := e.result.Report
	subject, wins := locale.String("Subject", e.subject), locale.Int("Wins", r.Won.Runs)
	sentences := []string{p.tr.T("lab.found.wins", subject, wins, locale.Int("Runs", r.Runs))}
	if e.job.Bot.Name == mode.Population {
		sentences = append(sentences, p.tr.T("lab.population.note"))
	}
	if r.Unfinished.Runs > 0 {
		sentences = append(sentences, p.tr.T("lab.found.unfinished", locale.Int("Runs", r.Unfinished.Runs)))
		actions = p.watchAction("lab.watch.unfinished", r.Unfinished, func(run lab.Example) { p.watch(e.job, run, nil) })
	}
	if _, err := p.job().Number(p.winRateDial()); err == nil {
		tune := func() { p.tuneWinRate(e.asked) }
		actions = append(actions, action{label: p.tr.T("lab.tune-win-rate"), icon: theme.SettingsIcon(), do: tune})
	}
	if deadliest, ok := p.deadliest(); ok && deadliest.Deaths.Runs > 0 {
		name := locale.Nested("Name", deadliest.Name)
		deaths, reached := locale.Int("Deaths", deadliest.Deaths.Runs), locale.Int("Runs", deadliest.Reached)
		sentences = append(sentences, p.tr.T("lab.found.deadliest", name, deaths, reached))
		if len(p.numbersOf(deadliest)) > 0 {
			tunePart := func() { p.tunePart(e.asked, deadliest) }
			actions = append(actions, action{label: p.tr.T("lab.tame", name), icon: theme.SettingsIcon(), do: tunePart})
		}
	}
	lines = []string{strings.Join(sentences, " ")}
	for _, notice := range r.Notices {
		lines = append(lines, p.tr.Message(notice))
	}
	if other := cmp.Or(p.pin(), e.earlier); other != nil {
		d, against := lab.Compare(other.result.Report, r), locale.ID("lab.found.difference")
		if other == e.earlier {
			against = "lab.again.difference"
		}
		saved, newlyLost := locale.Int("Saved", d.Saved.Runs), locale.Int("Doomed", d.NewlyLost.Runs)
		lines = append(lines, p.tr.T(against, locale.Int("Runs", d.Shared), saved, newlyLost))
		// A ghost is the same bot from the same start.
		earlier := other.job.Project
		if other.subject != e.subject {
			earlier = nil
		}
		actions = append(actions, p.differenceActions(d, func(run lab.Example) { p.watch(e.job, run, earlier) })...)
	}
	return lines, actions
}

// watchAction is the button that watches the first of some runs, if there are any.
func (p *Pane) watchAction(label locale.ID, runs lab.Count, watch func(run lab.Example)) []action {
	if runs.Runs == 0 {
		return nil
	}
	return []action{{label: p.tr.T(label), icon: theme.VisibilityIcon(), do: func() { watch(runs.Example) }}}
}

func (p *Pane) differenceActions(d lab.Difference, watch func(run lab.Example)) []action {
	return append(p.watchAction("lab.watch.saved", d.Saved, watch), p.watchAction("lab.watch.doomed", d.NewlyLost, watch)...)
}

func (p *Pane) tuningFindings(e *experiment) (lines []string, actions []action) {
	t := e.result.Tuning
	changes := e.job.Changes(t, p.tr)
	var unfold []action
	if len(changes) > mostChanges && !e.unfolded {
		unfold = []action{{label: p.tr.T("lab.all-changes"), icon: theme.ListIcon(), do: func() {
			e.unfolded = true
			p.refreshResults()
		}}}
		changes = append(changes[:mostChanges-1], p.tr.T("lab.more-changes", locale.Int("Count", len(changes)-mostChanges+1)))
	}
	switch {
	case t.Values == nil:
		return []string{p.tr.T("lab.searching", locale.Int("Tried", len(t.Probes)))}, nil
	case t.Verdict == "":
		return append([]string{p.tr.T("lab.confirming")}, changes...), nil
	}
	lines = append([]string{e.job.Conclusion(t, p.tr)}, changes...)
	switch {
	case t.Verdict == lab.Unconfirmed:
	case len(changes) == 0 && t.Verdict != lab.Reached:
		actions = p.offerRetry(e, false)
	case len(changes) == 0:
		lines = append(lines, p.tr.T("lab.no-change"))
	case e.applied == p.env.Doc.Project():
		lines = append(lines, p.tr.T("lab.applied"))
	case t.Verdict == lab.Reached:
		actions = append(actions, action{p.tr.T("lab.apply"), theme.ConfirmIcon(), true, func() { p.apply(e) }})
		if len(e.job.Dials()) > 0 && !e.job.Tune.Target.Covers(t.After.Summary) {
			actions = append(actions, p.offerRetry(e, true)...)
		}
	default:
		nearest := action{p.tr.T("lab.apply-nearest"), theme.ConfirmIcon(), false, func() { p.apply(e) }}
		actions = append(p.offerRetry(e, true), nearest)
	}
	actions = append(actions, unfold...)
	watch := func(run lab.Example) { p.watch(p.withValues(e, t.Values), run, e.job.Project) }
	return lines, append(actions, p.differenceActions(t.Difference, watch)...)
}
