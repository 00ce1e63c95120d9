package boss

import (
	"fmt"
	"slices"
	"strconv"

	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// ReportLine is one total of a run, for people to read.
type ReportLine struct {
	Label locale.ID
	Value string
}

// Report lists the run's totals, as the end screen and the command line show them.
func (g *Game) Report() []ReportLine {
	s := g.Summary()
	lines := []ReportLine{
		{"boss.report.time", Clock(s.Ticks)},
		{"boss.report.fight", Clock(s.FightTicks)},
		{"boss.report.phases", fmt.Sprintf("%d/%d", s.PhasesBeaten, len(g.order))},
	}
	lines = append(lines, g.killsReport(s)...)
	lines = append(lines,
		ReportLine{"boss.report.dealt", strconv.FormatInt(s.Dealt, 10)},
		ReportLine{"boss.report.taken", strconv.FormatInt(s.Taken, 10)},
		ReportLine{"boss.report.healed", strconv.FormatInt(s.Healed, 10)},
	)
	if g.fight.Boss.Growth != nil {
		lines = append(lines, ReportLine{"boss.report.level", strconv.Itoa(g.Progress().Level)})
	}
	return lines
}

// Clock writes a time as minutes and whole seconds.
func Clock(t content.Ticks) string {
	seconds := t / content.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// killsReport tells how the minions weakened the boss, or else only of the kills, if there were any.
func (g *Game) killsReport(s Summary) []ReportLine {
	phases := g.fight.phases()
	if !slices.ContainsFunc(phases, func(p *content.Phase) bool { return p.Minion != "" }) {
		if s.Kills == 0 {
			return nil
		}
		return []ReportLine{{"boss.report.plain-kills", fmt.Sprint(s.Kills)}}
	}
	var factors content.Factor
	for _, phase := range phases {
		factors += g.Factor(phase)
	}
	mean := factors / content.Factor(len(phases))
	return []ReportLine{
		{"boss.report.kills", fmt.Sprintf("%d (%d)", s.Kills, s.CalmKills)},
		{"boss.report.strength", strconv.Itoa(mean.Percent().Round()) + "%"},
	}
}
