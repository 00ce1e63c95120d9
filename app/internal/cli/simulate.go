package cli

import (
	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

type summaryJSON struct {
	Runs        int     `json:"runs"`
	Wins        int     `json:"wins"`
	Losses      int     `json:"losses"`
	Unfinished  int     `json:"unfinished"`
	WinRate     float64 `json:"winRate"`
	WinRateLow  float64 `json:"winRateLow"`
	WinRateHigh float64 `json:"winRateHigh"`
	Ticks       int64   `json:"ticks"`
	// Survival is the share that live through the stage of tune --through.
	Survival *float64 `json:"survival,omitzero"`
	// The mode has one of these, which is null if no run was won.
	MedianFightSeconds **float64 `json:"medianFightSeconds,omitzero"`
	MedianSteps        **float64 `json:"medianSteps,omitzero"`
}

type reportJSON struct {
	summaryJSON
	Stages []partJSON `json:"stages"`
	Causes []partJSON `json:"causes"`
	Cells  []cellJSON `json:"cells"`
	// The boss mode has Attacks, and its population Skills.
	Attacks []attackJSON `json:"attacks,omitempty"`
	Skills  []skillJSON  `json:"skills,omitempty"`
}

type attackJSON struct {
	Path        content.Path `json:"path"`
	Name        string       `json:"name"`
	Casts       int64        `json:"casts"`
	Hits        int64        `json:"hits"`
	HitsPerCast float64      `json:"hitsPerCast"`
}

// skillJSON is the players between two percentiles of skill.
type skillJSON struct {
	From    int     `json:"from"`
	To      int     `json:"to"`
	Runs    int     `json:"runs"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"winRate"`
}

type partJSON struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Runs   int    `json:"runs"`
	Deaths int    `json:"deaths"`
	Damage int64  `json:"damage"`
	// Reached counts the runs in which it could do harm, over which DamagePerRun is the mean.
	Reached      int     `json:"reached"`
	DamagePerRun float64 `json:"damagePerRun"`
	// Seed is that of a run that died there.
	Seed *uint64 `json:"seed,omitzero"`
}

type cellJSON struct {
	Map    content.ID[content.Map] `json:"map"`
	X      int                     `json:"x"`
	Y      int                     `json:"y"`
	Deaths int                     `json:"deaths"`
	Seed   uint64                  `json:"seed"`
}

type sweepJSON struct {
	Path   content.Path `json:"path"`
	Points []pointJSON  `json:"points"`
}

type pointJSON struct {
	Value content.Decimal `json:"value"`
	summaryJSON
}

func (e *Env) simulateCommand() *cobra.Command {
	command := &cobra.Command{Use: "simulate FILE", Short: e.Tr.T("simulate.command"), Args: cobra.ExactArgs(1)}
	flags := command.Flags()
	sweep := flags.String("sweep", "", e.Tr.T("simulate.sweep"))
	points := flags.Int("points", lab.UsualPoints, e.Tr.T("simulate.points"))
	replays := flags.String("replays", "", e.Tr.T("simulate.replays"))
	var swept givenRange
	f := &labFlags{Env: e, command: command}
	f.check = func() (err error) {
		if *points < 2 || *points > lab.MaxPoints || flags.Changed("points") && !flags.Changed("sweep") {
			return Usage("simulate.bad-points", locale.Int("Most", lab.MaxPoints))
		}
		swept, err = parseRange("--sweep", *sweep)
		return err
	}
	f.do = func(job lab.Job, request RunRequest) (err error) {
		if flags.Changed("replays") {
			job.Replays, err = lab.ReplaysIn(*replays)
		}
		if err != nil {
			return err
		}
		if flags.Changed("sweep") {
			job.Sweep = &lab.Sweep{Range: swept.in(job), Points: *points}
		}
		result, err := f.work(job, request.File)
		if err != nil {
			return err
		}
		return e.printSimulated(job, result, request.JSON)
	}
	f.add()
	for _, flag := range []string{"sweep", "bot", "runs", "seed"} {
		command.MarkFlagsMutuallyExclusive("replays", flag)
	}
	return command
}

func (e *Env) printSimulated(job lab.Job, result lab.Result, asJSON bool) error {
	if result.Report != nil {
		e.WarnAll(result.Report.Notices)
	}
	if !asJSON && job.Bot.Name == mode.Population && job.Replays == nil {
		e.Warn(locale.M("lab.population.note"))
	}
	if !asJSON {
		return e.printTables(job.Tables(result, e.Tr))
	}
	if r := result.Report; r != nil {
		out := reportJSON{summaryJSON: summaryOf(job, r.Summary), Stages: e.partsJSON(r.Stages), Causes: e.partsJSON(r.Causes)}
		for _, cell := range r.DeathCells {
			out.Cells = append(out.Cells, cellJSON{cell.Map, cell.Cell.X, cell.Cell.Y, cell.Runs, cell.Seed})
		}
		for _, a := range r.Attacks {
			out.Attacks = append(out.Attacks, attackJSON{a.Path, job.Title(a.Path, e.Tr), a.Casts, a.Hits, a.HitsPerCast()})
		}
		for _, band := range r.Skills {
			out.Skills = append(out.Skills, skillJSON{band.From, band.To, band.Runs, band.Won.Runs, band.WinRate.Value})
		}
		return PrintJSON(e, out)
	}
	out := sweepJSON{Path: job.Sweep.Path}
	for _, p := range result.Swept {
		out.Points = append(out.Points, pointJSON{p.Values[0], summaryOf(job, p.Summary)})
	}
	return PrintJSON(e, out)
}

func summaryOf(job lab.Job, s lab.Summary) summaryJSON {
	out := summaryJSON{
		Runs: s.Runs, Wins: s.Won.Runs, Losses: s.Lost.Runs, Unfinished: s.Unfinished.Runs,
		WinRate: s.WinRate.Value, WinRateLow: s.WinRate.Low, WinRateHigh: s.WinRate.High, Ticks: s.Ticks,
	}
	if s.Survival != nil {
		out.Survival = &s.Survival.Value
	}
	var median *float64
	if s.Duration != nil {
		median = &s.Duration.Value
	}
	if job.Timed() {
		out.MedianFightSeconds = &median
	} else {
		out.MedianSteps = &median
	}
	return out
}

func (e *Env) partsJSON(parts []lab.Part) []partJSON {
	out := make([]partJSON, len(parts))
	for i, p := range parts {
		out[i] = partJSON{
			ID: p.ID, Name: e.Tr.Message(p.Name), Runs: p.Met, Deaths: p.Deaths.Runs, Damage: p.Damage,
			Reached: p.Reached, DamagePerRun: p.DamagePerRun(),
		}
		if p.Deaths.Runs > 0 {
			out[i].Seed = &p.Deaths.Seed
		}
	}
	return out
}
