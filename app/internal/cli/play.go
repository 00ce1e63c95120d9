package cli

import (
	"os"
	"os/exec"
	"slices"

	"github.com/spf13/cobra"

	"playbench/runtime/locale"
	"playbench/runtime/wire"
)

func (e *env) playCommand() *cobra.Command {
	command := &cobra.Command{Use: "play FILE", Short: e.tr.T("play.command"), Args: cobra.ExactArgs(1)}
	mode := command.Flags().String("mode", string(wire.RPG), e.tr.T("play.command.mode"))
	seed := command.Flags().Uint64("seed", 1, e.tr.T("play.command.seed"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		if !slices.Contains(modeNames(), *mode) {
			return badChoice("--mode", *mode, modeNames())
		}
		if e.Play == nil {
			return e.handToPlayer(command)
		}
		project, err := e.openToPlay(args[0])
		if err != nil {
			return err
		}
		if err := e.Play(project, wire.Setup{Mode: wire.Mode(*mode), Seed: *seed, Title: true}, e.Language); err != nil {
			return locale.At(args[0], err)
		}
		return nil
	}
	return command
}

// serveCommand is how the editor starts the game behind its viewport.
func (e *env) serveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "serve", Hidden: true, Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if e.Serve == nil {
				return e.handToPlayer(command)
			}
			return e.Serve(os.Stdin, e.out)
		},
	}
}

// handToPlayer has the separate player run this same command line.
func (e *env) handToPlayer(command *cobra.Command) error {
	player := exec.CommandContext(command.Context(), e.PlayerProgram, os.Args[1:]...) //nolint:gosec // Our own program.
	player.Stdin, player.Stdout, player.Stderr = os.Stdin, e.out, e.errOut
	if err := player.Run(); err != nil {
		return locale.At(e.PlayerProgram, err)
	}
	return nil
}
