package cli

import (
	"os"
	"os/exec"

	"github.com/spf13/cobra"

	"playbench/runtime/locale"
	"playbench/runtime/mode"
)

func (e *Env) playCommand() *cobra.Command {
	command := &cobra.Command{Use: "play FILE", Short: e.Tr.T("play.command"), Args: cobra.ExactArgs(1)}
	name := command.Flags().String("mode", string(e.Modes[0].Name), e.Tr.T("play.command.mode"))
	seed := command.Flags().Uint64("seed", 1, e.Tr.T("play.command.seed"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := oneOf("--mode", mode.Name(*name), e.modeList().Names()); err != nil {
			return err
		}
		if e.Play == nil {
			return e.handToPlayer(command)
		}
		project, err := e.OpenToPlay(args[0])
		if err != nil {
			return err
		}
		setup := mode.Setup{Mode: mode.Name(*name), Seed: *seed, Title: true}
		return locale.ErrorAt(args[0], e.Play(project, setup, e.Language))
	}
	return command
}

// serveCommand is how the editor starts the game behind its viewport.
func (e *Env) serveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "serve", Hidden: true, Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if e.Serve == nil {
				return e.handToPlayer(command)
			}
			return e.Serve(os.Stdin, e.Out)
		},
	}
}

// handToPlayer has the separate player run this same command line.
func (e *Env) handToPlayer(command *cobra.Command) error {
	player := exec.CommandContext(command.Context(), e.PlayerProgram, os.Args[1:]...) //nolint:gosec // Our own program.
	player.Stdin, player.Stdout, player.Stderr = os.Stdin, e.Out, e.ErrOut
	return locale.ErrorAt(e.PlayerProgram, player.Run())
}
