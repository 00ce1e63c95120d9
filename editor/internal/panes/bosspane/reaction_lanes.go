package bosspane

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"playbench/runtime/boss/fairness"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/paint"
	"playbench/widgets/timeline"
)

// shading is what a part shows in place of a form: the arena, shaded by some of the findings.
type shading struct {
	*findings
	shown []fairness.Answer
	about shadingKey
	// title is empty for a single attack.
	title string
}

// shadingKey finds a part again after new findings have moved it.
type shadingKey struct {
	fairness.Coming
	// wholeRow is set for the head of a row, and tightest for the first row of a phase.
	wholeRow, tightest bool
}

func gradeColor(grade fairness.Grade) color.NRGBA {
	return paint.RGB([...]uint32{
		fairness.NoneFound: 0xe5484d, fairness.NeedsDash: 0xb57bee, fairness.Tight: 0xf5883a,
		fairness.Enough: 0xcfdc55, fairness.Ample: 0x46b877, fairness.Safe: 0x5b9bea,
	}[grade])
}

func secondsArg(time content.Ticks) locale.Arg {
	return locale.String("Seconds", fairness.Seconds(time))
}

func verdictText(tr *locale.Translator, v fairness.Verdict) string {
	switch v.Grade {
	case fairness.NoneFound:
		return tr.T("fairness.no-escape")
	case fairness.NeedsDash:
		return tr.T("fairness.needs-dash", secondsArg(v.Time))
	case fairness.Safe:
		return tr.T("fairness.harmless")
	case fairness.Tight, fairness.Enough, fairness.Ample:
	}
	return tr.T("fairness.to-react", secondsArg(v.Time))
}

// note words a summary of some findings, and says if more are to come.
func (f *findings) note(tr *locale.Translator, s fairness.Summary) string {
	if f.err != nil {
		return tr.Cause(f.err)
	}
	var clauses []string
	usual := s.Usual()
	if s.Threatened > 0 || f.complete() {
		clauses = append(clauses, verdictText(tr, usual))
	}
	if s.Tight > 0 && usual.Grade >= fairness.Enough {
		percent := locale.Int("Percent", max(1, (100*s.Tight+s.Threatened/2)/s.Threatened))
		clauses = append(clauses, tr.T("fairness.tight-share", percent, secondsArg(fairness.HumanReaction)))
	}
	return f.withProgress(tr, clauses...)
}

func (f *findings) withProgress(tr *locale.Translator, clauses ...string) string {
	if !f.complete() && f.err == nil {
		clauses = append(clauses, tr.T("fairness.searching"))
	}
	return strings.Join(clauses, separatorDot)
}

func (f *findings) color(s fairness.Summary) color.Color {
	if f.outdated || s.Threatened == 0 && !f.complete() {
		return recoveryColor()
	}
	return gradeColor(s.Usual().Grade)
}

func shadingPart(lane timeline.Lane, s shading) part {
	return part{lane: lane, pages: []formPage{blankPage("fairness.title")}, shading: &s}
}

// attackInView is the question about the skill or the basic attack of a phase, of a part or of a minion.
func (e *skillEditor) attackInView() question {
	caster, attack := e.owner, fairness.Attack{Path: e.tab}
	if caster.Parent() == "/units" {
		caster = phaseWith(e.env.Doc.Project(), playedBoss(e.env), e.owner)
	}
	if caster == "" {
		attack.Minion = content.ID[content.Unit](e.owner.Last())
		return question{e.boss().ID, attack}
	}
	attack.Phase = content.ID[content.Phase](caster.Last())
	return question{content.ID[content.Boss](caster.Head(2).Last()), attack}
}

// reactionPart is an attack's row, whose bar is as long as the time to react.
func (e *skillEditor) reactionPart() part {
	tr, f := e.env.Tr, e.search.ask(e.attackInView())
	summary := fairness.Summarise(f.answers)
	lane := timeline.Lane{
		Label: tr.T("fairness.title"), Note: f.note(tr, summary), Color: f.color(summary),
		To: summary.Usual().Time.Seconds().Float(),
	}
	return shadingPart(lane, shading{findings: f, shown: f.answers})
}

// fairnessTab has a row for a phase's tightest moments, and one for each attack with a mark for each of its comings.
func (e *skillEditor) fairnessTab() tabContent {
	tr := e.env.Tr
	f := e.search.ask(question{e.boss().ID, fairness.Phase{ID: content.ID[content.Phase](e.owner.Last())}})
	moments := fairness.Moments(f.answers, f.searched)
	whole := shading{f, fairness.WorstOfEachPlace(f.answers), shadingKey{wholeRow: true, tightest: true}, e.phaseTitle(f)}
	parts := e.momentsRow(tr.T("fairness.tightest"), whole, fairness.Tightest(moments))
	if len(moments) == 0 {
		parts[0].lane.Note = f.note(tr, fairness.Summarise(f.answers))
	}
	// In the order of time, the rows would change places as more is found.
	slices.SortStableFunc(moments, func(a, b fairness.Moment) int { return cmp.Compare(a.Attack, b.Attack) })
	for len(moments) > 0 {
		attack := moments[0].Attack
		own := slices.DeleteFunc(slices.Clone(moments), func(m fairness.Moment) bool { return m.Attack != attack })
		var answers []fairness.Answer
		for _, m := range own {
			answers = append(answers, m.Answers...)
		}
		name := e.attackName(attack)
		title := f.withProgress(tr, tr.T("fairness.worst-of", locale.String("Attack", name)))
		row := shading{f, fairness.WorstOfEachPlace(answers), shadingKey{fairness.Coming{Attack: attack}, true, false}, title}
		parts, moments = append(parts, e.momentsRow(name, row, own)...), moments[len(own):]
	}
	return tabContent{parts: parts, span: 1.1 * fairness.Watched.Seconds().Float()}
}

func (e *skillEditor) phaseTitle(f *findings) string {
	tr, safe := e.env.Tr, 0
	for _, a := range f.answers {
		if !a.Threatened {
			safe++
		}
	}
	if safe == 0 {
		return f.withProgress(tr, tr.T("fairness.worst-of-phase"))
	}
	return f.withProgress(tr, tr.Message(fairness.SafeSpotsMessage(safe, f.searched)))
}

func (e *skillEditor) momentsRow(label string, row shading, moments []fairness.Moment) []part {
	tr, f := e.env.Tr, row.findings
	parts := []part{shadingPart(timeline.Lane{Label: label}, row)}
	for i, m := range moments {
		name, usual, at := e.attackName(m.Attack), m.Summary.Usual(), m.At.Seconds().Float()
		lane := timeline.Lane{Joins: i + 1, From: at, To: at, Color: f.color(m.Summary), Label: verdictText(tr, usual)}
		if row.about.tightest {
			lane.Note = name
		}
		if usual.Grade == fairness.NeedsDash {
			lane.Label = tr.T("fairness.legend.dash")
		} else if usual.Grade > fairness.NeedsDash {
			lane.Label = e.seconds(usual.Time.Seconds())
		}
		title := tr.T("fairness.attack-at", locale.String("Attack", name), secondsArg(m.At))
		title += separatorDot + f.note(tr, m.Summary)
		parts = append(parts, shadingPart(lane, shading{f, m.Answers, shadingKey{m.Coming, false, row.about.tightest}, title}))
	}
	return parts
}

// attackName also names the unit, unless the attack is the phase's own.
func (e *skillEditor) attackName(attack content.Path) string {
	project := e.env.Doc.Project()
	if n, ok := project.At(attack); ok && e.owner.Contains(attack) {
		return n.Title(e.env.Tr)
	}
	return project.ShortPlace(attack, e.env.Tr)
}
