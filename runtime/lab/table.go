package lab

import (
	"slices"
	"strconv"

	"playbench/runtime/locale"
)

// Table is rows of cells, the first of them headings. Its numbers are plain, for a spreadsheet.
type Table [][]string

// Rows is all of a result as one sheet, with an empty row between its tables.
func (j Job) Rows(r Result, tr *locale.Translator) [][]string {
	t, tables := tabler{j, tr}, j.Tables(r, tr)
	if report := r.Report; report != nil {
		tables = append(tables, t.durations(report.Durations), t.course(report.Course), t.deathCells(report.DeathCells))
	}
	var rows [][]string
	for _, table := range tables {
		rows = append(append(rows, table...), nil)
	}
	return rows[:max(len(rows)-1, 0)]
}

// Tables is the main part of a result.
func (j Job) Tables(r Result, tr *locale.Translator) []Table {
	t := tabler{j, tr}
	switch {
	case r.Report != nil:
		stages := t.parts(locale.ID("lab.stage."+j.Mode.Name), r.Report.Stages)
		tables := []Table{{t.summaryHeadings(), summaryCells(r.Report.Summary)}, stages, t.parts("lab.cause", r.Report.Causes)}
		if len(r.Report.Attacks) > 0 {
			tables = append(tables, t.attacks(r.Report.Attacks))
		}
		if len(r.Report.Skills) > 0 {
			tables = append(tables, t.skills(r.Report.Skills))
		}
		return tables
	case r.Tuning != nil:
		return []Table{t.probes(j.Tune.Numbers, r.Tuning.Probes)}
	case r.Duels != nil:
		return []Table{t.duels(r.Duels)}
	case r.Swept != nil:
		return []Table{t.probes([]Range{j.Sweep.Range}, r.Swept)}
	default:
		return nil
	}
}

type tabler struct {
	Job
	tr *locale.Translator
}

func (t tabler) words(ids ...locale.ID) []string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = t.tr.T(id)
	}
	return words
}

func whole(values ...int) []string {
	cells := make([]string, len(values))
	for i, v := range values {
		cells[i] = strconv.Itoa(v)
	}
	return cells
}

func (t tabler) summaryHeadings() []string {
	return t.words("lab.runs", "lab.won", "lab.lost", "lab.unfinished", "lab.win-rate", "lab.column.low", "lab.column.high",
		locale.ID("lab.column.median."+t.Mode.Name))
}

func summaryCells(s Summary) []string {
	median := ""
	if s.Duration != nil {
		median = decimal(s.Duration.Value, 1)
	}
	counts := whole(s.Runs, s.Won.Runs, s.Lost.Runs, s.Unfinished.Runs)
	return append(counts, Percent(s.WinRate.Value), Percent(s.WinRate.Low), Percent(s.WinRate.High), median)
}

func (t tabler) parts(heading locale.ID, parts []Part) Table {
	table := Table{t.words(heading, "lab.reached", "lab.deaths", "lab.damage")}
	for _, p := range parts {
		row := append([]string{t.tr.Message(p.Name)}, whole(p.Reached, p.Deaths.Runs)...)
		table = append(table, append(row, decimal(p.DamagePerRun(), 1)))
	}
	return table
}

func (t tabler) attacks(attacks []Attack) Table {
	table := Table{t.words("lab.attack", "lab.casts", "lab.hits", "lab.chart.hits")}
	for _, a := range attacks {
		casts, hits := strconv.FormatInt(a.Casts, 10), strconv.FormatInt(a.Hits, 10)
		table = append(table, []string{t.Title(a.Path, t.tr), casts, hits, decimal(a.HitsPerCast(), 3)})
	}
	return table
}

func (t tabler) skills(bands []SkillBand) Table {
	table := Table{t.words("lab.column.skill", "lab.runs", "lab.won", "lab.win-rate")}
	for _, b := range bands {
		row := append([]string{strconv.Itoa(b.From) + "–" + strconv.Itoa(b.To)}, whole(b.Runs, b.Won.Runs)...)
		table = append(table, append(row, Percent(b.WinRate.Value)))
	}
	return table
}

func (t tabler) probes(numbers []Range, probes []Probe) Table {
	var headings []string
	for _, r := range numbers {
		headings = append(headings, t.Title(r.Path, t.tr))
	}
	staged := t.Tune != nil && t.Tune.Target.Measure == Survival
	if staged {
		headings = append(headings, t.tr.T("lab.survival"))
	}
	table := Table{append(headings, t.summaryHeadings()...)}
	for _, p := range probes {
		var row []string
		for _, v := range p.Values {
			row = append(row, v.String())
		}
		if staged {
			row = append(row, t.Tell(Survival, p.Summary, t.tr))
		}
		table = append(table, append(row, summaryCells(p.Summary)...))
	}
	return table
}

func (t tabler) durations(h Histogram) Table {
	table := Table{t.words(locale.ID("lab.column.from."+t.Mode.Name), "lab.column.until", "lab.won", "lab.lost")}
	for i := range h.Won {
		table = append(table, whole(h.Start+i*h.Width, h.Start+(i+1)*h.Width, h.Won[i].Runs, h.Lost[i].Runs))
	}
	return table
}

func (t tabler) course(course []Moment) Table {
	table := Table{
		t.words(locale.ID("lab.column.time."+t.Mode.Name), "lab.runs", "lab.column.health", "lab.column.p10", "lab.column.p90",
			"lab.level", "lab.column.p10", "lab.column.p90"),
	}
	for _, m := range course {
		cells := whole(m.Runs, m.Health.Median, m.Health.Low, m.Health.High, m.Level.Median, m.Level.Low, m.Level.High)
		table = append(table, append([]string{decimal(m.At, 2)}, cells...))
	}
	return table
}

func (t tabler) deathCells(deathCells []DeathCell) Table {
	table := Table{{t.tr.T("lab.stage.rpg"), "x", "y", t.tr.T("lab.deaths")}}
	for _, g := range deathCells {
		table = append(table, append([]string{string(g.Map)}, whole(g.Cell.X, g.Cell.Y, g.Runs)...))
	}
	return table
}

// RobotNames names the rows of [Duels].
func (j Job) RobotNames(tr *locale.Translator) []string {
	var names []string
	for _, robot := range j.Mode.Lab.Duels.Players(j.Project) {
		names = append(names, tr.Message(robot.Name))
	}
	return names
}

func (t tabler) duels(d *Duels) Table {
	names := t.RobotNames(t.tr)
	corner := t.tr.T("lab.column.beats", locale.Int("Rounds", d.Rounds))
	table := Table{slices.Concat([]string{corner}, names, t.words("lab.win-rate"))}
	for a, wins := range d.Wins {
		row := []string{names[a]}
		for _, count := range wins {
			row = append(row, strconv.Itoa(count.Runs))
		}
		row[a+1] = ""
		table = append(table, append(row, Percent(d.WinRate(a).Value)))
	}
	return table
}
