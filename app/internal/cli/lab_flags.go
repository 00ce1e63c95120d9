package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/formats/exporter"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

// labFlags are the flags that simulate and tune share.
type labFlags struct {
	*Env
	command    *cobra.Command
	runs, jobs int
	to         string
	// check finds the command's own wrong usage, and do is the rest of it.
	check func() error
	do    func(lab.Job, RunRequest) error
}

// add makes the command the run command many times over.
func (f *labFlags) add() {
	flags := f.command.Flags()
	var choices []modeChoice
	var usual []string
	for _, m := range f.Modes {
		choices = append(choices, f.newModeChoice(m))
		usual = append(usual, fmt.Sprintf("%s: %d", m.Name, m.Lab.Runs))
	}
	flags.IntVar(&f.runs, "runs", 0, f.Tr.T("simulate.runs", locale.String("Usual", joined(usual)),
		locale.Int("Tuned", lab.FewestTuningRuns)))
	flags.IntVar(&f.jobs, "jobs", 0, f.Tr.T("simulate.jobs"))
	flags.StringVar(&f.to, "to", "", f.Tr.T("simulate.to"))
	f.command.PreRunE = func(*cobra.Command, []string) error {
		badRuns := f.runs < 1 && flags.Changed("runs") || f.runs > lab.MaxRuns
		if badRuns || f.jobs < 0 || f.jobs > lab.MaxJobs {
			return Usage("simulate.bad-count", locale.Int("Runs", lab.MaxRuns), locale.Int("Jobs", lab.MaxJobs))
		}
		return cmp.Or(f.check(), CheckTableFile(f.to, exporter.LabTable()))
	}
	f.dispatchModes(f.command, choices, f.Tr.T("simulate.start"), f.begin)
}

func (f *labFlags) begin(c modeChoice, p *content.Project, setup mode.Setup, request RunRequest) error {
	job := lab.Job{Mode: c.Mode.Mode, Project: p, Setup: setup, Bot: request.Bot, Runs: cmp.Or(f.runs, c.Lab.Runs), Jobs: f.jobs}
	job.Bot.Name = cmp.Or(job.Bot.Name, lab.UsualBot(job.Mode, mode.Skilled))
	return f.do(job, request)
}

// work does a job with progress on standard error, and writes the table that --to asks for.
func (f *labFlags) work(job lab.Job, file string) (lab.Result, error) {
	shown := time.Now()
	result, err := lab.Do(f.command.Context(), job, func(r lab.Result) {
		if time.Since(shown) >= ProgressEvery {
			shown = time.Now()
			f.Warn(locale.M("simulate.progress", locale.Int("Percent", int(100*r.Progress))))
		}
	})
	if err != nil {
		return result, locale.At(file, err)
	}
	return result, WriteTableFile(f.to, exporter.LabTable(), job.Rows(result, f.Tr))
}

func (e *Env) printTables(tables []lab.Table) error {
	for i, table := range tables {
		if len(table) < 2 {
			continue
		}
		if i > 0 {
			_, _ = fmt.Fprintln(e.Out) // The table's own write reports a broken output.
		}
		if err := e.PrintRows(table); err != nil {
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
	if !bounded {
		return r, nil
	}
	low, high, _ := strings.Cut(bounds, "..")
	var errLow, errHigh error
	r.Low, errLow = content.ParseDecimal(low)
	r.High, errHigh = content.ParseDecimal(high)
	if errLow != nil || errHigh != nil || r.Low >= r.High || strings.Contains(bounds, "...") {
		return r, Usage("simulate.bad-range", locale.String("Flag", flag), locale.String("Got", given))
	}
	return r, nil
}

// in finds a dial or the reaction time by its name, and gives a range without bounds the usual ones.
func (r givenRange) in(job lab.Job) lab.Range {
	if named := "/@" + r.Path[1:]; slices.Contains(append(job.Dials(), lab.Reaction), named) {
		r.Path = named
	}
	if n, err := job.Number(r.Path); err == nil && !r.bounded {
		return n.Usual()
	}
	return r.Range
}
