package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/arena/worker"
	"playbench/runtime/content"
	"playbench/runtime/disk"
	"playbench/runtime/locale"
	"playbench/runtime/sheet"
)

func (e *env) workerCommand() *cobra.Command {
	return &cobra.Command{
		Use: worker.Command, Hidden: true, Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return worker.Serve(os.Stdin, e.out) },
	}
}

// matchFlags are the flags that battle, tournament and grade share.
type matchFlags struct {
	command *cobra.Command
	given   arena.Setup
	jobs    int
	asJSON  bool
}

func (e *env) addMatchFlags(command *cobra.Command, rounds int) *matchFlags {
	f := &matchFlags{command: command, given: arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore}}
	flags := command.Flags()
	flags.IntVar(&f.given.Rounds, "rounds", rounds, e.tr.T("arena.flag.rounds"))
	flags.Int64Var(&f.given.Seed, "seed", 1, e.tr.T("arena.flag.seed"))
	flags.StringVar((*string)(&f.given.Rules.Refund), "refund", string(content.RefundPower), e.tr.T("arena.flag.refund"))
	flags.IntVar(&f.given.Rules.Turns, "turns", arena.MaxTurns, e.tr.T("arena.flag.turns"))
	flags.IntVar(&f.jobs, "jobs", 0, e.tr.T("arena.flag.jobs"))
	flags.BoolVar(&f.asJSON, "json", false, e.tr.T("cli.json"))
	return f
}

func (f *matchFlags) addWin(tr *locale.Translator) {
	f.command.Flags().StringVar((*string)(&f.given.Win), "win", string(content.WinScore), tr.T("arena.flag.win"))
}

// setup is what the flags say. Unless --rounds is given, it suits the way to win.
func (f *matchFlags) setup() arena.Setup {
	setup := f.given
	switch {
	case f.command.Flags().Changed("rounds"):
	case setup.Win == content.WinSingle:
		setup.Rounds = 1
	case setup.Win == content.WinBestOf:
		setup.Rounds = max(setup.Rounds, content.MinBestOf)
	}
	return setup
}

// progressEvery keeps progress off a quick run, and a log of a long one short.
const progressEvery = 2 * time.Second

// runContest runs work with progress on standard error, until Ctrl+C.
func (e *env) runContest(f *matchFlags, work func(context.Context, contest.Options) error) error {
	if f.jobs < 1 && f.command.Flags().Changed("jobs") {
		return usage("arena.flag.bad-jobs", locale.Int("Got", f.jobs))
	}
	ctx, stop := interruptible(f.command)
	defer stop()
	shown := time.Now()
	err := work(ctx, contest.Options{Jobs: f.jobs, Progress: func(done, total int) {
		if time.Since(shown) >= progressEvery {
			shown = time.Now()
			e.warn(locale.M("arena.progress", locale.Int("Done", done), locale.Int("Total", total)))
		}
	}})
	if err != nil && ctx.Err() != nil {
		return locale.M("arena.cancelled")
	}
	return err
}

// checkTableFile refuses, before a long run, a --to that could not be written after it.
func checkTableFile(path string) error {
	if path == "" {
		return nil
	}
	if !strings.EqualFold(filepath.Ext(path), ".csv") {
		return usage("cli.bad-choice", locale.String("Flag", "--to"), locale.String("Got", path), locale.String("Want", ".csv"))
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return disk.Error(path, err)
	}
	return nil
}

func writeTableFile(path string, rows [][]string) error {
	if path == "" {
		return nil
	}
	return disk.Write(path, sheet.Encode(rows))
}

// printColumns prints rows under headings. Unlike text/tabwriter, it knows that
// Hangul takes two columns.
func (e *env) printColumns(headings []locale.ID, rows [][]string) error {
	top, widths := make([]string, len(headings)), make([]int, len(headings))
	for i, heading := range headings {
		top[i] = e.tr.T(heading)
	}
	rows = append([][]string{top}, rows...)
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columnsOf(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-columnsOf(cell)+2))
		}
		if _, err := fmt.Fprintln(e.out, strings.TrimRight(line.String(), " ")); err != nil {
			return err
		}
	}
	return nil
}

func columnsOf(text string) int {
	columns := 0
	for _, r := range text {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}
