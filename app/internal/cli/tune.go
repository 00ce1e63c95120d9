package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/lab"
	"playbench/runtime/locale"
)

type tuningJSON struct {
	Verdict lab.Verdict   `json:"verdict"`
	Numbers []lab.Setting `json:"numbers"`
	Before  summaryJSON   `json:"before"`
	After   summaryJSON   `json:"after"`
	// Seed is the first of those on which Before and After were played.
	Seed    uint64 `json:"seed"`
	Applied bool   `json:"applied"`
}

type numberJSON struct {
	Path  content.Path    `json:"path"`
	Name  string          `json:"name"`
	Value content.Decimal `json:"value"`
	Min   content.Decimal `json:"min"`
	Max   content.Decimal `json:"max"`
}

// tuner is the tune command.
type tuner struct {
	labFlags
	numbers                  []string
	winRate, duration, stage string
	apply, list              bool

	ranges []givenRange
	// goal has no Numbers.
	goal lab.Tune
}

func (e *Env) tuneCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "tune FILE", Short: e.Tr.T("simulate.tune.command"), Args: cobra.ExactArgs(1),
		Example: "  " + e.Name + " tune game.playbench.json --bot novice --number /hero/hp=50..400 --win-rate 30% --apply",
	}
	t := &tuner{labFlags: labFlags{Env: e, command: command}}
	t.check, t.do = t.readFlags, t.tune
	flags := command.Flags()
	flags.StringArrayVar(&t.numbers, "number", nil, e.Tr.T("simulate.tune.number"))
	flags.StringVar(&t.winRate, "win-rate", "", e.Tr.T("simulate.tune.win-rate"))
	flags.StringVar(&t.duration, "duration", "", e.Tr.T("simulate.tune.duration"))
	flags.StringVar(&t.stage, "through", "", e.Tr.T("simulate.tune.through"))
	flags.BoolVar(&t.apply, "apply", false, e.Tr.T("simulate.tune.apply"))
	flags.BoolVar(&t.list, "list", false, e.Tr.T("simulate.tune.list"))
	t.add()
	command.MarkFlagsOneRequired("number", "list")
	command.MarkFlagsOneRequired("win-rate", "duration", "list")
	command.MarkFlagsMutuallyExclusive("win-rate", "list")
	command.MarkFlagsMutuallyExclusive("duration", "list")
	return command
}

func (t *tuner) readFlags() (err error) {
	if t.list {
		return nil
	}
	for _, given := range t.numbers {
		r, err := parseRange("--number", given)
		if err != nil {
			return err
		}
		t.ranges = append(t.ranges, r)
	}
	given, target := t.command.Flags().Changed, &t.goal.Target
	if given("duration") {
		*target, err = lab.ParseTarget(lab.Duration, t.duration)
	}
	if err == nil && (given("win-rate") || given("through")) {
		t.goal.Length = target.Value
		*target, err = lab.ParseTarget(lab.WinRate, t.winRate)
		// The JSON has shares, so 0.3 may well mean 30%.
		looksLikeShare := target.Value > 0 && target.Value <= 0.01 && !strings.Contains(t.winRate, "%")
		if err == nil && looksLikeShare {
			err = locale.M("simulate.tune.share", locale.String("Got", t.winRate))
		}
	}
	if err != nil {
		return UsageError{Cause: err}
	}
	if given("through") {
		target.Measure, target.Stage = lab.Survival, t.stage
	}
	return nil
}

func (t *tuner) tune(job lab.Job, request RunRequest) error {
	if t.list {
		return t.listNumbers(job, request.JSON)
	}
	job.Tune, job.Runs = &t.goal, cmp.Or(t.runs, lab.UsualTuningRuns(job.Mode))
	for _, r := range t.ranges {
		job.Tune.Numbers = append(job.Tune.Numbers, r.in(job))
	}
	result, err := t.work(job, request.File)
	if err != nil {
		return err
	}
	tuning := result.Tuning
	applies := t.apply && tuning.Verdict == lab.Reached
	if applies {
		if err := applyTuning(request.File, job.Settings(job.Tune.Numbers, tuning.Values)); err != nil {
			return err
		}
	}
	if err := t.print(job, result, applies, request.JSON); err != nil || applies == t.apply {
		return err
	}
	return locale.At(request.File, locale.M("simulate.tune.not-applied"))
}

// applyTuning reads the file again, since it may have been saved during the search.
func applyTuning(file string, settings []lab.Setting) error {
	return disk.EditProject(context.Background(), file, func(change *content.Change) error {
		if err := lab.Unedited(change.Project(), settings, nil); err != nil {
			return locale.At(file, err)
		}
		lab.Apply(change, settings)
		return nil
	})
}

func (t *tuner) print(job lab.Job, result lab.Result, applied, asJSON bool) error {
	tuning := result.Tuning
	if asJSON {
		out := tuningJSON{
			Verdict: tuning.Verdict, Before: summaryOf(job, tuning.Before.Summary),
			After: summaryOf(job, tuning.After.Summary), Seed: tuning.After.FirstSeed, Applied: applied,
			Numbers: job.Settings(job.Tune.Numbers, tuning.Values),
		}
		return PrintJSON(t.Env, out)
	}
	if err := t.printTables(job.Tables(result, t.Tr)); err != nil {
		return err
	}
	lines := slices.Concat([]string{"", job.Conclusion(tuning, t.Tr)}, job.Changes(tuning, t.Tr))
	if applied {
		lines = append(lines, t.Tr.T("simulate.tune.applied"))
	}
	_, err := fmt.Fprintln(t.Out, strings.Join(lines, "\n"))
	return err
}

func (t *tuner) listNumbers(job lab.Job, asJSON bool) error {
	var numbers []numberJSON
	var rows [][]string
	for _, n := range job.Numbers() {
		number := numberJSON{n.Path(), lab.Title(n, t.Tr), n.Number(), n.Field.Min, n.Field.Max}
		numbers, rows = append(numbers, number), append(rows, []string{string(number.Path), number.Value.String(), number.Name})
	}
	if asJSON {
		return PrintJSON(t.Env, struct {
			Numbers []numberJSON `json:"numbers"`
		}{numbers})
	}
	return t.PrintRows(rows)
}
