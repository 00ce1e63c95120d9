package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"playbench/runtime/batch"
	"playbench/runtime/boss"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

// simulateCommand is the run command many times over, so a mode is a runner here too.
func (e *env) simulateCommand() *cobra.Command {
	command := &cobra.Command{Use: "simulate FILE", Short: e.tr.T("simulate.command"), Args: cobra.ExactArgs(1)}
	var options batch.Options
	command.Flags().IntVar(&options.Runs, "runs", 100, e.tr.T("simulate.runs"))
	command.Flags().IntVar(&options.Jobs, "jobs", 0, e.tr.T("simulate.jobs"))
	command.PreRunE = func(*cobra.Command, []string) error {
		if options.Runs < 1 || options.Runs > batch.MaxRuns || options.Jobs < 0 || options.Jobs > batch.MaxJobs {
			return usage("simulate.bad-count", locale.Int("Runs", batch.MaxRuns), locale.Int("Jobs", batch.MaxJobs))
		}
		return nil
	}
	e.dispatchModes(command, []runner{
		e.bossSimulator(command, &options),
	})
	return command
}

func (e *env) bossSimulator(command *cobra.Command, options *batch.Options) runner {
	var shared bossFlags
	r := runner{mode: wire.Boss, flags: shared.add(command, e.tr), bots: bossBots()}
	r.play = func(p *content.Project, request runRequest) error {
		fight, setup, err := shared.prepare(p, request.file)
		if err != nil {
			return err
		}
		options.Seed = request.seed
		report, err := batch.Boss(command.Context(), *options, fight, setup, shared.player(request.bot))
		if err != nil {
			return locale.At(request.file, err)
		}
		e.warnAll(report.Notices.Messages())
		if request.asJSON {
			return printJSON(e, report)
		}
		return e.printRows(e.bossReportRows(fight, report))
	}
	return r
}

func (e *env) bossReportRows(fight *boss.Fight, r batch.BossReport) [][]string {
	rows := [][]string{
		{e.tr.T("simulate.row.runs"), strconv.Itoa(r.Runs)},
		{e.tr.T("simulate.row.wins"), fmt.Sprintf("%d (%.1f%%)", r.Wins, 100*r.WinRate)},
	}
	if r.MedianFightSeconds != nil {
		rows = append(rows, []string{e.tr.T("simulate.row.fight"), boss.Clock(content.Ticks(*r.MedianFightSeconds * float64(content.Second)))})
	}
	count := func(label string, n int) {
		if n > 0 {
			rows = append(rows, []string{label, strconv.Itoa(n)})
		}
	}
	count(e.tr.T("simulate.row.unfinished"), r.Unfinished)
	count(e.tr.T("simulate.row.early-deaths"), r.EarlyDeaths)
	for _, phase := range fight.Boss.Phases {
		count(e.tr.T("simulate.row.deaths", locale.Wording("Phase", phase.Name)), r.Deaths[phase.ID])
	}
	return append(rows, []string{e.tr.T("simulate.row.ticks"), strconv.FormatInt(r.Ticks, 10)})
}
