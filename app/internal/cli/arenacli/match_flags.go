package arenacli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"playbench/app/internal/cli"
	"playbench/runtime/arena"
	"playbench/runtime/arena/contest"
	"playbench/runtime/content"
	"playbench/runtime/locale"
)

// matchFlags are the flags that battle, tournament and grade share.
type matchFlags struct {
	command *cobra.Command
	given   arena.Setup
	jobs    int
	asJSON  bool
}

func addMatchFlags(e *cli.Env, command *cobra.Command, rounds int) *matchFlags {
	f := &matchFlags{command: command, given: arena.Setup{Rules: arena.StandardRules(), Win: content.WinScore}}
	flags := command.Flags()
	flags.IntVar(&f.given.Rounds, "rounds", rounds, e.Tr.T("arena.flag.rounds"))
	flags.Int64Var(&f.given.Seed, "seed", 1, e.Tr.T("arena.flag.seed"))
	flags.StringVar((*string)(&f.given.Rules.Refund), "refund", string(content.RefundPower), e.Tr.T("arena.flag.refund"))
	flags.BoolVar(&f.given.Rules.FireAssist, "fire-assist", true, e.Tr.T("arena.flag.fire-assist"))
	flags.IntVar(&f.given.Rules.Turns, "turns", arena.MaxTurns, e.Tr.T("arena.flag.turns"))
	flags.IntVar(&f.jobs, "jobs", 0, e.Tr.T("arena.flag.jobs"))
	flags.BoolVar(&f.asJSON, "json", false, e.Tr.T("cli.json"))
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

// runContest runs work with progress on standard error, until Ctrl+C.
func runContest(e *cli.Env, f *matchFlags, work func(context.Context, contest.Options) error) error {
	if f.jobs < 1 && f.command.Flags().Changed("jobs") {
		return cli.Usage("arena.flag.bad-jobs", locale.Int("Got", f.jobs))
	}
	ctx, stop := signal.NotifyContext(f.command.Context(), os.Interrupt)
	defer stop()
	shown := time.Now()
	err := work(ctx, contest.Options{Jobs: f.jobs, Progress: func(done, total int) {
		if time.Since(shown) >= cli.ProgressEvery {
			shown = time.Now()
			e.Warn(locale.M("arena.progress", locale.Int("Done", done), locale.Int("Total", total)))
		}
	}})
	if err != nil && ctx.Err() != nil {
		return locale.M("arena.cancelled")
	}
	return err
}
