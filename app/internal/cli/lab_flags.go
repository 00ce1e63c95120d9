package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"playbench/runtime/boss/bot"
	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/rpg"
	"playbench/runtime/wire"
)

func (e *env) labWorkerCommand() *cobra.Command {
	return &cobra.Command{
		Use: lab.Command, Hidden: true, Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return lab.Serve(os.Stdin, e.out) },
	}
}

// labFlags are the flags that simulate and tune share.
type labFlags struct {
	*env
	command    *cobra.Command
	runs, jobs int
	start, to  string
	// check finds the command's own wrong usage, and do is the rest of it.
	check func() error
	do    func(lab.Job, runRequest) error
}

// add makes the command the run command many times over, so a mode is a runner here too.
func (f *labFlags) add() {
	flags := f.command.Flags()
	flags.IntVar(&f.runs, "runs", 0, f.tr.T("simulate.runs", locale.Int("RPG", lab.UsualRuns(wire.RPG)), locale.Int("Boss", lab.UsualRuns(wire.Boss)),
		locale.Int("Tuned", lab.UsualTuningRuns(wire.Boss))))
	flags.IntVar(&f.jobs, "jobs", 0, f.tr.T("simulate.jobs"))
	flags.StringVar(&f.start, "start", "", f.tr.T("simulate.start"))
	flags.StringVar(&f.to, "to", "", f.tr.T("simulate.to"))
	f.command.PreRunE = func(*cobra.Command, []string) error {
		if f.runs < 1 && flags.Changed("runs") || f.runs > lab.MaxRuns || f.jobs < 0 || f.jobs > lab.MaxJobs {
			return usage("simulate.bad-count", locale.Int("Runs", lab.MaxRuns), locale.Int("Jobs", lab.MaxJobs))
		}
		return cmp.Or(f.check(), checkTableFile(f.to, exporter.LabTable()))
	}
	f.dispatchModes(f.command, []runner{f.rpgRunner(), f.bossRunner()})
}

func (f *labFlags) rpgRunner() runner {
	mapID := f.command.Flags().String("map", "", f.tr.T("run.rpg.map"))
	r := runner{mode: wire.RPG, flags: []string{"map"}}
	for _, name := range rpg.BotNames() {
		r.bots = append(r.bots, string(name))
	}
	r.play = func(p *content.Project, request runRequest) error {
		if f.command.Flags().Changed("map") {
			if _, err := findEntry[content.Map](p, request.file, "/maps", *mapID); err != nil {
				return err
			}
		}
		setup := wire.Setup{Mode: wire.RPG, RPG: rpg.Setup{Map: content.ID[content.Map](*mapID)}}
		return f.begin(lab.Job{Project: p, Setup: setup, Bot: bot.Player{Name: cmp.Or(bot.Name(request.bot), bot.Skilled)}}, request)
	}
	return r
}

func (f *labFlags) bossRunner() runner {
	var shared bossFlags
	r := runner{mode: wire.Boss, flags: shared.add(f.command, f.tr), bots: bossBots()}
	r.play = func(p *content.Project, request runRequest) error {
		fight, s, err := shared.prepare(p, request.file)
		if err != nil {
			return err
		}
		setup := wire.Setup{Mode: wire.Boss, Boss: wire.BossSetup{Boss: fight.Boss.ID, Phase: s.Phase, Build: s.Build, Distance: s.Distance, Controls: wire.BossControls{Aids: s.Aids}}}
		return f.begin(lab.Job{Project: p, Setup: setup, Bot: shared.player(request.bot)}, request)
	}
	return r
}

func (f *labFlags) begin(job lab.Job, request runRequest) error {
	job.Setup.Seed, job.Setup.Start = request.seed, content.ID[content.NamedStart](f.start)
	job.Runs, job.Jobs = cmp.Or(f.runs, lab.UsualRuns(job.Setup.Mode)), f.jobs
	return f.do(job, request)
}

// work does a job with progress on standard error, and writes the table that --to asks for.
func (f *labFlags) work(job lab.Job, file string) (lab.Result, error) {
	shown := time.Now()
	result, err := lab.Do(f.command.Context(), job, func(r lab.Result) {
		if time.Since(shown) >= progressEvery {
			shown = time.Now()
			f.warn(locale.M("simulate.progress", locale.Int("Percent", int(100*r.Progress))))
		}
	})
	if err != nil {
		return result, locale.At(file, err)
	}
	return result, writeTableFile(f.to, exporter.LabTable(), job.Rows(result, f.tr))
}

func (e *env) printTables(tables []lab.Table) error {
	for i, table := range tables {
		if len(table) < 2 {
			continue
		}
		if i > 0 {
			_, _ = fmt.Fprintln(e.out) // The table's own write reports a broken output.
		}
		if err := e.printRows(table); err != nil {
			return err
		}
	}
	return nil
}

// givenRange is a flag's PATH or PATH=LOW..HIGH.
type givenRange struct {
	lab.Range
	bounded bool
}

func parseRange(flag, given string) (givenRange, error) {
	path, bounds, bounded := strings.Cut(given, "=")
	r := givenRange{lab.Range{Path: content.Path("/" + strings.Trim(strings.TrimSpace(path), "/"))}, bounded}
	for _, named := range append(lab.Dials(), lab.Reaction) {
		if r.Path == content.Path(strings.Replace(string(named), "@", "", 1)) {
			r.Path = named
		}
	}
	if !bounded {
		return r, nil
	}
	low, high, _ := strings.Cut(bounds, "..")
	var errLow, errHigh error
	r.Low, errLow = content.ParseDecimal(low)
	r.High, errHigh = content.ParseDecimal(high)
	if errLow != nil || errHigh != nil || r.Low >= r.High || strings.Contains(bounds, "...") {
		return r, usage("simulate.bad-range", locale.String("Flag", flag), locale.String("Got", given))
	}
	return r, nil
}

// in gives a range without bounds the usual ones.
func (r givenRange) in(job lab.Job) lab.Range {
	if n, err := job.Number(r.Path); err == nil && !r.bounded {
		return n.Usual()
	}
	return r.Range
}
